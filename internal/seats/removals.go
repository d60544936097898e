package seats

import (
	"slices"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

// Removal records that a user was removed from a place, so that a link or a domain lets them back
// only on approval. One ByDirectory names a user or an address, and lets them back by neither.
type Removal struct {
	Asker
	Trail       Trail
	ByDirectory bool
	// Cleared is set in the journal on a record that is to be deleted.
	Cleared bool
	// lastRequest is the newest request that the removal ends.
	lastRequest int64
}

// ErrBarred answers someone whom the customer's directory has removed.
var ErrBarred = refusal.New(refusal.Forbidden,
	"This group's directory has deactivated you, so no link or domain lets you in. Ask its administrator.")

// noteRemovals comes before the memberships that match are ended. Expiry counts as a removal, and so does
// leaving ahead of it, or a membership's last day would mean nothing beside an open link.
func (l *Ledger) noteRemovals(people []*Person, reason Reason, match func(Membership) bool) {
	if reason == UserGone || reason == GroupGone {
		return
	}
	for _, p := range people {
		ended, left := where(p.Memberships, match), p.ID == l.actor
		if !left && len(ended) == len(p.Memberships) {
			ended = []Membership{{Trail: Top}}
		}
		for _, m := range where(ended, func(m Membership) bool { return !m.Trail.Pushed() }) {
			removal := Removal{Asker: Asker{UserID: p.ID}, Trail: m.Trail, Cleared: left && m.ExpiresOn == ""}
			if !left {
				removal.lastRequest = l.Root.Requests.Last
			}
			l.Removals = append(l.Removals, removal)
		}
	}
}

// SetBarred records, or clears, that the directory has removed a user and an address. Either may be empty.
func (l *Ledger) SetBarred(who Asker, barred bool) {
	for _, one := range who.Each() {
		l.Removals = append(l.Removals, Removal{Asker: one, ByDirectory: true, Cleared: !barred})
	}
}

// Removals is the records about one user and their address in one top-level group.
type Removals []Removal

// Barred reports whether the directory has removed the user.
func (r Removals) Barred() bool {
	return slices.ContainsFunc(r, func(removal Removal) bool { return removal.ByDirectory })
}

// From reports whether joining this place would give back any access that was taken away.
func (r Removals) From(trail Trail) bool {
	return slices.ContainsFunc(r, func(removal Removal) bool {
		return removal.Trail.Covers(trail) || trail.Covers(removal.Trail)
	})
}
