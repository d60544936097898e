package jobs

import (
	"context"
	"encoding/json"

	"github.com/seatwarden/seatwarden/internal/integration/webhook"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

// Webhooks is the job that delivers a group's events in order. One that fails holds back the later
// ones of its group, and is retried for as long as it takes.
func Webhooks(s *store.Store, client *webhook.Client) map[seats.JobKind]Handler {
	return leased(s, seats.DeliverWebhooks, func(ctx context.Context, rootID int64) error {
		root, events, err := s.Outbox.UndeliveredEvents(ctx, rootID)
		if err != nil {
			return err
		}
		for _, event := range events {
			body, err := json.Marshal(payloadOf(s.Roles, root, event))
			if err != nil {
				return err
			}
			if err := client.Deliver(ctx, root.EventID(event), body); err != nil {
				return err
			}
			if err := s.Outbox.Delivered(context.WithoutCancel(ctx), rootID, event); err != nil {
				return err
			}
		}
		return s.Outbox.FinishWebhooks(ctx, rootID)
	})
}
