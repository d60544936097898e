package seats

import (
	"slices"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

// applyOrRefuse runs one change and then its consequences. It undoes a change that fails, or that would leave the
// group without a permanent owner.
func (l *Ledger) applyOrRefuse(by Caller, rule func() error) error {
	c := &change{by: by, root: l.Root, journal: l.Journal}
	l.Root, l.changing, l.actor, l.via = c.root.clone(), c, by.UserID, by.Via
	l.personUndo, l.addressUndo = map[*Person]*Person{}, map[*invitedAddress]invitedAddress{}

	err := rule()
	l.changing = nil
	if err == nil && c.root.PermanentOwners > 0 && l.Root.PermanentOwners == 0 && !l.Root.Deleted {
		err = refusal.New(refusal.LastOwner, "refusal.members.lastOwner", "groupName", l.Root.Name)
	}
	if err != nil {
		l.undo(c.root, c.journal)
		return err
	}
	l.Root.Version++
	l.applyConsequences(c)
	return l.err
}

// apply is applyOrRefuse for a change that has no refusal of its own.
func (l *Ledger) apply(by Caller, change func()) error {
	return l.applyOrRefuse(by, func() error { change(); return nil })
}

// applyWithinSeats is applyOrRefuse for a change that may need plan seats.
func (l *Ledger) applyWithinSeats(by Caller, change func() error) error {
	before := l.Root.Usage()
	return l.applyOrRefuse(by, func() error {
		if err := change(); err != nil {
			return err
		}
		return l.Root.checkSeats(before)
	})
}

// applyAsServer is apply for a change that no caller made, and that no rule can refuse.
func (l *Ledger) applyAsServer(change func()) { _ = l.apply(Caller{}, change) }

func (l *Ledger) undo(root *Root, journal Journal) {
	for _, edit := range l.Edits[len(journal.Edits):] {
		delete(l.alreadyEdited, edit.After)
	}
	for p, before := range l.personUndo {
		*p = *before
	}
	for at, before := range l.addressUndo {
		*at = before
	}
	for _, edit := range slices.Backward(l.RequestEdits[len(journal.RequestEdits):]) {
		*edit.After = edit.Before
	}
	for _, edit := range slices.Backward(l.RecordEdits[len(journal.RecordEdits):]) {
		*edit.After = edit.Before
	}
	l.Root, l.Journal = root, journal
}

// remember comes before any change to a person, so that the change is saved, or undone.
func (l *Ledger) remember(p *Person) {
	if l.personUndo[p] != nil {
		return
	}
	l.personUndo[p] = p.Clone()
	l.changing.people = append(l.changing.people, Edit{Before: l.personUndo[p], After: p})
	if !l.alreadyEdited[p] {
		l.alreadyEdited[p] = true
		l.Edits = append(l.Edits, Edit{Before: l.personUndo[p], After: p})
	}
}

// edit is the way to change anything of a person but the state of a seat, which setState does. It keeps
// the counters and their address's hold right.
func (l *Ledger) edit(p *Person, change func()) {
	l.remember(p)
	held := p.Seats
	l.countPerson(p, -1)
	change()
	l.countPerson(p, +1)
	if !p.Joined() {
		for _, seat := range held {
			l.Root.countSeat(seat, -1)
		}
	}
	l.recount(p.Email)
}
