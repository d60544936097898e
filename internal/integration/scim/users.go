package scim

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/seatwarden/seatwarden/internal/address"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/directory"
)

func (c *call) createUser(ctx context.Context) (answer, error) {
	ops, err := userType.readResource(c.body)
	if err != nil {
		return answer{}, err
	}
	profile, err := editUser(ops)(seats.ScimUserProfile{})
	if err != nil {
		return answer{}, err
	}
	record, err := c.directory.CreateUser(ctx, profile)
	return c.answerWith(ctx, record, err)
}

func (c *call) replaceUser(ctx context.Context) (answer, error) {
	ops, err := userType.readResource(c.body)
	if err != nil {
		return answer{}, err
	}
	record, err := c.directory.ChangeUser(ctx, c.id, func(before seats.ScimUserProfile) (seats.ScimUserProfile, error) {
		before.Attributes = nil
		return editUser(ops)(before)
	})
	return c.answerWith(ctx, record, err)
}

func (c *call) patchUser(ctx context.Context) (answer, error) {
	ops, err := userType.readPatch(c.body, maxOperations)
	if err != nil {
		return answer{}, err
	}
	record, err := c.directory.ChangeUser(ctx, c.id, editUser(ops))
	return c.answerWith(ctx, record, err)
}

func (c *call) deleteUser(ctx context.Context) (answer, error) {
	return answer{status: http.StatusNoContent}, c.directory.DeleteUser(ctx, c.id)
}

func editUser(ops []operation) directory.UserEdit {
	return func(before seats.ScimUserProfile) (after seats.ScimUserProfile, err error) {
		// A new user is active unless told otherwise. For the others, a call that doesn't say changes nothing.
		resource, profile, err := userType.edited(before.Attributes, ops, object{
			"active": before.Active || before.Name == "",
		})
		if err != nil {
			return after, err
		}
		after.ScimProfile, after.Active = profile, resource["active"] == true
		after.Emails, err = addressesOf(resource)
		return after, err
	}
}

// addressesOf lists a user's addresses from the likeliest to be the one at work: the primary one, one of
// the type work, the others, and last a userName that is an address.
func addressesOf(resource object) (addresses []string, err error) {
	var primary, work, other []string
	for i, item := range listOf(resource["emails"]) {
		email, _ := item.(object)
		if address.Trim(text(email["value"])) == "" {
			continue
		}
		address, err := address.Parse(text(email["value"]))
		switch {
		case err != nil:
			return nil, badValue("Value %d of emails is not valid. %v", i+1, err)
		case email["primary"] == true:
			primary = append(primary, address)
		case strings.EqualFold(text(email["type"]), "work"):
			work = append(work, address)
		default:
			other = append(other, address)
		}
	}
	if address, err := address.Parse(text(resource["userName"])); err == nil {
		other = append(other, address)
	}
	return slices.Compact(slices.Concat(primary, work, other)), nil
}
