package seatwarden

import (
	"context"
	"encoding/json"
	"net/http"
)

type answerKey struct{}

// Require is middleware that passes on only the requests whose question is allowed, and whose answer meets
// Roles and Plans if those are given. The others get {"reason": …} with status 403, or 503 in an outage.
// An error goes to OnError, and the request gets 500.
func (c *Client) Require(
	question func(*http.Request) Question, options ...RequireOption,
) func(http.Handler) http.Handler {
	g := &gate{}
	g.refuse = g.sendReason
	for _, option := range options {
		option(g)
	}
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			switch answer, err := c.check(r.Context(), question(r), g); {
			case err != nil:
				if r.Context().Err() == nil {
					c.options.OnError(err)
				}
				http.Error(w, "The seat could not be checked.", http.StatusInternalServerError)
			case answer.Allowed:
				next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), answerKey{}, answer)))
			default:
				if answer.Reason == RoleRequired && g.rolesChecked.CompareAndSwap(false, true) {
					go c.reportUnknownRoles(g)
				}
				g.refuse(w, r, answer)
			}
		})
	}
}

func (g *gate) sendReason(w http.ResponseWriter, _ *http.Request, answer Answer) {
	status, body := http.StatusForbidden, object{"reason": answer.Reason}
	switch answer.Reason {
	case Unavailable:
		status = http.StatusServiceUnavailable
	case RoleRequired:
		body["requiredRoles"] = g.roles
	case PlanRequired:
		body["requiredPlans"] = g.plans
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body)
}

// FromContext is the answer that let a request through Require, and the zero Answer for any other request.
func FromContext(ctx context.Context) Answer {
	answer, _ := ctx.Value(answerKey{}).(Answer)
	return answer
}
