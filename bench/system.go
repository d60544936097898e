package main

import (
	"context"
	_ "embed"
	"os/exec"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
)

//go:embed peers/schema.sql
var peerSchema string

// system is one server with a database of its own.
type system struct {
	name    string
	command []string
	// ownTables is set for those on Seatwarden's tables, which are seeded through its API.
	ownTables bool
	// flags are added to those of `seatwarden serve`.
	flags []string

	*process
	seeder seeder
	users  int
	tokens []string
	groups int
	big    *group
}

const goPeers, nodePeers = toolsDir + "/peers", "bench/peers/node/"

var systems = []*system{
	{name: "seatwarden", ownTables: true},
	{name: "gqlgen", command: []string{goPeers, "gqlgen"}},
	{name: "river", command: []string{goPeers, "river"}},
	{name: "graphql-ws", command: []string{"node", nodePeers + "graphql-ws.js"}},
	{name: "mercurius", command: []string{"node", nodePeers + "mercurius.js"}},
	{name: "graphile-worker", command: []string{"node", nodePeers + "mercurius.js", "jobs"}},
	{name: "postgraphile", command: []string{"node", nodePeers + "postgraphile.js"}},
	{name: "bare", command: []string{goPeers, "bare"}},
	{name: "sql", command: []string{goPeers, "sql"}, ownTables: true},
}

func systemNames() (names []string) {
	for _, s := range systems {
		names = append(names, s.name)
	}
	return names
}

func systemNamed(name string) *system { return systems[slices.Index(systemNames(), name)] }

func (s *system) isProduct() bool { return s.command == nil }

func (s *system) database() string { return strings.ReplaceAll(s.name, "-", "_") }

func databaseURL(name string) string {
	return "postgres://bench@/" + name + "?host=" + options.Postgres
}

func connect(database string) *pgx.Conn {
	return must(pgx.Connect(context.Background(), databaseURL(database)))
}

func administer(database string, statements ...string) {
	conn := connect(database)
	defer conn.Close(context.Background())
	for _, statement := range statements {
		must(conn.Exec(context.Background(), statement))
	}
}

func launchProduct(name, database string, flags ...string) *process {
	return launch(name, databaseURL(database), append([]string{options.Binary, "serve"}, flags...)...)
}

// start makes the database the first time, and does nothing to a system that is running.
func (s *system) start() {
	if s.process != nil {
		return
	}
	if s.seeder == nil {
		administer("postgres", "CREATE DATABASE "+s.database())
		switch {
		case s.isProduct():
			s.seeder = apiSeeder{&s.process}
		case s.ownTables:
			s.seeder = apiSeeder{new(launchProduct(s.name+"-seeder", s.database()))}
		default:
			administer(s.database(), peerSchema)
			s.seeder = sqlSeeder{connect(s.database())}
		}
	}
	if s.isProduct() {
		s.process = launchProduct(s.name, s.database(), s.flags...)
	} else {
		s.process = launch(s.name, databaseURL(s.database()), s.command...)
	}
}

func (s *system) stop() {
	if s.process != nil {
		s.process.stop()
		s.process = nil
	}
}

func (s *system) restart() {
	s.stop()
	s.start()
}

// rest leaves PostgreSQL nothing to catch up on during the next turn, whoever's that is.
func (s *system) rest() { administer(s.database(), "VACUUM (ANALYZE)", "CHECKPOINT") }

// audit has Seatwarden recompute every counter, which shows that the SQL baseline skips no row.
func (s *system) audit() {
	check := exec.Command(options.Binary, "check", "--database-url", databaseURL(s.database()))
	if output, err := check.CombinedOutput(); err != nil {
		fatal("seatwarden check on the database of %s: %v\n%.2000s", s.name, err, output)
	}
}
