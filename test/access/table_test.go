package access

import (
	"fmt"
	"strings"
)

// row is a call of one field. In it, TOP, SUB and PROJECT stand for a customer's groups, INVITATION and
// TOKEN for its invitation, LINK and REQUEST for its join link and the request by that, CURSOR for the
// start of its log and SELF for the caller's id.
//
// want has a character for each of kinds, in order:
//
//	. answered    0 answered with nothing: null, an empty list or NOT_A_MEMBER
//	F FORBIDDEN   N NOT_FOUND   U UNAUTHENTICATED
type row struct{ call, want string }

const input = `(input: {groupId: `

var table = map[string][]row{
	"Query": {
		{`viewerRequests { id }`, "000000000U"},
		{`domainOffers { groupId }`, "000000000U"},
		{`joinOffer(token: TOKEN) { groupId }`, "NNNNNNNNNU"},
		{`viewer { id }`, "0........U"},
		{`users(search: "holder") { id }`, "......000U"},
		{`users(search: "holder@example.com") { id }`, "..0000000U"},
		{`groups(search: TOP) { nodes { id } }`, "......000U"},
		{`group(id: TOP) { id kind name fullPath }`, "......000U"},
		{`group(fullPath: TOP) { id }`, "......000U"},
		{`invitation(token: TOKEN) { email }`, ".........U"},
		{`invitationGroup(token: TOKEN) { id }`, "0.....000U"},
		{`seatCheck(groupId: PROJECT, userId: "holder") { reason }`, "..FFFF000U"},
		{`seatCheck(groupId: TOP, userId: SELF) { reason }`, "0.....000U"},
		{`seatCheck(groupId: TOP, userId: SELF) { rootGroupId }`, "......000U"},
		{`roles { key }`, ".........U"},
		{`customers(search: "holder") { nodes { id } }`, ".FFFFFFFFU"},
		{`userRecord(id: "holder") { memberships { nodes { role } } }`, ".FFFFFFFFU"},
		{`userRecord(email: "nobody@example.com") { user { id } }`, "0FFFFFFFFU"},
		{`apiKeys { id }`, "0FFFFFFFFU"},
		{`staff { name }`, "000000000U"},
		{`mayCreateGroup`, ".00000000U"},
		{`failedJobs { kind }`, "0FFFFFFFFU"},
	},
	"Group": {
		{`id`, "......000U"}, {`kind`, "......000U"}, {`name`, "......000U"}, {`fullPath`, "......000U"},
		{`parent { id }`, "......000U"},
		{`root { id }`, "......000U"},
		{`children { nodes { id } }`, "000000000U"},
		{`viewerRole`, "0.....000U"},
		{`permissions { read }`, "......000U"},
		{`cursor`, "......000U"},
		{`hasInvitationsFrom(userIds: ["user-O"])`, ".....0000U"},
		{`settled`, "......000U"},
		{`member(userId: "holder") { role }`, "......000U"},
		{`member(userId: "holder") { user { email } }`, "..0000000U"},
		{`members { nodes { role } }`, "......000U"},
		{`members(search: "holder") { nodes { user { email } } }`, "..0000000U"},
		{`members(search: "holder") { nodes { seats { state } } }`, "..0000000U"},
		{`members(search: SELF) { nodes { seats { state } } }`, "0.....000U"},
		{`invitations { nodes { email } }`, ".....0000U"},
		{`invitations { nodes { invitedBy { email } } }`, "..0000000U"},
		{`requests(toJoin: true) { nodes { id } }`, ".....0000U"},
		{`requests(toJoin: true) { nodes { user { email } } }`, "..0000000U"},
		{`requests(addOn: "extra") { nodes { id } }`, "..000.000U"},
		{`viewerSeats { addOn }`, "0.....000U"},
		{`joinLinks { id }`, ".....0000U"},
		{`scim { baseUrl }`, "..FFFF000U"},
		{`managedByDirectory`, "000000000U"},
		{`domains`, "00FFFF000U"},
		{`domainJoin`, "..FFFF000U"},
		{`domainRole`, "..FFFF000U"},
		{`callouts { feature }`, "......000U"},
		{`plan { name pastTerms { peak } }`, "..FFFF000U"},
		{`seatUsage { used }`, "..FFFF000U"},
		{`seatHistory { used }`, "..FFFF000U"},
		{`addOnPurchases { quantity }`, "..FFFF000U"},
		{`addOnPurchase(addOn: ADDON) { wouldLoseSeat(quantity: 0) { nodes { user { email } } } }`, "..FFFF000U"},
		{`people { nodes { user { email } } }`, "..FFFF000U"},
		{`timeline { nodes { summary } }`, "..FFFF000U"},
		{`timeline(search: "holder") { nodes { summary } }`, "..FFFF000U"},
		{`timelineEntry(cursor: CURSOR) { summary }`, "..FFFF000U"},
		{`seatQuote(seats: 9) { dueNow }`, "00FFFF000U"},
		{`peakEntry { summary }`, "00FFFF000U"},
		{`root { members { totalCount } }`, "..FF.F000U"},
		{`root { callouts { feature } }`, "......000U"},
		{`root { cursor }`, "..FF.F000U"},
		{`root { settled }`, "..FF.F000U"},
		{`root { viewerRole }`, "0.00.0000U"},
		{`root { children { nodes { id } } }`, "......000U"},
		{`parent { members { totalCount } }`, "...F.F000U"},
	},
	"Mutation": {
		{`upsertUsers(input: {users: [{id: "new", username: "new"}]}) { id }`, ".FFFFFFFFU"},
		{`deleteUser(input: {userId: "spare"})`, ".FFFFFFFFU"},
		{`createUserToken(input: {userId: "user-O"}) { token }`, ".FFFFFFFFU"},
		{`eraseEmail(input: {email: "invitee@example.com"})`, ".FFFFFFFFU"},
		{`importGroups(input: {groups: [{id: "in", name: "In", path: "in", members: []}]}) { id }`, ".FFFFFFFFU"},
		{`revokeUserTokens(input: {userId: "spare"})`, ".FFFFFFFFU"},
		{`createStaffToken(input: {name: "Sam"}) { token }`, ".FFFFFFFFU"},
		{`revokeStaffTokens(input: {name: "Nobody"})`, "0FFFFFFFFU"},
		{`createApiKey(input: {name: "Web", scopes: [READ]}) { secret }`, ".FFFFFFFFU"},
		{`revokeApiKey(input: {apiKeyId: "none"})`, "NFFFFFFFFU"},
		{`createGroup(input: {name: "New", path: "new", ownerId: "spare"}) { id }`, ".FFFFFFFFU"},
		{`createGroup(input: {name: "New", path: "new", parentId: TOP}) { id }`, "..FFFFNNNU"},
		{`createGroup(input: {name: "New", path: "new", parentId: SUB}) { id }`, "...FFFNNNU"},
		{`createGroup(input: {id: "chosen", name: "New", path: "new", parentId: SUB}) { id }`, ".FFFFFFFFU"},
		{`updateGroup` + input + `TOP, name: "New"}) { id }`, "..FFFFNNNU"},
		{`updateGroup` + input + `PROJECT, name: "New"}) { id }`, "...FFFNNNU"},
		{`deleteGroup` + input + `TOP})`, ".FFFFFNNNU"},
		{`deleteGroup` + input + `PROJECT})`, "...FFFNNNU"},
		{`inviteMembers` + input + `TOP, userIds: ["spare"]}) { seatsNeeded }`, "..FFFFNNNU"},
		{`inviteMembers` + input + `SUB, userIds: ["spare"], role: OWNER}) { seatsNeeded }`, "...FFFNNNU"},
		{`inviteMembers` + input + `PROJECT, emails: ["x@example.com"], role: MAINTAINER}) { seatsNeeded }`,
			".....FNNNU"},
		{`inviteMembers` + input + `PROJECT, emails: ["x@example.com"], role: OWNER, dryRun: true}) { seatsNeeded }`,
			"...FFFNNNU"},
		{`importMembers` + input + `PROJECT, text: "x@example.com"}) { seatsNeeded }`, ".....FNNNU"},
		{`acceptInvitation(input: {token: TOKEN, userId: "spare"}) { role }`, ".FFFFFFFFU"},
		{`resendInvitation` + input + `PROJECT, invitationId: INVITATION}) { token }`, ".....FNNNU"},
		{`createInvitationLink` + input + `PROJECT, invitationId: INVITATION}) { token }`, ".....FNNNU"},
		{`revokeInvitation` + input + `PROJECT, invitationId: INVITATION}) { id }`, ".....FNNNU"},
		{`revokeInvitation` + input + `SUB, invitationId: INVITATION}) { id }`, "NNNFFFNNNU"},
		{`updateMembers` + input + `PROJECT, userIds: ["spare"], role: MAINTAINER}) { id }`, ".....FNNNU"},
		{`updateMembers` + input + `PROJECT, userIds: ["spare"], role: OWNER}) { id }`, "...FFFNNNU"},
		{`removeMembers` + input + `PROJECT, userIds: ["spare"]}) { id }`, ".....FNNNU"},
		{`removeMembers` + input + `TOP, userIds: ["spare"]}) { id }`, "..FFFFNNNU"},
		{`removeMembers` + input + `PROJECT, userIds: [SELF]}) { id }`, "......NNNU"},
		{`removeMembers` + input + `SUB, userIds: [SELF, "spare"]}) { id }`, "...FFFNNNU"},
		{`setSuspended` + input + `PROJECT, userIds: ["spare"], suspended: true}) { id }`, "..FFFFNNNU"},
		{`setPlan` + input + `PROJECT, name: "P", seats: 60}) { name }`, ".FFFFFNNNU"},
		{`cancelPlan` + input + `PROJECT}) { name }`, ".FFFFFNNNU"},
		{`purchaseAddOn` + input + `PROJECT, addOn: ADDON, quantity: 30}) { name }`, ".FFFFFNNNU"},
		{`updateSeats` + input + `PROJECT, seats: 60}) { id }`, "..FFFFNNNU"},
		{`updateSeats` + input + `PROJECT, addOn: ADDON, seats: 60}) { id }`, "..FFFFNNNU"},
		{`updateSeats` + input + `PROJECT, seats: 60, expectedSeats: 50}) { id }`, "..FFFFNNNU"},
		{`updateAddOnPolicy` + input + `PROJECT, addOn: ADDON, reclaimAfterIdleDays: 9}) { name }`, "..FFFFNNNU"},
		{`assignSeats` + input + `PROJECT, addOn: ADDON, userIds: ["spare"]}) { name }`, "..FFFFNNNU"},
		{`unassignSeats` + input + `PROJECT, addOn: ADDON, userIds: ["holder"]}) { name }`, "..FFFFNNNU"},
		{`transferSeat` + input + `PROJECT, addOn: ADDON, fromUserId: "holder", toUserId: "spare"}) { name }`,
			"..FFFFNNNU"},
		{`recordUse` + input + `PROJECT, userIds: [SELF]})`, ".FFFFFFFFU"},
		{`dismissCallout` + input + `PROJECT, feature: ALL_SEATS_USED}) { feature }`, "F.....NNNU"},
		{`dismissCallout` + input + `TOP, feature: ALL_SEATS_USED}) { feature }`, "F.....NNNU"},
		{`requestSeat` + input + `PROJECT, addOn: "extra"}) { id }`, "F.....NNNU"},
		{`createJoinLink` + input + `PROJECT}) { token }`, ".....FNNNU"},
		{`createJoinLink` + input + `TOP}) { token }`, "..FFFFNNNU"},
		{`revokeJoinLink` + input + `PROJECT, joinLinkId: LINK}) { id }`, ".....FNNNU"},
		{`decideRequests` + input + `PROJECT, requestIds: [REQUEST], approve: true}) { id }`, ".....FNNNU"},
		{`withdrawRequest` + input + `PROJECT, requestId: REQUEST}) { id }`, ".NNNNNNNNU"},
		{`join` + input + `TOP}) { id }`, "FNNNNNNNNU"},
		{`createScimToken` + input + `PROJECT}) { token }`, "..FFFFNNNU"},
		{`revokeScimTokens` + input + `PROJECT}) { id }`, "..FFFFNNNU"},
		{`takeOverScimTokens` + input + `PROJECT}) { id }`, "..FFFFNNNU"},
		{`setDomains` + input + `PROJECT, domains: ["acme.example"]}) { id }`, ".FFFFFNNNU"},
		{`updateJoinPolicy` + input + `PROJECT, domainJoin: OPEN}) { id }`, "..FFFFNNNU"},
		{`retryJob` + input + `TOP, kind: SETTLE_SEATS})`, "0FFFFFFFFU"},
	},
	"Subscription": {
		{`requestsChanged(groupId: PROJECT, after: CURSOR) { state }`, "......NNNU"},
		{`viewerSeatsChanged(groupId: PROJECT, after: CURSOR) { addOn }`, "......NNNU"},
		{`joiningChanged(groupId: PROJECT, after: CURSOR) { cursor }`, ".....FNNNU"},
		{`viewerRequestChanged(requestId: REQUEST) { state }`, "NNNNNNNNNU"},
		{`seatAssignmentChanged(groupId: PROJECT, after: CURSOR) { action }`, "..FFFFNNNU"},
		{`accessChanged { all }`, ".FFFFFFFFU"},
		{`seatUsageChanged(groupId: PROJECT) { used }`, "..FFFFNNNU"},
		{`calloutVisibility(groupId: PROJECT) { feature }`, "F.....NNNU"},
		{`membershipChanged(groupId: PROJECT, after: CURSOR) { action }`, "......NNNU"},
		{`membershipChanged(groupId: PROJECT, after: CURSOR) { users { email } }`, "..0000NNNU"},
		{`groupChanged(groupId: PROJECT, after: CURSOR) { action }`, "......NNNU"},
		{`groupChanged(groupId: TOP, after: CURSOR) { action }`, "..FF.FNNNU"},
		{`calloutVisibility(groupId: TOP) { feature }`, "F.....NNNU"},
		{`membershipChanged(groupId: TOP, after: CURSOR) { action }`, "..FF.FNNNU"},
	},
}

func (r row) field() string { return r.call[:strings.IndexAny(r.call+" ", " (")] }

func (r row) document(on string, c customer, cursor, self string) string {
	wrapper := map[string]string{
		"Query": "{ %s }", "Group": "{ group(id: PROJECT) { %s } }", "Mutation": "mutation { %s }",
		"Subscription": "subscription { %s }",
	}[on]
	var pairs []string
	for word, value := range map[string]string{
		"TOP": c.top, "SUB": c.sub, "PROJECT": c.project, "INVITATION": c.invitationID,
		"LINK": c.linkID, "REQUEST": c.requestID,
		"TOKEN": c.token, "CURSOR": cursor, "ADDON": "code_suggestions", "SELF": self,
	} {
		pairs = append(pairs, word, fmt.Sprintf("%q", value))
	}
	return strings.NewReplacer(pairs...).Replace(fmt.Sprintf(wrapper, r.call))
}
