package docs

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

func TestEveryGuaranteeHasTestsThatExist(t *testing.T) {
	t.Parallel()
	const list = "test/docs/testdata/guarantees.json"
	code, testsOf := readTests(t), gjson.Parse(read(t, list)).Map()
	for _, guarantee := range captures(`(?m)^- \*\*(.+?)\.\*\*`, read(t, "docs/internals/guarantees.md")) {
		if len(testsOf[guarantee].Array()) == 0 {
			t.Errorf("%s has no test of %q", list, guarantee)
		}
		for _, name := range testsOf[guarantee].Array() {
			if !strings.Contains(code, "func "+name.Str+"(") {
				t.Errorf("%q relies on %s, which doesn't exist", guarantee, name.Str)
			}
		}
		delete(testsOf, guarantee)
	}
	for guarantee := range testsOf {
		t.Errorf("%s has %q, which is no guarantee", list, guarantee)
	}
}

func TestEveryRuleIsCitedByATestAndEveryCitedRuleExists(t *testing.T) {
	t.Parallel()
	rules := captures(`(?m)^#+ (\d\.\d+) `, read(t, "docs/reference/billing.md", "docs/reference/rules.md"))
	cited := captures(`(\d\.\d+)`, strings.Join(captures(`(?m)^// Rules? (.+)`, readTests(t)), " "))
	for _, rule := range rules {
		if !slices.Contains(cited, rule) {
			t.Errorf("no test cites rule %s", rule)
		}
	}
	for _, rule := range cited {
		if !slices.Contains(rules, rule) {
			t.Errorf("a test cites rule %s, which doesn't exist", rule)
		}
	}
}

func readTests(t *testing.T) string {
	return read(t, find(t, "*/*_test.go", "test/*/*_test.go", "internal/*/*_test.go", "internal/*/*/*_test.go")...)
}

// captures lists the pattern's first group for each match.
func captures(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}
