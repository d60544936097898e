package directory

import (
	"encoding/json"
	"time"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/address"
	"github.com/seatwarden/seatwarden/internal/seats"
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

type groupRow struct {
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

// NameKey is a userName or displayName as records are found by it.
func NameKey(name string) string { return search.Caseless(address.Trim(name)) }

func newColumns(r seats.Record) Columns {
	return Columns{
		RootID: r.RootID, ID: r.ID, NameKey: NameKey(r.Name), ExternalID: r.ExternalID, Attributes: r.Attributes,
		CreatedAt: r.CreatedAt, UpdatedAt: r.UpdatedAt,
	}
}

// record has the name without its case. The name as it was sent is among the attributes.
func (c Columns) record() seats.Record {
	return seats.Record{
		RootID: c.RootID, ID: c.ID, CreatedAt: c.CreatedAt, UpdatedAt: c.UpdatedAt,
		Profile: seats.Profile{Name: c.NameKey, Key: c.NameKey, ExternalID: c.ExternalID, Attributes: c.Attributes},
	}
}
