package seats

import (
	"cmp"
	"strings"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

// GroupInput is a call of createGroup.
type GroupInput struct {
	ID       *string
	Name     string
	Path     string
	Kind     GroupKind
	ParentID *string
	OwnerID  string
}

// MayCreateGroup reports whether the caller may create a top-level group.
func (s Settings) MayCreateGroup(by Caller) bool {
	return !by.IsStaff() && (by.ForHost || s.PublicUsers)
}

// NewGroup is the group that a call asks for, not yet placed under its parent, and its direct owner if it
// gets one. It has spareID unless the call chose one.
func (s Settings) NewGroup(by Caller, in GroupInput, spareID string) (group Group, ownerID string, err error) {
	group = Group{ID: spareID, Kind: in.Kind, Name: strings.TrimSpace(in.Name), FullPath: strings.TrimSpace(in.Path)}
	if in.ID != nil {
		group.ID = *in.ID
		if !by.ForHost || by.IsStaff() {
			return group, "", refusal.New(refusal.Forbidden, "refusal.group.idChosen")
		}
	}
	if by.IsStaff() && (in.OwnerID != "" || in.ParentID == nil) {
		return group, "", errStaffOwner
	}
	limits := s.Limits
	err = cmp.Or(limits.CheckText("id", group.ID), limits.CheckText("name", group.Name),
		limits.CheckPath(group.FullPath))
	if err != nil || in.ParentID != nil {
		return group, in.OwnerID, err
	}
	ownerID = cmp.Or(in.OwnerID, by.UserID)
	return group, ownerID, s.checkTop(by, group, ownerID)
}

func (s Settings) checkTop(by Caller, group Group, ownerID string) error {
	switch {
	case !s.MayCreateGroup(by):
		return refusal.New(refusal.Forbidden, "refusal.group.topLevelByProvider")
	case group.Kind == KindProject:
		return refusal.Invalid("parentId", "refusal.group.projectNeedsParent")
	case ownerID == "":
		return refusal.Invalid("ownerId", "host.group.needsOwner")
	case !by.ForHost && ownerID != by.UserID:
		return refusal.New(refusal.Forbidden, "refusal.group.ownerChosen")
	}
	return nil
}
