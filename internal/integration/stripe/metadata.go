package stripe

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	api "github.com/stripe/stripe-go/v85"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// The metadata keys of a subscription.
const (
	groupKey      = "seatwarden_group"
	ignoreVoidKey = "seatwarden_ignore_void"
)

// The metadata keys of a price or its product.
const (
	ignoreKey       = "seatwarden_ignore"
	lowerKey        = "seatwarden_lower"
	invoiceSeatsKey = "seatwarden_invoice_seats"

	planKey        = "seatwarden_plan"
	seatControlKey = "seatwarden_seat_control"
	minSeatsKey    = "seatwarden_min_seats"
	dormantKey     = "seatwarden_dormant_after_days"
	selfServeKey   = "seatwarden_self_serve"
	settleKey      = "seatwarden_settle_every_months"

	addOnKey      = "seatwarden_add_on"
	nameKey       = "seatwarden_name"
	familyKey     = "seatwarden_family"
	autoAssignKey = "seatwarden_auto_assign"
)

// priceKeys are all of those.
var priceKeys = []string{
	ignoreKey, lowerKey, invoiceSeatsKey, planKey, seatControlKey, minSeatsKey, dormantKey, selfServeKey, settleKey,
	addOnKey, nameKey, familyKey, autoAssignKey,
}

// groupOf is the id of the group that a subscription's metadata names, or empty.
func groupOf(metadata map[string]string) string { return strings.TrimSpace(metadata[groupKey]) }

// priceReader reads the metadata of a price, which people type into Stripe's dashboard, and keeps its first
// fault. A key that the price lacks comes from its product.
type priceReader struct {
	*api.Price
	usesProduct bool
	fault       *seats.BillingProblem
}

func (p *priceReader) own(key string) string { return strings.TrimSpace(p.Metadata[key]) }

// labelsItself reports whether the price says what it gives, and so doesn't leave that to its product.
func (p *priceReader) labelsItself() bool { return p.own(planKey) != "" || p.own(addOnKey) != "" }

func (p *priceReader) text(key string) string {
	isLabel := key == planKey || key == addOnKey || key == ignoreKey
	if own := p.own(key); own != "" || p.Product == nil || isLabel && p.labelsItself() {
		return own
	}
	inherited := strings.TrimSpace(p.Product.Metadata[key])
	p.usesProduct = p.usesProduct || inherited != ""
	return inherited
}

// unknownKeys are those of the price and its product that begin as ours do, and that nothing reads.
func (p *priceReader) unknownKeys() []string {
	keys := slices.Sorted(maps.Keys(p.Metadata))
	if p.Product != nil {
		keys = append(keys, slices.Sorted(maps.Keys(p.Product.Metadata))...)
	}
	return slices.DeleteFunc(keys, func(key string) bool {
		looksOurs := strings.HasPrefix(strings.ToLower(strings.TrimSpace(key)), "seatwarden")
		return !looksOurs || slices.Contains(priceKeys, key)
	})
}

func (p *priceReader) refuse(key string) {
	if p.fault == nil {
		p.fault = &seats.BillingProblem{Kind: seats.BadValue, PriceID: p.ID, Key: key, Value: p.text(key)}
	}
}

func (p *priceReader) number(key string) seats.Optional[int] {
	if p.text(key) == "" {
		return seats.Optional[int]{}
	}
	number, err := strconv.Atoi(p.text(key))
	if err != nil || number < 0 || number > seats.MaxSeats {
		p.refuse(key)
	}
	return seats.Given(number)
}

func (p *priceReader) flag(key string) seats.Optional[bool] {
	if p.text(key) == "" {
		return seats.Optional[bool]{}
	}
	flag, err := strconv.ParseBool(p.text(key))
	if err != nil {
		p.refuse(key)
	}
	return seats.Given(flag)
}

// choices are the values of the keys that take one of a few, the default first.
var choices = map[string][]string{
	seatControlKey: {string(seats.BlockOverages), string(seats.AllowOverages), string(seats.FollowUse)},
	lowerKey:       {"renewal", "now"},
}

func (p *priceReader) choice(key string) string {
	for _, choice := range choices[key] {
		if strings.EqualFold(p.text(key), choice) {
			return choice
		}
	}
	if p.text(key) != "" {
		p.refuse(key)
	}
	return choices[key][0]
}
