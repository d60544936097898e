package transport

import (
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"
)

// A plain field costs 1. Those that go to the database cost more.
const (
	lookupCost   = 100 // a root field, or a field that takes `first`
	mutationCost = 500
	// unpagedItems is the assumed length of a list that has no `first`.
	unpagedItems = 2
	// aliasBytes of a field's name in the response cost as much as another field.
	aliasBytes = 32
	// introspectionCostPerType is about twice what the standard introspection query needs.
	introspectionCostPerType = 1_000
)

// introspectionItems weighs introspection's fields by how many values each typically yields.
// One named type counts as ten, since a caller can pick the largest.
var introspectionItems = map[string]float64{"__type": 10, "fields": 4, "inputFields": 2, "enumValues": 2}

// pricing adds up in floating point, which can't wrap around however pages multiply.
type pricing struct {
	schema    *ast.Schema
	variables map[string]any

	data          float64
	introspection float64
	// values counts those in the lists and objects that are passed as arguments.
	values float64
	// valuesIn remembers them by variable.
	valuesIn map[string]int
	err      *gqlerror.Error
}

// weight is what a selection costs because of the fields around it.
type weight struct {
	repeats       float64 // how often it appears in the response
	fieldCost     float64
	inConnection  bool // its lists are the page that repeats already counts
	introspection bool
}

// checkCost also counts the values that the operation passes to its fields.
func checkCost(schema *ast.Schema, op *graphql.OperationContext, limit int) (values int64, _ *gqlerror.Error) {
	p := pricing{schema: schema, variables: op.Variables}
	root := weight{repeats: 1, fieldCost: lookupCost}
	if op.Operation.Operation == ast.Mutation {
		root.fieldCost = mutationCost
	}
	p.walk(op.Operation.SelectionSet, root)
	switch {
	case p.data > float64(limit):
		return 0, Exceeded("max-cost",
			"The operation costs %.0f and the limit is %d. Ask for fewer fields or a smaller `first`.", p.data, limit)
	case p.introspection > float64(introspectionCostPerType*len(schema.Types)):
		return 0, Exceeded("max-cost", "The operation asks for the schema several times over.")
	}
	return int64(p.values), p.err
}

func (p *pricing) walk(selections ast.SelectionSet, in weight) {
	for _, selection := range selections {
		switch s := selection.(type) {
		case *ast.Field:
			if p.included(s.Directives) {
				p.field(s, in)
			}
		case *ast.InlineFragment:
			if p.included(s.Directives) {
				p.walk(s.SelectionSet, in)
			}
		case *ast.FragmentSpread:
			if p.included(s.Directives) {
				p.walk(s.Definition.SelectionSet, in)
			}
		}
	}
}

func (p *pricing) field(field *ast.Field, in weight) {
	cost := in.fieldCost + float64(len(field.Alias)/aliasBytes)
	below := weight{repeats: in.repeats, fieldCost: 1}
	below.introspection = in.introspection || strings.HasPrefix(field.Name, "__") && field.Name != "__typename"
	if below.introspection {
		p.introspection += in.repeats * cost
		below.repeats *= p.introspected(field.Name)
		p.walk(field.SelectionSet, below)
		return
	}
	isList := field.Definition.Type.Elem != nil
	if first := field.Definition.Arguments.ForName("first"); first != nil {
		cost = max(cost, lookupCost)
		below.repeats *= p.pageSize(field, first)
		below.inConnection = !isList
	} else if isList && !in.inConnection {
		below.repeats *= unpagedItems
	}
	p.data += in.repeats * cost
	for _, argument := range field.Arguments {
		p.values += in.repeats * float64(p.countValues(argument.Value))
	}
	p.walk(field.SelectionSet, below)
}

// countValues counts what is inside a list or an object. gqlgen copies all of it for each field that it is passed to.
func (p *pricing) countValues(value *ast.Value) (count int) {
	if value.Kind != ast.Variable {
		for _, child := range value.Children {
			count += 1 + p.countValues(child.Value)
		}
		return count
	}
	count, known := p.valuesIn[value.Raw]
	if !known {
		if count = countInside(p.variables[value.Raw]); count > 0 {
			if p.valuesIn == nil {
				p.valuesIn = map[string]int{}
			}
			p.valuesIn[value.Raw] = count
		}
	}
	return count
}

func countInside(variable any) (count int) {
	switch variable := variable.(type) {
	case []any:
		for _, item := range variable {
			count += 1 + countInside(item)
		}
	case map[string]any:
		for _, item := range variable {
			count += 1 + countInside(item)
		}
	}
	return count
}

func (p *pricing) introspected(field string) float64 {
	switch field {
	case "types":
		return float64(len(p.schema.Types))
	case "directives":
		return float64(len(p.schema.Directives))
	}
	return max(1, introspectionItems[field])
}

// pageSize reads `first` as the resolver will, and takes null for the default.
func (p *pricing) pageSize(field *ast.Field, first *ast.ArgumentDefinition) float64 {
	value := p.argument(field.Arguments, first.Name)
	if value == nil {
		value, _ = first.DefaultValue.Value(nil)
	}
	// A value that is no Int never reaches the resolver.
	size, _ := graphql.UnmarshalInt64(value)
	return float64(max(1, size))
}

// included applies @skip and @include. A nullable variable with a default can bring them a null,
// on which gqlgen would panic.
func (p *pricing) included(directives ast.DirectiveList) bool {
	included := true
	for _, directive := range directives {
		if directive.Name != "skip" && directive.Name != "include" {
			continue
		}
		condition, ok := p.argument(directive.Arguments, "if").(bool)
		if !ok {
			p.err = Invalid("if", "@%s needs true or false.", directive.Name)
		}
		included = included && condition == (directive.Name == "include")
	}
	return included
}

func (p *pricing) argument(arguments ast.ArgumentList, name string) any {
	argument := arguments.ForName(name)
	if argument == nil {
		return nil
	}
	if argument.Value.Kind == ast.Variable {
		// Value would fall back on the default of whichever operation was validated last.
		return p.variables[argument.Value.Raw]
	}
	value, _ := argument.Value.Value(nil) // checkShape has refused the literals that fail
	return value
}
