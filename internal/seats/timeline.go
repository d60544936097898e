package seats

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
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
func (s Story) Summary(subjectID string, wording *Wording) string {
	subjectID = cmp.Or(subjectID, s.SoughtUserID)
	if strings.HasPrefix(string(s.Kind), "billing.") {
		return s.billingSentence(subjectID)
	}
	who := s.names(subjectID)
	byUsers := append([]string{who, s.Name, s.GroupPath, s.RoleName, s.Via}, s.Domains...)
	if s.Kind == PlanChanged {
		byUsers = append(byUsers, s.Note) // It has a role's name.
	}
	for _, user := range []*User{s.Actor, s.Inviter} {
		if user != nil {
			byUsers = append(byUsers, user.DisplayName())
		}
	}
	sentence := wording.Apply(s.sentence(who), byUsers...)
	if s.Peak > 0 {
		sentence += fmt.Sprintf(" This raised the peak to %s.", plural(s.Peak, "seat"))
	}
	return sentence
}

func (s Story) sentence(who string) string {
	group := cmp.Or(s.GroupPath, "a subgroup or project that has since been deleted")
	by := ""
	if s.Actor != nil {
		by = " by " + s.Actor.DisplayName()
	} else if s.Via != "" {
		by = " via " + s.Via
	}
	was := " was"
	if s.Size > 1 {
		was = " were"
	}
	role := s.RoleName
	if s.ExpiresOn != "" {
		role += fmt.Sprintf(" until %s", s.ExpiresOn)
	}
	if s.SeatControl == FollowUse && (s.Kind == PlanChanged || s.Kind == TermStarted) {
		return s.followingPlanSentence(by)
	}
	switch s.Kind {
	case GroupCreated:
		if s.Reason == MovedIn {
			return fmt.Sprintf("%s was imported with %s.", s.Name, s.Note)
		}
		return s.Name + " was created" + by + "."
	case GroupRenamed:
		what := "A subgroup or project"
		if s.GroupPath != "" && !strings.Contains(s.GroupPath, "/") {
			what = "The group"
		}
		return fmt.Sprintf("%s was renamed to %s%s; it is now %s.", what, s.Name, by, group)
	case GroupDeleted:
		return s.Name + " was deleted" + by + "."
	case RequestsMade, RequestsPending, RequestsWaiting, RequestsGranted, RequestsDeclined, RequestsWithdrawn:
		return s.requestSentence(who, group, by)
	case JoinLinkMade, JoinLinkEnded, DomainsChanged, JoinPolicyChanged, RoleMappingChanged:
		return s.joiningSentence(group, by)
	case MembersAdded, MembersUpdated:
		if s.Reason == Requested && s.Kind == MembersAdded {
			return fmt.Sprintf("%s joined %s as %s.", who, group, role)
		}
		if s.Reason == Acceptance {
			from := ""
			if s.Inviter != nil {
				from = " from " + s.Inviter.DisplayName()
			}
			return fmt.Sprintf("%s accepted an invitation%s to %s as %s.", who, from, group, role)
		}
		if s.Kind == MembersUpdated {
			return fmt.Sprintf("%s%s made %s in %s%s.", who, was, role, group, by)
		}
		return fmt.Sprintf("%s%s added to %s as %s%s.", who, was, group, role, by)
	case MembersRemoved:
		if s.Size == 1 && s.Users[0].ID == s.ActorID && s.Reason == "" {
			return fmt.Sprintf("%s left %s.", who, group)
		}
		return fmt.Sprintf("%s%s removed from %s%s%s.", who, was, group, by, because[s.Reason])
	case MembersSuspended:
		if s.Reason == StillSuspended {
			return who + " joined again, still suspended."
		}
		return who + was + " suspended" + by + "."
	case MembersReinstated:
		return who + was + " reinstated" + by + "."
	case DirectoryTokensChanged:
		return s.Note + by + "."
	case MembersDormant:
		return who + " turned dormant for lack of use, and stopped taking a seat."
	case MembersWoke:
		return who + was + " counted as active again."
	case TrialEnded:
		return fmt.Sprintf("The trial of the %s plan ended.", s.Name)
	case InvitationsMade:
		return fmt.Sprintf("%s%s invited to %s as %s%s.", who, was, group, role, by)
	case InvitationResent:
		return fmt.Sprintf("The invitation of %s to %s was resent%s.", who, group, by)
	case InvitationsEnded:
		if s.Reason == Revocation {
			return fmt.Sprintf("The invitation of %s to %s was revoked%s.", who, group, by)
		}
		return fmt.Sprintf("The invitation of %s to %s ended%s.", who, group, because[s.Reason])
	case PlanChanged:
		return fmt.Sprintf("The plan was set to %s with %s%s (%s).", s.Name, plural(s.Purchased, "seat"), by, s.Note)
	case PlanCancelled:
		return fmt.Sprintf("The %s plan was cancelled%s.", s.Name, by)
	case TermStarted:
		return fmt.Sprintf("A new term of the %s plan began with %s, and the peak restarted.",
			s.Name, plural(s.Purchased, "seat"))
	default:
		return s.seatSentence(who, was, by)
	}
}

