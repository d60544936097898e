package model

import (
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"time"

	"github.com/seatwarden/seatwarden/internal/product"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
	"github.com/seatwarden/seatwarden/test/support/apitest"
)

// The moves that are no mutation.
const (
	clockMove     = "clock"
	directoryMove = "SCIM"
	// reactivationMove has the directory take on, deactivate or reactivate someone who has been a member.
	reactivationMove = "SCIM for a member"
	importMove       = "seatwarden import"
	rolesMove        = "other roles"
)

// otherWays makes each of those moves, and reports whether it was accepted.
var otherWays = map[string]func(*world, V) bool{
	clockMove: func(w *world, in V) bool {
		days := in["days"].(int)
		w.Clock.Advance(time.Duration(days) * seats.Day)
		return true
	},
	directoryMove:    (*world).sendAsDirectory,
	reactivationMove: (*world).sendAsDirectory,
	importMove:       (*world).importUser,
	rolesMove:        (*world).restartWithOtherRoles,
}

func init() {
	scim := func(weight int, draw func(w *world) V) move { return move{directoryMove, weight, false, "", draw} }
	moves = append(moves,
		move{clockMove, 3, false, "", func(w *world) V { return V{"days": pick(w, 1, 1, 2, 4, 31)} }},
		move{importMove, 2, false, "", func(w *world) V {
			id := pick(w, "x", "y", "z", w.user())
			return V{"id": id, "username": pick(w, "", id)}
		}},
		move{rolesMove, 1, false, "", func(*world) V { return nil }},
		move{reactivationMove, 5, false, "", (*world).turnOfAMember},
		scim(8, func(w *world) V { return request("POST /Users", w.profile(w.IntN(8) > 0)) }),
		scim(3, func(w *world) V { return request("PUT /Users/"+w.record("u"), w.profile(w.flip())) }),
		scim(8, func(w *world) V {
			return patch("/Users/"+w.record("u"), `"op": "replace", "value": {"active": %t}`, w.flip())
		}),
		scim(1, func(w *world) V { return request("DELETE /Users/"+w.record("u"), "") }),
		scim(2, func(w *world) V {
			return request("POST /Groups", fmt.Sprintf(`{"displayName": %q}`, pick(w, directoryGroups...)))
		}),
		scim(1, func(w *world) V {
			return patch("/Groups/"+w.record("g"), `"op": "replace", "value": {"displayName": %q}`,
				pick(w, directoryGroups...))
		}),
		scim(8, func(w *world) V {
			return patch("/Groups/"+w.record("g"), `"op": %q, "path": "members", "value": [{"value": %q}]`,
				pick(w, "add", "add", "remove"), w.record("u"))
		}),
		scim(1, func(w *world) V { return request("DELETE /Groups/"+w.record("g"), "") }),
	)
}

var directoryGroups = []string{"Designers", "Engineers"}

func request(call, body string) V { return V{"call": call, "body": body} }

func patch(path, operation string, args ...any) V {
	return request("PATCH "+path, `{"Operations": [{`+fmt.Sprintf(operation, args...)+`}]}`)
}

// profile is a directory's user. Real directories send a second address that is none.
func (w *world) profile(active bool) string {
	email := w.address()
	return fmt.Sprintf(`{"userName": %q, "active": %t, "emails": [{"value": %q, "primary": true}, {"value": %q}]}`,
		pick(w, email, email, w.user()), active, email, pick(w, "", "", "n/a"))
}

// turnOfAMember turns a record that has a user on or off, or makes one for a member.
func (w *world) turnOfAMember() V {
	for _, id := range w.made["u"] {
		if r := w.records[id]; r.userID != "" && w.flip() {
			return patch("/Users/"+id, `"op": "replace", "value": {"active": %t}`, !r.active)
		}
	}
	return request("POST /Users", fmt.Sprintf(`{"userName": "%s@example.com"}`, w.member()))
}

// record is the id of one of the users (u) or groups (g) that the directory has made lately.
func (w *world) record(kind string) string {
	made := append([]string{kind + "none"}, w.made[kind]...)
	return pick(w, made[max(min(1, len(made)-1), len(made)-5):]...)
}

// sendAsDirectory calls for acme. Other moves end tokens, so it makes another when it has to.
func (w *world) sendAsDirectory(in V) bool {
	w.directoryTurn.Lock()
	defer w.directoryTurn.Unlock()
	method, path, _ := strings.Cut(in["call"].(string), " ")
	send := func() apitest.Answer {
		client := &apitest.Client{T: w.t, URL: w.URL + "/scim/v2", Token: w.directoryToken, HTTP: w.Host.HTTP}
		return client.Fetch(method, path, in["body"].(string), "Content-Type", "application/scim+json")
	}
	answer := send()
	for answer.StatusCode == http.StatusUnauthorized {
		w.directoryToken = w.Host.Mutate("createScimToken", V{"groupId": "acme"}, "token").Get("token").Str
		w.tokensMade++
		answer = send()
	}
	id := answer.JSON("id").Str
	switch status := answer.StatusCode; {
	case status == http.StatusCreated:
		w.made[id[:1]] = append(w.made[id[:1]], id)
	case status >= http.StatusInternalServerError:
		w.t.Errorf("%v failed: %s", in, answer.Text)
	case status == http.StatusBadRequest && strings.Contains(in["body"].(string), `"active": false`) &&
		method != http.MethodPost && answer.JSON("scimType").Str != "mutability":
		w.t.Errorf("not true: only the last owner's deactivation is refused\n%s", answer.Text)
	}
	return answer.StatusCode < http.StatusBadRequest
}

// openStore opens the data as the commands do.
func (w *world) openStore() {
	s, err := store.Open(w.t.Context(), store.Options{
		URL: w.Database, Connections: 6, Now: w.Clock.Now, Log: slog.Default(),
		Settings: seats.Settings{Roles: &product.Default().Roles, Limits: seats.Limits{TextLength: 255}},
	})
	apitest.Must(w.t, err)
	w.t.Cleanup(func() { _ = s.Close() })
	w.commands = s
}

// importUser brings in a user as a line of an import file does.
func (w *world) importUser(in V) bool {
	id := in["id"].(string)
	importer, err := w.commands.NewImporter(seats.ServiceKey, false)
	if err == nil {
		user := seats.User{ID: id, Username: in["username"].(string), Email: id + "@example.com"}
		_, err = importer.Import(w.t.Context(), []seats.GroupImport{{Users: []seats.User{user}}})
	}
	if err != nil {
		w.t.Error(err)
	}
	apitest.Until(w.t, "the jobs that the import left have run", func() bool {
		return w.sql.Number(`SELECT count(*) FROM jobs WHERE kind = 'REVIEW_DIRECTORY'`) == 0
	})
	return true
}
