package shares

import (
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/pgtest"
	"github.com/seatwarden/seatwarden/test/support/stripetest"
)

const mostMegabytes = 768

// crowd is a real process, with users who all own acme, and the directories of other customers.
type crowd struct {
	t                  *testing.T
	node               *apitest.Process
	host               *apitest.Client
	users, directories []*apitest.Client
	calls              sync.WaitGroup
}

func newCrowd(t *testing.T) *crowd {
	node := apitest.ServeOn(t, pgtest.NewDatabase(t), nil,
		append(stripetest.Start(t, time.Now).Flags(), "--service-key="+apitest.ServiceKey, "--log-level=error")...)
	c := &crowd{t: t, node: node, host: apitest.NewClient(t, node.URL, apitest.ServiceKey)}
	c.host.NewGroup("acme", "ana")
	ids, people := apitest.Numbered("u", 500), []V{}
	for _, id := range ids {
		people = append(people, V{"id": id, "username": id, "name": strings.Repeat("🙂", 255)})
	}
	c.host.Mutate("upsertUsers", V{"users": people}, "id")
	c.host.Mutate("inviteMembers", V{"groupId": "acme", "userIds": ids, "role": "OWNER"}, "seatsNeeded")
	for _, id := range ids[:16] {
		c.users = append(c.users, c.host.As(id))
	}
	for _, id := range apitest.Numbered("customer", 4) {
		token := c.host.NewGroup(id, "ana").Mutate("createScimToken", V{"groupId": id}, "token").Get("token").Str
		directory := apitest.NewClient(t, node.URL+"/scim/v2", token)
		for _, name := range apitest.Numbered("dense", 32) {
			body := fmt.Sprintf(`{"userName": %q, "urn:x:y": {"z": %s}}`, name, listOf(4500, tinyObject))
			apitest.Equal(t, directory.Fetch("POST", "/Users", body).StatusCode, http.StatusCreated)
		}
		c.directories = append(c.directories, directory)
	}
	return c
}

// send has each caller make a call so many times at once. Any answer will do, but for a fault of the server's.
func (c *crowd) send(callers []*apitest.Client, times int, method, path, body string) {
	for _, caller := range callers {
		for range times {
			c.calls.Go(func() {
				request, _ := http.NewRequestWithContext(c.t.Context(), method, caller.URL+path,
					strings.NewReader(body))
				request.Header = http.Header{
					"Authorization": {"Bearer " + caller.Token}, "Content-Type": {"application/json"},
				}
				// A refusal may close the connection before the body has been sent.
				if response, err := caller.HTTP.Do(request); err == nil {
					_, _ = io.Copy(io.Discard, response.Body)
					_ = response.Body.Close()
					if response.StatusCode == http.StatusInternalServerError {
						c.t.Errorf("%s %s %.100s gave 500", method, path, body)
					}
				}
			})
		}
	}
}

func (c *crowd) ask(times int, query, variables string) {
	quoted, _ := json.Marshal(query)
	c.send(c.users, times, "POST", "/graphql", fmt.Sprintf(`{"query": %s, "variables": %s}`, quoted, variables))
}

// peak is the most memory that the process has had, in megabytes.
func (c *crowd) peak() int {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", c.node.ID()))
	found := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)
	if found == nil {
		c.t.Fatal("the node has died")
	}
	kilobytes, _ := strconv.Atoi(string(found[1]))
	return kilobytes >> 10
}

// await waits for the calls, and ends a node that is far past the bound before it harms the machine.
func (c *crowd) await() {
	done := make(chan struct{})
	go func() { c.calls.Wait(); close(done) }()
	for {
		select {
		case <-done:
			return
		case <-time.After(20 * time.Millisecond):
			if peak := c.peak(); peak > 3*mostMegabytes {
				c.node.Stop(syscall.SIGKILL)
				<-done
				c.t.Fatalf("the node was ended at %d MB", peak)
			}
		}
	}
}

func listOf(count int, item string) string {
	return "[" + strings.Repeat(item+",", count-1) + item + "]"
}

const tinyObject = `{"":0}`

