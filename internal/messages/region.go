package messages

import "golang.org/x/text/language"

// Locale is the tag of the language that Match gives, with the region that was asked for: de-AT, whose
// messages are those of de and whose dates are not.
func (ls *Languages) Locale(preferences ...string) string {
	l := ls.Match(preferences...)
	for _, preference := range preferences {
		wanted, _, _ := language.ParseAcceptLanguage(preference[:min(len(preference), maxPreferenceLength)])
		for _, tag := range wanted {
			base, script, region := tag.Raw()
			plain, _ := language.Compose(base, script, region)
			if !plain.IsRoot() && sameBase(plain, l.tag) && ls.Match(plain.String()) == l {
				return plain.String()
			}
		}
	}
	return l.Tag()
}
