package seats

import (
	"cmp"
	"slices"
	"strings"
)

// Preview is what a change and the seat job did before they were undone, as far as their caller may know.
type Preview struct {
	Effects []*Effect
	// SeatsAdded is the plan seats in use afterwards, less those before.
	SeatsAdded int
	// Root is the group afterwards, and nil unless the caller manages its seats.
	Root *Root

	access Access
	// selves is the caller before the change and after it.
	selves [2]*Person
	// ledger is the last that was added, of which the first firstEvent events are no part of the change.
	ledger     *Ledger
	firstEvent int
	// earlier has the people whom that ledger had edited by then, as they were then.
	earlier    map[*Person]*Person
	usedBefore int
}

// Effect is all the events of one kind, add-on and reason.
type Effect struct {
	Kind EventKind
	// Detail is the last event's. Its Role and ExpiresOn are zero if the events differ in them.
	Detail
	// Count is of people, invitations, requests or links, and Users has the first EventSize of the people.
	Count     int
	Users     []User
	TakesAway bool
	// OnlyCaller is set when the one person concerned is the caller.
	OnlyCaller bool

	counted map[string]bool
}

// StartPreview comes just before a caller's change.
func (l *Ledger) StartPreview(a Access) Preview {
	p := Preview{access: a, ledger: l, firstEvent: len(l.Events), usedBefore: l.Root.Usage().Used}
	p.selves[0], p.earlier = l.Person(a.Caller.UserID).Clone(), map[*Person]*Person{}
	for _, edit := range l.Edits {
		p.earlier[edit.After] = edit.After.Clone()
	}
	return p
}

// Add takes in what a ledger has done: first the change's own, and then that of each run of the seat job.
func (p *Preview) Add(l *Ledger) {
	events := l.Events
	if l == p.ledger {
		events, p.selves[1] = events[p.firstEvent:], l.Person(p.access.Caller.UserID).Clone()
	}
	seesAll := p.either(l, l.Root.top(), Access.ManagesSeats)
	for _, e := range events {
		if e.Kind == BillingProblemFound || e.Kind == BillingProblemsEnded {
			// Problems are for keys and staff to look at, and no effect of the change on anyone.
			continue
		}
		if users, seen := p.seen(l, e); seesAll {
			p.count(l, e, e.Users)
		} else if seen {
			p.count(l, e, users)
		}
	}
	if seesAll {
		p.Root, p.SeatsAdded = l.Root, l.Root.Usage().Used-p.usedBefore
		return
	}
	for _, edit := range l.Edits {
		before, after := cmp.Or(p.earlier[edit.After], edit.Before), edit.After
		if was, is := l.Root.Billable(l.Roles, before), l.Root.Billable(l.Roles, after); was != is &&
			p.seesFateOf(l, after) {
			if is {
				p.SeatsAdded++
			} else {
				p.SeatsAdded--
			}
		}
	}
}

// either reports whether the caller has a right in a group before the change or after it.
func (p *Preview) either(l *Ledger, group Group, has func(Access) bool) bool {
	if group.Trail == p.access.Group.Trail {
		group = p.access.Group
	}
	return slices.ContainsFunc(p.selves[:], func(self *Person) bool {
		return has(l.Roles.AccessTo(group, p.access.Caller, self, l.Today))
	})
}

// seesFateOf reports whether the caller could tell afterwards if someone takes a seat.
func (p *Preview) seesFateOf(l *Ledger, other *Person) bool {
	self := p.selves[1]
	return self != nil && (self.ID == other.ID || l.Roles.AccessTo(Group{}, p.access.Caller, self, l.Today).Reads() ||
		l.Roles.VisibilityOf(self, other, l.Today) >= SeesName)
}

