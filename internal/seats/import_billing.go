package seats

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

func addOnSubject(addOn string) string { return fmt.Sprintf("The add-on %q", addOn) }

func (im *importer) addPlan(in PlanImport) error {
	billableFrom, err := im.optionalRole(in.BillableFrom)
	if in.Seats == nil {
		err = cmp.Or(err, missing("seats"))
	}
	err = cmp.Or(err, checkChoice("seatControl", in.SeatControl, slices.Sorted(maps.Keys(controlTerms))...),
		im.checkPast("asOf", in.AsOf))
	if err != nil {
		return err
	}
	err = im.SetPlan(im.top(), PlanInput{
		Name: in.Name, Seats: *in.Seats, SeatControl: in.SeatControl, BillableFrom: billableFrom,
		TermStartsOn: in.TermStartsOn, TermEndsOn: Given(in.TermEndsOn), TrialEndsOn: Given(in.TrialEndsOn),
		DormantAfterDays: Given(in.DormantAfterDays), SelfServe: Given(in.SelfServe),
		PurchaseURL: Given(in.PurchaseURL), Overdue: Given(in.Overdue && !in.Cancelled),
	})
	if err != nil {
		return err
	}
	return im.applyOrRefuse(im.by, func() error {
		plan := im.Root.Plan
		plan.Active, plan.AsOf = !in.Cancelled, in.AsOf.UTC()
		if in.NextTerm == nil {
			return nil
		}
		return in.NextTerm.announce(plan)
	})
}

// announce leaves it to the seat job to start a term whose day has come, once the ending one has its peak.
func (in NextTermImport) announce(plan *Plan) error {
	if in.StartsOn <= plan.TermStartsOn {
		return startsTooSoon("nextTerm", plan.TermStartsOn)
	}
	seats := *cmp.Or(in.Seats, &plan.Seats)
	plan.NextTerm = NextTerm{StartsOn: in.StartsOn, EndsOn: in.EndsOn, Seats: seats, KeepsSeats: in.Seats == nil}
	return cmp.Or(checkTerm(in.StartsOn, in.EndsOn), CheckSeats("nextTerm.seats", seats))
}

func startsTooSoon(field string, present Date) error {
	return refusal.Invalid(field, "host.import.startsTooSoon", "field", field, "present", present)
}

func (im *importer) addPurchase(in AddOnImport) error {
	switch {
	case in.Quantity == nil:
		return missing("quantity")
	case im.Root.Slot(in.AddOn) >= 0:
		return errListedTwice("addOn")
	}
	purchase := PurchaseInput{
		AddOn: in.AddOn, Name: in.Name, Quantity: *in.Quantity, Family: Given(in.Family), StartsOn: in.StartsOn,
		Xid: Given(in.PurchaseXid),
	}
	if in.AutoAssign != nil {
		purchase.AutoAssign = Given(*in.AutoAssign)
	}
	if err := cmp.Or(im.PurchaseAddOn(im.top(), purchase), im.checkPast("asOf", in.AsOf)); err != nil {
		return err
	}
	// One call of purchaseAddOn can't say this, but a later one can end a purchase before its first day.
	if in.ExpiresOn.Reached(in.StartsOn) {
		im.note(addOnSubject(in.AddOn), "was never active: it expires on %s, and starts on %s.",
			in.ExpiresOn, in.StartsOn)
	}
	return im.applyOrRefuse(im.by, func() error {
		p := &im.Root.Purchases[im.Root.Slot(in.AddOn)]
		p.ExpiresOn, p.AsOf = in.ExpiresOn, in.AsOf.UTC()
		err := cmp.Or(im.addRenewal(p, in.Renewal), im.addPolicy(p, in))
		p.WasActive = p.Active(im.Today)
		return err
	})
}

