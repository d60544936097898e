package store

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// settleBatch is the most people that one run of the seat job handles under the lock.
const settleBatch = 2500

// lossKey orders holders, read backwards, as rule and index both have it: those who never used their
// seat, then the least recently used; of equals the newest assignment, then the last to join.
const (
	lossKey   = `(timestamptz 'epoch' - coalesce(last_used_at, 'epoch'))`
	lossOrder = ` ORDER BY ` + lossKey + ` DESC, since DESC, join_seq DESC `
	holders   = `FROM seats WHERE root_id = $1 AND add_on = $2 AND state = 'ASSIGNED'`
)

var errChores = errors.New("there is more to do than a short line")

// SettleSeats does the next batch of a group's seat work. If any is left, the job is due again.
func (s *Store) SettleSeats(ctx context.Context, rootID int64) error {
	err := s.submit(ctx, &write{rootID: rootID, shared: true, serves: true, run: func(_ context.Context, tx *rootTx, _ seats.Access) error {
		if tx.ran != seats.SettleSeats {
			return errChores
		}
		return nil
	}})
	if !errors.Is(err, errChores) {
		return ignoreMoved(err)
	}
	return s.changeRoot(ctx, rootID, settle)
}

// serveLines serves every short line that the writes ask for, with one query, before any write runs.
func (t *txn) serveLines(ctx context.Context, writes []*write) error {
	lines, room := map[int64]seats.Census[seats.Class]{}, sharedWeight
	for _, w := range writes {
		tx := t.roots[w.rootID]
		if !w.serves || tx == nil || tx.Root.HasChores(tx.Now) {
			continue
		}
		line := tx.Root.Line(tx.Today)
		if length := line.Count(func(seats.Class) bool { return true }); length <= room {
			lines[w.rootID], room, tx.ran = line, room-length, seats.SettleSeats
		}
	}
	return t.serve(ctx, lines)
}

func (t *txn) serve(ctx context.Context, lines map[int64]seats.Census[seats.Class]) error {
	for rootID, line := range lines {
		if front, handed := t.roots[rootID].handedFront(line); handed {
			t.roots[rootID].Serve(front)
			delete(lines, rootID)
		}
	}
	fronts, err := t.loadEarliest(ctx, lines, 0)
	for rootID := range lines {
		t.roots[rootID].Serve(fronts[rootID])
	}
	return err
}

// loadEarliest loads, in the order in which they joined and from that place on, up to a batch of
// people: of each class as many as asked for.
func (t *txn) loadEarliest(ctx context.Context, wanted map[int64]seats.Census[seats.Class], from int64) (map[int64][]*seats.Person, error) {
	var classes columns
	for rootID, census := range wanted {
		for class, count := range census {
			classes.add(rootID, string(class), min(count, settleBatch))
		}
	}
	if classes == nil {
		return nil, nil
	}
	return t.loadListed(ctx, `SELECT c.root_id, p.user_id FROM unnest($1::bigint[], $2::text[], $3::int[]) c(root_id, class, size),
		LATERAL (SELECT user_id, join_seq FROM people WHERE root_id = c.root_id AND class = c.class AND join_seq >= $4 ORDER BY join_seq LIMIT c.size) p
		ORDER BY p.join_seq LIMIT $5`, append(classes.args(), from, settleBatch)...)
}

