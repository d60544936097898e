package seats

import (
	"cmp"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/seatwarden/seatwarden/internal/address"
	"github.com/seatwarden/seatwarden/internal/refusal"
)

// MinImportedToken is the fewest characters of an old invitation's token: a shorter one could be guessed.
const MinImportedToken = 20

func memberSubject(m MemberImport) string { return fmt.Sprintf("The member %q", m.UserID) }

func (im *importer) checkPast(field string, at time.Time) error {
	if !at.IsZero() && at.Unix() <= 0 {
		return refusal.Invalid(field, "%s must be after 1970. Leave it out if it is not known.", field)
	}
	return CheckNotAhead(field, at, im.Now)
}

// addMembers returns the people in their order of joining: by joinedAt, and then as they are listed.
func (im *importer) addMembers(members []MemberImport) (people []*Person) {
	joinedAt := map[*Person]time.Time{}
	im.change(func() {
		for _, m := range members {
			p := im.addMember(m)
			if p == nil {
				continue
			}
			if _, listed := joinedAt[p]; !listed {
				people = append(people, p)
			}
			joinedAt[p] = Earliest(joinedAt[p], m.JoinedAt)
			if m.LastActiveAt.After(p.LastActiveAt) {
				p.LastActiveAt = m.LastActiveAt.UTC().Truncate(time.Microsecond)
			}
		}
		for _, m := range members {
			if p := im.Person(m.UserID); m.Suspended && p.Joined() {
				im.edit(p, func() { p.Suspended = true })
			}
		}
	})
	for _, p := range people {
		p.JoinedAt = Earliest(joinedAt[p], im.Now).UTC().Truncate(time.Microsecond)
	}
	slices.SortStableFunc(people, func(a, b *Person) int { return a.JoinedAt.Compare(b.JoinedAt) })
	for i, p := range people {
		p.JoinSeq = int64(i + 1)
	}
	if im.Root.PermanentOwners == 0 {
		im.check("The group",
			refusal.New(refusal.LastOwner, "It needs a direct member with the role %s who is a person, "+
				"is not suspended and has no expiry.", im.Roles.Of(im.Roles.Owner()).Key))
	}
	return people
}

// addMember is nil unless the membership was made.
func (im *importer) addMember(m MemberImport) *Person {
	p := im.Person(m.UserID)
	role, badRole := im.Roles.Parse(m.Role)
	group, badGroup := im.place(m.GroupID)
	var badUser error
	if p == nil {
		badUser = refusal.New(refusal.NotFound, "No user has this id.")
	} else if badGroup == nil && p.DirectIn(group.Trail) != nil && !m.ExpiresOn.Reached(im.Today) {
		badUser = refusal.Invalid("userId", "They are listed twice in %s.", group.FullPath)
	}
	badJoin, badUse := im.checkPast("joinedAt", m.JoinedAt), im.checkPast("lastActiveAt", m.LastActiveAt)
	if cmp.Or(badUser, badRole, badGroup, badJoin, badUse) != nil {
		im.check(memberSubject(m), badUser, badRole, badGroup, badJoin, badUse)
	}
	switch {
	case cmp.Or(badUser, badRole, badGroup) != nil:
		return nil
	case m.ExpiresOn.Reached(im.Today):
		im.Notes = append(im.Notes, fmt.Sprintf("%s was left out of %s: their access ended on %s.",
			memberSubject(m), group.FullPath, m.ExpiresOn))
		return nil
	}
	im.add(group, []*Person{p}, role, m.ExpiresOn, "")
	return p
}

func (im *importer) addInvitations(invitations []InvitationImport) {
	im.Tokens = map[int64]string{}
	im.change(func() {
		for _, in := range invitations {
			im.addInvitation(in)
		}
	})
}

