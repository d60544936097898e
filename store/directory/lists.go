package directory

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"
	"github.com/uptrace/bun/schema"

	"github.com/seatwarden/seatwarden/internal/address"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
)

// Query asks for a page of records, in the order in which they were created.
type Query struct {
	// Filter is nil for all of them.
	Filter      *Filter
	Skip, Count int
}

// Filter is a filter that has been checked against SCIM's schemas.
type Filter struct {
	// Operator is one of SCIM's, or "any", which holds if its one operand does for any value at Path.
	Operator string
	Operands []Filter
	// Path is the keys that lead to an attribute, and Value what it is compared with: text, a boolean or a time.
	Path      []string
	Value     any
	CaseExact bool
}

func (d *Directory) selectRecords(db bun.IDB, kind seats.RecordKind) *bun.SelectQuery {
	table := map[seats.RecordKind]string{seats.UserRecords: "scim_users", seats.GroupRecords: "scim_groups"}[kind]
	return db.NewSelect().TableExpr("? AS r", bun.Ident(table)).Where("r.root_id = ?", d.Top.RootID)
}

const recordColumns = "root_id, id, attributes, created_at, updated_at"

// Get is one record.
func (d *Directory) Get(ctx context.Context, kind seats.RecordKind, id string) (seats.Record, error) {
	row, err := rows.NeedOne[Columns](ctx, d.selectRecords(d.store.db.Lookups, kind).ColumnExpr(recordColumns).
		Where("id = ?", kind.Number(d.Top.RootID, id)), seats.ErrNoRecord)
	if err != nil {
		return seats.Record{}, err
	}
	return row.record(), nil
}

// List is a page of records, and how many match in all.
func (d *Directory) List(ctx context.Context, kind seats.RecordKind, q Query) (_ []seats.Record, total int, _ error) {
	matching := func() *bun.SelectQuery {
		records := d.selectRecords(d.store.db.Lists, kind)
		if q.Filter != nil {
			records.Where("?", condition{kind: kind, rootID: d.Top.RootID}.of(*q.Filter))
		}
		return records
	}
	var found []Columns
	if q.Count > 0 {
		// SCIM pages by position, so the records before a page are passed over, in the index alone.
		ids := matching().Column("id").Order("id").Offset(int64(q.Skip)).Limit(int64(q.Count))
		err := d.selectRecords(d.store.db.Lists, kind).ColumnExpr(recordColumns).
			Where("id = ANY(ARRAY(?))", ids).Order("id").Scan(ctx, &found)
		if err != nil {
			return nil, 0, err
		}
	}
	var err error
	switch {
	case len(found) < q.Count && (len(found) > 0 || q.Skip == 0):
		total = q.Skip + len(found)
	case q.Filter == nil && kind == seats.UserRecords:
		total = d.state.Users
	default:
		err = matching().ColumnExpr("count(*)").Scan(ctx, &total)
	}
	return rows.Each(found, Columns.record), total, err
}

// condition writes filters as SQL. Those that directories look a record up by use an index.
type condition struct {
	kind   seats.RecordKind
	rootID int64
	// list is the attribute whose values the filter is about, between brackets.
	list string
}

func (c condition) of(f Filter) schema.QueryWithArgs {
	switch f.Operator {
	case "and", "or":
		return bun.SafeQuery("(? "+f.Operator+" ?)", c.of(f.Operands[0]), c.of(f.Operands[1]))
	case "not":
		return bun.SafeQuery("(? IS NOT TRUE)", c.of(f.Operands[0]))
	case "any":
		return c.anyValue(f.Path, f.Operands[0])
	}
	name, given := c.list+strings.Join(f.Path, "."), f.Value
	text, _ := given.(string)
	switch {
	case f.Operator == "eq" && (name == "userName" || name == "displayName" && c.kind == seats.GroupRecords):
		return bun.SafeQuery("name_key = ?", NameKey(text))
	case name == "id":
		return compare(f.Operator, bun.Safe("r.id"), c.kind.Number(c.rootID, text))
	case name == "members.value":
		return compare(f.Operator, bun.Safe("scim_user_id"), seats.UserRecords.Number(c.rootID, text))
	case name == "externalId":
		return compare(f.Operator, bun.Safe("external_id"), given)
	case name == "meta.created":
		return compare(f.Operator, bun.Safe("created_at"), given)
	case name == "meta.lastModified":
		return compare(f.Operator, bun.Safe("updated_at"), given)
	}
	document := bun.Safe("attributes")
	if c.list != "" {
		document = "item"
	}
	stored := bun.SafeQuery(`(? #>> ?)`, document, pgdialect.Array(f.Path))
	if truth, isBoolean := given.(bool); isBoolean {
		given = strconv.FormatBool(truth)
	} else if !f.CaseExact {
		stored, given = bun.SafeQuery("lower(?)", stored), bun.SafeQuery("lower(?)", text)
	}
	return compare(f.Operator, stored, given)
}

func (c condition) anyValue(path []string, f Filter) schema.QueryWithArgs {
	c.list = strings.Join(path, ".") + "."
	if c.list == "members." {
		return bun.SafeQuery(`EXISTS (SELECT FROM scim_members, LATERAL (SELECT '{}'::jsonb) i(item)
			WHERE root_id = r.root_id AND scim_group_id = r.id AND ?)`, c.of(f))
	}
	exists := bun.SafeQuery(`EXISTS (SELECT FROM jsonb_array_elements(attributes #> ?) i(item) WHERE ?)`,
		pgdialect.Array(path), c.of(f))
	if address, err := address.Parse(f.requiredValue()); c.list == "emails." && err == nil {
		return bun.SafeQuery("(emails @> ? AND ?)", pgdialect.Array([]string{address}), exists)
	}
	return exists
}

// requiredValue is the text that the sub-attribute value must equal for the filter to hold, if there is one.
func (f Filter) requiredValue() string {
	if f.Operator == "and" {
		return cmp.Or(f.Operands[0].requiredValue(), f.Operands[1].requiredValue())
	}
	if text, isText := f.Value.(string); isText && f.Operator == "eq" && slices.Equal(f.Path, []string{"value"}) {
		return text
	}
	return ""
}

var comparisons = map[string]string{
	"eq": "?0 = ?1", "ne": "?0 IS DISTINCT FROM ?1",
	"gt": "?0 > ?1", "ge": "?0 >= ?1", "lt": "?0 < ?1", "le": "?0 <= ?1",
	"co": "strpos(?0::text, ?1::text) > 0", "sw": "starts_with(?0::text, ?1::text)",
	"ew": "starts_with(reverse(?0::text), reverse(?1::text))", "pr": "?0::text NOT IN ('', '[]', '{}')",
}

func compare(operator string, stored, given any) schema.QueryWithArgs {
	return bun.SafeQuery("("+comparisons[operator]+")", stored, given)
}
