package seatwarden

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"sync/atomic"
)

// gate is what one use of Require admits. A nil list admits any.
type gate struct {
	roles, plans []string
	refuse       func(http.ResponseWriter, *http.Request, Answer)
	// rolesChecked is set once the server has been asked whether roles are the product's.
	rolesChecked atomic.Bool
}

// RequireOption narrows whom Require admits, or changes how it refuses.
type RequireOption func(*gate)

// Roles admits only those who have one of these roles, and refuses others with RoleRequired. A higher role
// doesn't stand for a lower one, so list each. In an outage it admits nobody whose roles are unknown, even with
// AllowWhenUnavailable. It panics without a key, or with an empty one.
func Roles(keys ...string) RequireOption {
	keys = mustList("Roles", keys)
	return func(g *gate) { g.roles = append(g.roles, keys...) }
}

// Plans admits only customers whose active plan has one of these exact names, and refuses others with
// PlanRequired. It panics without a name, or with an empty one.
func Plans(names ...string) RequireOption {
	names = mustList("Plans", names)
	return func(g *gate) { g.plans = append(g.plans, names...) }
}

// OnRefusal answers the requests that are refused, as with a page that offers to ask for the role.
func OnRefusal(refuse func(http.ResponseWriter, *http.Request, Answer)) RequireOption {
	return func(g *gate) { g.refuse = refuse }
}

// mustList refuses an empty list, which could be meant as everyone or as nobody.
func mustList(option string, names []string) []string {
	if len(names) == 0 || slices.Contains(names, "") {
		panic("seatwarden: " + option + " needs one or more names, none of them empty. Leave it out to admit any.")
	}
	return slices.Clone(names)
}

// refusal is why the gate refuses an answer that the server allows, or empty. The plan comes first, since
// asking for a role would not help without it.
func (g *gate) refusal(answer *Answer) Reason {
	admits := func(role string) bool { return slices.Contains(g.roles, role) }
	switch {
	case g == nil || !answer.Allowed:
	case answer.Reason == Unavailable:
		// An outage may give away a plan's features, but must not make anyone an admin.
		if g.roles != nil {
			return Unavailable
		}
	case g.plans != nil && !slices.Contains(g.plans, answer.Plan):
		return PlanRequired
	case g.roles != nil && !slices.ContainsFunc(answer.Roles, admits):
		return RoleRequired
	}
	return ""
}

// reportUnknownRoles tells OnError of a mistyped role, which would otherwise refuse people in silence.
func (c *Client) reportUnknownRoles(g *gate) {
	type role struct{ Key string }
	product, err := call[struct{ Roles []role }](context.Background(), c.api, "query Roles{roles{key}}", nil)
	if err != nil {
		g.rolesChecked.Store(false)
		return
	}
	for _, key := range g.roles {
		if !slices.Contains(product.Roles, role{key}) {
			c.options.OnError(
				fmt.Errorf("seatwarden: the product has no role with the key %q, so it admits nobody", key))
		}
	}
}
