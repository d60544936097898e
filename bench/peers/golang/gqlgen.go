package main

import (
	"context"
	"errors"
	"net/http"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/handler"
	"github.com/99designs/gqlgen/graphql/handler/lru"
	"github.com/99designs/gqlgen/graphql/handler/transport"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/riverqueue/river"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/seatwarden/seatwarden/bench/peers/golang/generated"
	"github.com/seatwarden/seatwarden/bench/peers/golang/model"
)

// resolver is stock gqlgen, reading through bun, with jobs on River.
type resolver struct {
	database
	db     *bun.DB
	jobs   *river.Client[pgx.Tx]
	events topics[*model.SeatAssignmentEvent]
}

func newGqlgen(ctx context.Context, pool *pgxpool.Pool, withJobs bool) (http.Handler, error) {
	// bun writes arguments into the text, so preparing its statements would only add a round trip.
	plain := pool.Config().ConnConfig
	plain.DefaultQueryExecMode = pgx.QueryExecModeSimpleProtocol
	r := &resolver{database: database{pool}, db: bun.NewDB(stdlib.OpenDB(*plain), pgdialect.New())}
	r.db.SetMaxOpenConns(connections)
	r.db.SetMaxIdleConns(connections)

	server := handler.New(generated.NewExecutableSchema(generated.Config{Resolvers: r}))
	server.AddTransport(transport.POST{})
	server.AddTransport(transport.Websocket{})
	server.SetQueryCache(lru.New[*ast.QueryDocument](100))
	if withJobs {
		return server, r.startRiver(ctx)
	}
	return server, nil
}

func (r *resolver) Query() generated.QueryResolver               { return queryResolver{r} }
func (r *resolver) Mutation() generated.MutationResolver         { return r }
func (r *resolver) Subscription() generated.SubscriptionResolver { return r }
func (r *resolver) Group() generated.GroupResolver               { return r }

func requestToken(ctx context.Context) string {
	return tokenOf(graphql.GetOperationContext(ctx).Headers.Get("Authorization"))
}

func (r *resolver) SeatAssignmentChanged(ctx context.Context, groupID string) (<-chan *model.SeatAssignmentEvent, error) {
	if err := r.mayWatch(ctx, tokenOf(transport.GetInitPayload(ctx).Authorization()), groupID); err != nil {
		return nil, err
	}
	return r.events.subscribe(ctx, groupID), nil
}

func (r *resolver) AssignSeats(ctx context.Context, input model.SeatsInput) (*model.AddOnPurchase, error) {
	if !isService(requestToken(ctx)) || len(input.UserIds) != 1 {
		return nil, errForbidden
	}
	event, err := r.assign(ctx, input.GroupID, input.UserIds[0])
	if event == nil {
		return nil, errors.Join(err, errForbidden)
	}
	r.events.publish(input.GroupID, event)
	return &model.AddOnPurchase{Assigned: event.SeatsUsed}, nil
}

func (r *resolver) SeatCheck(ctx context.Context, groupID, userID string, addOn *string) (*model.SeatCheck, error) {
	if !isService(requestToken(ctx)) {
		return nil, errForbidden
	}
	var reason string
	err := r.db.QueryRowContext(ctx, `SELECT seat_reason(?, ?, ?)`, groupID, userID, addOn).Scan(&reason)
	return model.Check(reason), err
}

// queryResolver has a type of its own because the root field and the Group type share a name.
type queryResolver struct{ *resolver }

func (r queryResolver) Group(ctx context.Context, id *string) (*model.Group, error) {
	var g model.Group
	err := r.db.NewRaw(`SELECT id, kind, name, full_path, member_count FROM visible_group(?, ?, 'GUEST') WHERE id IS NOT NULL`,
		requestToken(ctx), id).Scan(ctx, &g)
	return &g, err
}

func (r *resolver) Members(ctx context.Context, g *model.Group, first int) (*model.MemberConnection, error) {
	rows := make([]model.MemberRow, 0, first+1)
	err := r.db.NewSelect().ColumnExpr(model.MemberColumns).TableExpr("members m").Join("JOIN users u ON u.id = m.user_id").
		Where("m.group_id = ?", g.ID).OrderExpr("m.sort_name, m.user_id").Limit(int64(first+1)).Scan(ctx, &rows)
	return g.Page(rows, first), err
}
