package docs

import (
	"fmt"
	"testing"

	"github.com/google/uuid"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

// BenchmarkStorage gives the figures of docs/internals/scaling.md: how much the tables and their indexes grow.
func BenchmarkStorage(b *testing.B) {
	type V = apitest.V
	const groups, size = 500, 20
	node := apitest.Start(b)
	host, db := node.Host, apitest.NewSession(b, node.Database)
	groupIDs, userIDs, users := make([]string, groups), make([]string, groups*size), make([]V, groups*size)
	for i := range users {
		userIDs[i], groupIDs[i/size] = uuid.NewString(), uuid.NewString()
		username := fmt.Sprint("mina.adler", i)
		users[i] = V{"id": userIDs[i], "username": username, "name": "Mina Adler", "email": username + "@example.com"}
	}
	// measure does something for every group, and reports the growth for each of count things.
	measure := func(unit string, count int64, do func(i int, people []string)) {
		const bytes = `SELECT sum(pg_total_relation_size(relid))::bigint FROM pg_stat_user_tables`
		before := db.Number(bytes)
		for i := range groups {
			do(i, userIDs[i*size:][:size])
		}
		apitest.Until(b, "the jobs are done", func() bool {
			return db.Number(`SELECT count(*) FROM jobs WHERE run_at <= $1`, node.Clock.Now()) == 0
		})
		b.ReportMetric(float64((db.Number(bytes)-before)/count), "B/"+unit)
	}

	measure("user", groups*size, func(i int, _ []string) {
		host.Mutate("upsertUsers", V{"users": users[i*size:][:size]}, "id")
	})
	measure("group", groups, func(i int, people []string) {
		name := fmt.Sprint("customer-", i)
		host.Mutate("createGroup", V{"id": groupIDs[i], "name": name, "path": name, "ownerId": people[0]}, "id")
		host.Plan(groupIDs[i], size)
		host.Buy(groupIDs[i], size)
	})
	measure("member", groups*(size-1), func(i int, people []string) {
		host.Mutate("inviteMembers", V{"groupId": groupIDs[i], "userIds": people[1:]}, "seatsNeeded")
	})
	measure("change", groups*3, func(i int, people []string) {
		for _, id := range people[1:4] {
			host.Mutate("updateMembers", V{"groupId": groupIDs[i], "userIds": []string{id}, "role": "MAINTAINER"}, "id")
		}
	})
}
