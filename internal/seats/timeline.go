package seats

import (
	"cmp"
	"slices"
	"strings"

	"github.com/seatwarden/seatwarden/internal/messages"
)

// NamesShown is how many people or addresses a sentence names before it counts the rest.
const NamesShown = 3

// Story is an event with the present names of what it refers to.
type Story struct {
	Event
	// Size is how many people or invitations the event names. Users may hold only NamesShown of them.
	Size     int
	Actor    *User
	RoleName string
	// Inviter is set on an acceptance of an invitation that a user made.
	Inviter *User
	// GroupPath is empty for a group that has been deleted.
	GroupPath string
	// Addresses has those of the first invitations that have not been erased.
	Addresses []string
	// SoughtUserID or SoughtAddress is what a search has matched, which the sentence names first.
	SoughtUserID, SoughtAddress string
}

// IsAcceptanceOf reports whether the story could be the acceptance of this accepted invitation. Of several
// for which that holds, it is that of the newest.
func (s Story) IsAcceptanceOf(i Invitation) bool {
	return s.Reason == Acceptance && len(s.Users) == 1 && s.Users[0].ID == i.AcceptedBy &&
		s.Trail == i.Trail && !i.CreatedAt.After(s.At)
}

// Summary tells what happened and why. subjectID, if among the users, is named first.
func (s Story) Summary(subjectID string) messages.Message {
	subjectID = cmp.Or(subjectID, s.SoughtUserID)
	if strings.HasPrefix(string(s.Kind), "billing.") {
		return s.billingSummary(subjectID)
	}
	sentence := messages.New(s.messageID(), s.facts(subjectID)...)
	if s.Peak > 0 {
		return messages.Sentences{sentence, messages.New("story.peakRaised", "peak", s.Peak)}.Says()
	}
	return sentence
}

// facts are the arguments from which each story's message takes what it needs.
func (s Story) facts(subjectID string) []any {
	var groupPath any = s.GroupPath
	if s.GroupPath == "" {
		groupPath = messages.New("story.deletedGroupPath")
	}
	by, actorName := s.by()
	facts := []any{
		"people", s.names(subjectID), "peopleCount", max(1, s.Size), "groupPath", groupPath,
		"by", by, "actorName", actorName, "reason", s.Reason, "roleName", messages.Role(s.RoleName),
		"expires", s.ExpiresOn != "", "expiresOn", s.ExpiresOn, "purchased", s.Purchased,
		"groupName", s.Name, "planName", s.Name, "addOnName", s.Name, "directoryGroupName", s.Name,
		"asked", s.asked(), "source", s.Source, "invitations", len(s.RequestIDs),
	}
	if s.Inviter != nil {
		facts = append(facts, "inviterName", nameOf(*s.Inviter))
	}
	if s.PlanSeatsUsed != nil {
		facts = append(facts, "billed", max(s.Purchased, *s.PlanSeatsUsed))
	}
	if len(s.Domains) > 0 {
		facts = append(facts, "domains", messages.Commas(messages.Items(s.Domains)))
	}
	return append(facts, s.termFacts()...)
}

// by tells whether a user or a named key acted, and their name.
func (s Story) by() (by string, name any) {
	switch {
	case s.Actor != nil:
		return "user", nameOf(*s.Actor)
	case s.Via != "":
		return "key", s.Via
	}
	return "none", ""
}

func (s Story) messageID() string {
	switch s.Kind {
	case GroupCreated, GroupRenamed, GroupDeleted:
		return s.groupMessageID()
	case RequestsMade, RequestsPending, RequestsWaiting, RequestsGranted, RequestsDeclined, RequestsWithdrawn:
		return s.requestMessageID()
	case JoinLinkMade, JoinLinkEnded, DomainsChanged, JoinPolicyChanged, RoleMappingChanged:
		return s.joiningMessageID()
	case DirectoryTokensChanged:
		return tokenStories[s.terms().Tokens]
	case PlanChanged, PlanCancelled, TermStarted, TrialEnded:
		return s.planMessageID()
	}
	return cmp.Or(s.memberMessageID(), s.seatMessageID(), string(s.Kind))
}

var tokenStories = map[TokenChange]string{
	TokenMade:       "story.directory.tokenMade",
	TokensRevoked:   "story.directory.tokensRevoked",
	TokensTakenOver: "story.directory.tokensTakenOver",
	TokenLapsed:     "story.directory.tokenLapsed",
}

