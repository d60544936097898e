package address

import "testing"

func TestOneMailboxIsOneAddress(t *testing.T) {
	for _, test := range []struct {
		stored, sentTo string
		spellings      []string
	}{
		{"ida@bücher.example", "ida@xn--bcher-kva.example", []string{
			"Ida@XN--BCHER-KVA.example", "ida@BÜCHER.example", "ida@bu\u0308cher.example", "ida@ｂücher。example",
			"ida@bücher.example <ida@xn--bcher-kva.example>",
		}},
		{"zoë@example.com", "zoë@example.com", []string{"ZOË@example.com", "zoe\u0308@example.com"}},
		{"bo@straße.example", "bo@xn--strae-oqa.example", []string{"bo@Straße.example"}},
		{"bo@r3--cdn.example", "bo@r3--cdn.example", []string{"Bo@R3--CDN.example"}},
	} {
		for _, spelling := range append(test.spellings, test.stored, test.sentTo) {
			if got, err := Parse(spelling); got != test.stored {
				t.Errorf("Parse(%q) = %q, %v; want %q", spelling, got, err, test.stored)
			}
		}
		if got := Punycode(test.stored); got != test.sentTo {
			t.Errorf("mail to %s goes to %s, want %s", test.stored, got, test.sentTo)
		}
	}
}

func TestTwoMailboxesAreNeverOneAddress(t *testing.T) {
	for lookalike, other := range map[string]string{
		"kim@maİl.example":      "kim@mail.example",
		"kİm@mail.example":      "kim@mail.example",
		"kım@mail.example":      "kim@mail.example",
		"\u212Aim@mail.example": "kim@mail.example",
		"ｋim@mail.example":      "kim@mail.example",
		"bo@straße.example":     "bo@strasse.example",
		"groß@example.com":      "gross@example.com",
		"bo@xn--mail-.example":  "bo@mail.example",
	} {
		if got, _ := Parse(lookalike); got == other || Same(lookalike, other) {
			t.Errorf("%q passes for %q", lookalike, other)
		}
	}
}
