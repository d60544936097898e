package model

import (
	"time"

	"github.com/seatwarden/seatwarden/internal/integration/stripe"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

// The fields below need no query. As methods they run in line, where a resolver gets a goroutine.

// NewGroup shows a group, and nil as null.
func NewGroup(g *store.Group) *Group {
	if g == nil {
		return nil
	}
	return &Group{ID: g.ID, Kind: GroupKind(g.Kind), Name: g.Name, FullPath: g.FullPath, Stored: g}
}

// ManagedByDirectory is Group.managedByDirectory.
func (g *Group) ManagedByDirectory() bool { return g.Stored.Trail.Pushed() }

// ViewerRole is Group.viewerRole.
func (g *Group) ViewerRole() *seats.Role { return OrNull(g.Stored.Access.Role) }

// Permissions is Group.permissions.
func (g *Group) Permissions() *GroupPermissions {
	a := g.Stored.Access
	if !a.Caller.Reaches(seats.ScopeMembers | seats.StaffWrites) {
		return &GroupPermissions{Read: a.Reads(), ManageSeats: a.ManagesSeats()}
	}
	return &GroupPermissions{
		GrantableRoles: a.Roles.Where(a.Grants), RequestableRoles: a.Roles.Where(a.AsksFor), Suspend: a.Suspends(),
		Read: a.Reads(), ManageUpTo: OrNull(a.ManagesUpTo()), Administer: a.Administers(),
		Delete: a.MayDelete(g.Stored.Root) == nil, ManageSeats: a.ManagesSeats(),
		Leave: a.Direct && !a.Group.Trail.Pushed(),
	}
}

// Cursor is Group.cursor.
func (g *Group) Cursor() (string, error) {
	return g.Stored.Root.CursorAt(g.Stored.Root.End()), g.maySeeOutcome()
}

// Settled is Group.settled.
func (g *Group) Settled() (bool, error) {
	return g.Stored.Root.Settled(g.Stored.Now), g.maySeeOutcome()
}

// maySeeOutcome lets someone who has just left see how their call ended.
func (g *Group) maySeeOutcome() error {
	if g.Stored.Written {
		return nil
	}
	return g.Stored.Access.MayRead()
}

// Plan is Group.plan.
func (g *Group) Plan() (*Plan, error) {
	plan := g.Stored.PlanInForce()
	if err := g.Stored.Access.MayManageSeats(); err != nil || plan == nil {
		return nil, err
	}
	shown := &Plan{
		Name: plan.Name, Seats: plan.Seats, SeatControl: SeatControl(plan.SeatControl), BillableFrom: plan.BillableFrom,
		TermStartsOn: plan.TermStartsOn, TermEndsOn: plan.TermEndsOn, NextTermStartsOn: plan.NextTerm.StartsOn,
		SelfServe: plan.SelfServe, PurchaseURL: OrNull(plan.PurchaseURL), Active: plan.Works(g.Stored.Today()),
		TrialEndsOn: plan.TrialEndsOn, DormantAfterDays: OrNull(plan.DormantAfterDays), Stored: g.Stored,
		Overdue: g.Stored.Root.Overdue(), PaymentURL: OrNull(g.Stored.Root.PaymentURL()),
		Free: g.Stored.Root.OnFreePlan(),
	}
	if plan.NextTerm.StartsOn != "" {
		shown.NextTermSeats = new(plan.NextTerm.Seats)
	}
	if startsOn, total, lowered := g.Stored.Root.Lowered(""); lowered && !shown.Free {
		shown.NextTermStartsOn, shown.NextTermSeats, shown.NextTermLowered = startsOn, &total, true
	}
	return shown, nil
}

// BillingProblem is Group.billingProblem.
func (g *Group) BillingProblem() *string {
	if !g.Stored.Access.Caller.ForHost {
		return nil
	}
	return OrNull(stripe.Describe(g.Stored.Root.Billing.Problems...))
}

// SeatUsage is Group.seatUsage.
func (g *Group) SeatUsage() (*SeatUsage, error) {
	if err := g.Stored.Access.MayManageSeats(); err != nil {
		return nil, err
	}
	return NewSeatUsage(g.Stored.Root), nil
}

// NewSeatUsage shows a top-level group's plan seats.
func NewSeatUsage(root *seats.Root) *SeatUsage {
	usage := root.Usage()
	shown := &SeatUsage{
		Used: usage.Used, Reserved: usage.Reserved, Peak: root.Peak, PeakAt: TimeOrNull(root.PeakAt), Owed: root.Owed(),
		Dormant: root.Dormancy.People, Waiting: root.Requests.WaitingForPlan(),
	}
	if usage.HasPlan {
		shown.Purchased, shown.Available = &usage.Purchased, new(usage.Available())
	}
	return shown
}

// AddOnPurchases is Group.addOnPurchases.
func (g *Group) AddOnPurchases() ([]*AddOnPurchase, error) {
	if err := g.Stored.Access.MayManageSeats(); err != nil {
		return nil, err
	}
	purchases := make([]*AddOnPurchase, len(g.Stored.Root.Purchases))
	for slot := range purchases {
		purchases[slot] = newPurchase(g.Stored, slot)
	}
	return purchases, nil
}

// AddOnPurchase is Group.addOnPurchase.
func (g *Group) AddOnPurchase(addOn string) (*AddOnPurchase, error) {
	slot := g.Stored.Root.Slot(addOn)
	if err := g.Stored.Access.MayManageSeats(); err != nil || slot < 0 {
		return nil, err
	}
	return newPurchase(g.Stored, slot), nil
}

func newPurchase(g *store.Group, slot int) *AddOnPurchase {
	p := g.Root.Purchases[slot]
	shown := &AddOnPurchase{
		AddOn: p.AddOn, Name: p.Name, Quantity: p.Quantity,
		Assigned: g.Root.InState(slot, seats.Assigned), Waiting: g.Root.InState(slot, seats.Waiting),
		StartsOn: p.StartsOn, ExpiresOn: p.ExpiresOn, Active: p.Active(g.Today()), PurchaseXid: OrNull(p.Xid),
		Family: OrNull(p.Family), AutoAssign: p.AutoAssign, ReclaimAfterIdleDays: OrNull(p.IdleDays),
		Stored: g, Slot: slot,
	}
	if p.Renewal.StartsOn != "" {
		shown.Renewal = &AddOnRenewal{
			StartsOn: p.Renewal.StartsOn, ExpiresOn: OrNull(p.Renewal.ExpiresOn), Quantity: p.Renewal.Quantity,
		}
	}
	if startsOn, total, lowered := g.Root.Lowered(p.AddOn); lowered {
		shown.Renewal = &AddOnRenewal{StartsOn: startsOn, Quantity: total, Lowered: true}
	}
	for _, place := range p.AssignTo {
		shown.AutoAssignGroupIds = append(shown.AutoAssignGroupIds, place.GroupID)
	}
	return shown
}

// OrNull shows a zero value as null.
func OrNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

// TimeOrNull shows a time in UTC, and the zero time as null.
func TimeOrNull(t time.Time) *time.Time { return OrNull(t.UTC()) }
