package seats

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
)

// Imported is what became of one customer. Its ledger may be saved only if there are no Problems.
type Imported struct {
	// Groups has the top-level group first, and every group after its parent.
	Groups []Group
	// Tokens has the old tokens by the number of their invitation.
	Tokens map[int64]string
	// LeftSuspended has the ids of the users who are suspended and have no membership.
	LeftSuspended []string
	// Problems is everything that is wrong, and Notes what was left out because it is over. Both are sentences.
	Problems, Notes []string
}

// importer carries on after a problem, so that one run tells of them all.
type importer struct {
	*Ledger
	Imported
	by Caller
	// places has the groups by id, and the top-level one by "" too.
	places map[string]Group
	// lapsed has the ids of the users of whom a membership was left out, since it has expired.
	lapsed map[string]bool
}

// Import fills the ledger of a new top-level group, whose members and inviters are loaded. The plan comes
// after the people: it caps none of them, as when billing lowers it, and its peak starts from them. The log
// gets one event, and nobody gets mail.
func (l *Ledger) Import(by Caller, in GroupImport) Imported {
	im := &importer{Ledger: l, by: by, places: map[string]Group{}, lapsed: map[string]bool{}}
	im.addGroups(in)
	people := im.addMembers(in.Members)
	if in.Plan != nil {
		im.check("The plan", im.addPlan(*in.Plan))
	}
	for _, addOn := range in.AddOns {
		im.check(addOnSubject(addOn.AddOn), im.addPurchase(addOn))
	}
	im.addInvitations(in.Invitations)
	im.addDomains(in)
	for _, mapping := range in.RoleMappings {
		im.check(fmt.Sprintf("The role mapping %q", mapping.DirectoryGroup), im.addRoleMapping(mapping))
	}
	im.giveSeats(in.Members)
	im.addRequests(in.Requests)
	im.addFormerMembers(in)
	l.Serve(people, l.Root.LastJoin)
	if in.Peak == nil {
		im.findDormant(people)
	}
	im.change(func() {
		im.addPast(in)
		l.Events, l.Mails = nil, nil
		l.Root.LastSeq, l.Root.LastEventAt = 0, time.Time{}
		l.record(GroupCreated, nil, Detail{
			GroupID: in.ID, Name: im.Groups[0].FullPath, Reason: MovedIn, Terms: im.contents(),
		})
	})
	return im.Imported
}

func (im *importer) change(edit func()) { im.check("The group", im.apply(im.by, edit)) }

// check notes each error as a problem with subject.
func (im *importer) check(subject string, errs ...error) {
	for _, err := range errs {
		if err != nil {
			im.Problems = append(im.Problems, subject+": "+err.Error())
		}
	}
}

// note tells of something that is no fault of the file. The sentence goes on from subject.
func (im *importer) note(subject, format string, args ...any) {
	im.Notes = append(im.Notes, subject+" "+fmt.Sprintf(format, args...))
}

func missing(field string) error {
	return refusal.Invalid(field, "host.import.missing", "field", field)
}

func errListedTwice(field string) error { return refusal.Invalid(field, "host.import.listedTwice") }

// checkChoice refuses a value that was given, and is none of the choices.
func checkChoice[T ~string](field string, value T, choices ...T) error {
	if value == "" || slices.Contains(choices, value) {
		return nil
	}
	return refusal.Invalid(field, "host.import.badChoice", "field", field, "choices", choices,
		"value", messages.Quoted(value))
}

func (im *importer) checkPast(field string, at time.Time) error {
	if !at.IsZero() && at.Unix() <= 0 {
		return refusal.Invalid(field, "host.import.tooEarly", "field", field)
	}
	return CheckNotAhead(field, at, im.Now)
}

// timeOrNow is a past time as it is stored, and now for one that was left out.
func (im *importer) timeOrNow(at time.Time) time.Time {
	return Earliest(at, im.Now).UTC().Truncate(time.Microsecond)
}

func (im *importer) optionalRole(key string) (Role, error) {
	if key == "" {
		return NoRole, nil
	}
	return im.Roles.Parse(key)
}

func (im *importer) top() Access { return im.Access(im.by, im.Groups[0]) }

func (im *importer) contents() *Terms {
	return &Terms{Members: im.Root.Size(), Invitations: int(im.Root.LastInvitation), SeatsUsed: im.Root.Usage().Used}
}

// place is the group that a member or invitation names.
func (im *importer) place(id string) (Group, error) {
	group, known := im.places[id]
	if !known {
		return group, refusal.Invalid("groupId", "host.import.unknownGroup", "id", messages.Quoted(id))
	}
	return group, nil
}

func (im *importer) addGroups(in GroupImport) {
	// Any owner will do here: the members must have one.
	top, _, err := im.NewGroup(im.by, GroupInput{ID: &in.ID, Name: in.Name, Path: in.Path, Kind: KindGroup,
		OwnerID: "any"}, "")
	im.check("The group", err)
	top.RootID, im.Root.Name = im.Root.ID, top.Name
	im.Groups, im.places[""], im.places[top.ID] = []Group{top}, top, top

	children := map[string][]SubgroupImport{}
	for _, child := range in.Subgroups {
		parentID := cmp.Or(child.ParentID, top.ID)
		children[parentID] = append(children[parentID], child)
	}
	// The list grows as it is walked.
	for next := 0; next < len(im.Groups); {
		parent, paths := im.Groups[next], map[string]bool{}
		next++
		for _, child := range children[parent.ID] {
			im.check(fmt.Sprintf("The subgroup %q", child.ID), im.addSubgroup(parent, child, paths))
		}
		delete(children, parent.ID)
	}
	for _, parentID := range slices.Sorted(maps.Keys(children)) {
		for _, child := range children[parentID] {
			im.check(fmt.Sprintf("The subgroup %q", child.ID),
				refusal.Invalid("parentId", "host.import.unknownParent", "id", messages.Quoted(parentID)))
		}
	}
}

// addSubgroup places a child, also one with a bad name or path, so that its members are not blamed too.
func (im *importer) addSubgroup(parent Group, in SubgroupImport, siblingPaths map[string]bool) error {
	if _, listed := im.places[in.ID]; listed && in.ID != "" {
		return refusal.Invalid("id", "host.import.idTwice")
	}
	kind := cmp.Or(in.Kind, KindGroup)
	child, _, err := im.NewGroup(im.by,
		GroupInput{ID: &in.ID, Name: in.Name, Path: in.Path, Kind: kind, ParentID: &parent.ID}, "")
	path := strings.ToLower(child.FullPath)
	switch {
	case kind != KindGroup && kind != KindProject:
		err = refusal.Invalid("kind", "host.import.badKind", "kind", messages.Quoted(kind))
	case siblingPaths[path]:
		err = refusal.Invalid("path", "host.import.pathTwice", "path", messages.Quoted(child.FullPath))
	}
	siblingPaths[path], child.FullPath = true, parent.FullPath+"/"+child.FullPath
	misplaced := im.CreateChild(im.Access(im.by, parent), &child, "")
	if misplaced == nil && in.ID != "" {
		im.Groups, im.places[child.ID] = append(im.Groups, child), child
	}
	return cmp.Or(err, misplaced)
}
