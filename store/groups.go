package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/binary"
	"strings"
	"time"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// NewGroup is a call of createGroup.
type NewGroup struct {
	ID       *string
	Name     string
	Path     string
	Kind     seats.GroupKind
	ParentID *string
	OwnerID  string
}

// MayCreateGroup reports whether the caller may create a top-level group.
func (s *Store) MayCreateGroup(by seats.Caller) bool { return by.Service || s.OpenDirectory }

// CreateGroup creates a group or project. Repeating a call that chose the id returns that group.
func (s *Store) CreateGroup(ctx context.Context, by seats.Caller, in NewGroup) (*Group, error) {
	group := seats.Group{ID: strings.ToLower(rand.Text()), Kind: in.Kind, Name: strings.TrimSpace(in.Name), FullPath: strings.TrimSpace(in.Path)}
	if in.ID != nil {
		if group.ID = *in.ID; !by.Service {
			return nil, seats.Refuse(seats.Forbidden, "Only the service key chooses a group's id. Leave id out.")
		}
	}
	if err := cmp.Or(s.Limits.CheckText("id", group.ID), s.Limits.CheckText("name", group.Name), s.Limits.CheckPath(group.FullPath)); err != nil {
		return nil, err
	}
	var created *Group
	var err error
	if in.ParentID == nil {
		created, err = s.createTop(ctx, by, group, in.OwnerID)
	} else {
		created, err = s.createChild(ctx, by, *in.ParentID, &group, in.OwnerID)
	}
	if violates(err, "groups_pkey") {
		return s.createdEarlier(ctx, group, in.OwnerID)
	}
	return created, pathTaken(err)
}

// createdEarlier is the group that has wanted's id, if it is all that the host asked for.
func (s *Store) createdEarlier(ctx context.Context, wanted seats.Group, ownerID string) (*Group, error) {
	found, err := s.GroupByID(ctx, seats.Caller{Service: true, UserID: ownerID}, wanted.ID)
	if err != nil {
		return nil, err
	}
	if found == nil || found.Name != wanted.Name || found.FullPath != wanted.FullPath || found.Kind != wanted.Kind || ownerID != "" && found.Access.Role != seats.Owner {
		return nil, seats.Refuse(seats.AlreadyExists, "Another group has the id %q.", wanted.ID)
	}
	return s.NeedGroup(ctx, seats.ServiceKey, wanted.ID)
}

func pathTaken(err error) error {
	if violates(err, "groups_path_unique") {
		return seats.Refuse(seats.AlreadyExists, "That path is taken. Choose another.")
	}
	return err
}

func (s *Store) createTop(ctx context.Context, by seats.Caller, group seats.Group, ownerID string) (created *Group, err error) {
	switch ownerID = cmp.Or(ownerID, by.UserID); {
	case !s.MayCreateGroup(by):
		return nil, seats.Refuse(seats.Forbidden, "Top-level groups are created by your provider. You can create subgroups in a group that you own.")
	case group.Kind == seats.KindProject:
		return nil, seats.Invalid("parentId", "A project belongs to a group. Give its parentId.")
	case ownerID == "":
		return nil, seats.Invalid("ownerId", "A top-level group needs an owner. Give ownerId.")
	case !by.Service && ownerID != by.UserID:
		return nil, seats.Refuse(seats.Forbidden, "You will own the group that you create. Leave ownerId out.")
	}
	// Random, so that a cursor or a link says nothing about other customers.
	var random [8]byte
	_, _ = rand.Read(random[:])
	group.RootID = int64(binary.BigEndian.Uint64(random[:])>>1) | 1
	err = s.transact(ctx, func(ctx context.Context, t *txn) error {
		if err := t.begin(ctx, nil, false); err != nil {
			return err
		}
		tx := t.open(seats.NewRoot(group), s.now())
		if err := tx.load(ctx, []string{ownerID}, nil); err != nil {
			return err
		}
		err := tx.Found(by, group, ownerID)
		tx.insertGroup(group, "")
		tx.reschedule(seats.PruneEvents, tx.Now.Add(pruneEvery))
		created = tx.view(by, group)
		return err
	})
	return created, err
}

func (s *Store) createChild(ctx context.Context, by seats.Caller, parentID string, child *seats.Group, ownerID string) (*Group, error) {
	path := child.FullPath
	parent, err := s.change(ctx, write{by: by, groupID: parentID, userIDs: []string{ownerID}, run: func(_ context.Context, tx *rootTx, a seats.Access) error {
		child.FullPath = a.Group.FullPath + "/" + path
		err := tx.CreateChild(a, child, ownerID)
		tx.insertGroup(*child, parentID)
		return err
	}})
	if err != nil {
		return nil, err
	}
	return parent.at(*child), nil
}

func groupWords(g seats.Group) string {
	return joinWords(searchWords("", g.Name+" "+g.FullPath[strings.LastIndexByte(g.FullPath, '/')+1:]))
}

func (tx *rootTx) insertGroup(g seats.Group, parentID string) {
	tx.last.Queue(`INSERT INTO groups (id, root_id, trail, parent_id, kind, name, full_path, sort_name, words) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`,
		g.ID, g.RootID, string(g.Trail), textOrNull(parentID), string(g.Kind), g.Name, g.FullPath, sortName(g.Name), groupWords(g))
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
		if renamed = a.Group; name != nil {
			renamed.Name = strings.TrimSpace(*name)
		}
		if path != nil {
			renamed.FullPath, badPath = renamed.WithPath(strings.TrimSpace(*path)), s.Limits.CheckPath(strings.TrimSpace(*path))
		}
		tx.last.Queue(`UPDATE groups SET name = $2, sort_name = $3, words = $4 WHERE id = $1`, groupID, renamed.Name, sortName(renamed.Name), groupWords(renamed))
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
	for _, table := range []string{"memberships", "seats", "add_on_uses", "invitations", "terms", "seat_days", "dismissals", "mails", "mail_days"} {
		tx.last.Queue(`DELETE FROM `+table+` WHERE root_id = $1`, tx.Root.ID)
	}
	tx.reschedule(seats.SendMail, time.Time{})
	tx.reschedule(seats.PruneEvents, tx.Now.Add(tombstoneLife))
	return tx.DeleteTop(a)
}
