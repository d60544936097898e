package faults

import (
	"fmt"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/seatwarden/seatwarden/internal/app"
	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/pgtest"
)

func TestBlockedWritesLeaveChecksAndListsWorkingWithSixConnections(t *testing.T) {
	t.Parallel()
	node := apitest.Start(t, "--database-connections=6")
	host, db := node.Host, apitest.NewSession(t, node.Database)
	groups := apitest.Numbered("group", 8)
	for _, id := range groups {
		host.NewGroup(id, "ana")
	}
	host.Plan(groups[0], 5)
	ana := host.As("ana")
	host.Users("bo")
	// These writes hang in the middle of their transactions, where no lock timeout frees their connections.
	db.Exec(`CREATE FUNCTION hang() RETURNS trigger LANGUAGE plpgsql SET lock_timeout = 0
		AS $$ BEGIN PERFORM pg_advisory_xact_lock_shared(1); RETURN NULL; END $$;
		CREATE TRIGGER hang BEFORE INSERT ON events EXECUTE FUNCTION hang();
		CREATE TRIGGER hang BEFORE INSERT ON user_tokens EXECUTE FUNCTION hang();
		SELECT pg_advisory_lock(1)`)
	var answers []func() string
	for _, id := range groups {
		answers = append(answers,
			sendLater(t, host, apitest.Mutation("inviteMembers", "seatsNeeded"),
				V{"input": V{"groupId": id, "userIds": []string{"bo"}}}),
			sendLater(t, host, apitest.Mutation("createUserToken", "token"), V{"input": V{"userId": "bo"}}))
	}
	apitest.Until(t, "every connection for writes hangs", func() bool {
		return db.Number(`SELECT count(*) FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))
			AND NOT granted`) == 3
	})

	check := host.Do(`{ seatCheck(groupId: "group00000", userId: "bo") { reason } }`, nil)
	apitest.Want(t, check, `{"reason": "NOT_A_MEMBER"}`)
	apitest.Want(t, ana.Group(groups[0], "people { nodes { user { id } } }").Get("people.nodes.#.user.id"), `["ana"]`)
	db.Exec(`SELECT pg_advisory_unlock(1)`)
	for _, code := range answers {
		apitest.Equal(t, code(), "")
	}
}

func TestDatabaseWithOtherDateStyleAndTimeZoneWorks(t *testing.T) {
	t.Parallel()
	database := pgtest.NewDatabase(t)
	address, err := url.Parse(database)
	apitest.Must(t, err)
	for _, setting := range []string{`DateStyle = 'SQL, DMY'`, `TimeZone = 'Pacific/Kiritimati'`} {
		apitest.NewSession(t, database).Exec(`ALTER DATABASE ` + address.Path[1:] + ` SET ` + setting)
	}
	node := apitest.StartWith(t, apitest.Setup{Database: database})
	ana := node.Host.NewGroup("acme", "ana")
	node.Host.Mutate("inviteMembers",
		V{"groupId": "acme", "emails": []string{"cy@example.com"}, "expiresOn": "2030-04-05"}, "seatsNeeded")
	apitest.Want(t, ana.Group("acme", "invitations { nodes { expiresAt } }").Get("invitations.nodes"),
		`[{"expiresAt": "2030-04-05T00:00:00Z"}]`)
	apitest.WantConsistent(t, database)
}

func TestANodeMakesDoWithTheConnectionsThatItsRoleMayHaveAndSaysSo(t *testing.T) {
	for _, limit := range []int{15, 4} {
		t.Run(fmt.Sprint(limit, " connections"), func(t *testing.T) {
			t.Parallel()
			database, role := pgtest.NewDatabase(t), fmt.Sprint("limited_", limit, "_", time.Now().UnixNano())
			apitest.NewSession(t, database).Exec(fmt.Sprintf(
				`CREATE ROLE %[1]s LOGIN CONNECTION LIMIT %[2]d; GRANT ALL ON SCHEMA public TO %[1]s`, role, limit))
			var log apitest.Output
			host := apitest.StartWith(t, apitest.Setup{
				Database: strings.Replace(database, "user=seatwarden", "user="+role, 1),
				Options:  app.Options{Log: &log},
			}).Host
			groups := apitest.Numbered("group", 32)
			for _, id := range groups {
				host.NewGroup(id, "ana")
			}
			// Between them these calls want every connection of every pool.
			const rounds = 10
			var callers sync.WaitGroup
			var failed atomic.Int64
			for _, id := range groups {
				documents := []string{
					`mutation { createUserToken(input: {userId: "ana"}) { token } }`,
					`mutation { setPlan(input: {groupId: "` + id + `", name: "Team", seats: 5}) { seats } }`,
					`{ group(id: "` + id + `") { invitations { totalCount } timeline { totalCount } } }`,
					`{ seatCheck(groupId: "` + id + `", userId: "ana") { allowed } }`,
				}
				for _, document := range documents {
					callers.Go(func() {
						for range rounds {
							if response, err := host.Send(document, nil); err != nil || response.Code() != "" {
								failed.Add(1)
							}
						}
					})
				}
			}
			callers.Wait()
			if failed.Load() > 0 {
				t.Errorf("%d of %d calls failed", failed.Load(), 4*rounds*len(groups))
			}
			apitest.Contains(t, log.String(), "too many connections for role", "SEATWARDEN_DATABASE_CONNECTIONS")
			apitest.Equal(t, host.Fetch("GET", "/readyz", "").Text, "ok\n")
		})
	}
}