var loads = map[string]func(*crowd){
	"directories send tiny objects": func(c *crowd) {
		c.send(c.directories, 2, "POST", "/Users", `{"userName": "a", "x": `+listOf(590_000, tinyObject)+`}`)
	},
	"directories read tiny objects": func(c *crowd) {
		c.send(c.directories, 2, "GET", "/Users", "")
	},
	"directories copy one long value into many": func(c *crowd) {
		var phones []V
		for _, number := range apitest.Numbered("", 200) {
			phones = append(phones, V{"value": number, "type": "work"})
		}
		user, _ := json.Marshal(V{"userName": "phones", "phoneNumbers": phones})
		for _, directory := range c.directories {
			id := directory.Fetch("POST", "/Users", string(user)).JSON("id").Str
			c.send([]*apitest.Client{directory}, 2, "PATCH", "/Users/"+id, `{"Operations": [{"op": "replace",
				"path": "phoneNumbers[type eq \"work\"].display", "value": "`+strings.Repeat("x", 4e6)+`"}]}`)
		}
	},
	"users send tiny objects": func(c *crowd) {
		c.ask(2, `{ viewer { id } }`, `{"x": `+listOf(170_000, tinyObject)+`}`)
		c.ask(2, `{ viewer { id } }`, `{"x": `+listOf(590_000, tinyObject)+`}`)
	},
	"users queue small requests of tiny objects": func(c *crowd) {
		query, _ := json.Marshal(inAcme(aliased(5, `members(first: 500, search: "u") { totalCount }`)))
		c.send(c.users, 48, "POST", "/graphql",
			fmt.Sprintf(`{"query": %s, "extensions": {"x": %s}}`, query, listOf(2200, tinyObject)))
	},
	"users pass one long list to many fields": func(c *crowd) {
		c.ask(1, `query($ids: [ID!]!) `+inAcme(aliased(300, `hasInvitationsFrom(userIds: $ids)`)),
			`{"ids": `+listOf(200_000, `"u"`)+`}`)
	},
	"users send long documents": func(c *crowd) {
		c.ask(16, inAcme(`hasInvitationsFrom(userIds: `+listOf(59_000, "1")+`)`), "{}")
	},
	"users ask for long values many times over": func(c *crowd) {
		c.ask(2, inAcme(`members(first: 500) { nodes { user { `+aliased(190, "name")+` } } }`), "{}")
	},
	"users ask for many fields that wait their turn": func(c *crowd) {
		c.ask(2, inAcme(`members(first: 100) { nodes { source { `+aliased(1900, "settled")+` } } }`), "{}")
	},
	"users ask for many errors": func(c *crowd) {
		c.ask(2, inAcme(`members(first: 500) { nodes { source { `+
			aliased(190, `timelineEntry(cursor: "?") { via }`)+` } } }`), "{}")
	},
	"strangers leave Stripe's events unfinished": func(c *crowd) {
		const size = 1 << 20
		event := fmt.Sprintf("POST /stripe/webhook HTTP/1.1\r\nHost: a\r\nContent-Length: %d\r\n\r\n%s",
			size, make([]byte, size-1))
		for range 800 {
			conn, err := net.Dial("tcp", strings.TrimPrefix(c.node.URL, "http://"))
			apitest.Must(c.t, err)
			c.t.Cleanup(func() { _ = conn.Close() })
			c.calls.Go(func() { _, _ = io.WriteString(conn, event) })
		}
	},
}

// With -v it logs the peak, and -run picks one load by its name.
func TestNoMixOfRequestsTakesANodePast768MB(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the peak is read from /proc")
	}
	c := newCrowd(t)
	for name, start := range loads {
		t.Run(name, func(*testing.T) { start(c) })
	}
	// The host and a customer who has no part in it are served meanwhile.
	checkAndWrite(c.host.NewGroup("quiet", "quinn"), "quiet")
	c.await()
	apitest.Equal(t, c.host.Group("acme", "members(first: 500) { nodes { user { name } } }").
		Get("members.nodes.#").Int(), 500)
	if t.Logf("the peak was %d MB", c.peak()); c.peak() > mostMegabytes {
		t.Fail()
	}
}

func TestWhatTakesTooMuchMemoryByItselfIsRefusedWithTheCause(t *testing.T) {
	t.Parallel()
	node := apitest.Start(t)
	ana := node.Host.NewGroup("acme", "ana")
	limitOf := func(query, variables string) string {
		return ana.Try(query, V{"ids": json.RawMessage(variables)}).Get("errors.0.extensions.limit").Str
	}
	passTo := func(fields int) string {
		return `query($ids: [ID!]!) ` + inAcme(aliased(fields, `hasInvitationsFrom(userIds: $ids)`))
	}
	apitest.Equal(t, limitOf(passTo(1), listOf(10_000, `"u"`)), "")
	apitest.Equal(t, limitOf(passTo(100), listOf(10_000, `"u"`)), "max-values")
	apitest.Equal(t, limitOf(passTo(1), listOf(240_000, `{}`)), "max-values")

	token := ana.Mutate("createScimToken", V{"groupId": "acme"}, "token").Get("token").Str
	refused := apitest.NewClient(t, node.URL, token).
		Fetch("POST", "/scim/v2/Users", `{"userName": "a", "x": `+listOf(240_000, `{}`)+`}`)
	apitest.Equal(t, refused.StatusCode, http.StatusRequestEntityTooLarge)
	apitest.Contains(t, refused.Text, "too many values")
}