func (s Story) groupMessageID() string {
	switch {
	case s.Reason == MovedIn:
		return "story.groups.imported"
	case s.Kind == GroupCreated:
		return "story.groups.created"
	case s.Kind == GroupDeleted:
		return "story.groups.deleted"
	case s.GroupPath != "" && !strings.Contains(s.GroupPath, "/"):
		return "story.groups.renamed"
	}
	return "story.groups.childRenamed"
}

func (s Story) memberMessageID() string {
	switch granted := s.Kind == MembersAdded || s.Kind == MembersUpdated; {
	case s.Kind == MembersAdded && s.Reason == Requested:
		return "story.members.joined"
	case granted && s.Reason == Acceptance && s.Inviter != nil:
		return "story.members.acceptedFrom"
	case granted && s.Reason == Acceptance:
		return "story.members.accepted"
	case s.Kind == MembersUpdated:
		return "story.members.updated"
	case s.Kind == MembersAdded:
		return "story.members.added"
	case s.Kind == MembersRemoved && s.byThemselves() && s.Reason == "":
		return "story.members.left"
	case s.Kind == MembersRemoved:
		return "story.members.removed"
	case s.Kind == MembersSuspended && s.Reason == StillSuspended:
		return "story.members.stillSuspended"
	case s.Kind == MembersSuspended:
		return "story.members.suspended"
	case s.Kind == MembersReinstated:
		return "story.members.reinstated"
	case s.Kind == MembersDormant:
		return "story.members.dormant"
	case s.Kind == MembersWoke:
		return "story.members.activeAgain"
	case s.Kind == InvitationsMade:
		return "story.invitations.made"
	case s.Kind == InvitationResent:
		return "story.invitations.resent"
	case s.Kind == InvitationsEnded && s.Reason == Revocation:
		return "story.invitations.revoked"
	case s.Kind == InvitationsEnded:
		return "story.invitations.ended"
	}
	return ""
}

func (s Story) byThemselves() bool { return s.Size == 1 && s.Users[0].ID == s.ActorID }

func (s Story) seatMessageID() string {
	switch {
	case s.Kind == PurchaseChanged:
		return "story.addOn.changed"
	case s.Kind == PolicyChanged && s.terms().AutoAssign:
		return "story.addOn.policyAutomatic"
	case s.Kind == PolicyChanged:
		return "story.addOn.policyByHand"
	case s.Kind == SeatsAssigned && s.Reason == Automatic:
		return "story.seats.assignedAsNext"
	case s.Kind == SeatsAssigned:
		return "story.seats.assigned"
	case s.Kind == SeatsUnassigned && s.Reason == Manual:
		return "story.seats.unassigned"
	case s.Kind == SeatsUnassigned:
		return "story.seats.lost"
	case s.Kind == SeatsWaitlisted:
		return "story.seats.waitlisted"
	case s.Kind == SeatsLeftLine:
		return "story.seats.leftLine"
	case s.Kind == SeatsBackInLine:
		return "story.seats.backInLine"
	case s.Kind == SeatsIdleNotice && s.Mailed:
		return "story.seats.idleNoticeMailed"
	case s.Kind == SeatsIdleNotice:
		return "story.seats.idleNoticeDue"
	case s.Kind == SeatsNoticeFailed:
		return "story.seats.idleNoticeFailed"
	}
	return ""
}

// names lists the first people or addresses, and counts the rest.
func (s Story) names(subjectID string) any {
	addresses := s.Addresses
	if at := slices.Index(addresses, s.SoughtAddress); at > 0 {
		addresses = slices.Concat(addresses[at:at+1], addresses[:at], addresses[at+1:])
	}
	names := messages.Items(addresses[:min(len(addresses), NamesShown)])
	if len(s.InvitationIDs) == 0 {
		for _, user := range s.Users {
			if user.ID == subjectID {
				names = slices.Insert(names, 0, nameOf(user))
			} else if len(names) < NamesShown {
				names = append(names, nameOf(user))
			}
		}
	}
	names = names[:min(len(names), NamesShown)]
	switch rest := s.Size - len(names); {
	case len(names) == 0:
		return messages.New("story.people.erased", "count", s.Size)
	case rest > 0:
		return messages.New("story.people.andOthers", "names", messages.Commas(names), "count", rest)
	}
	return messages.And(names)
}

func nameOf(user User) any {
	if user.IsDeleted() {
		return DeletedUserName()
	}
	return user.DisplayName()
}

// DeletedUserName is what the timeline calls someone who has been erased.
func DeletedUserName() messages.Message { return messages.New("story.people.deletedUser") }
