package jobs

import (
	"slices"

	"github.com/seatwarden/seatwarden/internal/integration/stripe"
	"github.com/seatwarden/seatwarden/internal/seats"
)

// These are the parts of a payload that only the events about billing have.

type quantityData struct {
	SubscriptionID string       `json:"subscriptionId"`
	From           int          `json:"from"`
	To             int          `json:"to"`
	Charge         seats.Charge `json:"charge"`
	PeriodEndsOn   seats.Date   `json:"periodEndsOn,omitempty"`
	Joined         int          `json:"joined"`
	Left           int          `json:"left"`
	JoinedUserIDs  []string     `json:"joinedUserIds"`
	LeftUserIDs    []string     `json:"leftUserIds"`
}

func quantityOf(e seats.Event) *quantityData {
	sent := e.Sent
	if sent == nil {
		return nil
	}
	hasLeft := func(id string) bool { return slices.Contains(sent.LeftIDs, id) }
	return &quantityData{
		SubscriptionID: sent.SubscriptionID, From: sent.From, To: sent.To, Charge: sent.Charge,
		PeriodEndsOn: sent.PeriodEndsOn, Joined: sent.Joined, Left: sent.Left,
		JoinedUserIDs: slices.DeleteFunc(e.UserIDs(), hasLeft),
		LeftUserIDs:   append([]string{}, sent.LeftIDs...),
	}
}

type settlementData struct {
	As     seats.Settlement `json:"as"`
	Owed   int              `json:"owed"`
	TermID string           `json:"termId,omitempty"`
	Note   string           `json:"note,omitempty"`
}

func settlementOf(root *seats.Root, e seats.Event) *settlementData {
	if e.Settled == nil {
		return nil
	}
	data := &settlementData{As: e.Settled.As, Owed: e.Settled.Owed, Note: e.Settled.Note}
	if e.Settled.TermNumber != 0 {
		data.TermID = seats.PublicID(root.ID, e.Settled.TermNumber)
	}
	return data
}

type problemData struct {
	Kind           seats.ProblemKind `json:"kind"`
	SubscriptionID string            `json:"subscriptionId"`
	Message        string            `json:"message"`
}

func problemOf(e seats.Event) *problemData {
	if e.Problem == nil {
		return nil
	}
	return &problemData{e.Problem.Kind, e.Problem.SubscriptionID, stripe.Describe(*e.Problem)}
}
