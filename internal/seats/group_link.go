package seats

import (
	"errors"
	"net/url"
	"strings"
)

// GroupLink is an address in the host's product, in which {id} and {path} stand for a group's id and full path.
type GroupLink string

// For is the address for one group, and is empty for the empty link.
func (k GroupLink) For(id, path string) string {
	escape := func(text string) string { return strings.ReplaceAll(url.QueryEscape(text), "+", "%20") }
	return strings.NewReplacer("{id}", escape(id), "{path}", strings.ReplaceAll(escape(path), "%2F", "/")).
		Replace(string(k))
}

// Check refuses a link that is no web address, or in which a path that a user chose could name another site.
func (k GroupLink) Check() error {
	one, err := url.Parse(k.For("id", "one"))
	other, _ := url.Parse(k.For("id", "other"))
	switch {
	case strings.ContainsAny(k.For("id", "one"), "{}"):
		return errors.New("only {id} and {path} can stand in braces")
	case err != nil || !IsWebURL(one.String()):
		return errors.New("it must be an http or https address")
	case other == nil || one.Host != other.Host || one.User != nil:
		return errors.New("{path} must come after the host's name")
	}
	return nil
}
