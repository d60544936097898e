package seats

import (
	"cmp"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/seatwarden/seatwarden/internal/address"
	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
)

// MinImportedToken is the fewest characters of an old invitation's token: a shorter one could be guessed.
const MinImportedToken = 20

func memberSubject(userID string) string { return fmt.Sprintf("The member %q", userID) }

func errNoImportedUser() error { return refusal.New(refusal.NotFound, "host.import.unknownUser") }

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
			p := im.Person(m.UserID)
			if p != nil && m.ExpiresOn.Reached(im.Today) {
				im.keepOut(p, m)
			}
			if p.Joined() && (m.Suspended || m.Dormant) {
				im.edit(p, func() { p.Suspended, p.Dormant = p.Suspended || m.Suspended, p.Dormant || m.Dormant })
			}
		}
		if im.Root.Dormancy.People > 0 {
			im.Root.Dormancy.CheckAt = im.Now
		}
	})
	for _, p := range people {
		p.JoinedAt = im.timeOrNow(joinedAt[p])
	}
	slices.SortStableFunc(people, func(a, b *Person) int { return a.JoinedAt.Compare(b.JoinedAt) })
	for i, p := range people {
		p.JoinSeq = int64(i + 1)
	}
	if im.Root.PermanentOwners == 0 {
		im.check("The group",
			refusal.New(refusal.LastOwner, "host.import.noOwner", "roleKey", im.Roles.Of(im.Roles.Owner()).Key))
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
		badUser = errNoImportedUser()
	} else if badGroup == nil && p.DirectIn(group.Trail) != nil && !m.ExpiresOn.Reached(im.Today) {
		badUser = refusal.Invalid("userId", "host.import.memberTwice", "path", group.FullPath)
	}
	badJoin, badUse := im.checkPast("joinedAt", m.JoinedAt), im.checkPast("lastActiveAt", m.LastActiveAt)
	if cmp.Or(badUser, badRole, badGroup, badJoin, badUse) != nil {
		im.check(memberSubject(m.UserID), badUser, badRole, badGroup, badJoin, badUse)
	}
	switch {
	case cmp.Or(badUser, badRole, badGroup) != nil:
		return nil
	case m.ExpiresOn.Reached(im.Today):
		im.note(memberSubject(m.UserID), "was left out of %s: their access ended on %s.", group.FullPath, m.ExpiresOn)
		return nil
	}
	im.add(group, []*Person{p}, role, m.ExpiresOn, "")
	return p
}

// keepOut leaves what the expiry of a membership would have: a removal, and a suspension that outlasts it.
func (im *importer) keepOut(p *Person, expired MemberImport) {
	removal := Removal{Asker: Asker{UserID: p.ID}}
	if p.Joined() {
		removal.Trail = im.places[expired.GroupID].Trail
	} else if expired.Suspended {
		im.LeftSuspended = append(im.LeftSuspended, p.ID)
	}
	im.lapsed[p.ID], im.Removals = true, append(im.Removals, removal)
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
		badToken = refusal.Invalid("token", "host.import.shortToken", "min", MinImportedToken)
	}
	locale, badLocale := ReadLocale(in.Locale)
	im.check(subject, badAddress, badRole, badGroup, badToken, badLocale, im.checkPast("createdAt", in.CreatedAt))
	for _, addOn := range where(in.AddOns, func(addOn string) bool { return im.Root.Slot(addOn) < 0 }) {
		im.check(subject, errNoImportedAddOn(addOn))
	}
	expiresAt := Earliest(in.ExpiresOn.Start(),
		cmp.Or(in.ExpiresAt, im.Now.Add(InvitationLife)).UTC().Truncate(time.Microsecond))
	switch member := im.userAt(email); {
	case cmp.Or(badAddress, badRole, badGroup) != nil:
	case Passed(expiresAt, im.Now):
		im.note(subject, "was left out: it expired on %s.", DateOf(expiresAt))
	case member != nil && member.DirectIn(group.Trail) != nil:
		im.note(subject, "was left out: they are a member of %s.", group.FullPath)
	case im.invited(email).to(group.Trail) != nil:
		im.check(subject, refusal.Invalid("email", "host.import.invitationTwice", "path", group.FullPath))
	case im.lapsed[in.InvitedByID] && !im.StillGrants(in.InvitedByID, group, role):
		im.note(subject, "was left out: the access of %q, who made it, has ended.", in.InvitedByID)
	case !im.StillGrants(in.InvitedByID, group, role):
		im.check(subject, refusal.Invalid("invitedById", "host.import.inviterLacksRight",
			"userId", messages.Quoted(in.InvitedByID)))
	default:
		im.Root.LastInvitation++
		invitation := Invitation{
			ID: im.Root.LastInvitation, Email: email, State: Pending, InvitedBy: in.InvitedByID,
			Membership: Membership{GroupID: group.ID, Trail: group.Trail, Role: role, ExpiresOn: in.ExpiresOn},
			CreatedAt:  im.timeOrNow(in.CreatedAt), ExpiresAt: expiresAt, AddOns: in.AddOns, Locale: locale,
		}
		im.Root.NextExpiry = Earliest(im.Root.NextExpiry, invitation.ExpiresAt)
		im.putInvitation(invitation)
		if in.Token != "" {
			im.Tokens[invitation.ID] = in.Token
		}
	}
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
