package seats

import (
	"crypto/subtle"
	"slices"
	"time"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

// directoryTokensKept lets a token be changed without an outage.
const directoryTokensKept = 2

// DirectoryToken is one that a directory calls with.
type DirectoryToken struct {
	Hash      []byte    `json:"hash"`
	CreatedAt time.Time `json:"createdAt"`
	// OwnerID is the owner with whose ownership it ends, and is empty for the host's.
	OwnerID string `json:"ownerId,omitempty"`
	// EndsOn is the day on which that ownership expires, if it does.
	EndsOn Date `json:"endsOn,omitempty"`
	// RepeatKey is what its maker gave to tell a repeat of their call from a new one.
	RepeatKey string `json:"repeatKey,omitempty"`
}

// ErrNoDirectoryToken answers for a missing, unknown or ended token.
var ErrNoDirectoryToken = refusal.New(refusal.Unauthenticated, "host.scim.noToken")

// Working is the tokens that work on this day.
func (s Directory) Working(today Date) []DirectoryToken {
	return where(s.Tokens, func(t DirectoryToken) bool { return !t.EndsOn.Reached(today) })
}

// Accepts reports whether the token with this hash works on this day.
func (s Directory) Accepts(hash []byte, today Date) bool {
	return slices.ContainsFunc(s.Working(today), func(t DirectoryToken) bool {
		return subtle.ConstantTimeCompare(t.Hash, hash) == 1
	})
}

// MayReadDirectory refuses all but the host and the top-level group's owners. top is the caller's access there.
func (a Access) MayReadDirectory(top Access) error {
	return a.require(top.Administers(), "refusal.access.directorySetup")
}

// changeDirectoryTokens gives the group the tokens that change makes of those that work.
func (l *Ledger) changeDirectoryTokens(
	a Access, what TokenChange, change func([]DirectoryToken) []DirectoryToken,
) error {
	if err := a.MayReadDirectory(l.Access(a.Caller, Group{})); err != nil {
		return err
	}
	if err := a.Caller.May("createScimToken"); err != nil {
		return err
	}
	return l.apply(a.Caller, func() {
		before := l.Root.Directory.Working(l.Today)
		l.Root.Directory.Tokens = change(slices.Clone(before))
		if !slices.EqualFunc(before, l.Root.Directory.Tokens, func(a, b DirectoryToken) bool {
			return a.OwnerID == b.OwnerID && slices.Equal(a.Hash, b.Hash)
		}) {
			l.recordTokens(what)
		}
	})
}

func (l *Ledger) recordTokens(what TokenChange) {
	l.record(DirectoryTokensChanged, nil, Detail{GroupID: l.Root.GroupID, Terms: &Terms{Tokens: what}})
}

// heldBy is the token as that of a caller who may make one.
func (l *Ledger) heldBy(token DirectoryToken, userID string) DirectoryToken {
	token.OwnerID, token.EndsOn = userID, ""
	if userID != "" {
		token.EndsOn = l.Person(userID).DirectIn(Top).ExpiresOn
	}
	return token
}

// AddDirectoryToken adds the caller's token with this hash, and ends all but the one before it. A repeat takes
// the place of the token that the first try made.
func (l *Ledger) AddDirectoryToken(a Access, hash []byte, repeatKey string) error {
	if err := l.Limits.CheckLength("repeatKey", repeatKey); err != nil {
		return err
	}
	return l.changeDirectoryTokens(a, TokenMade, func(tokens []DirectoryToken) []DirectoryToken {
		tokens = where(tokens, func(t DirectoryToken) bool { return repeatKey == "" || t.RepeatKey != repeatKey })
		made := DirectoryToken{Hash: hash, CreatedAt: l.Now, RepeatKey: repeatKey}
		tokens = append(tokens, l.heldBy(made, a.Caller.UserID))
		return tokens[max(0, len(tokens)-directoryTokensKept):]
	})
}

// RevokeDirectoryTokens ends every token. The records stay, so a new token carries on where these left off.
func (l *Ledger) RevokeDirectoryTokens(a Access) error {
	return l.changeDirectoryTokens(a, TokensRevoked, func([]DirectoryToken) []DirectoryToken { return nil })
}

// TakeOverDirectoryTokens makes other owners' tokens the caller's, so that they outlast those owners.
func (l *Ledger) TakeOverDirectoryTokens(a Access) error {
	return l.changeDirectoryTokens(a, TokensTakenOver,
		func(tokens []DirectoryToken) []DirectoryToken {
			for i, token := range tokens {
				if token.OwnerID != "" {
					tokens[i] = l.heldBy(token, a.Caller.UserID)
				}
			}
			return tokens
		})
}

// endStaleDirectoryTokens keeps the tokens of the owners whom a change edited in step with their ownership.
func (l *Ledger) endStaleDirectoryTokens(c *change) {
	edited := func(token DirectoryToken) bool {
		return slices.ContainsFunc(c.people, func(e Edit) bool { return e.After.ID == token.OwnerID })
	}
	if !slices.ContainsFunc(l.Root.Directory.Tokens, edited) {
		return
	}
	_ = l.apply(c.by, func() {
		var kept []DirectoryToken
		for _, token := range l.Root.Directory.Tokens {
			switch {
			case !edited(token):
				kept = append(kept, token)
			case l.Access(Caller{UserID: token.OwnerID}, Group{}).Administers():
				kept = append(kept, l.heldBy(token, token.OwnerID))
			default:
				l.recordTokens(TokenLapsed)
			}
		}
		l.Root.Directory.Tokens = kept
	})
}
