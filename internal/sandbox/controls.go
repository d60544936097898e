package sandbox

import (
	"context"
	"encoding/json"
	"net/http"
	"sync"
	"time"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

const (
	// slack lets a caller name a time that has only just passed, as one who repeats a call does.
	slack         = time.Minute
	maxYearsAhead = 100
	maxBodyBytes  = 1024
)

// Controls read and move a clock over HTTP. Whoever mounts them checks the caller.
type Controls struct {
	Clock *Clock
	Jobs  Jobs
	// Before, if set, is told how far the clock is about to move, and After that it has.
	Before func(ctx context.Context, by time.Duration) error
	After  func()

	moving sync.Mutex
}

// Read answers with the time.
func (c *Controls) Read(w http.ResponseWriter, _ *http.Request) error {
	return answer(w, map[string]time.Time{"now": c.Clock.Now().UTC()})
}

// Move takes {"to": TIME}, and answers with the time once the jobs that fell due have run.
func (c *Controls) Move(w http.ResponseWriter, r *http.Request) error {
	var asked struct{ To time.Time }
	if json.NewDecoder(http.MaxBytesReader(w, r.Body, maxBodyBytes)).Decode(&asked) != nil || asked.To.IsZero() {
		return refusal.Invalid("to", "host.sandbox.badTime")
	}
	if asked.To.After(time.Now().AddDate(maxYearsAhead, 0, 0)) {
		return refusal.Invalid("to", "host.sandbox.tooFarAhead", "years", maxYearsAhead)
	}
	if err := c.moveTo(r.Context(), asked.To); err != nil {
		return err
	}
	return c.Read(w, r)
}

func (c *Controls) moveTo(ctx context.Context, to time.Time) error {
	c.moving.Lock()
	defer c.moving.Unlock()
	now := c.Clock.Now()
	if to.Before(now.Add(-slack)) {
		return refusal.Invalid("to", "host.sandbox.onlyForward", "now", now.UTC().Format(time.RFC3339))
	}
	if c.Before != nil {
		if err := c.Before(ctx, max(to.Sub(now), 0)); err != nil {
			return err
		}
	}
	defer c.After()
	return c.Clock.passTime(ctx, to, c.Jobs)
}

func answer(w http.ResponseWriter, body any) error {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	return json.NewEncoder(w).Encode(body)
}
