package seats

import (
	"cmp"
	"slices"
)

// LosesFirst orders the holders of an add-on as they lose their seats: those who never used it, then the
// least recently used; of equals the newest assignment, then the last to join.
func LosesFirst(addOn string) func(a, b *Person) int {
	return func(a, b *Person) int {
		seatA, seatB := a.Seat(addOn), b.Seat(addOn)
		return cmp.Or(
			seatA.LastUsedAt.Compare(seatB.LastUsedAt),
			seatB.Since.Compare(seatA.Since),
			cmp.Compare(b.JoinSeq, a.JoinSeq),
		)
	}
}

// Downsize takes the seats that no longer fit the quantity, from the first of these holders to lose one.
func (l *Ledger) Downsize(slot int, holders []*Person) {
	l.applyAsServer(func() {
		purchase := l.Root.Purchases[slot]
		losers := l.inState(slot, holders, Assigned)
		slices.SortFunc(losers, LosesFirst(purchase.AddOn))
		losers = losers[:min(len(losers), max(0, -l.Root.Free(slot)))]
		l.move(slot, losers, Unassigned, SeatsUnassigned, QuantityLowered)
		if purchase.AutoAssign {
			l.move(slot, l.keepInLine(slot, losers), Waiting, SeatsWaitlisted, QuantityLowered)
		}
	})
}
