// Package demo is the sample data and the few extras with which a browser can play the host.
package demo

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/seatwarden/seatwarden/internal/sandbox"
	"github.com/seatwarden/seatwarden/store"
)

// Demo is what one run of the demo has besides a sandbox's clock and mailbox.
type Demo struct {
	// ServiceKey is handed to the pages, so it is made for this run and never the operator's own.
	ServiceKey string
	Clock      sandbox.Clock
	// clockFile says how far ahead the clock is. The data outlasts a run, and its time must not go back.
	clockFile string
}

// Open makes a demo with a new key, whose clock is as far ahead as the last run in dir left it.
func Open(dir string) (*Demo, error) {
	d := &Demo{ServiceKey: "demo_" + rand.Text() + rand.Text(), clockFile: filepath.Join(dir, "clock")}
	text, err := os.ReadFile(d.clockFile)
	if errors.Is(err, fs.ErrNotExist) {
		return d, nil
	}
	ahead, unreadable := time.ParseDuration(strings.TrimSpace(string(text)))
	if err := errors.Join(err, unreadable); err != nil {
		return nil, fmt.Errorf("can't read the demo's clock (%w); delete %s to start afresh", err, dir)
	}
	d.Clock.Advance(ahead)
	return d, nil
}

// PrepareMove notes that the clock is about to move, and keeps everyone signed in to see what comes of it.
func (d *Demo) PrepareMove(ctx context.Context, s *store.Store, by time.Duration) error {
	if err := os.WriteFile(d.clockFile, fmt.Appendln(nil, d.Clock.Ahead()+by), 0o600); err != nil {
		return err
	}
	return s.Credentials.PostponeExpiry(ctx, by)
}

// Guard refuses any host name but loopback's, so that no other site can reach the key by pointing its
// own name at a loopback address.
func (*Demo) Guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host := (&url.URL{Host: r.Host}).Hostname()
		if ip, _ := netip.ParseAddr(host); !ip.IsLoopback() && host != "localhost" {
			http.Error(w, "The demo answers only at localhost or a loopback address.", http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}
