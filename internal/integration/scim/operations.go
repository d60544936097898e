package scim

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	library "github.com/elimity-com/scim"
	scimerrors "github.com/elimity-com/scim/errors"
	"github.com/elimity-com/scim/schema"
	filter "github.com/scim2/filter-parser/v2"
)

const (
	add     = library.PatchOperationAdd
	remove  = library.PatchOperationRemove
	replace = library.PatchOperationReplace
	// maxOperations bounds what one call does to a resource's attributes, a group's members apart.
	maxOperations = 200
)

// An operation changes one attribute. POST and PUT are operations on an empty resource.
type operation struct {
	verb string
	// extension is the key of the schema that the attribute is in, and empty for the core schema.
	extension, name string
	// attribute is nil for one that no known schema has, whose value is kept as it came.
	attribute *schema.CoreAttribute
	// where picks some of the attribute's values, and part one of their sub-attributes.
	where filter.Expression
	part  string
	value any
}

// notKept is what the server assigns, and the password, which it has no use for.
var notKept = []string{"schemas", "id", "meta", "groups", "password"}

// operations collects those of one request, with their values checked.
type operations struct {
	resourceType
	list []operation
	// strict refuses attributes that the core schema lacks, so that a misspelt change isn't taken for done.
	strict bool
	// most is how many operations there may be.
	most int
}

func tooManyChanges(most int) failure {
	return bad(scimerrors.ScimTypeTooMany, "One call may make at most %d changes. Split it.", most)
}

// readResource is the operations that make the resource in a POST or PUT.
func (t resourceType) readResource(body object) ([]operation, error) {
	ops := &operations{resourceType: t, most: maxOperations}
	err := ops.addEach(replace, "", body)
	return ops.list, err
}

// readPatch is the operations of a PATCH, of which there may be this many.
func (t resourceType) readPatch(body object, most int) ([]operation, error) {
	given, _ := field(body, "Operations").([]any)
	if len(given) == 0 {
		return nil, bad(scimerrors.ScimTypeInvalidSyntax, "A PATCH needs Operations, a list of at least one.")
	}
	ops := &operations{resourceType: t, strict: true, most: most}
	for i, item := range given {
		one, _ := item.(object)
		if failed, ok := errors.AsType[failure](ops.addGiven(one)); ok {
			failed.Detail = fmt.Sprintf("Operation %d: %s", i+1, failed.Detail)
			return nil, failed
		}
	}
	return ops.list, nil
}

func (ops *operations) addGiven(given object) error {
	verb, path := strings.ToLower(text(field(given, "op"))), strings.TrimSpace(text(field(given, "path")))
	value, hasValue := given[keyOf(given, "value")]
	attributes, isObject := value.(object)
	switch {
	case verb != add && verb != replace && verb != remove:
		return bad(scimerrors.ScimTypeInvalidSyntax, "op must be add, replace or remove.")
	case verb != remove && !hasValue:
		return badValue("%s needs a value.", verb)
	case path != "":
		return ops.add(verb, path, value)
	case verb == remove:
		return bad(scimerrors.ScimTypeNoTarget, "remove needs a path.")
	case !isObject:
		return badValue("Without a path, the value must be an object of attributes.")
	}
	return ops.addEach(verb, "", attributes)
}

// addEach takes each key for a path, since Entra's are dotted names, filters and whole URNs.
func (ops *operations) addEach(verb, prefix string, attributes object) error {
	for _, key := range slices.Sorted(maps.Keys(attributes)) {
		if err := ops.add(verb, prefix+key, attributes[key]); err != nil {
			return err
		}
	}
	return nil
}

func (ops *operations) add(verb, path string, value any) error {
	if len(ops.list) >= ops.most {
		return tooManyChanges(ops.most)
	}
	if isURN(path) {
		key, known := ops.schemaNamed(path)
		isSchema := known != nil || strings.HasSuffix(strings.ToLower(path), ":"+strings.ToLower(ops.Name))
		attributes, isObject := value.(object)
		parent, _ := ops.schemaNamed(path[:strings.LastIndexByte(path, ':')])
		switch {
		case isObject && (isSchema || !ops.strict && !ops.knows(parent)):
			return ops.addEach(verb, path+":", attributes)
		case isSchema && key != "" && (verb == remove || value == nil):
			ops.list = append(ops.list, operation{verb: remove, name: key})
			return nil
		}
	}
	op, err := ops.target(path)
	if err != nil || op.extension == "" && slices.Contains(notKept, strings.ToLower(op.name)) {
		return err
	}
	if op.attribute == nil && op.extension == "" && ops.strict {
		return bad(scimerrors.ScimTypeInvalidPath, "A %s has no attribute %.60q.", ops.Name, op.name)
	}
	if op.verb, op.value = verb, value; value == nil {
		op.verb = remove
	}
	if err := op.checkValue(); err != nil {
		return err
	}
	ops.list = append(ops.list, op)
	return nil
}

func (t resourceType) knows(urn string) bool {
	_, attributes := t.schemaNamed(urn)
	return attributes != nil
}

// target is an operation on what a path names.
func (t resourceType) target(path string) (op operation, err error) {
	urn := ""
	if beforeFilter, _, _ := strings.Cut(path, "["); isURN(beforeFilter) {
		colon := strings.LastIndexByte(beforeFilter, ':')
		urn, path = path[:colon], path[colon+1:]
	}
	parsed := filter.Path{AttributePath: filter.AttributePath{AttributeName: path}}
	if strings.ContainsAny(path, ".[ @") || path == "" {
		if parsed, err = filter.ParsePath([]byte(path[:min(len(path), maxFilterLength)])); err != nil {
			return op, bad(scimerrors.ScimTypeInvalidPath,
				`The path can't be read. It should be like name.givenName or emails[type eq "work"].value.`)
		}
	}
	var known schema.Attributes
	op.name, op.where = parsed.AttributePath.AttributeName, parsed.ValueExpression
	op.extension, known = t.schemaOf(urn, op.name)
	op.part = parsed.AttributePath.SubAttributeName() + parsed.SubAttributeName()
	if attribute, found := known.ContainsAttribute(op.name); found {
		op.attribute, op.name = &attribute, attribute.Name()
	}
	if op.where == nil {
		return op, nil
	}
	if op.attribute == nil || !op.attribute.MultiValued() {
		return op, bad(scimerrors.ScimTypeInvalidPath, "%.60q has no list of values to filter.", op.name)
	}
	// This also turns the filter's values into those that they stand for.
	_, err = filterReader{attributes: op.attribute.SubAttributes()}.translate(op.where)
	return op, err
}

func (op *operation) checkValue() (err error) {
	switch {
	case op.attribute == nil || op.isOnMembers():
	case op.part != "":
		sub, known := op.attribute.SubAttributes().ContainsAttribute(op.part)
		if !known {
			return bad(scimerrors.ScimTypeInvalidPath, "%s has no sub-attribute %.60q.", op.name, op.part)
		}
		op.part = sub.Name()
		op.value, err = checkSingle(sub, op.name+"."+op.part, op.value)
	case op.value != nil:
		op.value, err = checkValue(*op.attribute, op.name, op.value)
	}
	return err
}

func (op *operation) isOnMembers() bool {
	return op.attribute != nil && op.extension == "" && op.name == "members"
}
