package seats

import (
	"io"
	"slices"
	"strings"
)

// Role is a level of access. The numbers are stored, and order the roles from least to most.
type Role int16

// The roles.
const (
	NoRole Role = iota
	MinimalAccess
	Guest
	Planner
	Reporter
	Developer
	Maintainer
	Owner
)

var roleNames = []string{"", "MINIMAL_ACCESS", "GUEST", "PLANNER", "REPORTER", "DEVELOPER", "MAINTAINER", "OWNER"}

// RoleNamed is the role with this name in the schema, or NoRole.
func RoleNamed(name string) Role { return Role(max(0, slices.Index(roleNames, name))) }

// String is the role's name in the schema.
func (r Role) String() string { return roleNames[r] }

// Title is the role as a sentence spells it.
func (r Role) Title() string {
	if r == NoRole {
		return ""
	}
	return r.String()[:1] + strings.ToLower(strings.ReplaceAll(r.String()[1:], "_", " "))
}

// MarshalGQL writes NoRole as null.
func (r Role) MarshalGQL(w io.Writer) { writeOptional(w, r.String()) }

// UnmarshalGQL reads a role's name.
func (r *Role) UnmarshalGQL(value any) error {
	name, _ := value.(string)
	*r = RoleNamed(name)
	if *r == NoRole {
		return Refuse(InvalidInput, "%v is not a role. Use one of%s.", value, strings.Join(roleNames, " "))
	}
	return nil
}

// writeOptional writes text that needs no escaping as a JSON string, and no text as null.
func writeOptional(w io.Writer, text string) {
	if text == "" {
		_, _ = io.WriteString(w, "null")
		return
	}
	_, _ = io.WriteString(w, `"`+text+`"`)
}
