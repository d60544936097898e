package store

import (
	"cmp"
	"context"
	"maps"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/pg"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// UpsertUsers creates or updates users, in every group that knows them.
func (s *Store) UpsertUsers(
	ctx context.Context, by seats.Caller, given []seats.UserInput,
) (users []seats.User, err error) {
	if err := cmp.Or(by.MayAsHost("upsertUsers"), s.Limits.CheckPeople(len(given))); err != nil {
		return nil, err
	}
	inputs := make([]seats.UserInput, len(given))
	ids, listed := make([]string, len(given)), make(map[string]bool, len(given))
	for i, in := range given {
		if inputs[i], err = s.Limits.ReadUser(in); err != nil {
			return nil, err
		}
		if listed[in.ID] {
			return nil, refusal.Invalid("id", "host.user.listedTwice", "userId", messages.Quoted(in.ID))
		}
		ids[i], listed[in.ID] = in.ID, true
	}
	stored := make(map[string]seats.User, len(ids))
	var changed []seats.User
	change := write.UserChange{IDs: ids}
	change.Plan = func(found map[string]seats.User) (concerned []string, err error) {
		for _, id := range change.IDs {
			delete(stored, id)
		}
		maps.Copy(stored, found)
		users, changed = make([]seats.User, len(inputs)), nil
		for i, in := range inputs {
			before, exists := stored[in.ID]
			if users[i], err = in.ApplyTo(before); err != nil {
				return nil, err
			}
			if users[i] != before {
				changed = append(changed, users[i])
			}
			if exists && users[i].Email != before.Email {
				concerned = append(concerned, in.ID)
			}
		}
		return concerned, nil
	}
	change.Apply = func(ctx context.Context, t *write.Transaction, members map[*write.Tx][]string) error {
		return t.SaveUsers(ctx, stored, changed, members)
	}
	// A host that sends its users at each sign-in mostly changes nothing. Only those who change are locked.
	unlocked, err := s.writer.ReadUsers(ctx, ids)
	if err != nil {
		return nil, err
	}
	if _, err = change.Plan(unlocked); err == nil && len(changed) > 0 {
		change.IDs = rows.Each(changed, func(u seats.User) string { return u.ID })
		if err = s.writer.ChangeUsers(ctx, change); err == nil && len(unlocked) > 0 {
			s.writer.NoteUsersChanged(ctx, change.IDs)
		}
	}
	if err != nil {
		return nil, identityTaken(err)
	}
	return users, nil
}

func identityTaken(err error) error {
	for _, field := range []string{"username", "email"} {
		if pg.Violates(err, "users_"+field+"_unique") {
			taken := refusal.New(refusal.AlreadyExists, "host.user.identityTaken", "field", field,
				"value", messages.Quoted(pg.DuplicateValue(err)))
			taken.Details = map[string]any{"field": field}
			return taken
		}
	}
	return err
}
