package seats

// JobKind names one kind of follow-up. A top-level group has at most one job row of each.
type JobKind string

// The schema's JobKind values.
const (
	SettleSeats     JobKind = "SETTLE_SEATS"
	ResetCallouts   JobKind = "RESET_CALLOUTS"
	SendMail        JobKind = "SEND_MAIL"
	DeliverWebhooks JobKind = "DELIVER_WEBHOOKS"
	PruneEvents     JobKind = "PRUNE_EVENTS"
)

// JobKinds lists every kind of job.
var JobKinds = []JobKind{SettleSeats, ResetCallouts, SendMail, DeliverWebhooks, PruneEvents}

// Job is the work of one kind for one top-level group.
type Job struct {
	RootID int64
	Kind   JobKind
}
