package scim

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/elimity-com/scim/schema"

	"github.com/seatwarden/seatwarden/internal/address"
	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/directory"
)

// putUser creates a user or, if the call names one, replaces them.
func (c *call) putUser(ctx context.Context) (answer, error) {
	ops, err := userType.readResource(c.body)
	return c.changeUser(ctx, err, func(before seats.UserProfile) (seats.UserProfile, error) {
		before.Attributes = nil
		return editUser(ops)(before)
	})
}

func (c *call) patchUser(ctx context.Context) (answer, error) {
	ops, err := userType.readPatch(c.body, maxOperations)
	return c.changeUser(ctx, err, editUser(ops))
}

// changeUser makes an edit, unless the call was unreadable. Nothing else that is wrong with a call may keep a leaver
// in, so one that is refused still deactivates, if it says to, and then changes nothing else.
func (c *call) changeUser(ctx context.Context, unreadable error, edit directory.UserEdit) (answer, error) {
	var record seats.Record
	err := unreadable
	if err == nil {
		record, err = c.directory.PutUser(ctx, c.id, edit)
	}
	if isAboutInput(err) && c.id != "" && deactivates(c.body) {
		record, err = c.directory.PutUser(ctx, c.id, deactivate)
	}
	return c.answerWith(ctx, record, err)
}

func isAboutInput(err error) bool {
	_, malformed := errors.AsType[failure](err)
	return malformed || slices.Contains(
		[]refusal.Code{refusal.InvalidInput, refusal.AlreadyExists, refusal.LimitExceeded}, refusal.CodeOf(err))
}

// deactivates reports whether the last word of a whole user, or of a PATCH, on active is that they are not.
func deactivates(body object) (inactive bool) {
	note := func(value any) {
		if value != nil {
			inactive = value == false || strings.EqualFold(text(value), "false")
		}
	}
	noteIn := func(attributes object) {
		note(field(attributes, "active"))
		note(field(attributes, schema.UserSchema+":active"))
	}
	noteIn(body)
	for _, item := range listOf(field(body, "Operations")) {
		op, _ := item.(object)
		path, value := strings.TrimSpace(text(field(op, "path"))), field(op, "value")
		if attributes, isObject := value.(object); isObject && path == "" {
			noteIn(attributes)
		} else {
			noteIn(object{path: value})
		}
	}
	return inactive
}

func deactivate(before seats.UserProfile) (seats.UserProfile, error) {
	return editUser([]operation{{verb: replace, name: "active", value: false}})(before)
}

func (c *call) deleteUser(ctx context.Context) (answer, error) {
	return answer{status: http.StatusNoContent}, c.directory.DeleteUser(ctx, c.id)
}

func editUser(ops []operation) directory.UserEdit {
	return func(before seats.UserProfile) (after seats.UserProfile, err error) {
		// A new user is active unless told otherwise. For the others, a call that doesn't say changes nothing.
		resource, profile, err := userType.edited(before.Attributes, ops, object{
			"active": before.Active || before.Name == "",
		})
		if err != nil {
			return after, err
		}
		after.Profile, after.Active = profile, resource["active"] == true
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
		address, invalid := address.Parse(text(email["value"]))
		switch {
		case invalid != nil:
			// One that doesn't count is kept as it came. Falling back from the one that does could let a stranger in.
			if email["primary"] == true || len(primary)+len(work)+len(other) == 0 {
				err = badValue("Value %d of emails is not valid. %v", i+1, invalid)
			}
		case email["primary"] == true:
			primary = append(primary, address)
		case strings.EqualFold(text(email["type"]), "work"):
			work = append(work, address)
		default:
			other = append(other, address)
		}
	}
	if err != nil && len(primary) == 0 {
		return nil, err
	}
	if address, err := address.Parse(text(resource["userName"])); err == nil {
		other = append(other, address)
	}
	return slices.Compact(slices.Concat(primary, work, other)), nil
}
