package store

import (
	"context"
	"crypto/rand"
	"strings"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/pg"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// CreateGroup creates a group or project. Repeating a call that chose the id returns that group.
func (s *Store) CreateGroup(ctx context.Context, by seats.Caller, in seats.GroupInput) (*Group, error) {
	group, ownerID, err := s.NewGroup(by, in, strings.ToLower(rand.Text()))
	if err != nil {
		return nil, err
	}
	var created *Group
	if in.ParentID == nil {
		created, err = s.createTop(ctx, by, group, ownerID)
	} else {
		created, err = s.createChild(ctx, by, *in.ParentID, &group, ownerID)
	}
	if pg.Violates(err, "groups_pkey") {
		return s.createdEarlier(ctx, group, ownerID)
	}
	return created, rows.PathTaken(err)
}

// createdEarlier is the group that has wanted's id, if it is all that the host asked for.
func (s *Store) createdEarlier(ctx context.Context, wanted seats.Group, ownerID string) (*Group, error) {
	found, err := s.GroupByID(ctx, seats.Caller{ForHost: true, UserID: ownerID}, wanted.ID)
	if err != nil {
		return nil, err
	}
	same := found != nil && found.Name == wanted.Name && found.FullPath == wanted.FullPath && found.Kind == wanted.Kind
	if !same || ownerID != "" && found.Access.Role != s.Roles.Owner() {
		return nil, refusal.New(refusal.AlreadyExists, "host.group.idTaken", "id", messages.Quoted(wanted.ID))
	}
	return s.NeedGroup(ctx, seats.ServiceKey, wanted.ID)
}

func (s *Store) createTop(
	ctx context.Context, by seats.Caller, group seats.Group, ownerID string,
) (created *Group, err error) {
	group.RootID = rows.NewRootID()
	err = s.writer.CreateRoot(ctx, group, func(ctx context.Context, tx *write.Tx) error {
		tx.Load(seats.Needs{UserIDs: []string{ownerID}})
		if err := tx.CreateTop(by, group, ownerID); err != nil {
			return err
		}
		tx.AfterSave(tx.DB.NewInsert().Model(rows.NewGroup(group, "")).Returning(""))
		tx.Reschedule(seats.PruneEvents, tx.Now.Add(write.PruneEvery))
		created = written(tx, by, group)
		return nil
	})
	return created, err
}

func (s *Store) createChild(
	ctx context.Context, by seats.Caller, parentID string, child *seats.Group, ownerID string,
) (*Group, error) {
	path := child.FullPath
	create := func(_ context.Context, tx *write.Tx, a seats.Access) error {
		child.FullPath = a.Group.FullPath + "/" + path
		if err := tx.CreateChild(a, child, ownerID); err != nil {
			return err
		}
		tx.AfterSave(tx.DB.NewInsert().Model(rows.NewGroup(*child, parentID)))
		return nil
	}
	parent, err := s.change(ctx, write.Change{By: by, GroupID: parentID, UserIDs: []string{ownerID}, Run: create})
	if err != nil {
		return nil, err
	}
	return parent.at(*child), nil
}
