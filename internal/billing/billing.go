// Package billing keeps plans and add-ons equal to a provider's subscriptions. It makes the requests that the
// rules ask for and records the answers, and holds no rule itself. The provider is never called under a
// group's lock.
package billing

import (
	"context"
	"errors"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

// Provider is a billing system that has subscriptions, and takes the money.
type Provider interface {
	// Subscription reads one as it is now, or gives ErrNoSubscription.
	Subscription(ctx context.Context, id string) (seats.Subscription, error)
	// EachSubscription lists those that name a group and have not ended, a page at a time. It may miss some.
	EachSubscription(ctx context.Context, visit func([]seats.Subscription) error) error
	// Send makes the first step of a resize of the item.
	Send(ctx context.Context, item seats.BilledItem, resize seats.Resize) seats.Answer
	// Quote is what all the steps of a resize would cost.
	Quote(ctx context.Context, item seats.BilledItem, resize seats.Resize) (Quote, error)
}

// ErrNoSubscription is for an id that the provider doesn't know.
var ErrNoSubscription = errors.New("there is no such subscription")

// Quote is what a new seat total would cost, in the currency's smallest unit.
type Quote struct {
	Currency            string
	DueNow, NextInvoice int
	// EffectiveOn is when the seats change. The rules decide that, not the provider.
	EffectiveOn seats.Date
}

// groupsRemembered is how many groups' recent quotes and purchases are counted.
const groupsRemembered = 10_000

// Service is one node's billing through a provider.
type Service struct {
	provider Provider
	store    *store.Store
	// timeout is the longest that the provider takes to answer one request.
	timeout time.Duration
	byGroup *lru.Cache[int64, *rate.Limiter]
}

// New makes no request.
func New(s *store.Store, provider Provider, timeout time.Duration) *Service {
	byGroup, _ := lru.New[int64, *rate.Limiter](groupsRemembered)
	return &Service{provider: provider, store: s, timeout: timeout, byGroup: byGroup}
}

// isID reports whether text could be an id of ours or of the provider's.
func (s *Service) isID(text string) bool { return s.store.Limits.CheckText("id", text) == nil }

// News says that a subscription may have changed.
type News struct {
	SubscriptionID string
	// GroupID is the one that it named then, if any. GroupUntold is set if the news doesn't say.
	GroupID     string
	GroupUntold bool
}

// Hear leaves a job for each group that the news may concern, and believes nothing else that it says.
func (s *Service) Hear(ctx context.Context, news News) error {
	if !s.isID(news.SubscriptionID) {
		return nil
	}
	if !s.isID(news.GroupID) {
		news.GroupID = ""
	}
	told, err := s.store.HearOfSubscription(ctx, news.SubscriptionID, news.GroupID)
	if err != nil || told || !news.GroupUntold {
		return err
	}
	sub, err := s.provider.Subscription(ctx, news.SubscriptionID)
	if errors.Is(err, ErrNoSubscription) {
		return nil
	} else if err != nil {
		return err
	}
	return s.Hear(ctx, News{SubscriptionID: sub.ID, GroupID: sub.GroupID})
}
