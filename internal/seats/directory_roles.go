package seats

import (
	"cmp"
	"slices"
	"strings"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
)

// maxRoleMappings keeps the list small enough to live on the row that every write reads.
const maxRoleMappings = 100

// RoleMapping gives the members of one of the directory's groups a role in the top-level group.
type RoleMapping struct {
	// Name is as the owner typed it, and Key that without case.
	Name string `json:"name"`
	Key  string `json:"key"`
	Role Role   `json:"role"`
	// Trail is the pushed group that has the name now, and empty while none does.
	Trail Trail `json:"trail,omitempty"`
}

// MapDirectoryGroup sets a mapping or, if it has no role, ends it. One without a name is for everyone else.
func (l *Ledger) MapDirectoryGroup(a Access, mapping RoleMapping) error {
	if err := cmp.Or(a.Caller.May("mapDirectoryGroup"), a.MayReadDirectory(l.Access(a.Caller, Group{}))); err != nil {
		return err
	}
	was, now := l.Root.Directory, l.Root.Directory
	same := func(other RoleMapping) bool { return other.Key == mapping.Key }
	switch i := slices.IndexFunc(was.Mappings, same); {
	case mapping.Role == l.Roles.Owner():
		return refusal.Invalid("role", "refusal.directory.roleTooHigh",
			"roleName", messages.Role(l.Roles.Of(mapping.Role).Name))
	case mapping.Name == "":
		now.OtherRole = mapping.Role
	case mapping.Role == NoRole:
		now.Mappings = slices.DeleteFunc(slices.Clone(was.Mappings), same)
	case i >= 0:
		now.Mappings = slices.Clone(was.Mappings)
		now.Mappings[i].Role = mapping.Role
	case len(was.Mappings) >= maxRoleMappings:
		return refusal.Exceeded("role-mappings", "refusal.directory.tooManyMappings", "max", maxRoleMappings)
	default:
		now.Mappings = append(slices.Clip(was.Mappings), mapping)
	}
	if now.OtherRole == was.OtherRole && slices.Equal(now.Mappings, was.Mappings) {
		return nil
	}
	return l.apply(a.Caller, func() {
		l.Root.Directory = now
		l.record(RoleMappingChanged, nil, Detail{GroupID: l.Root.GroupID, Name: mapping.Name, Role: mapping.Role})
	})
}

// nameMappings notes that a pushed group now has the name with this key or, if that is empty, has gone.
func (d *Directory) nameMappings(group Trail, key string) {
	d.Mappings = slices.Clone(d.Mappings)
	for i, mapping := range d.Mappings {
		if mapping.Key == key {
			d.Mappings[i].Trail = group
		} else if mapping.Trail == group {
			d.Mappings[i].Trail = ""
		}
	}
}

// mapsAs reports whether the same pushed groups give the same roles in both.
func (d Directory) mapsAs(other Directory) bool {
	pushed := func(mapping RoleMapping) bool { return mapping.Trail != "" }
	return slices.Equal(where(d.Mappings, pushed), where(other.Mappings, pushed))
}

// RoleOfOthers is the role of those in no mapped group. It is never an owner's, even if that is the default.
func (d Directory) RoleOfOthers(roles *Roles) Role {
	return min(cmp.Or(d.OtherRole, roles.Default), roles.Owner()-1)
}

// roleOf is the mapped groups that a record is in, as one text, and the highest of their roles or else RoleOfOthers.
func (d Directory) roleOf(u *UserRecord, roles *Roles) (groups string, role Role) {
	var trails []string
	for _, mapping := range d.Mappings {
		if slices.ContainsFunc(u.Groups, func(group Place) bool { return group.Trail == mapping.Trail }) {
			trails, role = append(trails, string(mapping.Trail)), max(role, mapping.Role)
		}
	}
	slices.Sort(trails)
	return strings.Join(trails, ""), cmp.Or(role, d.RoleOfOthers(roles))
}

// remap is the role that a record's person should have in place of present, and notes it on the record. byDirectory
// says that present was not set by hand.
func (l *Ledger) remap(u *UserRecord, present Role, byDirectory bool) Role {
	groups, role := l.Root.Directory.roleOf(u, l.Roles)
	regrouped := groups != u.MappedGroups
	if !regrouped && (groups == "" || !byDirectory) {
		return present
	}
	costsMore := l.Root.takesSeat(l.Roles, role) && !l.Root.takesSeat(l.Roles, present)
	if present == l.Roles.Owner() || groups == "" && (role > present || costsMore) {
		role = present
	}
	if regrouped || role != u.Role {
		l.editRecord(u, func() { u.MappedGroups, u.Role = groups, role })
	}
	return role
}

// noteJoinedAlone keeps a role that a link or a domain gave without approval from counting as one set by hand, which
// would stand in the way of a higher mapped one.
func (l *Ledger) noteJoinedAlone(r *Request) {
	if r.Kind != JoinRequest || r.Trail != Top || r.State != RequestGranted || r.Source == FromDirectory || r.Approved {
		return
	}
	p := l.Person(r.UserID)
	for _, u := range l.recordsOf(p.asker()) {
		if cmp.Or(u.UserID, p.ID) == p.ID && r.Role < u.Role && p.EffectiveIn(Top).Role == r.Role {
			l.editRecord(u, func() { u.Role = r.Role })
		}
	}
}

// mapWaitingRole keeps the directory's request for someone who has yet to join in step with their groups.
func (l *Ledger) mapWaitingRole(u *UserRecord) {
	if r := l.requestToJoin(u); r != nil && r.Source == FromDirectory {
		if role := l.remap(u, r.Role, r.Role == u.Role); role != r.Role {
			l.editRequest(r, func() { r.Role = role })
		}
	}
}

// mapRoles gives members the roles of their mapped groups. A change that lacks a seat waits for one.
func (l *Ledger) mapRoles(members []*UserRecord) {
	var changed buckets[Membership, *Person]
	for _, u := range members {
		p, asked := l.Person(u.UserID), l.directoryRequest(RoleRequest, l.Root.top())
		asked.UserID = p.ID
		waiting := l.openLike(asked)
		if waiting != nil && waiting.Source != FromDirectory {
			waiting = nil
		}
		present := p.DirectIn(Top).Role
		asked.Role = l.remap(u, present, present == u.Role || waiting != nil)
		if waiting != nil && waiting.Role != asked.Role {
			l.endRequests([]*Request{waiting}, RequestWithdrawn, Superseded)
		}
		switch {
		case asked.Role == present || waiting != nil && waiting.Open():
		case l.fitsNow(&asked):
			l.edit(p, func() { p.DirectIn(Top).Role = asked.Role })
			changed.add(*p.DirectIn(Top), p)
		default:
			l.provide(asked)
		}
	}
	for _, m := range changed.keys {
		l.recordMembership(MembersUpdated, changed.items[m], m, "")
	}
}
