package stripetest

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
)

// pageSize is small, so that a few subscriptions need several pages.
const pageSize = 2

// itemsShown is how many of its items a subscription comes with.
const itemsShown = 10

// expansion reads what a request asks to have expanded. It gives an answer if that is refused.
func (a *Account) expansion(r *http.Request) (paths []string, status int, body object) {
	for key, values := range r.Form {
		if strings.HasPrefix(key, "expand[") {
			paths = append(paths, values...)
		}
	}
	for i, path := range paths {
		permission := "rak_invoice_read"
		if strings.HasSuffix(path, ".product") {
			permission = "rak_product_read"
		}
		if strings.Count(path, ".") >= 4 {
			status, body = failure(http.StatusBadRequest, "You cannot expand more than 4 levels of a property.")
		} else if slices.Contains(a.denied, permission) {
			status, body = denial(permission)
		}
		paths[i] = strings.TrimPrefix(path, "data.")
	}
	return paths, status, body
}

func (a *Account) showItem(sub *Subscription, item Item, expand []string) object {
	recurring := object{"interval": "month", "interval_count": 1, "usage_type": "licensed"}
	price := object{
		"id": cmp.Or(item.PriceID, "price_"+item.ID), "metadata": item.Price, "product": a.productID(item),
		"recurring": recurring,
	}
	shown := object{
		"id": item.ID, "quantity": item.Quantity, "price": price,
		"current_period_start": sub.PeriodStart.Unix(), "current_period_end": sub.PeriodEnd().Unix(),
	}
	if sub.Yearly {
		recurring["interval"] = "year"
	}
	if item.Metered {
		recurring["usage_type"] = "metered"
		delete(shown, "quantity")
	}
	if slices.Contains(expand, "items.data.price.product") {
		price["product"] = a.showProduct(a.productID(item))
	}
	return shown
}

func (a *Account) showItems(sub *Subscription, limit int, expand []string) object {
	items := []object{}
	for _, item := range sub.Items[:min(limit, len(sub.Items))] {
		items = append(items, a.showItem(sub, item, expand))
	}
	return object{"object": "list", "data": items, "has_more": len(sub.Items) > limit}
}

func (a *Account) show(sub *Subscription, expand []string) object {
	metadata := Metadata{"seatwarden_group": sub.Group}
	maps.Copy(metadata, sub.Metadata)
	shown := object{
		"id": sub.ID, "object": "subscription", "status": sub.Status, "created": sub.Created.Unix(),
		"currency": "usd", "collection_method": "charge_automatically", "billing_mode": object{"type": "classic"},
		"metadata": metadata, "items": a.showItems(sub, itemsShown, expand),
	}
	if !sub.TrialEnd.IsZero() {
		shown["trial_end"] = sub.TrialEnd.Unix()
	}
	if sub.Invoiced {
		shown["collection_method"] = "send_invoice"
	}
	if sub.Flexible {
		shown["billing_mode"] = object{"type": "flexible"}
	}
	if sub.NextPhase != 0 {
		shown["schedule"] = "sub_sched_1"
	}
	if sub.InvoicesMonthly {
		shown["pending_invoice_item_interval"] = object{"interval": "month", "interval_count": 1}
	}
	if pending := sub.pending; pending != nil {
		shown["pending_update"] = object{
			"expires_at":         pending.expiresAt.Unix(),
			"subscription_items": []object{{"id": pending.update.Item, "quantity": pending.update.To}},
		}
	}
	if sub.latest != nil {
		shown["latest_invoice"] = sub.latest.id
		if slices.Contains(expand, "latest_invoice") {
			shown["latest_invoice"] = a.showInvoice(sub.latest)
		}
	}
	return shown
}

func (a *Account) showProduct(id string) object {
	return object{"id": id, "object": "product", "metadata": a.products[id]}
}

func (a *Account) showInvoice(i *invoice) object {
	return object{
		"id": i.id, "object": "invoice", "status": i.status, "billing_reason": i.reason,
		"hosted_invoice_url": a.URL + "/pay/" + i.id,
	}
}

func (a *Account) list(r *http.Request) (int, object) {
	expand, status, body := a.expansion(r)
	if status != 0 {
		return status, body
	}
	page, after := []object{}, r.Form.Get("starting_after")
	for _, sub := range slices.Backward(a.subs) {
		if sub.Status == "canceled" || sub.OnTestClock || after != "" && sub.ID >= after {
			continue
		}
		if len(page) == pageSize {
			return http.StatusOK, object{"object": "list", "data": page, "has_more": true}
		}
		page = append(page, a.show(sub, expand))
	}
	return http.StatusOK, object{"object": "list", "data": page, "has_more": false}
}

func (a *Account) retrieve(r *http.Request) (int, object) {
	expand, status, body := a.expansion(r)
	if status != 0 {
		return status, body
	}
	if sub := a.find(r.PathValue("id")); sub != nil {
		return http.StatusOK, a.show(sub, expand)
	}
	return failure(http.StatusNotFound, "No such subscription.")
}

func (a *Account) listItems(r *http.Request) (int, object) {
	limit, _ := strconv.Atoi(r.Form.Get("limit"))
	return http.StatusOK, a.showItems(a.find(r.Form.Get("subscription")), cmp.Or(limit, itemsShown), nil)
}

func (a *Account) product(r *http.Request) (int, object) {
	if slices.Contains(a.denied, "rak_product_read") {
		return denial("rak_product_read")
	}
	return http.StatusOK, a.showProduct(r.PathValue("id"))
}
