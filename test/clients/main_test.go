// Package clients tests the Go and Node.js clients, installed outside the checkout, against real nodes.
package clients

import (
	"flag"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

type V = apitest.V

func TestMain(m *testing.M) {
	// These tests mostly wait for timers, so more can run at once than there are cores.
	_ = flag.Set("test.parallel", "4")
	apitest.Main(m)
}

// TestClients has the other tests under it, so that they share one installation of each client.
func TestClients(t *testing.T) {
	t.Parallel()
	programs := map[string]program{"go": goFromPackedFile(t), "node": nodeFromPackedFile(t)}
	for language, p := range programs {
		for name, test := range map[string]func(*testing.T, program){
			"answers from memory until a change":         answersFromMemory,
			"gates on the role and the plan as they are": gatesOnRolesAndPlans,
			"gives the last answer in an outage":         survivesAnOutage,
			"takes a revoked key for no outage":          stopsWithItsKey,
			"lets a bad question fail only by itself":    isolatesBadQuestions,
		} {
			t.Run(language+" "+name, func(t *testing.T) {
				t.Parallel()
				test(t, p)
			})
		}
	}
	t.Run("both stay right through faults", func(t *testing.T) {
		t.Parallel()
		stayRightThroughFaults(t, programs)
	})
}

func TestEachClientInstallsAsItsREADMESays(t *testing.T) {
	t.Parallel()
	for language, install := range map[string]func(*testing.T) program{"go": goFromClone, "node": nodeFromGit} {
		t.Run(language, func(t *testing.T) { answersFromMemory(t, install(t)) })
	}
}

type question struct{ groupID, userID, addOn string }

// host is a running program.
type host struct {
	t    *testing.T
	url  string
	http *http.Client
}

func (p program) start(t *testing.T, serverURL, key string, timeout time.Duration) *host {
	t.Helper()
	cmd := exec.Command(p[0], p[1:]...)
	cmd.Env = []string{
		"PATH=" + os.Getenv("PATH"), "URL=" + serverURL, "KEY=" + key,
		fmt.Sprint("TIMEOUT_MS=", timeout.Milliseconds()),
	}
	process := apitest.Launch(t, cmd)
	if process.URL == "" {
		t.Fatal("the host ended without listening")
	}
	return &host{t: t, url: process.URL, http: apitest.NewClient(t, "", "").HTTP}
}

// check is the client's answer, or {"error": code}. It is safe to call from any goroutine.
func (h *host) check(q question) gjson.Result { return h.get("/", q) }

// edit is the response of a route for maintainers and owners on the plan Premium: the answer, or the refusal.
func (h *host) edit(q question) gjson.Result { return h.get("/edit", q) }

func (h *host) get(path string, q question) gjson.Result {
	query := url.Values{"groupId": {q.groupID}, "userId": {q.userID}, "addOn": {q.addOn}}
	response, err := h.http.Get(h.url + path + "?" + query.Encode())
	if err != nil {
		h.t.Error(err)
		return gjson.Result{}
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return gjson.ParseBytes(body)
}

// await checks until these fields of the answer are this JSON list.
func (h *host) await(q question, fields, want string) {
	h.t.Helper()
	apitest.Until(h.t, fmt.Sprintf("%v has %s of %s", q, fields, want), func() bool {
		return h.check(q).Get("["+fields+"]").Raw == gjson.Get(want, "@ugly").Raw
	})
}
