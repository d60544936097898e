package seats

import (
	"slices"
	"time"
)

// Seat is what one person has of one add-on.
type Seat struct {
	AddOn string    `json:"add_on"`
	State SeatState `json:"state"`
	// Since is when the state began.
	Since      time.Time `json:"since"`
	LastUsedAt time.Time `json:"last_used_at"`
	// Named is set while someone waits because their inviter asked for it, whatever the add-on's policy.
	Named bool `json:"named"`
	// Automatic is set while someone holds a seat that the add-on's policy gave them.
	Automatic bool `json:"automatic"`
	// BeforeRequest is set while someone waits because their request was approved. They go back to it if that ends.
	BeforeRequest SeatState `json:"before_request"`
	// Notice and NoticedAt are as in Holder. They are read with the seat, and saved apart from it.
	Notice    NoticeState `json:"-"`
	NoticedAt time.Time   `json:"-"`
}

// Requested reports whether the person waits on an approved request, and so ahead of the others in line.
func (s Seat) Requested() bool { return s.BeforeRequest != "" }

// chosen reports whether the person holds or waits for the seat by someone's choice, rather than by the policy.
func (s Seat) chosen() bool { return s.State == Assigned && !s.Automatic || s.Named || s.Requested() }

// SeatState is the schema's SeatState with two finer states, which the schema doesn't show.
type SeatState string

// The states of a seat.
const (
	Unassigned SeatState = "UNASSIGNED"
	Assigned   SeatState = "ASSIGNED"
	Waiting    SeatState = "WAITING"
	Released   SeatState = "RELEASED"
	// Outside is Unassigned, and known not to belong in the line: not eligible, or beyond the policy's groups.
	Outside SeatState = "OUTSIDE"
	// Reclaimed is Released for lack of use, which a later use undoes.
	Reclaimed SeatState = "RECLAIMED"
)

var seatStates = []SeatState{Unassigned, Assigned, Waiting, Released, Outside, Reclaimed}

// Stored lists the states that the schema shows as s, and all of them for no state.
func (s SeatState) Stored() []SeatState {
	return slices.DeleteFunc(slices.Clone(seatStates), func(state SeatState) bool {
		return s != "" && state.Shown() != s
	})
}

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
