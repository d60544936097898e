package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/schollz/progressbar/v3"

	"github.com/seatwarden/seatwarden/internal/files/customers"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
	"github.com/seatwarden/seatwarden/store/importer"
)

// importCommand uses the roles, kinds of group and free plan that the server last started with.
type importCommand struct {
	Database `embed:""`
	File     *os.File `arg:"" help:"JSON Lines, with one customer on each; - for standard input."`
	DryRun   bool     `env:"-" help:"Say everything that is wrong, and store nothing."`

	Limits `embed:"" group:"Limits"`
}

func (c *importCommand) Run(ctx context.Context) error {
	defer func() { _ = c.File.Close() }()
	return c.withStore(ctx, func(s *store.Store) error {
		s.UseLimits(seats.Limits{Levels: c.MaxLevels, AddOns: c.MaxAddOns, TextLength: c.MaxTextLength})
		if err := s.UseSavedProduct(ctx); err != nil {
			return err
		}
		im, err := s.NewImporter(seats.ServiceKey, c.DryRun)
		if err != nil {
			return err
		}
		run := &importRun{importer: im, bar: bytesBar(c.File), counts: map[importer.Status]int{}}
		err = run.all(ctx, io.TeeReader(c.File, run.bar))
		_ = run.bar.Clear()
		if run.lines == 0 {
			return cmp.Or(err, errors.New("the file is empty: write one customer on each line"))
		}
		verb, invalid := "Imported", run.counts[importer.Invalid]
		if c.DryRun {
			verb = "Dry run. Would import"
		}
		fmt.Printf("%s: %d. Already there: %d. Invalid: %d.\n",
			verb, run.counts[importer.Imported], run.counts[importer.AlreadyImported], invalid)
		switch {
		case err != nil:
			return fmt.Errorf("the import stopped, and can be run again: %w", err)
		case invalid > 0:
			return errors.New("some lines are invalid: correct them, and import the file again")
		}
		return nil
	})
}

// bytesBar counts the file's bytes.
func bytesBar(file *os.File) *progressbar.ProgressBar {
	size := int64(-1)
	if info, err := file.Stat(); err == nil && info.Size() > 0 {
		size = info.Size()
	}
	return newProgressBar(size, progressbar.OptionShowBytes(true))
}

// importRun holds one batch of lines at a time.
type importRun struct {
	importer *importer.Importer
	bar      *progressbar.ProgressBar
	counts   map[importer.Status]int
	lines    int
}

func (r *importRun) all(ctx context.Context, file io.Reader) error {
	var batch []customers.Line
	size := 0
	for line, err := range customers.Read(file) {
		if err != nil {
			return err
		}
		r.lines++
		if batch, size = append(batch, line), size+line.Customer.Size(); size >= importer.BatchSize {
			if err := r.send(ctx, batch); err != nil {
				return err
			}
			batch, size = nil, 0
		}
	}
	return r.send(ctx, batch)
}

func (r *importRun) send(ctx context.Context, batch []customers.Line) error {
	var readable []seats.GroupImport
	for _, line := range batch {
		if line.Problem == "" {
			readable = append(readable, line.Customer)
		}
	}
	outcomes, err := r.importer.Import(ctx, readable)
	if err != nil {
		return err
	}
	for _, line := range batch {
		outcome := importer.Outcome{Status: importer.Invalid, Messages: []string{line.Problem}}
		if line.Problem == "" {
			outcome, outcomes = outcomes[0], outcomes[1:]
		}
		r.report(line, outcome)
	}
	return nil
}

func (r *importRun) report(line customers.Line, outcome importer.Outcome) {
	if !line.Customer.OnlyUsers() || outcome.Status == importer.Invalid {
		r.counts[outcome.Status]++
	}
	for _, message := range outcome.Messages {
		_ = r.bar.Clear()
		fmt.Printf("Line %d, %q, %s: %s\n", line.Number, line.Customer.ID, outcome.Status, message)
	}
}
