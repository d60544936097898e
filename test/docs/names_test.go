package docs

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestRelativeLinksLeadSomewhere(t *testing.T) {
	eachPage(t, func(t *testing.T, p page) {
		for _, link := range p.links {
			if strings.Contains(link, "://") {
				continue
			}
			file, anchor, _ := strings.Cut(link, "#")
			target := p
			if file != "" {
				file = filepath.Join(filepath.Dir(p.path), file)
				if _, err := os.Stat(filepath.Join(root, file)); err != nil {
					t.Errorf("%s leads to no file", link)
					continue
				}
				if anchor != "" {
					target = parse(t, file)
				}
			}
			if anchor != "" && !slices.Contains(target.anchors, anchor) {
				t.Errorf("%s leads to no heading", link)
			}
		}
	})
}

func TestReadmeLeadsToEveryPage(t *testing.T) {
	t.Parallel()
	links := parse(t, "README.md").links
	for _, path := range find(t, "docs/*/*.md") {
		if !slices.Contains(links, path) {
			t.Errorf("README.md has no link to %s", path)
		}
	}
}

func TestEveryNamedSettingExists(t *testing.T) {
	t.Parallel()
	settings := read(t, "docs/reference/settings.md")
	paths := find(t, "README.md", "SECURITY.md", "docs/*/*.md", "packaging/*", "Dockerfile", "compose.yaml")
	for _, path := range paths {
		for _, name := range regexp.MustCompile(`SEATWARDEN_[A-Z_]+`).FindAllString(read(t, path), -1) {
			if !strings.Contains(settings, "| `"+name+"` |") {
				t.Errorf("%s names %s, which is no setting", path, name)
			}
		}
	}
}

func TestEveryNamedTestExists(t *testing.T) {
	tests := readTests(t)
	eachPage(t, func(t *testing.T, p page) {
		for _, name := range regexp.MustCompile(`\b(Test|Fuzz)[A-Z]\w+`).FindAllString(p.text, -1) {
			// An example may define a test of its own.
			if !strings.Contains(tests+p.text, "func "+name+"(") {
				t.Errorf("there is no %s", name)
			}
		}
	})
}

func TestEveryLimitThatAnErrorNamesIsListed(t *testing.T) {
	t.Parallel()
	settings := read(t, "docs/reference/settings.md")
	code := read(t, find(t, "graph/*.go", "store/*.go", "internal/*/*.go", "internal/*/*/*.go")...)
	for _, match := range regexp.MustCompile(`Exceeded\("([\w-]+)",`).FindAllStringSubmatch(code, -1) {
		if !strings.Contains(settings, match[1]+"` |") {
			t.Errorf("docs/reference/settings.md lacks %s; add it to the guards in scripts/reference", match[1])
		}
	}
}
