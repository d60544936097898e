package seats

import (
	"slices"
	"time"
)

// NoticeState is how far the notice to an idle holder has got. Only NoticeSent can cost them the seat.
type NoticeState string

// The states of a notice.
const (
	NoNotice NoticeState = ""
	// NoticeMailing waits for a mail server to accept it.
	NoticeMailing NoticeState = "MAILING"
	// NoticePosting can't be mailed, and waits for the host to take its webhook.
	NoticePosting NoticeState = "POSTING"
	NoticeSent    NoticeState = "SENT"
	// NoticeRefused was refused by the mail server, with no webhook to fall back on.
	NoticeRefused NoticeState = "REFUSED"
	// NoticeImpossible has neither a webhook, nor both a mail server and an address.
	NoticeImpossible NoticeState = "IMPOSSIBLE"
)

// Channels says which ways of reaching people the server has.
type Channels struct{ Mail, Webhooks bool }

// Holder is what the rules about idle seats need to know of someone who holds one.
type Holder struct {
	UserID     string
	HasAddress bool
	// Since is when they were given the seat.
	Since, LastUsedAt time.Time
	// Notice has been the state of their latest notice since NoticedAt.
	Notice    NoticeState
	NoticedAt time.Time
}

// Notices lists, for the store to save, the users whose notice has just reached each state.
type Notices map[NoticeState][]string

// NoticeOf is the state of a holder's notice. A new assignment ends a notice, and so does any use that
// shows them not to have been idle when it was given, however late the host reports that.
func (p Purchase) NoticeOf(h Holder) NoticeState {
	if h.NoticedAt.Before(h.Since) || !p.idleAt(h, h.NoticedAt) {
		return NoNotice
	}
	return h.Notice
}

// ReclaimAt is the time from which the seat of a holder on notice goes to someone waiting, and zero for any other.
func (r *Root) ReclaimAt(seat Seat, now time.Time) time.Time {
	if seat.State != Assigned || seat.Notice != NoticeSent {
		return time.Time{}
	}
	slot := r.Slot(seat.AddOn)
	h := Holder{Since: seat.Since, LastUsedAt: seat.LastUsedAt, Notice: seat.Notice, NoticedAt: seat.NoticedAt}
	if !r.reclaims(slot, DateOf(now)) || r.Purchases[slot].NoticeOf(h) != NoticeSent {
		return time.Time{}
	}
	return seat.NoticedAt.Add(IdleNotice)
}

// WantsIdleMail reports whether a notice that waits to be mailed is still true, and has somewhere to go.
func (l *Ledger) WantsIdleMail(slot int, h Holder) bool {
	return h.HasAddress && l.Root.reclaims(slot, l.Today) && l.Root.Purchases[slot].NoticeOf(h) == NoticeMailing
}

// IdleMailsEnded notes that the mail server accepted, or else refused, the notices of loaded holders.
func (l *Ledger) IdleMailsEnded(slot int, holders []*Person, accepted bool, channels Channels) Notices {
	state := NoticeRefused
	if accepted {
		state = NoticeSent
	} else if channels.Webhooks {
		state = NoticePosting
	}
	notices := Notices{}
	l.applyAsServer(func() {
		notices[state] = l.notice(slot, l.inState(slot, holders, Assigned), state)
		if state == NoticeRefused {
			// The next idle holder needn't wait for the hourly check.
			l.Root.Purchases[slot].IdleCheckAt = time.Time{}
		}
	})
	return notices
}

// notice leaves the mails or events that go with a notice's new state, and returns the holders' ids.
// A mailed notice has its event only once it has gone out, so that the log claims no more than is so.
func (l *Ledger) notice(slot int, holders []*Person, state NoticeState) (userIDs []string) {
	for _, p := range holders {
		userIDs = append(userIDs, p.ID)
		if state == NoticeMailing {
			l.Mails = append(l.Mails, Mail{Kind: IdleMail, UserID: p.ID, AddOn: l.Root.Purchases[slot].AddOn})
		}
	}
	for chunk := range slices.Chunk(holders, EventSize) {
		switch state {
		case NoticeSent, NoticePosting:
			l.recordSeats(SeatsIdleNotice, slot, chunk, Idle, nil)
			l.Events[len(l.Events)-1].Mailed = state == NoticeSent
		case NoticeRefused, NoticeImpossible:
			l.recordSeats(SeatsNoticeFailed, slot, chunk, Idle, nil)
		case NoNotice, NoticeMailing:
		}
	}
	return userIDs
}
