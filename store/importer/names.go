package importer

import (
	"context"
	"encoding/hex"
	"maps"
	"slices"
	"strings"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/search"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// A uniqueName is something that only one customer, group, user or invitation on the server may have.
type uniqueName struct {
	kind  nameKind
	value string
}

type nameKind int

// The kinds are read in this order. A customer that another call stores meanwhile is then seen to exist
// whenever any of its other names is seen to be taken.
const (
	anyGroupID nameKind = iota
	customerPath
	username
	userAddress
	oldToken
	customerID
)

// namesInUse has, for each kind, a query that gives true when the name w is in use.
var namesInUse = map[nameKind]string{
	customerID:   `SELECT parent_id IS NULL FROM groups WHERE id = w`,
	anyGroupID:   `SELECT true FROM groups WHERE id = w`,
	customerPath: `SELECT true FROM groups WHERE md5(lower(full_path)) = md5(w)`,
	username:     `SELECT true FROM users WHERE username_key = w`,
	userAddress:  `SELECT true FROM users WHERE email = w`,
	oldToken:     `SELECT true FROM invitations WHERE imported_hash = decode(w, 'hex')`,
}

func pathName(path string) uniqueName {
	return uniqueName{customerPath, strings.ToLower(strings.TrimSpace(path))}
}
func tokenName(token string) uniqueName {
	return uniqueName{oldToken, hex.EncodeToString(rows.Hash(token))}
}

// userNames is the user's username and then their address, as far as they have them.
func userNames(u seats.User) (names []uniqueName) {
	if u.Username != "" {
		names = append(names, uniqueName{username, search.Caseless(u.Username)})
	}
	if u.Email != "" {
		names = append(names, uniqueName{userAddress, u.Email})
	}
	return names
}

// A claim is a name that a customer needs, and the problem if it is taken.
type claim struct {
	name    uniqueName
	problem string
}

func claimsOf(in seats.GroupImport) []claim {
	claims := []claim{
		{uniqueName{anyGroupID, in.ID}, "The group: Another customer's subgroup has its id."},
		{pathName(in.Path), "The group: Another customer has its path."},
	}
	for _, child := range in.Subgroups {
		claims = append(claims,
			claim{uniqueName{anyGroupID, child.ID}, quoted("The subgroup", child.ID) + ": Another group has its id."})
	}
	for _, invitation := range in.Invitations {
		if invitation.Token != "" {
			problem := quoted("The invitation of", invitation.Email) + ": Another invitation has its token."
			claims = append(claims, claim{tokenName(invitation.Token), problem})
		}
	}
	return claims
}

// comparableTexts drops what the database can't even compare. The rules refuse such an id or path.
func comparableTexts(texts []string) []string {
	return slices.DeleteFunc(texts, func(text string) bool { return strings.ContainsRune(text, 0) })
}

// readTaken adds to taken those of the names that are in use.
func readTaken(ctx context.Context, t *write.Transaction, names []uniqueName, taken map[uniqueName]bool) error {
	values := map[nameKind][]string{}
	for _, n := range names {
		values[n.kind] = append(values[n.kind], n.value)
	}
	for _, kind := range slices.Sorted(maps.Keys(values)) {
		query := `SELECT w FROM unnest($1::text[]) w WHERE (` + namesInUse[kind] + `)`
		inUse, err := t.Filter(ctx, query, comparableTexts(values[kind]))
		if err != nil {
			return err
		}
		for _, value := range inUse {
			taken[uniqueName{kind, value}] = true
		}
	}
	return nil
}
