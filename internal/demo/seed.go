package demo

import (
	"context"

	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

var people = [][2]string{
	{"ana", "Ana Núñez"}, {"bo", "Bo Lindqvist"}, {"cy", "Cy Okafor"}, {"dee", "Dee Raman"}, {"eli", "Eli Baumann"},
	{"fay", "Fay O'Connor"}, {"gus", "Gus Moreau"}, {"hana", "佐藤 花"}, {"ivo", "Ivo Petrović"}, {"jun", "Jun Park"},
	{"kit", "Kit Marlow"}, {"leila", "ليلى حداد"}, {"zoe", "Zoë Adeyemi"},
}

const addOn = "code_suggestions"

// Seed adds the sample people and groups, unless an earlier run has.
func Seed(ctx context.Context, s *store.Store) error {
	if seeded, err := hasAddOn(ctx, s, "flightjs"); err != nil {
		return err
	} else if !seeded {
		if err := seedFlightJS(ctx, s); err != nil {
			return err
		}
	}
	if seeded, err := hasAddOn(ctx, s, "skylab"); err != nil || seeded {
		return err
	}
	return seedSkylab(ctx, s)
}

// hasAddOn reports whether a group's seeding reached its last step.
func hasAddOn(ctx context.Context, s *store.Store, groupID string) (bool, error) {
	g, err := s.GroupByID(ctx, seats.ServiceKey, groupID)
	return g != nil && g.Root.Slot(addOn) >= 0, err
}

func seedFlightJS(ctx context.Context, s *store.Store) error {
	const groupID = "flightjs"
	host := seats.ServiceKey
	users := []seats.UserInput{
		{ID: "release-bot", Username: seats.Given("release-bot"), Name: seats.Given("Release bot"), Bot: new(true)},
	}
	for _, person := range people {
		id, name := person[0], person[1]
		users = append(users, seats.UserInput{
			ID: id, Username: seats.Given(id), Name: seats.Given(name), Email: seats.Given(id + "@example.com"),
		})
	}
	if _, err := s.UpsertUsers(ctx, host, users); err != nil {
		return err
	}
	for _, group := range []seats.GroupInput{
		{ID: new(groupID), Name: "FlightJS", Path: groupID, Kind: seats.KindGroup, OwnerID: "ana"},
		{ID: new("flight"), Name: "Flight", Path: "flight", Kind: seats.KindProject, ParentID: new(groupID)},
	} {
		if _, err := s.CreateGroup(ctx, host, group); err != nil {
			return err
		}
	}
	inAYear := seats.DateOf(s.Now().AddDate(1, 0, 0))
	plan := seats.PlanInput{Name: "Premium", Seats: 5, TermEndsOn: seats.Given(inAYear)}
	if _, err := s.SetPlan(ctx, host, groupID, plan); err != nil {
		return err
	}
	return buyAddOn(ctx, s, groupID)
}

// seedSkylab makes the group of the README's example, which no walk-through fills or changes.
func seedSkylab(ctx context.Context, s *store.Store) error {
	const groupID = "skylab"
	group := seats.GroupInput{ID: new(groupID), Name: "Skylab", Path: groupID, Kind: seats.KindGroup, OwnerID: "ana"}
	_, err := s.CreateGroup(ctx, seats.ServiceKey, group)
	// The demo's user may have taken the path or deleted the owner, and the demo must still start.
	if code := refusal.CodeOf(err); code == refusal.AlreadyExists || code == refusal.NotFound {
		return nil
	} else if err != nil {
		return err
	}
	return buyAddOn(ctx, s, groupID)
}

func buyAddOn(ctx context.Context, s *store.Store, groupID string) error {
	_, err := s.PurchaseAddOn(ctx, seats.ServiceKey, groupID, seats.PurchaseInput{
		AddOn: addOn, Name: "Duo Pro", Quantity: 5, Xid: seats.Given("A-S0001"),
		ExpiresOn: seats.Given(seats.DateOf(s.Now().AddDate(0, 1, 0))),
	})
	return err
}
