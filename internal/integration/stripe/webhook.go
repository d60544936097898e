package stripe

import (
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"slices"
	"time"

	"github.com/stripe/stripe-go/v85/webhook"

	"github.com/seatwarden/seatwarden/internal/billing"
)

const (
	maxEventBytes = 1 << 20
	readLimit     = 30 * time.Second
)

// event is the little that is read of an event, in the places where each API version has it.
type event struct {
	Data struct {
		Object struct {
			Kind     string            `json:"object"`
			ID       string            `json:"id"`
			Metadata map[string]string `json:"metadata"`
			// An invoice or a checkout session names its subscription here, or under parent.
			Subscription string `json:"subscription"`
			Parent       struct {
				Details struct {
					Subscription string            `json:"subscription"`
					Metadata     map[string]string `json:"metadata"`
				} `json:"subscription_details"`
			} `json:"parent"`
		} `json:"object"`
	} `json:"data"`
	// Related is all that a thin event has.
	Related struct {
		Kind string `json:"type"`
		ID   string `json:"id"`
	} `json:"related_object"`
}

// news is the subscription that the event is about, if any, and the group that this named then.
func (e event) news() billing.News {
	switch object := e.Data.Object; {
	case e.Related.Kind == "subscription":
		return billing.News{SubscriptionID: e.Related.ID, GroupUntold: true}
	case object.Kind == "subscription":
		return billing.News{SubscriptionID: object.ID, GroupID: groupOf(object.Metadata)}
	default:
		parent := object.Parent.Details
		return billing.News{
			SubscriptionID: cmp.Or(object.Subscription, parent.Subscription), GroupID: groupOf(parent.Metadata),
		}
	}
}

// Webhook receives one of Stripe's events. It answers 200 once service has stored a job.
func (c *Client) Webhook(w http.ResponseWriter, r *http.Request, service *billing.Service) {
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(readLimit))
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxEventBytes))
	if err != nil {
		http.Error(w, "The event is cut short, or larger than 1 MiB.", http.StatusBadRequest)
		return
	}
	signedWith := func(secret string) bool {
		return webhook.ValidatePayload(body, r.Header.Get("Stripe-Signature"), secret) == nil
	}
	if !slices.ContainsFunc(c.WebhookSecrets, signedWith) {
		http.Error(w, "The signature is more than 5 minutes old, or not by SEATWARDEN_STRIPE_WEBHOOK_SECRET.",
			http.StatusBadRequest)
		return
	}
	// Other kinds of object use these names for other things, and what doesn't fit is left empty.
	var heard event
	_ = json.Unmarshal(body, &heard)
	if err := service.Hear(r.Context(), heard.news()); err != nil {
		c.Log.WarnContext(r.Context(), "can't store an event of Stripe's, which will send it again", "error", err)
		http.Error(w, "The event could not be stored. Send it again.", http.StatusServiceUnavailable)
	}
}
