package store

import (
	"context"
	"errors"
	"net"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	// patience is how long the database may take to accept a connection or answer a ping.
	patience = 5 * time.Second
	// backgroundLimit ends a query that no caller would give up on, if its connection alone goes silent.
	backgroundLimit = 2 * patience
)

var errAway = errors.New("the database is not answering")

// link knows every open connection, so that when the database stops answering they can all be cut
// and calls fail at once instead of hanging.
type link struct {
	// probe is for the listening connection, which keeps trying while the link is down.
	probe *pgx.ConnConfig

	mu   sync.Mutex
	down bool
	open map[net.Conn]bool
}

// newLink routes config's connections through the link.
func newLink(config *pgx.ConnConfig) *link {
	dialer := net.Dialer{KeepAliveConfig: net.KeepAliveConfig{Enable: true, Idle: 5 * time.Second, Interval: 2 * time.Second, Count: 3}}
	config.DialFunc = dialer.DialContext
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = patience
	}
	if config.RuntimeParams["application_name"] == "" {
		config.RuntimeParams["application_name"] = "seatwarden"
	}
	l := &link{probe: config.Copy(), open: map[net.Conn]bool{}}
	config.DialFunc = func(ctx context.Context, network, address string) (net.Conn, error) {
		l.mu.Lock()
		down := l.down
		l.mu.Unlock()
		if down {
			return nil, errAway
		}
		conn, err := dialer.DialContext(ctx, network, address)
		if err != nil {
			return nil, err
		}
		l.mu.Lock()
		defer l.mu.Unlock()
		l.open[conn] = true
		return linked{conn, l}, nil
	}
	return l
}

// setDown reports whether that was news.
func (l *link) setDown(down bool) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	news := l.down != down
	l.down = down
	if down {
		for conn := range l.open {
			_ = conn.Close()
		}
	}
	return news
}

type linked struct {
	net.Conn
	link *link
}

func (c linked) Close() error {
	c.link.mu.Lock()
	delete(c.link.open, c.Conn)
	c.link.mu.Unlock()
	return c.Conn.Close()
}
