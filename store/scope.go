package store

import (
	"context"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
)

const groupColumns = `g.id, g.root_id, g.trail, g.kind, g.name, g.full_path`

func groupTargets(g *seats.Group) []any {
	return []any{&g.ID, &g.RootID, &g.Trail, &g.Kind, &g.Name, &g.FullPath}
}

// Scope is a top-level group as one caller found it at one moment. Lists are read after it, so its
// place in the log is never ahead of anything shown with it.
type Scope struct {
	Root *seats.Root
	Now  time.Time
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
	*Scope
	Access seats.Access
}

// Today is the day on which the scope was read.
func (s *Scope) Today() seats.Date { return seats.DateOf(s.Now) }

func (s *Scope) at(group seats.Group) *Group {
	s.known.Store(group.Trail, group)
	return &Group{Group: group, Scope: s, Access: seats.AccessTo(group, s.caller, s.self, s.Today())}
}

// GroupByID is the group if the caller may see it, and otherwise nil.
func (s *Store) GroupByID(ctx context.Context, by seats.Caller, id string) (*Group, error) {
	return firstGroup(s.findGroups(ctx, by, `g.id = $2`, id))
}

// GroupByPath is GroupByID for a full path, in any letter case and with any space around it.
func (s *Store) GroupByPath(ctx context.Context, by seats.Caller, fullPath string) (*Group, error) {
	const samePath = `md5(lower(g.full_path)) = md5(lower($2 COLLATE "C")) AND lower(g.full_path) = lower($2 COLLATE "C")`
	return firstGroup(s.findGroups(ctx, by, samePath, strings.TrimSpace(fullPath)))
}

// NeedGroup is GroupByID with an error for nil.
func (s *Store) NeedGroup(ctx context.Context, by seats.Caller, id string) (*Group, error) {
	group, err := s.GroupByID(ctx, by, id)
	if err == nil && group == nil {
		err = seats.ErrNoGroup
	}
	return group, err
}

func firstGroup(groups []*Group, err error) (*Group, error) {
	if err != nil || len(groups) == 0 {
		return nil, err
	}
	return groups[0], nil
}

func (s *Store) findGroups(ctx context.Context, by seats.Caller, condition string, key any) (groups []*Group, err error) {
	err = s.read(ctx, func(rows pgx.Rows) error {
		var group seats.Group
		scope := &Scope{Now: s.now(), caller: by, self: &seats.Person{}}
		if err := rows.Scan(append(groupTargets(&group), &scope.Root, &scope.self.Suspended, &scope.self.Memberships)...); err != nil {
			return err
		}
		if seen := scope.at(group); seen.Access.Sees() {
			groups = append(groups, seen)
		}
		return nil
	}, `SELECT `+groupColumns+`, (SELECT state FROM roots WHERE id = g.root_id), coalesce(p.suspended, false), p.memberships
		FROM groups g LEFT JOIN LATERAL (SELECT * FROM people WHERE user_id = $1 AND root_id = g.root_id LIMIT 1) p ON true
		WHERE `+condition, by.UserID, key)
	return groups, err
}

// GroupsAt reads the groups at these places under g's top-level group, with one query at most. One
// that has been deleted since the scope was read is left out.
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
	var rows []seats.Group
	err := s.selectGroups().Where("root_id = ? AND trail IN (?)", g.RootID, bun.List(trails)).Scan(ctx, &rows)
	found := make(map[seats.Trail]*Group, len(rows))
	for _, row := range rows {
		found[row.Trail] = g.at(row)
	}
	return found, err
}

func (s *Store) selectGroups() *bun.SelectQuery {
	return s.db.NewSelect().TableExpr("groups AS g").ColumnExpr(groupColumns)
}

// Self is a copy of the caller's memberships and suspension.
func (s *Scope) Self() *seats.Person { return s.self.Clone() }
