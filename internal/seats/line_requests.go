package seats

// joinLineByRequest makes someone whose request was approved wait for the add-on. That is a newer choice than any
// that put them in line for another of its family.
func (l *Ledger) joinLineByRequest(slot int, p *Person) {
	for _, other := range l.Root.Siblings(slot) {
		if seat := p.Seat(l.Root.Purchases[other].AddOn); seat.State == Waiting && seat.chosen() {
			l.move(other, []*Person{p}, Outside, SeatsLeftLine, Swapped)
		}
	}
	addOn := l.Root.Purchases[slot].AddOn
	before := p.Seat(addOn).State
	if before != Waiting {
		l.move(slot, []*Person{p}, Waiting, SeatsWaitlisted, Manual)
	}
	l.markSeat(p, addOn, func(seat *Seat) { seat.BeforeRequest = before })
}

// leaveLineWithRequest puts someone whose request has ended back where they were before it was approved. p may be nil.
func (l *Ledger) leaveLineWithRequest(slot int, p *Person) {
	addOn := l.Root.Purchases[slot].AddOn
	if p == nil || !p.Seat(addOn).Requested() {
		return
	}
	if before := p.Seat(addOn).BeforeRequest; before != Waiting {
		l.move(slot, []*Person{p}, before, SeatsLeftLine, RequestEnded)
	} else {
		l.markSeat(p, addOn, func(seat *Seat) { seat.BeforeRequest = "" })
	}
	l.reviewLine(slot, []*Person{p})
}
