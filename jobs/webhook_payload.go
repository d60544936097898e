package jobs

import (
	"time"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// payload is a webhook's body, as docs/reference/webhooks.md describes it.
type payload struct {
	Type      seats.EventKind `json:"type"`
	Timestamp time.Time       `json:"timestamp"`
	Data      payloadData     `json:"data"`
}

type payloadData struct {
	RootGroupID   string       `json:"rootGroupId"`
	Sequence      int64        `json:"sequence"`
	Cursor        string       `json:"cursor"`
	GroupID       string       `json:"groupId"`
	ActorID       string       `json:"actorId,omitempty"`
	Via           string       `json:"via,omitempty"`
	UserIDs       []string     `json:"userIds"`
	InvitationIDs []string     `json:"invitationIds,omitempty"`
	Role          string       `json:"role,omitempty"`
	ExpiresOn     seats.Date   `json:"expiresOn,omitempty"`
	Reason        seats.Reason `json:"reason,omitempty"`
	Name          string       `json:"name,omitempty"`
	AddOn         string       `json:"addOn,omitempty"`
	Purchased     *int         `json:"seatsPurchased,omitempty"`
	Used          *int         `json:"seatsUsed,omitempty"`
	Waiting       *int         `json:"waiting,omitempty"`
	Peak          int          `json:"peak,omitempty"`
	PlanSeatsUsed *int         `json:"planSeatsUsed,omitempty"`
	ReclaimAt     time.Time    `json:"reclaimAt,omitzero"`
	Mailed        bool         `json:"mailed,omitempty"`

	RequestIDs  []string            `json:"requestIds,omitempty"`
	Source      seats.RequestSource `json:"source,omitempty"`
	RequestKind seats.RequestKind   `json:"requestKind,omitempty"`
	JoinLinkID  string              `json:"joinLinkId,omitempty"`
	Domains     []string            `json:"domains,omitzero"`
	DomainJoin  seats.DomainJoin    `json:"domainJoin,omitempty"`

	Quantity   *quantityData   `json:"quantity,omitempty"`
	Settlement *settlementData `json:"settlement,omitempty"`
	Problem    *problemData    `json:"problem,omitempty"`
}

func payloadOf(roles *seats.Roles, root *seats.Root, e seats.Event) payload {
	data := payloadData{
		RootGroupID: root.GroupID, Sequence: e.Seq, Cursor: root.CursorAt(e.Position()),
		GroupID: e.GroupID, ActorID: e.ActorID, Via: e.Via, UserIDs: e.UserIDs(),
		Role: roles.Of(e.Role).Key, ExpiresOn: e.ExpiresOn, Reason: e.Reason,
		Name: e.Name, AddOn: e.AddOn, Peak: e.Peak,
		PlanSeatsUsed: e.PlanSeatsUsed, Source: e.Source, RequestKind: e.RequestKind, DomainJoin: e.DomainJoin,
	}
	for _, id := range e.InvitationIDs {
		data.InvitationIDs = append(data.InvitationIDs, seats.PublicID(root.ID, id))
	}
	for _, id := range e.RequestIDs {
		data.RequestIDs = append(data.RequestIDs, seats.PublicID(root.ID, id))
	}
	if e.JoinLinkID != 0 {
		data.JoinLinkID = seats.PublicID(root.ID, e.JoinLinkID)
	}
	if e.Kind == seats.DomainsChanged {
		data.Domains = append([]string{}, e.Domains...)
	}
	if e.GroupID == "" {
		// Events about the plan and add-ons belong to the top-level group.
		data.GroupID, data.Purchased = root.GroupID, &e.Purchased
	}
	if e.AddOn != "" {
		data.Used, data.Waiting = &e.Assigned, &e.Waiting
	}
	if e.Kind == seats.SeatsIdleNotice {
		data.ReclaimAt, data.Mailed = e.At.Add(seats.IdleNotice), e.Mailed
	}
	data.Quantity, data.Settlement, data.Problem = quantityOf(e), settlementOf(root, e), problemOf(e)
	return payload{Type: e.Kind, Timestamp: e.At, Data: data}
}
