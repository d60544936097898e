package seats

import "slices"

// Overage is an instant at which more seats were in use than were bought.
type Overage struct {
	Used   int `json:"used"`
	Bought int `json:"bought"`
}

// outweighs reports whether o makes at least as much owed as other, whatever total is bought later.
func (o Overage) outweighs(other Overage) bool {
	return o.Used >= other.Used && o.Used-o.Bought >= other.Used-other.Bought
}

// Owed is the most by which the seats in use at any instant of this term passed both the total bought
// at that instant and the total now.
func (r *Root) Owed() int {
	if r.Plan == nil {
		return 0
	}
	return r.owedWith(r.Plan.Seats)
}

func (r *Root) owedWith(total int) (owed int) {
	for _, overage := range r.Overages {
		owed = max(owed, overage.Used-max(overage.Bought, total))
	}
	return owed
}

// noteOverage keeps only the instants that can decide what is owed: at most one for each total bought.
func (r *Root) noteOverage(usage Usage) {
	if r.Plan == nil || !r.Plan.mayOwe() {
		r.Overages = nil
		return
	}
	now := Overage{Used: usage.Used, Bought: usage.Purchased}
	outweighed := slices.ContainsFunc(r.Overages, func(kept Overage) bool { return kept.outweighs(now) })
	if now.Used > now.Bought && !outweighed && !r.OnFreePlan() {
		r.Overages = append(where(r.Overages, func(kept Overage) bool { return !now.outweighs(kept) }), now)
	}
}

// MayCountExpired reports whether the seats used may include people whose access ended at a midnight,
// and whom the job has yet to remove. Until it has, that count makes neither a peak nor a debt.
func (r *Root) MayCountExpired(today Date) bool { return Passed(r.NextExpiry, today.Start()) }

func (l *Ledger) restartPeak() {
	l.Root.Peak, l.Root.PeakAt, l.Root.PeakSeq, l.Root.Overages = l.Root.Usage().Used, l.Now, 0, nil
	if l.Root.MayCountExpired(l.Today) {
		l.Root.Peak = 0
	}
	if day := &l.Root.LatestDay; day.Day == l.Today {
		day.Used = l.Root.Peak
	}
}

// lowerPeak takes out of this term's figures seats that were counted in them and were never in use in it.
func (r *Root) lowerPeak(seats int) {
	r.Peak = max(0, r.Peak-seats)
	r.Overages = slices.Clone(r.Overages)
	for i := range r.Overages {
		r.Overages[i].Used -= seats
	}
}

// notePeak raises the peak, and credits it to the change whose events begin at index first.
func (l *Ledger) notePeak(first int) {
	if l.Root.MayCountExpired(l.Today) {
		return
	}
	usage := l.Root.Usage()
	l.Root.noteOverage(usage)
	if usage.Used <= l.Root.Peak {
		return
	}
	l.Root.Peak, l.Root.PeakAt, l.Root.PeakSeq = usage.Used, l.Now, 0
	for i := first; i < len(l.Events); i++ {
		if event := &l.Events[i]; event.Kind != GroupCreated {
			l.Root.PeakSeq = event.Seq
			// The first plan starts the peak again, so no event before it tells of one.
			if l.Root.Plan != nil {
				event.Peak = usage.Used
			}
			return
		}
	}
}

// noteSeatsUsed tells the events of a change, which begin at index first, of a count that it has moved.
func (l *Ledger) noteSeatsUsed(before *Root, first int) {
	if used := l.Root.Usage().Used; used != before.Usage().Used {
		for i := first; i < len(l.Events); i++ {
			l.Events[i].PlanSeatsUsed = &used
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
