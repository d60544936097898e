package seats

import (
	"slices"
	"strconv"
	"strings"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

// pushedMark begins the trail of a subgroup that a directory has pushed.
const pushedMark = "s"

// MaxScimGroupsOfUser is the most groups that a directory may put one user in.
const MaxScimGroupsOfUser = 200

// CheckScimGroups refuses a new group in a directory that has so many.
func (l Limits) CheckScimGroups(existing int) error {
	if existing >= l.ScimGroups {
		return refusal.Exceeded("max-scim-groups", "This directory is full: it may hold at most %d groups. "+
			"Delete some, or ask your provider to raise max-scim-groups.", l.ScimGroups)
	}
	return nil
}

// PushedTrail is the place of the directory's group with this number.
func PushedTrail(number int64) Trail { return Trail(pushedMark + strconv.FormatInt(number, 10) + ".") }

// Pushed reports whether the place is a subgroup that a directory has pushed, whose members only it changes.
func (t Trail) Pushed() bool { return strings.HasPrefix(string(t), pushedMark) }

// PushedNumber undoes PushedTrail.
func (t Trail) PushedNumber() int64 {
	number, _ := strconv.ParseInt(strings.Trim(string(t), pushedMark+"."), 10, 64)
	return number
}

// PutScimGroup makes subgroup, which has an id and a path, show the directory's group. A new record gets its
// number here. takenBy is another record with the same name, or zero.
func (l *Ledger) PutScimGroup(record *ScimRecord, subgroup *Group, takenBy int64) error {
	if err := l.Limits.checkScimProfile("displayName", record.ScimProfile); err != nil {
		return err
	}
	if takenBy != 0 {
		return refusal.New(refusal.AlreadyExists, "The group %s has this displayName already.",
			ScimGroups.ID(l.Root.ID, takenBy))
	}
	before := *subgroup
	subgroup.Name, record.UpdatedAt = strings.TrimSpace(record.Name), l.Now
	if record.ID != 0 {
		return l.Rename(l.Access(ScimCaller, before), *subgroup)
	}
	return l.apply(ScimCaller, func() {
		l.Root.LastGroup++
		record.RootID, record.ID, record.CreatedAt = l.Root.ID, l.Root.LastGroup, l.Now
		subgroup.RootID, subgroup.Trail, subgroup.Kind = l.Root.ID, PushedTrail(record.ID), KindGroup
		l.record(GroupCreated, nil, Detail{GroupID: subgroup.ID, Trail: subgroup.Trail, Name: subgroup.FullPath})
	})
}

// MoveScimMembers puts loaded users into a pushed group, and takes others out.
func (l *Ledger) MoveScimMembers(group Place, joinerIDs, leaverIDs []string) error {
	joiners, _ := l.find(joinerIDs, (*Person).Joined)
	leavers, _ := l.find(leaverIDs, (*Person).Joined)
	return l.apply(ScimCaller, func() {
		l.remove(leavers, "", func(m Membership) bool { return m.Trail == group.Trail })
		l.placeInPushed(joiners, func(*Person) []Place { return []Place{group} })
	})
}

// placeInPushed gives people the memberships of their pushed groups. Each rests on their membership of the
// top-level group: it waits for that one, gives nothing that it doesn't, and expires with it.
func (l *Ledger) placeInPushed(people []*Person, groupsOf func(*Person) []Place) {
	var added, updated buckets[Membership, *Person]
	for _, p := range people {
		top := p.DirectIn(Top)
		if top == nil {
			continue
		}
		for _, group := range groupsOf(p) {
			m := Membership{
				GroupID: group.GroupID, Trail: group.Trail, Role: l.Roles.leastWithin(top.Role),
				ExpiresOn: top.ExpiresOn,
			}
			if present := p.DirectIn(group.Trail); present == nil {
				added.add(m, p)
			} else if *present != m {
				updated.add(m, p)
			}
		}
	}
	for _, m := range added.keys {
		l.add(Group{ID: m.GroupID, Trail: m.Trail}, added.items[m], m.Role, m.ExpiresOn, "")
	}
	for _, m := range updated.keys {
		l.update(updated.items[m], m, "")
	}
}

// leastWithin is the lowest role that takes no seat, and gives no right, that this one doesn't.
func (r *Roles) leastWithin(role Role) Role {
	return r.Where(func(other Role) bool {
		return (r.Paid(role) || !r.Paid(other)) && (r.AllowsAddOns(role) || !r.AllowsAddOns(other)) &&
			r.abilitiesOf(role).has(r.abilitiesOf(other))
	})[0]
}

// giveUpPushedSeats takes from people who have just left a place, if it is a pushed group, the seats that a
// policy which names it gave them, unless the policy reaches them some other way.
func (l *Ledger) giveUpPushedSeats(left Trail, people []*Person) {
	for slot, purchase := range l.Root.Purchases {
		if left.Pushed() && slices.ContainsFunc(purchase.AssignTo, func(p Place) bool { return p.Trail == left }) {
			losers := where(people, func(p *Person) bool {
				return p.Seat(purchase.AddOn).Automatic && !purchase.reaches(p)
			})
			l.move(slot, losers, Outside, SeatsUnassigned, NoLongerEligible)
		}
	}
}
