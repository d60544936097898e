package seats

import "slices"

// Visibility is how much of another user a caller may see without PublicUsers. Each includes those before it.
type Visibility int

// The degrees of Visibility.
const (
	SeesNothing Visibility = iota
	SeesName
	SeesAddress
)

// VisibilityOf is what self may see of other, through a top-level group that both are under. A group's list
// has its own members and those from above, and a member sees the lists below too.
func (r *Roles) VisibilityOf(self, other *Person, today Date) Visibility {
	access := r.AccessTo(Group{Trail: Top}, Caller{UserID: self.ID}, self, today)
	sharesList := func(mine Membership) bool {
		return !mine.ExpiresOn.Reached(today) && slices.ContainsFunc(other.Memberships, func(theirs Membership) bool {
			return mine.Trail.Covers(theirs.Trail) || theirs.Trail.Covers(mine.Trail)
		})
	}
	switch {
	case !access.Sees():
		return SeesNothing
	case access.ManagesSeats() || self.ID == other.ID:
		return SeesAddress
	case slices.ContainsFunc(self.Memberships, sharesList):
		return SeesName
	}
	return SeesNothing
}
