package store

import (
	"context"
	"sync"
)

// mergeAtMost bounds the questions in one query.
const mergeAtMost = 1000

// merger answers the questions that arrive while a query is running with the next single query.
// That query starts after each of its questions was asked, so no answer is stale.
type merger[Q, A any] struct {
	running *sync.WaitGroup
	// fetch fills in one answer for each question.
	fetch func(ctx context.Context, questions []Q, answers []A) error

	mu      sync.Mutex
	waiting []*round[Q, A]
	busy    bool
}

type round[Q, A any] struct {
	questions []Q
	answers   []A
	err       error
	done      chan struct{}
}

func (m *merger[Q, A]) ask(ctx context.Context, question Q) (answer A, err error) {
	m.mu.Lock()
	if len(m.waiting) == 0 || len(m.waiting[len(m.waiting)-1].questions) == mergeAtMost {
		m.waiting = append(m.waiting, &round[Q, A]{done: make(chan struct{})})
	}
	r := m.waiting[len(m.waiting)-1]
	index := len(r.questions)
	r.questions = append(r.questions, question)
	if !m.busy {
		m.busy = true
		m.running.Go(m.drain)
	}
	m.mu.Unlock()

	select {
	case <-r.done:
		return r.answers[index], r.err
	case <-ctx.Done():
		return answer, ctx.Err()
	}
}

func (m *merger[Q, A]) drain() {
	for r := m.next(); r != nil; r = m.next() {
		r.answers = make([]A, len(r.questions))
		r.err = within(context.Background(), backgroundLimit, func(ctx context.Context) error { return m.fetch(ctx, r.questions, r.answers) })
		close(r.done)
	}
}

func (m *merger[Q, A]) next() *round[Q, A] {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.busy = len(m.waiting) > 0
	if !m.busy {
		return nil
	}
	r := m.waiting[0]
	m.waiting = m.waiting[1:]
	return r
}
