package scim

import (
	"cmp"
	"encoding/json"
	"regexp"
	"strings"

	"github.com/elimity-com/scim/schema"
)

// maxValues bounds the values of one attribute, a group's members apart.
const maxValues = 200

func tooManyValues(name string) failure {
	return badValue("%s may have at most %d values.", name, maxValues)
}

// checkValue is a value as it is kept: a list if the attribute has many, with real booleans and the
// schema's spelling of names. name is what an error calls the attribute.
func checkValue(attribute schema.CoreAttribute, name string, value any) (any, error) {
	if !attribute.MultiValued() {
		return checkSingle(attribute, name, value)
	}
	given := listOf(value)
	if len(given) > maxValues {
		return nil, tooManyValues(name)
	}
	checked := make([]any, 0, len(given))
	for _, item := range given {
		item, err := checkSingle(attribute, name, item)
		if err != nil {
			return nil, err
		}
		if item != nil {
			checked = append(checked, item)
		}
	}
	return checked, nil
}

func checkSingle(attribute schema.CoreAttribute, name string, value any) (any, error) {
	if value == nil {
		return nil, nil
	}
	if !attribute.HasSubAttributes() {
		checked, err := attribute.ValidateSingular(value)
		if err != nil {
			return nil, badValue("%s must be of the type %s.", name, attribute.AttributeType())
		}
		return checked, nil
	}
	if list, isList := value.([]any); isList && len(list) == 1 && !attribute.MultiValued() {
		// Entra also sends a manager as a list of one.
		value = list[0]
	}
	given, isObject := value.(object)
	if _, hasValue := attribute.SubAttributes().ContainsAttribute("value"); hasValue && text(value) == value {
		// Entra sends a manager as the bare id.
		given = object{"value": value}
	} else if !isObject {
		return nil, badValue("%s must be an object.", name)
	}
	checked := make(object, len(given))
	for key, part := range given {
		if sub, known := attribute.SubAttributes().ContainsAttribute(key); known {
			var err error
			if part, err = checkSingle(sub, name+"."+sub.Name(), part); err != nil {
				return nil, err
			}
			key = sub.Name()
		}
		checked[key] = part
	}
	return checked, nil
}

// withoutNulls drops unassigned attributes, which SCIM doesn't tell from absent ones.
func withoutNulls(value any) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			withoutNulls(item)
		}
	case object:
		for key, item := range value {
			if item == nil {
				delete(value, key)
			}
			withoutNulls(item)
		}
	}
}

// maxDepth is far more than any schema has.
const maxDepth = 10

// longExponent finds numbers such as 1e99999, which PostgreSQL would write out in full.
var longExponent = regexp.MustCompile(`[eE][+-]?\d\d`)

// checkStorable refuses a value, at this depth of a resource, that PostgreSQL couldn't give back as it came.
func checkStorable(value any, depth int) (err error) {
	if depth > maxDepth {
		return badValue("Attributes may be nested at most %d deep.", maxDepth)
	}
	switch value := value.(type) {
	case string:
		if strings.ContainsRune(value, 0) {
			return badValue("Text can't hold the character U+0000.")
		}
	case json.Number:
		if longExponent.MatchString(value.String()) {
			return badValue("A number's exponent may have only one digit. Send it as text.")
		}
	case []any:
		for _, item := range value {
			err = cmp.Or(err, checkStorable(item, depth+1))
		}
	case object:
		for key, item := range value {
			err = cmp.Or(err, checkStorable(key, depth), checkStorable(item, depth+1))
		}
	}
	return err
}
