package seats

import (
	"cmp"
	"fmt"
	"net/url"
	"time"
)

// SeatControl says whether a plan may be exceeded.
type SeatControl string

// The schema's SeatControl values.
const (
	BlockOverages SeatControl = "BLOCK_OVERAGES"
	AllowOverages SeatControl = "ALLOW_OVERAGES"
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
	Active       bool        `json:"active"`
	AsOf         time.Time   `json:"asOf,omitzero"`
}

// PlanInput is a call of setPlan. Zero values keep what the plan has.
type PlanInput struct {
	Name         string
	Seats        int
	SeatControl  SeatControl
	BillableFrom Role
	TermStartsOn Date
	TermEndsOn   Optional[Date]
	SelfServe    Optional[bool]
	PurchaseURL  Optional[string]
	AsOf         time.Time
}

const maxURLLength = 2048

func (l *Ledger) checkPlan(a Access, in PlanInput) error {
	if link := in.PurchaseURL.Value; link != "" && a.Caller.Service {
		parsed, err := url.Parse(link)
		if err != nil || parsed.Host == "" || parsed.Scheme != "https" && parsed.Scheme != "http" || len(link) > maxURLLength {
			return Invalid("purchaseUrl", "purchaseUrl must be an http or https address of at most %d characters.", maxURLLength)
		}
	}
	return cmp.Or(a.MayBill(), l.Limits.CheckText("name", in.Name), CheckSeats("seats", in.Seats), CheckNotAhead("asOf", in.AsOf, l.Now))
}

// acceptAsOf moves mark up to asOf, and reports false for a billing call that a newer one has overtaken.
func acceptAsOf(mark *time.Time, asOf time.Time) bool {
	if asOf.IsZero() {
		return true
	}
	if asOf.Before(*mark) {
		return false
	}
	*mark = asOf
	return true
}

// SetPlan records the plan that billing reports.
func (l *Ledger) SetPlan(a Access, in PlanInput) error {
	if err := l.checkPlan(a, in); err != nil {
		return err
	}
	return l.apply(a.Caller, func() error {
		first := l.Root.Plan == nil
		if first {
			l.Root.Plan = &Plan{SeatControl: BlockOverages, BillableFrom: Guest, TermStartsOn: cmp.Or(in.TermStartsOn, l.Today)}
		}
		plan := l.Root.Plan
		if !acceptAsOf(&plan.AsOf, in.AsOf) {
			return nil
		}
		before := *plan
		if err := plan.setTerm(in.TermStartsOn, in.TermEndsOn); err != nil {
			return err
		}
		plan.Name, plan.Seats, plan.Active = in.Name, in.Seats, true
		plan.SeatControl = cmp.Or(in.SeatControl, plan.SeatControl)
		plan.BillableFrom = cmp.Or(in.BillableFrom, plan.BillableFrom)
		plan.SelfServe = in.SelfServe.Or(plan.SelfServe)
		plan.PurchaseURL = in.PurchaseURL.Or(plan.PurchaseURL)
		if *plan != before {
			l.recordPlan(PlanChanged)
		}
		if first {
			l.restartPeak()
		}
		l.startTerm()
		return nil
	})
}

func (l *Ledger) recordPlan(kind EventKind) {
	plan, overages := l.Root.Plan, "blocked"
	if plan.SeatControl == AllowOverages {
		overages = "allowed"
	}
	note := fmt.Sprintf("overages %s, billable from %s", overages, plan.BillableFrom.Title())
	l.record(kind, nil, Detail{Name: plan.Name, Purchased: plan.Seats, Note: note})
}

func (r *Root) needPlan() error {
	if r.Plan == nil {
		return Refuse(NotFound, "%s has no plan. Record one with setPlan first.", r.Name)
	}
	return nil
}

// CancelPlan ends access to the plan, and keeps everything else.
func (l *Ledger) CancelPlan(a Access, asOf time.Time) error {
	if err := cmp.Or(a.MayBill(), CheckNotAhead("asOf", asOf, l.Now), l.Root.needPlan()); err != nil {
		return err
	}
	return l.apply(a.Caller, func() error {
		if plan := l.Root.Plan; acceptAsOf(&plan.AsOf, asOf) && plan.Active {
			plan.Active = false
			l.recordPlan(PlanCancelled)
		}
		return nil
	})
}

func (l *Ledger) mayBuySeats(a Access, asOf time.Time) error {
	if err := a.MayManageSeats(); err != nil || a.Caller.Service {
		return err
	}
	switch plan := l.Root.Plan; {
	case plan == nil || !plan.SelfServe:
		return Refuse(Forbidden, "This plan's seats are changed through your provider, not here.")
	case !asOf.IsZero():
		return Invalid("asOf", "Only the service key may pass asOf. Leave it out.")
	case !plan.Active:
		return Refuse(PurchaseInactive, "The plan is cancelled. Renew it before changing seats.")
	}
	return nil
}

// UpdateSeats sets the plan's seat total or, when addOn is not empty, that add-on's.
func (l *Ledger) UpdateSeats(a Access, addOn string, total int, asOf time.Time) error {
	if err := cmp.Or(l.mayBuySeats(a, asOf), CheckSeats("seats", total), CheckNotAhead("asOf", asOf, l.Now)); err != nil {
		return err
	}
	if addOn != "" {
		return l.resizePurchase(a, addOn, total, asOf)
	}
	if err := l.Root.needPlan(); err != nil {
		return err
	}
	return l.apply(a.Caller, func() error {
		plan := l.Root.Plan
		if !acceptAsOf(&plan.AsOf, asOf) || total == plan.Seats {
			return nil
		}
		if taken := l.Root.Usage().Taken(); total < taken && !a.Caller.Service {
			return notEnoughSeats(taken, total,
				"%s has %s used or reserved, so it can't go down to %d. Remove members or revoke invitations first.",
				l.Root.Name, plural(taken, "seat"), total)
		}
		if plan.NextTerm.StartsOn != "" {
			plan.NextTerm.EndingSeats = max(0, plan.NextTerm.EndingSeats+total-plan.Seats)
		}
		plan.Seats = total
		l.recordPlan(PlanChanged)
		return nil
	})
}
