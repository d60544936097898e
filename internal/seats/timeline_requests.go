package seats

// asked is what an event's requests are for, and whether the directory made them.
func (s Story) asked() string {
	switch directory := s.Source == FromDirectory; {
	case directory && s.RequestKind == RoleRequest:
		return "directoryRole"
	case directory && s.Size == 0:
		return "directoryInvite"
	case directory:
		return "directoryAdd"
	case s.RequestKind == RoleRequest:
		return "role"
	case s.AddOn != "":
		return "seat"
	}
	return "join"
}

// requestMessageID tells of an event that names requests.
func (s Story) requestMessageID() string {
	by, _ := s.by()
	switch decided := by != "none" && s.Source != FromDirectory && !s.byThemselves(); {
	case s.Kind == RequestsMade:
		return "story.requests.made"
	case s.Kind == RequestsPending:
		return "story.requests.pending"
	case s.Kind == RequestsDeclined:
		return "story.requests.declined"
	case s.Kind == RequestsWithdrawn && s.Reason == "":
		return "story.requests.withdrawn"
	case s.Kind == RequestsWithdrawn:
		return "story.requests.ended"
	case s.Kind == RequestsGranted && decided:
		return "story.requests.grantedBy"
	case s.Kind == RequestsGranted:
		return "story.requests.granted"
	case decided:
		return "story.requests.approvedAndWaiting"
	}
	return "story.requests.waiting"
}

var joinPolicyStories = map[DomainJoin]string{
	DomainJoinOff:      "story.joinPolicy.off",
	DomainJoinApproval: "story.joinPolicy.approval",
	DomainJoinOpen:     "story.joinPolicy.open",
}

// joiningMessageID tells of an event about a link, the domains or the directory's roles.
func (s Story) joiningMessageID() string {
	switch {
	case s.Kind == JoinLinkMade:
		return "story.joinLink.made"
	case s.Kind == JoinLinkEnded && s.Reason == Revocation:
		return "story.joinLink.revoked"
	case s.Kind == JoinLinkEnded:
		return "story.joinLink.ended"
	case s.Kind == JoinPolicyChanged:
		return joinPolicyStories[s.DomainJoin]
	case s.Kind == RoleMappingChanged && s.Name == "" && s.Role == NoRole:
		return "story.directory.defaultRoleCleared"
	case s.Kind == RoleMappingChanged && s.Name == "":
		return "story.directory.defaultRoleSet"
	case s.Kind == RoleMappingChanged && s.Role == NoRole:
		return "story.directory.roleCleared"
	case s.Kind == RoleMappingChanged:
		return "story.directory.roleSet"
	case len(s.Domains) == 0:
		return "story.domains.cleared"
	}
	return "story.domains.set"
}
