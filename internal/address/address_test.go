package address

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestOneAddressIsFoundHoweverItIsWritten(t *testing.T) {
	for entry, want := range map[string]string{
		"Ana@Example.COM": "ana@example.com",
		"\uFEFF\u200B\u00A0ana@example.com\u3000\u200E\r\n": "ana@example.com",
		"MAILTO:ana%2Bx@example.com?subject=Hi":             "ana+x@example.com",
		"<ana@example.com>":                                 "ana@example.com",
		"'ana@example.com'":                                 "ana@example.com",
		"Núñez, Ana < ana@example.com >":                    "ana@example.com",
		`"bo@example.com, <x>" <ana@example.com>`:           "ana@example.com",
		"Ana@example.com<mailto:ana@example.com>":           "ana@example.com",
		"Ana @ Work <ana@example.com>":                      "ana@example.com",
		"o'neil+seats@mail.example.co.uk":                   "o'neil+seats@mail.example.co.uk",
		"ZOË@münchen.example":                               "zoë@münchen.example",
		strings.Repeat("a", 243) + "@example.com":           strings.Repeat("a", 243) + "@example.com",
	} {
		if got, err := Parse(entry); got != want || err != nil {
			t.Errorf("Parse(%q) = %q, %v; want %q", entry, got, err, want)
		}
	}
}

func TestAnythingElseIsRefusedWithItsCause(t *testing.T) {
	for want, entries := range map[addressProblem][]string{
		errNoAddress: {"", " \u200B", "Ana <>", "mailto:"},
		errNoAt:      {"bo at example.com"},
		errControl: {
			"a@example.com\r\nBcc: b@example.com", "a\x00@example.com", "\xffa@example.com", "A\nB <a@example.com>",
		},
		errSeveral: {
			"a@example.com, b@example.com", "a@example.com b@example.com", "mailto:a@example.com,b@example.com",
			"A <a@example.com>, B <b@example.com>", "a@example.com; B <b@example.com>",
			`"A" <a@example.com>, "B" <b@example.com>`,
		},
		errBrackets: {"Ana <ana@example.com", "Ana <ana@example.com> x"},
		errTooLong:  {strings.Repeat("a", 244) + "@example.com"},
		errLocalPart: {
			"@example.com", "bo smith@example.com", "a..b@example.com", "a\u200Bb@example.com",
			"mailto:a%0Ab@example.com",
		},
		errDomain: {
			"a@localhost", "a@example.", "a@@example.com", "a@example,com", "a@-x.com", "a@10.0.0.1", "a@example.com;",
		},
	} {
		for _, entry := range entries {
			if got, err := Parse(entry); got != "" || !errors.Is(err, want) {
				t.Errorf("Parse(%q) = %q, %v; want %v", entry, got, err, want)
			}
		}
	}
}

func TestAParsedAddressParsesToItself(t *testing.T) {
	parts := []string{
		"a", "É", "İ", "'", `"`, "<", ">", "@", ".", " ", "\u200B", "mailto:", "%41", "@example.com", "bo",
		"@xn--bcher-kva.", "\u0308", "Σ", "ẞ",
	}
	random, parsed := rand.New(rand.NewPCG(1, 2)), 0
	for range 100_000 {
		var entry strings.Builder
		for range random.IntN(6) {
			entry.WriteString(parts[random.IntN(len(parts))])
		}
		if first, err := Parse(entry.String()); err == nil {
			parsed++
			if second, err := Parse(first); second != first {
				t.Fatalf("%q gives %q, which gives %q, %v", entry.String(), first, second, err)
			}
		}
	}
	if parsed < 100 {
		t.Errorf("only %d entries were addresses", parsed)
	}
}

func BenchmarkParse(b *testing.B) {
	for b.Loop() {
		_, _ = Parse("ana.nunez@example.com")
	}
}
