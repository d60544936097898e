package pg

import (
	"context"
	"database/sql"
	"database/sql/driver"
	jsonv1 "encoding/json"
	"sync/atomic"

	"github.com/go-json-experiment/json"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"
)

// jsonb is read with a faster decoder than pgx's own, since every write decodes its top-level group.
var jsonb = &pgtype.Type{Name: "jsonb", OID: pgtype.JSONBOID, Codec: &pgtype.JSONBCodec{
	Marshal:   jsonv1.Marshal,
	Unmarshal: func(data []byte, into any) error { return json.Unmarshal(data, into, anyCase) },
}}

// anyCase matches names as encoding/json does.
var anyCase = json.MatchCaseInsensitiveNames(true)

// Pool is a set of connections that serve both bun's queries and prepared statements.
type Pool struct {
	*bun.DB
	prepared *pgxpool.Pool
	sockets  *sockets
	// ration is nil unless the database is short of connections, of which refused is told.
	ration  atomic.Pointer[ration]
	refused func(error)
}

func newPool(ctx context.Context, config *pgxpool.Config, size int, refused func(error)) (*Pool, error) {
	config = config.Copy()
	sockets := &sockets{dialFunc: config.ConnConfig.DialFunc, open: map[*socket]bool{}}
	config.MaxConns, config.ConnConfig.DialFunc = int32(size), sockets.dial
	config.MaxConnLifetime = min(config.MaxConnLifetime, connectionLifetime)
	config.MaxConnLifetimeJitter = config.MaxConnLifetime / 10
	config.AfterConnect = func(_ context.Context, conn *pgx.Conn) error {
		socketOf(conn).pid.Store(conn.PgConn().PID())
		conn.TypeMap().RegisterType(jsonb)
		return nil
	}
	p := &Pool{sockets: sockets, refused: refused}
	prepared, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	db := sql.OpenDB(bunConnector{stdlib.GetPoolConnector(prepared), p})
	// Idle connections belong to the pgx pool.
	db.SetMaxIdleConns(0)
	p.DB, p.prepared = bun.NewDB(db, pgdialect.New()), prepared
	return p, nil
}

// Size is the most connections that the pool opens.
func (p *Pool) Size() int { return int(p.prepared.Config().MaxConns) }

type bunConnector struct {
	driver.Connector
	pool *Pool
}

func (c bunConnector) Connect(ctx context.Context) (driver.Conn, error) {
	var conn driver.Conn
	done, err := c.pool.inTurn(ctx, func() (err error) {
		conn, err = c.Connector.Connect(ctx)
		return err
	})
	if err != nil {
		return nil, err
	}
	return &bunConn{conn.(*stdlib.Conn), done}, nil
}

// bunConn sends queries unprepared. bun writes the arguments into the text, so no two are alike, and
// they would push the prepared statements out of the connection's cache.
type bunConn struct {
	*stdlib.Conn
	done func()
}

func (c *bunConn) Close() error {
	defer c.done()
	return c.Conn.Close()
}

func (c *bunConn) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	unprepared := []driver.NamedValue{{Value: pgx.QueryExecModeSimpleProtocol}}
	return c.Conn.QueryContext(ctx, query, append(unprepared, args...))
}

// Send runs a batch of prepared statements, in one round trip, on a connection of a Pool. They share
// any transaction that is open on it with bun's queries.
func Send(ctx context.Context, conn bun.Conn, batch *pgx.Batch) error {
	return conn.Raw(func(raw any) error { return raw.(*bunConn).Conn.Conn().SendBatch(ctx, batch).Close() })
}
