package seats

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

// Wording puts the product's words in sentences that were written with group, subgroup, project and
// owner. A nil Wording changes nothing.
type Wording struct {
	phrases map[string]string
	pattern *regexp.Regexp
}

// NewWording replaces each key of phrases with its value.
func NewWording(phrases map[string]string) *Wording {
	if len(phrases) == 0 {
		return nil
	}
	longestFirst := slices.SortedFunc(maps.Keys(phrases), func(a, b string) int { return len(b) - len(a) })
	// Paths, addresses and names in code match whole, as in /groups/a and Group.cursor, and so stay as they are.
	const code = `[\w.-]*[/@][\w./-]+|\w+\.\w+`
	return &Wording{phrases, regexp.MustCompile(code + `|\b(?:` + strings.Join(longestFirst, "|") + `)\b`)}
}

// Apply rewords text, but for the parts of it that users wrote.
func (w *Wording) Apply(text string, byUsers ...string) string {
	if w == nil {
		return text
	}
	// A name may hold a shorter one.
	slices.SortFunc(byUsers, func(a, b string) int { return len(b) - len(a) })
	for i, theirs := range byUsers {
		if before, after, found := strings.Cut(text, theirs); found && w.pattern.MatchString(theirs) {
			return w.Apply(before, byUsers[i+1:]...) + theirs + w.Apply(after, byUsers[i:]...)
		}
	}
	return w.pattern.ReplaceAllStringFunc(text, func(phrase string) string { return cmp.Or(w.phrases[phrase], phrase) })
}

// Own marks an argument of Refuse as the server's own words. Any other may be a user's, and is never reworded.
type Own string

// Explain is the message of any error, and in the product's words if it is a refusal.
func (w *Wording) Explain(err error) string {
	if refused, ok := errors.AsType[*refusal.Error](err); ok {
		return w.Refusal(refused)
	}
	return err.Error()
}

// Refusal is the message of e in the product's words.
func (w *Wording) Refusal(e *refusal.Error) string {
	if w == nil || e.Format == "" {
		return e.Message
	}
	args := slices.Clone(e.Args)
	for i, arg := range args {
		switch arg := arg.(type) {
		case Own:
			args[i] = w.Apply(string(arg))
		case *refusal.Error:
			args[i] = w.Refusal(arg)
		}
	}
	format := w.pattern.ReplaceAllStringFunc(e.Format, func(phrase string) string {
		return cmp.Or(strings.ReplaceAll(w.phrases[phrase], "%", "%%"), phrase)
	})
	return fmt.Sprintf(format, args...)
}
