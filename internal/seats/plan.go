package seats

import (
	"cmp"
	"fmt"
	"net/url"
	"time"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

// SeatControl says whether a plan may be exceeded.
type SeatControl string

// The schema's SeatControl values.
const (
	BlockOverages SeatControl = "BLOCK_OVERAGES"
	AllowOverages SeatControl = "ALLOW_OVERAGES"
	// FollowUse makes the plan's Seats a minimum, above which the seats bought are the seats used.
	FollowUse SeatControl = "FOLLOW_USE"
)

// Plan is what a top-level group has bought.
type Plan struct {
	Name         string      `json:"name"`
	Seats        int         `json:"seats"`
	SeatControl  SeatControl `json:"seatControl"`
	BillableFrom Role        `json:"billableFrom"`
	TermStartsOn Date        `json:"termStartsOn"`
	TermEndsOn   Date        `json:"termEndsOn,omitempty"`
	NextTerm     NextTerm    `json:"nextTerm,omitzero"`
	SelfServe    bool        `json:"selfServe,omitempty"`
	PurchaseURL  string      `json:"purchaseUrl,omitempty"`
	// TrialEndsOn is the first day without access, and empty for a plan that is paid for.
	TrialEndsOn Date `json:"trialEndsOn,omitempty"`
	// DormantAfterDays is zero when people take a seat whether or not they use it.
	DormantAfterDays int `json:"dormantAfterDays,omitempty"`
	// Active is false once the plan is cancelled.
	Active bool `json:"active"`
	// AsOf is the newest asOf of any billing call about the plan.
	AsOf time.Time `json:"asOf,omitzero"`
}

// PlanInput is a call of setPlan. Zero values keep what the plan has. It is stored in a BillingHistory.
type PlanInput struct {
	Name         string           `json:"name"`
	Seats        int              `json:"seats"`
	SeatControl  SeatControl      `json:"seatControl,omitempty"`
	BillableFrom Role             `json:"billableFrom,omitempty"`
	TermStartsOn Date             `json:"termStartsOn,omitempty"`
	TermEndsOn   Optional[Date]   `json:"termEndsOn,omitzero"`
	SelfServe    Optional[bool]   `json:"selfServe,omitzero"`
	PurchaseURL  Optional[string] `json:"purchaseUrl,omitzero"`
	TrialEndsOn  Optional[Date]   `json:"trialEndsOn,omitzero"`
	// DormantAfterDays is nil to turn dormancy off.
	DormantAfterDays Optional[*int] `json:"dormantAfterDays,omitzero"`
	AsOf             time.Time      `json:"-"`
	// FirstBillableFrom is for a first plan that names none. The ledger sets it.
	FirstBillableFrom Role `json:"firstBillableFrom"`
}

const maxURLLength = 2048

// IsWebURL reports whether text is an http or https address with a host.
func IsWebURL(text string) bool {
	parsed, err := url.Parse(text)
	return err == nil && parsed.Hostname() != "" && (parsed.Scheme == "http" || parsed.Scheme == "https")
}

func checkPurchaseURL(link string) error {
	if link == "" || IsWebURL(link) && len(link) <= maxURLLength {
		return nil
	}
	return refusal.Invalid("purchaseUrl",
		"purchaseUrl must be an http or https address of at most %d characters.", maxURLLength)
}

// SetPlan records the plan that billing reports.
func (l *Ledger) SetPlan(a Access, in PlanInput) error {
	in.FirstBillableFrom = l.Roles.BillableFrom
	if err := cmp.Or(
		a.MayBill(),
		checkPurchaseURL(in.PurchaseURL.Value),
		l.Limits.CheckText("name", in.Name),
		CheckSeats("seats", in.Seats),
		checkDays("dormantAfterDays", in.DormantAfterDays.Value),
		CheckNotAhead("asOf", in.AsOf, l.Now),
	); err != nil {
		return err
	}
	return l.bill(a, "", billingCall{AsOf: in.AsOf, SetPlan: &in})
}

// set applies a call of setPlan, made on day, to a plan or to the zero Plan.
func (p *Plan) set(in PlanInput, day Date) error {
	if *p == (Plan{}) {
		*p = Plan{SeatControl: BlockOverages, BillableFrom: in.FirstBillableFrom}
		p.TermStartsOn = cmp.Or(in.TermStartsOn, day)
	}
	p.Name, p.Active = in.Name, true
	p.SeatControl = cmp.Or(in.SeatControl, p.SeatControl)
	p.BillableFrom = cmp.Or(in.BillableFrom, p.BillableFrom)
	p.SelfServe = in.SelfServe.Or(p.SelfServe)
	p.PurchaseURL = in.PurchaseURL.Or(p.PurchaseURL)
	p.TrialEndsOn = in.TrialEndsOn.Or(p.TrialEndsOn)
	p.DormantAfterDays = daysOr(in.DormantAfterDays, p.DormantAfterDays)
	if p.DormantAfterDays > 0 && p.SeatControl == BlockOverages {
		return refusal.Invalid("dormantAfterDays",
			"dormantAfterDays can't go with BLOCK_OVERAGES, because someone who "+
				"comes back takes a seat that may not be free. Use FOLLOW_USE or ALLOW_OVERAGES, or set it to null.")
	}
	return p.setTerm(in.TermStartsOn, in.TermEndsOn, in.Seats)
}

// putPlan replaces the group's plan, and records what has changed. lastTerm is the term before plan's.
func (l *Ledger) putPlan(plan Plan, lastTerm Term, asOf time.Time) {
	before := l.Root.Plan
	plan.AsOf, l.Root.Plan = asOf, &plan
	if before == nil && plan.DormantAfterDays > 0 || before != nil && plan.DormantAfterDays != before.DormantAfterDays {
		l.Root.Dormancy.CheckAt = l.Now
	}
	if before == nil {
		l.recordPlan(PlanChanged)
		l.restartPeak()
		l.endTrial()
		return
	}
	// A cancellation has an event of its own, and a newer asOf alone is no change.
	unchanged := *before
	unchanged.AsOf, unchanged.Active = asOf, before.Active && plan.Active
	if plan != unchanged {
		l.recordPlan(PlanChanged)
	}
	if plan.TermStartsOn > before.TermStartsOn && lastTerm != (Term{}) {
		lastTerm.StartsOn, lastTerm.EndsOn = before.TermStartsOn, max(before.TermStartsOn, lastTerm.EndsOn)
		l.closeTerm(lastTerm, before.SeatControl)
	}
	l.followTrial(before.TrialEndsOn)
	if before.Active && !plan.Active {
		l.recordPlan(PlanCancelled)
	}
}

var controlNotes = map[SeatControl]string{
	BlockOverages: "overages blocked", AllowOverages: "overages allowed", FollowUse: "more are billed as they are used",
}

func (l *Ledger) recordPlan(kind EventKind) {
	plan := l.Root.Plan
	note := fmt.Sprintf("%s, billable from %s", controlNotes[plan.SeatControl], l.Roles.Of(plan.BillableFrom).Name)
	if plan.DormantAfterDays > 0 {
		note += ", dormant after " + plural(plan.DormantAfterDays, "day")
	}
	if plan.TrialEndsOn != "" {
		note += fmt.Sprintf(", trial ending on %s", plan.TrialEndsOn)
	}
	if next := plan.NextTerm; next.StartsOn != "" {
		note += fmt.Sprintf(", renewing with %s on %s", plural(next.Seats, "seat"), next.StartsOn)
	}
	usage := l.Root.Usage()
	l.record(kind, nil, Detail{Name: plan.Name, Purchased: plan.Seats, Note: note, PlanSeatsUsed: &usage.Used})
}

func (r *Root) needPlan() error {
	if r.Plan == nil {
		return refusal.New(refusal.NotFound, "%s has no plan. Record one with setPlan first.", r.Name)
	}
	return nil
}

// CancelPlan makes seat checks of the plan fail. Members, counts and add-ons stay.
func (l *Ledger) CancelPlan(a Access, asOf time.Time) error {
	if err := cmp.Or(a.MayBill(), CheckNotAhead("asOf", asOf, l.Now), l.Root.needPlan()); err != nil {
		return err
	}
	return l.bill(a, "", billingCall{AsOf: asOf, CancelPlan: true})
}
