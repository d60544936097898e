package seats

import "fmt"

// Summary tells what will happen and why.
func (e Effect) Summary(roles *Roles, wording *Wording) string {
	story := Story{Event: Event{Users: e.Users}, Size: e.Count}
	who, role := "You", roles.Of(e.Role).Name
	if !e.OnlyCaller && len(e.Users) > 0 {
		who = story.names("")
	}
	return wording.Apply(e.sentence(who, role), who, e.Name, role)
}

func (e Effect) sentence(who, role string) string {
	f := fmt.Sprintf
	switch invitations := plural(e.Count, "invitation"); {
	case e.Kind == QuantitySent:
		return f(comingSteps[e.Sent.Charge], e.Name, e.Sent.From, e.Sent.To, e.Sent.PeriodEndsOn)
	case e.Kind == PaymentFellOverdue:
		return "A payment will be shown as overdue. Access goes on."
	case e.Kind == PaymentOverdueEnded:
		return "The payment will no longer be shown as overdue."
	case e.AddOn != "" && e.RequestIDs == nil:
		return e.seatSentence(who)
	case e.RequestIDs != nil:
		return e.requestSentence(who)
	case e.Kind == MembersAdded && role == "":
		return f("%s will be added.", who)
	case e.Kind == MembersAdded && e.ExpiresOn != "":
		return f("%s will be added as %s until %s.", who, role, e.ExpiresOn)
	case e.Kind == MembersAdded:
		return f("%s will be added as %s.", who, role)
	case e.Kind == MembersUpdated && role == "":
		return f("%s will get another role or expiry.", who)
	case e.Kind == MembersUpdated && e.ExpiresOn != "":
		return f("%s will be %s until %s.", who, role, e.ExpiresOn)
	case e.Kind == MembersUpdated:
		return f("%s will be %s, with no expiry.", who, role)
	case e.Kind == MembersRemoved && e.Reason == GroupGone:
		return f("%s will no longer be a member there.", who)
	case e.Kind == MembersRemoved:
		return f("%s will be removed.", who)
	case e.Kind == MembersSuspended && e.Reason == StillSuspended:
		return f("%s will still be suspended.", who)
	case e.Kind == MembersSuspended:
		return f("%s will be suspended.", who)
	case e.Kind == MembersReinstated:
		return f("%s will be reinstated.", who)
	case e.Kind == MembersDormant:
		return f("%s will turn dormant, and stop taking a seat.", who)
	case e.Kind == MembersWoke:
		return f("%s will be counted as active again.", who)
	case e.Kind == InvitationsMade:
		return f("%s will be sent.", invitations)
	case e.Kind == InvitationsEnded && e.Reason == InviterLostRight:
		return f("%s will end, because whoever invited could no longer grant the role.", invitations)
	case e.Kind == InvitationsEnded && (e.Reason == UserAdded || e.Reason == Acceptance):
		return f("%s will no longer be needed.", invitations)
	case e.Kind == InvitationsEnded:
		return f("%s will end.", invitations)
	case e.Kind == JoinLinkEnded:
		return f("%s will stop working.", plural(e.Count, "join link"))
	case e.Kind == DirectoryTokensChanged:
		return "The directory's token will end with its holder's ownership, and the directory will stop syncing. " +
			"Another owner can take the token over first, in Settings."
	case e.Kind == GroupDeleted:
		return f("%s will be deleted, with everything in it.", e.Name)
	case e.Kind == JoinPolicyChanged:
		return "The join policy will change."
	case e.Kind == RoleMappingChanged:
		return "The roles that the directory gives will change."
	case e.Kind == PlanCancelled:
		return f("The %s plan will be cancelled.", e.Name)
	case e.Kind == TrialEnded:
		return f("The trial of the %s plan will end.", e.Name)
	case e.Kind == TermStarted:
		return f("A new term of the %s plan will begin.", e.Name)
	}
	return f("The plan will be %s, with %s.", e.Name, plural(e.Purchased, "seat"))
}

// comingSteps are made of the name, the two quantities and the day on which the period ends.
var comingSteps = map[Charge]string{
	ChargedNow:    "The %[1]s seats billed will go from %[2]d to %[3]d, and the rest of the period is charged at once.",
	InvoicedNow:   "The %[1]s seats billed will go from %[2]d to %[3]d, with an invoice for the rest of the period.",
	OnNextInvoice: "The %[1]s seats billed will go from %[2]d to %[3]d, charged on the next invoice.",
	Credited:      "The %[1]s seats billed will go from %[2]d to %[3]d, credited on the next invoice.",
	AlreadyPaid:   "The %[1]s seats billed will go from %[2]d to %[3]d at no charge for this period.",
	NoCredit:      "The %[1]s seats billed will go from %[2]d to %[3]d, with no credit for this period.",
	AtRenewal: "The %[1]s seats billed will go from %[2]d to %[3]d at the renewal on %[4]s. " +
		"Until then the seats stay, and there is no credit.",
	OnTrial:          "The %[1]s seats billed will go from %[2]d to %[3]d. Nothing is charged during the trial.",
	AwaitingPayment:  "An invoice will be made to take the %[1]s seats from %[2]d to %[3]d.",
	PaymentWithdrawn: "The unpaid invoice for %[2]d %[1]s seats will be withdrawn, and the seats billed stay at %[3]d.",
}

func (e Effect) seatSentence(who string) string {
	f := fmt.Sprintf
	switch {
	case e.Kind == SeatsAssigned && e.Reason == Automatic:
		return f("%s will get a seat of %s, as next in line.", who, e.Name)
	case e.Kind == SeatsAssigned:
		return f("%s will get a seat of %s.", who, e.Name)
	case e.Kind == SeatsUnassigned && e.Reason == Swapped:
		return f("%s will give up a seat of %s for another type of seat.", who, e.Name)
	case e.Kind == SeatsUnassigned && e.Reason == Manual:
		return f("%s will lose a seat of %s, and won't get one again automatically.", who, e.Name)
	case e.Kind == SeatsUnassigned:
		return f("%s will lose a seat of %s.", who, e.Name)
	case e.Kind == SeatsWaitlisted:
		return f("%s will wait for a seat of %s.", who, e.Name)
	case e.Kind == SeatsLeftLine:
		return f("%s will leave the waiting list for %s.", who, e.Name)
	case e.Kind == SeatsIdleNotice:
		return f("%s will get notice that an unused seat of %s goes to someone waiting.", who, e.Name)
	case e.Kind == SeatsNoticeFailed:
		return f("%s will keep an unused seat of %s, because no notice can be sent.", who, e.Name)
	case e.Kind == PolicyChanged:
		return f("The %s policy will change.", e.Name)
	}
	return f("%s will have %s.", e.Name, plural(e.Purchased, "seat"))
}

func (e Effect) requestSentence(who string) string {
	requests := plural(e.Count, "request")
	if e.OnlyCaller {
		requests = "Your request"
	} else if len(e.Users) > 0 {
		requests += " (" + who + ")"
	}
	return requests + map[EventKind]string{
		RequestsMade: " will be made.", RequestsPending: " will need approval again.",
		RequestsWaiting: " will wait for a free seat.", RequestsGranted: " will be granted.",
		RequestsDeclined: " will be declined.", RequestsWithdrawn: " will end.",
	}[e.Kind]
}
