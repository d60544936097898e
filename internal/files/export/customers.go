package export

import (
	"encoding/json"
	"net/http"
	"strconv"

	"github.com/seatwarden/seatwarden/internal/auth"
	"github.com/seatwarden/seatwarden/internal/shares"
	"github.com/seatwarden/seatwarden/store"
)

// Customers answers /customers.csv, which takes the search and filter of Query.customers.
func (s Server) Customers(w http.ResponseWriter, r *http.Request) error {
	ctx, q := r.Context(), &query{values: r.URL.Query()}
	filter := q.choice("filter", string(store.OverLimit), string(store.Owing), string(store.TrialEnding),
		string(store.Unsettled), string(store.BillingProblem))
	search := q.text("search", "matching")
	if q.err != nil {
		return q.err
	}
	read := func(request store.PageRequest) (store.Page[*store.Group], error) {
		return s.Store.Customers(ctx, auth.CallerOf(ctx), search, store.CustomerFilter(filter), request)
	}
	header := []string{
		"id", "name", "path", "plan", "active", "trial_ends_on", "used", "reserved", "bought", "owed", "waiting",
	}
	rows := paced(ctx, s.Shares, shares.Customer{}, walk(s.Store.Limits.PageSize, read, customerRow))
	return s.send(ctx, w, q.fileName("", "customers.csv"), list{header, rows})
}

func customerRow(g *store.Group) []string {
	usage, waiting := g.Root.Usage(), g.Root.Requests.WaitingForPlan()
	for _, counts := range g.Root.Seats {
		waiting += counts.Waiting
	}
	var name, active, trialEndsOn, bought string
	if plan := g.PlanInForce(); plan != nil {
		name, active, trialEndsOn = plan.Name, strconv.FormatBool(plan.Works(g.Today())), string(plan.TrialEndsOn)
		bought = strconv.Itoa(usage.Purchased)
	}
	return []string{
		g.ID, g.Name, g.FullPath, name, active, trialEndsOn, strconv.Itoa(usage.Used), strconv.Itoa(usage.Reserved),
		bought, strconv.Itoa(g.Root.Owed()), strconv.Itoa(waiting),
	}
}

// Person answers /customers/person.json, with all that is stored about the user id or the address email.
func (s Server) Person(w http.ResponseWriter, r *http.Request) error {
	ctx, q := r.Context(), &query{values: r.URL.Query()}
	id, email := q.text("id", ""), q.text("email", "")
	if q.err != nil {
		return q.err
	}
	var sections map[string]json.RawMessage
	if err := s.Shares.Page(ctx, shares.Customer{}, func() (err error) {
		sections, err = s.Store.PersonalData(ctx, auth.CallerOf(ctx), id, email)
		return err
	}); err != nil {
		return err
	}
	startDownload(w, "application/json", q.fileName("", "person.json"))
	out := json.NewEncoder(w)
	out.SetIndent("", "  ")
	_ = out.Encode(sections)
	return nil
}
