package graph

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/seatwarden/seatwarden/graph/model"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

func showPlan(g *store.Group, err error) (*model.Plan, error) {
	if err != nil {
		return nil, err
	}
	return model.NewGroup(g).Plan()
}

func (r mutationResolver) SetPlan(ctx context.Context, in model.SetPlanInput) (*model.Plan, error) {
	return showPlan(r.Store.SetPlan(ctx, caller(ctx), in.GroupID, seats.PlanInput{
		Name: orZero(in.Name), KeepsName: in.Name == nil, Seats: orZero(in.Seats), KeepsSeats: in.Seats == nil,
		SeatControl: seats.SeatControl(orZero(in.SeatControl)),
		Overdue:     unlessNull(in.Overdue), PaymentURL: clearable(in.PaymentURL),
		BillableFrom: orZero(in.BillableFrom), TermStartsOn: orZero(in.TermStartsOn),
		TermEndsOn: clearable(in.TermEndsOn), SelfServe: unlessNull(in.SelfServe),
		PurchaseURL: clearable(in.PurchaseURL), TrialEndsOn: clearable(in.TrialEndsOn),
		DormantAfterDays: nullable(in.DormantAfterDays), AsOf: orZero(in.AsOf),
	}))
}

func (r mutationResolver) CancelPlan(ctx context.Context, in model.CancelPlanInput) (*model.Plan, error) {
	return showPlan(r.Store.CancelPlan(ctx, caller(ctx), in.GroupID, orZero(in.AsOf)))
}

func (r mutationResolver) UpdateSeats(ctx context.Context, in model.UpdateSeatsInput) (*model.Group, error) {
	if r.Billing != nil {
		return updateSeatsWith(ctx, r.Billing.UpdateSeats, in)
	}
	return updateSeatsWith(ctx, r.Store.UpdateSeats, in)
}

type seatUpdater func(
	ctx context.Context, by seats.Caller, groupID, addOn string, total int, expected *int, asOf time.Time,
) (*store.Group, error)

func updateSeatsWith(ctx context.Context, update seatUpdater, in model.UpdateSeatsInput) (*model.Group, error) {
	addOn, err := addOnKey(in.AddOn)
	if err != nil {
		return nil, err
	}
	return showGroup(update(ctx, caller(ctx), in.GroupID, addOn, in.Seats, in.ExpectedSeats, orZero(in.AsOf)))
}

func (r mutationResolver) SettleOverage(ctx context.Context, in model.SettleOverageInput) (*model.Plan, error) {
	note := strings.TrimSpace(orZero(in.Note))
	return showPlan(r.Store.SettleOverage(ctx, caller(ctx), in.GroupID, in.TermID, seats.Settlement(in.As), note))
}

func (r groupResolver) SeatQuote(
	ctx context.Context, g *model.Group, total int, key *string,
) (*model.SeatQuote, error) {
	addOn, err := addOnKey(key)
	if err := cmp.Or(g.Stored.Access.MayManageSeats(), err); err != nil || r.Billing == nil {
		return nil, err
	}
	quote, err := r.Billing.Quote(ctx, g.Stored, addOn, total)
	if quote == nil || err != nil {
		return nil, err
	}
	return &model.SeatQuote{
		Currency: quote.Currency, DueNow: quote.DueNow, NextInvoice: quote.NextInvoice, EffectiveOn: quote.EffectiveOn,
	}, nil
}

func (r planResolver) PastTerms(ctx context.Context, plan *model.Plan) ([]*model.Term, error) {
	terms, err := r.Store.PastTerms(ctx, plan.Stored)
	return each(terms, func(t seats.Term) *model.Term {
		return &model.Term{
			ID: seats.PublicID(plan.Stored.RootID, t.Number), StartsOn: t.StartsOn, EndsOn: t.EndsOn,
			Seats: t.Seats, Peak: t.Peak, Owed: t.Owed, Settled: t.Settled(),
		}
	}), err
}

func (r groupResolver) SeatHistory(
	ctx context.Context, g *model.Group, from, to *seats.Date,
) ([]*model.SeatDay, error) {
	days, err := r.Store.SeatHistory(ctx, g.Stored, orZero(from), orZero(to))
	return each(days, func(d seats.SeatDay) *model.SeatDay {
		return &model.SeatDay{Day: d.Day, Used: d.Used, Closing: d.Closing, Purchased: d.Purchased}
	}), err
}
