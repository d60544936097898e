package seats

import (
	"crypto/subtle"
	"slices"
	"time"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

// scimTokensKept lets a token be changed without an outage.
const scimTokensKept = 2

// ScimToken is one that a directory calls with.
type ScimToken struct {
	Hash      []byte    `json:"hash"`
	CreatedAt time.Time `json:"createdAt"`
	// OwnerID is the owner with whose ownership it ends, and is empty for the host's.
	OwnerID string `json:"ownerId,omitempty"`
	// EndsOn is the day on which that ownership expires, if it does.
	EndsOn Date `json:"endsOn,omitempty"`
}

// ErrNoScimToken answers for a missing, unknown or ended token.
var ErrNoScimToken = refusal.New(refusal.Unauthenticated,
	"The bearer token is missing, or was revoked or replaced, or its maker "+
		"is no longer an owner. An owner of the group can make a new one in its settings.")

// Working is the tokens that work on this day.
func (s Scim) Working(today Date) []ScimToken {
	return where(s.Tokens, func(t ScimToken) bool { return !t.EndsOn.Reached(today) })
}

// Accepts reports whether the token with this hash works on this day.
func (s Scim) Accepts(hash []byte, today Date) bool {
	return slices.ContainsFunc(s.Working(today), func(t ScimToken) bool {
		return subtle.ConstantTimeCompare(t.Hash, hash) == 1
	})
}

// MayReadScim refuses all but the host and the top-level group's owners. top is the caller's access there.
func (a Access) MayReadScim(top Access) error {
	return a.require(top.Administers(), "Only an owner of the top-level group may see or change its directory's setup.")
}

// changeScimTokens gives the group the tokens that change makes of those that work.
func (l *Ledger) changeScimTokens(a Access, note string, change func([]ScimToken) []ScimToken) error {
	if err := a.MayReadScim(l.Access(a.Caller, Group{})); err != nil {
		return err
	}
	if err := a.Caller.Within(0, "Changing SCIM tokens"); err != nil {
		return err
	}
	return l.apply(a.Caller, func() {
		before := l.Root.Scim.Working(l.Today)
		l.Root.Scim.Tokens = change(slices.Clone(before))
		if !slices.EqualFunc(before, l.Root.Scim.Tokens, func(a, b ScimToken) bool {
			return a.OwnerID == b.OwnerID && slices.Equal(a.Hash, b.Hash)
		}) {
			l.record(ScimTokensChanged, nil, Detail{GroupID: l.Root.GroupID, Note: note})
		}
	})
}

// heldBy is the token as that of a caller who may make one.
func (l *Ledger) heldBy(token ScimToken, userID string) ScimToken {
	token.OwnerID, token.EndsOn = userID, ""
	if userID != "" {
		token.EndsOn = l.people[userID].DirectIn(Top).ExpiresOn
	}
	return token
}

// AddScimToken adds the caller's token with this hash, and ends all but the one before it.
func (l *Ledger) AddScimToken(a Access, hash []byte) error {
	return l.changeScimTokens(a, "A SCIM token was made", func(tokens []ScimToken) []ScimToken {
		tokens = append(tokens, l.heldBy(ScimToken{Hash: hash, CreatedAt: l.Now}, a.Caller.UserID))
		return tokens[max(0, len(tokens)-scimTokensKept):]
	})
}

// RevokeScimTokens ends every token. The records stay, so a new token carries on where these left off.
func (l *Ledger) RevokeScimTokens(a Access) error {
	return l.changeScimTokens(a, "The SCIM tokens were revoked", func([]ScimToken) []ScimToken { return nil })
}

// TakeOverScimTokens makes other owners' tokens the caller's, so that they outlast those owners.
func (l *Ledger) TakeOverScimTokens(a Access) error {
	return l.changeScimTokens(a, "The SCIM tokens were taken over", func(tokens []ScimToken) []ScimToken {
		for i, token := range tokens {
			if token.OwnerID != "" {
				tokens[i] = l.heldBy(token, a.Caller.UserID)
			}
		}
		return tokens
	})
}

// reviewScimTokens follows the change being applied through to the tokens of the owners whom it edited.
func (l *Ledger) reviewScimTokens() {
	var kept []ScimToken
	for _, token := range l.Root.Scim.Tokens {
		switch owner := l.people[token.OwnerID]; {
		case l.personUndo[owner] == nil:
			kept = append(kept, token)
		case l.Access(Caller{UserID: owner.ID}, Group{}).Administers():
			kept = append(kept, l.heldBy(token, owner.ID))
		default:
			l.record(ScimTokensChanged, nil, Detail{GroupID: l.Root.GroupID, Note: "A SCIM token's holder " +
				"stopped being an owner, so the token was ended"})
		}
	}
	l.Root.Scim.Tokens = kept
}
