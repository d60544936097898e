// Package graph is the GraphQL API: its resolvers translate between the schema and the store, which
// checks what each caller is allowed.
package graph

import (
	"context"
	"log/slog"

	"github.com/99designs/gqlgen/graphql"

	"github.com/seatwarden/seatwarden/graph/generated"
	"github.com/seatwarden/seatwarden/internal/auth"
	"github.com/seatwarden/seatwarden/internal/billing"
	"github.com/seatwarden/seatwarden/internal/files/intake"
	"github.com/seatwarden/seatwarden/internal/files/roster"
	"github.com/seatwarden/seatwarden/internal/live"
	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

// Resolver holds what the resolvers use.
type Resolver struct {
	Store *store.Store
	// Billing is nil unless a provider is connected.
	Billing *billing.Service
	Hub     *live.Hub
	Links   auth.Links
	Import  roster.Limits
	Log     *slog.Logger

	imports *intake.Queue
}

type (
	queryResolver        struct{ *Resolver }
	mutationResolver     struct{ *Resolver }
	subscriptionResolver struct{ *Resolver }
	groupResolver        struct{ *Resolver }
	planResolver         struct{ *Resolver }
	purchaseResolver     struct{ *Resolver }
	scimResolver         struct{ *Resolver }
	resolvers            struct{ *Resolver }
)

func (r resolvers) Query() generated.QueryResolver                 { return queryResolver(r) }
func (r resolvers) Mutation() generated.MutationResolver           { return mutationResolver(r) }
func (r resolvers) Subscription() generated.SubscriptionResolver   { return subscriptionResolver(r) }
func (r resolvers) Group() generated.GroupResolver                 { return groupResolver(r) }
func (r resolvers) Scim() generated.ScimResolver                   { return scimResolver(r) }
func (r resolvers) Plan() generated.PlanResolver                   { return planResolver(r) }
func (r resolvers) AddOnPurchase() generated.AddOnPurchaseResolver { return purchaseResolver(r) }

// Schema is the executable schema, with these roles. Serve it with the RequireCredentials extension.
func (r *Resolver) Schema(roles *seats.Roles) graphql.ExecutableSchema {
	r.imports = intake.New(r.Import.Bytes)
	config := generated.Config{Resolvers: resolvers{r}}
	config.Schema = withRoles(*generated.NewExecutableSchema(config).Schema(), roles)
	return productSchema{generated.NewExecutableSchema(config), roles}
}

// Language is the one in which the caller is spoken to.
func (r *Resolver) Language(ctx context.Context) *messages.Language {
	return auth.LanguageOf(ctx, r.Store.Languages)
}

func caller(ctx context.Context) seats.Caller { return auth.CallerOf(ctx) }
