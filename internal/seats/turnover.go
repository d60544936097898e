package seats

import (
	"cmp"
	"slices"
)

// turnoverNamed is how many of those who joined, and of those who left, are remembered by name. They are on the
// row that every write saves.
const turnoverNamed = 50

// Turnover is who has taken a plan seat, and who has given one up, since the provider was last sent a quantity.
// Someone who has done both is in neither, unless they were past those who are named.
type Turnover struct {
	Joined SomeUsers `json:"joined,omitzero"`
	Left   SomeUsers `json:"left,omitzero"`
}

// SomeUsers names the first of a number of users, and counts the others.
type SomeUsers struct {
	IDs    []string `json:"ids,omitempty"`
	Others int      `json:"others,omitempty"`
}

func (u SomeUsers) count() int { return len(u.IDs) + u.Others }

// note adds someone who has joined or left. It changes no list in place, since earlier states share them.
func (t *Turnover) note(id string, joined bool) {
	into, opposite := &t.Joined, &t.Left
	if !joined {
		into, opposite = opposite, into
	}
	switch {
	case slices.Contains(into.IDs, id):
		// A change of the plan's terms has moved them back meanwhile, which is not noted.
	case slices.Contains(opposite.IDs, id):
		opposite.IDs = where(opposite.IDs, func(other string) bool { return other != id })
	case len(into.IDs) < turnoverNamed:
		into.IDs = append(slices.Clip(into.IDs), id)
	default:
		into.Others++
	}
}

// since is what has been added to t after it was sent.
func (t Turnover) since(sent Turnover) Turnover {
	if sent.Joined.count()+sent.Left.count() == 0 {
		return t
	}
	for _, id := range sent.Joined.IDs {
		t.note(id, false)
	}
	for _, id := range sent.Left.IDs {
		t.note(id, true)
	}
	t.Joined.Others, t.Left.Others = max(0, t.Joined.Others-sent.Joined.Others), max(0, t.Left.Others-sent.Left.Others)
	return t
}

// people has those who joined and those who left in turn, so that the first few, whom a sentence names, have both.
func (t Turnover) people() (people []*Person) {
	for i := range max(len(t.Joined.IDs), len(t.Left.IDs)) {
		for _, ids := range [][]string{t.Joined.IDs, t.Left.IDs} {
			if i < len(ids) {
				people = append(people, &Person{User: User{ID: ids[i]}})
			}
		}
	}
	return people
}

// noteTurnover adds those whom the present change has made billable, or no longer billable.
func (l *Ledger) noteTurnover() {
	var moved []*Person
	for p, before := range l.personUndo {
		if l.Root.Billable(l.Roles, p) != l.Root.Billable(l.Roles, before) {
			moved = append(moved, p)
		}
	}
	slices.SortFunc(moved, func(a, b *Person) int { return cmp.Compare(a.ID, b.ID) })
	for _, p := range moved {
		l.Root.Billing.Turnover.note(p.ID, l.Root.Billable(l.Roles, p))
	}
}
