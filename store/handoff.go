package store

import (
	"cmp"
	"slices"
	"sync"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// handoffLimit is the most people that a node keeps for its seat jobs.
const handoffLimit = 25_000

// handoffs pass the people whom a write has put in line to the seat job that follows it, which then
// needn't read them back. Every change to a person moves their group's version, so what was handed
// off at the version that the job finds under the lock is exactly what the tables hold.
type handoffs struct {
	mu     sync.Mutex
	byRoot map[int64]handoff
	size   int
}

type handoff struct {
	root *seats.Root
	// people are in the order in which they joined.
	people []*seats.Person
}

// take gives the people to one transaction, which may change them.
func (h *handoffs) take(root *seats.Root) []*seats.Person {
	h.mu.Lock()
	defer h.mu.Unlock()
	kept := h.byRoot[root.ID]
	delete(h.byRoot, root.ID)
	h.size -= len(kept.people)
	if kept.root == nil || kept.root.Version != root.Version {
		return nil
	}
	return kept.people
}

// roots is the state that each write's group was handed off in, if all are seat jobs that have one.
func (h *handoffs) roots(writes []*write) (roots []*seats.Root) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, w := range writes {
		root := h.byRoot[w.rootID].root
		if !w.serves || root == nil || slices.Contains(roots, root) {
			return nil
		}
		roots = append(roots, root)
	}
	return roots
}

// resume begins seat jobs from their handoffs, and reports whether it could. The locks are then taken
// in the round trip that commits, which fails if a group has changed; the next attempt has no handoff
// and begins as usual. Beside other nodes that would happen too often to pay.
func (t *txn) resume(writes []*write) bool {
	roots := t.store.handoffs.roots(writes)
	if roots == nil || t.store.notifier.company.Load() {
		return false
	}
	var versions columns
	for _, root := range roots {
		versions.add(root.ID, root.Version)
		t.open(root, t.store.now())
	}
	t.queueBegin()
	versions.queue(&t.first, `SELECT 1 / (count(*) = cardinality($1::bigint[]))::int FROM unnest($1::bigint[], $2::bigint[]) w(id, version),
		LATERAL (SELECT FROM roots WHERE id = w.id AND version = w.version FOR NO KEY UPDATE SKIP LOCKED) r`)
	return true
}

// put keeps those of a committed transaction's people who are in line.
func (h *handoffs) put(tx *rootTx) {
	if !seats.Passed(tx.Root.SettleAt, tx.Now) || len(tx.handed)+len(tx.Edits) > handoffLimit {
		return
	}
	people := slices.DeleteFunc(tx.handed, func(p *seats.Person) bool { return tx.Person(p.ID) != nil })
	for _, edit := range tx.Edits {
		people = append(people, edit.After)
	}
	line := tx.Root.Line(tx.Today)
	people = slices.DeleteFunc(people, func(p *seats.Person) bool { return line[tx.Root.ClassOf(p)] == 0 })
	slices.SortFunc(people, func(a, b *seats.Person) int { return cmp.Compare(a.JoinSeq, b.JoinSeq) })

	h.mu.Lock()
	defer h.mu.Unlock()
	h.size += len(people) - len(h.byRoot[tx.Root.ID].people)
	if h.byRoot == nil || h.size > handoffLimit {
		h.byRoot, h.size = map[int64]handoff{}, len(people)
	}
	h.byRoot[tx.Root.ID] = handoff{tx.Root, people}
}

// handedFront is the front of the line, if everyone of the line's classes was handed off.
func (tx *rootTx) handedFront(line seats.Census[seats.Class]) ([]*seats.Person, bool) {
	inLine := func(class seats.Class) bool { return line[class] > 0 }
	// The ledger has made no change since the handoff unless its Root is a new one.
	if tx.Root != tx.stored || len(tx.handed) == 0 || len(tx.handed) != tx.Root.People.Count(inLine) ||
		slices.ContainsFunc(tx.handed, func(p *seats.Person) bool { return !inLine(tx.Root.ClassOf(p)) }) {
		return nil, false
	}
	front := slices.Clone(tx.handed[:min(len(tx.handed), settleBatch)])
	tx.Admit(front, nil)
	return tx.own(front), true
}
