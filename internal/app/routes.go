package app

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/rs/cors"

	"github.com/seatwarden/seatwarden/graph"
	"github.com/seatwarden/seatwarden/internal/auth"
	"github.com/seatwarden/seatwarden/internal/files/export"
	"github.com/seatwarden/seatwarden/internal/files/roster"
	"github.com/seatwarden/seatwarden/internal/integration/scim"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/internal/telemetry"
	"github.com/seatwarden/seatwarden/internal/transport"
	"github.com/seatwarden/seatwarden/web"
)

const readyTimeout = 2 * time.Second

func (s *Server) routes(authenticator *auth.Authenticator) (*transport.Server, http.Handler, error) {
	browser, err := s.browser(authenticator)
	if err != nil {
		return nil, nil, err
	}
	api, pages := s.api(browser), web.Handler(s.product, browser.ReadersLocale)
	s.metrics.Gauge("subscribers", "Open subscriptions on this node.", api.Subscribers)

	directories := &scim.Server{
		Store: s.store, Shares: s.shares, BaseURL: s.links.Scim(), MaxBodyBytes: s.config.MaxBodyBytes,
	}
	provisioning, err := directories.Handler()
	if err != nil {
		return nil, nil, err
	}

	downloads := export.Server{Store: s.store, Shares: s.shares}
	mux := http.NewServeMux()
	mux.Handle("/graphql", s.allowOrigins(api))
	mux.Handle(auth.ScimPath+"/", provisioning)
	mux.Handle("/", pages)
	mux.Handle("/sandbox/", http.NotFoundHandler())
	// Browsers load a module from another origin only if it allows that, so no other site can show the elements.
	for _, embedded := range []string{"GET /embed.js", "GET /product.json", "OPTIONS /product.json", "GET /assets/"} {
		mux.Handle(embedded, s.allowOrigins(pages))
	}
	mux.Handle("OPTIONS /groups/{path...}", s.allowOrigins(pages))
	mux.HandleFunc("GET /auth/start", browser.StartSignIn)
	mux.Handle("GET /{$}", browser.SendToSignIn(pages))
	mux.Handle("GET /invitations/accept", browser.SendToSignIn(pages))
	mux.Handle("GET /join", browser.SendToSignIn(pages))
	mux.Handle("GET /groups/{path...}", s.groupPages(browser, pages, downloads))
	mux.Handle("POST /auth/sign-in", browser.Origins.Handler(http.HandlerFunc(browser.SignIn)))
	mux.Handle("POST /auth/sign-out", browser.Origins.Handler(http.HandlerFunc(browser.SignOut)))
	mux.HandleFunc("GET /auth/config", s.pageConfig)
	mux.Handle("GET /customers.csv", browser.Require(seats.Readers, downloads.Customers))
	mux.Handle("GET /customers/person.json", browser.Require(seats.Readers, downloads.Person))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "ok\n") })
	mux.HandleFunc("GET /readyz", s.ready)
	mux.Handle("POST /stripe/webhook", s.meterBody(s.stripeWebhook))
	mux.Handle("GET /metrics", browser.Require(seats.ScopeMetrics, func(w http.ResponseWriter, r *http.Request) error {
		err := auth.CallerOf(r.Context()).MustHave(seats.ScopeMetrics)
		if err == nil {
			s.metrics.ServeHTTP(w, r)
		}
		return err
	}))
	if s.clock != nil {
		s.mountSandbox(mux, browser)
	}
	if s.demo != nil {
		mux.HandleFunc("GET /demo/mail", func(w http.ResponseWriter, r *http.Request) { _ = s.mailbox.List(w, r) })
		return api, s.demo.Guard(telemetry.Identify(mux)), nil
	}
	return api, telemetry.Identify(mux), nil
}

