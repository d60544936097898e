package auth

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/sleep"
	"github.com/seatwarden/seatwarden/store/credentials"
)

const (
	pollEvery   = 250 * time.Millisecond
	pollTimeout = 5 * time.Second
	// pollOverlap is how far each poll looks back beyond the last. It finds a revocation that was slow
	// to commit, and one that came between a connection's authentication and the start of its watch.
	pollOverlap  = time.Minute
	checksAtOnce = 64
)

// watch is a socket or a stream, which outlasts the moment at which it was authenticated.
type watch struct {
	token string
	end   func()
}

// watches finds this node's open connections by the subjects of their credentials.
type watches struct {
	mu        sync.Mutex
	bySubject map[credentials.Subject]map[*watch]bool
}

// Watch calls ended, once, when the credential that Authenticate accepted for ctx expires or is
// revoked, on whichever node. ended must not block. Call stop when the connection has closed.
func (a *Authenticator) Watch(ctx context.Context, ended func()) (stop func()) {
	who := identityOf(ctx)
	if who.token == "" {
		return func() {}
	}
	w := &watch{token: who.token, end: sync.OnceFunc(ended)}
	subjects := []credentials.Subject{credentials.TokenSubject(credentials.Hash(who.token))}
	if who.caller.UserID != "" {
		subjects = append(subjects, credentials.UserSubject(who.caller.UserID))
	}
	if who.caller.IsStaff() {
		subjects = append(subjects, credentials.StaffSubject(who.caller.Via))
	}
	if who.keyID != "" {
		subjects = append(subjects, credentials.KeySubject(who.keyID))
	}
	a.watches.add(w, subjects)
	var expiry *time.Timer
	if !who.expires.IsZero() {
		expiry = time.AfterFunc(time.Until(who.expires), w.end)
	}
	return func() {
		if expiry != nil {
			expiry.Stop()
		}
		a.watches.remove(w, subjects)
	}
}

// EndRevoked ends the watches whose credentials have been revoked, until ctx ends. After an outage it
// catches up on all that it missed.
func (a *Authenticator) EndRevoked(ctx context.Context) {
	caughtUp := time.Now()
	for sleep.For(ctx, pollEvery) {
		began := time.Now()
		if a.watches.empty() || a.endRevokedWithin(ctx, time.Since(caughtUp)+pollOverlap) == nil {
			caughtUp = began
		}
	}
}

// endRevokedWithin lets authentication decide, so a credential issued after a revocation outlives it.
func (a *Authenticator) endRevokedWithin(ctx context.Context, age time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, pollTimeout)
	defer cancel()
	subjects, err := a.Store.Credentials.RevokedWithin(ctx, age)
	if err != nil {
		return err
	}
	var checks errgroup.Group
	checks.SetLimit(checksAtOnce)
	for _, w := range a.watches.of(subjects) {
		checks.Go(func() error {
			_, err := a.identify(ctx, w.token)
			if refusal.CodeOf(err) != refusal.Unauthenticated {
				return err
			}
			w.end()
			return nil
		})
	}
	return checks.Wait()
}

func (ws *watches) add(w *watch, subjects []credentials.Subject) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if ws.bySubject == nil {
		ws.bySubject = map[credentials.Subject]map[*watch]bool{}
	}
	for _, subject := range subjects {
		if ws.bySubject[subject] == nil {
			ws.bySubject[subject] = map[*watch]bool{}
		}
		ws.bySubject[subject][w] = true
	}
}

func (ws *watches) remove(w *watch, subjects []credentials.Subject) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	for _, subject := range subjects {
		if delete(ws.bySubject[subject], w); len(ws.bySubject[subject]) == 0 {
			delete(ws.bySubject, subject)
		}
	}
}

func (ws *watches) of(subjects []credentials.Subject) (found []*watch) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	for _, subject := range subjects {
		found = slices.AppendSeq(found, maps.Keys(ws.bySubject[subject]))
	}
	return found
}

func (ws *watches) empty() bool {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	return len(ws.bySubject) == 0
}
