package seats

import (
	"testing"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

var boards = NewWording(map[string]string{
	"group": "workspace", "a group": "a workspace", "groups": "workspaces", "project": "100% board",
	"A subgroup or project": "A team or board", "Group": "Workspace",
	"group, subgroup or project": "workspace or team",
})

func TestRefusalsTakeTheProductsWordsAndKeepTheUsers(t *testing.T) {
	t.Parallel()
	for want, refused := range map[string]*refusal.Error{
		"That workspace or team does not exist, or you are not a member of it.": ErrNoGroup,

		`My group has no 100% board "project".`: refusal.New(refusal.NotFound, "%s has no project %q.", "My group",
			"project"),
		"Only this workspace.": refusal.New(refusal.Forbidden, "%s", Own("Only this group.")),
		"Row 2: a workspace": refusal.New(refusal.NotFound, "Row 2: %s",
			refusal.New(refusal.NotFound, "a group")),
		"Use Group.cursor, /groups/a, groupId.": refusal.New(refusal.NotFound, "Use Group.cursor, /groups/a, groupId."),
		"a group of unknown origin":             {Message: "a group of unknown origin"},
	} {
		if got := boards.Refusal(refused); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestStoriesTakeTheProductsWordsAndKeepTheUsers(t *testing.T) {
	t.Parallel()
	story := Story{GroupPath: "acme/group", Actor: &User{Name: "The group project lead"}}
	story.Kind, story.Name = GroupRenamed, "group project"
	want := "A team or board was renamed to group project by The group project lead; it is now acme/group."
	if got := story.Summary("", boards); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
