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
	// ReviewDirectory passes on to the seat job that users have been imported whom a directory may list.
	ReviewDirectory JobKind = "REVIEW_DIRECTORY"
	// The values of the two billing jobs are part of the API, and so keep the name of the first provider.
	SyncBilling JobKind = "SYNC_STRIPE"
	// ScanBilling is the one job that belongs to no group. Its RootID is zero.
	ScanBilling JobKind = "SCAN_STRIPE"
)

// JobKinds lists every kind of job.
var JobKinds = []JobKind{
	SettleSeats, ResetCallouts, SendMail, DeliverWebhooks, PruneEvents, ReviewDirectory, SyncBilling, ScanBilling,
}

// Job is the work of one kind for one top-level group.
type Job struct {
	RootID int64
	Kind   JobKind
}
