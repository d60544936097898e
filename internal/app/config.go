package app

import (
	"log/slog"
	"time"
)

// Database says where the data is.
type Database struct {
	DatabaseURL string `env:"DATABASE_URL" placeholder:"URL" help:"PostgreSQL 15 or newer. Unset: a private one in the data folder."`
	Folder      `embed:""`
}

// Folder says where the private database is.
type Folder struct {
	// Without a default, kong reads an empty value as the working directory.
	DataDir string `type:"path" default:"" placeholder:"DIR" help:"Where the private database lives. Unset: seatwarden in the user's data folder."`
}

// Config is the server's settings. Each is a flag, and a variable named SEATWARDEN_ and the flag.
type Config struct {
	Database `embed:""`

	Addr           string     `default:"127.0.0.1:3000" help:"The address to listen on."`
	PublicURL      string     `placeholder:"URL" help:"The address that users open, for links and cookies. Unset: the listen address."`
	ServiceKey     []string   `placeholder:"KEY" help:"The host's key, of 32 characters or more; during a rotation several, with commas. Unset: one is made at first start and shown once."`
	NewKeyFile     string     `placeholder:"FILE" help:"Where a service key made at first start is written, for a server whose output is kept in a log. Unset: it is printed."`
	ProductFile    string     `type:"path" default:"" placeholder:"FILE" help:"Your product's name, look, words and roles, in YAML. Unset: the default ones."`
	OpenDirectory  bool       `help:"Let any user find and add any other, and create top-level groups. For a server with one customer."`
	SignInURL      string     `placeholder:"URL" help:"The host's page for signed-out visitors. It is given return_to."`
	SignOutURL     string     `placeholder:"URL" help:"Where to go after signing out, so that the host can end its own session."`
	AllowedOrigins []string   `placeholder:"ORIGIN" help:"Other origins whose pages may call the API, cookie and all, with commas."`
	LogLevel       slog.Level `default:"info" help:"debug, info, warn or error. Mutations are logged at info, and queries at debug."`

	SMTPURL       string   `name:"smtp-url" group:"Integrations" placeholder:"URL" help:"The mail server, as smtp://user:password@host:587 or smtps://. Unset: no mail."`
	MailFrom      string   `group:"Integrations" placeholder:"ADDRESS" help:"The sender of mail. Unset: the product's name, at the public address's host."`
	JWKSURL       string   `name:"jwks-url" group:"Integrations" placeholder:"URL" help:"Where the host publishes the keys of its own tokens."`
	JWTIssuer     string   `group:"Integrations" placeholder:"ISS" help:"The iss of the host's tokens."`
	JWTAudience   string   `group:"Integrations" placeholder:"AUD" help:"The aud of the host's tokens or, if they have none, their client_id or azp."`
	WebhookURL    string   `group:"Integrations" placeholder:"URL" help:"Where events are delivered."`
	WebhookSecret []string `group:"Integrations" placeholder:"SECRET" help:"Signs webhooks: whsec_ and 24 bytes or more in base64; during a rotation several, with commas."`

	StripeKey           string   `group:"Integrations" placeholder:"KEY" help:"A secret or restricted key of Stripe's."`
	StripeWebhookSecret []string `group:"Integrations" placeholder:"SECRET" help:"Checks Stripe's events; during a rotation several, with commas."`
	StripeURL           string   `group:"Integrations" placeholder:"URL" help:"A stand-in for Stripe's API. Unset: Stripe."`

	Tuning `embed:"" group:"Tuning"`
	Limits `embed:"" group:"Limits"`
}

// Tuning is the sizes of the server's pools.
type Tuning struct {
	DatabaseConnections int           `default:"18" help:"The most connections that the node's pools open, 6 at least. One more listens."`
	JobWorkers          int           `default:"64" help:"Seat jobs at once. They share a few transactions, so many cost little."`
	JobQueue            int           `default:"4096" help:"Jobs that may wait in memory. More wait in the database."`
	DeliveryWorkers     int           `default:"8" help:"Groups whose mail is sent at once, and as many for webhooks and for Stripe."`
	StripePause         time.Duration `default:"30s" help:"How long changes of use are gathered for Stripe, which takes one each 18s."`
	StripeTimeout       time.Duration `default:"20s" help:"How long Stripe may take to answer."`
	RetentionDays       int           `default:"400" help:"Days for which events, and so the timeline, are kept."`
	WriteTimeout        time.Duration `default:"30s" help:"How long a client may read nothing before it is closed."`
	InitTimeout         time.Duration `default:"10s" help:"How long a new websocket may take to send connection_init."`
	PingInterval        time.Duration `default:"20s" help:"Time between a websocket's pings. One that misses two is closed."`
}

// Limits bound what callers may ask for.
type Limits struct {
	MaxPeople        int           `default:"10000" help:"People in one call, an import apart."`
	MaxImportRows    int           `default:"100000" help:"People in an imported file."`
	MaxImportBytes   int64         `default:"20971520" help:"Bytes in an imported file."`
	MaxBodyBytes     int64         `default:"4194304" help:"Bytes in any other request body or websocket message."`
	MaxPageSize      int           `default:"500" help:"Items in one page of a list: the largest value of first."`
	MaxDepth         int           `default:"15" help:"Fields nested in one another."`
	MaxCost          int           `default:"200000" help:"Fields in a response, each counted for every item of the pages that it is in."`
	MaxSubscriptions int           `default:"100" help:"Subscriptions on one socket."`
	MaxReplay        int           `default:"10000" help:"Events that a subscription may replay from a cursor."`
	MaxLevels        int           `default:"20" help:"Levels of subgroups."`
	MaxAddOns        int           `default:"50" help:"Different add-ons that one group buys."`
	MaxDailyMails    int           `default:"20000" help:"Invitation mails a day for one group. The rest wait."`
	MaxScimUsers     int           `default:"50000" help:"Users in a customer's SCIM directory beyond the number of its members."`
	MaxScimGroups    int           `default:"5000" help:"Groups in a customer's SCIM directory."`
	MaxTextLength    int           `default:"255" help:"Characters in an id, name, path or address, 500 at most."`
	MaxInFlight      int           `default:"1024" help:"Queries and mutations running at once. More get UNAVAILABLE."`
	MaxUserTime      time.Duration `default:"250ms" help:"Work that one user may ask of a node in a second."`
	MaxCustomerTime  time.Duration `default:"1s" help:"The same for the lists of one top-level group's users together."`
	MaxConnections   int           `default:"50000" help:"Open websockets and event streams."`
}
