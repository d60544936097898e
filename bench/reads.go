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

// firstPage is the usernames that the big group's first page must have.
var firstPage = sync.OnceValue(func() string {
	names, users := each(0, scale.big, fullName), each(0, scale.big, func(n int) int { return n })
	slices.SortFunc(users, func(a, b int) int { return cmp.Compare(names[a], names[b]) })
	return fmt.Sprint(each(0, pageSize, func(i int) string { return username(users[i]) }))
})

// membersPages checks the first answer in full, and the others for being the same bytes.
func membersPages(s *system, period time.Duration) []float64 {
	document := membersDocument
	if s.name == "postgraphile" {
		document = postgraphileMembers
	}
	call, c := request(s.needTokens(1)[0], document, object{"groupId": s.big.id, "first": pageSize}), s.dial("")
	defer c.Close()
	want := c.expect(call, fmt.Sprintf(`"totalCount":%d,`, s.big.size))
	if got := fmt.Sprint(gjson.GetBytes(want, "data.group.members.nodes.#.user.username").Array()); got != firstPage() {
		fatal("%s lists %s, and should list %s", s.name, got, firstPage())
	}
	return s.rate(period, func(c *client, _ int) {
		if got := c.send(call); !bytes.Equal(got, want) {
			fatal("%s changed its answer to %.500s", s.name, got)
		}
	})
}
