package seats

import (
	"cmp"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

// NextTerm is a term that billing has announced and that has not begun.
type NextTerm struct {
	StartsOn Date `json:"startsOn"`
	EndsOn   Date `json:"endsOn,omitempty"`
	Seats    int  `json:"seats"`
	// KeepsSeats is set if it was announced without seats. Seats then follows the present term's.
	KeepsSeats bool `json:"keepsSeats,omitempty"`
}

// Term is an ended term. Seats is the total at its end.
type Term struct {
	// Number is the store's, and zero until the term has been saved.
	Number   int64
	StartsOn Date
	EndsOn   Date
	Seats    int
	Peak     int
	Owed     int
	// SettledAs is empty while nobody has dealt with what is owed.
	SettledAs Settlement
}

// setTerm announces a later term or, for any other start or none, changes the present one.
func (p *Plan) setTerm(in PlanInput) error {
	startsOn, endsOn := in.TermStartsOn, in.TermEndsOn
	if in.Whole {
		p.NextTerm = NextTerm{}
	}
	if startsOn <= p.TermStartsOn {
		p.TermStartsOn, p.TermEndsOn = cmp.Or(startsOn, p.TermStartsOn), endsOn.Or(p.TermEndsOn)
		if !in.KeepsSeats {
			p.Seats = in.Seats
		}
		return checkTerm(p.TermStartsOn, p.TermEndsOn)
	}
	keptEnd := p.TermEndsOn
	if p.NextTerm.StartsOn != "" {
		keptEnd = p.NextTerm.EndsOn
	}
	if keptEnd.Reached(startsOn) {
		keptEnd = ""
	}
	if !in.KeepsSeats || p.NextTerm.StartsOn == "" {
		p.NextTerm.Seats, p.NextTerm.KeepsSeats = in.Seats, in.KeepsSeats
	}
	p.NextTerm.StartsOn, p.NextTerm.EndsOn = startsOn, endsOn.Or(keptEnd)
	return checkTerm(startsOn, p.NextTerm.EndsOn)
}

func checkTerm(startsOn, endsOn Date) error {
	if endsOn != "" && endsOn < startsOn {
		return refusal.Invalid("termEndsOn", "host.plan.termEndsBeforeStart", "endsOn", endsOn, "startsOn", startsOn)
	}
	return nil
}

// startNextTerm makes the announced term the present one, and returns the dates and seats of the one that ends.
func (p *Plan) startNextTerm() Term {
	next := p.NextTerm
	ended := Term{StartsOn: p.TermStartsOn, EndsOn: next.StartsOn, Seats: p.Seats}
	if p.TermEndsOn.Reached(next.StartsOn) {
		ended.EndsOn = p.TermEndsOn
	}
	p.TermStartsOn, p.TermEndsOn, p.Seats, p.NextTerm = next.StartsOn, next.EndsOn, next.Seats, NextTerm{}
	return ended
}

// startTerm begins the announced term, if its day has come.
func (l *Ledger) startTerm() {
	if plan := l.Root.Plan; plan != nil && plan.NextTerm.StartsOn.Reached(l.Today) {
		l.closeTerm(plan.startNextTerm(), plan.SeatControl)
		// Those who expired after the first day were in the term. expire takes the others out again.
		l.Root.Peak = l.Root.Usage().Used
		l.Root.noteOverage(l.Root.Usage())
	}
}

// closeTerm keeps an ended term's peak and what is owed for it, and starts both again.
func (l *Ledger) closeTerm(ended Term, control SeatControl) {
	ended.Seats = control.purchased(ended.Seats, l.Root.Usage().Used)
	ended.Peak, ended.Owed = l.Root.Peak, l.Root.owedWith(ended.Seats)
	l.EndedTerms = append(l.EndedTerms, ended)
	if !ended.Settled() {
		l.Root.UnsettledTerms++
	}
	l.restartPeak()
	l.recordPlan(TermStarted)
}
