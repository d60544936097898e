package seats

import (
	"slices"
	"strconv"
	"strings"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

// pushedMark begins the trail of a subgroup that a directory has pushed.
const pushedMark = "s"

// MaxGroupsOfRecord is the most groups that a directory may put one user in.
const MaxGroupsOfRecord = 200

// CheckPushedGroups refuses a new group in a directory that has so many.
func (l Limits) CheckPushedGroups(existing int) error {
	if existing >= l.DirectoryGroups {
		return refusal.Exceeded("max-scim-groups", "host.scim.tooManyGroups", "max", l.DirectoryGroups)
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

// PutPushedGroup makes subgroup, which has an id and a path, show the directory's group. A new record gets its
// number here. takenBy is another record with the same name, or zero.
func (l *Ledger) PutPushedGroup(record *Record, subgroup *Group, takenBy int64) error {
	if err := l.Limits.checkProfile("displayName", record.Profile); err != nil {
		return err
	}
	if takenBy != 0 {
		return refusal.New(refusal.AlreadyExists, "host.scim.groupNameTaken", "id", GroupRecords.ID(l.Root.ID, takenBy))
	}
	before := *subgroup
	subgroup.Name, record.UpdatedAt = strings.TrimSpace(record.Name), l.Now
	if record.ID != 0 {
		l.applyAsServer(func() { l.Root.Directory.nameMappings(subgroup.Trail, record.Key) })
		return l.Rename(l.Access(DirectoryCaller, before), *subgroup)
	}
	return l.apply(DirectoryCaller, func() {
		l.Root.LastGroup++
		record.RootID, record.ID, record.CreatedAt = l.Root.ID, l.Root.LastGroup, l.Now
		subgroup.RootID, subgroup.Trail, subgroup.Kind = l.Root.ID, PushedTrail(record.ID), KindGroup
		l.Root.Directory.nameMappings(subgroup.Trail, record.Key)
		l.record(GroupCreated, nil, Detail{GroupID: subgroup.ID, Trail: subgroup.Trail, Name: subgroup.FullPath})
	})
}

// MovePushedMembers puts the records with some numbers into a pushed group, and takes others out.
func (l *Ledger) MovePushedMembers(group Place, joinerIDs, leaverIDs []int64) error {
	joiners, leavers := l.loadRecords(joinerIDs), l.loadRecords(leaverIDs)
	around := l.loadAround(slices.Concat(joiners, leavers))
	return l.apply(DirectoryCaller, func() {
		var leaving []*Person
		for _, u := range slices.Concat(joiners, leavers) {
			l.editRecord(u, func() { u.Groups = where(u.Groups, func(other Place) bool { return other != group }) })
		}
		for _, u := range joiners {
			u.Groups = append(u.Groups, group)
		}
		for _, u := range where(leavers, func(u *UserRecord) bool { return u.Active && u.UserID != "" }) {
			leaving = append(leaving, l.Person(u.UserID))
		}
		l.remove(leaving, "", func(m Membership) bool { return m.Trail == group.Trail })
		l.matchRecords(around, nil)
	})
}

// forgetPushed takes a group that is being deleted out of the mappings and the loaded records.
func (l *Ledger) forgetPushed(trail Trail) {
	l.Root.Directory.nameMappings(trail, "")
	for _, u := range l.records {
		if kept := where(u.Groups, func(group Place) bool { return group.Trail != trail }); len(kept) < len(u.Groups) {
			l.editRecord(u, func() { u.Groups = kept })
		}
	}
}

// placeInPushed gives members the memberships of their pushed groups. Each rests on their membership of the
// top-level group: it waits for that one, gives nothing that it doesn't, and expires with it.
func (l *Ledger) placeInPushed(members []*UserRecord) {
	var added, updated buckets[Membership, *Person]
	for _, u := range members {
		p := l.Person(u.UserID)
		top := p.DirectIn(Top)
		for _, group := range u.Groups {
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
		l.addMembership(added.items[m], m, "")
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
