package seats

import (
	"cmp"
	"slices"
	"time"

	"github.com/seatwarden/seatwarden/internal/address"
	"github.com/seatwarden/seatwarden/internal/refusal"
)

// InvitationLife is how long an invitation can be accepted.
const InvitationLife = 30 * Day

// InvitationState is where an invitation is in its life.
type InvitationState string

// The states of an invitation.
const (
	Pending  InvitationState = "PENDING"
	Accepted InvitationState = "ACCEPTED"
	Expired  InvitationState = "EXPIRED"
	// Ended is revoked, or overtaken by a change to its inviter or to the address's user.
	Ended InvitationState = "ENDED"
)

// Invitation offers a membership to an address. Its ID counts up within the top-level group.
type Invitation struct {
	ID    int64  `json:"id"`
	Email string `json:"email"`
	Membership
	// AddOns are those that the invitee is put in line for on accepting.
	AddOns     []string        `json:"add_ons"`
	State      InvitationState `json:"state"`
	InvitedBy  string          `json:"invited_by"`
	AcceptedBy string          `json:"accepted_by"`
	CreatedAt  time.Time       `json:"created_at"`
	ExpiresAt  time.Time       `json:"expires_at"`
	// Locale is that of its mail, unless the address has a user with one. Empty leaves it to the inviter's.
	Locale string `json:"locale"`
}

// ErrNoInvitation answers for an unknown, revoked or replaced invitation.
var ErrNoInvitation = refusal.New(refusal.NotFound, "refusal.invitation.notFound")

// Inviter is who made the invitation, or last resent it. The invitation lasts only while they could make it.
func (i Invitation) Inviter() Caller { return Caller{ForHost: i.InvitedBy == "", UserID: i.InvitedBy} }

// Open refuses an invitation that can no longer be accepted.
func (i Invitation) Open(now time.Time) error {
	switch {
	case i.State == Expired || i.State == Pending && Passed(i.ExpiresAt, now):
		return refusal.New(refusal.InvitationExpired, "refusal.invitation.expired", "expiredOn", DateOf(i.ExpiresAt))
	case i.State != Pending:
		return ErrNoInvitation
	}
	return nil
}

// putInvitation makes invitation the current version of itself.
func (l *Ledger) putInvitation(invitation Invitation) {
	at := l.invited(invitation.Email)
	pending := where(at.pending, func(i Invitation) bool { return i.ID != invitation.ID })
	if invitation.State == Pending {
		pending = append(pending, invitation)
	}
	l.setPending(at, pending)
	l.Invitations = append(l.Invitations, invitation)
}

// offer starts the invitation's 30 days, cut short where the membership would end sooner.
func (l *Ledger) offer(invitation *Invitation) {
	invitation.ExpiresAt = Earliest(l.Now.Add(InvitationLife), invitation.ExpiresOn.Start())
	l.Root.NextExpiry = Earliest(l.Root.NextExpiry, invitation.ExpiresAt)
	l.putInvitation(*invitation)
	l.Mails = append(l.Mails, Mail{Kind: InvitationMail, InvitationID: invitation.ID})
}

func (l *Ledger) recordInvitations(kind EventKind, ids []int64, detail Detail) {
	for chunk := range slices.Chunk(ids, EventSize) {
		detail.InvitationIDs = chunk
		l.record(kind, nil, detail)
	}
}

func (l *Ledger) endInvitations(
	addresses []*invitedAddress, state InvitationState, reason Reason, match func(Invitation) bool,
) {
	var places buckets[Place, int64]
	for _, at := range addresses {
		for _, invitation := range where(at.pending, match) {
			invitation.State = state
			l.putInvitation(invitation)
			places.add(Place{GroupID: invitation.GroupID, Trail: invitation.Trail}, invitation.ID)
		}
	}
	for _, place := range places.keys {
		detail := Detail{GroupID: place.GroupID, Trail: place.Trail, Reason: reason}
		l.recordInvitations(InvitationsEnded, places.items[place], detail)
	}
}

