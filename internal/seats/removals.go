package seats

import (
	"slices"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

// Removal records that a user was removed from a place, so that a link or a domain lets them back only on approval.
type Removal struct {
	Asker
	Trail Trail `json:"trail"`
	// ByDirectory names a user or an address, whom only an owner or the host can let back.
	ByDirectory bool `json:"by_directory"`
	// Erased is what is left for a year of one ByDirectory whose address has been erased.
	Erased bool `json:"erased"`
	// Cleared is set in the journal on a record that is to be deleted.
	Cleared bool
	// endsRequests is set in the journal unless the user left by themselves.
	endsRequests bool
	// onlyBelow is set in the journal if Trail is Top only because the user lost their last membership below it.
	onlyBelow bool
}

// ErasedRemovalLife is how long a keyed hash of an address that a directory deactivated outlives its erasure.
const ErasedRemovalLife = 365 * Day

// ErrBarred answers someone whom the customer's directory has removed.
var ErrBarred = refusal.New(refusal.Forbidden, "refusal.join.deactivated")

// errKeptOut answers someone who may not overrule the directory.
var errKeptOut = refusal.New(refusal.Forbidden, "refusal.members.deactivated")

// noteRemovals comes before the memberships that match are ended. Expiry counts as a removal, and so does
// leaving ahead of it, or a membership's last day would mean nothing beside an open link.
func (l *Ledger) noteRemovals(people []*Person, reason Reason, match func(Membership) bool) {
	if reason == UserGone || reason == GroupGone {
		return
	}
	for _, p := range people {
		ended, left := where(p.Memberships, match), p.ID == l.actor
		onlyBelow := false
		if !left && len(ended) == len(p.Memberships) {
			ended = []Membership{{Trail: Top}}
			onlyBelow = p.DirectIn(Top) == nil && !match(ended[0])
		}
		for _, m := range where(ended, func(m Membership) bool { return !m.Trail.Pushed() }) {
			l.Removals = append(l.Removals, Removal{
				Asker: Asker{UserID: p.ID}, Trail: m.Trail, Cleared: left && m.ExpiresOn == "", endsRequests: !left,
				onlyBelow: onlyBelow,
			})
		}
	}
}

// bar records that the directory has removed a user or an address.
func (l *Ledger) bar(who Asker) {
	l.Removals = append(l.Removals, Removal{Asker: who, ByDirectory: true})
}

// unbar clears what the directory's removal left about a user and an address, whose removals are loaded.
func (l *Ledger) unbar(who Asker) {
	for _, removal := range l.removalsOf(who) {
		if removal.Cleared = true; removal.ByDirectory || removal.Erased {
			l.Removals = append(l.Removals, removal)
		}
	}
}

// Key is the record without what the journal adds to it.
func (r Removal) Key() Removal {
	return Removal{Asker: r.Asker, Trail: r.Trail, ByDirectory: r.ByDirectory, Erased: r.Erased}
}

// removalsOf is the loaded records about a user and an address, as the ledger's changes have left them.
func (l *Ledger) removalsOf(who Asker) (removals Removals) {
	for _, one := range who.Each() {
		removals = append(removals, l.removals[one]...)
		for _, change := range l.Removals {
			if change.Asker != one {
				continue
			}
			if removals = where(removals, func(r Removal) bool { return r != change.Key() }); !change.Cleared {
				removals = append(removals, change.Key())
			}
		}
	}
	return removals
}

// mayBeBarred is those whose removals keptOut needs: nobody, in a group that has never had a directory.
func (l *Ledger) mayBeBarred(askers ...Asker) []Asker {
	if l.Root.Directory.LastUser == 0 {
		return nil
	}
	return askers
}

// keptOut reports whether the directory has removed someone, and no owner has let them back. p may be nil.
func (l *Ledger) keptOut(who Asker, p *Person) bool {
	return l.Root.Directory.LastUser > 0 && !p.Joined() && l.removalsOf(who).Barred()
}

// mayLetIn refuses to add a loaded user whom the directory keeps out, but on an owner's or the host's authority.
func (l *Ledger) mayLetIn(authority Caller, p *Person) error {
	if l.overrulesDirectory(authority) {
		return nil
	}
	if l.Load(Needs{RemovalsOf: l.mayBeBarred(p.asker())}); l.keptOut(p.asker(), p) {
		return errKeptOut
	}
	return nil
}

func (l *Ledger) overrulesDirectory(by Caller) bool { return l.Access(by, Group{}).Administers() }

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
