// Package sleep waits in a way that a context can end.
package sleep

import (
	"context"
	"time"
)

// For waits this long, or until ctx ends. It reports whether ctx is still running, so it can be a loop's condition.
func For(ctx context.Context, length time.Duration) bool {
	if length > 0 {
		select {
		case <-ctx.Done():
		case <-time.After(length):
		}
	}
	return ctx.Err() == nil
}