func (s *Server) browser(authenticator *auth.Authenticator) (*auth.Browser, error) {
	browser := &auth.Browser{Authenticator: authenticator, Links: s.links, Origins: http.NewCrossOriginProtection()}
	browser.CrossSite = len(s.config.AllowedOrigins) > 0
	for _, origin := range append([]string{string(s.links)}, s.config.AllowedOrigins...) {
		if err := browser.Origins.AddTrustedOrigin(origin); err != nil {
			return nil, err
		}
	}
	if s.config.SignInURL != "" {
		browser.SignInURL, _ = url.Parse(s.config.SignInURL)
	}
	return browser, nil
}

func (s *Server) api(browser *auth.Browser) *transport.Server {
	c := s.config
	resolver := &graph.Resolver{
		Store: s.store, Billing: s.billing, Hub: s.hub, Links: s.links, Log: s.log,
		Import: roster.Limits{Rows: c.MaxImportRows, Bytes: c.MaxImportBytes},
	}
	return transport.New(resolver.Schema(s.store.Roles), transport.Options{
		Authenticate: browser.Authenticate, Credential: browser.Credential, Watch: browser.Watch,
		ErrorPresenter: resolver.PresentError, Recover: graph.Recover, Language: resolver.Language,
		Extensions: []graphql.HandlerExtension{
			graph.RequireCredentials{}, &transport.PlainLists{}, graph.FairShares{Shares: s.shares},
			telemetry.Operations{Metrics: s.metrics, Log: s.log},
		},
		MaxDepth: c.MaxDepth, MaxCost: c.MaxCost, Shares: s.shares, Logger: s.log,
		MaxBodyBytes: c.MaxBodyBytes, MaxUploadBytes: c.MaxImportBytes, MaxSubscriptions: c.MaxSubscriptions,
		MaxInFlight: c.MaxInFlight, MaxConnections: c.MaxConnections,
		InitTimeout: c.InitTimeout, WriteTimeout: c.WriteTimeout, PingInterval: c.PingInterval,
	})
}

func (s *Server) allowOrigins(api http.Handler) http.Handler {
	// To the library, an empty list means every origin.
	if len(s.config.AllowedOrigins) == 0 {
		return api
	}
	return cors.New(cors.Options{
		AllowedOrigins: s.config.AllowedOrigins, AllowedHeaders: []string{"*"}, AllowCredentials: true, MaxAge: 600,
		ExposedHeaders: []string{"Content-Disposition"},
	}).Handler(api)
}

// meterBody counts a request's body against the memory of those who have no credentials.
func (s *Server) meterBody(next http.HandlerFunc) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		memory := s.shares.Hold(r.Context())
		defer memory.Release()
		r.Body = memory.Meter(r.Body)
		next(w, r)
	})
}

func (s *Server) groupPages(browser *auth.Browser, pages http.Handler, downloads export.Server) http.Handler {
	page := browser.SendToSignIn(pages)
	download := s.allowOrigins(browser.Require(seats.Readers, downloads.GroupList))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".csv") {
			download.ServeHTTP(w, r)
		} else {
			page.ServeHTTP(w, r)
		}
	})
}

// pageConfig tells the pages where to sign in and out, how far a sandbox's clock is ahead and, in the demo,
// how to play the host.
func (s *Server) pageConfig(w http.ResponseWriter, r *http.Request) {
	config := map[string]any{"signInUrl": nil, "signOutUrl": nil, "signedOut": auth.SignedOut(r), "demo": nil}
	if s.config.SignOutURL != "" {
		config["signOutUrl"] = s.config.SignOutURL
	}
	if s.demo != nil {
		config["signInUrl"], config["demo"] = "/demo", map[string]string{"serviceKey": s.demo.ServiceKey}
	} else if s.config.SignInURL != "" {
		config["signInUrl"] = "/auth/start"
	}
	if s.clock != nil {
		config["clockAheadMs"] = s.clock.Ahead().Milliseconds()
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	_ = json.NewEncoder(w).Encode(config)
}

func (s *Server) ready(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), readyTimeout)
	defer cancel()
	if err := s.store.Ready(ctx); err != nil {
		http.Error(w, err.Error(), http.StatusServiceUnavailable)
		return
	}
	_, _ = io.WriteString(w, "ok\n")
}
