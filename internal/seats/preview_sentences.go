package seats

import "github.com/seatwarden/seatwarden/internal/messages"

// Summary tells what will happen and why.
func (e Effect) Summary(roles *Roles) messages.Message {
	if e.Kind == QuantitySent {
		return e.Sent.message(comingSteps, e.Name)
	}
	role, whose := roles.Of(e.Role).Name, "unnamed"
	if e.OnlyCaller {
		whose = "yours"
	} else if len(e.Users) > 0 {
		whose = "named"
	}
	return messages.New(e.messageID(role != ""),
		"people", Story{Event: Event{Users: e.Users}, Size: e.Count}.names(""), "peopleCount", e.Count,
		"onlyYou", whose != "named", "whose", whose, "count", e.Count,
		"roleName", messages.Role(role), "expiresOn", e.ExpiresOn, "purchased", e.Purchased,
		"groupName", e.Name, "planName", e.Name, "addOnName", e.Name)
}

func (e Effect) messageID(hasRole bool) string {
	switch {
	case e.Kind == PaymentFellOverdue:
		return "effect.payment.overdue"
	case e.Kind == PaymentOverdueEnded:
		return "effect.payment.noLongerOverdue"
	case e.AddOn != "" && e.RequestIDs == nil:
		return e.seatMessageID()
	case e.RequestIDs != nil:
		return comingRequests[e.Kind]
	case e.Kind == MembersAdded && !hasRole:
		return "effect.members.added"
	case e.Kind == MembersAdded && e.ExpiresOn != "":
		return "effect.members.addedAsUntil"
	case e.Kind == MembersAdded:
		return "effect.members.addedAs"
	case e.Kind == MembersUpdated && !hasRole:
		return "effect.members.updated"
	case e.Kind == MembersUpdated && e.ExpiresOn != "":
		return "effect.members.updatedToUntil"
	case e.Kind == MembersUpdated:
		return "effect.members.updatedTo"
	case e.Kind == MembersRemoved && e.Reason == GroupGone:
		return "effect.members.removedWithGroup"
	case e.Kind == MembersRemoved:
		return "effect.members.removed"
	case e.Kind == MembersSuspended && e.Reason == StillSuspended:
		return "effect.members.stillSuspended"
	case e.Kind == MembersSuspended:
		return "effect.members.suspended"
	case e.Kind == MembersReinstated:
		return "effect.members.reinstated"
	case e.Kind == MembersDormant:
		return "effect.members.dormant"
	case e.Kind == MembersWoke:
		return "effect.members.activeAgain"
	case e.Kind == InvitationsMade:
		return "effect.invitations.sent"
	case e.Kind == InvitationsEnded && e.Reason == InviterLostRight:
		return "effect.invitations.inviterLostRight"
	case e.Kind == InvitationsEnded && (e.Reason == UserAdded || e.Reason == Acceptance):
		return "effect.invitations.notNeeded"
	case e.Kind == InvitationsEnded:
		return "effect.invitations.ended"
	case e.Kind == JoinLinkEnded:
		return "effect.joinLinks.ended"
	case e.Kind == DirectoryTokensChanged:
		return "effect.directory.tokenEnded"
	case e.Kind == GroupDeleted:
		return "effect.groupDeleted"
	case e.Kind == JoinPolicyChanged:
		return "effect.joinPolicyChanged"
	case e.Kind == RoleMappingChanged:
		return "effect.directory.rolesChanged"
	case e.Kind == PlanCancelled:
		return "effect.plan.cancelled"
	case e.Kind == TrialEnded:
		return "effect.plan.trialEnded"
	case e.Kind == TermStarted:
		return "effect.plan.termStarted"
	}
	return "effect.plan.changed"
}

var comingSteps = map[Charge]string{
	ChargedNow:       "effect.billed.chargedNow",
	InvoicedNow:      "effect.billed.invoicedNow",
	OnNextInvoice:    "effect.billed.onNextInvoice",
	Credited:         "effect.billed.credited",
	AlreadyPaid:      "effect.billed.alreadyPaid",
	NoCredit:         "effect.billed.noCredit",
	AtRenewal:        "effect.billed.atRenewal",
	OnTrial:          "effect.billed.onTrial",
	AwaitingPayment:  "effect.billed.awaitingPayment",
	PaymentWithdrawn: "effect.billed.paymentWithdrawn",
}

func (e Effect) seatMessageID() string {
	switch {
	case e.Kind == SeatsAssigned && e.Reason == Automatic:
		return "effect.seats.assignedAsNext"
	case e.Kind == SeatsAssigned:
		return "effect.seats.assigned"
	case e.Kind == SeatsUnassigned && e.Reason == Swapped:
		return "effect.seats.swapped"
	case e.Kind == SeatsUnassigned && e.Reason == Manual:
		return "effect.seats.unassigned"
	case e.Kind == SeatsUnassigned:
		return "effect.seats.lost"
	case e.Kind == SeatsWaitlisted:
		return "effect.seats.waitlisted"
	case e.Kind == SeatsLeftLine:
		return "effect.seats.leftLine"
	case e.Kind == SeatsIdleNotice:
		return "effect.seats.idleNotice"
	case e.Kind == SeatsNoticeFailed:
		return "effect.seats.idleNoticeFailed"
	case e.Kind == PolicyChanged:
		return "effect.addOn.policyChanged"
	}
	return "effect.addOn.changed"
}

var comingRequests = map[EventKind]string{
	RequestsMade:      "effect.request.made",
	RequestsPending:   "effect.request.pending",
	RequestsWaiting:   "effect.request.waiting",
	RequestsGranted:   "effect.request.granted",
	RequestsDeclined:  "effect.request.declined",
	RequestsWithdrawn: "effect.request.ended",
}
