package app

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"github.com/adrg/xdg"

	"github.com/seatwarden/seatwarden/internal/localdb"
	"github.com/seatwarden/seatwarden/internal/product"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

func (f Folder) private() localdb.Options {
	if f.DataDir == "" {
		f.DataDir = filepath.Join(xdg.DataHome, "seatwarden")
	}
	return localdb.Options{Dir: f.DataDir, Progress: os.Stderr}
}

// startDatabase gives a server the address of its data, and starts a private database if it has no other.
func (s *Server) startDatabase(ctx context.Context, throwaway bool) (url string, err error) {
	switch {
	case throwaway:
		url, stop, err := localdb.StartThrowaway(ctx, localdb.Options{Progress: os.Stderr})
		if err == nil {
			s.onStop(stop)
		}
		return url, err
	case s.config.DatabaseURL != "":
		return s.config.DatabaseURL, nil
	}
	private, err := localdb.Start(ctx, s.config.private())
	if err != nil {
		return "", err
	}
	s.onStop(private.Stop)
	return private.URL(), nil
}

// openExisting gives a command the address of the data, whether or not a server is running on it.
func (d Database) openExisting(ctx context.Context) (url string, stop func() error, err error) {
	if d.DatabaseURL != "" {
		return d.DatabaseURL, func() error { return nil }, nil
	}
	if _, err := os.Stat(filepath.Join(d.private().Dir, "postgres")); err != nil {
		return "", nil, fmt.Errorf("there is no database in %s; set --data-dir or DATABASE_URL", d.private().Dir)
	}
	return localdb.Open(ctx, d.private())
}

// withStore runs a command on the database, which it migrates first. A server may be running on it.
func (d Database) withStore(ctx context.Context, run func(*store.Store) error) (err error) {
	url, stop, err := d.openExisting(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, stop()) }()
	s, err := store.Open(ctx, store.Options{
		URL: url, Connections: 6, Now: time.Now, Log: slog.Default(),
		Settings: seats.Settings{Roles: &product.Default().Roles},
	})
	if err != nil {
		return err
	}
	return errors.Join(run(s), s.Close())
}
