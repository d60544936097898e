package cli

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/hooktest"
	"github.com/seatwarden/seatwarden/test/support/issuertest"
	"github.com/seatwarden/seatwarden/test/support/mailtest"
	"github.com/seatwarden/seatwarden/test/support/stripetest"
)

func timeOf(host *apitest.Client) time.Time {
	return host.Fetch("GET", "/sandbox/clock", "").JSON("now").Time()
}

func moveTo(host *apitest.Client, to time.Time) apitest.Answer {
	return host.Fetch("POST", "/sandbox/clock", fmt.Sprintf(`{"to": %q}`, to.Format(time.RFC3339)))
}

func pass(host *apitest.Client, by time.Duration) {
	host.T.Helper()
	apitest.Equal(host.T, moveTo(host, timeOf(host).Add(by)).StatusCode, http.StatusOK)
}

func TestASandboxLeavesNothingBehindHoweverItEnds(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGKILL} {
		data, temporary := t.TempDir(), t.TempDir()
		server, host := serve(t, []string{"TMPDIR=" + temporary}, "sandbox", "--data-dir", data)
		host.NewGroup("acme", "ana")
		inside := func(dir string) int {
			entries, err := os.ReadDir(dir)
			apitest.Must(t, err)
			return len(entries)
		}
		apitest.Equal(t, inside(temporary), 1)
		pidFile, _ := filepath.Glob(filepath.Join(temporary, "*/postgres/data/postmaster.pid"))
		apitest.Equal(t, len(pidFile), 1)

		if status := server.Stop(signal); signal == syscall.SIGTERM {
			apitest.Equal(t, status, 0)
			apitest.Equal(t, inside(temporary), 0)
		}
		apitest.Until(t, "the database is gone", func() bool { return inside(temporary) == 0 })
		apitest.Equal(t, inside(data), 0)
	}
}

func TestASandboxRefusesWhatLeadsToRealCustomers(t *testing.T) {
	t.Parallel()
	refuse(t, "unset DATABASE_URL", []string{"DATABASE_URL=postgres://127.0.0.1:1/app"}, "sandbox")
	for _, key := range []string{"sk_live_1", "rk_live_1", "sk_org_live_1", " sk_live_sk_test_"} {
		env := []string{"SEATWARDEN_STRIPE_KEY=" + key, "SEATWARDEN_STRIPE_WEBHOOK_SECRET=whsec_1"}
		refuse(t, "refuses a live key", env, "sandbox", "--stripe-url=http://127.0.0.1:1")
	}
}

func TestOnlyASandboxHasAClockAndAMailboxAndOnlyForTheServiceKey(t *testing.T) {
	t.Parallel()
	server, host := serve(t, nil, "sandbox")
	ana, real := host.NewGroup("acme", "ana"), apitest.Start(t).Host
	for method, path := range map[string]string{"POST": "/sandbox/clock", "GET": "/sandbox/mail"} {
		wantStatus := func(by *apitest.Client, status int) {
			t.Helper()
			apitest.Equal(t, by.Fetch(method, path, `{"to": "2090-01-01T00:00:00Z"}`).StatusCode, status)
		}
		wantStatus(apitest.NewClient(t, server.URL, ""), http.StatusUnauthorized)
		wantStatus(ana, http.StatusForbidden)
		wantStatus(host.Staff("Sam", true), http.StatusForbidden)
		wantStatus(host.Key(method, "READ", "BILLING", "MEMBERS", "SIGN_IN"), http.StatusForbidden)
		wantStatus(real, http.StatusNotFound)
	}

	for body, cause := range map[string]string{
		``: "Send JSON", `{}`: "Send JSON", `{"to": "2090-01-01"}`: "its zone",
		`{"to": "2020-01-01T00:00:00Z"}`: "only moves forward", `{"to": "2500-01-01T00:00:00Z"}`: "at most 100 years",
	} {
		answer := host.Fetch("POST", "/sandbox/clock", body)
		apitest.Equal(t, answer.StatusCode, http.StatusBadRequest)
		apitest.Contains(t, answer.Text, cause)
	}
	apitest.Equal(t, timeOf(host).Before(time.Now().Add(day)), true)
	to := time.Date(2090, 1, 1, 0, 0, 0, 0, time.UTC)
	for range 2 {
		apitest.Equal(t, moveTo(host, to).JSON("now").Time().Truncate(day), to)
	}
	apitest.Equal(t, ana.Try(`{ viewer { id } }`, nil).Code(), "UNAUTHENTICATED")
}

