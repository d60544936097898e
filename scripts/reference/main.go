// Command reference writes two pages of docs/reference: api.md from the schema, and settings.md from the command
// line's definition.
package main

//go:generate go run . ../..

import (
	"errors"
	"fmt"
	"log"
	"os"
	"strings"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: reference REPOSITORY")
	}
	if err := os.Chdir(os.Args[1]); err != nil {
		log.Fatal(err)
	}
	err := errors.Join(
		write("docs/reference/api.md", describeAPI), write("docs/reference/settings.md", describeSettings))
	if err != nil {
		log.Fatal(err)
	}
}

func write(file string, describe func(*page) error) error {
	var p page
	p.WriteString("<!-- Written by scripts/reference. To change it, edit the source and run scripts/generate. -->\n")
	if err := describe(&p); err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	return os.WriteFile(file, []byte(p.String()), 0o644)
}

// page is Markdown.
type page struct{ strings.Builder }

func (p *page) paragraph(text string) {
	if text != "" {
		p.WriteString("\n" + text + "\n")
	}
}

func (p *page) table(columns ...string) {
	p.WriteString("\n")
	p.row(columns...)
	p.WriteString(strings.Repeat("|---", len(columns)) + "|\n")
}

func (p *page) row(cells ...string) {
	for _, cell := range cells {
		p.WriteString("| " + strings.NewReplacer("|", `\|`, "\n", " ").Replace(cell) + " ")
	}
	p.WriteString("|\n")
}

func code(text string) string {
	if text == "" {
		return ""
	}
	return "`" + text + "`"
}