// Accept gives a loaded user the membership that invitation offers to group. The inviter is loaded too:
// their membership may have expired since the last job ran.
func (l *Ledger) Accept(by Caller, group Group, invitation Invitation, userID string) error {
	if err := by.May("acceptInvitation"); err != nil {
		return err
	}
	p := l.Person(userID)
	if p == nil {
		return NoUser(userID)
	}
	if invitation.State == Accepted && invitation.AcceptedBy == userID && p.DirectIn(group.Trail) != nil {
		return nil
	}
	if err := invitation.Open(l.Now); err != nil {
		return err
	}
	if !l.StillGrants(invitation.InvitedBy, group, invitation.Role) {
		return ErrNoInvitation
	}
	if !by.ForHost && !address.Same(p.Email, invitation.Email) {
		return refusal.New(refusal.Forbidden, "refusal.invitation.forAnotherAddress")
	}
	if p.Suspended {
		return refusal.New(refusal.Forbidden, "refusal.invitation.suspended", "groupName", l.Root.Name)
	}
	if l.mayLetIn(invitation.Inviter(), p) != nil {
		return refusal.New(refusal.Forbidden, "refusal.invitation.deactivated", "groupName", l.Root.Name)
	}
	return l.applyWithinSeats(by, func() error {
		l.redeem(invitation, p, invitation.Membership, Acceptance)
		return nil
	})
}

// redeem spends an invitation, whose inviter is loaded, on giving someone membership. It never lowers their role.
func (l *Ledger) redeem(invitation Invitation, p *Person, membership Membership, reason Reason) {
	invitation.State, invitation.AcceptedBy = Accepted, p.ID
	l.putInvitation(invitation)
	group := Group{ID: invitation.GroupID, Trail: invitation.Trail}
	if current := p.DirectIn(group.Trail); current == nil {
		l.add(group, []*Person{p}, membership.Role, membership.ExpiresOn, reason)
	} else if current.Role < membership.Role {
		l.update([]*Person{p}, membership, reason)
	}
	// The add-ons go only while the inviter could still name them.
	if l.Access(invitation.Inviter(), group).ManagesSeats() {
		for _, addOn := range invitation.AddOns {
			l.putInLine(l.Root.Slot(addOn), []*Person{p})
		}
	}
	detail := Detail{GroupID: group.ID, Trail: group.Trail, Reason: Acceptance}
	l.recordInvitations(InvitationsEnded, []int64{invitation.ID}, detail)
}

// MayHandle refuses a caller who may not resend, revoke or link invitation in a's group.
func (a Access) MayHandle(invitation *Invitation) error {
	if err := a.MayManage(NoRole); err != nil {
		return err
	}
	if invitation == nil || invitation.Trail != a.Group.Trail {
		return ErrNoInvitation
	}
	return a.MayManage(invitation.Role)
}

// MayLink refuses a caller who may not make one more link for an invitation.
func (l *Ledger) MayLink(a Access, invitation Invitation) error {
	return cmp.Or(a.Caller.May("createInvitationLink"), a.MayGrant(invitation.Role), invitation.Open(l.Now))
}

// Resend starts a pending invitation's time again, and makes the caller its inviter.
func (l *Ledger) Resend(a Access, invitation *Invitation) error {
	if err := cmp.Or(a.Caller.May("resendInvitation"), a.MayGrant(invitation.Role),
		invitation.Open(l.Now)); err != nil {
		return err
	}
	return l.apply(a.Caller, func() {
		invitation.InvitedBy = a.Caller.UserID
		put(&l.groups, a.Group.ID, a.Group)
		l.offer(invitation)
		detail := Detail{GroupID: invitation.GroupID, Trail: invitation.Trail}
		l.recordInvitations(InvitationResent, []int64{invitation.ID}, detail)
	})
}

// Revoke ends an invitation, if it is still pending.
func (l *Ledger) Revoke(a Access, invitation Invitation) error {
	if err := cmp.Or(a.Caller.May("revokeInvitation"), a.MayHandle(&invitation)); err != nil {
		return err
	}
	return l.apply(a.Caller, func() {
		l.endInvitations([]*invitedAddress{l.invited(invitation.Email)}, Ended, Revocation, func(i Invitation) bool {
			return i.ID == invitation.ID
		})
	})
}
