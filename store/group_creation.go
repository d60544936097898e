package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/binary"
	"strings"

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
	group := seats.Group{
		ID: strings.ToLower(rand.Text()), Kind: in.Kind, Name: strings.TrimSpace(in.Name), FullPath: strings.TrimSpace(in.Path),
	}
	if in.ID != nil {
		group.ID = *in.ID
		if !by.Service {
			return nil, seats.Refuse(seats.Forbidden, "Only the service key chooses a group's id. Leave id out.")
		}
	}
	err := cmp.Or(s.Limits.CheckText("id", group.ID), s.Limits.CheckText("name", group.Name), s.Limits.CheckPath(group.FullPath))
	if err != nil {
		return nil, err
	}
	var created *Group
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
	same := found != nil && found.Name == wanted.Name && found.FullPath == wanted.FullPath && found.Kind == wanted.Kind
	if !same || ownerID != "" && found.Access.Role != seats.Owner {
		return nil, seats.Refuse(seats.AlreadyExists, "Another group has the id %q.", wanted.ID)
	}
	return s.NeedGroup(ctx, seats.ServiceKey, wanted.ID)
}

func (s *Store) createTop(ctx context.Context, by seats.Caller, group seats.Group, ownerID string) (created *Group, err error) {
	ownerID = cmp.Or(ownerID, by.UserID)
	switch {
	case !s.MayCreateGroup(by):
		return nil, seats.Refuse(seats.Forbidden,
			"Top-level groups are created by your provider. You can create subgroups in a group that you own.")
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
	create := func(_ context.Context, tx *rootTx, a seats.Access) error {
		child.FullPath = a.Group.FullPath + "/" + path
		err := tx.CreateChild(a, child, ownerID)
		tx.insertGroup(*child, parentID)
		return err
	}
	parent, err := s.change(ctx, write{by: by, groupID: parentID, userIDs: []string{ownerID}, run: create})
	if err != nil {
		return nil, err
	}
	return parent.at(*child), nil
}

func (tx *rootTx) insertGroup(g seats.Group, parentID string) {
	tx.last.Queue(`INSERT INTO groups (id, root_id, trail, parent_id, kind, name, full_path, sort_name, words)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`,
		g.ID, g.RootID, string(g.Trail), textOrNull(parentID), string(g.Kind), g.Name, g.FullPath, sortName(g.Name), groupWords(g))
}
