package store

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/pg"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// ImportBatchSize is the sum of Size at which customers are best handed to an Importer.
const ImportBatchSize = 5000

// ImportStatus is the schema's GroupImportStatus.
type ImportStatus string

// The statuses. In a dry run, Imported says that the customer would be.
const (
	Imported        ImportStatus = "IMPORTED"
	AlreadyImported ImportStatus = "ALREADY_EXISTS"
	InvalidImport   ImportStatus = "INVALID"
)

// ImportOutcome is what became of one customer.
type ImportOutcome struct {
	Status ImportStatus
	// Messages has everything that is wrong with an invalid customer, or what was left out of an imported one.
	Messages []string
}

// Importer brings in whole customers, batch after batch.
type Importer struct {
	store  *Store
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

// NewImporter starts an import for the service key.
func (s *Store) NewImporter(by seats.Caller, dryRun bool) (*Importer, error) {
	earlier := imported{map[uniqueName]bool{}, map[string]seats.Person{}}
	return &Importer{store: s, by: by, dryRun: dryRun, earlier: earlier}, by.MustBeService()
}

// ImportGroups is one batch of an import, within the limit of a call.
func (s *Store) ImportGroups(
	ctx context.Context, by seats.Caller, customers []seats.GroupImport, dryRun bool,
) ([]ImportOutcome, error) {
	importer, err := s.NewImporter(by, dryRun)
	var people, groups int
	for _, in := range customers {
		people, groups = people+len(in.Members)+len(in.Invitations), groups+1+len(in.Subgroups)
	}
	if groups > s.Limits.People {
		err = cmp.Or[error](err, refusal.Exceeded("max-people",
			"One call may bring at most %d groups, and this one has %d. Split it.", s.Limits.People, groups))
	}
	if err := cmp.Or(err, s.Limits.CheckPeople(people)); err != nil {
		return nil, err
	}
	return importer.Import(ctx, customers)
}

// Import stores the valid customers in one transaction, and gives each its outcome.
func (im *Importer) Import(ctx context.Context, customers []seats.GroupImport) (_ []ImportOutcome, err error) {
	var batch *importBatch
	run := func(ctx context.Context, t *write.Transaction) error {
		batch = &importBatch{Importer: im, t: t, outcomes: make([]ImportOutcome, len(customers))}
		if err := batch.decide(ctx, customers); err != nil {
			return err
		}
		if im.dryRun {
			return errDryRun
		}
		return batch.save(ctx)
	}
	// A name that another call took meanwhile is seen to be taken on the next attempt.
	const attempts = 5
	for range attempts {
		if err = im.store.writer.CreateRoots(ctx, run); pg.SQLState(err) != pg.UniqueViolation {
			break
		}
	}
	switch {
	case errors.Is(err, errDryRun):
		maps.Copy(im.earlier.taken, batch.taken)
		for _, user := range batch.newUsers {
			im.earlier.users[user.ID] = seats.Person{User: user}
		}
	case err != nil:
		return nil, err
	}
	return batch.outcomes, nil
}

func (b *importBatch) save(ctx context.Context) error {
	if len(b.newUsers) > 0 {
		if err := b.t.SaveUsers(ctx, nil, b.newUsers, nil); err != nil {
			return err
		}
	}
	// The groups go before the ledgers, which count their invitations.
	for rows := range slices.Chunk(b.groups, ImportBatchSize) {
		if _, err := b.t.DB.NewInsert().Model(&rows).Returning("").Exec(ctx); err != nil {
			return err
		}
	}
	if len(b.jobs) > 0 {
		b.t.AfterSave(b.t.DB.NewInsert().Model(&b.jobs))
	}
	if len(b.withTokens) > 0 {
		b.t.AfterSave(b.t.DB.NewUpdate().Model((*invitationRow)(nil)).Set("imported_hash = token_hashes[1]").
			Where("root_id IN (?)", bun.List(b.withTokens)))
	}
	return nil
}