func (im *importer) addInvitation(in InvitationImport) {
	subject := fmt.Sprintf("The invitation of %q", in.Email)
	email, badAddress := address.Parse(in.Email)
	role, badRole := im.Roles.Parse(in.Role)
	group, badGroup := im.place(in.GroupID)
	var badToken error
	if in.Token != "" && utf8.RuneCountInString(in.Token) < MinImportedToken {
		badToken = refusal.Invalid("token", "Its token has fewer than %d characters, so it could be guessed. "+
			"Leave it out, and resend the invitation afterwards.", MinImportedToken)
	}
	im.check(subject, badAddress, badRole, badGroup, badToken)
	switch member := im.userAt(email); {
	case cmp.Or(badAddress, badRole, badGroup) != nil:
	case Passed(in.ExpiresAt, im.Now):
		im.Notes = append(im.Notes, fmt.Sprintf("%s was left out: it expired on %s.", subject, DateOf(in.ExpiresAt)))
	case member != nil && member.DirectIn(group.Trail) != nil:
		im.Notes = append(im.Notes, fmt.Sprintf("%s was left out: they are a member of %s.", subject, group.FullPath))
	case im.invited(email).to(group.Trail) != nil:
		im.check(subject, refusal.Invalid("email", "It is listed twice for %s.", group.FullPath))
	case !im.StillGrants(in.InvitedByID, group, role):
		im.check(subject, refusal.Invalid("invitedById",
			"%q could not make it today. Leave invitedById out to make it your own.", in.InvitedByID))
	default:
		im.Root.LastInvitation++
		invitation := Invitation{
			ID: im.Root.LastInvitation, Email: email, State: Pending, InvitedBy: in.InvitedByID, CreatedAt: im.Now,
			Membership: Membership{GroupID: group.ID, Trail: group.Trail, Role: role},
			ExpiresAt:  cmp.Or(in.ExpiresAt.UTC().Truncate(time.Microsecond), im.Now.Add(InvitationLife)),
		}
		im.Root.NextExpiry = Earliest(im.Root.NextExpiry, invitation.ExpiresAt)
		im.putInvitation(invitation)
		if in.Token != "" {
			im.Tokens[invitation.ID] = in.Token
		}
	}
}

// giveSeats also gives those of a purchase that is not active, since its holders are kept for a renewal.
func (im *importer) giveSeats(members []MemberImport) {
	im.change(func() {
		for _, m := range members {
			p := im.Person(m.UserID)
			for _, addOn := range m.AddOns {
				if !p.Joined() || m.ExpiresOn.Reached(im.Today) {
					continue
				}
				if err := im.giveSeat(p, addOn); err != nil {
					im.check(memberSubject(m), err)
				}
			}
		}
		for slot, purchase := range im.Root.Purchases {
			if im.Root.Free(slot) < 0 {
				im.check(fmt.Sprintf("The add-on %q", purchase.AddOn), refusal.New(refusal.NotEnoughSeats,
					"It has %s and a quantity of %d.", plural(im.Root.InState(slot, Assigned), "holder"),
					purchase.Quantity))
			}
		}
	})
}

func (im *importer) giveSeat(p *Person, addOn string) error {
	slot := im.Root.Slot(addOn)
	switch {
	case slot < 0:
		return refusal.New(refusal.NotFound, "They hold %q, which is not among the customer's valid addOns.", addOn)
	case !im.Roles.Eligible(p):
		return refusal.New(refusal.NotEligible,
			"They can't hold %q: a holder is a person, not suspended, whose role allows add-ons.", addOn)
	case im.Root.heldSibling(slot, p) != nil:
		return refusal.Invalid("addOns", "They hold %q and %q, which are of one family.",
			im.Root.heldSibling(slot, p).AddOn, addOn)
	}
	im.setState(slot, p, Assigned)
	return nil
}

// findDormant does the seat job's first review, so that those who are dormant never count in the peak.
func (im *importer) findDormant(people []*Person) {
	if im.Root.DormantSince(im.Now).IsZero() {
		return
	}
	paid := func(p *Person) bool { return im.Roles.paidRole(p) != NoRole }
	facts := func() (facts UseFacts) {
		for _, p := range people {
			if p.LastActiveAt.After(facts.Latest) {
				facts.Latest = p.LastActiveAt
			}
			if paid(p) {
				facts.Oldest = Earliest(facts.Oldest, p.QuietSince())
			}
		}
		return facts
	}
	im.ReviewDormancy(where(people, paid), facts())
	im.ReviewDormancy(nil, facts())
}
