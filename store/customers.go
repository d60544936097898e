package store

import (
	"cmp"
	"context"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/address"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/search"
)

// CustomerFilter is the schema's. The empty one keeps every customer.
type CustomerFilter string

// The filters. Each has an index of its own on roots.
const (
	OverLimit      CustomerFilter = "OVER_LIMIT"
	Owing          CustomerFilter = "OWING"
	TrialEnding    CustomerFilter = "TRIAL_ENDING"
	Unsettled      CustomerFilter = "UNSETTLED"
	BillingProblem CustomerFilter = "BILLING_PROBLEM"
)

// trialWarning is how many days before its end a trial counts as ending.
const trialWarning = 14

// selectCustomers selects the filter's groups, for pageOfGroups. rootID is the column that names their root.
func (s *Store) selectCustomers(filter CustomerFilter) (q *bun.SelectQuery, rootID bun.Ident) {
	roots := func(key string) *bun.SelectQuery {
		return s.db.Lists.NewSelect().Model((*rows.Root)(nil)).ColumnExpr("group_id AS id, ? AS key", bun.Ident(key))
	}
	switch now := s.now(); filter {
	case OverLimit:
		return roots("sort_name").Where("over_limit"), "r.id"
	case Owing:
		return roots("sort_name").Where("owing"), "r.id"
	case Unsettled:
		return roots("sort_name").Where("unsettled"), "r.id"
	case BillingProblem:
		return roots("sort_name").Where("billing_problem"), "r.id"
	case TrialEnding:
		return roots("trial_ends_on").Where("trial_ends_on > ? AND trial_ends_on <= ?",
			seats.DateOf(now), seats.DateOf(now.AddDate(0, 0, trialWarning))), "r.id"
	default:
		return s.selectTopLevel(), "root_id"
	}
}

// Customers lists the top-level groups for the host's keys and staff. Without a search, a page costs the
// same however many there are.
func (s *Store) Customers(
	ctx context.Context, by seats.Caller, text string, filter CustomerFilter, request PageRequest,
) (Page[*Group], error) {
	words, err := s.parseSearch(text)
	if err := cmp.Or(by.MustHave(seats.Readers), err); err != nil {
		return Page[*Group]{}, err
	}
	q, rootID := s.selectCustomers(filter)
	if len(words) > 0 {
		q.Where("? IN (?)", rootID, s.matchingRoots(text, words))
	}
	return s.pageOfGroups(ctx, by, "customers "+string(filter), q, request)
}

// CountBillingProblems counts the customers that have one.
func (s *Store) CountBillingProblems(ctx context.Context) (int, error) {
	count, err := s.db.Lookups.NewSelect().Model((*rows.Root)(nil)).Where("billing_problem").Count(ctx)
	return int(count), err
}

// OtherCustomersOf lists the top-level groups that someone is not in, and has asked to join or was removed from.
func (s *Store) OtherCustomersOf(
	ctx context.Context, by seats.Caller, who seats.Asker, request PageRequest,
) (Page[*Group], error) {
	if err := by.MustHave(seats.Readers); err != nil {
		return Page[*Group]{}, err
	}
	roots := s.askedOrRemoved("user_id = ?", who.UserID)
	if who.Email != "" {
		roots.Union(s.askedOrRemoved("user_id = '' AND email = ?", who.Email))
	}
	joined := s.db.Lists.NewSelect().Model((*rows.Person)(nil)).Column("root_id").Where("user_id = ?", who.UserID)
	q := s.selectTopLevel().Where("root_id IN (?) AND root_id NOT IN (?)", roots, joined)
	return s.pageOfGroups(ctx, by, "other customers", q, request)
}

// askedOrRemoved selects the root of each request to join and of each removal whose user_id and email meet a condition.
func (s *Store) askedOrRemoved(condition string, args ...any) *bun.SelectQuery {
	from := func(table string) *bun.SelectQuery {
		return s.db.Lists.NewSelect().Table(table).Column("root_id").Where(condition, args...)
	}
	return from("requests").Where("kind = ?", seats.JoinRequest).Union(from("removals"))
}

// matchingRoots selects the top-level groups in which a group, a domain, a person or an address matches.
func (s *Store) matchingRoots(text string, words search.Query) *bun.SelectQuery {
	db, longest, prefix := s.db.Lists, words[0], address.Prefix(text)
	startsWith := func(column, prefix string) func(*bun.SelectQuery) *bun.SelectQuery {
		return func(q *bun.SelectQuery) *bun.SelectQuery {
			return q.Where("?0 >= ?1 AND ?0 < ?2", bun.Ident(column), prefix, prefix+search.LastRune)
		}
	}
	// The start of a name has no row in user_words, whose index begins with the two columns listed here.
	candidates := db.NewSelect().Table("user_words").Column("user_id").Apply(startsWith("word", longest)).
		Where("is_address IN (false, true) AND shared = ANY(ARRAY(SELECT generate_series(0, 100)::smallint))").
		Union(s.selectUsers().Column("id").Apply(startsWith("sort_name", longest)))
	users := s.selectUsers().Column("id").Where("id IN (?)", candidates)
	if len(words) > 1 {
		users.Apply(words.Filter)
	}
	groups := func() *bun.SelectQuery { return db.NewSelect().Model((*rows.Group)(nil)).Column("root_id") }
	roots := groups().Apply(words.Filter)
	if domain, err := address.ParseDomain(text); err == nil {
		roots.Union(db.NewSelect().Table("domains").Column("root_id").Where("domain = ?", domain))
	}
	return roots.Union(s.askedOrRemoved("user_id IN (?)", users)).
		Union(s.askedOrRemoved("user_id = '' AND email >= ? AND email < ?", prefix, prefix+search.LastRune)).
		Union(groups().Where("id = ?0 OR md5(lower(full_path)) = md5(lower(?0))", address.Trim(text))).
		Union(db.NewSelect().Model((*rows.Person)(nil)).Column("root_id").Where("user_id IN (?)", users)).
		Union(db.NewSelect().Model((*rows.Invitation)(nil)).Column("root_id").
			Where("state = ?", seats.Pending).Apply(startsWith("email", prefix)))
}
