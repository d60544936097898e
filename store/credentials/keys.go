package credentials

import (
	"cmp"
	"context"
	"crypto/rand"
	"strings"
	"time"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/rows"
)

const (
	// KeyPrefix begins the secret of every named key.
	KeyPrefix = "swa_"
	// keyMemory is how long a node trusts a key that it has looked up, so that a seat check costs one
	// query and not two. Other nodes notice a revocation after this long.
	keyMemory = 250 * time.Millisecond
	// keyUsePrecision keeps a busy key from writing its row at each lookup.
	keyUsePrecision = time.Minute
	keyUseTimeout   = 100 * time.Millisecond
)

// APIKey is a named key.
type APIKey struct {
	bun.BaseModel `bun:"table:api_keys"`

	ID         string `bun:",pk"`
	Hash       []byte
	Name       string
	Scopes     []string `bun:",array"`
	CreatedAt  time.Time
	LastUsedAt time.Time `bun:",nullzero"`
}

// CreateAPIKey makes a key, and returns the secret of which only the hash is kept.
func (s *Store) CreateAPIKey(
	ctx context.Context, by seats.Caller, name string, scopeNames []string,
) (key APIKey, secret string, err error) {
	name = strings.TrimSpace(name)
	scopes, err := seats.ParseScopes(scopeNames)
	if err := cmp.Or(by.MayAsHost("createApiKey"), s.limits.CheckText("name", name), err); err != nil {
		return key, "", err
	}
	secret = KeyPrefix + rand.Text() + rand.Text()
	key = APIKey{
		ID: strings.ToLower(rand.Text()), Hash: Hash(secret), Name: name, Scopes: scopes.Names(), CreatedAt: s.now(),
	}
	_, err = s.db.Writes.NewInsert().Model(&key).Exec(ctx)
	return key, secret, err
}

// APIKeys lists the named keys, oldest first.
func (s *Store) APIKeys(ctx context.Context, by seats.Caller) (keys []APIKey, err error) {
	if err := by.MustHave(0); err != nil {
		return nil, err
	}
	err = s.db.Lists.NewSelect().Model(&keys).Order("created_at", "id").Scan(ctx)
	return keys, err
}

// RevokeAPIKey ends a key, its subscriptions and the tokens that it made. An unknown id is refused, so
// that a slip of the hand is not taken for a revocation.
func (s *Store) RevokeAPIKey(ctx context.Context, by seats.Caller, id string) error {
	if err := by.MayAsHost("revokeApiKey"); err != nil {
		return err
	}
	defer s.knownKeys.Clear()
	return s.db.Writes.RunInTx(ctx, nil, func(ctx context.Context, tx bun.Tx) error {
		found, err := rows.Affected(tx.NewDelete().Model(&APIKey{ID: id}).WherePK().Exec(ctx))
		if err == nil && !found {
			err = refusal.New(refusal.NotFound, "host.key.notFound")
		}
		if err != nil {
			return err
		}
		return announceRevocation(ctx, tx, KeySubject(id))
	})
}

type knownKey struct {
	caller seats.Caller
	readAt time.Time
}

// KeyCaller is the named key that has this secret, or the zero Caller.
func (s *Store) KeyCaller(ctx context.Context, secret string) (seats.Caller, error) {
	hash, asked := Hash(secret), time.Now()
	if known, found := s.knownKeys.Load(string(hash)); found && asked.Sub(known.(knownKey).readAt) < keyMemory {
		return known.(knownKey).caller, nil
	}
	caller, err := s.keys.Ask(ctx, string(hash))
	if err == nil && caller.KeyID != "" {
		s.knownKeys.Store(string(hash), knownKey{caller, asked})
	}
	return caller, err
}

func (s *Store) fetchKeys(ctx context.Context, hashes []string, callers []seats.Caller) error {
	var keys []APIKey
	wanted := rows.Each(hashes, func(hash string) []byte { return []byte(hash) })
	if err := s.db.Lookups.NewSelect().Model(&keys).Where("hash IN (?)", bun.List(wanted)).Scan(ctx); err != nil {
		return err
	}
	for _, key := range keys {
		scopes, _ := seats.ParseScopes(key.Scopes)
		for i, hash := range hashes {
			if hash == string(key.Hash) {
				callers[i] = seats.NamedKey(key.ID, key.Name, scopes)
			}
		}
		s.noteKeyUse(ctx, key)
	}
	return nil
}

// noteKeyUse may fail: a database that takes no writes can still answer seat checks.
func (s *Store) noteKeyUse(ctx context.Context, key APIKey) {
	if s.now().Sub(key.LastUsedAt) < keyUsePrecision {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, keyUseTimeout)
	defer cancel()
	key.LastUsedAt = s.now()
	if _, err := s.db.Lookups.NewUpdate().Model(&key).Column("last_used_at").WherePK().Exec(ctx); err != nil {
		s.log.DebugContext(ctx, "a key's last use was not recorded", "error", err)
	}
}
