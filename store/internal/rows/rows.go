// Package rows has the models of the tables that several subjects use, and the queries that they share. The
// other tables stand beside their queries. A model has the columns that bun reads or writes, which is not always all.
package rows

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"time"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/search"
)

type Root struct {
	bun.BaseModel `bun:"table:roots,alias:r"`

	ID    int64       `bun:",pk"`
	State *seats.Root `bun:"type:jsonb"`
}

type Group struct {
	bun.BaseModel `bun:"table:groups,alias:g"`
	seats.Group

	ParentID string `bun:",nullzero"`
	SortName string
	Words    string
}

type User struct {
	bun.BaseModel `bun:"table:users,alias:u"`
	seats.User
}

type Person struct {
	bun.BaseModel `bun:"table:people,alias:p"`

	RootID int64  `bun:",pk"`
	UserID string `bun:",pk"`
}

type Membership struct {
	bun.BaseModel `bun:"table:memberships,alias:m"`
	seats.Membership

	RootID int64
	UserID string
}

type Seat struct {
	bun.BaseModel `bun:"table:seats,alias:s"`
	seats.Seat

	RootID    int64
	UserID    string
	JoinSeq   int64
	Notice    seats.NoticeState
	NoticedAt time.Time
}

type Invitation struct {
	bun.BaseModel `bun:"table:invitations,alias:i"`
	seats.Invitation
}

type Event struct {
	bun.BaseModel `bun:"table:events,alias:e"`

	Seq     int64
	At      time.Time
	Size    int
	Kind    seats.EventKind
	ActorID string
	UserIDs []string     `bun:"user_ids,type:jsonb"`
	Detail  seats.Detail `bun:"type:json"`
	// PreviousAt is the time of the event before, where a query selects it.
	PreviousAt time.Time `bun:",scanonly"`
}

// EventUser finds the events that name a user.
type EventUser struct {
	bun.BaseModel `bun:"table:event_users,alias:eu"`

	Seq    int64
	UserID string
}

// NewGroup is the row of a group, with what sorts and finds it.
func NewGroup(g seats.Group, parentID string) *Group {
	return &Group{
		Group: g, ParentID: parentID, SortName: search.SortName(g.Name),
		Words: search.Join(search.Words("", g.Name+" "+g.Path())),
	}
}

// Domain is the copy of a verified domain by which a user finds the group.
type Domain struct {
	bun.BaseModel `bun:"table:domains,alias:d"`

	Domain string
	RootID int64
}

// NewDomains is the rows of a top-level group's domains.
func NewDomains(rootID int64, names []string) []Domain {
	return Each(names, func(name string) Domain { return Domain{Domain: name, RootID: rootID} })
}

// NewRootID is random, so that a cursor or a token says nothing about other customers.
func NewRootID() int64 {
	var random [8]byte
	_, _ = rand.Read(random[:])
	return int64(binary.BigEndian.Uint64(random[:])>>1) | 1
}

// Request is a row of requests.
type Request struct {
	bun.BaseModel `bun:"table:requests,alias:q"`
	seats.Request
}

// Job is a job as the table has it.
type Job struct {
	bun.BaseModel `bun:"table:jobs,alias:j"`

	RootID   int64
	Kind     seats.JobKind
	RunAt    time.Time
	Attempts int
	Error    string
	Trace    string
	GroupID  string `bun:",scanonly"`
}

// IsJob is the condition on a top-level group and a kind of job.
const IsJob = "root_id = ? AND kind = ?"

// JoinLink is a row of join_links.
type JoinLink struct {
	bun.BaseModel `bun:"table:join_links,alias:k"`
	seats.JoinLink

	RootID    int64
	TokenHash []byte
}

// Hash is all that is kept of a key or token. They are random, so a fast hash is enough.
func Hash(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}

// PendingInvitation is a row of a group's list of invitations.
type PendingInvitation struct {
	seats.Invitation
	// MailError is the mail server's refusal, and MailDelay what holds back a mail that has not gone out.
	MailError string
	MailDelay seats.MailDelay `bun:"-"`
}
