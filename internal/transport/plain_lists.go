package transport

import (
	"bytes"
	"context"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/vektah/gqlparser/v2/ast"
)

// PlainLists is a gqlgen extension that writes a list of plain data without executing it field by
// field. For each item gqlgen starts a goroutine, and for each of its fields makes a context, in case
// a resolver needs one. That is most of the cost of a page of results.
//
// A field is plain when gqlgen would only read it from a struct: it has no resolver, method, argument
// or directive, and a json tag names it. A list that selects anything else is left to gqlgen, and so is
// one with a null where the schema allows none, so that gqlgen reports it.
type PlainLists struct{ schema *ast.Schema }

// ExtensionName implements graphql.HandlerExtension.
func (*PlainLists) ExtensionName() string { return "PlainLists" }

// Validate implements graphql.HandlerExtension.
func (p *PlainLists) Validate(schema graphql.ExecutableSchema) error {
	p.schema = schema.Schema()
	return nil
}

// InterceptField implements graphql.FieldInterceptor.
func (p *PlainLists) InterceptField(ctx context.Context, next graphql.Resolver) (any, error) {
	e := executionOf(ctx)
	result, err := e.resolve(ctx, next)
	items := reflect.ValueOf(result)
	if err != nil || items.Kind() != reflect.Slice || items.Len() < 2 {
		return result, err
	}
	field := graphql.GetFieldContext(ctx)
	write := p.compile(ctx, field, field.Field.Definition.Type, items.Type())
	out := &listBuffer{execution: e}
	if write != nil {
		out.Grow(min(items.Len(), 500) * itemBytes)
	}
	if write != nil && write(out, items) {
		out.count()
		return graphql.WriterFunc(func(w io.Writer) { _, _ = w.Write(out.Bytes()) }), nil
	}
	if e.countList(ctx, items.Len()); e.stopped() {
		return graphql.Null, nil
	}
	return result, nil
}

// listBuffer is a list's JSON, which counts towards the size of the response as it grows.
type listBuffer struct {
	bytes.Buffer
	execution *execution
	counted   int
}

// count reports whether the response goes on.
func (b *listBuffer) count() bool {
	b.execution.countFields(int64((b.Len() - b.counted) / aliasBytes))
	b.counted = b.Len()
	return !b.execution.stopped()
}

// itemBytes is room for a usual item, so that the list is seldom copied as it grows.
const itemBytes = 256

// A writer appends a value as JSON, and reports false for a forbidden null or a response that was given up.
type writer func(*listBuffer, reflect.Value) bool

// compile returns nil for a selection that is not all plain data.
func (p *PlainLists) compile(
	ctx context.Context, field *graphql.FieldContext, of *ast.Type, goType reflect.Type,
) writer {
	switch {
	case hasDirective(p.schema.Types[of.Name()].Directives):
	case goType.Kind() == reflect.Pointer:
		return nullable(of, p.compile(ctx, field, of, goType.Elem()))
	case of.Elem == nil && len(field.Field.Selections) == 0:
		return scalar(ctx, of, goType)
	case of.Elem == nil && goType.Kind() == reflect.Struct:
		return p.object(ctx, field, goType)
	case of.Elem != nil && of.NonNull && goType.Kind() == reflect.Slice:
		return listOf(p.compile(ctx, field, of.Elem, goType.Elem()))
	case of.Elem != nil && goType.Kind() == reflect.Slice:
		return nullable(of, listOf(p.compile(ctx, field, of.Elem, goType.Elem())))
	}
	return nil
}

// hasDirective overlooks only the built-in ones, which run no code of the application's.
func hasDirective(directives ast.DirectiveList) bool {
	return slices.ContainsFunc(directives, func(d *ast.Directive) bool {
		return !slices.Contains([]string{"skip", "include", "deprecated", "specifiedBy"}, d.Name)
	})
}

func nullable(schemaType *ast.Type, write writer) writer {
	if write == nil {
		return nil
	}
	return func(out *listBuffer, value reflect.Value) bool {
		if value.IsNil() {
			out.WriteString("null")
			return !schemaType.NonNull
		}
		return write(out, reflect.Indirect(value))
	}
}

