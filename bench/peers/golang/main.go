// The Go peers and limits. The one argument names which to serve; bare and sql differ only in the
// tables of the database that they are given.
package main

//go:generate go tool gqlgen generate

import (
	"context"
	"crypto/subtle"
	"errors"
	"log"
	"net/http"
	"os"
	"strings"
	"sync"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/seatwarden/seatwarden/bench/peers/golang/model"
)

// connections is the size of Seatwarden's default pool.
const connections = 18

var (
	serviceKey   = []byte(os.Getenv("SERVICE_KEY"))
	errForbidden = errors.New("forbidden")
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("name one of gqlgen, river, bare and sql")
	}
	handler, err := open(context.Background(), os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	http.Handle("/graphql", handler)
	http.HandleFunc("/readyz", func(http.ResponseWriter, *http.Request) {})
	log.Fatal(http.ListenAndServe(os.Getenv("ADDR"), nil))
}

func open(ctx context.Context, name string) (http.Handler, error) {
	config, err := pgxpool.ParseConfig(os.Getenv("DATABASE_URL"))
	if err != nil {
		return nil, err
	}
	config.MaxConns = connections
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	switch name {
	case "gqlgen", "river":
		return newGqlgen(ctx, pool, name == "river")
	case "bare", "sql":
		return &bare{database: database{pool}}, nil
	}
	return nil, errors.New("no peer is named " + name)
}

func tokenOf(authorization string) string { return strings.TrimPrefix(authorization, "Bearer ") }

func isService(token string) bool { return subtle.ConstantTimeCompare([]byte(token), serviceKey) == 1 }

// groupWriters bounds the writes that wait for one group's row. Sixteen waiting in PostgreSQL take
// nearly twice the CPU for each write that four do.
const groupWriters = 4

var turns sync.Map

func takeTurn(groupID string) (done func()) {
	found, _ := turns.LoadOrStore(groupID, make(chan struct{}, groupWriters))
	writers := found.(chan struct{})
	writers <- struct{}{}
	return func() { <-writers }
}

// database calls the functions of schema.sql.
type database struct{ pool *pgxpool.Pool }

func (d database) mayWatch(ctx context.Context, token, groupID string) error {
	if isService(token) {
		return nil
	}
	var allowed bool
	err := d.pool.QueryRow(ctx, `SELECT id IS NOT NULL FROM visible_group($1, $2, 'OWNER')`, token, groupID).
		Scan(&allowed)
	if err == nil && !allowed {
		return errForbidden
	}
	return err
}

func (d database) check(ctx context.Context, groupID, userID string, addOn *string) (*model.SeatCheck, error) {
	var reason string
	err := d.pool.QueryRow(ctx, `SELECT seat_reason($1, $2, $3)`, groupID, userID, addOn).Scan(&reason)
	return model.Check(reason), err
}

func (d database) assignAll(
	ctx context.Context, groupID string, userIDs []string,
) ([]*model.SeatAssignmentEvent, error) {
	if len(userIDs) == 1 {
		event, err := d.assign(ctx, groupID, userIDs[0])
		if event == nil {
			return nil, err
		}
		return []*model.SeatAssignmentEvent{event}, nil
	}
	defer takeTurn(groupID)()
	rows, _ := d.pool.Query(ctx, `SELECT assign_seats($1, $2)`, groupID, userIDs)
	return pgx.CollectRows(rows, pgx.RowTo[*model.SeatAssignmentEvent])
}

func (d database) assign(ctx context.Context, groupID, userID string) (event *model.SeatAssignmentEvent, err error) {
	defer takeTurn(groupID)()
	err = d.pool.QueryRow(ctx, `SELECT assign_seat($1, $2)`, groupID, userID).Scan(&event)
	return event, err
}

// topics hands each of a group's messages to its subscribers' channels.
type topics[T any] struct {
	mu     sync.RWMutex
	groups map[string]map[chan T]<-chan struct{}
}

func (t *topics[T]) subscribe(ctx context.Context, groupID string) <-chan T {
	messages := make(chan T, 128)
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.groups == nil {
		t.groups = map[string]map[chan T]<-chan struct{}{}
	}
	if t.groups[groupID] == nil {
		t.groups[groupID] = map[chan T]<-chan struct{}{}
	}
	t.groups[groupID][messages] = ctx.Done()
	context.AfterFunc(ctx, func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.groups[groupID], messages)
		close(messages)
	})
	return messages
}

func (t *topics[T]) publish(groupID string, message T) {
	t.mu.RLock()
	defer t.mu.RUnlock()
	for messages, done := range t.groups[groupID] {
		select {
		case messages <- message:
		case <-done:
		}
	}
}
