package rules

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

func TestANodeShowsNoGroupAsItWasBeforeAnotherNodesWrite(t *testing.T) {
	tm := newTeam(t)
	far := caller{apitest.StartWith(t, tm.Setup).Host}
	// This group's id is the other's path.
	tm.host.Mutate("createGroup", V{"id": "rival-id", "name": "Rival", "path": "rival", "ownerId": "ana"}, "id")
	tm.host.Mutate("createGroup", V{"id": "rival", "name": "Other", "path": "other", "ownerId": "ana"}, "id")
	tm.host.Plan("rival-id", 70)
	tm.host.Plan("rival", 80)
	const query = `{
		top: group(id: "acme") { ...bought } below: group(id: "app") { ...bought }
		byPath: group(fullPath: "ACME/eng") { ...bought }
		path: group(fullPath: "rival") { ...bought } id: group(id: "rival") { ...bought }
		seatCheck(groupId: "app", userId: "ana", addOn: "` + addOn + `") { allowed }
	} fragment bought on Group { plan { seats } }`
	for seats := range 3 {
		tm.plan(5+seats, nil)
		tm.purchase(seats%2, nil)
		for range 2 {
			got := words(far.Try(query, nil).Get("data"))
			apitest.Equal(t, got, fmt.Sprintf("%d %[1]d %[1]d 70 80 %t", 5+seats, seats == 1))
		}
	}

	tm.host.do("deleteGroup", nil)
	tm.host.NewGroup("acme", "bo")
	tm.plan(9, nil)
	far.sees("acme", "plan { seats }", "9")
}

func liveHeap() int64 {
	var stats runtime.MemStats
	// The second collection empties the pools of buffers.
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

// This runs alone, since it measures the process.
func TestANodeKeepsNoRequestForTheSakeOfAGroupsIDOrPath(t *testing.T) {
	host := apitest.Start(t).Host
	host.NewGroup("acme", "ana")
	padding := strings.Repeat(" ", 400_000)
	for kind, query := range map[string]string{
		"path":  `{ group(fullPath: "acme/%s` + padding + `") { id } }`,
		"id":    `{ group(id: "%s") { id } }` + padding,
		"check": `{ seatCheck(groupId: "%s", userId: "ana") { allowed } }` + padding,
		"write": `mutation { removeMembers(input: {groupId: "%s", userIds: []}) { __typename } }` + padding,
	} {
		children := apitest.Numbered(kind, 15)
		for _, id := range children {
			host.NewChild("acme", id, "GROUP")
		}
		before := liveHeap()
		for _, id := range children {
			host.Do(fmt.Sprintf(query, id), nil)
		}
		if kept := liveHeap() - before; kept > int64(len(children)*len(padding)/2) {
			t.Errorf("%s: the node kept %d kB", kind, kept>>10)
		}
	}
}
