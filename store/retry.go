package store

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// glance is how long a call outside the writer's queues may hold a connection to wait for a lock.
const glance = 20 * time.Millisecond

var (
	errLocked  = errors.New("the rows are locked")
	errTooBusy = seats.Refuse(seats.Unavailable, "Another change to this group is taking too long. The same call is safe to repeat.")
)

// whenUnlocked repeats an attempt for as long as it finds its rows locked. It holds no connection in
// between, so any number of calls can wait for one busy group without delaying the others.
func whenUnlocked(ctx context.Context, attempt func() error) error {
	deadline := time.Now().Add(lockLimit)
	for wait := time.Millisecond; time.Now().Before(deadline); wait = min(2*wait, time.Second/2) {
		if err := attempt(); !errors.Is(err, errLocked) && sqlState(err) != lockTimeout {
			return err
		}
		pause(ctx, wait+rand.N(wait))
	}
	return errTooBusy
}
