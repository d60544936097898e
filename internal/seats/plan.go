package seats

import (
	"cmp"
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
	// Overdue and PaymentURL are the host's. Root's methods of these names have the provider's too.
	Overdue    bool   `json:"overdue,omitempty"`
	PaymentURL string `json:"paymentUrl,omitempty"`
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
	Overdue      Optional[bool]   `json:"overdue,omitzero"`
	PaymentURL   Optional[string] `json:"paymentUrl,omitzero"`
	// KeepsName and KeepsSeats are set when those were left out, which a first plan can't do.
	KeepsName  bool `json:"keepsName,omitempty"`
	KeepsSeats bool `json:"keepsSeats,omitempty"`
	// Whole says that the call has all that is bought, so it withdraws a term that was announced.
	Whole bool `json:"whole,omitempty"`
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

func checkLink(field, link string) error {
	if link == "" || IsWebURL(link) && len(link) <= maxURLLength {
		return nil
	}
	return refusal.Invalid(field, "host.plan.badLink", "field", field, "max", maxURLLength)
}

// SetPlan records the plan that billing reports.
func (l *Ledger) SetPlan(a Access, in PlanInput) error {
	in.FirstBillableFrom = l.Roles.BillableFrom
	if err := cmp.Or(a.MayBill("setPlan"), l.checkPlan(in)); err != nil {
		return err
	}
	return l.bill(a, "", billingCall{AsOf: in.AsOf, SetPlan: &in})
}

func (l *Ledger) checkPlan(in PlanInput) error {
	var badName error
	if !in.KeepsName {
		badName = l.Limits.CheckText("name", in.Name)
	}
	return cmp.Or(
		checkLink("purchaseUrl", in.PurchaseURL.Value),
		checkLink("paymentUrl", in.PaymentURL.Value),
		badName,
		CheckSeats("seats", in.Seats),
		checkDays("dormantAfterDays", in.DormantAfterDays.Value),
		CheckNotAhead("asOf", in.AsOf, l.Now),
	)
}

// set applies a call of setPlan, made on day, to a plan or to the zero Plan.
func (p *Plan) set(in PlanInput, day Date) error {
	if *p == (Plan{}) {
		if err := in.checkFirst(); err != nil {
			return err
		}
		*p = Plan{SeatControl: BlockOverages, BillableFrom: in.FirstBillableFrom}
		p.TermStartsOn = cmp.Or(in.TermStartsOn, day)
	}
	// A call that only adds something, such as a way to pay, must not give a cancelled plan back.
	p.Active = p.Active || !in.KeepsName || !in.KeepsSeats || in.TermStartsOn != ""
	p.Name = cmp.Or(in.Name, p.Name)
	p.Overdue, p.PaymentURL = in.Overdue.Or(p.Overdue) && p.Active, in.PaymentURL.Or(p.PaymentURL)
	p.SeatControl = cmp.Or(in.SeatControl, p.SeatControl)
	p.BillableFrom = cmp.Or(in.BillableFrom, p.BillableFrom)
	p.SelfServe = in.SelfServe.Or(p.SelfServe)
	p.PurchaseURL = in.PurchaseURL.Or(p.PurchaseURL)
	p.TrialEndsOn = in.TrialEndsOn.Or(p.TrialEndsOn)
	p.DormantAfterDays = daysOr(in.DormantAfterDays, p.DormantAfterDays)
	if p.DormantAfterDays > 0 && p.SeatControl == BlockOverages {
		return refusal.Invalid("dormantAfterDays", "host.plan.dormancyWithBlock")
	}
	return p.setTerm(in)
}

func (in PlanInput) checkFirst() error {
	switch {
	case in.KeepsName:
		return refusal.Invalid("name", "host.plan.firstNeedsNameAndSeats")
	case in.KeepsSeats:
		return refusal.Invalid("seats", "host.plan.firstNeedsNameAndSeats")
	}
	return nil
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
	// A cancellation and an overdue payment have events of their own, and a newer asOf or link alone is no change.
	unchanged := *before
	unchanged.AsOf, unchanged.Active = asOf, before.Active && plan.Active
	unchanged.Overdue, unchanged.PaymentURL = plan.Overdue, plan.PaymentURL
	if plan != unchanged {
		l.recordPlan(PlanChanged)
	}
	if plan.TermStartsOn > before.TermStartsOn && lastTerm != (Term{}) {
		lastTerm.StartsOn, lastTerm.EndsOn = before.TermStartsOn, max(before.TermStartsOn, lastTerm.EndsOn)
		l.closeTerm(lastTerm, before.SeatControl)
	}
	l.noteTrialChange(before.TrialEndsOn)
	if before.Active && !plan.Active {
		l.recordPlan(PlanCancelled)
	}
}

func (l *Ledger) recordPlan(kind EventKind) {
	plan := l.Root.Plan
	terms := &Terms{
		SeatControl: plan.SeatControl, DormantAfterDays: plan.DormantAfterDays, TrialEndsOn: plan.TrialEndsOn,
		RenewsOn: plan.NextTerm.StartsOn, RenewsWith: plan.NextTerm.Seats,
	}
	paid := l.Roles.Where(func(role Role) bool { return role >= plan.BillableFrom && l.Roles.Paid(role) })
	if len(paid) > 0 {
		terms.BillableFrom = l.Roles.Of(paid[0]).Name
	}
	detail := l.planDetail()
	detail.Terms = terms
	l.record(kind, nil, detail)
}

// planDetail is what every event about the plan or its billing has.
func (l *Ledger) planDetail() Detail {
	detail := Detail{PlanSeatsUsed: new(l.Root.Usage().Used)}
	if plan := l.Root.Plan; plan != nil {
		detail.Name, detail.Purchased, detail.SeatControl = plan.Name, plan.Seats, plan.SeatControl
	}
	return detail
}

func (r *Root) needPlan() error {
	if r.Plan == nil {
		return refusal.New(refusal.NotFound, "refusal.seats.noPlan", "groupName", r.Name)
	}
	return nil
}

// CancelPlan makes seat checks of the plan fail. Members, counts and add-ons stay.
func (l *Ledger) CancelPlan(a Access, asOf time.Time) error {
	if err := cmp.Or(a.MayBill("cancelPlan"), CheckNotAhead("asOf", asOf, l.Now), l.Root.needPlan()); err != nil {
		return err
	}
	return l.bill(a, "", billingCall{AsOf: asOf, CancelPlan: true})
}
