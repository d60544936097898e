package seats

import (
	"cmp"
	"encoding/json"
	"strings"
	"time"

	"github.com/seatwarden/seatwarden/internal/address"
	"github.com/seatwarden/seatwarden/internal/refusal"
)

// DirectoryCaller is a customer's directory, such as Okta. What it does depends on no owner's role.
var DirectoryCaller = Caller{ForHost: true, Via: "the directory"}

// Directory is what a top-level group's Root holds about its directory.
type Directory struct {
	// Tokens is those that work, oldest first.
	Tokens []DirectoryToken `json:"tokens,omitempty"`
	// Users counts the records of users, and LastUser is the last number given to one.
	Users    int   `json:"users,omitempty"`
	LastUser int64 `json:"lastUser,omitempty"`
	// OtherRole is that of people in no mapped group, and NoRole for the product's default.
	Mappings  []RoleMapping `json:"mappings,omitempty"`
	OtherRole Role          `json:"otherRole,omitempty"`
}

// RecordKind is users or groups. Its value begins their ids.
type RecordKind string

// The kinds of record.
const (
	UserRecords  RecordKind = "u"
	GroupRecords RecordKind = "g"
)

// ID is the id that a directory knows a record by. It differs between top-level groups.
func (k RecordKind) ID(rootID, number int64) string { return string(k) + PublicID(rootID, number) }

// Number undoes ID. For another group's id, or any other text, it is zero.
func (k RecordKind) Number(rootID int64, id string) int64 {
	if rest, ofKind := strings.CutPrefix(id, string(k)); ofKind {
		return max(0, NumberOf(rootID, rest))
	}
	return 0
}

// ErrNoRecord answers for a deleted record and for another customer's, alike.
var ErrNoRecord = refusal.New(refusal.NotFound, "host.scim.noRecord")

// Profile is a user or a group as the directory describes it.
type Profile struct {
	// Name is the userName or displayName, and Key that without case, which is all that a stored record has of it.
	Name, Key, ExternalID string
	// Attributes is the whole resource, which the rules don't look into. It is nil where it has not been read.
	Attributes json.RawMessage
}

// Record is a stored user or group. Its ID counts up within the top-level group.
type Record struct {
	RootID, ID int64
	Profile
	CreatedAt, UpdatedAt time.Time
}

// checkProfile refuses a name or an externalId that couldn't be stored and found again.
func (l Limits) checkProfile(nameField string, profile Profile) error {
	if address.Trim(profile.Name) == "" {
		return refusal.Invalid(nameField, "host.scim.required", "field", nameField)
	}
	return cmp.Or(l.CheckText(nameField, profile.Name), l.CheckLength("externalId", profile.ExternalID))
}