func listOf(write writer) writer {
	if write == nil {
		return nil
	}
	return func(out *listBuffer, value reflect.Value) bool {
		out.WriteByte('[')
		for i := range value.Len() {
			if i > 0 {
				out.WriteByte(',')
			}
			if out.Len() > out.counted+memoryStep && !out.count() || !write(out, value.Index(i)) {
				return false
			}
		}
		out.WriteByte(']')
		return true
	}
}

func (p *PlainLists) object(ctx context.Context, parent *graphql.FieldContext, goType reflect.Type) writer {
	name := parent.Field.Definition.Type.Name()
	fields := graphql.CollectFields(graphql.GetOperationContext(ctx), parent.Field.Selections, []string{name})
	keys, writers := make([]string, len(fields)), make([]writer, len(fields))
	for i, field := range fields {
		keys[i] = `"` + field.Alias + `":`
		if field.Name == "__typename" {
			keys[i] += `"` + name + `"`
		} else if writers[i] = p.member(ctx, parent, field, goType); writers[i] == nil {
			return nil
		}
	}
	return func(out *listBuffer, value reflect.Value) bool {
		out.WriteByte('{')
		for i, write := range writers {
			if i > 0 {
				out.WriteByte(',')
			}
			if out.WriteString(keys[i]); write != nil && !write(out, value) {
				return false
			}
		}
		out.WriteByte('}')
		return true
	}
}

// member writes one field of a struct. It asks the generated code how gqlgen would get that field.
func (p *PlainLists) member(
	ctx context.Context, parent *graphql.FieldContext, field graphql.CollectedField, goType reflect.Type,
) writer {
	definition := field.Definition
	if len(definition.Arguments) > 0 || hasDirective(definition.Directives) || hasDirective(field.Directives) {
		return nil
	}
	child, err := parent.Child(ctx, field)
	if err != nil || child.IsResolver || child.IsMethod {
		return nil
	}
	for i := range goType.NumField() {
		if tag, _, _ := strings.Cut(goType.Field(i).Tag.Get("json"), ","); tag != field.Name {
			continue
		}
		if write := p.compile(ctx, child, definition.Type, goType.Field(i).Type); write != nil {
			return func(out *listBuffer, value reflect.Value) bool { return write(out, value.Field(i)) }
		}
	}
	return nil
}

// scalar writes a leaf as gqlgen would.
func scalar(ctx context.Context, schemaType *ast.Type, goType reflect.Type) writer {
	var write func(*listBuffer, reflect.Value)
	switch {
	case goType.Implements(reflect.TypeFor[graphql.Marshaler]()):
		write = func(out *listBuffer, v reflect.Value) { v.Addr().Interface().(graphql.Marshaler).MarshalGQL(out) }
	case goType.Implements(reflect.TypeFor[graphql.ContextMarshaler]()):
		write = func(out *listBuffer, v reflect.Value) {
			graphql.WrapContextMarshaler(ctx, v.Addr().Interface().(graphql.ContextMarshaler)).MarshalGQL(out)
		}
	case goType == reflect.TypeFor[string]():
		write = writeString
	case goType == reflect.TypeFor[int]():
		write = func(out *listBuffer, v reflect.Value) { graphql.MarshalInt(int(v.Int())).MarshalGQL(out) }
	case goType == reflect.TypeFor[bool]():
		write = func(out *listBuffer, v reflect.Value) { out.WriteString(strconv.FormatBool(v.Bool())) }
	case goType == reflect.TypeFor[time.Time]():
		return writeTime(schemaType)
	default:
		return nil
	}
	return func(out *listBuffer, value reflect.Value) bool {
		write(out, value)
		return true
	}
}

func writeString(out *listBuffer, value reflect.Value) {
	quoted, _ := jsontext.AppendQuote(out.AvailableBuffer(), value.String())
	out.Write(quoted)
}

// writeTime takes the zero time for null, as gqlgen does.
func writeTime(schemaType *ast.Type) writer {
	return func(out *listBuffer, value reflect.Value) bool {
		at := value.Addr().Interface().(*time.Time)
		if at.IsZero() {
			out.WriteString("null")
			return !schemaType.NonNull
		}
		out.Write(append(at.AppendFormat(append(out.AvailableBuffer(), '"'), time.RFC3339Nano), '"'))
		return true
	}
}
