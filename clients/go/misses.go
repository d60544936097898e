package seatwarden

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"time"
)

const (
	// questionsPerCall keeps the document small enough for the server to remember it parsed.
	questionsPerCall = 50
	// restAfterOutage is how long after a failed call checks are answered without another.
	restAfterOutage = 250 * time.Millisecond
	// feedHeadStart is how long the first call waits for the feed, whose first event would discard its answers.
	feedHeadStart = 250 * time.Millisecond
)

// misses asks the server, one call at a time. Questions that arrive during a call share the next, which
// starts after they were asked, so no answer is older than its question.
type misses struct {
	api       *api
	cache     *cache
	onError   func(error)
	wake      chan struct{}
	feedTried chan struct{}

	mu      sync.Mutex
	waiting []*miss
	byKey   map[Question]*miss
	calling bool
	closed  bool
	// outage is the last call's failure, until the server is heard from.
	outage  error
	retryAt time.Time
	// keyRefusal stands in for any outage that follows it, so that a revoked key never allows anyone.
	keyRefusal error
}

type miss struct {
	question Question
	entry    *entry
	err      error
	done     chan struct{}
}

func newMisses(a *api, c *cache, onError func(error)) *misses {
	return &misses{
		api: a, cache: c, onError: onError, byKey: map[Question]*miss{},
		wake: make(chan struct{}, 1), feedTried: make(chan struct{}, 1),
	}
}

func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

func (m *misses) ask(ctx context.Context, q Question) (*entry, error) {
	asked, err := m.enqueue(q)
	if err != nil {
		return nil, err
	}
	select {
	case <-asked.done:
		return asked.entry, asked.err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// enqueue fails at once during an outage, but for one check at a time, which finds out whether it is over.
func (m *misses) enqueue(q Question) (*miss, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	switch {
	case m.closed:
		return nil, ErrClosed
	case m.outage != nil && (m.calling || time.Now().Before(m.retryAt)):
		return nil, m.outage
	case m.byKey[q] == nil:
		m.byKey[q] = &miss{question: q, done: make(chan struct{})}
		m.waiting = append(m.waiting, m.byKey[q])
		signal(m.wake)
	}
	return m.byKey[q], nil
}

func (m *misses) run(ctx context.Context) {
	select {
	case <-m.feedTried:
	case <-time.After(feedHeadStart):
	}
	for ctx.Err() == nil {
		if batch := m.take(); len(batch) > 0 {
			m.answer(ctx, batch)
			continue
		}
		select {
		case <-m.wake:
		case <-ctx.Done():
		}
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.closed = true
	m.failWaiting(ErrClosed)
}

func (m *misses) take() []*miss {
	m.mu.Lock()
	defer m.mu.Unlock()
	batch := m.waiting[:min(len(m.waiting), questionsPerCall)]
	m.waiting, m.calling = m.waiting[len(batch):], len(batch) > 0
	for _, taken := range batch {
		delete(m.byKey, taken.question)
	}
	return batch
}

func (m *misses) answer(ctx context.Context, batch []*miss) {
	err := m.fetch(ctx, batch)
	if len(batch) > 1 && hasCode(err, "INVALID_INPUT", "LIMIT_EXCEEDED") {
		// One bad question fails a whole call, and must not cost the others their answers.
		m.answer(ctx, batch[:len(batch)/2])
		m.answer(ctx, batch[len(batch)/2:])
		return
	}
	switch {
	case err != nil && ctx.Err() != nil:
		err = ErrClosed
	case isOutage(err):
		err = m.noteOutage(err)
	default:
		m.noteReply(err)
	}
	finish(batch, err)
}

func (m *misses) fetch(ctx context.Context, batch []*miss) error {
	variables := make(object, 3*len(batch))
	for i, asked := range batch {
		n, q := strconv.Itoa(i), asked.question
		variables["g"+n], variables["u"+n] = q.GroupID, q.UserID
		if q.AddOn != "" {
			variables["a"+n] = q.AddOn
		}
	}
	answered := make(map[Question]*entry, len(batch))
	m.cache.beginCall()
	defer m.cache.endCall(answered)
	askedAt := time.Now()
	answers, err := call[map[string]Answer](ctx, m.api, checksDocument(len(batch)), variables)
	if err != nil {
		return err
	}
	if len(*answers) != len(batch) {
		return &Error{Message: "The URL did not answer the seat checks."}
	}
	for i, asked := range batch {
		asked.entry = &entry{answer: (*answers)["c"+strconv.Itoa(i)], askedAt: askedAt}
		answered[asked.question] = asked.entry
	}
	return nil
}

func checksDocument(questions int) string {
	var variables, fields strings.Builder
	for i := range questions {
		fmt.Fprintf(&variables, "$g%[1]d:ID! $u%[1]d:ID! $a%[1]d:String ", i)
		fmt.Fprintf(&fields, "c%[1]d:seatCheck(groupId:$g%[1]d userId:$u%[1]d addOn:$a%[1]d){...Answer}", i)
	}
	return "query SeatChecks(" + variables.String() + "){" + fields.String() + "}" +
		"fragment Answer on SeatCheck{allowed reason role roles plan addOns overLimit validUntil rootGroupId}"
}

// noteReply records that the server has answered, with err if it refused.
func (m *misses) noteReply(err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.outage = nil
	if refusesKey(err) {
		m.cache.clear()
		m.keyRefusal = err
	} else if err == nil {
		m.keyRefusal = nil
	}
}

// noteOutage fails whoever waits too, so that nobody waits for more than one timeout. It returns their error.
func (m *misses) noteOutage(err error) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.outage == nil {
		// The host's callback may check a seat, which needs this goroutine.
		go m.onError(err)
	}
	m.outage, m.retryAt = err, time.Now().Add(restAfterOutage)
	if m.keyRefusal != nil {
		m.outage = m.keyRefusal
	}
	m.failWaiting(m.outage)
	return m.outage
}

func (m *misses) failWaiting(err error) {
	finish(m.waiting, err)
	m.waiting, m.calling = nil, false
	clear(m.byKey)
}

func finish(batch []*miss, err error) {
	for _, asked := range batch {
		asked.err = err
		close(asked.done)
	}
}