func (im *importer) addRenewal(p *Purchase, in *RenewalImport) error {
	switch {
	case in == nil:
		return nil
	case in.Quantity == nil:
		return missing("renewal.quantity")
	case in.StartsOn <= p.StartsOn:
		return startsTooSoon("renewal", p.StartsOn)
	case in.ExpiresOn.Reached(in.StartsOn):
		return refusal.Invalid("renewal", "host.import.renewalExpiresFirst")
	}
	if p.Renewal = (Renewal{StartsOn: in.StartsOn, ExpiresOn: in.ExpiresOn, Quantity: *in.Quantity}); !p.hasGap() {
		p.ExpiresOn = in.ExpiresOn
	}
	p.startRenewal(im.Today)
	return CheckSeats("renewal.quantity", *in.Quantity)
}

func (im *importer) addPolicy(p *Purchase, in AddOnImport) error {
	for _, id := range in.AutoAssignGroupIDs {
		group, err := im.place(id)
		if err != nil {
			return err
		}
		p.AssignTo = append(p.AssignTo, Place{GroupID: group.ID, Trail: group.Trail})
	}
	p.IdleDays = daysOr(Given(in.ReclaimAfterIdleDays), 0)
	return checkDays("reclaimAfterIdleDays", in.ReclaimAfterIdleDays)
}

// addPast starts the peak and the history, from what the customer brings or else from the seats in use.
func (im *importer) addPast(in GroupImport) {
	im.restartPeak()
	if in.FreePlanSince > im.Today {
		im.check("The group", refusal.Invalid("freePlanSince", "host.import.freePlanAhead"))
	} else if im.Root.FreePlan != nil {
		im.Root.FreePlanSince = cmp.Or(in.FreePlanSince, im.Root.FreePlanSince)
	}
	if in.Peak != nil {
		im.check("The peak", im.addPeak(*in.Peak))
	}
	for _, term := range in.Terms {
		im.check(fmt.Sprintf("The term from %q", term.StartsOn), im.addTerm(term))
	}
	var before Date
	for _, day := range in.SeatHistory {
		im.check(fmt.Sprintf("The seat history of %q", day.Day), im.checkDay(day, before))
		before = day.Day
	}
	if last := len(in.SeatHistory) - 1; last >= 0 {
		im.EndedDays, im.Root.LatestDay = slices.Clip(in.SeatHistory[:last]), in.SeatHistory[last]
	}
}

func (im *importer) addPeak(in PeakImport) error {
	err := cmp.Or(CheckSeats("seats", in.Seats), im.checkPast("at", in.At))
	for _, overage := range in.Overages {
		err = cmp.Or(err, CheckSeats("used", overage.Used), CheckSeats("bought", overage.Bought))
	}
	im.Root.Peak, im.Root.PeakAt, im.Root.Overages = in.Seats, im.timeOrNow(in.At), in.Overages
	return err
}

func (im *importer) addTerm(in TermImport) error {
	switch {
	case in.StartsOn == "":
		return missing("startsOn")
	case in.EndsOn == "":
		return missing("endsOn")
	}
	term := Term{
		StartsOn: in.StartsOn, EndsOn: in.EndsOn, Seats: in.Seats, Peak: in.Peak, Owed: in.Owed,
		SettledAs: in.SettledAs,
	}
	if im.EndedTerms = append(im.EndedTerms, term); !term.Settled() {
		im.Root.UnsettledTerms++
	}
	return cmp.Or(im.Root.needPlan(), checkTerm(in.StartsOn, in.EndsOn),
		CheckSeats("seats", in.Seats), CheckSeats("peak", in.Peak), CheckSeats("owed", in.Owed),
		checkChoice("settledAs", in.SettledAs, Invoiced, Waived, Assumed))
}

func (im *importer) checkDay(day SeatDay, before Date) error {
	if day.Day <= before || day.Day > im.Today {
		return refusal.Invalid("day", "host.import.daysOutOfOrder")
	}
	return cmp.Or(CheckSeats("used", day.Used), CheckSeats("closing", day.Closing),
		CheckSeats("purchased", *cmp.Or(day.Purchased, new(0))))
}
