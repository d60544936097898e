package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/vektah/gqlparser/v2"
	"github.com/vektah/gqlparser/v2/ast"
)

func TestTheSweepHasAnEntryForEveryRootField(t *testing.T) {
	var sources []*ast.Source
	for _, path := range must(filepath.Glob("../graph/schema/*.graphqls")) {
		sources = append(sources, &ast.Source{Name: path, Input: string(must(os.ReadFile(path)))})
	}
	schema := gqlparser.MustLoadSchema(sources...)
	fields := []string{"notAField"}
	for _, field := range slices.Concat(schema.Query.Fields, schema.Mutation.Fields, schema.Subscription.Fields) {
		if !strings.HasPrefix(field.Name, "__") {
			fields = append(fields, field.Name)
		}
	}
	if missing := uncovered(fields); !slices.Equal(missing, []string{"notAField"}) {
		t.Errorf("only notAField should lack an entry in sweep_*.go, and these do: %v", missing)
	}
}
