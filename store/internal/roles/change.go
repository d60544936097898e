package roles

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"time"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// renumberSQL gives every stored role its new number, and recounts what depends on roles.
//
//go:embed renumber.sql
var renumberSQL string

// change brings the data from the stored roles to the wanted ones, and returns those as they are to be stored.
func change(ctx context.Context, tx bun.Tx, stored, wanted *seats.Roles, now time.Time) (*seats.Roles, error) {
	// A node that was only frozen must finish its write first, or find the new version.
	if _, err := tx.ExecContext(ctx, "LOCK roots IN EXCLUSIVE MODE"); err != nil {
		return nil, err
	}
	if inUse, err := tx.NewSelect().Table("roots").Exists(ctx); err != nil || !inUse {
		return wanted, err
	}
	c, err := stored.ChangeTo(*wanted)
	if err != nil {
		return nil, err
	}
	for _, gone := range c.Gone {
		err = errors.Join(err, checkUnused(ctx, tx, gone, stored.Of(gone).Key, seats.DateOf(now)))
	}
	if err != nil {
		return nil, err
	}
	numbers := make([]seats.Role, len(stored.List))
	for from, to := range c.Numbers {
		numbers[from-1] = to
	}
	_, err = tx.NewRaw(renumberSQL,
		pgdialect.Array(numbers), pgdialect.Array(wanted.Where(wanted.Paid)), wanted.BillableFrom, now).Exec(ctx)
	if err != nil {
		return nil, err
	}
	return &c.To, renumberHistories(ctx, tx, c)
}

// checkUnused refuses to drop a role that is held, offered or billed from.
func checkUnused(ctx context.Context, tx bun.Tx, role seats.Role, key string, today seats.Date) error {
	var people, offers, plans, ways int
	err := tx.NewRaw(`SELECT (SELECT count(DISTINCT user_id) FROM memberships WHERE role = ?0),
		(SELECT count(*) FROM invitations WHERE role = ?0 AND state = 'PENDING'),
		(SELECT count(*) FROM roots WHERE (state #> '{plan,billableFrom}')::int = ?0),
		(SELECT count(*) FROM requests WHERE role = ?0 AND state IN ('PENDING', 'WAITING_FOR_SEAT'))
			+ (SELECT count(*) FROM join_links WHERE role = ?0 AND expires_on > ?1)
			+ (SELECT count(*) FROM roots WHERE (state #> '{domains,role}')::int = ?0
				OR (state #> '{scim,otherRole}')::int = ?0
				OR state #> '{scim,mappings}' @> '[{"role": ?0}]')`, role, today).
		Scan(ctx, &people, &offers, &plans, &ways)
	if err != nil || people+offers+plans+ways == 0 {
		return err
	}
	return fmt.Errorf("the product file lacks the role %s, which is in use (people who hold it: %d; "+
		"invitations to it: %d; plans that bill from it: %d; requests, links, domains and directories "+
		"that give it: %d); "+
		"list it, or give the role that replaces it \"was: %[1]s\"", key, people, offers, plans, ways)
}

// storedBillableFrom finds the roles in a billing history as PostgreSQL writes it. Quotes within text are
// escaped there, so no text matches.
var storedBillableFrom = regexp.MustCompile(`("(?:billableFrom|firstBillableFrom)": )(\d+)`)

// renumberHistories gives a call that named a role which has gone the product's own billableFrom.
func renumberHistories(ctx context.Context, tx bun.Tx, c seats.RoleChange) error {
	var rows []struct {
		RootID  int64
		History string
	}
	plans := tx.NewSelect().Table("billing_histories").Column("root_id", "history").Where("add_on = ''")
	if err := plans.Scan(ctx, &rows); err != nil {
		return err
	}
	for _, row := range rows {
		history := storedBillableFrom.ReplaceAllStringFunc(row.History, func(field string) string {
			parts := storedBillableFrom.FindStringSubmatch(field)
			from, _ := strconv.Atoi(parts[2])
			to := c.Numbers[seats.Role(from)]
			if to < seats.NoRole {
				to = c.To.BillableFrom
			}
			return parts[1] + strconv.Itoa(int(to))
		})
		_, err := tx.NewUpdate().Table("billing_histories").Set("history = ?", history).
			Where("root_id = ? AND add_on = ''", row.RootID).Exec(ctx)
		if err != nil {
			return err
		}
	}
	return nil
}
