package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/seatwarden/seatwarden/internal/auth"
	"github.com/seatwarden/seatwarden/internal/billing"
	"github.com/seatwarden/seatwarden/internal/demo"
	"github.com/seatwarden/seatwarden/internal/integration/stripe"
	"github.com/seatwarden/seatwarden/internal/live"
	"github.com/seatwarden/seatwarden/internal/product"
	"github.com/seatwarden/seatwarden/internal/sandbox"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/internal/shares"
	"github.com/seatwarden/seatwarden/internal/telemetry"
	"github.com/seatwarden/seatwarden/jobs"
	"github.com/seatwarden/seatwarden/store"
	"github.com/seatwarden/seatwarden/store/credentials"
)

// Options are what a Config doesn't say. Every field may be left zero.
type Options struct {
	// Demo adds sample data, and lets the pages play the host. It needs Clock.
	Demo *demo.Demo
	// Clock replaces Now with one that the host moves. Mail is then kept for the host to read, and not sent.
	Clock *sandbox.Clock
	// Throwaway puts the private database in a temporary folder, which goes when the server stops.
	Throwaway bool
	// Now is the clock of every rule and job.
	Now func() time.Time
	// Out gets what is meant for the person who starts the server, and Log the log.
	Out, Log io.Writer
	// SQL sees every statement.
	SQL pgx.QueryTracer
}

// Server is a running node.
type Server struct {
	// URL is where it listens.
	URL string

	config  Config
	product *product.Product
	log     *slog.Logger
	links   auth.Links
	store   *store.Store
	stripe  *stripe.Client
	billing *billing.Service
	hub     *live.Hub
	metrics *telemetry.Metrics
	shares  *shares.Shares
	pools   []*jobs.Pool
	failed  chan error
	// These are nil on a real server.
	demo    *demo.Demo
	clock   *sandbox.Clock
	mailbox *sandbox.Mailbox
	// cleanups undo the start, last first.
	cleanups []func() error
}

// Start migrates the database and serves until Stop. ctx bounds only the start.
func Start(ctx context.Context, config Config, options Options) (*Server, error) {
	if err := config.check(); err != nil {
		return nil, err
	}
	if options.Clock != nil {
		options.Now = options.Clock.Now
	} else if options.Now == nil {
		options.Now = time.Now
	}
	options.Out = cmp.Or[io.Writer](options.Out, os.Stdout)
	s := &Server{config: config, log: telemetry.NewLogger(cmp.Or[io.Writer](options.Log, os.Stderr), config.LogLevel),
		failed: make(chan error, 2), demo: options.Demo, clock: options.Clock}
	if err := s.start(ctx, options); err != nil {
		return nil, errors.Join(err, s.Stop())
	}
	return s, nil
}

// Stop stops accepting, lets calls and jobs finish, closes sockets with 1001, and disconnects.
func (s *Server) Stop() (err error) {
	for _, cleanup := range slices.Backward(s.cleanups) {
		err = errors.Join(err, cleanup())
	}
	s.cleanups = nil
	return err
}

func (s *Server) onStop(cleanup func() error) { s.cleanups = append(s.cleanups, cleanup) }

