package seatwarden

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"
)

var ana, rival = Question{GroupID: "acme", UserID: "ana"}, Question{GroupID: "rival", UserID: "ana"}

// during runs meanwhile when the call for a check has reached the server and is not yet answered.
func (s *server) during(q Question, meanwhile func()) {
	s.gate.Lock()
	calls, done := s.calls.Load(), make(chan Answer)
	go func() { done <- s.check(q) }()
	s.until("the call arrives", func() bool { return s.calls.Load() > calls })
	meanwhile()
	s.gate.Unlock()
	<-done
}

func TestAnEventDropsTheAnswersOfItsCustomers(t *testing.T) {
	s := start(t, Options{})
	s.check(ana)
	s.check(rival)
	s.send(`{"rootGroupIds": ["acme"]}`)
	want(t, "acme kept", s.holds(ana), false)
	want(t, "rival kept", s.holds(rival), true)
	s.send(`{"all": true}`)
	want(t, "rival kept after all", s.holds(rival), false)
}

func TestAnAnswerInFlightDuringItsCustomersChangeIsNotKept(t *testing.T) {
	for event, kept := range map[string]bool{
		`{"rootGroupIds": ["acme"]}`: false, `{"all": true}`: false, `{"rootGroupIds": ["rival"]}`: true,
	} {
		s := start(t, Options{})
		s.during(ana, func() { s.send(event) })
		want(t, "kept after "+event, s.holds(ana), kept)
	}
}

func TestAnAnswerWithoutACustomerOrWithAHugeIDIsNotKept(t *testing.T) {
	s := start(t, Options{})
	for _, q := range []Question{{GroupID: "unknown"}, {GroupID: "acme", UserID: strings.Repeat("x", 2000)}} {
		s.check(q)
		want(t, q.GroupID+" kept", s.holds(q), false)
	}
}

func TestAnAnswerEndsAtItsValidUntilAndWithTheFeedsSilence(t *testing.T) {
	now, c := time.Now(), newCache(10)
	c.hear(accessChange{All: true})
	c.add(ana, &entry{answer: Answer{RootGroupID: "acme", ValidUntil: now.Add(time.Millisecond)}})
	c.add(rival, &entry{answer: Answer{RootGroupID: "rival"}})
	want(t, "served before", c.current(ana, now) != nil, true)
	want(t, "served then", c.current(ana, now.Add(time.Millisecond)) != nil, false)
	want(t, "served then in an outage", c.last(ana, now.Add(time.Millisecond), time.Hour) != nil, false)
	want(t, "served after silence", c.current(rival, c.heardAt.Add(trustFor)) != nil, false)
	want(t, "served in a short outage", c.last(rival, c.heardAt.Add(59*time.Minute), time.Hour) != nil, true)
	want(t, "served in a long outage", c.last(rival, c.heardAt.Add(time.Hour), time.Hour) != nil, false)
}

func TestMissesShareACallAndMemoryIsBounded(t *testing.T) {
	s := start(t, Options{MaxAnswers: 10})
	var checks sync.WaitGroup
	s.during(ana, func() {
		for i := range 50 {
			checks.Add(1)
			go func() {
				defer checks.Done()
				group := fmt.Sprint("group", i)
				want(t, "the customer", s.check(Question{GroupID: group}).RootGroupID, group)
			}()
		}
		s.until("all wait", func() bool {
			s.misses.mu.Lock()
			defer s.misses.mu.Unlock()
			return len(s.misses.waiting) == 50
		})
	})
	checks.Wait()
	want(t, "calls", s.calls.Load(), 2)
	s.cache.mu.Lock()
	defer s.cache.mu.Unlock()
	want(t, "answers and customers", [2]int{len(s.cache.entries), len(s.cache.byCustomer)}, [2]int{10, 10})
}

func TestAWarmCheckAllocatesNothing(t *testing.T) {
	s := start(t, Options{})
	ctx, g := t.Context(), &gate{roles: []string{"BILLING"}, plans: []string{"Pro"}}
	s.until("a check allocates nothing", func() bool {
		return testing.AllocsPerRun(1000, func() {
			_, _ = s.Check(ctx, ana)
			_, _ = s.Client.check(ctx, ana, g)
		}) == 0
	})
}

func TestAnOutageAllowsAStrangerOnlyByChoice(t *testing.T) {
	for _, allow := range []bool{false, true} {
		s := start(t, Options{AllowWhenUnavailable: allow})
		s.status.Store(http.StatusBadGateway)
		answer := s.check(ana)
		want(t, "allowed", answer.Allowed, allow)
		want(t, "the reason", answer.Reason, Unavailable)
		want(t, "stale", answer.Stale, true)
	}
}

func TestAServerThatNeverAnswersIsAnOutage(t *testing.T) {
	s := start(t, Options{Timeout: 20 * time.Millisecond})
	s.gate.Lock()
	defer s.gate.Unlock()
	want(t, "the reason", s.check(ana).Reason, Unavailable)
}

func TestAWrongAddressIsAnErrorAndAllowsNobody(t *testing.T) {
	s := start(t, Options{AllowWhenUnavailable: true})
	s.status.Store(http.StatusNotFound)
	answer, err := s.Check(t.Context(), ana)
	want(t, "allowed", answer.Allowed, false)
	want(t, "refused", errors.As(err, new(*Error)), true)
}

func TestAUseIsReportedOnceADayAndAPeekNever(t *testing.T) {
	s := start(t, Options{})
	_, _ = s.Peek(t.Context(), rival)
	s.check(Question{GroupID: "unknown"})
	s.check(ana)
	want(t, "the report", <-s.used, `{"groupId":"acme","userIds":["ana"]}`)
	s.until("the reply arrives", func() bool {
		s.uses.mu.Lock()
		defer s.uses.mu.Unlock()
		return len(s.uses.unsent) == 0
	})
	s.send(`{"all": true}`)
	s.check(ana)
	s.check(rival)
	want(t, "the error of Close", s.Close(), nil)
	for more := true; more; more = len(s.used) > 0 {
		want(t, "a later report", <-s.used, `{"groupId":"rival","userIds":["ana"]}`)
	}
	s.uses.note(ana, Answer{Reason: OK, RootGroupID: "acme"}, dayOf(time.Now())+1)
	want(t, "unsent on the next day", len(s.uses.unsent), 1)
	_, err := s.Check(t.Context(), ana)
	want(t, "the error after Close", err, ErrClosed)
}

func TestRequirePassesOnOnlyWhatIsAllowed(t *testing.T) {
	s := start(t, Options{})
	handler := s.Require(func(r *http.Request) Question { return Question{GroupID: r.URL.Path[1:], UserID: "ana"} })(
		http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			fmt.Fprint(w, FromContext(r.Context()).RootGroupID)
		}))
	get := func(path string) string {
		w := httptest.NewRecorder()
		handler.ServeHTTP(w, httptest.NewRequest(http.MethodGet, path, nil))
		return fmt.Sprint(w.Code, " ", strings.TrimSpace(w.Body.String()))
	}
	want(t, "a member", get("/acme"), "200 acme")
	want(t, "a stranger", get("/unknown"), `403 {"reason":"NOT_A_MEMBER"}`)
	s.status.Store(http.StatusNotFound)
	want(t, "an error", get("/rival"), "500 The seat could not be checked.")
	s.status.Store(http.StatusBadGateway)
	want(t, "an outage", get("/rival"), `503 {"reason":"UNAVAILABLE"}`)
}
