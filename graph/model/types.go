// Package model holds the values that the API returns. All but the few here are generated from the
// schema; these keep hold of the group that they came from, for fields that are read on demand.
package model

import (
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

// Group is a group as its caller may see it. The tags mark its plain data, for transport.PlainLists.
type Group struct {
	ID       string    `json:"id"`
	Kind     GroupKind `json:"kind"`
	Name     string    `json:"name"`
	FullPath string    `json:"fullPath"`
	Stored   *store.Group
}

// Plan is a top-level group's plan.
type Plan struct {
	Name             string
	Seats            int
	SeatControl      SeatControl
	BillableFrom     seats.Role
	TermStartsOn     seats.Date
	TermEndsOn       seats.Date
	NextTermStartsOn seats.Date
	NextTermSeats    *int
	NextTermLowered  bool
	SelfServe        bool
	Free             bool
	TrialEndsOn      seats.Date
	DormantAfterDays *int
	PurchaseURL      *string
	Active           bool
	Overdue          bool
	PaymentURL       *string
	Stored           *store.Group
}

// AddOnPurchase is the purchase in one slot of a top-level group.
type AddOnPurchase struct {
	AddOn                string
	Name                 string
	Quantity             int
	Assigned             int
	Waiting              int
	StartsOn             seats.Date
	ExpiresOn            seats.Date
	Active               bool
	Renewal              *AddOnRenewal
	Family               *string
	PurchaseXid          *string
	AutoAssign           bool
	AutoAssignGroupIds   []string
	ReclaimAfterIdleDays *int
	Stored               *store.Group
	Slot                 int
}

// UserRecord is one user across all customers. Its lists are read on demand.
type UserRecord struct{ User *User }

// Scim is a top-level group's directory.
type Scim struct {
	BaseURL      string
	Tokens       []*ScimTokenInfo
	UserCount    int
	Calls        []*ScimCall
	RoleMappings []*RoleMapping
	Stored       *store.Group
}
