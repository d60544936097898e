package files

import (
	"net/http"
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

func TestADownloadEndsWithItsReadersRight(t *testing.T) {
	for name, c := range map[string]struct {
		mutation, selection string
		input               V
		want                int
	}{
		"demoted":    {"updateMembers", "id", V{"groupId": "acme", "userIds": "bo", "role": "GUEST"}, 403},
		"removed":    {"removeMembers", "id", V{"groupId": "acme", "userIds": "bo"}, 404},
		"signed out": {"revokeUserTokens", "", V{"userId": "bo"}, 401},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			node := apitest.Start(t)
			node.Host.NewGroup("acme", "ana")
			node.Host.Add("acme", "OWNER", "bo")
			bo, db := node.Host.As("bo"), apitest.NewSession(t, node.Database)

			// The timeline reads this table, so the download waits with its first page begun.
			db.Exec(`BEGIN; LOCK TABLE deleted_users`)
			status := make(chan int, 1)
			go func() { status <- bo.Fetch("GET", "/groups/acme/-/timeline.csv", "").StatusCode }()
			db.AwaitBlocked()
			node.Host.Mutate(c.mutation, c.input, c.selection)
			if c.want != http.StatusUnauthorized {
				db.Exec(`ROLLBACK`)
			}
			apitest.Equal(t, <-status, c.want)
			db.Exec(`ROLLBACK`)
		})
	}
}
