package seats

import (
	"cmp"
	"slices"

	"github.com/seatwarden/seatwarden/internal/address"
	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
)

// maxDomains keeps the list small enough to live on the row that every write reads.
const maxDomains = 100

// DomainJoin says whether users at a customer's domains may join. It is empty until an owner has chosen.
type DomainJoin string

// The schema's DomainJoin values.
const (
	DomainJoinOff      DomainJoin = "OFF"
	DomainJoinApproval DomainJoin = "APPROVAL"
	DomainJoinOpen     DomainJoin = "OPEN"
)

// Domains is the domains that the host has verified as a customer's, and the owners' policy for them.
type Domains struct {
	// Names are sorted, and spelled as in a stored address.
	Names []string   `json:"names,omitempty"`
	Join  DomainJoin `json:"join,omitempty"`
	// Role is NoRole for the product's default.
	Role Role `json:"role,omitempty"`
}

// Has reports whether a stored address is at exactly one of the domains.
func (d Domains) Has(email string) bool { return slices.Contains(d.Names, address.Domain(email)) }

// Policy is Join with its default.
func (d Domains) Policy() DomainJoin { return cmp.Or(d.Join, DomainJoinOff) }

// Admits reports whether the user with this address may ask to join.
func (d Domains) Admits(email string) bool { return d.Policy() != DomainJoinOff && d.Has(email) }

// RoleGiven is the role of those who join by a domain. It is never an owner's, even if that is the default.
func (d Domains) RoleGiven(roles *Roles) Role {
	return min(cmp.Or(d.Role, roles.Default), roles.Owner()-1)
}

func (d Domains) same(other Domains) bool {
	return d.Join == other.Join && d.Role == other.Role && slices.Equal(d.Names, other.Names)
}

// ParseDomains reads domains as the host gave them.
func ParseDomains(given []string) ([]string, error) {
	if len(given) > maxDomains {
		return nil, refusal.Exceeded("domains", "host.domains.tooMany", "max", maxDomains)
	}
	var names []string
	for _, text := range given {
		name, err := address.ParseDomain(text)
		if err != nil {
			return nil, refusal.Invalid("domains", "host.domains.invalid", "domain", messages.Excerpt(text, 100))
		}
		if address.IsPublicDomain(name) {
			return nil, refusal.Invalid("domains", "host.domains.public", "domain", name)
		}
		names = append(names, name)
	}
	slices.Sort(names)
	return slices.Compact(names), nil
}

// SetDomains replaces the verified domains with some that ParseDomains has read.
func (l *Ledger) SetDomains(a Access, names []string) error {
	if err := a.Caller.May("setDomains"); err != nil {
		return err
	}
	err := a.require(a.Caller.ForHost, "refusal.access.verifyDomains")
	if err != nil || slices.Equal(names, l.Root.Domains.Names) {
		return err
	}
	return l.apply(a.Caller, func() {
		l.Root.Domains.Names = names
		l.record(DomainsChanged, nil, Detail{GroupID: l.Root.GroupID, Domains: names})
	})
}

// UpdateJoinPolicy changes whether users at the domains may join, and their role. An empty value keeps either.
func (l *Ledger) UpdateJoinPolicy(a Access, join DomainJoin, role Role) error {
	if err := a.Caller.May("updateJoinPolicy"); err != nil {
		return err
	}
	owns := l.Access(a.Caller, Group{}).Administers()
	err := cmp.Or(a.require(owns, "refusal.access.joinPolicy"),
		l.checkJoinRole(role))
	was := l.Root.Domains
	join, role = cmp.Or(join, was.Policy()), cmp.Or(role, was.Role)
	if err != nil || join == was.Policy() && role == was.Role {
		return err
	}
	return l.apply(a.Caller, func() {
		l.Root.Domains.Join, l.Root.Domains.Role = join, role
		detail := Detail{GroupID: l.Root.GroupID, DomainJoin: join, Role: l.Root.Domains.RoleGiven(l.Roles)}
		l.record(JoinPolicyChanged, nil, detail)
	})
}
