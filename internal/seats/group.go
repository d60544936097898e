package seats

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
)

// GroupKind tells groups, which can hold others, from projects.
type GroupKind string

// The kinds of group.
const (
	KindGroup   GroupKind = "GROUP"
	KindProject GroupKind = "PROJECT"
)

// Kinds says which kinds of group the product lacks.
type Kinds struct {
	NoSubgroups bool `json:"noSubgroups"`
	NoProjects  bool `json:"noProjects"`
}

// Trail is a group's place under its top-level group: "" for the top, "4." for a child, "4.9." for
// a child of that. Groups never move and numbers are never reused, so ancestry is a prefix test.
type Trail string

// Top is the trail of a top-level group.
const Top Trail = ""

// Covers reports whether other is this place or lies below it.
func (t Trail) Covers(other Trail) bool { return strings.HasPrefix(string(other), string(t)) }

// Parent is the place above; that of Top is Top.
func (t Trail) Parent() Trail {
	return t[:strings.LastIndexByte(strings.TrimSuffix(string(t), "."), '.')+1]
}

// Path lists this place and those above it, without Top.
func (t Trail) Path() (path []Trail) {
	for ; t != Top; t = t.Parent() {
		path = append(path, t)
	}
	return path
}

// End sorts after every trail that t covers, and before every other trail that follows t.
func (t Trail) End() Trail { return t + "~" }

// Group is a top-level group, a subgroup or a project.
type Group struct {
	ID       string    `json:"id"`
	RootID   int64     `json:"root_id"`
	Trail    Trail     `json:"trail"`
	Kind     GroupKind `json:"kind"`
	Name     string    `json:"name"`
	FullPath string    `json:"full_path"`
}

// ErrNoGroup answers for a missing group and for one that the caller may not see, alike.
var ErrNoGroup = refusal.New(refusal.NotFound, "refusal.group.notFound")

var pathPattern = regexp.MustCompile(`^[A-Za-z0-9_][A-Za-z0-9_.-]*$`)

// CheckPath refuses a path that could not stand in a page's address as it is.
func (l Limits) CheckPath(path string) error {
	if !pathPattern.MatchString(path) {
		return refusal.Invalid("path", "refusal.group.badPath")
	}
	return l.CheckLength("path", path)
}

// Path is the group's own segment of its full path.
func (g Group) Path() string { return g.FullPath[strings.LastIndexByte(g.FullPath, '/')+1:] }

// WithPath is the group's full path if its own segment were path.
func (g Group) WithPath(path string) string {
	return strings.TrimSuffix(g.FullPath, g.Path()) + path
}

// CreateTop starts a top-level group with its first owner.
func (l *Ledger) CreateTop(by Caller, top Group, ownerID string) error {
	if err := by.May("createGroup"); err != nil {
		return err
	}
	owner := l.Person(ownerID)
	if owner == nil {
		return refusal.New(refusal.NotFound, "host.group.unknownOwner", "userId", messages.Quoted(ownerID))
	}
	if owner.Bot {
		return refusal.Invalid("ownerId", "refusal.group.botOwner")
	}
	return l.apply(by, func() {
		l.record(GroupCreated, nil, Detail{GroupID: top.ID, Name: top.FullPath})
		l.add(top, []*Person{owner}, l.Roles.Owner(), "", "")
	})
}

// noun is what the group is, for a message to choose the host's word by.
func (g Group) noun() string {
	switch {
	case g.Kind == KindProject:
		return messages.Project
	case g.Trail != Top:
		return messages.Subgroup
	}
	return messages.Group
}

