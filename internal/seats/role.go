package seats

import (
	"slices"
	"strings"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
)

// Role is a role's place among the product's Roles, from 1. A higher role has a higher number. The numbers
// are stored, and the store renumbers them when the product's roles change.
type Role int16

// NoRole is below every role.
const NoRole Role = 0

// Ability is something that a role lets its holder manage.
type Ability string

// The schema's Ability values.
const (
	// ManageMembers covers the members and invitations of the group where the role is held, and below it.
	ManageMembers Ability = "MANAGE_MEMBERS"
	// ManageProjectMembers is ManageMembers in projects only.
	ManageProjectMembers Ability = "MANAGE_PROJECT_MEMBERS"
	// ManageSeats counts only when the role is held in the top-level group.
	ManageSeats Ability = "MANAGE_SEATS"
)

// Abilities lists every ability.
var Abilities = []Ability{ManageMembers, ManageProjectMembers, ManageSeats}

// abilitySet has a bit for each of Abilities.
type abilitySet uint8

func setOf(abilities ...Ability) (set abilitySet) {
	for _, ability := range abilities {
		set |= 1 << slices.Index(Abilities, ability)
		if ability == ManageMembers {
			set |= setOf(ManageProjectMembers)
		}
	}
	return set
}

func (s abilitySet) has(other abilitySet) bool { return s&other == other }

// RoleDefinition is one of the product's roles.
type RoleDefinition struct {
	// Key is the role's value in the schema, and Name what people read.
	Key  string `json:"key"`
	Name string `json:"name"`
	// Free roles take no plan seat, whatever the plan's billableFrom.
	Free bool `json:"free,omitempty"`
	// NoAddOns roles don't make their holder eligible for an add-on seat.
	NoAddOns bool      `json:"noAddOns,omitempty"`
	Can      []Ability `json:"can,omitempty"`
	// Was is a key that the role may be stored under.
	Was string `json:"-"`
}

// Roles is the product's roles.
type Roles struct {
	// List is from least to most. The last role owns, and has every ability.
	List []RoleDefinition `json:"list"`
	// Default is for an invitation that names no role.
	Default Role `json:"default"`
	// BillableFrom is that of a new plan, and of a group that has none.
	BillableFrom Role `json:"billableFrom"`
	// Retired has the roles that only a group's past still names. Their numbers are -1, -2 and so on.
	Retired []RoleDefinition `json:"retired,omitempty"`
}

// Owner is the last role.
func (r *Roles) Owner() Role { return Role(len(r.List)) }

// Of is a role's definition, and is empty for NoRole.
func (r *Roles) Of(role Role) RoleDefinition {
	switch {
	case role > NoRole && role <= r.Owner():
		return r.List[role-1]
	case role < NoRole && int(-role) <= len(r.Retired):
		return r.Retired[-role-1]
	}
	return RoleDefinition{}
}

// WithKey is the role with this key, or NoRole.
func (r *Roles) WithKey(key string) Role {
	return Role(1 + slices.IndexFunc(r.List, func(d RoleDefinition) bool { return d.Key == key }))
}

// Where lists, from least to most, the roles that keep accepts.
func (r *Roles) Where(keep func(Role) bool) []Role {
	roles := []Role{}
	for role := NoRole + 1; role <= r.Owner(); role++ {
		if keep(role) {
			roles = append(roles, role)
		}
	}
	return roles
}

// All lists the roles from least to most.
func (r *Roles) All() []Role { return r.Where(func(Role) bool { return true }) }

// Paid reports whether the role can take a plan seat.
func (r *Roles) Paid(role Role) bool { return role > NoRole && !r.Of(role).Free }

// AllowsAddOns reports whether the role makes its holder eligible for add-on seats.
func (r *Roles) AllowsAddOns(role Role) bool { return role > NoRole && !r.Of(role).NoAddOns }

func (r *Roles) abilitiesOf(role Role) abilitySet { return setOf(r.Of(role).Can...) }

// Eligible reports whether the person may hold an add-on seat.
func (r *Roles) Eligible(p *Person) bool {
	return !p.Bot && !p.Suspended &&
		slices.ContainsFunc(p.Memberships, func(m Membership) bool { return r.AllowsAddOns(m.Role) })
}

// Parse is WithKey for a key that a caller gave.
func (r *Roles) Parse(key string) (Role, error) {
	if role := r.WithKey(key); role != NoRole {
		return role, nil
	}
	keys := make([]string, len(r.List))
	for i, definition := range r.List {
		keys[i] = definition.Key
	}
	return NoRole, refusal.New(refusal.InvalidInput, "refusal.input.notARole", "value", messages.Quoted(key),
		"choices", strings.Join(keys, ", "))
}