func (s Story) seatSentence(who, was, by string) string {
	switch s.Kind {
	case PurchaseChanged:
		return fmt.Sprintf("%s was set to %s%s (%s).", s.Name, plural(s.Purchased, "seat"), by, s.Note)
	case PolicyChanged:
		return fmt.Sprintf("The %s policy was changed%s: seats are %s.", s.Name, by, s.Note)
	case SeatsAssigned:
		if s.Reason == Automatic {
			by = " automatically, as next in line"
		}
		return fmt.Sprintf("%s%s given a seat of %s%s.", who, was, s.Name, by)
	case SeatsUnassigned:
		if s.Reason == Manual {
			return fmt.Sprintf("%s%s unassigned from %s%s, and won't get a seat again automatically.", who, was, s.Name,
				by)
		}
		return fmt.Sprintf("%s lost their %s seat%s.", who, s.Name, because[s.Reason])
	case SeatsWaitlisted:
		return fmt.Sprintf("%s%s put on the waiting list for %s, because no seat was free (%d bought).",
			who, was, s.Name, s.Purchased)
	case SeatsLeftLine:
		why := cmp.Or(because[s.Reason], ", because the policy no longer assigns to them")
		return fmt.Sprintf("%s left the waiting list for %s%s.", who, s.Name, why)
	case SeatsBackInLine:
		return fmt.Sprintf("%s tried to use %s again and went back in line.", who, s.Name)
	case SeatsIdleNotice:
		if s.Mailed {
			return fmt.Sprintf("%s%s told by mail that their unused %s seat goes to someone waiting in 3 days.",
				who, was, s.Name)
		}
		return fmt.Sprintf("%s%s due a notice about their unused %s seat. "+
			"It goes to someone waiting 3 days after the notice has gone out.", who, was, s.Name)
	case SeatsNoticeFailed:
		return fmt.Sprintf("%s kept their unused %s seat, because no notice could be sent to them.", who, s.Name)
	default:
		return string(s.Kind)
	}
}

var because = map[Reason]string{
	Swapped:          ", because they were given another type of seat",
	RequestEnded:     ", because their request ended",
	Acceptance:       ", because it was accepted",
	Expiry:           ", because its time ran out",
	Revocation:       ", because it was revoked",
	UserAdded:        ", because they were added directly",
	UserLeft:         ", because they were removed",
	UserGone:         ", because their account was deleted",
	AddressErased:    ", because the address was erased",
	GroupGone:        ", because the subgroup or project was deleted",
	InviterLostRight: ", because whoever sent it may no longer grant that role",
	NoLongerEligible: ", because they left, were suspended or no longer have a role that allows add-ons",
	QuantityLowered:  ", because fewer seats were bought and theirs was among the least used",
	Idle:             ", because it was unused and someone was waiting",
}

func (s Story) names(subjectID string) string {
	names, total := s.Addresses, s.Size
	if at := slices.Index(names, s.SoughtAddress); at > 0 {
		names = slices.Concat(names[at:at+1], names[:at], names[at+1:])
	}
	if len(s.InvitationIDs) == 0 {
		for _, user := range s.Users {
			if user.ID == subjectID {
				names = append([]string{user.DisplayName()}, names...)
			} else if len(names) < NamesShown {
				names = append(names, user.DisplayName())
			}
		}
	}
	names = names[:min(len(names), NamesShown)]
	switch rest := total - len(names); {
	case len(names) == 0:
		return plural(total, "erased invitee")
	case rest > 0:
		return strings.Join(names, ", ") + " and " + plural(rest, "other")
	case len(names) > 1:
		return strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1]
	}
	return names[0]
}

func plural(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}
