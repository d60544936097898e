package seats

import (
	"fmt"
	"strings"
)

var askedBy = map[RequestSource]string{FromLink: " by a link", FromDomain: " by their domain"}

var whyWithdrawn = map[Reason]string{
	LinkEnded:    ", because its link was ended",
	DomainClosed: ", because their domain no longer lets them join",
	Superseded:   ", because a newer choice took its place",
}

var domainPolicies = map[DomainJoin]string{
	DomainJoinOff:      "may not join",
	DomainJoinApproval: "may ask to join as %s",
	DomainJoinOpen:     "may join as %s without approval",
}

// requestSentence tells of an event that names requests.
func (s Story) requestSentence(who, group, by string) string {
	what := fmt.Sprintf("to join %s as %s", group, s.RoleName)
	if s.AddOn != "" {
		what = fmt.Sprintf("for a seat of %s", s.Name)
	}
	if s.RequestKind == RoleRequest {
		what = fmt.Sprintf("to be %s in %s", s.RoleName, group)
	}
	request := fmt.Sprintf("The request of %s %s", who, what)
	if s.Source == FromDirectory {
		if what = fmt.Sprintf("to add %s to %s", who, group); s.Size == 0 {
			what = fmt.Sprintf("for %s to %s", plural(len(s.RequestIDs), "invitation"), group)
		}
		if s.RequestKind == RoleRequest {
			what = fmt.Sprintf("to make %s %s in %s", who, s.RoleName, group)
		}
		who, request = "The directory", "The directory's request "+what
	}
	switch {
	case s.Kind == RequestsMade:
		return fmt.Sprintf("%s asked %s%s.", who, what, askedBy[s.Source])
	case s.Kind == RequestsPending:
		return request + " now needs approval."
	case s.Kind == RequestsDeclined:
		return request + " was declined" + by + "."
	case s.Kind == RequestsWithdrawn && s.Reason == "":
		return request + " was withdrawn."
	case s.Kind == RequestsWithdrawn:
		return request + " ended" + whyWithdrawn[s.Reason] + because[s.Reason] + "."
	case s.Source == FromDirectory || s.Size == 1 && s.Users[0].ID == s.ActorID:
		by = ""
	}
	switch {
	case s.Kind == RequestsGranted:
		return request + " was granted" + by + "."
	case by != "":
		return request + " was approved" + by + ", and waits for a free seat."
	}
	return request + " waits for a free seat."
}

// joiningSentence tells of an event about a link or the domains.
func (s Story) joiningSentence(group, by string) string {
	switch {
	case s.Kind == JoinLinkMade:
		return fmt.Sprintf("A link to join %s as %s was made%s. It expires on %s.", group, s.RoleName, by, s.ExpiresOn)
	case s.Kind == JoinLinkEnded && s.Reason == Revocation:
		return fmt.Sprintf("A link to join %s as %s was revoked%s.", group, s.RoleName, by)
	case s.Kind == JoinLinkEnded && s.Reason == InviterLostRight:
		return fmt.Sprintf("A link to join %s as %s ended, because its maker may no longer grant that role.",
			group, s.RoleName)
	case s.Kind == JoinLinkEnded:
		return fmt.Sprintf("A link to join %s as %s ended%s.", group, s.RoleName, because[s.Reason])
	case s.Kind == JoinPolicyChanged:
		policy := strings.Replace(domainPolicies[s.DomainJoin], "%s", s.RoleName, 1)
		return fmt.Sprintf("The join policy was changed%s: users at the verified domains %s.", by, policy)
	case s.Kind == RoleMappingChanged && s.Name == "" && s.Role == NoRole:
		return fmt.Sprintf("The role of everyone else whom the directory adds was set back to the default%s.", by)
	case s.Kind == RoleMappingChanged && s.Name == "":
		return fmt.Sprintf("The role of everyone else whom the directory adds was set to %s%s.", s.RoleName, by)
	case s.Kind == RoleMappingChanged && s.Role == NoRole:
		return fmt.Sprintf("The role that the directory gives the members of %s was cleared%s.", s.Name, by)
	case s.Kind == RoleMappingChanged:
		return fmt.Sprintf("The role that the directory gives the members of %s was set to %s%s.", s.Name, s.RoleName,
			by)
	case len(s.Domains) == 0:
		return "The verified domains were cleared" + by + "."
	}
	return fmt.Sprintf("The verified domains were set to %s%s.", strings.Join(s.Domains, ", "), by)
}
