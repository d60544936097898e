package write

import (
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/pg"
)

func (t *Transaction) saveRequests(batch *pgx.Batch) {
	var rows pg.Columns
	for _, tx := range t.order {
		saved := make(map[*seats.Request]bool, len(tx.RequestEdits))
		for _, edit := range tx.RequestEdits {
			if r := edit.After; !saved[r] {
				saved[r] = true
				rows.Add(tx.Root.ID, r.ID, r.UserID, r.Email, r.GroupID, string(r.GroupKind), string(r.Trail),
					int16(r.Role), r.AddOn, string(r.Source), r.LinkID, r.Domain, r.Note, string(r.State),
					r.CreatedAt, r.ChangedAt, string(r.Kind), r.Approved, pg.TimeOrNull(r.ExpiresOn.Start()))
			}
		}
		for _, id := range tx.StaleResults {
			batch.Queue(`DELETE FROM mails WHERE request_id = $2 AND request_id <> 0 AND root_id = $1`, tx.Root.ID, id)
		}
		for _, id := range tx.UsedLinks {
			batch.Queue(`UPDATE join_links SET uses = uses + 1 WHERE root_id = $1 AND id = $2`, tx.Root.ID, id)
		}
		for _, id := range tx.EndedLinks {
			batch.Queue(`DELETE FROM join_links WHERE root_id = $1 AND id = $2`, tx.Root.ID, id)
		}
	}
	rows.Queue(batch, `INSERT INTO requests (root_id, id, user_id, email, group_id, group_kind, trail, role, add_on,
			source, link_id, domain, note, state, created_at, changed_at, kind, approved, expires_on)
		SELECT * FROM unnest($1::bigint[], $2::bigint[], $3::text[], $4::text[], $5::text[], $6::text[], $7::text[],
			$8::smallint[], $9::text[], $10::text[], $11::bigint[], $12::text[], $13::text[], $14::text[],
			$15::timestamptz[], $16::timestamptz[], $17::text[], $18::bool[], $19::date[])
		ON CONFLICT (id, root_id) DO UPDATE SET role = excluded.role, source = excluded.source,
			link_id = excluded.link_id, domain = excluded.domain, state = excluded.state,
			changed_at = excluded.changed_at, approved = excluded.approved, expires_on = excluded.expires_on`)
}

func (t *Transaction) saveRemovals(batch *pgx.Batch) {
	var kept pg.Columns
	for _, tx := range t.order {
		saved := make(map[seats.Removal]bool, len(tx.Removals))
		// The last word on each record counts.
		for _, r := range slices.Backward(tx.Removals) {
			key := r.Key()
			row := []any{r.UserID, r.Email, tx.Root.ID, string(r.Trail), r.ByDirectory}
			switch {
			case saved[key]:
			case r.Erased:
				batch.Queue(`DELETE FROM erased_removals WHERE hash = erased_address_hash($1, $2)`, tx.Root.ID, r.Email)
			case r.Cleared:
				// The offset keeps by_directory out of the choice of index.
				batch.Queue(`DELETE FROM removals WHERE ctid = ANY(ARRAY(SELECT ctid FROM (
					SELECT ctid, by_directory FROM removals
					WHERE user_id = $1 AND email = $2 AND root_id = $3 AND trail = $4 OFFSET 0) r
					WHERE by_directory = $5))`, row...)
			default:
				kept.Add(row...)
			}
			saved[key] = true
		}
	}
	kept.Queue(batch, `INSERT INTO removals (user_id, email, root_id, trail, by_directory)
		SELECT * FROM unnest($1::text[], $2::text[], $3::bigint[], $4::text[], $5::bool[]) ON CONFLICT DO NOTHING`)
}
