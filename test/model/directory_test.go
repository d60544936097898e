package model

import (
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// directoryUsers reads acme's records from the database, since no API says to whom one is bound.
const directoryUsers = `SELECT coalesce(json_agg(r ORDER BY id), '[]') FROM (
	SELECT root_id, id, active, email, user_id, matched_email, mapped_groups,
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
	c.records = map[string]listed{}
	for _, r := range records {
		id := seats.UserRecords.ID(r.Get("root_id").Int(), r.Get("id").Int())
		was := before[id]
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
		now.departure = c.departure(r, was, last)
		if now.known, now.userEmail = true, was.userEmail; now.active || was.active || was.userID == "" {
			now.userEmail = r.Get("user_email").Str
		}
		c.records[id] = now
	}
}

// listed is a directory's record as the last check found it.
type listed struct {
	known, active bool
	// userEmail is the bound user's address while the record was last active.
	userID, userEmail string
	// leftOut is set on an active record whose person is not in, and overruled on an inactive one whose person is.
	leftOut, overruled bool
	departure          departure
}

// departure is the memberships that a deactivation took, for as long as nothing else has touched them.
type departure struct {
	at          time.Time
	memberships []gjson.Result
}

// departure follows a record from its deactivation, and checks what its reactivation gives back.
func (c checker) departure(r gjson.Result, was listed, last call) departure {
	p, active := c.person(was.userID), r.Get("active").Bool()
	switch {
	case was.userID != r.Get("user_id").Str, last.name == "deleteGroup", !active && p.Exists():
	case was.active && !active:
		had := c.states["acme"].Get(`people.nodes.#(user.id=="` + was.userID + `").memberships`)
		return departure{c.Clock.Now(), had.Array()}
	case !active:
		return was.departure
	case p.Exists() && c.Clock.Now().Sub(was.departure.at) < 30*seats.Day:
		for _, m := range was.departure.memberships {
			groupID, role := m.Get("source.id").Str, m.Get("role")
			directoryChooses := m.Get("source.managedByDirectory").Bool()
			if groupID == "acme" {
				directoryChooses = c.rank(role) == len(c.roles)-1 || r.Get("mapped_groups").Str != ""
			}
			if directoryChooses || m.Get("expiresOn").Str != "" {
				continue
			}
			c.reach("a membership given back")
			waiting := c.state.Get(`requests.nodes.#(user.id=="` + was.userID + `")#|#(role=="` + role.Str + `")`)
			c.must(waiting.Exists() || p.Get(`memberships.#(source.id=="`+groupID+`").role`).Str == role.Str,
				"reactivation gives back a role, or has it wait: "+was.userID+" had "+m.Raw)
		}
	}
	return departure{}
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
