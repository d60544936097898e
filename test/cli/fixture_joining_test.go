package cli

import (
	"encoding/json"
	"fmt"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

// userAt creates a user with an address at a domain.
func (l *life) userAt(domain, id string) *apitest.Client {
	l.Host.Mutate("upsertUsers", V{"users": []V{{"id": id, "username": id, "email": id + "@" + domain}}}, "id")
	return l.Host.As(id)
}

// ask makes a request that must get this state, and returns its id.
func (l *life) ask(asker *apitest.Client, mutation string, input V, state string) string {
	l.t.Helper()
	request := asker.Mutate(mutation, input, "id state")
	apitest.Equal(l.t, request.Get("state").Str, state)
	return request.Get("id").Str
}

func (l *life) decide(by *apitest.Client, groupID, requestID string, approve bool) {
	l.t.Helper()
	l.do(by, "decideRequests", groupID, V{"requestIds": []string{requestID}, "approve": approve})
}

// askToJoin fills hooli's plan, and leaves a request in every state by a link and by a domain.
func (l *life) askToJoin() {
	hal := l.Host.NewGroup("hooli", "hal")
	l.Host.NewChild("hooli", "nucleus", "PROJECT")
	l.Host.Plan("hooli", 5)
	l.Host.Add("hooli", "MAINTAINER", "hana")
	l.Host.Add("hooli", "DEVELOPER", "hugo")
	l.Host.Add("nucleus", "DEVELOPER", "hank", "hedy")
	l.do(hal, "removeMembers", "hooli", V{"userIds": []string{"hugo"}})
	l.do(hal, "removeMembers", "nucleus", V{"userIds": []string{"hank"}})
	l.do(hal, "setSuspended", "hooli", V{"userIds": []string{"hedy"}, "suspended": true})
	l.do(l.Host.As("hana"), "removeMembers", "nucleus", V{"userIds": []string{"hedy"}})
	l.do(l.Host, "setDomains", "hooli", V{"domains": []string{"hooli.example", "bücher.example"}})
	l.do(hal, "updateJoinPolicy", "hooli", V{"domainJoin": "APPROVAL", "role": "REPORTER"})
	link := func(by *apitest.Client, input V) (V, string) {
		made := by.Mutate("createJoinLink", input, "token joinLink { id }")
		return V{"token": made.Get("token").Str, "note": "From the team's wiki"}, made.Get("joinLink.id").Str
	}
	byLink, _ := link(hal, V{"groupId": "hooli", "maxUses": 20})
	l.facts["joinToken"] = byLink["token"]
	ways := []struct {
		name  string
		input V
	}{{"link", byLink}, {"domain", V{"groupId": "hooli"}}}
	for _, state := range []string{"granted", "declined", "withdrawn", "pending"} {
		for _, way := range ways {
			asker := l.userAt("hooli.example", way.name+"-"+state)
			switch id := l.ask(asker, "join", way.input, "PENDING"); state {
			case "granted", "declined":
				l.decide(hal, "hooli", id, state == "granted")
			case "withdrawn":
				l.do(asker, "withdrawRequest", "hooli", V{"requestId": id})
			}
		}
	}
	// A maintainer's link needs no approval only because the plan has a cap.
	open, _ := link(l.Host.As("hana"), V{"groupId": "nucleus", "needsApproval": false})
	l.ask(l.userAt("example.com", "open-granted"), "join", open, "GRANTED")
	for _, way := range ways {
		asker := l.userAt("hooli.example", way.name+"-waiting")
		l.decide(hal, "hooli", l.ask(asker, "join", way.input, "PENDING"), true)
	}
	l.ask(l.userAt("example.com", "open-waiting"), "join", open, "WAITING_FOR_SEAT")
	l.decide(hal, "hooli", l.ask(l.userAt("example.com", "open-declined"), "join", open, "WAITING_FOR_SEAT"), false)
	l.ask(l.Host.As("hugo"), "join", open, "PENDING")

	revoked, id := link(hal, V{"groupId": "hooli"})
	l.ask(l.userAt("example.com", "link-ended"), "join", revoked, "PENDING")
	l.do(hal, "revokeJoinLink", "hooli", V{"joinLinkId": id})
}

// askForSeats gives piper two add-ons of one family. For viewer, approved requests wait beside an automatic line.
func (l *life) askForSeats() {
	pia := l.Host.NewGroup("piper", "pia")
	l.do(l.Host, "purchaseAddOn", "piper",
		V{"addOn": "editor", "name": "Editor", "family": "studio", "quantity": 3, "autoAssign": false})
	l.Host.NewChild("piper", "studio", "GROUP")
	l.Host.Add("studio", "DEVELOPER", "seat-automatic")
	l.Host.Add("piper", "DEVELOPER", "seat-named", "seat-granted", "seat-declined", "seat-withdrawn", "seat-pending",
		"seat-waiting", "seat-overtaken")
	l.do(l.Host, "purchaseAddOn", "piper",
		V{"addOn": "viewer", "name": "Viewer", "family": "studio", "quantity": 3, "autoAssign": false})
	l.do(pia, "assignSeats", "piper", V{"addOn": "viewer", "userIds": []string{"seat-named", "pia"}})
	l.do(pia, "assignSeats", "piper", V{"addOn": "editor", "userIds": []string{"pia"}})
	ask := func(userID string) string {
		return l.ask(l.Host.As(userID), "requestSeat", V{"groupId": "piper", "addOn": "viewer"}, "PENDING")
	}
	l.decide(pia, "piper", ask("seat-granted"), true)
	l.do(pia, "updateAddOnPolicy", "piper",
		V{"addOn": "viewer", "autoAssign": true, "autoAssignGroupIds": []string{"studio"}})
	for _, userID := range []string{"line-first", "line-second", "line-and-waiting", "line-left"} {
		l.Host.Add("studio", "DEVELOPER", userID)
		l.Host.Settle("piper")
	}
	l.do(pia, "unassignSeats", "piper", V{"addOn": "viewer", "userIds": []string{"line-left"}})
	l.decide(pia, "piper", ask("seat-declined"), false)
	l.do(l.Host.As("seat-withdrawn"), "withdrawRequest", "piper", V{"requestId": ask("seat-withdrawn")})
	ask("seat-pending")
	for _, userID := range []string{"seat-waiting", "line-and-waiting", "seat-overtaken"} {
		l.decide(pia, "piper", ask(userID), true)
	}
	l.do(pia, "assignSeats", "piper", V{"addOn": "editor", "userIds": []string{"seat-overtaken"}})
}

// connectDirectory has initech's directory send a record in every state, push groups, and overfill the plan.
func (l *life) connectDirectory() {
	ian := l.Host.NewGroup("initech", "ian")
	l.Host.Plan("initech", 8)
	l.do(l.Host, "setDomains", "initech", V{"domains": []string{"initech.example"}})
	l.do(l.Host, "createScimToken", "initech", V{})
	l.facts["scimToken"] = ian.Mutate("createScimToken", V{"groupId": "initech"}, "token").Get("token").Str
	directory := apitest.NewClient(l.t, l.URL+"/scim/v2", l.facts["scimToken"].(string))
	send := func(status int, method, path, body string) string {
		answer := directory.Fetch(method, path, body, "Content-Type", "application/scim+json")
		apitest.Equal(l.t, answer.StatusCode, status)
		return answer.JSON("id").Str
	}
	create := func(userName string) string {
		return send(201, "POST", "/Users", fmt.Sprintf(`{"userName": %q, "externalId": "x-%[1]s"}`, userName))
	}
	bind := func(userID string) string {
		l.userAt("initech.example", userID)
		return create(userID + "@initech.example")
	}
	deactivate := func(id string) {
		send(200, "PATCH", "/Users/"+id, `{"Operations": [{"op": "replace", "path": "active", "value": false}]}`)
	}

	bound, alsoBound := bind("dir-bound"), bind("dir-grouped")
	deactivate(bind("dir-inactive"))
	deactivate(bind("dir-readdressed"))
	l.userAt("elsewhere.example", "dir-readdressed")
	send(204, "DELETE", "/Users/"+bind("dir-deleted"), "")
	bind("dir-removed")
	l.do(ian, "removeMembers", "initech", V{"userIds": []string{"dir-removed"}})
	awaited, invited := create("dir-awaited@initech.example"), create("dir-invited@outside.example")
	deactivate(create("dir-uninvited@outside.example"))
	create("dir-without-address")
	send(409, "POST", "/Users", `{"userName": "dir-without-address"}`)

	members := fmt.Sprintf(`[{"value": %q}, {"value": %q}, {"value": %q}, {"value": %q}]`,
		bound, alsoBound, awaited, invited)
	send(201, "POST", "/Groups", `{"displayName": "Engineering", "externalId": "g-1", "members": `+members+`}`)
	send(201, "POST", "/Groups", `{"displayName": "Nobody yet"}`)
	pushed := l.Host.Do(`{ group(fullPath: "initech/engineering") { id } }`, nil).Get("id").Str
	l.do(l.Host, "purchaseAddOn", "initech", V{"addOn": "chat", "name": "Chat", "quantity": 3, "autoAssign": false})
	l.do(ian, "assignSeats", "initech", V{"addOn": "chat", "userIds": []string{"dir-bound"}})
	l.do(ian, "updateAddOnPolicy", "initech",
		V{"addOn": "chat", "autoAssign": true, "autoAssignGroupIds": []string{pushed}})

	l.Host.Plan("initech", 4)
	newest := func() string {
		ids := l.Host.Group("initech", "requests(state: WAITING_FOR_SEAT) { nodes { id } }").Get("requests.nodes.#.id")
		return ids.Get("@reverse.0").Str
	}
	bind("dir-granted")
	l.do(l.Host, "updateSeats", "initech", V{"seats": 5})
	bind("dir-declined")
	l.decide(ian, "initech", newest(), false)
	bind("dir-withdrawn")
	l.do(l.Host.As("dir-withdrawn"), "withdrawRequest", "initech", V{"requestId": newest()})
	bind("dir-waiting")
	create("dir-waiting@outside.example")
	l.facts["scimUsers"] = json.RawMessage(
		directory.Fetch("GET", "/Users", "").JSON("Resources.#.{id,userName,active}").Raw)
}
