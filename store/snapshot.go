package store

import (
	"context"
	"strings"
	"sync"
	"time"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/people"
	"github.com/seatwarden/seatwarden/store/internal/rows"
)

// Snapshot is a top-level group as one caller read it at one moment. Lists are read after it, so its
// place in the log is never ahead of anything shown with it.
type Snapshot struct {
	Root  *seats.Root
	Now   time.Time
	Roles *seats.Roles
	// Written is set on the state that the caller's own write left.
	Written bool

	caller seats.Caller
	self   *seats.Person
	// known holds each seats.Group read so far, by trail.
	known sync.Map
}

// Group is a group with what its caller may do there.
type Group struct {
	seats.Group
	*Snapshot
	Access seats.Access
}

// lineage is the places from which a role can reach the group: its own, and those above it.
func (g *Group) lineage() []seats.Trail { return append(g.Trail.Path(), seats.Top) }

// Billable reports whether the person takes a plan seat.
func (s *Snapshot) Billable(p *seats.Person) bool { return s.Root.Billable(s.Roles, p) }

// Today is the day on which the snapshot was read.
func (s *Snapshot) Today() seats.Date { return seats.DateOf(s.Now) }

func (s *Snapshot) at(group seats.Group) *Group {
	s.known.Store(group.Trail, group)
	return &Group{Group: group, Snapshot: s, Access: s.Roles.AccessTo(group, s.caller, s.self, s.Today())}
}

// GroupByID is the group if the caller may see it, and otherwise nil.
func (s *Store) GroupByID(ctx context.Context, by seats.Caller, id string) (*Group, error) {
	found, err := s.lookups.FactsByID(ctx, by.UserID, id)
	return s.visible(by, found), err
}

// GroupByPath is GroupByID for a full path, in any letter case and with any space around it.
func (s *Store) GroupByPath(ctx context.Context, by seats.Caller, fullPath string) (*Group, error) {
	found, err := s.lookups.FactsByPath(ctx, by.UserID, strings.TrimSpace(fullPath))
	return s.visible(by, found), err
}

// NeedGroup is GroupByID with an error for nil.
func (s *Store) NeedGroup(ctx context.Context, by seats.Caller, id string) (*Group, error) {
	group, err := s.GroupByID(ctx, by, id)
	if err == nil && group == nil {
		err = seats.ErrNoGroup
	}
	return group, err
}

// visible is the group if there is one and the caller may see it, and otherwise nil.
func (s *Store) visible(by seats.Caller, facts *people.AccessFacts) *Group {
	if facts == nil {
		return nil
	}
	snapshot := &Snapshot{Root: facts.Root, Now: s.now(), Roles: s.Roles, caller: by, self: &facts.Self}
	if group := snapshot.at(facts.Group); group.Access.Sees() {
		return group
	}
	return nil
}

// GroupsAt reads the groups at these places under g's top-level group, with one query at most. One
// that has been deleted since the snapshot was read is left out.
func (s *Store) GroupsAt(ctx context.Context, g *Group, trails ...seats.Trail) (map[seats.Trail]*Group, error) {
	found := make(map[seats.Trail]*Group, len(trails))
	for _, trail := range trails {
		group, known := g.known.Load(trail)
		if !known {
			return s.readGroupsAt(ctx, g, trails)
		}
		found[trail] = g.at(group.(seats.Group))
	}
	return found, nil
}

func (s *Store) readGroupsAt(ctx context.Context, g *Group, trails []seats.Trail) (map[seats.Trail]*Group, error) {
	var stored []seats.Group
	err := rows.SelectGroups(s.db.Lookups).Where("root_id = ? AND trail IN (?)", g.RootID, bun.List(trails)).
		Scan(ctx, &stored)
	found := make(map[seats.Trail]*Group, len(stored))
	for _, row := range stored {
		found[row.Trail] = g.at(row)
	}
	return found, err
}

// Self is a copy of the caller's memberships and suspension.
func (s *Snapshot) Self() *seats.Person { return s.self.Clone() }
