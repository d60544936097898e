package store

import (
	"context"
	"sync"
	"time"
)

// sharedLimit ends a shared query, which no one caller can cancel.
const sharedLimit = time.Minute

// sharer lets identical reads share a query, as when a change makes every open page ask again. Those
// that arrive while one is running all get the next, which starts after they asked and so isn't stale.
type sharer[A any] struct {
	running *sync.WaitGroup

	mu sync.Mutex
	// next has an entry for each read that is running: those who wait behind it, or nil.
	next map[string]*sharedRead[A]
}

type sharedRead[A any] struct {
	fetch  func(context.Context) (A, error)
	answer A
	err    error
	done   chan struct{}
}

// do returns an answer that others may have too, and that nobody may change.
func (s *sharer[A]) do(ctx context.Context, key string, fetch func(context.Context) (A, error)) (none A, _ error) {
	s.mu.Lock()
	read, behind := s.next[key]
	if behind && read == nil {
		read = &sharedRead[A]{fetch: fetch, done: make(chan struct{})}
	}
	s.next[key] = read
	s.mu.Unlock()
	if !behind {
		defer s.startNext(key)
		return fetch(ctx)
	}
	select {
	case <-read.done:
		return read.answer, read.err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

func (s *sharer[A]) startNext(key string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	read := s.next[key]
	if read == nil {
		delete(s.next, key)
		return
	}
	s.next[key] = nil
	s.running.Go(func() {
		defer s.startNext(key)
		defer close(read.done)
		defer recovered(&read.err)
		ctx, cancel := context.WithTimeout(context.Background(), sharedLimit)
		defer cancel()
		read.answer, read.err = read.fetch(ctx)
	})
}
