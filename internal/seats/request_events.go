package seats

import "slices"

// recordRequests records one event for the requests that ask for the same. Its users are in the
// order of its requests; one about addresses has none.
func (l *Ledger) recordRequests(kind EventKind, requests []*Request, reason Reason) {
	type subject struct {
		Membership
		kind    RequestKind
		addOn   string
		source  RequestSource
		address bool
	}
	var alike buckets[subject, *Request]
	for _, r := range requests {
		put(&l.groups, r.GroupID, r.group())
		place := Membership{GroupID: r.GroupID, Trail: r.Trail, Role: r.Role}
		alike.add(subject{place, r.Kind, r.AddOn, r.Source, l.people[r.UserID] == nil}, r)
	}
	for _, key := range alike.keys {
		for chunk := range slices.Chunk(alike.items[key], EventSize) {
			detail := Detail{GroupID: key.GroupID, Trail: key.Trail, Role: key.Role}
			if key.addOn != "" {
				detail = l.seatDetail(l.Root.Slot(key.addOn))
			}
			detail.Reason, detail.Source, detail.RequestKind = reason, key.source, key.kind
			var people []*Person
			for _, r := range chunk {
				detail.RequestIDs = append(detail.RequestIDs, r.ID)
				if !key.address {
					people = append(people, l.Person(r.UserID))
				}
			}
			l.record(kind, people, detail)
		}
	}
}

// mailResults tells askers how their requests ended, unless their own call did it or they never asked.
func (l *Ledger) mailResults(requests []*Request) {
	for _, r := range requests {
		if r.Source != FromDirectory && r.UserID != l.actor {
			l.Mails = append(l.Mails, Mail{Kind: RequestResultMail, RequestID: r.ID})
		}
	}
}

// mailOwners has the owners told of open requests: at once, or a day after they last were.
func (l *Ledger) mailOwners() {
	counts := &l.Root.Requests
	if counts.MailAt.After(l.Now) {
		return
	}
	if counts.MailAt = counts.MailAt.Add(Day); counts.MailAt.Before(l.Now) {
		counts.MailAt = l.Now
	}
	l.Mails = append(l.Mails, Mail{Kind: OpenRequestsMail, DueAt: counts.MailAt})
}
