package seats

import "slices"

// Review is how far the seat job has got with a consequence that reaches too many people for one transaction.
// Zero is no work.
type Review struct {
	// PeopleFrom is the next place in the order of joining to judge by the product's present roles.
	PeopleFrom int64 `json:"peopleFrom,omitempty"`
	// RecordsFrom is the next of the directory's records to match against the domains, the mappings and the users.
	RecordsFrom int64 `json:"recordsFrom,omitempty"`
}

// ReviewPeople takes users through the consequences as though all about them had changed. next is the new PeopleFrom.
func (l *Ledger) ReviewPeople(userIDs []string, next int64) {
	l.Load(Needs{UserIDs: userIDs})
	people, _ := l.find(userIDs, (*Person).Joined)
	l.applyAsServer(func() {
		l.reviewSeats(people)
		for _, p := range people {
			l.remember(p)
		}
		l.changing.reviewed, l.Root.Review.PeopleFrom = userIDs, next
	})
}

// ReviewRecords matches some of the directory's records again. next is the new RecordsFrom.
func (l *Ledger) ReviewRecords(ids []int64, next int64) {
	records := l.loadAround(l.loadRecords(ids))
	_ = l.apply(DirectoryCaller, func() {
		l.matchRecords(records, nil)
		l.Root.Review.RecordsFrom = next
	})
}

// ReviewAllRecords has the seat job match all of the directory's records again.
func (l *Ledger) ReviewAllRecords() { l.applyAsServer(func() { l.Root.Review.RecordsFrom = 1 }) }

// reviewRecordsLater leaves work for the seat job when what decides every record's fate has changed.
func (l *Ledger) reviewRecordsLater(c *change) {
	r := l.Root
	if r.Directory.Users > 0 &&
		(!slices.Equal(r.Domains.Names, c.root.Domains.Names) || !r.Directory.mapsAs(c.root.Directory)) {
		r.Review.RecordsFrom = 1
	}
}

// movePeak waits for a review of people, since until its end someone may hold a role that they are about to lose.
func (l *Ledger) movePeak(c *change) {
	if l.Root.Review.PeopleFrom == 0 {
		l.notePeak(c.firstEvent())
	}
}
