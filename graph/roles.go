package graph

import (
	"context"
	"maps"
	"slices"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/seatwarden/seatwarden/graph/model"
	"github.com/seatwarden/seatwarden/internal/seats"
)

// takeDefaultRole lists the inputs whose role is the product's default one when it is left out.
var takeDefaultRole = []string{"InviteMembersInput", "ImportMembersInput"}

// productSchema is the generated schema with the product's own roles.
type productSchema struct {
	graphql.ExecutableSchema
	roles *seats.Roles
}

// Exec lets the generated code read and write roles.
func (s productSchema) Exec(ctx context.Context) graphql.ResponseHandler {
	respond := s.ExecutableSchema.Exec(seats.WithRoles(ctx, s.roles))
	return func(ctx context.Context) *graphql.Response { return respond(seats.WithRoles(ctx, s.roles)) }
}

// withRoles is a copy of schema in which the values of Role are the keys of these roles.
func withRoles(schema ast.Schema, roles *seats.Roles) *ast.Schema {
	schema.Types = maps.Clone(schema.Types)
	enum := *schema.Types["Role"]
	enum.EnumValues = each(roles.List, func(d seats.RoleDefinition) *ast.EnumValueDefinition {
		return &ast.EnumValueDefinition{Name: d.Key, Description: d.Name}
	})
	schema.Types[enum.Name] = &enum
	for _, name := range takeDefaultRole {
		input := *schema.Types[name]
		role := *input.Fields.ForName("role")
		role.DefaultValue = &ast.Value{Kind: ast.EnumValue, Raw: roles.Of(roles.Default).Key}
		input.Fields = slices.Clone(input.Fields)
		input.Fields[slices.Index(input.Fields, input.Fields.ForName("role"))] = &role
		schema.Types[name] = &input
	}
	return &schema
}

func (r queryResolver) Roles(ctx context.Context) ([]*model.RoleDefinition, error) {
	roles, language := r.Store.Roles, r.Language(ctx)
	return each(roles.All(), func(role seats.Role) *model.RoleDefinition {
		d := roles.Of(role)
		return &model.RoleDefinition{
			Key: role, Name: language.RoleName(d.Name),
			Free: d.Free, Default: role == roles.Default, AddOns: !d.NoAddOns,
			Can: each(d.Can, func(ability seats.Ability) model.Ability { return model.Ability(ability) }),
		}
	}), nil
}