// start checks what is quick to check first, so that a wrong setting doesn't wait for a database.
func (s *Server) start(ctx context.Context, options Options) (err error) {
	if s.product, err = product.Load(s.config.ProductFile); err != nil {
		return err
	}
	listener, err := s.listen(ctx, s.demo != nil)
	if err != nil {
		return err
	}
	peers, err := s.connectPeers()
	if err != nil {
		return err
	}
	if s.clock != nil {
		s.mailbox = &sandbox.Mailbox{Clock: s.clock}
		peers.mail = s.mailbox
	}
	stopTraces, err := telemetry.StartTraces(ctx, s.log)
	if err != nil {
		return err
	}
	s.onStop(stopTraces)
	if err := s.openStore(ctx, options, peers); err != nil {
		return err
	}
	if err := s.adoptProduct(ctx); err != nil {
		return err
	}
	authenticator, err := s.authenticator(ctx, options.Out, peers)
	if err != nil {
		return err
	}
	s.hub, s.metrics = live.NewHub(s.store, options.Now), telemetry.NewMetrics(s.store)
	s.shares = shares.New(shares.Options{
		UserTime: s.config.MaxUserTime, CustomerTime: s.config.MaxCustomerTime,
		LargestRequest: s.config.MaxBodyBytes + s.config.MaxImportBytes,
		Connections:    s.config.DatabaseConnections, CallerOf: auth.ShareOf, Refused: s.metrics.CountRefusals(s.log),
	})
	if err := s.connectStripe(ctx); err != nil {
		return err
	}
	s.startBackground(peers)
	s.runUntilStop(authenticator.EndRevoked)
	if s.demo != nil {
		if err := demo.Seed(ctx, s.store); err != nil {
			return fmt.Errorf("adding the sample data: %w", err)
		}
	}
	if err := s.serveHTTP(listener, authenticator); err != nil {
		return err
	}
	if s.demo != nil {
		_, err = fmt.Fprintf(options.Out, "The Seatwarden demo is running. Open %s\n", s.URL)
	} else {
		_, err = fmt.Fprintf(options.Out, "Seatwarden is listening on %s\n", s.URL)
	}
	return err
}

func (s *Server) openStore(ctx context.Context, options Options, peers peers) (err error) {
	url, err := s.startDatabase(ctx, options.Throwaway)
	if err != nil {
		return err
	}
	c, words := s.config, s.product.Words
	s.store, err = store.Open(ctx, store.Options{
		URL: url, Connections: c.DatabaseConnections, Retention: time.Duration(c.RetentionDays) * seats.Day,
		Mail: peers.mail != nil, Webhooks: peers.webhooks != nil, Now: options.Now, Log: s.log, Tracer: options.SQL,
		Settings: seats.Settings{
			Roles: &product.Default().Roles, PublicUsers: c.OpenDirectory, Provider: c.provider(),
			Languages: s.product.Languages,
			Kinds:     seats.Kinds{NoSubgroups: words.Subgroup == "", NoProjects: words.Project == ""},
			FreePlan:  s.product.FreePlan, GroupURL: s.product.GroupURL,
			Limits: seats.Limits{
				People: c.MaxPeople, PageSize: c.MaxPageSize, Replay: c.MaxReplay, Levels: c.MaxLevels,
				AddOns: c.MaxAddOns, TextLength: c.MaxTextLength, DailyMails: c.MaxDailyMails,
				DirectoryUsers: c.MaxScimUsers, DirectoryGroups: c.MaxScimGroups,
			},
		},
	})
	if err != nil {
		return err
	}
	s.onStop(s.store.Close)
	return nil
}

// adoptProduct makes the product's roles, kinds of group and free plan the data's, and fails the node if another
// changes the roles.
func (s *Server) adoptProduct(ctx context.Context) error {
	if err := s.store.AdoptRoles(ctx, &s.product.Roles); err != nil {
		return err
	}
	if err := s.store.SaveProduct(ctx); err != nil {
		return err
	}
	s.runUntilStop(func(ctx context.Context) {
		if err := s.store.KeepRoles(ctx); err != nil {
			s.failed <- err
		}
	})
	return nil
}

func (s *Server) authenticator(ctx context.Context, out io.Writer, peers peers) (*auth.Authenticator, error) {
	a, keys := &auth.Authenticator{Store: s.store, HostTokens: peers.tokens}, s.config.ServiceKey
	if s.demo != nil {
		keys = append(slices.Clip(keys), s.demo.ServiceKey)
	}
	for _, key := range keys {
		a.KeyHashes = append(a.KeyHashes, credentials.Hash(key))
	}
	if len(keys) > 0 {
		return a, nil
	}
	hash, err := s.generatedKey(ctx, out)
	a.KeyHashes = [][]byte{hash}
	return a, err
}
