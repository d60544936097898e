package seats

import "slices"

// loadToJudge loads all that judging and granting these requests can touch, and the removals of more askers.
func (l *Ledger) loadToJudge(requests []*Request, more ...Asker) {
	var first Needs
	for _, r := range requests {
		first.UserIDs, first.Emails = append(first.UserIDs, r.UserID), append(first.Emails, r.Email)
		first.LinkIDs = append(first.LinkIDs, r.LinkID)
	}
	l.Load(first)
	next := Needs{RemovalsOf: more}
	for _, r := range requests {
		next.UserIDs = append(next.UserIDs, l.links[r.LinkID].CreatedBy)
		if p := l.Person(r.UserID); p != nil && r.Kind == JoinRequest {
			next.UserIDs = append(next.UserIDs, l.invitersOf(p)...)
			next.RemovalsOf = append(next.RemovalsOf, l.mayBeBarred(p.asker())...)
		}
	}
	l.Load(next)
}

// reviewRequests ends or grants the open requests that a change has a bearing on: those of the people whom it edited,
// and those that came by a link or a domain which it changed.
func (l *Ledger) reviewRequests(c *change) {
	if l.Root.Requests.Open() == 0 {
		return
	}
	n := Needs{RequestsByLink: l.EndedLinks[len(c.journal.EndedLinks):]}
	if !l.Root.Domains.same(c.root.Domains) {
		n.RequestsByDomain = c.root.Domains.Names
	}
	n.RequestsOf = l.askersIn(c, func(Edit) bool { return true })
	l.Load(n)
	open := l.openRequestsOf(n.RequestsOf...)
	if len(n.RequestsByLink)+len(n.RequestsByDomain) > 0 {
		open = oldestFirst(append(open, l.openRequests(func(r *Request) bool {
			return slices.Contains(n.RequestsByLink, r.LinkID) || slices.Contains(n.RequestsByDomain, r.Domain)
		})...))
	}
	if len(open) == 0 {
		return
	}
	l.loadToJudge(open)
	l.applyAsServer(func() {
		l.endOvertaken(open, c)
		l.grant(l.judge(open), func(r *Request) bool {
			return l.fulfilled(r) || r.State == WaitingForSeat && !l.needsSeat(r)
		})
	})
}

// askersIn lists the addresses that a change edited, whoever's request it made to wait or ended, and those of its
// people whose edit matters.
func (l *Ledger) askersIn(c *change, matters func(Edit) bool) (askers []Asker) {
	for _, edit := range c.people {
		if matters(edit) {
			askers = append(askers, edit.After.asker().Each()...)
		}
	}
	for _, at := range c.addresses {
		askers = append(askers, Asker{Email: at.email})
	}
	for _, edit := range l.RequestEdits[len(c.journal.RequestEdits):] {
		if edit.Before.State != "" {
			askers = append(askers, edit.After.Asker)
		}
	}
	return askers
}

// endOvertaken withdraws the requests that are older than a choice which the change made about their askers.
func (l *Ledger) endOvertaken(requests []*Request, c *change) {
	before := make(map[string]*Person, len(c.people))
	for _, edit := range c.people {
		before[edit.After.ID] = edit.Before
	}
	removals := map[Asker][]Removal{}
	for _, removal := range l.Removals[len(c.journal.Removals):] {
		removals[removal.Asker] = append(removals[removal.Asker], removal)
	}
	older := where(requests, func(r *Request) bool { return r.ID <= c.root.Requests.Last && before[r.UserID] != nil })
	l.endRequests(where(older, func(r *Request) bool {
		return r.Kind == JoinRequest && slices.ContainsFunc(removals[r.Asker], func(removal Removal) bool {
			return removal.endsRequests && removal.Trail.Covers(r.Trail) &&
				(r.Source != FromDirectory || !removal.onlyBelow)
		})
	}), RequestWithdrawn, UserLeft)

	l.endRequests(where(older, func(r *Request) bool {
		was, is := before[r.UserID], l.Person(r.UserID)
		switch {
		case l.fulfilled(r) || !is.Joined():
			return false
		case r.Kind == RoleRequest:
			return was.EffectiveIn(r.Trail).Role != is.EffectiveIn(r.Trail).Role
		}
		return r.Kind == SeatRequest && c.by != Caller{} && nil != l.Root.siblingWhere(l.Root.Slot(r.AddOn),
			func(other Purchase) bool { return is.Seat(other.AddOn).chosen() && !was.Seat(other.AddOn).chosen() })
	}), RequestWithdrawn, Superseded)
}

// judge holds requests to the world as it is now. It ends those that could no longer be made, takes those that would
// now need approval out of the line, and returns the ones that are still open.
func (l *Ledger) judge(requests []*Request) []*Request {
	var lapsed buckets[Reason, *Request]
	var unapproved []*Request
	for _, r := range where(requests, (*Request).Open) {
		if reason := l.whyLapsed(r); reason != "" {
			lapsed.add(reason, r)
			continue
		}
		if role := l.Root.Domains.RoleGiven(l.Roles); r.Source == FromDomain && !r.Approved && r.Role != role {
			l.editRequest(r, func() { r.Role = role })
		}
		if r.State == WaitingForSeat && !l.fulfilled(r) && l.lacksApproval(r) {
			l.setRequestState(r, RequestPending)
			unapproved = append(unapproved, r)
		}
	}
	for _, reason := range lapsed.keys {
		l.endRequests(lapsed.items[reason], RequestWithdrawn, reason)
	}
	if l.recordRequests(RequestsPending, unapproved, ""); len(unapproved) > 0 {
		l.mailOwners()
	}
	return where(requests, (*Request).Open)
}

// whyLapsed is empty for a request that its asker could still make, or that they no longer need.
func (l *Ledger) whyLapsed(r *Request) Reason {
	p := l.Person(r.UserID)
	switch {
	case r.UserID == "":
		return ""
	// A directory's user joins, and changes their role, still suspended.
	case p == nil, p.Suspended && r.Source != FromDirectory,
		r.Kind == SeatRequest && !l.Roles.Eligible(p),
		r.Kind == RoleRequest && p.EffectiveIn(r.Trail).Role == NoRole:
		return NoLongerEligible
	case l.fulfilled(r):
		return ""
	case r.Kind == SeatRequest && r.State == WaitingForSeat && !p.Seat(r.AddOn).Requested():
		return Superseded
	case r.ExpiresOn.Reached(l.Today):
		return Expiry
	case r.Source == FromLink && !l.wayInIsOpen(r):
		return LinkEnded
	case r.Source == FromDomain && !l.wayInIsOpen(r):
		return DomainClosed
	case r.Kind == JoinRequest && r.Source != FromDirectory && l.keptOut(p.asker(), p),
		r.restoresBelow() && p.DirectIn(Top) == nil:
		return UserLeft
	}
	return ""
}
