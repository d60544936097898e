package scim

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/directory"
)

// maxResourceBytes bounds one user or group as it is kept, a group's members apart.
const maxResourceBytes = 32 << 10

// edited is the attributes that operations leave of the stored ones, if any, and the profile that they make.
// defaults fills in those that are then missing.
func (t resourceType) edited(
	stored json.RawMessage, ops []operation, defaults object,
) (object, seats.Profile, error) {
	resource, _ := decode(stored)
	if resource == nil {
		resource = object{}
	}
	if err := apply(resource, ops); err != nil {
		return nil, seats.Profile{}, err
	}
	for name, value := range defaults {
		if resource[name] == nil {
			resource[name] = value
		}
	}
	profile := seats.Profile{Name: text(resource[t.uniqueName]), ExternalID: text(resource["externalId"])}
	if roomAfter(resource, maxResourceBytes) < 0 {
		return nil, profile, t.tooLarge()
	}
	err := checkStorable(resource, 0)
	if err == nil {
		profile.Attributes, err = json.Marshal(resource)
	}
	if len(profile.Attributes) > maxResourceBytes {
		err = t.tooLarge()
	}
	return resource, profile, err
}

func (t resourceType) tooLarge() error {
	return badValue("A %s's attributes may take at most %d bytes.", t.Name, maxResourceBytes)
}

func (c *call) get(ctx context.Context) (answer, error) {
	record, err := c.directory.Get(ctx, c.resourceType.kind, c.id)
	return c.answerWith(ctx, record, err)
}

// answerWith shows the record that the call has read or written, unless that failed.
func (c *call) answerWith(ctx context.Context, record seats.Record, err error) (answer, error) {
	if err != nil {
		return answer{}, err
	}
	status := http.StatusOK
	if c.request.Method == http.MethodPost {
		status = http.StatusCreated
	}
	members, err := c.membersOf(ctx, []seats.Record{record})
	return answer{status, c.show(record, members[record.ID])}, err
}

func (c *call) list(ctx context.Context) (answer, error) {
	q, err := c.readQuery()
	if err != nil {
		return answer{}, err
	}
	records, total, err := c.directory.List(ctx, c.resourceType.kind, q)
	if err != nil {
		return answer{}, err
	}
	members, err := c.membersOf(ctx, records)
	if err != nil {
		return answer{}, err
	}
	resources := make([]object, len(records))
	for i, record := range records {
		resources[i] = c.show(record, members[record.ID])
	}
	return answer{http.StatusOK, object{
		"schemas":      []string{"urn:ietf:params:scim:api:messages:2.0:ListResponse"},
		"totalResults": total, "startIndex": q.Skip + 1, "itemsPerPage": len(resources), "Resources": resources,
	}}, nil
}

// show is a record as a resource, with only the attributes that the call asks for.
func (c *call) show(record seats.Record, members []member) object {
	t := c.resourceType
	resource, _ := decode(record.Attributes)
	if t.kind == seats.GroupRecords {
		// An empty group has an empty list, without which authentik adds nobody to it.
		resource["members"] = append([]member{}, members...)
	}
	maps.DeleteFunc(resource, func(name string, _ any) bool { return !c.wants(name) })
	schemas := []string{t.Schema.ID}
	for _, key := range slices.Sorted(maps.Keys(resource)) {
		if isURN(key) {
			schemas = append(schemas, key)
		}
	}
	id := t.kind.ID(record.RootID, record.ID)
	resource["schemas"], resource["id"], resource["meta"] = schemas, id, object{
		"resourceType": t.Name, "location": c.BaseURL + t.Endpoint + "/" + id,
		"created":      record.CreatedAt.UTC().Format(time.RFC3339Nano),
		"lastModified": record.UpdatedAt.UTC().Format(time.RFC3339Nano),
	}
	return resource
}

// wants follows attributes and excludedAttributes. Asking for a part of an attribute gets all of it.
func (c *call) wants(name string) bool {
	listed := func(parameter string, orPart bool) bool {
		for given := range strings.SplitSeq(strings.ToLower(c.query.Get(parameter)), ",") {
			given = strings.TrimPrefix(strings.TrimSpace(given), strings.ToLower(c.resourceType.Schema.ID)+":")
			rest, found := strings.CutPrefix(given, strings.ToLower(name))
			if found && (rest == "" || orPart && strings.ContainsAny(rest[:1], ".:")) {
				return true
			}
		}
		return false
	}
	return (c.query.Get("attributes") == "" || listed("attributes", true)) && !listed("excludedAttributes", false)
}

// readQuery is the filter and the page that a call asks for.
func (c *call) readQuery() (q directory.Query, err error) {
	start, err := c.number("startIndex", 1)
	if err != nil {
		return q, err
	}
	count, err := c.number("count", pageSize)
	if err != nil {
		return q, err
	}
	q.Skip, q.Count = max(start, 1)-1, min(max(count, 0), pageSize)
	q.Filter, err = c.resourceType.readFilter(c.query.Get("filter"))
	return q, err
}

func (c *call) number(parameter string, otherwise int) (int, error) {
	if c.query.Get(parameter) == "" {
		return otherwise, nil
	}
	// A number that is out of range comes back as the nearest one.
	number, err := strconv.ParseInt(c.query.Get(parameter), 10, 32)
	if errors.Is(err, strconv.ErrSyntax) {
		return 0, badValue("%s must be a whole number.", parameter)
	}
	return int(number), nil
}
