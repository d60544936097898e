package seats

import "time"

// Seat is one person's standing with one add-on.
type Seat struct {
	AddOn string    `json:"add_on"`
	State SeatState `json:"state"`
	// Since is when the state began.
	Since      time.Time `json:"since"`
	LastUsedAt time.Time `json:"last_used_at"`
	// NoticedAt is when an idle holder was last given notice.
	NoticedAt time.Time `json:"noticed_at"`
}

// SeatState is the schema's SeatState with two finer states, which the schema doesn't show.
type SeatState string

// The states of a seat.
const (
	Unassigned SeatState = "UNASSIGNED"
	Assigned   SeatState = "ASSIGNED"
	Waiting    SeatState = "WAITING"
	Released   SeatState = "RELEASED"
	// Outside is Unassigned, and known to be outside the groups that the policy assigns to.
	Outside SeatState = "OUTSIDE"
	// Reclaimed is Released for lack of use, which a later use undoes.
	Reclaimed SeatState = "RECLAIMED"
)

var seatStates = []SeatState{Unassigned, Assigned, Waiting, Released, Outside, Reclaimed}

// Shown is the state as the schema names it.
func (s SeatState) Shown() SeatState {
	switch s {
	case Outside:
		return Unassigned
	case Reclaimed:
		return Released
	default:
		return s
	}
}
