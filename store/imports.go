package store

import (
	"cmp"
	"context"

	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/exporter"
	"github.com/seatwarden/seatwarden/store/importer"
)

// Export gives sink the top-level groups with these ids and their users or, for none, every group and user.
func (s *Store) Export(ctx context.Context, customerIDs []string, sink exporter.Sink) (exporter.Summary, error) {
	return exporter.Run(ctx, s.db.Lists.DB, s.Roles, customerIDs, sink)
}

// NewImporter starts an import of whole customers, for the service key.
func (s *Store) NewImporter(by seats.Caller, dryRun bool) (*importer.Importer, error) {
	return importer.New(s.writer, by, dryRun)
}

// ImportGroups is one batch of an import, within the limit of a call.
func (s *Store) ImportGroups(
	ctx context.Context, by seats.Caller, customers []seats.GroupImport, dryRun bool,
) ([]importer.Outcome, error) {
	im, err := s.NewImporter(by, dryRun)
	var people, groups int
	for _, in := range customers {
		people, groups = people+len(in.Members)+len(in.Invitations), groups+1+len(in.Subgroups)
	}
	if groups > s.Limits.People {
		err = cmp.Or[error](err, refusal.Exceeded("max-people", "host.import.tooManyGroups", "max", s.Limits.People,
			"count", groups))
	}
	if err := cmp.Or(err, s.Limits.CheckPeople(people)); err != nil {
		return nil, err
	}
	return im.Import(ctx, customers)
}
