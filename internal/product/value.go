package product

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
)

// value is something from the file, with its line for an error to name.
type value[T any] struct {
	is   T
	line int
}

func (v *value[T]) UnmarshalYAML(node *yaml.Node) error {
	v.line = node.Line
	return node.Decode(&v.is)
}

func (v value[T]) given() bool { return v.line != 0 }

func (v value[T]) refuse(format string, args ...any) error {
	return fmt.Errorf("line %d: %s", v.line, fmt.Sprintf(format, args...))
}

// read checks the value and stores it in target, unless it was left out.
func (v value[T]) read(target *T, check func(T) error) error {
	if !v.given() {
		return nil
	}
	if err := check(v.is); err != nil {
		return v.refuse("%v", err)
	}
	*target = v.is
	return nil
}

// decode reads a file in which nothing would be overlooked: no unknown key, blank value or second document.
func decode(text []byte, target any) error {
	documents := yaml.NewDecoder(bytes.NewReader(text))
	var first, second yaml.Node
	for _, document := range []*yaml.Node{&first, &second} {
		if err := documents.Decode(document); err != nil && !errors.Is(err, io.EOF) {
			return explain(err)
		}
	}
	if len(second.Content) > 0 && second.Content[0].Tag != "!!null" {
		return fmt.Errorf("line %d: a second document begins here; remove the ---", second.Line)
	}
	strict := yaml.NewDecoder(bytes.NewReader(text))
	strict.KnownFields(true)
	if err := strict.Decode(target); err != nil && !errors.Is(err, io.EOF) {
		return explain(err)
	}
	return checkNoBlanks(&first)
}

// checkNoBlanks refuses a key with nothing after it, which is what an unquoted #5b3df5 comes to.
func checkNoBlanks(node *yaml.Node) error {
	for i, child := range node.Content {
		if node.Kind == yaml.MappingNode && i%2 == 1 {
			switch key := node.Content[i-1]; {
			case child.Tag == "!!null":
				return fmt.Errorf("line %d: %s has no value; one that begins with # needs quotes", key.Line, key.Value)
			case key.Value == "roles" && len(child.Content) == 0:
				return fmt.Errorf("line %d: roles needs at least the one that owns", key.Line)
			}
		}
		if err := checkNoBlanks(child); err != nil {
			return err
		}
	}
	return nil
}

var (
	unknownKey = regexp.MustCompile(`field (\S+) not found in type \S+`)
	wrongKind  = regexp.MustCompile("cannot unmarshal !!\\w+( `.*`)? into (\\S+)")
)

// explain words the YAML library's error without the names of Go's types.
func explain(err error) error {
	mistakes, ok := errors.AsType[*yaml.TypeError](err)
	if !ok {
		return errors.New(strings.TrimPrefix(err.Error(), "yaml: "))
	}
	text := unknownKey.ReplaceAllString(strings.Join(mistakes.Errors, "\n"), "there is no key named $1")
	return errors.New(wrongKind.ReplaceAllStringFunc(text, func(mistake string) string {
		switch wanted := wrongKind.FindStringSubmatch(mistake)[2]; {
		case wanted == "bool":
			return "this must be true or false"
		case wanted == "float64":
			return "this must be a whole number"
		case wanted == "string" || wanted == "seats.GroupLink":
			return "this must be one piece of text"
		case strings.HasPrefix(wanted, "[]"):
			return "this must be a list"
		}
		return "this must be keys with their values"
	}))
}
