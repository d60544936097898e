// Package app is Seatwarden's settings and commands, and wires the other packages into a server.
package app

import (
	"context"
	"errors"
	"log/slog"
	"path/filepath"

	"github.com/alecthomas/kong"

	"github.com/seatwarden/seatwarden/internal/demo"
	"github.com/seatwarden/seatwarden/internal/shares"
)

// Commands is the command line.
type Commands struct {
	Serve      serveCommand      `cmd:"" default:"withargs" help:"Migrate the database, then serve. This is the default."`
	Demo       demoCommand       `cmd:"" help:"Serve sample people and a group on loopback, from a database of its own."`
	Sandbox    sandboxCommand    `cmd:"" help:"Serve for your own tests, from a throwaway database, with a clock that you move and no real mail."`
	Check      checkCommand      `cmd:"" help:"Migrate the database, recompute every counter from the rows, and report any difference."`
	Import     importCommand     `cmd:"" help:"Bring in customers and their users from a file. The server may be running."`
	Export     exportCommand     `cmd:"" help:"Write customers and their users to a file that import reads. The server may be running."`
	Keys       keysCommand       `cmd:"" help:"Make, list and revoke named keys. The server may be running."`
	SyncStripe syncStripeCommand `cmd:"" help:"Make every group match its subscriptions in Stripe, now."`
	Backup     backupCommand     `cmd:"" help:"Write the private database to a file. The server may be running."`
	Restore    restoreCommand    `cmd:"" help:"Load a backup into a data folder that has no data yet."`
	Version    kong.VersionFlag  `env:"-" help:"Print the version."`
}

// NewParser reads a command line, and the environment, into target.
func NewParser(target any, options ...kong.Option) (*kong.Kong, error) {
	return kong.New(target, append(options, kong.Name("seatwarden"), kong.DefaultEnvars("SEATWARDEN"),
		kong.Description(`A GraphQL server that manages paid seats. "seatwarden serve --help" lists its settings.`))...)
}

type serveCommand struct {
	Config `embed:""`
}

func (c *serveCommand) Run(ctx context.Context) error { return serve(ctx, c.Config, Options{}) }

// demoCommand has none of the settings that lead to real data or real people.
type demoCommand struct {
	Folder     `embed:""`
	Addr       string     `default:"127.0.0.1:3000" help:"The loopback address to listen on."`
	ServiceKey []string   `placeholder:"KEY" help:"A key for your own calls, of 32 characters or more. The pages have one of their own."`
	LogLevel   slog.Level `default:"info" help:"debug, info, warn or error."`

	Tuning `embed:"" group:"Tuning"`
	Limits `embed:"" group:"Limits"`
}

func (c *demoCommand) Run(ctx context.Context) error {
	config := Config{
		Addr: c.Addr, ServiceKey: c.ServiceKey, LogLevel: c.LogLevel, Tuning: c.Tuning, Limits: c.Limits,
		OpenDirectory: true,
		Database:      Database{Folder: Folder{DataDir: filepath.Join(c.private().Dir, "demo")}},
	}
	d, err := demo.Open(config.DataDir)
	if err != nil {
		return err
	}
	return serve(ctx, config, Options{Demo: d, Clock: &d.Clock})
}

func serve(ctx context.Context, config Config, options Options) error {
	server, err := Start(ctx, config, options)
	if err != nil {
		return err
	}
	go shares.LimitHeap(ctx)
	select {
	case <-ctx.Done():
	case err = <-server.failed:
	}
	return errors.Join(err, server.Stop())
}
