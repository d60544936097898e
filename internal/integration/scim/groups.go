package scim

import (
	"context"
	"net/http"

	scimerrors "github.com/elimity-com/scim/errors"
	filter "github.com/scim2/filter-parser/v2"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/directory"
)

// maxMembersShown bounds the members of all the groups in one answer.
const maxMembersShown = 250_000

// putGroup creates or replaces a group. It takes one without members for an empty one.
func (c *call) putGroup(ctx context.Context) (answer, error) {
	ops, err := groupType.readResource(c.body)
	if err != nil {
		return answer{}, err
	}
	record, err := c.changeGroup(ctx, ops, true)
	return c.answerWith(ctx, record, err)
}

// patchGroup answers without the group, whose members may be many more than those that changed.
func (c *call) patchGroup(ctx context.Context) (answer, error) {
	ops, err := groupType.readPatch(c.body, c.Store.Limits.People)
	if err == nil {
		_, err = c.changeGroup(ctx, ops, false)
	}
	return answer{status: http.StatusNoContent}, err
}

func (c *call) deleteGroup(ctx context.Context) (answer, error) {
	return answer{status: http.StatusNoContent}, c.directory.DeleteGroup(ctx, c.id)
}

func (c *call) changeGroup(ctx context.Context, ops []operation, whole bool) (seats.Record, error) {
	members := directory.Members{Only: whole, In: map[string]bool{}}
	var others []operation
	for _, op := range ops {
		if !op.isOnMembers() {
			others = append(others, op)
		} else if err := op.applyToMembers(&members); err != nil {
			return seats.Record{}, err
		}
	}
	if len(others) > maxOperations {
		return seats.Record{}, tooManyChanges(maxOperations)
	}
	return c.directory.PutGroup(ctx, c.id, members, func(before seats.Profile) (seats.Profile, error) {
		if whole {
			before.Attributes = nil
		}
		_, after, err := groupType.edited(before.Attributes, others, nil)
		return after, err
	})
}

func (op operation) applyToMembers(members *directory.Members) error {
	if op.part != "" || op.where != nil && (op.verb != remove || !removePicked(op.where, members)) {
		return bad(scimerrors.ScimTypeInvalidPath,
			`Change members at the path members, or remove one at members[value eq "id"].`)
	}
	if op.where != nil {
		return nil
	}
	// Entra lists those to remove as the value, so only a remove without one empties the group.
	if op.verb == replace || op.value == nil {
		*members = directory.Members{Only: true, In: map[string]bool{}}
	}
	for _, item := range listOf(op.value) {
		member, _ := item.(object)
		id := text(field(member, "value"))
		if id == "" {
			return badValue(`Each of members must be like {"value": "the user's id"}.`)
		}
		members.In[id] = op.verb != remove
	}
	return nil
}

// removePicked takes out the members whom a filter names by id, and is false for any other filter.
func removePicked(where filter.Expression, members *directory.Members) bool {
	switch where := where.(type) {
	case *filter.AttributeExpression:
		members.In[text(where.CompareValue)] = false
		return where.Operator == filter.EQ && where.AttributePath.AttributeName == "value"
	case *filter.LogicalExpression:
		return where.Operator == filter.OR && removePicked(where.Left, members) && removePicked(where.Right, members)
	}
	return false
}

type member struct {
	Value string `json:"value"`
}

// membersOf lists the members of groups by the groups' numbers, if the call asks for them.
// It also takes the memory for showing the records, of whichever kind.
func (c *call) membersOf(ctx context.Context, groups []seats.Record) (map[int64][]member, error) {
	if c.resourceType.kind != seats.GroupRecords || !c.wants("members") {
		return nil, c.holdAnswer(groups, nil)
	}
	pairs, err := c.directory.Members(ctx, groups, maxMembersShown+1)
	if len(pairs) > maxMembersShown {
		return nil, bad(scimerrors.ScimTypeTooMany, "The answer would list more than %d members. "+
			"Ask with excludedAttributes=members, or with a smaller count.", maxMembersShown)
	}
	members := map[int64][]member{}
	for _, pair := range pairs {
		members[pair.GroupID] = append(members[pair.GroupID], member{seats.UserRecords.ID(pair.RootID, pair.UserID)})
	}
	if err != nil {
		return nil, err
	}
	return members, c.holdAnswer(groups, members)
}
