package transport_test

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/executor"
	"github.com/vektah/gqlparser/v2"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/formatter"

	"github.com/seatwarden/seatwarden/graph"
	"github.com/seatwarden/seatwarden/graph/model"
	"github.com/seatwarden/seatwarden/internal/product"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/internal/transport"
	"github.com/seatwarden/seatwarden/test/support/gqltest"
)

var schema = new(graph.Resolver).Schema(&product.Default().Roles)

// run executes a selection of Group.people over these people, and counts the fields that gqlgen ran.
func run(t *testing.T, people any, selection string, plain bool) (response string, fields int64) {
	t.Helper()
	return runOn(t, schema, people, selection, plain)
}

func runOn(
	t *testing.T, schema graphql.ExecutableSchema, people any, selection string, plain bool,
) (response string, fields int64) {
	t.Helper()
	exec := executor.New(schema)
	if plain {
		exec.Use(&transport.PlainLists{})
	}
	var ran atomic.Int64
	exec.AroundFields(func(ctx context.Context, next graphql.Resolver) (any, error) {
		ran.Add(1)
		switch graphql.GetFieldContext(ctx).Field.Name {
		case "group":
			return &model.Group{}, nil
		case "people":
			return &model.PersonConnection{}, nil
		case "nodes":
			return people, nil
		case "cursor":
			return "from a resolver", nil
		}
		return next(ctx)
	})
	ctx := graphql.StartOperationTrace(t.Context())
	op, errs := exec.CreateOperationContext(ctx,
		&graphql.RawParams{Query: `{ group { people { nodes {` + selection + `} } } }`})
	if errs != nil {
		t.Fatal(selection, errs)
	}
	respond, ctx := exec.DispatchOperation(ctx, op)
	raw, err := json.Marshal(respond(ctx))
	if err != nil {
		t.Fatal(err)
	}
	return string(raw), ran.Load()
}

func somePeople(r *rand.Rand) (people []*model.Person) {
	text := func() string { return []string{"", "ana", "\"\\\n\x01", "<b>佐藤\u2028"}[r.IntN(4)] }
	at := time.Unix(r.Int64N(1<<31), r.Int64N(1e9)).UTC()
	for range 2 + r.IntN(3) {
		p := &model.Person{User: &model.User{ID: text(), Name: text(), Email: model.OrNull(text())},
			HighestRole: 7, JoinedAt: at, Billable: r.IntN(2) == 0}
		for range r.IntN(3) {
			p.LastActiveAt = &at
			p.Seats = append(p.Seats,
				&model.Seat{AddOn: text(), State: model.SeatStateWaiting, LastUsedAt: &time.Time{}})
			p.Memberships = append(p.Memberships, &model.Member{
				User: p.User, Source: &model.Group{Name: text(),
					Kind: model.GroupKindProject}, Role: 2, JoinedAt: at, ExpiresOn: new(seats.DateOf(at)),
			})
		}
		people = append(people, p)
	}
	return people
}

func someSelection(r *rand.Rand, typeName string) string {
	fields := schema.Schema().Types[typeName].Fields
	if typeName == "Group" {
		fields = ast.FieldList{fields.ForName("name"), fields.ForName("kind"), fields.ForName("cursor")}
	}
	var parts []string
	for range 1 + r.IntN(5) {
		field := fields[r.IntN(len(fields))]
		part := field.Name + []string{"", "", " @skip(if: true)", " @include(if: true)"}[r.IntN(4)]
		if !schema.Schema().Types[field.Type.Name()].IsLeafType() {
			part += "{" + someSelection(r, field.Type.Name()) + "}"
		}
		forms := []string{part, fmt.Sprintf("%s_%d: %s", field.Name, r.IntN(2), part), "... on " + typeName + "{" +
			part + "}", "__typename"}
		parts = append(parts, forms[r.IntN(len(forms))])
	}
	return strings.Join(parts, " ")
}

