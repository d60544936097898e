package main

import (
	"bytes"
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/tidwall/gjson"
)

const (
	checkDocument = `query Check($groupId: ID!, $userId: ID!, $addOn: String) {
		seatCheck(groupId: $groupId, userId: $userId, addOn: $addOn) { allowed reason } }`

	// The selection of web/src/pages/members/MembersTab.tsx.
	memberPage = `pageInfo { hasNextPage endCursor }
		nodes { user { id name username bot } source { id kind name fullPath } role joinedAt expiresOn suspended }`
	membersDocument = `query Members($groupId: ID!, $first: Int!) { group(id: $groupId) { members(first: $first) { totalCount ` + memberPage + ` } } }`
	// PostGraphile's own totalCount would count the rows, so it reads the counter.
	postgraphileMembers = `query Members($groupId: ID!, $first: Int!) { group(id: $groupId) { totalCount: memberCount
		members(first: $first, orderBy: [SORT_NAME_ASC, USER_ID_ASC]) { ` + memberPage + ` } } }`
	pageSize = 25
)

// rate is how many requests a second the clients complete.
func (s *system) rate(period time.Duration, work func(c *client, i int)) []float64 {
	start := time.Now()
	done := s.parallel(clients, func(int) bool { return time.Since(start) < period }, work)
	return []float64{float64(done) / time.Since(start).Seconds()}
}

// seatChecks asks about users all over the group; one in ten is not in it.
func seatChecks(s *system, period time.Duration) []float64 {
	const different = 20_000
	random := rand.New(rand.NewPCG(1, 2))
	requests, answers := make([][]byte, different), make([]string, different)
	for i := range requests {
		user := random.IntN(s.big.size)
		if answers[i] = `{"allowed":true,"reason":"OK"}`; i%10 == 0 {
			user, answers[i] = user+ample, `{"allowed":false,"reason":"NOT_A_MEMBER"}`
		}
		requests[i] = request(serviceKey, checkDocument, object{"groupId": s.big.id, "userId": userID(user), "addOn": addOn})
	}
	return s.rate(period, func(c *client, i int) { c.expect(requests[i%different], answers[i%different]) })
}

// firstUsernames is those that the big group's first page must have, at the largest size asked for.
var firstUsernames = sync.OnceValue(func() []string {
	names, users := each(0, scale.big, fullName), each(0, scale.big, func(n int) int { return n })
	slices.SortFunc(users, func(a, b int) int { return cmp.Compare(names[a], names[b]) })
	return each(0, 2*pageSize, func(i int) string { return username(users[i]) })
})

// membersPages asks in turn for the pages of this many sizes around pageSize. It checks the first
// answer of each in full, and the others for being the same bytes.
func membersPages(sizes int) func(*system, time.Duration) []float64 {
	return func(s *system, period time.Duration) []float64 {
		document := membersDocument
		if s.name == "postgraphile" {
			document = postgraphileMembers
		}
		token, c := s.needTokens(1)[0], s.dial("")
		defer c.Close()
		calls, answers := make([][]byte, sizes), make([][]byte, sizes)
		for i := range calls {
			size := pageSize - sizes/2 + i
			calls[i] = request(token, document, object{"groupId": s.big.id, "first": size})
			answers[i] = bytes.Clone(c.expect(calls[i], fmt.Sprintf(`"totalCount":%d,`, s.big.size)))
			got, want := gjson.GetBytes(answers[i], "data.group.members.nodes.#.user.username").Array(), firstUsernames()[:size]
			if fmt.Sprint(got) != fmt.Sprint(want) {
				fatal("%s lists %s, and should list %s", s.name, got, want)
			}
		}
		return s.rate(period, func(c *client, i int) {
			if got := c.send(calls[i%sizes]); !bytes.Equal(got, answers[i%sizes]) {
				fatal("%s changed its answer to %.500s", s.name, got)
			}
		})
	}
}
