package model

import "fmt"

func init() {
	moves = append(moves,
		move{"createApiKey", 1, false, anything, func(w *world) V { return V{"name": w.user(), "scopes": "READ"} }},
		move{"revokeApiKey", 1, false, "", func(*world) V { return V{"apiKeyId": "none"} }},
		move{"createStaffToken", 1, false, anything, func(w *world) V { return V{"name": w.user()} }},
		// The others' tokens have to last the run.
		move{"revokeStaffTokens", 1, false, "", func(w *world) V { return V{"name": w.user()} }},
		move{"revokeUserTokens", 1, false, "", func(*world) V { return V{"userId": "robot"} }},
		move{"eraseEmail", 1, false, "", func(w *world) V { return V{"email": w.address()} }},
		move{"importGroups", 2, false, anything, (*world).customer},
	)
}

// customer is a new top-level group, whose counters the check at the end of the run recomputes.
func (w *world) customer() V {
	id := fmt.Sprint("moved", w.IntN(1000))
	members := []V{{"userId": w.user(), "role": w.roles[0].key}}
	for range w.IntN(4) {
		members = append(members, V{
			"userId": w.user(), "role": w.role(), "groupId": pick(w, id, id+"-sub"), "expiresOn": w.date(1),
			"suspended": w.IntN(8) == 0, "addOns": pick[any](w, nil, nil, "extra"),
		})
	}
	return V{"groups": []V{{
		"id": id, "name": id, "path": id, "members": members,
		"subgroups":   []V{{"id": id + "-sub", "name": "sub", "path": "sub"}},
		"invitations": []V{{"email": w.address(), "role": w.role()}},
		"plan":        V{"name": "Premium", "seats": w.IntN(5)},
		"addOns":      []V{{"addOn": "extra", "quantity": w.IntN(3), "autoAssign": w.flip()}},
	}}}
}
