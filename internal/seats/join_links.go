package seats

import (
	"cmp"
	"time"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
)

const (
	// joinLinkLife is how long a link works unless its maker says otherwise.
	joinLinkLife = 30 * Day
	// MaxJoinLinks is the most links that one group has at a time, not counting those that have expired.
	MaxJoinLinks = 100
)

// JoinLink lets whoever holds its token ask to join a group. Its ID counts up within the top-level group.
type JoinLink struct {
	ID        int64     `json:"id"`
	GroupID   string    `json:"group_id"`
	GroupKind GroupKind `json:"group_kind"`
	Trail     Trail     `json:"trail"`
	Role      Role      `json:"role"`
	// ExpiresOn is the first day on which the link doesn't work.
	ExpiresOn Date `json:"expires_on"`
	// MaxUses is zero for any number.
	MaxUses       int  `json:"max_uses"`
	Uses          int  `json:"uses"`
	NeedsApproval bool `json:"needs_approval"`
	// CreatedBy is empty for a link of the host's.
	CreatedBy string    `json:"created_by"`
	CreatedAt time.Time `json:"created_at"`
}

// ErrNoJoinLink answers for an unknown link and for one that has been ended.
var ErrNoJoinLink = refusal.New(refusal.NotFound, "refusal.joinLink.notFound")

// Maker is who made the link. It lasts only while they could make it.
func (k JoinLink) Maker() Caller { return Caller{ForHost: k.CreatedBy == "", UserID: k.CreatedBy} }

func (k JoinLink) group() Group { return Group{ID: k.GroupID, Kind: k.GroupKind, Trail: k.Trail} }

// Usable refuses a link that takes no more requests.
func (k JoinLink) Usable(today Date) error {
	switch {
	case k.ExpiresOn.Reached(today):
		return refusal.New(refusal.InvitationExpired, "refusal.joinLink.expired", "expiredOn", k.ExpiresOn)
	case k.MaxUses > 0 && k.Uses >= k.MaxUses:
		return refusal.New(refusal.NotFound, "refusal.joinLink.usedUp")
	}
	return nil
}

// checkUnapproved refuses to let a link run up a bill that nobody who manages seats has bounded.
func (k JoinLink) checkUnapproved(root *Root, maker Access) error {
	switch {
	case root.CapsSeats():
		return nil
	case !maker.ManagesSeats():
		return refusal.New(refusal.Forbidden, "refusal.joinLink.uncappedNeedsSeatManager", "groupName", root.Name)
	case k.MaxUses == 0:
		return refusal.Invalid("maxUses", "refusal.joinLink.uncappedNeedsUses", "groupName", root.Name)
	}
	return nil
}

// AsksApproval reports whether the link's requests need approval now. The plan, or the maker's role, may
// have changed since it was made.
func (k JoinLink) AsksApproval(root *Root, maker Access) bool {
	return k.NeedsApproval || k.checkUnapproved(root, maker) != nil
}

// JoinLinkInput is one call of createJoinLink.
type JoinLinkInput struct {
	Role          Role
	ExpiresOn     Date
	MaxUses       *int
	NeedsApproval bool
}

func (l *Ledger) checkJoinRole(role Role) error {
	if max(role, NoRole+1) == l.Roles.Owner() {
		return refusal.Invalid("role", "refusal.joinLink.roleTooHigh",
			"roleName", messages.Role(l.Roles.Of(l.Roles.Owner()).Name))
	}
	return nil
}

// CreateJoinLink makes a link to a's group, which has so many already.
func (l *Ledger) CreateJoinLink(a Access, in JoinLinkInput, existing int) (JoinLink, error) {
	if err := a.Caller.May("createJoinLink"); err != nil {
		return JoinLink{}, err
	}
	link := JoinLink{
		GroupID: a.Group.ID, GroupKind: a.Group.Kind, Trail: a.Group.Trail, Role: cmp.Or(in.Role, l.Roles.Default),
		ExpiresOn: cmp.Or(in.ExpiresOn, DateOf(l.Now.Add(joinLinkLife))), NeedsApproval: in.NeedsApproval,
		CreatedBy: a.Caller.UserID, CreatedAt: l.Now,
	}
	if in.MaxUses != nil {
		link.MaxUses = *in.MaxUses
	}
	err := cmp.Or(a.MayManage(NoRole), l.checkJoinRole(link.Role), a.MayGrant(link.Role), l.checkExpiry(link.ExpiresOn))
	switch {
	case err != nil:
	case in.MaxUses != nil && (link.MaxUses < 1 || link.MaxUses > MaxSeats):
		err = refusal.Invalid("maxUses", "refusal.joinLink.usesOutOfRange")
	case existing >= MaxJoinLinks:
		err = refusal.Exceeded("join-links", "refusal.joinLink.tooMany", "kind", a.Group.noun(), "max", MaxJoinLinks)
	case !link.NeedsApproval:
		err = link.checkUnapproved(l.Root, a)
	}
	if err != nil {
		return link, err
	}
	err = l.apply(a.Caller, func() {
		l.Root.LastJoinLink++
		link.ID = l.Root.LastJoinLink
		put(&l.links, link.ID, link)
		l.recordLink(JoinLinkMade, link, "")
	})
	return link, err
}

func (l *Ledger) recordLink(kind EventKind, link JoinLink, reason Reason) {
	put(&l.groups, link.GroupID, link.group())
	l.record(kind, nil, Detail{
		GroupID: link.GroupID, Trail: link.Trail, Role: link.Role, ExpiresOn: link.ExpiresOn,
		JoinLinkID: link.ID, Reason: reason,
	})
}

// RevokeJoinLink ends the link to a's group with this number. Revoking one that has ended is not an error.
func (l *Ledger) RevokeJoinLink(a Access, id int64) error {
	if err := cmp.Or(a.Caller.May("revokeJoinLink"), a.MayManage(NoRole)); err != nil {
		return err
	}
	l.Load(Needs{LinkIDs: []int64{id}})
	link, exists := l.links[id]
	if id <= 0 || id > l.Root.LastJoinLink || exists && link.Trail != a.Group.Trail {
		return ErrNoJoinLink
	}
	if err := a.MayManage(link.Role); err != nil || !exists {
		return err
	}
	return l.apply(a.Caller, func() { l.endLinks(Revocation, func(k JoinLink) bool { return k.ID == id }) })
}
