package seats

import (
	"slices"
	"strings"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
)

// Scopes is a set of what a named key or a staff member may do.
type Scopes uint16

// The schema's KeyScope values, and then the two that only staff have.
const (
	ScopeCheck Scopes = 1 << iota
	ScopeRead
	ScopeBilling
	ScopeMembers
	ScopeSignIn
	ScopeMetrics
	// StaffReads is every staff member's, and StaffWrites theirs who are not read-only.
	StaffReads
	StaffWrites
)

// Readers may see all that is stored about any customer.
const Readers = ScopeRead | StaffReads

// KeyScopes names the scopes that a key can have, in the order of their bits.
var KeyScopes = []string{"CHECK", "READ", "BILLING", "MEMBERS", "SIGN_IN", "METRICS"}

// ParseScopes reads a key's scopes, of which there must be one at least.
func ParseScopes(names []string) (scopes Scopes, err error) {
	choices := strings.Join(KeyScopes, ", ")
	for _, name := range names {
		bit := slices.Index(KeyScopes, name)
		if bit < 0 {
			return 0, refusal.Invalid("scopes", "host.key.unknownScope", "scope", messages.Quoted(name),
				"choices", choices)
		}
		scopes |= 1 << bit
	}
	if scopes == 0 {
		return 0, refusal.Invalid("scopes", "host.key.noScope", "choices", choices)
	}
	return scopes, nil
}

// Names lists those of the scopes that a key can have.
func (s Scopes) Names() (names []string) {
	for bit, name := range KeyScopes {
		if s&(1<<bit) != 0 {
			names = append(names, name)
		}
	}
	return names
}

// Caller is who makes a call. The zero Caller has no credentials; jobs act as it too.
type Caller struct {
	// ForHost is set on whoever acts for the host: the service key, a named key or staff. The last two may
	// do only what their Scopes reach.
	ForHost bool
	UserID  string
	// Via is the name of the key, staff member or integration, which the timeline shows.
	Via string
	// KeyID is set on a named key.
	KeyID  string
	Scopes Scopes
}

// ServiceKey is the host application.
var ServiceKey = Caller{ForHost: true}

// NamedKey is the host's key with this id.
func NamedKey(id, name string, scopes Scopes) Caller {
	return Caller{ForHost: true, Via: name, KeyID: id, Scopes: scopes}
}

// Staff is one of the host's support staff.
func Staff(name string, writes bool) Caller {
	staff := Caller{ForHost: true, Via: name, Scopes: StaffReads}
	if writes {
		staff.Scopes |= StaffWrites
	}
	return staff
}

// IsStaff reports whether the caller is one of the host's support staff.
func (c Caller) IsStaff() bool { return c.Scopes&StaffReads != 0 }

// Scoped reports whether the caller is a named key or staff.
func (c Caller) Scoped() bool { return c.KeyID != "" || c.IsStaff() }

// Reaches is false for a named key or staff member who has none of these scopes, and true for anyone else.
func (c Caller) Reaches(anyOf Scopes) bool { return !c.Scoped() || c.Scopes&anyOf != 0 }

// Within refuses a caller for whom Reaches is false. what begins the message.
func (c Caller) Within(anyOf Scopes, what string) error {
	switch names := anyOf.Names(); {
	case c.Reaches(anyOf):
		return nil
	case c.IsStaff() && anyOf&StaffWrites != 0:
		return refusal.New(refusal.Forbidden, "host.staff.readOnly")
	case c.IsStaff():
		return refusal.New(refusal.Forbidden, "host.staff.closed", "what", what)
	case len(names) == 0:
		return refusal.New(refusal.Forbidden, "host.key.closed", "what", what)
	default:
		return refusal.New(refusal.Forbidden, "host.key.lacksScope", "what", what,
			"scopes", strings.Join(names, " or "), "keyName", messages.Quoted(c.Via))
	}
}

// MustHave refuses everyone but the service key, and named keys and staff with one of these scopes.
func (c Caller) MustHave(anyOf Scopes) error {
	if !c.ForHost {
		return refusal.New(refusal.Forbidden, "refusal.access.serviceKeyOnly")
	}
	return c.Within(anyOf, "This")
}

// MustBeUser refuses the host, for what belongs to one person.
func (c Caller) MustBeUser() error {
	if c.UserID == "" {
		return refusal.New(refusal.Forbidden, "host.banner.needsUser")
	}
	return nil
}

var errStaffOwner = refusal.New(refusal.Forbidden, "host.staff.owner")
