package store

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/seatwarden/seatwarden/internal/seats"
)

func pathTaken(err error) error {
	if violates(err, "groups_path_unique") {
		return seats.Refuse(seats.AlreadyExists, "That path is taken. Choose another.")
	}
	return err
}

func groupWords(g seats.Group) string {
	return joinWords(searchWords("", g.Name+" "+g.FullPath[strings.LastIndexByte(g.FullPath, '/')+1:]))
}

// subtree matches the rows at or below a trail, given the arguments of rootTx.below.
const subtree = ` WHERE root_id = $1 AND trail >= $2 AND trail < $3`

func (tx *rootTx) below(trail seats.Trail) []any {
	return []any{tx.Root.ID, string(trail), string(trail.End())}
}

// UpdateGroup changes a group's name or path; nil keeps it.
func (s *Store) UpdateGroup(ctx context.Context, by seats.Caller, groupID string, name, path *string) (*Group, error) {
	var renamed seats.Group
	group, err := s.change(ctx, write{by: by, groupID: groupID, run: func(_ context.Context, tx *rootTx, a seats.Access) error {
		var badPath error
		renamed = a.Group
		if name != nil {
			renamed.Name = strings.TrimSpace(*name)
		}
		if path != nil {
			segment := strings.TrimSpace(*path)
			renamed.FullPath = renamed.WithPath(segment)
			badPath = s.Limits.CheckPath(segment)
		}
		tx.last.Queue(`UPDATE groups SET name = $2, sort_name = $3, words = $4 WHERE id = $1`,
			groupID, renamed.Name, sortName(renamed.Name), groupWords(renamed))
		if renamed.FullPath != a.Group.FullPath {
			tx.last.Queue(`UPDATE groups SET full_path = $4 || substr(full_path, $5)`+subtree,
				append(tx.below(renamed.Trail), renamed.FullPath, len(a.Group.FullPath)+1)...)
		}
		return cmp.Or(tx.Rename(a, renamed), s.Limits.CheckText("name", renamed.Name), badPath)
	}})
	if err != nil {
		return nil, pathTaken(err)
	}
	return group.at(renamed), nil
}

// DeleteGroup deletes a group with everything under it.
func (s *Store) DeleteGroup(ctx context.Context, by seats.Caller, groupID string) error {
	_, err := s.change(ctx, write{by: by, groupID: groupID, run: func(ctx context.Context, tx *rootTx, a seats.Access) error {
		if err := a.MayDelete(tx.Root); err != nil {
			return err
		}
		below := tx.below(a.Group.Trail)
		tx.last.Queue(`DELETE FROM groups`+subtree, below...)
		tx.last.Queue(`DELETE FROM member_counts`+subtree, below...)
		if a.Group.Trail == seats.Top {
			return tx.deleteTop(a)
		}
		if err := tx.loadMatching(ctx, `SELECT user_id FROM memberships`+subtree+` AND trail <> ''`, below[1:],
			`SELECT email FROM invitations`+subtree+` AND state = 'PENDING'`, below[1:]); err != nil {
			return err
		}
		return tx.DeleteChild(a)
	}})
	return err
}

// deleteTop leaves the log to the job that prunes it, which waits for the group's last webhooks.
func (tx *rootTx) deleteTop(a seats.Access) error {
	tx.last.Queue(`DELETE FROM people WHERE root_id = $1 AND class > ''`, tx.Root.ID)
	for _, table := range []string{
		"memberships", "seats", "add_on_uses", "invitations", "terms", "seat_days", "dismissals", "mails", "mail_days",
	} {
		tx.last.Queue(`DELETE FROM `+table+` WHERE root_id = $1`, tx.Root.ID)
	}
	tx.reschedule(seats.SendMail, time.Time{})
	tx.reschedule(seats.PruneEvents, tx.Now.Add(tombstoneLife))
	return tx.DeleteTop(a)
}
