package stripetest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/stripe/stripe-go/v85/webhook"
	"github.com/tidwall/gjson"
)

// Event is the body of a webhook.
type Event string

func (a *Account) changed(sub *Subscription) {
	body, _ := json.Marshal(object{
		"id": fmt.Sprint("evt_", len(a.events)), "object": "event", "api_version": "2020-08-27",
		"type": "customer.subscription.updated", "data": object{"object": a.show(sub, nil)},
	})
	a.events = append(a.events, Event(body))
}

// Events lists every event so far. None is sent until the test does so.
func (a *Account) Events() []Event {
	defer a.lock()()
	return slices.Clone(a.events)
}

// Thin is the event as a destination for thin events gets it.
func (e Event) Thin() Event {
	id := gjson.Get(string(e), "data.object.id").Str
	body, _ := json.Marshal(object{
		"id": gjson.Get(string(e), "id").Str, "object": "v2.core.event", "type": "v1.customer.subscription.updated",
		"related_object": object{"id": id, "type": "subscription", "url": "/v1/subscriptions/" + id},
	})
	return Event(body)
}

// Send signs the event with secret, posts it to a server, and returns the status of the answer.
func (e Event) Send(client *http.Client, serverURL, secret string) (int, error) {
	signed := webhook.GenerateTestSignedPayload(&webhook.UnsignedPayload{Payload: []byte(e), Secret: secret})
	post, err := http.NewRequest(http.MethodPost, serverURL+"/stripe/webhook", strings.NewReader(string(e)))
	if err != nil {
		return 0, err
	}
	post.Header.Set("Stripe-Signature", signed.Header)
	answer, err := client.Do(post)
	if err != nil {
		return 0, err
	}
	return answer.StatusCode, answer.Body.Close()
}
