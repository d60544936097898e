// Package docs holds the manual to the product: its examples run, and its links and names exist.
package docs

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

var root, _ = filepath.Abs("../..")

func TestMain(m *testing.M) { apitest.Main(m) }

// page is a Markdown file, named by its path from the repository's root.
type page struct {
	path, text     string
	blocks         []block
	links, anchors []string
}

type block struct{ language, text string }

// eachPage runs check on every page of the manual, as parallel subtests.
func eachPage(t *testing.T, check func(*testing.T, page)) {
	t.Parallel()
	for _, path := range find(t, "*.md", "docs/*/*.md") {
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			check(t, parse(t, path))
		})
	}
}

// find lists the files that match, by their paths from the root.
func find(t *testing.T, patterns ...string) (paths []string) {
	t.Helper()
	for _, pattern := range patterns {
		matches, _ := filepath.Glob(filepath.Join(root, pattern))
		if len(matches) == 0 {
			t.Fatalf("nothing matches %s", pattern)
		}
		for _, match := range matches {
			paths = append(paths, strings.TrimPrefix(match, root+"/"))
		}
	}
	return paths
}

func read(t *testing.T, paths ...string) string {
	t.Helper()
	var all strings.Builder
	for _, path := range paths {
		content, err := os.ReadFile(filepath.Join(root, path))
		if err != nil {
			t.Fatal(err)
		}
		all.Write(content)
	}
	return all.String()
}

// punctuation is what GitHub leaves out of a heading's anchor.
var punctuation = regexp.MustCompile(`[^\pL\pN _-]`)

func parse(t *testing.T, path string) page {
	p := page{path: path, text: read(t, path)}
	source := []byte(p.text)
	tree := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	_ = ast.Walk(tree, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.FencedCodeBlock:
			p.blocks = append(p.blocks, block{string(node.Language(source)), string(node.Lines().Value(source))})
		case *ast.Link:
			p.links = append(p.links, string(node.Destination))
		case *ast.Image:
			p.links = append(p.links, string(node.Destination))
		case *ast.Heading:
			title := punctuation.ReplaceAllString(string(node.Lines().Value(source)), "")
			p.anchors = append(p.anchors, strings.ReplaceAll(strings.ToLower(title), " ", "-"))
		}
		return ast.WalkContinue, nil
	})
	return p
}
