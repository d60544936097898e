// Package exporter reads whole customers out of one snapshot, as the rows that an import takes.
package exporter

import (
	"context"
	"database/sql"
	"slices"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/roles"
	"github.com/seatwarden/seatwarden/store/internal/rows"
)

// usersOnALine keeps the lines that have only users small.
const usersOnALine = 1000

// Sink takes an export.
type Sink interface {
	// Expect comes first, with the number of users and memberships that will follow.
	Expect(usersAndMembers int64)
	// Write is given a *seats.GroupImport to begin each line, and then a pointer to each item of the lists that grow
	// with a customer, one list after another. It may change them.
	Write(row any) error
}

// Summary is what an export had.
type Summary struct {
	Customers, Users int
	// Billed counts the customers whom a provider bills, and Lowered has the ids of those who renew with fewer seats.
	Billed  int
	Lowered []string
}

type export struct {
	*snapshot
	Summary
	sink  Sink
	roles *seats.Roles
}

// Run exports the top-level groups with these ids and their users or, given none, every group and user. first is the
// roles of data that has none stored. It takes no lock that a write would wait for.
func Run(ctx context.Context, db *bun.DB, first *seats.Roles, customerIDs []string, sink Sink) (Summary, error) {
	e := &export{sink: sink}
	oneSnapshot := &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}
	err := db.RunInTx(ctx, oneSnapshot, func(ctx context.Context, tx bun.Tx) error {
		e.snapshot = &snapshot{ctx: ctx, tx: tx, args: &args{Everyone: len(customerIDs) == 0, IDs: customerIDs}}
		if err := e.begin(first, customerIDs); err != nil {
			return err
		}
		e.writeUsers()
		e.writeCustomers()
		return e.err
	})
	return e.Summary, err
}

func (e *export) begin(first *seats.Roles, customerIDs []string) error {
	stored, err := roles.Read(e.ctx, e.tx.NewSelect(), first)
	if err != nil {
		return err
	}
	e.roles = stored.Definition
	e.args.Roles = rows.Each(e.roles.List, func(role seats.RoleDefinition) string { return role.Key })
	// Every cursor is read to its end, so the planner should not favour the first rows.
	_, err = e.tx.NewRaw(`SELECT set_config('cursor_tuple_fraction', '1', true), set_config('jit', 'off', true)`).
		Exec(e.ctx)
	if err != nil {
		return err
	}
	if len(customerIDs) > 0 {
		var found []string
		if err := e.tx.NewRaw(`SELECT id FROM `+customers, e.args).Scan(e.ctx, &found); err != nil {
			return err
		}
		if i := slices.IndexFunc(customerIDs, func(id string) bool { return !slices.Contains(found, id) }); i >= 0 {
			return refusal.New(refusal.NotFound, "host.export.unknownCustomer", "id", messages.Quoted(customerIDs[i]))
		}
	}
	var total int64
	if err := e.tx.NewRaw(countRows, e.args).Scan(e.ctx, &total); err != nil {
		return err
	}
	e.sink.Expect(total)
	return nil
}

func (e *export) write(row any) {
	if e.err == nil {
		e.err = e.sink.Write(row)
	}
}

func writeAll[Item any](e *export, list *cursor[Item], owner string) {
	for item := range list.of(owner) {
		e.write(item)
	}
}

func (e *export) writeUsers() {
	for user := range open[seats.User](e.snapshot, selectUsers).of("") {
		if e.Users%usersOnALine == 0 {
			e.write(&seats.GroupImport{})
		}
		e.Users++
		e.write(user)
	}
}

type customerRow struct {
	FullPath string
	State    *seats.Root `bun:"type:jsonb"`
}

type memberRow struct {
	seats.MemberImport
	SeatOwner string
}

func (e *export) writeCustomers() {
	s := e.snapshot
	var (
		subgroups   = open[seats.SubgroupImport](s, selectSubgroups)
		members     = open[memberRow](s, selectMembers)
		held        = open[seats.SeatImport](s, selectSeats)
		invitations = open[seats.InvitationImport](s, selectInvitations)
		requests    = open[seats.RequestImport](s, selectRequests)
		removals    = open[seats.RemovalImport](s, selectRemovals)
		suspensions = open[seats.SuspensionImport](s, selectSuspensions)
		terms       = open[seats.TermImport](s, selectTerms)
		days        = open[seats.SeatDay](s, selectDays)
	)
	for customer := range open[customerRow](s, selectCustomers).of("") {
		root, id := customer.State, customer.State.GroupID
		e.count(root)
		head := root.Export(e.roles)
		head.Path = customer.FullPath
		e.write(&head)
		writeAll(e, subgroups, id)
		for member := range members.of(id) {
			// A person's first membership takes all their seats.
			for seat := range held.of(member.SeatOwner) {
				member.Seats = append(member.Seats, *seat)
			}
			e.write(&member.MemberImport)
		}
		writeAll(e, invitations, id)
		writeAll(e, requests, id)
		writeAll(e, removals, id)
		writeAll(e, suspensions, id)
		writeAll(e, terms, id)
		e.writeHistory(days, root)
	}
}

func (e *export) count(root *seats.Root) {
	e.Customers++
	billed, lowered := root.Billed()
	if billed {
		e.Billed++
	}
	if lowered {
		e.Lowered = append(e.Lowered, root.GroupID)
	}
}

// writeHistory leaves out the days on which nothing changed, of which any job may have stored one.
func (e *export) writeHistory(days *cursor[seats.SeatDay], root *seats.Root) {
	var last seats.SeatDay
	add := func(day seats.SeatDay) {
		if day.Day > last.Day && !day.Repeats(last) {
			last = day
			e.write(&day)
		}
	}
	for day := range days.of(root.GroupID) {
		if day.Day < root.LatestDay.Day {
			add(*day)
		}
	}
	add(root.LatestDay)
}
