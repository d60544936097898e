package seats

import "cmp"

// NextTerm is a term that billing has announced and that has not begun.
type NextTerm struct {
	StartsOn Date `json:"startsOn"`
	EndsOn   Date `json:"endsOn,omitempty"`
	// EndingSeats is what was bought for the present term, so that renewing with more seats doesn't
	// wipe out what is owed for it.
	EndingSeats int `json:"endingSeats"`
}

// Term is an ended term.
type Term struct {
	StartsOn Date
	EndsOn   Date
	Seats    int
	Peak     int
}

// Owed is how far the term's peak passed the seats bought.
func (t Term) Owed() int { return max(0, t.Peak-t.Seats) }

// setTerm announces a later term, or corrects the dates of the present one.
func (p *Plan) setTerm(startsOn Date, endsOn Optional[Date]) error {
	if startsOn > p.TermStartsOn && p.NextTerm.StartsOn == "" {
		p.NextTerm = NextTerm{StartsOn: startsOn, EndingSeats: p.Seats}
		if p.TermEndsOn > startsOn {
			p.NextTerm.EndsOn = p.TermEndsOn
		}
	}
	start, end := &p.TermStartsOn, &p.TermEndsOn
	if p.NextTerm.StartsOn != "" && (startsOn == "" || startsOn > p.TermStartsOn) {
		start, end = &p.NextTerm.StartsOn, &p.NextTerm.EndsOn
	}
	*start, *end = cmp.Or(startsOn, *start), endsOn.Or(*end)
	if *end != "" && *end < *start {
		return Invalid("termEndsOn", "termEndsOn (%s) is before the term starts (%s).", *end, *start)
	}
	return nil
}

// startTerm begins the announced term, if its day has come.
func (l *Ledger) startTerm() {
	plan := l.Root.Plan
	if plan == nil || !plan.NextTerm.StartsOn.Reached(l.Today) {
		return
	}
	next := plan.NextTerm
	ended := Term{StartsOn: plan.TermStartsOn, EndsOn: next.StartsOn, Seats: next.EndingSeats, Peak: l.Root.Peak}
	if plan.TermEndsOn.Reached(next.StartsOn) {
		ended.EndsOn = plan.TermEndsOn
	}
	l.EndedTerms = append(l.EndedTerms, ended)
	plan.TermStartsOn, plan.TermEndsOn, plan.NextTerm = next.StartsOn, next.EndsOn, NextTerm{}
	l.restartPeak()
	l.recordPlan(TermStarted)
}

func (l *Ledger) restartPeak() {
	l.Root.Peak, l.Root.PeakAt, l.Root.PeakSeq = l.Root.Usage().Used, l.Now, 0
	if day := &l.Root.LatestDay; day.Day == l.Today {
		day.Used = l.Root.Peak
	}
}

// notePeak raises the peak, and credits it to the change whose events begin at index first.
func (l *Ledger) notePeak(first int) {
	used := l.Root.Usage().Used
	if used <= l.Root.Peak {
		return
	}
	l.Root.Peak, l.Root.PeakAt = used, l.Now
	for i := first; i < len(l.Events); i++ {
		if event := &l.Events[i]; event.Kind != GroupCreated {
			event.Peak, l.Root.PeakSeq = used, event.Seq
			return
		}
	}
}

// noteDay keeps today's entry of the seat history, and closes that of an earlier day.
func (l *Ledger) noteDay() {
	usage, latest := l.Root.Usage(), l.Root.LatestDay
	if latest.Day != "" && latest.Day != l.Today {
		l.EndedDays = append(l.EndedDays, latest)
	}
	today := latest.On(l.Today)
	today.Used, today.Closing = min(max(today.Used, usage.Used), l.Root.Peak), usage.Used
	if usage.HasPlan {
		today.Purchased = &usage.Purchased
	}
	l.Root.LatestDay = today
}

// SeatDay is one day of the seat history.
type SeatDay struct {
	Day Date `json:"day"`
	// Used is the most in use at once on the day, and Closing the number at its end.
	Used      int  `json:"used"`
	Closing   int  `json:"closing"`
	Purchased *int `json:"purchased,omitempty"`
}

// On is the history of a later day on which nothing has changed.
func (d SeatDay) On(day Date) SeatDay {
	if day != d.Day {
		d.Day, d.Used = day, d.Closing
	}
	return d
}
