package people

import "github.com/seatwarden/seatwarden/internal/seats"

// fewNewcomers is how many people are quicker to sort than to look for in another order's index.
const fewNewcomers = 2500

// ranges is the page's rows, each with the sort's columns.
func (q query) ranges() string {
	var heads []string
	switch {
	case q.State == "" && !q.byLastUse():
		if !q.byDailyActivity() {
			heads = append(heads, q.classHeads(q.Sort.columns("x.last_active_at"), q.holdsNoHigherRole()))
		}
		if len(q.subgroups()) > 0 {
			heads = append(heads, q.memberHeads())
		}
	case q.fewerInClasses() && !q.byLastUse():
		heads = []string{q.classHeads(q.Sort.columns(never), hasState)}
	case q.State == "" || q.State == seats.Unassigned:
		heads = []string{q.seatHeads(), q.unseatedHeads()}
	default:
		heads = []string{q.seatHeads()}
	}
	return q.merged(heads...)
}

// fewerInClasses reports whether fewer people pass the filter by billable than the one by state. A list
// with both follows the index of the narrower one, and tests each person for the other.
func (q query) fewerInClasses() bool {
	if q.Billable == nil || q.State == "" {
		return false
	}
	slot, _ := q.Root.NeedSlot(q.AddOn)
	inState, inClasses := 0, q.Root.Usage().Used
	for _, state := range q.State.Stored() {
		inState += q.Root.InState(slot, state)
	}
	if !*q.Billable {
		inClasses = q.Root.Size() - inClasses
	}
	return inClasses < inState
}

// byLastUse reports whether the order is that of an add-on's last use.
func (q query) byLastUse() bool { return q.AddOn != "" && q.Sort.byActivity() }

// byDailyActivity reports whether the order is that of the time on each membership, which may lag a day.
func (q query) byDailyActivity() bool { return len(q.subgroups()) > 0 && q.Sort.byActivity() }

// holdsNoHigherRole drops someone who has the role asked for in one place, and a higher one in another.
func (q query) holdsNoHigherRole() string {
	if !q.Inherits || q.Role == seats.NoRole || len(q.Trails) < 2 {
		return "true"
	}
	return `(SELECT max(role) FROM memberships
		WHERE root_id = @root AND user_id = x.user_id AND trail = ANY(@trails::text[])) = @role`
}

// inClass selects the people x of the class c.
const inClass = `people x WHERE top_role = c.role AND paid_role = c.paid AND root_id = @root`

func (q query) classHeads(columns, condition string) string {
	rows := `SELECT ` + columns + ` FROM ` + inClass + ` AND ` + condition
	return `SELECT h.* FROM classes c, LATERAL (` + q.head(rows) + `) h`
}

func (q query) memberHeads() string {
	places := `SELECT DISTINCT trail, role FROM member_counts
		WHERE root_id = @root AND trail = ANY(@subgroups::text[]) AND size > 0 AND ` + hasRole
	// The indexes of the other orders leave out the top-level group, whose members the classes have.
	indexed := `trail <> ''`
	if q.byDailyActivity() {
		places, indexed = places+` UNION SELECT '', role FROM classes`, "true"
	}
	rows := `SELECT ` + q.Sort.columns("x.last_active_at") + ` FROM memberships x
		WHERE role = c.role AND trail = c.trail AND root_id = @root AND ` + indexed + ` AND ` + q.holdsNoHigherRole()
	return `SELECT h.* FROM (` + places + `) c, LATERAL (` + q.head(rows) + `) h`
}

const (
	// inState selects the seats x in the state w.state.
	inState = `seats x WHERE add_on = @addOn AND state = w.state AND root_id = @root`
	lastUse = `coalesce(last_used_at, ` + never + `)`
	// ownSeat selects the seat of the person x.
	ownSeat = `FROM seats WHERE root_id = @root AND user_id = x.user_id AND add_on = @addOn`
	// hasState holds for a person x whose seat is in one of the states.
	hasState = `coalesce((SELECT state ` + ownSeat + `), 'UNASSIGNED') = ANY(@states::text[])`
)

func (q query) seatHeads() string {
	rows := `SELECT ` + q.Sort.columns(lastUse) + ` FROM ` + inState
	if q.Billable != nil {
		rows += ` AND @billable =
			(SELECT paid_role >= @billableFrom FROM people WHERE user_id = x.user_id AND root_id = @root)`
	}
	return `SELECT h.* FROM unnest(@states::text[]) w(state), LATERAL (` + q.head(rows) + `) h`
}

// unseatedHeads is the people who have no stored seat, and so are unassigned and have never used the add-on.
func (q query) unseatedHeads() string {
	unseated := `(` + countInStates(`'{UNASSIGNED}'`) + `) > 0
		AND join_seq > @seenUpTo AND (SELECT true ` + ownSeat + `) IS NULL`
	if !q.Sort.byName() || q.Root.LastJoin-q.Root.Seats[q.AddOn].SeenUpTo > fewNewcomers {
		return q.classHeads(q.Sort.columns(never), unseated)
	}
	return q.head(`WITH newcomers AS MATERIALIZED (
		SELECT h.* FROM classes c, LATERAL (
			SELECT ` + q.Sort.columns(never) + ` FROM ` + inClass + ` AND ` + unseated + ` ORDER BY join_seq) h)
		SELECT * FROM newcomers`)
}

// countInStates adds up the counters of the add-on's seats in an array of states. Unassigned is everyone
// who is in no other.
func countInStates(states string) string {
	return `SELECT coalesce(sum(size) FILTER (WHERE state = ANY(` + states + `::text[])), 0) + ('UNASSIGNED' = ANY(` +
		states + `::text[]))::int * ((SELECT coalesce(sum(size), 0) FROM census) - coalesce(sum(size), 0))
		FROM (SELECT upper(key) AS state, value::int AS size
			FROM roots, jsonb_each((state -> 'seats' -> @addOn::text) - 'seenUpTo') WHERE id = @root) counts`
}

// seatTotal has counters unless the list is also narrowed by who is billable. Then it counts the people
// who are not, as they are usually few.
func (q query) seatTotal() string {
	all := countInStates(`@states`)
	if q.Billable == nil {
		return all
	}
	free := `SELECT coalesce(sum((SELECT count(*) FROM ` + inClass + ` AND ` + hasState + `)), 0)::bigint
		FROM census c WHERE paid < @billableFrom`
	if *q.Billable {
		return `SELECT (` + all + `) - (` + free + `)`
	}
	return free
}

// listed holds for a person x who is in the list, whatever their words.
func (q query) listed() string {
	listed := `(top_role, paid_role) IN (SELECT role, paid FROM classes)`
	if len(q.subgroups()) > 0 {
		listed += ` OR (SELECT bool_or(` + hasRole + `) FROM memberships
			WHERE root_id = @root AND user_id = x.user_id AND trail = ANY(@subgroups::text[]))`
	}
	listed = `(` + listed + `) AND ` + q.holdsNoHigherRole()
	if q.State != "" {
		listed += ` AND ` + hasState
	}
	return listed
}

// activity is the time that a person x sorts by.
func (q query) activity() string {
	switch {
	case q.byLastUse():
		return `coalesce((SELECT last_used_at ` + ownSeat + `), ` + never + `)`
	case q.byDailyActivity():
		return `x.daily_active_at`
	}
	return `x.last_active_at`
}