// settle does one piece of work, since each reads the tables as they were before this transaction.
func settle(ctx context.Context, tx *rootTx) error {
	tx.ran = seats.SettleSeats
	rootID := tx.Root.ID
	if seats.Passed(tx.Root.NextExpiry, tx.Now) {
		return tx.expire(ctx)
	}
	for slot, purchase := range tx.Root.Purchases {
		switch tx.Root.ChoreOf(slot, tx.Now) {
		case seats.Downsize:
			losers, err := tx.loadListed(ctx, `SELECT root_id, user_id `+holders+lossOrder+`LIMIT $3`,
				rootID, purchase.AddOn, min(-tx.Root.Free(slot), settleBatch))
			tx.Downsize(slot, losers[rootID])
			return err
		case seats.Recheck:
			found, err := tx.loadEarliest(ctx, map[int64]seats.Census[seats.Class]{rootID: tx.Root.Unchecked(slot)}, purchase.RecheckFrom)
			people, next := found[rootID], int64(0)
			if len(people) == settleBatch {
				next = people[settleBatch-1].JoinSeq + 1
			}
			tx.Recheck(slot, people, next)
			return err
		case seats.Reclaim:
			return tx.reclaim(ctx, slot)
		case seats.NoChore:
		}
	}
	return tx.serve(ctx, map[int64]seats.Census[seats.Class]{rootID: tx.Root.Line(tx.Today)})
}

// expire loads what has expired, which ends it. The first expiry is read before those rows are
// gone, so a run that ended anything is followed by one that finds the next.
func (tx *rootTx) expire(ctx context.Context) error {
	const invitations = `FROM invitations WHERE root_id = $1 AND state = 'PENDING' AND expires_at IS NOT NULL`
	if err := tx.loadMatching(ctx,
		`SELECT user_id FROM memberships WHERE root_id = $1 AND expires_on <= $2 ORDER BY expires_on LIMIT $3`, []any{tx.Today.Start(), settleBatch},
		`SELECT email `+invitations+` AND expires_at <= $2 ORDER BY expires_at LIMIT $3`, []any{tx.Now, settleBatch}); err != nil {
		return err
	}
	var next *time.Time
	err := tx.query(ctx, into(&next), `SELECT least((SELECT min(expires_at) `+invitations+`),
		(SELECT min(expires_on)::timestamp AT TIME ZONE 'UTC' FROM memberships WHERE root_id = $1 AND expires_on IS NOT NULL))`, tx.Root.ID)
	tx.ExpireNext(orZero(next))
	return err
}

func orZero(t *time.Time) time.Time {
	if t == nil {
		return time.Time{}
	}
	return t.UTC()
}

// reclaim looks at as many idle holders as there are people waiting, and loads those who are due a
// notice or past one that has been mailed. It locks them first, so that a use being recorded now is seen or comes after.
func (tx *rootTx) reclaim(ctx context.Context, slot int) error {
	purchase := tx.Root.Purchases[slot]
	var userIDs []string
	var lastUse time.Time
	batch := &pgx.Batch{}
	queue(batch, into(&lastUse), `SELECT last_used_at FROM add_on_uses WHERE root_id = $1 AND add_on = $2`, tx.Root.ID, purchase.AddOn)
	queue(batch, appendTo(&userIDs), `SELECT p.user_id FROM (
			SELECT * `+holders+` AND `+lossKey+` >= timestamptz 'epoch' - $3::timestamptz AND coalesce(last_used_at, since) <= $3`+lossOrder+`LIMIT $4) idle,
			LATERAL (SELECT user_id FROM people WHERE user_id = idle.user_id AND root_id = $1 FOR NO KEY UPDATE) p
		WHERE (noticed_at IS NULL OR noticed_at <= greatest(since, last_used_at, $5)) AND NOT ($7 AND EXISTS (
			SELECT FROM mails WHERE root_id = $1 AND kind = 'IDLE_NOTICE' AND invitation_id = 0 AND user_id = idle.user_id AND add_on = $2))
		LIMIT $6`,
		tx.Root.ID, purchase.AddOn, purchase.IdleSince(tx.Now), tx.Root.InState(slot, seats.Waiting),
		tx.Now.Add(-seats.IdleNotice), settleBatch, tx.store.Mail)
	if err := tx.send(ctx, batch); err != nil {
		return err
	}
	idle, err := tx.loadListed(ctx, `SELECT $1::bigint, unnest($2::text[])`, tx.Root.ID, userIDs)
	tx.Reclaim(slot, idle[tx.Root.ID], lastUse, len(userIDs) == settleBatch)
	return err
}
