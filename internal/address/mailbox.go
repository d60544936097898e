package address

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/idna"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

// kelvinSign is the one letter that normalizing turns into an ASCII one, and so into someone else's address.
const kelvinSign = '\u212A'

// domains reads a domain as browsers do, which allow two hyphens in a row anywhere.
var domains = idna.New(idna.MapForLookup(), idna.BidiRule(), idna.CheckHyphens(false))

// canonicalAddress is the spelling in which an address is stored, compared and shown: in lower case,
// composed (NFC), and with its domain in Unicode rather than punycode.
func canonicalAddress(address string) (string, error) {
	local, domain, found := strings.Cut(address, "@")
	switch {
	case address == "":
		return "", errNoAddress
	case !found:
		return "", errNoAt
	case strings.Contains(strings.TrimLeft(domain, "@"), "@"):
		return "", errSeveral
	case strings.ContainsAny(address, "<>"):
		return "", errBrackets
	case utf8.RuneCountInString(address) > maxAddressLength:
		return "", errTooLong
	case !dotted(local, "!#$%&'*+-/=?^_`{|}~") || strings.ContainsRune(local, kelvinSign):
		return "", errLocalPart
	}
	domain, err := domains.ToUnicode(domain)
	if err != nil || !validDomain(domain) {
		return "", errDomain
	}
	if address = lowerCase(local) + "@" + domain; utf8.RuneCountInString(address) > maxAddressLength {
		return "", errTooLong
	}
	return address, nil
}

// lowerCase keeps İ apart from I, which strings.ToLower doesn't.
func lowerCase(text string) string {
	if utf8.RuneCountInString(text) == len(text) {
		return strings.ToLower(text)
	}
	return norm.NFC.String(cases.Lower(language.Und).String(text))
}

// Same reports whether two spellings reach one mailbox.
func Same(a, b string) bool {
	if a == b {
		return true
	}
	a, _ = canonicalAddress(a)
	b, _ = canonicalAddress(b)
	return a != "" && a == b
}

// Prefix is typed text as the start of a stored address would spell it.
func Prefix(text string) string {
	if address, err := Parse(text); err == nil {
		return address
	}
	return lowerCase(Trim(text))
}

// Punycode is a stored address as mail servers take it, with its domain in ASCII.
func Punycode(address string) string {
	local, domain, _ := strings.Cut(address, "@")
	if ascii, err := domains.ToASCII(domain); err == nil && ascii != domain {
		return local + "@" + ascii
	}
	return address
}

// Domain is what follows the @ of a stored address.
func Domain(address string) string { return address[strings.LastIndexByte(address, '@')+1:] }

// ParseDomain reads a domain, with or without an @ before it, and spells it as in a stored address.
func ParseDomain(text string) (string, error) {
	address, err := canonicalAddress("a@" + strings.TrimPrefix(Trim(text), "@"))
	return Domain(address), err
}

func validDomain(domain string) bool {
	ascii, err := domains.ToASCII(domain)
	dot := strings.LastIndexByte(domain, '.')
	if err != nil || dot < 0 || !dotted(ascii, "-") || !strings.ContainsFunc(domain[dot:], unicode.IsLetter) {
		return false
	}
	for label := range strings.SplitSeq(domain, ".") {
		if strings.Trim(label, "-") != label {
			return false
		}
	}
	return true
}

// dotted reports whether s is words joined by single dots, each made of letters, digits and signs.
func dotted(s, signs string) bool {
	previous := '.'
	for _, r := range s {
		switch {
		case r == '.' && previous != '.':
		case invisible(r):
			return false
		case unicode.IsLetter(r), unicode.IsDigit(r), unicode.IsMark(r), strings.ContainsRune(signs, r):
		default:
			return false
		}
		previous = r
	}
	return previous != '.'
}