func TestOneMoveOfTheClockRunsEachJobThatFellDueInItsTurn(t *testing.T) {
	t.Parallel()
	smtp := mailtest.New(t)
	_, host := serve(t, nil, "sandbox", "--smtp-url="+smtp.URL())
	host.NewGroup("acme", "ana")
	host.Add("acme", "DEVELOPER", "bo", "cy")
	host.Buy("acme", 2)
	host.Mutate("updateAddOnPolicy", V{"groupId": "acme", "addOn": apitest.AddOn, "reclaimAfterIdleDays": 30}, "addOn")
	pass(host, 20*day)
	host.Mutate("recordUse", V{"groupId": "acme", "addOn": apitest.AddOn, "userIds": []string{"ana"}}, "")
	host.Invite("acme", "dee@example.com")
	access := host.Subscribe(`subscription { accessChanged { all } }`, nil)
	access.Want(`{"all": true}`)

	// Bo is told on day 30, and loses the seat to Cy three days after that.
	pass(host, 15*day)
	apitest.Want(t, host.Group("acme", `settled people { nodes { user { id } seats { state } } }`).
		Get(`{settled,"seats":people.nodes.#.{user.id,"state":seats.0.state}}`), `{"settled": true, "seats": [
		{"id": "ana", "state": "ASSIGNED"}, {"id": "bo", "state": "RELEASED"}, {"id": "cy", "state": "ASSIGNED"}]}`)
	mails := host.Fetch("GET", "/sandbox/mail", "")
	apitest.Contains(t, mails.JSON(`#(to=="bo@example.com").text`).Str, "Duo Pro seat in acme")
	apitest.Contains(t, mails.JSON(`@reverse.0.text`).Str, host.URL+"/invitations/accept?token=")
	apitest.Equal(t, len(smtp.Messages), 0)
	for !access.Next().Get("all").Bool() {
		continue
	}
}

func TestSignaturesInASandboxGoByRealTime(t *testing.T) {
	t.Parallel()
	hooks, issuer, stripe := hooktest.New(t, http.StatusNoContent), issuertest.New(t), stripetest.Start(t, time.Now)
	flags := append(append([]string{"sandbox"}, hooks.Flags...), stripe.Flags()...)
	server, host := serve(t, nil, append(flags,
		"--jwks-url="+issuer.JWKSURL, "--jwt-issuer="+issuer.Name, "--jwt-audience="+issuer.Audience)...)
	host.NewGroup("acme", "ana")
	ends := time.Now().AddDate(0, 0, 14).UTC().Format(time.DateOnly)
	host.Mutate("setPlan", V{"groupId": "acme", "name": "Trial", "seats": 5, "trialEndsOn": ends}, "seats")
	pass(host, 400*day)

	// The receiver fails the test for a signature that is more than five minutes off.
	apitest.Contains(t, hooks.Until("plan.trial_ended").Get("timestamp").Str, ends[:4])
	apitest.NewClient(t, server.URL, issuer.Token("ana")).Group("acme", "id")
	stripe.Subscribe(stripetest.Subscription{Group: "other", Status: "active", PeriodStart: time.Now()})
	status, err := stripe.Events()[0].Send(host.HTTP, server.URL, stripetest.WebhookSecret)
	apitest.Must(t, err)
	apitest.Equal(t, status, http.StatusOK)

	hooks.Answer.Store(http.StatusBadGateway)
	host.Add("acme", "GUEST", "bo")
	pass(host, 400*day)
	apitest.Equal(t, host.AwaitFailure(1).Get("kind").Str, "DELIVER_WEBHOOKS")
}

func TestTheDemosClockSignsNobodyOutAndOutlastsARestart(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	server, host := serve(t, nil, "demo", "--data-dir", dir)
	ana := host.As("ana")
	pass(host, 90*day)
	ana.Group("flightjs", "id")
	server.Stop(syscall.SIGTERM)
	_, host = serve(t, nil, "demo", "--data-dir", dir)
	apitest.Equal(t, timeOf(host).After(time.Now().Add(89*day)), true)
}

func TestASandboxLeavesTheServersKeyFileAlone(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "service-key")
	apitest.Must(t, os.WriteFile(path, []byte("the only copy"), 0o600))
	server := apitest.Serve(t, []string{"SEATWARDEN_NEW_KEY_FILE=" + path}, "sandbox")
	server.Stop(syscall.SIGTERM)
	kept, err := os.ReadFile(path)
	apitest.Must(t, err)
	apitest.Equal(t, string(kept), "the only copy")
	apitest.Contains(t, server.Out.String(), "Service key, shown only this once")
}