// CreateChild gives child its place under a's group and, if ownerID is set, a direct owner.
func (l *Ledger) CreateChild(a Access, child *Group, ownerID string) error {
	if err := cmp.Or(a.Caller.May("createGroup"), a.MayAdminister()); err != nil {
		return err
	}
	if a.Group.Kind == KindProject {
		return refusal.Invalid("parentId", "refusal.group.projectAsParent")
	}
	if child.Kind == KindGroup && l.Kinds.NoSubgroups || child.Kind == KindProject && l.Kinds.NoProjects {
		return refusal.Invalid("kind", "refusal.group.kindLacking", "kind", child.Kind)
	}
	if a.Group.Trail.Pushed() {
		return refusal.Invalid("parentId", "refusal.group.pushedParent")
	}
	if child.Kind == KindGroup && len(a.Group.Trail.Path()) >= l.Limits.Levels {
		return refusal.Exceeded("max-levels", "refusal.group.tooDeep", "max", l.Limits.Levels)
	}
	if ownerID != "" && !l.mayAdd(a, l.Person(ownerID)) {
		return refusal.New(refusal.NotFound, "refusal.group.unknownOwner", "userId", messages.Quoted(ownerID))
	}
	if ownerID != "" {
		if err := l.mayLetIn(a.Caller, l.Person(ownerID)); err != nil {
			return err
		}
	}
	return l.applyWithinSeats(a.Caller, func() error {
		l.Root.LastGroup++
		child.RootID = l.Root.ID
		child.Trail = a.Group.Trail + Trail(strconv.FormatInt(l.Root.LastGroup, 10)+".")
		l.record(GroupCreated, nil, Detail{GroupID: child.ID, Trail: child.Trail, Name: child.FullPath})
		if ownerID != "" {
			l.add(*child, []*Person{l.Person(ownerID)}, l.Roles.Owner(), "", "")
		}
		return nil
	})
}

// Rename records that a's group has a new name or path.
func (l *Ledger) Rename(a Access, renamed Group) error {
	if err := cmp.Or(a.Caller.May("updateGroup"), a.MayAdminister()); err != nil || renamed == a.Group {
		return err
	}
	return l.apply(a.Caller, func() {
		if renamed.Trail == Top {
			l.Root.Name = renamed.Name
		}
		l.record(GroupRenamed, nil, Detail{GroupID: renamed.ID, Trail: renamed.Trail, Name: renamed.Name})
	})
}

// DeleteChild ends all that is at or below a's group. Its members and invited addresses are loaded.
func (l *Ledger) DeleteChild(a Access) error {
	if err := a.MayDelete(l.Root); err != nil {
		return err
	}
	trail := a.Group.Trail
	l.Load(Needs{Within: trail})
	requests := l.openRequests(func(r *Request) bool { return trail.Covers(r.Trail) })
	l.loadToJudge(requests)
	return l.apply(a.Caller, func() {
		l.endLinks(GroupGone, func(k JoinLink) bool { return trail.Covers(k.Trail) })
		l.endRequests(requests, RequestWithdrawn, GroupGone)
		l.remove(l.loaded, GroupGone, func(m Membership) bool { return trail.Covers(m.Trail) })
		l.endInvitations(l.addressList, Ended, GroupGone, func(i Invitation) bool { return trail.Covers(i.Trail) })
		l.dropFromPolicies(trail)
		l.forgetPushed(trail)
		l.DeletedGroups = append(l.DeletedGroups, trail)
		l.record(GroupDeleted, nil, Detail{GroupID: a.Group.ID, Trail: trail, Name: a.Group.FullPath})
	})
}

// DeleteTop forgets everything about the top-level group but its log.
func (l *Ledger) DeleteTop(a Access) error {
	if err := cmp.Or(a.MayDelete(l.Root), l.checkNotCharged()); err != nil {
		return err
	}
	return l.apply(a.Caller, func() {
		gone := NewRoot(a.Group, l.Roles)
		gone.Deleted = true
		gone.Version, gone.LastSeq, gone.PrunedSeq = l.Root.Version, l.Root.LastSeq, l.Root.PrunedSeq
		gone.LastEventAt, gone.PrunedAt = l.Root.LastEventAt, l.Root.PrunedAt
		l.Root = gone
		l.record(GroupDeleted, nil, Detail{GroupID: a.Group.ID, Name: a.Group.FullPath})
	})
}
