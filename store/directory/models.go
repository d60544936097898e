package directory

import (
	"encoding/json"
	"time"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/address"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/search"
)

// Columns is those that the records of users and of groups share. bun embeds only exported types.
type Columns struct {
	RootID     int64 `bun:",pk"`
	ID         int64 `bun:",pk"`
	NameKey    string
	ExternalID string          `bun:",nullzero"`
	Attributes json.RawMessage `bun:"type:jsonb"`
	CreatedAt  time.Time
	UpdatedAt  time.Time
}

type scimUserRow struct {
	bun.BaseModel `bun:"table:scim_users,alias:r"`
	Columns

	Active       bool
	Emails       []string `bun:",array"`
	UserID       string   `bun:",nullzero"`
	MatchedEmail string   `bun:",nullzero"`
	AwaitsUser   bool
	// Groups is set by selectScimUsers.
	Groups []scimPlace `bun:",scanonly,type:jsonb"`
}

type scimPlace struct {
	Number     int64  `json:"id"`
	SubgroupID string `json:"subgroup_id"`
}

type scimGroupRow struct {
	bun.BaseModel `bun:"table:scim_groups,alias:r"`
	Columns

	SubgroupID string
}

// Member is one record in one of the directory's groups.
type Member struct {
	bun.BaseModel `bun:"table:scim_members,alias:sm"`

	RootID  int64
	GroupID int64 `bun:"scim_group_id"`
	UserID  int64 `bun:"scim_user_id"`
}

func scimNameKey(name string) string { return search.Caseless(address.Trim(name)) }

func newScimColumns(r seats.ScimRecord) Columns {
	return Columns{
		RootID: r.RootID, ID: r.ID, NameKey: scimNameKey(r.Name), ExternalID: r.ExternalID, Attributes: r.Attributes,
		CreatedAt: r.CreatedAt, UpdatedAt: r.UpdatedAt,
	}
}

// record has the name without its case. The name as it was sent is among the attributes.
func (c Columns) record() seats.ScimRecord {
	return seats.ScimRecord{
		RootID: c.RootID, ID: c.ID, CreatedAt: c.CreatedAt, UpdatedAt: c.UpdatedAt,
		ScimProfile: seats.ScimProfile{Name: c.NameKey, ExternalID: c.ExternalID, Attributes: c.Attributes},
	}
}

func newScimUserRow(u *seats.ScimUser) *scimUserRow {
	return &scimUserRow{
		Columns: newScimColumns(u.ScimRecord), Active: u.Active, Emails: u.Emails,
		UserID: u.UserID, MatchedEmail: u.MatchedEmail, AwaitsUser: u.AwaitsUser,
	}
}

func (r scimUserRow) user() *seats.ScimUser {
	return &seats.ScimUser{
		ScimRecord: r.record(), Active: r.Active, Emails: r.Emails,
		UserID: r.UserID, MatchedEmail: r.MatchedEmail, AwaitsUser: r.AwaitsUser,
		Groups: rows.Each(r.Groups, func(p scimPlace) seats.Place {
			return seats.Place{GroupID: p.SubgroupID, Trail: seats.PushedTrail(p.Number)}
		}),
	}
}

// selectScimUsers selects a top-level group's records of users, each with its pushed groups.
func selectScimUsers(db bun.IDB, rootID int64) *bun.SelectQuery {
	return db.NewSelect().Model((*scimUserRow)(nil)).Where("r.root_id = ?", rootID).ColumnExpr("?TableColumns").
		ColumnExpr(`(SELECT jsonb_agg(jsonb_build_object('id', scim_group_id, 'subgroup_id',
				(SELECT subgroup_id FROM scim_groups WHERE root_id = sm.root_id AND id = scim_group_id)))
			FROM scim_members sm WHERE scim_user_id = r.id AND sm.root_id = r.root_id) AS groups`)
}
