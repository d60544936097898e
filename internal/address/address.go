// Package address reads email addresses as people write them, and gives each mailbox one spelling.
package address

import (
	"net/url"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/seatwarden/seatwarden/internal/messages"
)

const maxAddressLength = 255

// addressProblem is the id of a whole sentence for the person who gave the entry.
type addressProblem string

func (p addressProblem) Says() messages.Message { return messages.New(string(p)) }

func (p addressProblem) Error() string { return p.Says().String() }

const (
	errNoAddress = addressProblem("outcome.address.missing")
	errControl   = addressProblem("outcome.address.unreadable")
	errNoAt      = addressProblem("outcome.address.noAt")
	errSeveral   = addressProblem("outcome.address.several")
	errBrackets  = addressProblem("outcome.address.brackets")
	errTooLong   = addressProblem("outcome.address.tooLong")
	errLocalPart = addressProblem("outcome.address.localPart")
	errDomain    = addressProblem("outcome.address.domain")
)

var addressInName = regexp.MustCompile(`[^\s,;"'(]+@[^\s,;"')]+\.[^\s,;"')]+`)

// Parse returns the one address in entry, in the one spelling that its mailbox has here. It
// understands "Name <address>" and "mailto:address". An error's text can be shown beside the entry.
func Parse(entry string) (address string, err error) {
	entry = Trim(entry)
	if !utf8.ValidString(entry) || strings.ContainsFunc(entry, unicode.IsControl) {
		return "", errControl
	}
	name := ""
	if open := strings.LastIndexByte(entry, '<'); open >= 0 && strings.HasSuffix(entry, ">") {
		name, entry = Trim(entry[:open]), Trim(entry[open+1:len(entry)-1])
	}
	if address, err = canonicalAddress(withoutMailto(unquote(entry))); err != nil {
		return "", err
	}
	if err := checkDisplayName(name, address); err != nil {
		return "", err
	}
	return address, nil
}

// Trim removes the spaces and invisible characters that copying from a page or a chat leaves
// around a text.
func Trim(s string) string {
	return strings.TrimFunc(s, func(r rune) bool { return unicode.IsSpace(r) || invisible(r) })
}

func invisible(r rune) bool {
	return r >= utf8.RuneSelf &&
		unicode.In(r, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}

func unquote(s string) string {
	if len(s) > 2 && (s[0] == '"' || s[0] == '\'') && s[len(s)-1] == s[0] {
		return Trim(s[1 : len(s)-1])
	}
	return s
}

func withoutMailto(s string) string {
	const scheme = "mailto:"
	if len(s) < len(scheme) || !strings.EqualFold(s[:len(scheme)], scheme) {
		return s
	}
	s, _, _ = strings.Cut(s[len(scheme):], "?")
	if unescaped, err := url.PathUnescape(s); err == nil {
		s = unescaped
	}
	return Trim(s)
}

// checkDisplayName refuses a display name that hides a second recipient. Mail programs often repeat the
// address itself as the name, and anything within one pair of quotes is only a name.
func checkDisplayName(name, address string) error {
	if !strings.ContainsAny(name, "@<>") {
		return nil
	}
	if name[0] == '"' && strings.IndexByte(name[1:], '"') == len(name)-2 {
		return nil
	}
	for _, other := range addressInName.FindAllString(name, -1) {
		if !Same(other, address) {
			return errSeveral
		}
	}
	if strings.ContainsAny(name, "<>") {
		return errBrackets
	}
	return nil
}
