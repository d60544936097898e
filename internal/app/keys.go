package app

import (
	"context"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

// keysCommand needs no service key: whoever can reach the database has every right already.
type keysCommand struct {
	Create createKeyCommand `cmd:"" help:"Make a key, and print its secret this once."`
	List   listKeysCommand  `cmd:"" help:"List the keys."`
	Revoke revokeKeyCommand `cmd:"" help:"End a key, its subscriptions and the user tokens that it made."`
}

type createKeyCommand struct {
	Database `embed:""`
	Name     string   `arg:"" help:"What the key is for. Customers see it in their timeline."`
	Scopes   []string `required:"" env:"-" help:"CHECK, READ, BILLING, MEMBERS, SIGN_IN or METRICS, with commas."`
}

// maxKeyName is the default of --max-text-length.
const maxKeyName = 255

func (c *createKeyCommand) Run(ctx context.Context) error {
	for i, scope := range c.Scopes {
		c.Scopes[i] = strings.ToUpper(strings.TrimSpace(scope))
	}
	return c.withStore(ctx, func(s *store.Store) error {
		s.UseLimits(seats.Limits{TextLength: maxKeyName})
		key, secret, err := s.Credentials.CreateAPIKey(ctx, seats.ServiceKey, c.Name, c.Scopes)
		if err == nil {
			fmt.Fprintf(os.Stderr, "Made the key %s. Its secret is shown only this once:\n", key.ID)
			fmt.Println(secret)
		}
		return err
	})
}

type listKeysCommand struct {
	Database `embed:""`
}

func (c *listKeysCommand) Run(ctx context.Context) error {
	return c.withStore(ctx, func(s *store.Store) error {
		keys, err := s.Credentials.APIKeys(ctx, seats.ServiceKey)
		if err != nil {
			return err
		}
		table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
		_, _ = fmt.Fprintln(table, "ID\tNAME\tSCOPES\tLAST USED")
		for _, key := range keys {
			used := "never"
			if !key.LastUsedAt.IsZero() {
				used = key.LastUsedAt.UTC().Format(time.RFC3339)
			}
			_, _ = fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", key.ID, key.Name, strings.Join(key.Scopes, ","), used)
		}
		return table.Flush()
	})
}

type revokeKeyCommand struct {
	Database `embed:""`
	ID       string `arg:"" help:"The key's id, as \"keys list\" shows it."`
}

func (c *revokeKeyCommand) Run(ctx context.Context) error {
	return c.withStore(ctx, func(s *store.Store) error {
		err := s.Credentials.RevokeAPIKey(ctx, seats.ServiceKey, c.ID)
		if err == nil {
			fmt.Println("Revoked", c.ID)
		}
		return err
	})
}