func TestResponsesAreTheSameAsGqlgensOwn(t *testing.T) {
	t.Parallel()
	for seed := range uint64(500) {
		r := rand.New(rand.NewPCG(seed, 0))
		people, selection := somePeople(r), someSelection(r, "Person")
		want, _ := run(t, people, selection, false)
		if got, _ := run(t, people, selection, true); got != want {
			t.Fatalf("seed %d: %s\ngot  %s\nwant %s", seed, selection, got, want)
		}
	}
}

func TestPlainListIsNotExecutedFieldByField(t *testing.T) {
	t.Parallel()
	people := somePeople(rand.New(rand.NewPCG(1, 0)))
	if _, fields := run(t, people, "user { id email } joinedAt seats { state } memberships { role source { name } }",
		true); fields != 3 {
		t.Errorf("gqlgen ran %d fields, want only group, people and nodes", fields)
	}
}

func TestForbiddenNullIsStillReported(t *testing.T) {
	t.Parallel()
	people := somePeople(rand.New(rand.NewPCG(1, 0)))
	people[1].User = nil
	want, _ := run(t, people, "user { id }", false)
	if got, _ := run(t, people, "user { id }", true); got != want || !strings.Contains(got, `"errors"`) {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

// edited is the product's schema with some of its text replaced.
type edited struct {
	graphql.ExecutableSchema
	schema *ast.Schema
}

func (e edited) Schema() *ast.Schema { return e.schema }

func TestFieldWithADirectiveIsLeftToGqlgen(t *testing.T) {
	t.Parallel()
	var text strings.Builder
	formatter.NewFormatter(&text).FormatSchema(schema.Schema())
	text.WriteString("directive @guard on FIELD_DEFINITION | OBJECT | FIELD | INPUT_FIELD_DEFINITION")
	people := somePeople(rand.New(rand.NewPCG(1, 0)))
	for _, c := range []struct{ old, new, selection string }{
		{"username: String!", "username: String! @guard", "user { username }"},
		{"type User {", "type User @guard {", "user { username }"},
		{"", "", "user { username @guard }"},
	} {
		guarded := edited{schema, gqlparser.MustLoadSchema(&ast.Source{
			Input: strings.ReplaceAll(text.String(), c.old, c.new),
		})}
		_, want := runOn(t, guarded, people, c.selection, false)
		if _, got := runOn(t, guarded, people, c.selection, true); got != want {
			t.Errorf("%+v: gqlgen ran %d fields, want all %d", c, got, want)
		}
	}
}

func TestTagNeverStandsInForAResolverOrAMethod(t *testing.T) {
	t.Parallel()
	type group struct {
		Name   string `json:"name"`
		Cursor string `json:"cursor"`
		Root   *struct {
			Name string `json:"name"`
		} `json:"root"`
	}
	type member struct {
		Source group `json:"source"`
	}
	people := make([]struct {
		Memberships []member `json:"memberships"`
	}, 2)
	gqltest.Must(t, json.Unmarshal(
		[]byte(`{"memberships":[{"source":{"name":"raw","cursor":"raw","root":{"name":"raw"}}}]}`), &people[0]))
	for field, plain := range map[string]bool{"name": true, "cursor": false, "root { name }": false} {
		response, _ := run(t, people, "memberships { source { "+field+" } }", true)
		if strings.Contains(response, "raw") != plain {
			t.Errorf("%s gave %s", field, response)
		}
	}
}

// Escapes may be spelled differently, so this compares what a client reads.
func TestEveryControlCharacterReadsAsGqlgensOwn(t *testing.T) {
	t.Parallel()
	var people []*model.Person
	for r := range rune(0xa0) {
		people = append(people, &model.Person{User: &model.User{Name: "a" + string(r) + "😀\xff"}})
	}
	read := func(plain bool) (value any) {
		response, _ := run(t, people, "user { name }", plain)
		gqltest.Must(t, json.Unmarshal([]byte(response), &value))
		return value
	}
	if got, want := read(true), read(false); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}
