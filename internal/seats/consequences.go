package seats

// consequences is what else happens after a change, in order. Every change passes the whole list, whichever way
// it came in. A consequence loads the rows that it needs, and what it changes passes the list in its turn.
func consequences() []func(*Ledger, *change) {
	return []func(*Ledger, *change){
		(*Ledger).endStaleOffers,
		(*Ledger).endStaleDirectoryTokens,
		(*Ledger).reviewRequests,
		(*Ledger).matchChangedRecords,
		(*Ledger).reviewRecordsLater,
		(*Ledger).movePeak,
		func(l *Ledger, c *change) { l.noteSeatsUsed(c.root, c.firstEvent()) },
		func(l *Ledger, _ *change) { l.noteDay() },
		func(l *Ledger, c *change) { l.Root.endDismissals(c.root, l.Today) },
		func(l *Ledger, c *change) { l.Root.schedule(c.root, l.Now) },
		func(l *Ledger, c *change) { l.keepBilling(c.root) },
	}
}

// change is the state before one change. The ledger has the state after it.
type change struct {
	by      Caller
	root    *Root
	journal Journal
	// people has everyone whom the change edited, in order, and addresses every address.
	people    []Edit
	addresses []*invitedAddress
	// reviewed lists users to be judged as though all about them had changed, as it may have when the roles do.
	reviewed []string
}

func (c *change) firstEvent() int { return len(c.journal.Events) }

// applyConsequences takes a change, and all that follows from it, through the list until nothing is left.
func (l *Ledger) applyConsequences(first *change) {
	if l.awaiting = append(l.awaiting, first); len(l.awaiting) > 1 {
		// A consequence made this change, and the loop below will come to it.
		return
	}
	for len(l.awaiting) > 0 {
		for _, consequence := range consequences() {
			consequence(l, l.awaiting[0])
		}
		l.awaiting = l.awaiting[1:]
	}
}