// seen is the users of an event whom a caller who doesn't manage seats could learn it of, and whether there is any of
// it to tell. It goes by what their lists would show.
func (p *Preview) seen(l *Ledger, e Event) (users []User, seen bool) {
	group := Group{ID: e.GroupID, Trail: e.Trail, Kind: l.groups[e.GroupID].Kind}
	switch topic, _, _ := strings.Cut(string(e.Kind), "."); {
	case topic == "members" && e.Trails == nil && p.either(l, group, Access.Sees):
		return e.Users, true
	case topic == "members" && e.Trails != nil:
		for i, user := range e.Users {
			if slices.ContainsFunc(e.Trails[i],
				func(t Trail) bool { return p.either(l, Group{Trail: t}, Access.Sees) }) {
				users = append(users, user)
			}
		}
		return users, len(users) > 0
	case topic == "group" && p.either(l, group, Access.Sees):
		return nil, true
	case e.AddOn == "" && slices.Contains([]string{"invitations", "join_link", "requests"}, topic) &&
		p.either(l, group, func(a Access) bool { return a.Decides("") }):
		return e.Users, true
	}
	users = where(e.Users, func(user User) bool { return user.ID == p.access.Caller.UserID })
	return users, len(users) > 0
}

func (p *Preview) count(l *Ledger, e Event, users []User) {
	i := slices.IndexFunc(p.Effects, func(f *Effect) bool {
		return f.Kind == e.Kind && f.AddOn == e.AddOn && f.Reason == e.Reason
	})
	if i < 0 {
		i, p.Effects = len(p.Effects),
			append(p.Effects, &Effect{Kind: e.Kind, Detail: e.Detail, counted: map[string]bool{}})
	}
	effect := p.Effects[i]
	if effect.Role != e.Role || effect.ExpiresOn != e.ExpiresOn {
		e.Role, e.ExpiresOn = NoRole, ""
	}
	effect.Detail, effect.TakesAway = e.Detail, effect.TakesAway || p.takesAway(l, e.Kind, users)
	for _, user := range users {
		if !effect.counted[user.ID] && len(effect.Users) < EventSize {
			effect.Users = append(effect.Users, p.shown(l, user))
		}
		effect.counted[user.ID] = true
	}
	switch {
	case len(e.Users) == 0 && e.JoinLinkID == 0 && len(e.InvitationIDs)+len(e.RequestIDs) == 0:
		effect.Count = 1
	case len(e.Users) == 0:
		effect.Count += max(1, len(e.InvitationIDs)+len(e.RequestIDs))
	case e.RequestIDs != nil:
		effect.Count += len(users)
	default:
		effect.Count = len(effect.counted)
	}
	effect.OnlyCaller = effect.Count == 1 && effect.counted[p.access.Caller.UserID]
}

// shown leaves an address only for the caller's own and, if they manage seats, for those who are or become members.
func (p *Preview) shown(l *Ledger, user User) User {
	known := l.Person(user.ID).Joined() || p.access.Caller.ForHost
	if user.ID != p.access.Caller.UserID && (!known || !p.either(l, l.Root.top(), Access.ManagesSeats)) {
		return user.Public()
	}
	return user
}

// takesAway reports whether events of a kind cost these users, or anyone, something that they had.
func (p *Preview) takesAway(l *Ledger, kind EventKind, users []User) bool {
	if kind != MembersUpdated {
		return slices.Contains([]EventKind{
			GroupDeleted, MembersRemoved, MembersSuspended, InvitationsEnded, PlanCancelled, TrialEnded,
			SeatsUnassigned, SeatsLeftLine, SeatsIdleNotice, RequestsDeclined, RequestsWithdrawn, RequestsPending,
			JoinLinkEnded, DirectoryTokensChanged,
		}, kind)
	}
	updated := make(map[string]bool, len(users))
	for _, user := range users {
		updated[user.ID] = true
	}
	return slices.ContainsFunc(l.Edits, func(edit Edit) bool {
		return updated[edit.After.ID] && slices.ContainsFunc(edit.Before.Memberships, func(was Membership) bool {
			is := edit.After.DirectIn(was.Trail)
			return is != nil && (is.Role < was.Role || was.outlasts(*is))
		})
	})
}
