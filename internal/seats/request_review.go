package seats

import "slices"

// noteAskers lists those whose open requests the change being applied may have fulfilled or ended.
func (l *Ledger) noteAskers() {
	if l.Root.Requests.Open() == 0 {
		return
	}
	for p := range l.personUndo {
		l.ToReview = append(l.ToReview, Asker{UserID: p.ID, Email: p.Email}.Each()...)
	}
	for at := range l.addressUndo {
		l.ToReview = append(l.ToReview, Asker{Email: at.email})
	}
}

// ReviewRequests follows the changes to the first count askers of ToReview through to their open
// requests, which are loaded, and takes them off the list.
func (l *Ledger) ReviewRequests(count int) {
	open := l.openRequestsOf(l.ToReview[:count]...)
	if l.ToReview = l.ToReview[count:]; len(open) == 0 {
		return
	}
	removals := map[Asker][]Removal{}
	for _, removal := range l.Removals {
		removals[removal.Asker] = append(removals[removal.Asker], removal)
	}
	l.applyAsServer(func() {
		l.endLapsed(open)
		l.endRequests(where(open, func(r *Request) bool {
			return r.AddOn == "" && slices.ContainsFunc(removals[r.Asker], func(removal Removal) bool {
				return r.ID <= removal.lastRequest && removal.Trail.Covers(r.Trail)
			})
		}), RequestWithdrawn, UserLeft)
		l.grant(where(open, (*Request).Open), func(r *Request) bool {
			return l.fulfilled(r) || r.State == WaitingForSeat && !l.needsSeat(r)
		})
	})
}

// endLapsed withdraws the requests whose askers could not make them now.
func (l *Ledger) endLapsed(requests []*Request) {
	l.endRequests(where(requests, func(r *Request) bool {
		p := l.people[r.UserID]
		switch {
		case p == nil:
			return r.UserID != ""
		case r.AddOn != "":
			return !l.Roles.Eligible(p)
		}
		// A directory's user joins still suspended.
		return p.Suspended && r.Source != FromDirectory
	}), RequestWithdrawn, NoLongerEligible)
	l.endRequests(where(requests, func(r *Request) bool {
		return r.Open() && r.Source == FromDomain && !l.fulfilled(r) && !l.Root.Domains.Admits(l.people[r.UserID].Email)
	}), RequestWithdrawn, DomainClosed)
}
