package model

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// directoryUsers reads acme's records from the database, since no API says to whom one is bound.
const directoryUsers = `SELECT coalesce(json_agg(r ORDER BY id), '[]') FROM (
	SELECT id, active, email, user_id, matched_email,
		(SELECT email FROM users WHERE id = s.user_id) AS user_email,
		(SELECT id FROM users WHERE email = s.email) AS holder
	FROM scim_users s) r`

// byHand lists the moves that may leave out someone whom the directory lists: an owner's or the host's doing,
// the person's own leaving, and time.
var byHand = []string{
	"removeMembers", "revokeInvitation", "decideRequests", "deleteUser", "eraseEmail", "acceptInvitation", clockMove,
}

func (c checker) person(id string) gjson.Result {
	return c.state.Get(`people.nodes.#(user.id=="` + id + `")`)
}

// directory checks acme against its directory, after the one call last.
func (c checker) directory(last call) {
	records, before := gjson.Parse(c.sql.Text(directoryUsers)).Array(), c.records
	c.world.records = map[string]listed{}
	for _, r := range records {
		was := before[r.Get("id").String()]
		now := listed{active: r.Get("active").Bool(), userID: r.Get("user_id").Str}
		if now.active && r.Get("email").Str != "" {
			now.leftOut = !c.hasPlace(r)
			// A user follows one active record, so another with their address adds nobody.
			second := now.userID == "" && slices.ContainsFunc(records, func(other gjson.Result) bool {
				return other.Get("active").Bool() && other.Get("user_id").Str != "" &&
					other.Get("user_id").Str == r.Get("holder").Str
			})
			excused := second || was.leftOut || slices.Contains(byHand, last.name) ||
				last.name == "withdrawRequest" && last.by.ID == ""
			c.must(!now.leftOut || excused, "everyone whom the directory lists is a member, invited or waiting: "+r.Raw)
		}
		standsFor := func(other gjson.Result) bool {
			return other.Get("active").Bool() && other.Get("user_id").Str == now.userID
		}
		if !now.active && !slices.ContainsFunc(records, standsFor) {
			now.overruled = c.person(now.userID).Exists()
			c.must(!now.overruled || was.overruled || was.userID == "" && !was.active || c.overrules(last),
				"nobody whom the directory deactivated has access: "+r.Raw)
		}
		if now.active && was.known && !was.active && now.userID != "" && was.userEmail != "" {
			c.must(now.userID != was.userID || r.Get("user_email").Str == was.userEmail ||
				r.Get("user_email").Str == r.Get("email").Str,
				"reactivation lets in nobody who has changed their address since: "+r.Raw)
		}
		if now.known, now.userEmail = true, was.userEmail; now.active || was.active || was.userID == "" {
			now.userEmail = r.Get("user_email").Str
		}
		c.world.records[r.Get("id").String()] = now
	}
}

// listed is a directory's record as the last check found it.
type listed struct {
	known, active bool
	// userEmail is the bound user's address while the record was last active.
	userID, userEmail string
	// leftOut is set on an active record whose person is not in, and overruled on an inactive one whose person is.
	leftOut, overruled bool
}

// hasPlace reports whether a record's person is a member, invited or waiting, or has yet to sign up at a domain.
func (c checker) hasPlace(r gjson.Result) bool {
	userID := r.Get("user_id").Str
	if userID == "" {
		userID = r.Get("holder").Str
	}
	_, domain, _ := strings.Cut(r.Get("email").Str, "@")
	finds := func(path string) bool {
		return slices.ContainsFunc(c.state.Get(path).Array(), func(found gjson.Result) bool {
			return found.Str != "" &&
				slices.Contains([]string{userID, r.Get("email").Str, r.Get("matched_email").Str,
					r.Get("user_email").Str},
					found.Str)
		})
	}
	return finds("members.nodes.#.user.id") || finds("invitations.nodes.#.email") || finds("requests.nodes.#.email") ||
		finds("requests.nodes.#.user.id") || userID == "" && c.state.Get(`domains.#(=="`+domain+`")`).Exists()
}

// overrules reports whether an owner or the host made the call, or the invitation that it accepts.
func (c checker) overrules(last call) bool {
	actorID := last.by.ID
	if last.name == "acceptInvitation" {
		i := slices.IndexFunc(c.links, func(l link) bool { return l.token == last.input["token"] })
		actorID = c.inviters[c.links[i].id]
	}
	top := c.states["acme"].Get(`members.nodes.#(user.id=="` + actorID + `").role`)
	adds := slices.Contains([]string{"inviteMembers", "importMembers", "createGroup", "acceptInvitation"}, last.name)
	return adds && (actorID == "" || c.rank(top) == len(c.roles)-1)
}
