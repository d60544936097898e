package messages

import (
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func withMessages(t testing.TB, tag string, own map[string]string) *Language {
	languages, err := NewLanguages(Host{Translations: map[string]Translation{tag: {Messages: own}}})
	if err != nil {
		t.Fatal(err)
	}
	return languages.Match(tag)
}

func want(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheFirstPreferenceThatIsSpokenWins(t *testing.T) {
	t.Parallel()
	for preferences, tag := range map[string]string{
		"de-AT": "de", "pt": "pt-BR", "es-419": "es", "en-GB|de": "en", "ko": "en", "": "en", "en-XA": "en-XA",
		"ko, fr-CA;q=0.8, de;q=0.5": "fr", "de;q=0, ja": "ja", "*|ja": "ja", "ko|de": "de", "not a tag!|fr": "fr",
		strings.Repeat("de,", 500): "en",
	} {
		want(t, usual().Match(strings.Split(preferences, "|")...).Tag(), tag)
	}
}

func TestPluralsNumbersDatesAndListsGoByTheLanguage(t *testing.T) {
	t.Parallel()
	polish := withMessages(t, "pl", map[string]string{
		"story.peakRaised":         "{peak, plural, one {# miejsce} few {# miejsca} other {# miejsc}}",
		"refusal.joinLink.expired": "{expiredOn}",
		"format.day":               "{paddedDay}.{paddedMonth}.{year}",
		"format.list.and":          "{first} i {last}",
	})
	for peak, text := range map[int]string{
		1: "1 miejsce", 22: "22 miejsca", 12: "12 miejsc", 12345: "12\u00a0345 miejsc",
	} {
		want(t, polish.Say(New("story.peakRaised", "peak", peak)), text)
	}
	want(t, polish.Say(New("refusal.joinLink.expired", "expiredOn", Day("2027-01-31"))), "31.01.2027")
	want(t, polish.format(And{"a", "b", "c"}), "a, b i c")
	want(t, polish.Say(New("story.people.erased", "count", 22)), "22 erased invitees")
	want(t, New("story.peakRaised", "peak", 12345).String(), "This raised the peak to 12345 seats.")
	want(t, usual().English().format(time.Date(2027, 3, 4, 5, 6, 0, 0, time.UTC)), "4 March 2027 at 05:06 UTC")
}

func TestARegionalLanguageNeedOnlySayHowItDiffers(t *testing.T) {
	t.Parallel()
	languages, err := NewLanguages(Host{Translations: map[string]Translation{
		"de":    {Messages: map[string]string{"outcome.duplicate": "Doppelt.", "outcome.unknownUser": "Weiß nicht."}},
		"de-CH": {Messages: map[string]string{"outcome.unknownUser": "Weiss nicht."}},
	}})
	if err != nil {
		t.Fatal(err)
	}
	both := Sentences{New("outcome.duplicate"), New("outcome.unknownUser")}
	want(t, languages.Match("de-CH").Say(both), "Doppelt. Weiss nicht.")
	want(t, languages.Match("de-AT").Say(both), "Doppelt. Weiß nicht.")
}

func TestUsersTextStaysText(t *testing.T) {
	t.Parallel()
	pieces := rapid.SampledFrom([]string{"{", "}", "{group}", "#", "'", "<b>", "</b>", "%s", "group", "&", " ", "é"})
	rapid.Check(t, func(t *rapid.T) {
		name := strings.Join(rapid.SliceOf(pieces).Draw(t, "name"), "")
		m := New("mail.invitation.invited", "groupName", name, "roleName", "Guest")
		for _, l := range append([]*Language{usual().Match("en-XA")}, usual().All()...) {
			if text, html := l.Say(m), l.HTML(m); !strings.Contains(text, name) || strings.Count(html, "<") != 2 {
				t.Fatalf("%s gave %q and %q", l.Tag(), text, html)
			}
		}
	})
}
