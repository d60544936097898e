package app

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/schollz/progressbar/v3"

	"github.com/seatwarden/seatwarden/internal/files/customers"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/internal/wholefile"
	"github.com/seatwarden/seatwarden/store"
	"github.com/seatwarden/seatwarden/store/exporter"
)

type exportCommand struct {
	Database  `embed:""`
	File      string   `arg:"" type:"path" help:"The file to write, which only you can read; - for standard output."`
	Customer  []string `env:"-" sep:"none" placeholder:"ID" help:"Only this top-level group, and its users. May be repeated."`
	Anonymise bool     `env:"-" aliases:"anonymize" help:"Make up names, usernames, addresses, domains, paths, URLs and notes. Ids stay."`
	Force     bool     `env:"-" help:"Replace the file if it exists."`
}

func (c *exportCommand) Run(ctx context.Context) error {
	run := &exportRun{}
	if c.Anonymise {
		run.anonymiser = customers.NewAnonymiser()
	}
	var summary exporter.Summary
	write := func(file io.Writer) error {
		run.writer = customers.NewWriter(file)
		return c.withStore(ctx, func(s *store.Store) (err error) {
			summary, err = s.Export(ctx, c.Customer, run)
			if run.bar != nil {
				_ = run.bar.Clear()
			}
			if err != nil {
				return cmp.Or(context.Cause(ctx), err)
			}
			return run.writer.Close()
		})
	}
	if err := c.writeFile(write); err != nil {
		return fmt.Errorf("the export was not made: %w", err)
	}
	run.report(summary)
	return nil
}

func (c *exportCommand) writeFile(write func(io.Writer) error) error {
	if c.File == "-" {
		return write(os.Stdout)
	}
	if info, err := os.Lstat(c.File); err == nil && info.Mode().IsRegular() && !c.Force {
		return fmt.Errorf("%s exists; name another file, or replace it with --force", c.File)
	}
	return wholefile.Write(c.File, write)
}

// exportRun takes the rows from the store to the file.
type exportRun struct {
	writer *customers.Writer
	// anonymiser is nil for the real values.
	anonymiser *customers.Anonymiser
	bar        *progressbar.ProgressBar
	// addressIDs counts the users whose id looks like an address.
	addressIDs int
}

func (r *exportRun) Expect(usersAndMembers int64) {
	r.bar = newProgressBar(max(1, usersAndMembers), progressbar.OptionShowCount())
}

func (r *exportRun) Write(row any) error {
	switch row := row.(type) {
	case *seats.User:
		_ = r.bar.Add(1)
		if strings.Contains(row.ID, "@") {
			r.addressIDs++
		}
	case *seats.MemberImport:
		_ = r.bar.Add(1)
	}
	if r.anonymiser != nil {
		r.anonymiser.Change(row)
	}
	return r.writer.Write(row)
}

// report goes to standard error, since the file may be standard output.
func (r *exportRun) report(summary exporter.Summary) {
	say := func(format string, args ...any) { fmt.Fprintf(os.Stderr, format+"\n", args...) }
	say("Exported customers: %d. Users: %d.", summary.Customers, summary.Users)
	if r.anonymiser != nil {
		say("Ids stay as they are, as do the names of plans and add-ons. Check that they name nobody.")
		if r.addressIDs > 0 {
			say("User ids that look like addresses: %d.", r.addressIDs)
		}
		return
	}
	if summary.Billed > 0 {
		say("Billed by Stripe: %d. The links stay behind: after the import, run seatwarden sync-stripe --hold there.",
			summary.Billed)
	}
	for _, id := range summary.Lowered {
		say("%q renews with fewer seats, and would have only those as soon as it is linked again.", id)
	}
}
