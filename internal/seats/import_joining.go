package seats

import (
	"cmp"
	"fmt"

	"github.com/seatwarden/seatwarden/internal/address"
	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
)

func (im *importer) addDomains(in GroupImport) {
	names, badName := ParseDomains(in.Domains)
	role, badRole := im.optionalRole(in.DomainRole)
	if role != NoRole {
		badRole = im.checkJoinRole(role)
	}
	im.check("The domains", badName, badRole,
		checkChoice("domainJoin", in.DomainJoin, DomainJoinOff, DomainJoinApproval, DomainJoinOpen))
	im.change(func() { im.Root.Domains = Domains{Names: names, Join: in.DomainJoin, Role: role} })
}

func (im *importer) addRoleMapping(in RoleMappingImport) error {
	role, err := im.Roles.Parse(in.Role)
	mapping := RoleMapping{Name: address.Trim(in.DirectoryGroup), Key: in.Key, Role: role}
	if in.DirectoryGroup != "" {
		err = cmp.Or(err, im.Limits.CheckText("directoryGroup", mapping.Name))
	}
	if err != nil {
		return err
	}
	return im.MapDirectoryGroup(im.top(), mapping)
}

func requestSubject(in RequestImport) string { return fmt.Sprintf("The request of %q", in.UserID) }

// addRequests keeps their order, which is that in which they are granted.
func (im *importer) addRequests(requests []RequestImport) {
	im.change(func() {
		for _, in := range requests {
			r, err := im.readRequest(in)
			if err == nil {
				err = im.addRequest(r, in)
			}
			im.check(requestSubject(in), err)
		}
	})
}

func (im *importer) readRequest(in RequestImport) (r Request, err error) {
	p := im.Person(in.UserID)
	group, badGroup := im.place(in.GroupID)
	note, badNote := im.Limits.ReadNote(in.Note)
	r = newRequestOf(Caller{UserID: in.UserID}, in.Kind, group, note)
	switch {
	case p == nil:
		return r, errNoImportedUser()
	case in.Kind == "":
		return r, missing("kind")
	case in.Kind != RoleRequest && group.Trail != Top:
		return r, refusal.Invalid("groupId", "host.import.requestBelowTop")
	case in.Kind == SeatRequest:
		if r.AddOn = in.AddOn; im.Root.Slot(in.AddOn) < 0 {
			err = errNoImportedAddOn(in.AddOn)
		}
	default:
		if r.Role, err = im.Roles.Parse(in.Role); r.Role == im.Roles.Owner() {
			err = refusal.Invalid("role", "refusal.request.roleTooHigh",
				"roleName", messages.Role(im.Roles.Of(r.Role).Name))
		}
	}
	if in.Kind == JoinRequest {
		r.Source, r.Domain = FromDomain, address.Domain(p.Email)
	}
	return r, cmp.Or(checkChoice("kind", in.Kind, RequestKinds...), err, badGroup, badNote,
		checkChoice("state", in.State, OpenRequestStates...),
		checkChoice("seatBefore", in.SeatBefore, Unassigned, Waiting, Released, Reclaimed),
		im.checkPast("createdAt", in.CreatedAt), im.checkPast("changedAt", in.ChangedAt))
}

func (im *importer) addRequest(asked Request, in RequestImport) error {
	switch {
	case im.openLike(asked) != nil:
		return errListedTwice("userId")
	case im.fulfilled(&asked) || im.whyLapsed(&asked) != "":
		im.note(requestSubject(in), "was left out: they have what it asks for, or could not make it today.")
		return nil
	}
	r, state := im.newRequest(asked), cmp.Or(in.State, RequestPending)
	// A member's request waits only once it has been approved.
	r.Approved = in.Approved || state == WaitingForSeat && r.Source == FromMember
	im.setRequestState(r, state)
	r.CreatedAt, r.ChangedAt = im.timeOrNow(in.CreatedAt), im.timeOrNow(cmp.Or(in.ChangedAt, in.CreatedAt))
	if r.Kind == SeatRequest && state == WaitingForSeat {
		p := im.Person(r.UserID)
		before := p.Seat(r.AddOn).State
		if before != Waiting {
			im.setState(im.Root.Slot(r.AddOn), p, Waiting)
		}
		im.markSeat(p, r.AddOn, func(seat *Seat) { seat.BeforeRequest = cmp.Or(in.SeatBefore, before) })
	}
	return nil
}

func (im *importer) addFormerMembers(in GroupImport) {
	im.change(func() {
		for _, removal := range in.Removals {
			if err := im.addRemoval(removal); err != nil {
				im.check(fmt.Sprintf("The removal of %q", cmp.Or(removal.UserID, removal.Email)), err)
			}
		}
	})
	for _, suspension := range in.Suspensions {
		err := im.Limits.CheckText("userId", suspension.UserID)
		if im.Person(suspension.UserID).Joined() {
			err = refusal.Invalid("userId", "host.import.formerMemberIsMember")
		}
		im.check(fmt.Sprintf("The suspension of %q", suspension.UserID), err)
		im.LeftSuspended = append(im.LeftSuspended, suspension.UserID)
	}
}

func (im *importer) addRemoval(in RemovalImport) error {
	group, badGroup := im.place(in.GroupID)
	removal := Removal{Asker: Asker{UserID: in.UserID}, Trail: group.Trail, ByDirectory: in.ByDirectory}
	var err error
	switch {
	case (in.UserID == "") == (in.Email == ""):
		err = refusal.Invalid("userId", "refusal.explain.userIdOrEmail")
	case in.Email != "":
		removal.Email, err = address.Parse(in.Email)
	default:
		err = im.Limits.CheckText("userId", in.UserID)
	}
	im.Removals = append(im.Removals, removal)
	if in.ByDirectory {
		// The rules look for a directory's removals only in a group that has had a record.
		im.Root.Directory.LastUser = 1
	}
	return cmp.Or(err, badGroup)
}
