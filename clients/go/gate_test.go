package seatwarden

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

// through is the status and the body that a request of q's gets from Require.
func (s *server) through(q Question, options ...RequireOption) string {
	w := httptest.NewRecorder()
	s.Require(func(*http.Request) Question { return q }, options...)(
		http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "in") }),
	).ServeHTTP(w, httptest.NewRequest(http.MethodGet, "/", nil))
	return fmt.Sprint(w.Code, " ", strings.TrimSpace(w.Body.String()))
}

const needsEditor = `403 {"reason":"ROLE_REQUIRED","requiredRoles":["EDITOR"]}`

func TestRequireAdmitsOnlyTheRolesAndPlansListed(t *testing.T) {
	s := start(t, Options{})
	want(t, "a lower role of theirs", s.through(ana, Roles("VIEWER", "EDITOR"), Plans("Team", "Pro")), "200 in")
	want(t, "a role below their highest", s.through(ana, Roles("EDITOR")), needsEditor)
	want(t, "neither", s.through(ana, Roles("EDITOR"), Plans("Team")),
		`403 {"reason":"PLAN_REQUIRED","requiredPlans":["Team"]}`)
	want(t, "a stranger", s.through(Question{GroupID: "unknown"}, Roles("EDITOR")), `403 {"reason":"NOT_A_MEMBER"}`)
	want(t, "the host's refusal", s.through(ana, Roles("EDITOR"),
		OnRefusal(func(w http.ResponseWriter, _ *http.Request, a Answer) {
			fmt.Fprint(w, a.Allowed, a.Reason, a.Roles)
		})),
		"200 falseROLE_REQUIRED[VIEWER BILLING]")
	want(t, "a check after those refusals", s.check(ana).Reason, OK)
}

func TestAnOutageGivesNobodyARole(t *testing.T) {
	s := start(t, Options{AllowWhenUnavailable: true})
	s.check(ana)
	s.status.Store(http.StatusBadGateway)
	s.until("the answer is stale", func() bool { return s.check(ana).Stale })
	want(t, "a role last known", s.through(ana, Roles("VIEWER")), "200 in")
	want(t, "a role last lacked", s.through(ana, Roles("EDITOR")), needsEditor)
	want(t, "an unknown plan", s.through(rival, Plans("Team")), "200 in")
	want(t, "unknown roles", s.through(rival, Roles("VIEWER")), `503 {"reason":"UNAVAILABLE"}`)
}

func TestARefusalForARoleIsNoUse(t *testing.T) {
	s := start(t, Options{})
	s.through(ana, Roles("EDITOR"))
	want(t, "the error of Close", s.Close(), nil)
	want(t, "reports", len(s.used), 0)
}

func TestAMistypedRoleIsReported(t *testing.T) {
	reported := make(chan error, 10)
	s := start(t, Options{OnError: func(err error) { reported <- err }})
	s.through(ana, Roles("EDITOR", "viewer"))
	want(t, "the report", (<-reported).Error(),
		`seatwarden: the product has no role with the key "viewer", so it admits nobody`)
}

func TestAnEmptyListPanicsAtTheStart(t *testing.T) {
	for name, option := range map[string]func(){"Roles": func() { Roles() }, "Plans": func() { Plans("Pro", "") }} {
		func() {
			defer func() { want(t, name+" panics", strings.Contains(fmt.Sprint(recover()), name+" needs"), true) }()
			option()
		}()
	}
}
