package stripe

import (
	"context"
	"fmt"
	"net/http"

	api "github.com/stripe/stripe-go/v85"

	"github.com/seatwarden/seatwarden/internal/billing"
	"github.com/seatwarden/seatwarden/internal/seats"
)

// largestPage is Stripe's, and more than a subscription may have items.
const largestPage = 100

// Subscription implements billing.Provider, with one request.
func (c *Client) Subscription(ctx context.Context, id string) (seats.Subscription, error) {
	sub, err := c.retrieve(ctx, id)
	if statusOf(err) == http.StatusNotFound {
		err = billing.ErrNoSubscription
	}
	if err != nil {
		return seats.Subscription{}, fmt.Errorf("subscription %s: %w", id, err)
	}
	return c.complete(ctx, sub, map[string]*api.Product{})
}

func (c *Client) retrieve(ctx context.Context, id string) (*api.Subscription, error) {
	return callExpanding(ctx, c, func(expand []*string) (*api.Subscription, error) {
		return c.api.V1Subscriptions.Retrieve(ctx, id, &api.SubscriptionRetrieveParams{Expand: expand})
	}, expansion{"items.data.price.product", &c.products}, expansion{"latest_invoice", &c.invoices})
}

// EachSubscription implements billing.Provider. It reads each product once, since a list can't expand so deep.
// Stripe leaves out the subscriptions that are on a test clock.
func (c *Client) EachSubscription(ctx context.Context, visit func([]seats.Subscription) error) error {
	products := map[string]*api.Product{}
	for after := (*string)(nil); ; {
		page, err := callExpanding(ctx, c, func(expand []*string) (*api.V1List[*api.Subscription], error) {
			list := c.api.V1Subscriptions.List(ctx, &api.SubscriptionListParams{
				ListParams: api.ListParams{Limit: new(int64(largestPage)), StartingAfter: after}, Expand: expand,
			})
			return list, list.Err()
		}, expansion{"data.latest_invoice", &c.invoices})
		if err != nil {
			return err
		}
		var subs []seats.Subscription
		for _, listed := range page.Data() {
			if after = &listed.ID; groupOf(listed.Metadata) == "" || states[listed.Status] == seats.SubscriptionEnded {
				continue
			}
			sub, err := c.complete(ctx, listed, products)
			if err != nil {
				return err
			}
			subs = append(subs, sub)
		}
		if err := visit(subs); err != nil || !page.Meta().HasMore || len(page.Data()) == 0 {
			return err
		}
	}
}

// complete reads the items and products that a subscription came without, and translates it. products has those
// that were read already.
func (c *Client) complete(
	ctx context.Context, sub *api.Subscription, products map[string]*api.Product,
) (_ seats.Subscription, err error) {
	if sub.Items == nil || states[sub.Status] == "" {
		return seats.Subscription{}, fmt.Errorf("subscription %s came without its items or a known status", sub.ID)
	}
	if sub.Items.HasMore {
		sub.Items.Data, err = call(ctx, c, func() ([]*api.SubscriptionItem, error) {
			list := c.api.V1SubscriptionItems.List(ctx, &api.SubscriptionItemListParams{
				Subscription: &sub.ID, ListParams: api.ListParams{Limit: new(int64(largestPage))},
			})
			return list.Data(), list.Err()
		})
	}
	lacksProducts := false
	for _, item := range sub.Items.Data {
		if price := item.Price; err == nil && price != nil && price.Product != nil && price.Product.Object == "" {
			price.Product, err = c.product(ctx, price.Product.ID, products)
			lacksProducts = lacksProducts || price.Product == nil
		}
	}
	if err != nil {
		return seats.Subscription{}, fmt.Errorf("subscription %s: %w", sub.ID, err)
	}
	translated := translate(sub)
	translated.LacksProducts = lacksProducts
	return translated, nil
}

// product is nil if the key may not read it.
func (c *Client) product(ctx context.Context, id string, read map[string]*api.Product) (*api.Product, error) {
	if read[id] != nil || c.products.lacking() {
		return read[id], nil
	}
	product, err := call(ctx, c, func() (*api.Product, error) { return c.api.V1Products.Retrieve(ctx, id, nil) })
	switch statusOf(err) {
	case http.StatusForbidden:
		c.deny(ctx, &c.products)
		return nil, nil
	case http.StatusNotFound:
		product, err = &api.Product{ID: id}, nil
	}
	if err == nil {
		read[id] = product
	}
	return product, err
}
