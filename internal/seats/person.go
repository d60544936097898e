package seats

import (
	"cmp"
	"slices"
	"time"
)

// User is someone whom the host has told us about.
type User struct {
	ID       string `json:"id"`
	Username string `json:"username"`
	// Name is empty when the host gave none.
	Name  string `json:"name"`
	Email string `json:"email"`
	Bot   bool   `json:"bot"`
	// Locale is a BCP 47 tag, or empty.
	Locale string `json:"locale"`
}

// Public is the user as anyone who may see their name has them: without address and locale.
func (u User) Public() User {
	u.Email, u.Locale = "", ""
	return u
}

// DeletedUser stands in the event log for a user who has been erased.
func DeletedUser(id string) User { return User{ID: id, Username: "deleted-user", Name: "Deleted user"} }

// IsDeleted reports whether this is a DeletedUser.
func (u User) IsDeleted() bool { return u == DeletedUser(u.ID) }

// DisplayName is the name, or else the username or the id. It is never the address, which not everyone may see.
func (u User) DisplayName() string { return cmp.Or(u.Name, u.Username, u.ID) }

// Handle tells the user from namesakes: it is the username, or the id of a user who has none.
func (u User) Handle() string { return cmp.Or(u.Username, u.ID) }

// Membership is a role granted in one group.
type Membership struct {
	GroupID   string `json:"group_id"`
	Trail     Trail  `json:"trail,omitempty"`
	Role      Role   `json:"role"`
	ExpiresOn Date   `json:"expires_on,omitempty"`
}

// Person is a user as one top-level group knows them. Without memberships they are not in it.
type Person struct {
	User
	// SortName is the store's key for ordering by name.
	SortName string
	// JoinSeq is their place in line, and zero while they are not in the group.
	JoinSeq      int64
	JoinedAt     time.Time
	LastActiveAt time.Time
	Suspended    bool
	// Dormant people have gone without a use for the plan's DormantAfterDays, and take no plan seat.
	Dormant     bool
	Memberships []Membership
	Seats       []Seat
}

// Joined reports whether the person has any membership.
func (p *Person) Joined() bool { return p != nil && len(p.Memberships) > 0 }

// HighestRole is the person's highest role anywhere under the top-level group.
func (p *Person) HighestRole() (highest Role) {
	for _, m := range p.Memberships {
		highest = max(highest, m.Role)
	}
	return highest
}

// DirectIn is the person's membership of exactly this place, or nil.
func (p *Person) DirectIn(trail Trail) *Membership {
	for i := range p.Memberships {
		if p.Memberships[i].Trail == trail {
			return &p.Memberships[i]
		}
	}
	return nil
}

// EffectiveIn is the membership that gives the person their highest role in this place; of equal
// ones, the nearest.
func (p *Person) EffectiveIn(trail Trail) (best Membership) {
	for _, m := range p.Memberships {
		if m.Trail.Covers(trail) && (m.Role > best.Role || m.Role == best.Role && len(m.Trail) > len(best.Trail)) {
			best = m
		}
	}
	return best
}

// Seat is the person's state for an add-on.
func (p *Person) Seat(addOn string) Seat {
	for _, seat := range p.Seats {
		if seat.AddOn == addOn {
			return seat
		}
	}
	return Seat{AddOn: addOn, State: Unassigned}
}

func (p *Person) setSeat(seat Seat) {
	p.Seats = append(slices.DeleteFunc(p.Seats, func(s Seat) bool { return s.AddOn == seat.AddOn }), seat)
}

// Clone is a copy that later changes leave alone.
func (p *Person) Clone() *Person {
	if p == nil {
		return nil
	}
	clone := *p
	clone.Memberships, clone.Seats = slices.Clone(p.Memberships), slices.Clone(p.Seats)
	return &clone
}

// asker is the user and their address, by either of which a request or a removal may name them.
func (p *Person) asker() Asker { return Asker{UserID: p.ID, Email: p.Email} }
