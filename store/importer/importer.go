// Package importer brings in whole customers from another system.
package importer

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/pg"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// BatchSize is the sum of Size at which customers are best handed to an Importer.
const BatchSize = 5000

// Status is the schema's GroupImportStatus.
type Status string

// The statuses. In a dry run, Imported says that the customer would be.
const (
	Imported        Status = "IMPORTED"
	AlreadyImported Status = "ALREADY_EXISTS"
	Invalid         Status = "INVALID"
)

// Outcome is what became of one customer.
type Outcome struct {
	Status Status
	// Messages has everything that is wrong with an invalid customer, or what was left out of an imported one.
	Messages []string
}

// Importer brings in whole customers, batch after batch.
type Importer struct {
	writer *write.Writer
	by     seats.Caller
	dryRun bool
	// earlier is what a dry run's earlier batches would have stored. Otherwise it stays empty.
	earlier imported
}

// imported is the names that are in use, and the users who exist.
type imported struct {
	taken map[uniqueName]bool
	users map[string]seats.Person
}

var errDryRun = errors.New("dry run")

// New starts an import for the service key.
func New(writer *write.Writer, by seats.Caller, dryRun bool) (*Importer, error) {
	earlier := imported{map[uniqueName]bool{}, map[string]seats.Person{}}
	return &Importer{writer: writer, by: by, dryRun: dryRun, earlier: earlier}, by.MayAsHost("importGroups")
}

// Import stores the valid customers in one transaction, and gives each its outcome.
func (im *Importer) Import(ctx context.Context, customers []seats.GroupImport) (_ []Outcome, err error) {
	var last *batch
	run := func(ctx context.Context, t *write.Transaction) error {
		last = &batch{Importer: im, t: t, outcomes: make([]Outcome, len(customers))}
		if err := last.decide(ctx, customers); err != nil {
			return err
		}
		if im.dryRun {
			return errDryRun
		}
		return last.save(ctx)
	}
	// A name that another call took meanwhile is seen to be taken on the next attempt.
	const attempts = 5
	for range attempts {
		if err = im.writer.CreateRoots(ctx, run); pg.SQLState(err) != pg.UniqueViolation {
			break
		}
	}
	switch {
	case errors.Is(err, errDryRun):
		maps.Copy(im.earlier.taken, last.taken)
		for _, user := range last.newUsers {
			im.earlier.users[user.ID] = seats.Person{User: user}
		}
	case err != nil:
		return nil, err
	}
	return last.outcomes, nil
}

func (b *batch) save(ctx context.Context) error {
	if len(b.newUsers) > 0 {
		if err := b.t.ImportUsers(ctx, b.newUsers); err != nil {
			return err
		}
	}
	// The groups go before the ledgers, which count their invitations.
	for found := range slices.Chunk(b.groups, BatchSize) {
		if _, err := b.t.DB.NewInsert().Model(&found).Returning("").Exec(ctx); err != nil {
			return err
		}
	}
	if len(b.jobs) > 0 {
		b.t.AfterSave(b.t.DB.NewInsert().Model(&b.jobs))
	}
	if len(b.domains) > 0 {
		b.t.AfterSave(b.t.DB.NewInsert().Model(&b.domains))
	}
	if len(b.suspensions) > 0 {
		b.t.AfterSave(b.t.DB.NewInsert().Model(&b.suspensions).Ignore().Returning(""))
	}
	if len(b.withTokens) > 0 {
		b.t.AfterSave(b.t.DB.NewUpdate().Model((*rows.Invitation)(nil)).Set("imported_hash = token_hashes[1]").
			Where("root_id IN (?)", bun.List(b.withTokens)))
	}
	return nil
}
