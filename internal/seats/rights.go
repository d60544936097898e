package seats

import "strings"

// mutationsByScopes says which named keys and staff may make each change: those with any of these scopes. A change
// is named as its mutation, whichever way it comes in. One that is not listed is closed to them all.
var mutationsByScopes = map[Scopes]string{
	ScopeCheck:                 "recordUse",
	ScopeBilling | StaffWrites: "setPlan cancelPlan purchaseAddOn updateSeats settleOverage",
	// Staff who could change an address, or accept for someone, could make themselves an owner.
	ScopeMembers: "upsertUsers deleteUser eraseEmail acceptInvitation createJoinLink setDomains updateJoinPolicy",
	ScopeMembers | StaffWrites: `createGroup updateGroup deleteGroup inviteMembers importMembers resendInvitation
		createInvitationLink revokeInvitation updateMembers removeMembers setSuspended
		updateAddOnPolicy assignSeats unassignSeats transferSeat decideRequests withdrawRequest revokeJoinLink`,
	ScopeSignIn:               "createUserToken",
	ScopeSignIn | StaffWrites: "revokeUserTokens",
	StaffWrites:               "retryJob",
	0: `createApiKey revokeApiKey createStaffToken revokeStaffTokens importGroups dismissCallout
		requestSeat requestRole join createScimToken revokeScimTokens takeOverScimTokens mapDirectoryGroup`,
}

var scopesByMutation = func() map[string]Scopes {
	index := map[string]Scopes{}
	for scopes, mutations := range mutationsByScopes {
		for mutation := range strings.FieldsSeq(mutations) {
			index[mutation] = scopes
		}
	}
	return index
}()

// ScopesFor is the scopes of which a named key or staff member needs one for a mutation, if it is listed.
func ScopesFor(mutation string) (anyOf Scopes, listed bool) {
	anyOf, listed = scopesByMutation[mutation]
	return anyOf, listed
}

// May refuses a named key or staff member whose scopes don't reach a mutation. What a user may do depends on their
// Access. Every rule that a caller can ask for begins with this.
func (c Caller) May(mutation string) error { return c.Within(scopesByMutation[mutation], mutation) }

// MayAsHost is May for a mutation that no user may call.
func (c Caller) MayAsHost(mutation string) error { return c.MustHave(scopesByMutation[mutation]) }
