package seats

import (
	"cmp"
	"encoding/json"
	"strings"
	"time"

	"github.com/seatwarden/seatwarden/internal/address"
	"github.com/seatwarden/seatwarden/internal/refusal"
)

// ScimCaller is a customer's directory, such as Okta. What it does depends on no owner's role.
var ScimCaller = Caller{Service: true, Via: "the directory"}

// Scim is what a top-level group's Root holds about its directory.
type Scim struct {
	// Tokens is those that work, oldest first.
	Tokens []ScimToken `json:"tokens,omitempty"`
	// Users counts the records of users, and LastUser is the last number given to one.
	Users    int   `json:"users,omitempty"`
	LastUser int64 `json:"lastUser,omitempty"`
}

// ScimKind is users or groups. Its value begins their ids.
type ScimKind string

// The kinds of record.
const (
	ScimUsers  ScimKind = "u"
	ScimGroups ScimKind = "g"
)

// ID is the id that a directory knows a record by. It differs between top-level groups.
func (k ScimKind) ID(rootID, number int64) string { return string(k) + PublicID(rootID, number) }

// Number undoes ID. For another group's id, or any other text, it is zero.
func (k ScimKind) Number(rootID int64, id string) int64 {
	if rest, ofKind := strings.CutPrefix(id, string(k)); ofKind {
		return max(0, NumberOf(rootID, rest))
	}
	return 0
}

// ErrNoScimRecord answers for a deleted record and for another customer's, alike.
var ErrNoScimRecord = refusal.New(refusal.NotFound,
	"No such user or group is in this directory. It may have been deleted.")

// ScimProfile is a user or a group as the directory describes it.
type ScimProfile struct {
	// Name is the userName or displayName.
	Name, ExternalID string
	// Attributes is the whole resource, which the rules don't look into.
	Attributes json.RawMessage
}

// ScimRecord is a stored user or group. Its ID counts up within the top-level group.
type ScimRecord struct {
	RootID, ID int64
	ScimProfile
	CreatedAt, UpdatedAt time.Time
}

// checkScimProfile refuses a name or an externalId that couldn't be stored and found again.
func (l Limits) checkScimProfile(nameField string, profile ScimProfile) error {
	if address.Trim(profile.Name) == "" {
		return refusal.Invalid(nameField, "%s is required, and can't be blank.", nameField)
	}
	return cmp.Or(l.CheckText(nameField, profile.Name), l.CheckLength("externalId", profile.ExternalID))
}
