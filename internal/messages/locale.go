// Package messages words what customers read, in their language and the host's words.
package messages

import "golang.org/x/text/language"

// maxLocaleLength is the size of tag that RFC 5646 has every implementation take.
const maxLocaleLength = 35

// ParseLocale is a BCP 47 tag in its usual spelling: de-AT for de_at. Its language need not have a catalog.
func ParseLocale(text string) (locale string, ok bool) {
	if len(text) > maxLocaleLength {
		return "", false
	}
	tag, err := language.Parse(text)
	return tag.String(), err == nil
}
