package store

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
)

func TestReadsThatArriveDuringAQueryShareTheNext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var running sync.WaitGroup
		var queries atomic.Int64
		s := &sharer[int64]{running: &running, next: map[string]*sharedRead[int64]{}}
		release := make(chan struct{})
		ask := func(key string, wantQuery int64) {
			running.Go(func() {
				got, err := s.do(t.Context(), key, func(context.Context) (int64, error) {
					number := queries.Add(1)
					<-release
					return number, nil
				})
				if got != wantQuery || err != nil {
					t.Errorf("%s was answered by query %d, %v; want %d", key, got, err, wantQuery)
				}
			})
			synctest.Wait()
		}
		ask("members", 1)
		ask("another page", 2)
		ask("members", 3)
		ask("members", 3)
		close(release)
		running.Wait()
		if len(s.next) != 0 {
			t.Errorf("%d reads are still remembered", len(s.next))
		}
	})
}
