package main

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

// manualAddOn has free seats and gives none by itself.
const manualAddOn = "manual"

// fixture is a group for the sweep. Tenths of it are developers and reporters in turn, the earlier
// half holds a seat and the rest wait. It has a subgroup with some of them, invitations and projects.
type fixture struct {
	group
	system         *system
	service, owner *client
	sub            string
	// some is how many are in the subgroup, and how many invitations are pending.
	some, projects int
	// rows is the size of imports and exports.
	rows int

	took    time.Duration
	work    sqlWork
	serial  int
	sockets map[string]*socket
	cache   map[string]string
}

func (s *system) newFixture(id string, size, rows int) *fixture {
	progress("seeding a group of %s", figure(size))
	s.needUsers(max(size, rows) + spareUsers)
	f := &fixture{
		group: group{id, size}, system: s, service: s.dial(serviceKey), sub: id + "-sub", rows: rows,
		some: max(60, size/100), projects: max(60, size/2000), sockets: map[string]*socket{},
		cache: map[string]string{},
	}
	c := f.service
	c.mutate("createGroup", object{"id": id, "name": id, "path": id, "ownerId": userID(0)}, "id")
	f.do("setPlan", object{"name": "Premium", "seats": ample})
	f.do("purchaseAddOn", object{"addOn": addOn, "quantity": size / 2})
	f.do("purchaseAddOn", object{"addOn": manualAddOn, "quantity": ample, "autoAssign": false})
	for tenth := range 10 {
		c.add(id, []string{"DEVELOPER", "REPORTER"}[tenth%2], each(max(1, tenth*size/10), (tenth+1)*size/10, userID))
		progress("  %s people", figure((tenth+1)*size/10))
	}
	c.mutate("createGroup", object{"id": f.sub, "name": "sub", "path": "sub", "parentId": id}, "id")
	// Spread evenly over the order of joining, and over the first names.
	spread := min(len(firstNames), (size-1)/f.some)
	c.add(f.sub, "MAINTAINER", each(1, f.some+1, func(n int) string { return userID(n*(size-1)/f.some - n%spread) }))
	for n := range f.projects {
		c.mutate("createGroup", object{"name": fullName(n), "path": userID(n), "parentId": id, "kind": "PROJECT"}, "id")
	}
	for from := 0; from < f.some; from += callSize {
		f.do("inviteMembers", object{"emails": each(from, min(f.some, from+callSize), func(n int) string {
			return "invited-" + email(n)
		})})
	}
	c.settle(id)
	check(c.Close())
	return f
}

// connect is called for each entry, since a server closes connections that are idle for long.
func (f *fixture) connect() (disconnect func()) {
	f.service, f.owner = f.system.dial(serviceKey), f.system.dial(f.system.needTokens(1)[0])
	return func() {
		_, _ = f.service.Close(), f.owner.Close()
		for _, s := range f.sockets {
			_ = s.Close()
		}
		clear(f.sockets)
	}
}

// time marks the part of an entry that is measured.
func (f *fixture) time(work func()) {
	before := sqlWorkSoFar()
	start := time.Now()
	work()
	f.took = time.Since(start)
	after := sqlWorkSoFar()
	f.work = sqlWork{after.statements - before.statements, after.buffers - before.buffers}
}

// do makes a change to the group, untimed.
func (f *fixture) do(field string, input object) {
	f.service.mutate(field, f.within(input), "__typename")
}

func (f *fixture) within(input object) object {
	input["groupId"] = f.id
	return input
}

// timeCall times a request whose answer must contain want.
func (f *fixture) timeCall(c *client, document string, variables object, want string) gjson.Result {
	var body []byte
	call := request(c.token, document, variables)
	f.time(func() { body = c.expect(call, want) })
	return gjson.GetBytes(body, "data")
}

func (f *fixture) timeMutation(field string, input object, selection, want string) gjson.Result {
	return f.timeCall(f.service, mutation(field, selection), object{"input": input}, want).Get(field)
}

func groupDocument(selection string) string {
	return `query($id: ID) { group(id: $id) { ` + selection + ` } }`
}

// read asks the owner's view of a group, untimed.
func (f *fixture) read(groupID, selection, path string) gjson.Result {
	return f.owner.query(groupDocument(selection), object{"id": groupID}).Get("group." + path)
}

func (f *fixture) remember(key string, find func() string) string {
	if _, known := f.cache[key]; !known {
		f.cache[key] = find()
	}
	return f.cache[key]
}

// unique is a new name each time.
func (f *fixture) unique() string {
	f.serial++
	return fmt.Sprintf("%s-%d", f.id, f.serial)
}

// stream is the owner's subscription to a field, kept for the length of an entry. In field, $id is the
// group's id and $now its present cursor.
func (f *fixture) stream(field string) *socket {
	if f.sockets[field] == nil {
		f.sockets[field] = f.system.openSocket(f.owner.token)
		f.sockets[field].subscribe("1", "subscription { "+f.expand(field)+" }", nil)
	}
	return f.sockets[field]
}

// outsider is a user who is not in the group, and whom leave removes again.
func (f *fixture) outsider() []string { return []string{userID(f.size)} }

func (f *fixture) leave() { f.do("removeMembers", object{"userIds": f.outsider()}) }

// invitation makes a pending invitation, and returns its outcome.
func (f *fixture) invitation() gjson.Result {
	return f.service.mutate("inviteMembers", f.within(object{"emails": []string{f.unique() + "@example.com"}}),
		"outcomes { token invitation { id } }").Get("outcomes.0")
}

func (f *fixture) revoke(outcome gjson.Result) {
	f.do("revokeInvitation", object{"invitationId": outcome.Get("invitation.id").Str})
}

func (f *fixture) expand(field string) string {
	return strings.NewReplacer("$id", strconv.Quote(f.id), "$now", f.read(f.id, "cursor", "cursor").Raw).Replace(field)
}
