package seats

import (
	"slices"
	"strings"
)

// Class is everything about a person that a counter or a list filter depends on. Its characters
// are the highest role, the direct role in the top-level group, the kind of person, and then one
// seat state for each purchase in the order bought, without trailing Unassigned ones.
//
// A group has few classes however many people it has. Counting people by class therefore answers
// every counter and totalCount at once, and one index for each sort order serves every filter.
type Class string

// StandingLength is how many characters of a Class come before the seat states.
const StandingLength = 3

const (
	kindHuman     = 'h'
	kindBot       = 'b'
	kindSuspended = 's'
	// kindKeeper is a human, unsuspended, direct owner with no expiry. A group always has one.
	kindKeeper = 'k'
	// stateLetters holds the letter for each of seatStates.
	stateLetters = "-AWRoi"
)

// ClassOf is the person's class, and empty for someone who is not in the group.
func (r *Root) ClassOf(p *Person) Class {
	if !p.Joined() {
		return ""
	}
	var direct Membership
	if m := p.DirectIn(Top); m != nil {
		direct = *m
	}
	kind := byte(kindHuman)
	switch {
	case p.Suspended:
		kind = kindSuspended
	case p.Bot:
		kind = kindBot
	case direct.Role == Owner && direct.ExpiresOn == "":
		kind = kindKeeper
	}
	class := append(make([]byte, 0, 16), digit(p.HighestRole()), digit(direct.Role), kind)
	for _, purchase := range r.Purchases {
		class = append(class, p.Seat(purchase.AddOn).State.letter())
	}
	return Class(strings.TrimRight(string(class), stateLetters[:1]))
}

func digit(role Role) byte { return "01234567"[role] }

func (s SeatState) letter() byte { return stateLetters[slices.Index(seatStates, s)] }

// Letters are the characters that stand in a Class for the states that the schema shows as s.
func (s SeatState) Letters() (letters string) {
	for _, state := range seatStates {
		if state.Shown() == s {
			letters += string(state.letter())
		}
	}
	return letters
}

// TopRole is the direct role in the top-level group.
func (c Class) TopRole() Role { return Role(c[1] - '0') }

func (c Class) kind() byte { return c[2] }

// payingRole is the role that counts towards seats: none for outsiders, bots and the suspended.
func (c Class) payingRole() Role {
	if c == "" || c.kind() == kindBot || c.kind() == kindSuspended {
		return NoRole
	}
	return Role(c[0] - '0')
}

// Eligible reports whether such a person may hold an add-on seat.
func (c Class) Eligible() bool { return c.payingRole() >= Guest }

// State is the seat state for the purchase in this slot.
func (c Class) State(slot int) SeatState {
	if StandingLength+slot >= len(c) {
		return Unassigned
	}
	return seatStates[strings.IndexByte(stateLetters, c[StandingLength+slot])]
}

// Standings lists every possible beginning of a Class, before its seat states, that keep accepts.
func Standings(keep func(Class) bool) (kept []string) {
	for _, standing := range allStandings {
		if keep(standing) {
			kept = append(kept, string(standing))
		}
	}
	return kept
}

var allStandings = func() (all []Class) {
	for highest := MinimalAccess; highest <= Owner; highest++ {
		for direct := NoRole; direct <= highest; direct++ {
			for _, kind := range []byte{kindHuman, kindBot, kindSuspended, kindKeeper} {
				all = append(all, Class([]byte{digit(highest), digit(direct), kind}))
			}
		}
	}
	return all
}()

// Hold is an invited address's claim on a seat: the highest role that it is invited to, then the
// paying role that its user already has. Like a Class it doesn't depend on the plan.
type Hold string

// HoldOf is the hold of an address invited to role, whose user is of this class.
func HoldOf(invited Role, user Class) Hold {
	if invited == NoRole {
		return ""
	}
	return Hold([]byte{digit(invited), digit(user.payingRole())})
}

func (h Hold) reserves(billableFrom Role) bool {
	return h[0] >= digit(billableFrom) && h[1] < digit(billableFrom)
}

// Census counts people by class, or addresses by hold. It has no zero entries.
type Census[K ~string] map[K]int

// Move counts one more of to and one fewer of from. The empty key is not counted.
func (c Census[K]) Move(from, to K) {
	if from != "" {
		c[from]--
		if c[from] == 0 {
			delete(c, from)
		}
	}
	if to != "" {
		c[to]++
	}
}

// Count adds up the entries that keep accepts.
func (c Census[K]) Count(keep func(K) bool) (total int) {
	for key, count := range c {
		if keep(key) {
			total += count
		}
	}
	return total
}
