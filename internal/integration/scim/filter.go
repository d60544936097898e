package scim

import (
	"encoding/json"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"

	scimerrors "github.com/elimity-com/scim/errors"
	"github.com/elimity-com/scim/schema"
	filter "github.com/scim2/filter-parser/v2"

	"github.com/seatwarden/seatwarden/store/directory"
)

const (
	maxFilterLength = 2000
	quoted          = `"(?:[^"\\]|\\.)*"`
)

// afterBrackets finds Entra's `emails[type eq "work"].value eq "x"`, which SCIM's grammar lacks. Strings
// are matched too, so that nothing inside one is taken for it.
var afterBrackets = regexp.MustCompile(quoted + `|\]\.(\w+ +\w\w +` + quoted + `)`)

func badFilter(format string, args ...any) failure {
	return bad(scimerrors.ScimTypeInvalidFilter, format, args...)
}

// readFilter is nil for no filter.
func (t resourceType) readFilter(given string) (*directory.Filter, error) {
	if given = strings.TrimSpace(given); given == "" {
		return nil, nil
	}
	if len(given) > maxFilterLength || !utf8.ValidString(given) {
		return nil, badFilter("A filter may have at most %d bytes, in UTF-8.", maxFilterLength)
	}
	given = afterBrackets.ReplaceAllStringFunc(given, func(match string) string {
		if comparison, found := strings.CutPrefix(match, "]."); found {
			return " and " + comparison + "]"
		}
		return match
	})
	parsed, err := filter.ParseFilter([]byte(given))
	if err != nil {
		return nil, badFilter(`The filter can't be read. It should be like %s eq "text".`, t.uniqueName)
	}
	translated, err := filterReader{resource: &t}.translate(parsed)
	return &translated, err
}

// A filterReader knows what a filter's names refer to: a resource or, between brackets, these sub-attributes.
type filterReader struct {
	resource   *resourceType
	attributes schema.Attributes
}

// translate checks an expression against the schema. It also corrects the expression's own names and values.
func (r filterReader) translate(e filter.Expression) (directory.Filter, error) {
	switch e := e.(type) {
	case *filter.LogicalExpression:
		return r.combine(directory.Filter{Operator: strings.ToLower(string(e.Operator))}, e.Left, e.Right)
	case *filter.NotExpression:
		return r.combine(directory.Filter{Operator: "not"}, e.Expression)
	case *filter.ValuePath:
		attribute, path, err := r.find(e.AttributePath)
		if err == nil && !attribute.MultiValued() {
			err = badFilter("%s has no list of values to filter.", attribute.Name())
		}
		if err != nil {
			return directory.Filter{}, err
		}
		inner := filterReader{attributes: attribute.SubAttributes()}
		return inner.combine(directory.Filter{Operator: "any", Path: path}, e.ValueFilter)
	case *filter.AttributeExpression:
		return r.compare(e)
	}
	return directory.Filter{}, badFilter("That kind of filter is not supported.")
}

func (r filterReader) combine(combined directory.Filter, operands ...filter.Expression) (directory.Filter, error) {
	for _, operand := range operands {
		translated, err := r.translate(operand)
		if err != nil {
			return combined, err
		}
		combined.Operands = append(combined.Operands, translated)
	}
	return combined, nil
}

// find is the attribute that a path starts with, and the keys that lead to it.
func (r filterReader) find(path filter.AttributePath) (schema.CoreAttribute, []string, error) {
	var keys []string
	if r.resource != nil {
		var extension string
		if extension, r.attributes = r.resource.schemaOf(path.URI(), path.AttributeName); extension != "" {
			keys = []string{extension}
		}
	}
	attribute, known := r.attributes.ContainsAttribute(path.AttributeName)
	if !known || attribute.Name() == "password" || attribute.Name() == "groups" {
		return attribute, nil, badFilter("There is no attribute %.60q to filter by.", path.AttributeName)
	}
	return attribute, append(keys, attribute.Name()), nil
}

func (r filterReader) compare(e *filter.AttributeExpression) (directory.Filter, error) {
	attribute, keys, err := r.find(e.AttributePath)
	if err != nil {
		return directory.Filter{}, err
	}
	e.AttributePath.AttributeName = attribute.Name()
	part := e.AttributePath.SubAttributeName()
	if part == "" && attribute.HasSubAttributes() && (e.Operator != filter.PR || attribute.Name() == "members") {
		part = "value"
	}
	if part == "" {
		return comparison(attribute, keys, e)
	}
	inner := *e
	inner.AttributePath = filter.AttributePath{AttributeName: part}
	found, err := filterReader{attributes: attribute.SubAttributes()}.compare(&inner)
	if attribute.MultiValued() {
		return directory.Filter{Operator: "any", Path: keys, Operands: []directory.Filter{found}}, err
	}
	found.Path = append(keys, found.Path...)
	return found, err
}

func comparison(
	attribute schema.CoreAttribute, keys []string, e *filter.AttributeExpression,
) (directory.Filter, error) {
	found := directory.Filter{Operator: string(e.Operator), Path: keys, CaseExact: attribute.CaseExact()}
	if e.Operator == filter.PR {
		return found, nil
	}
	if escaped, isText := e.CompareValue.(string); isText {
		// The parser leaves a string's escapes in.
		_ = json.Unmarshal([]byte(`"`+escaped+`"`), &e.CompareValue)
	}
	value, invalid := attribute.ValidateSingular(e.CompareValue)
	if invalid != nil || checkStorable(value, 0) != nil {
		return found, badFilter("%s must be compared with a value of the type %s.",
			attribute.Name(), attribute.AttributeType())
	}
	e.CompareValue, found.Value = value, value
	ordered := e.Operator != filter.CO && e.Operator != filter.SW && e.Operator != filter.EW
	switch kind := attribute.AttributeType(); {
	case kind == "boolean" && e.Operator != filter.EQ && e.Operator != filter.NE,
		kind == "dateTime" && !ordered, kind == "binary":
		return found, badFilter("%s can't be compared with %s.", attribute.Name(), found.Operator)
	case kind == "dateTime":
		at, err := time.Parse(time.RFC3339, text(value))
		if found.Value = at; err != nil {
			return found, badFilter("%s must be compared with a time like 2030-01-31T12:00:00Z.", attribute.Name())
		}
	}
	return found, nil
}
