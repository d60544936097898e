package seats

// ScimArrivals is the people whose membership of the top-level group the ledger has begun or changed, by any
// way in. It is empty in a group whose directory has no users.
type ScimArrivals struct {
	UserIDs []string
	// ByEmail has their ids by their addresses, and by those of the invitations that they have accepted.
	ByEmail map[string]string
}

// ScimArrivals leaves out those whose records the ledger has followed already.
func (l *Ledger) ScimArrivals() (found ScimArrivals) {
	if l.Root.Scim.Users == 0 {
		return found
	}
	found.ByEmail = map[string]string{}
	arrive := func(p *Person, email string) {
		if !l.scimFollowed[p] && p.DirectIn(Top) != nil {
			found.UserIDs, found.ByEmail[email] = append(found.UserIDs, p.ID), p.ID
		}
	}
	for _, edit := range l.Edits {
		was, is := edit.Before.DirectIn(Top), edit.After.DirectIn(Top)
		if is != nil && (was == nil || *was != *is || edit.Before.JoinSeq != edit.After.JoinSeq) {
			arrive(edit.After, edit.After.Email)
		}
	}
	for _, invitation := range l.Invitations {
		if invitation.State == Accepted && invitation.Trail == Top {
			arrive(l.people[invitation.AcceptedBy], invitation.Email)
		}
	}
	return found
}

// FollowScimArrivals binds the arrivals' active records, and puts them in their pushed groups. records is
// those with one of their ids or addresses. It returns the ones that it has bound.
func (l *Ledger) FollowScimArrivals(arrivals ScimArrivals, records []*ScimUser) (bound []*ScimUser) {
	taken := map[string]bool{}
	for _, u := range records {
		taken[u.UserID] = true
	}
	for _, u := range records {
		if id := arrivals.ByEmail[u.Email()]; u.UserID == "" && !taken[id] {
			u.UserID, u.MatchedEmail, u.AwaitsUser, taken[id] = id, u.Email(), false, true
			bound = append(bound, u)
		}
	}
	l.followScimUsers(records)
	return bound
}

// followScimUsers puts the loaded people of active records in the records' pushed groups.
func (l *Ledger) followScimUsers(records []*ScimUser) {
	if l.scimFollowed == nil {
		l.scimFollowed = map[*Person]bool{}
	}
	var people []*Person
	groups := map[*Person][]Place{}
	for _, u := range records {
		if p := l.people[u.UserID]; p != nil && p.DirectIn(Top) != nil {
			if l.scimFollowed[p] = true; len(u.Groups) > 0 {
				people, groups[p] = append(people, p), u.Groups
			}
		}
	}
	if len(people) > 0 {
		_ = l.apply(ScimCaller, func() {
			l.placeInPushed(people, func(p *Person) []Place { return groups[p] })
		})
	}
}
