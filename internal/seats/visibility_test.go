package seats

import "testing"

func TestWhoSeesWhom(t *testing.T) {
	const today, eng, app, ops = Date("2030-03-10"), Trail("1."), Trail("1.2."), Trail("3.")
	in := func(trail Trail, role Role) Membership { return Membership{Trail: trail, Role: role} }
	ended := Membership{Trail: Top, Role: Owner, ExpiresOn: today}
	for name, c := range map[string]struct {
		mine              []Membership
		theirs            Trail
		suspended, isSelf bool
		want              Visibility
	}{
		"the top-level owner":       {mine: []Membership{in(Top, Owner)}, theirs: app, want: SeesAddress},
		"a top-level guest":         {mine: []Membership{in(Top, Guest)}, theirs: app, want: SeesName},
		"a subgroup's owner, below": {mine: []Membership{in(eng, Owner)}, theirs: app, want: SeesName},
		"a project's guest, above":  {mine: []Membership{in(app, Guest)}, theirs: Top, want: SeesName},
		"a sibling":                 {mine: []Membership{in(eng, Owner)}, theirs: ops, want: SeesNothing},
		"oneself":                   {mine: []Membership{in(app, Guest)}, theirs: app, isSelf: true, want: SeesAddress},
		"a suspended owner":         {mine: []Membership{in(Top, Owner)}, suspended: true, want: SeesNothing},
		"an expired owner":          {mine: []Membership{ended}, want: SeesNothing},
		"what is left after expiry": {mine: []Membership{ended, in(eng, Guest)}, theirs: ops, want: SeesNothing},
	} {
		self := &Person{User: User{ID: "self"}, Memberships: c.mine, Suspended: c.suspended}
		other := &Person{User: User{ID: "other"}, Memberships: []Membership{in(c.theirs, Guest)}}
		if c.isSelf {
			other.ID = self.ID
		}
		if got := testRoles.VisibilityOf(self, other, today); got != c.want {
			t.Errorf("%s has sight %d, want %d", name, got, c.want)
		}
	}
}
