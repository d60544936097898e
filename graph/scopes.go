package graph

import (
	"strings"

	"github.com/seatwarden/seatwarden/internal/seats"
)

const (
	// closed is for fields that no named key and no staff member may select.
	closed seats.Scopes = 0
	// carried is for fields that go with their object, to whoever was given that.
	carried = ^closed

	readers  = seats.Readers
	checkers = seats.ScopeCheck
	billers  = seats.ScopeBilling
	managers = seats.ScopeMembers
)

// scopeTable says, for each field of the schema but the mutations, whose scopes the rules have, which named keys and
// staff may select it. A field that
// is missing is closed to them all, and fails a test in test/access. Users and the service key don't
// depend on this table.
//
// A mutation's answer is checked too, so lists under Group stay with readers whichever way one gets there.
var scopeTable = map[string]map[seats.Scopes]string{
	"Query": {
		carried: "roles staff",
		readers: `viewer users groups group invitation invitationGroup mayCreateGroup failedJobs customers userRecord
			viewerRequests explain joinOffer domainOffers`,
		readers | checkers:           "seatCheck",
		readers | billers | managers: "preview",
		closed:                       "apiKeys",
	},
	"Subscription": {
		readers: `seatAssignmentChanged membershipChanged groupChanged seatUsageChanged
			requestsChanged viewerRequestChanged viewerSeatsChanged joiningChanged revisionChanged`,
		checkers: "accessChanged",
		closed:   "calloutVisibility",
	},
	"Group": {
		carried:           "id kind name fullPath productUrl parent root cursor revision settled managedByDirectory",
		readers | billers: "plan seatUsage addOnPurchases addOnPurchase billingProblem",
		readers: `children viewerRole permissions member members invitations callouts people timeline timelineEntry
			peakEntry seatHistory seatQuote requests viewerSeats viewerRoleRequest
			joinLinks domains domainJoin domainRole scim hasInvitationsFrom`,
	},
	"AddOnPurchase": {
		carried: `addOn name quantity assigned waiting active family autoAssign autoAssignGroupIds autoAssignGroups
			reclaimAfterIdleDays`,
		readers | billers: "startsOn expiresOn renewal purchaseXid",
		readers:           "wouldLoseSeat line",
	},

	"AccessChange":       {carried: "all rootGroupIds"},
	"AddOnRenewal":       {carried: "startsOn expiresOn quantity lowered"},
	"ApiKey":             {closed: "id name scopes createdAt lastUsedAt"},
	"Callout":            {carried: "feature visible message"},
	"FailedJob":          {carried: "groupId kind attempts error nextAttemptAt"},
	"GroupEvent":         {carried: "cursor action groupId"},
	"GroupImportOutcome": {closed: "id status message"},
	"GroupPermissions": {
		carried: "read manageUpTo grantableRoles requestableRoles administer delete manageSeats suspend leave",
	},
	"ImportColumns":     {carried: "headers email role status expiresOn unread roleValues"},
	"ImportRoleValue":   {carried: "value role"},
	"Invitation":        {carried: "id group email role invitedBy createdAt expiresAt expiresOn mailError"},
	"InvitationPreview": {carried: "groupName rootGroupName inviterName email role expiresAt expiresOn"},
	"InviteOutcome":     {carried: "entry row status message role expiresOn user invitation token acceptUrl"},
	"InviteResult":      {carried: "group outcomes seatsNeeded seatsAvailable seatsAdded columns"},
	"Member": {
		carried: "user source role joinedAt expiresOn directRole directExpiresOn billable suspended seats " +
			"managedByDirectory highestRole",
	},
	"MembershipEvent": {carried: "cursor action groupId users invitationIds"},
	"NewApiKey":       {closed: "apiKey secret"},
	"PageInfo":        {carried: "hasNextPage hasPreviousPage startCursor endCursor"},
	"Person": {
		carried: "user highestRole joinedAt lastActiveAt billable suspended dormant eligible memberships seats",
	},
	"Plan": {
		carried: `name seats seatControl billableFrom termStartsOn termEndsOn nextTermStartsOn nextTermSeats
			nextTermLowered selfServe purchaseUrl trialEndsOn dormantAfterDays free active overdue paymentUrl
			pastTerms`,
	},
	"RoleDefinition":      {carried: "key name free can default addOns"},
	"Scim":                {carried: "baseUrl tokens userCount calls roleMappings leftOut"},
	"ScimCall":            {carried: "at method path status error"},
	"ScimToken":           {closed: "token baseUrl"},
	"ScimTokenInfo":       {carried: "createdAt owner"},
	"Seat":                {carried: "addOn state assignedAt lastUsedAt reclaimAt"},
	"SeatAssignmentEvent": {carried: "cursor action reason addOn users seatsUsed seatsPurchased waiting"},
	"SeatCheck":           {carried: "allowed reason role roles plan addOns overLimit validUntil rootGroupId"},
	"SeatQuote":           {carried: "currency dueNow nextInvoice effectiveOn"},
	"SeatDay":             {carried: "day used closing purchased"},
	"SeatUsage":           {carried: "purchased used reserved waiting available dormant peak peakAt owed"},
	"Staff":               {carried: "name readOnly"},
	"Term":                {carried: "id startsOn endsOn seats peak owed settled"},
	"TimelineEntry":       {carried: "cursor at actor via users addresses invitedBy unnamed summary"},
	"User":                {carried: "id username name email bot locale"},
	"UserRecord":          {carried: "user memberships invitations otherCustomers"},
	"UserToken":           {carried: "token signInUrl expiresAt"},

	"JoiningEvent":    {carried: "cursor"},
	"JoinLink":        {carried: "id role expiresOn maxUses uses needsApproval createdBy"},
	"JoinOffer":       {carried: "groupId groupName rootGroupName role needsApproval joinedPath unusable request"},
	"NewJoinLink":     {carried: "joinLink token url"},
	"Request":         {carried: "id kind user email groupId groupName role addOn note source state createdAt"},
	"RequestEvent":    {carried: "cursor state requestIds"},
	"ViewerSeat":      {carried: "addOn name state active eligible reclaimAt request"},
	"ViewerSeatEvent": {carried: "cursor addOn"},

	"RoleMapping":   {carried: "directoryGroup role pushed"},
	"DirectoryUser": {carried: "userName email"},

	"Preview":     {carried: "seatsAdded", readers: "effects", readers | billers: "seatUsage"},
	"Effect":      {carried: "type addOn reason count users takesAway summary"},
	"Explanation": {carried: "allowed cause summary place"},

	// These stand for every type whose name ends so.
	"Connection": {carried: "edges nodes pageInfo totalCount cappedCount"},
	"Edge":       {carried: "cursor node"},
}

type fieldName struct{ on, name string }

var scopesByField = func() map[fieldName]seats.Scopes {
	index := map[fieldName]seats.Scopes{}
	for on, byScopes := range scopeTable {
		for scopes, names := range byScopes {
			for name := range strings.FieldsSeq(names) {
				index[fieldName{on, name}] |= scopes
			}
		}
	}
	return index
}()

// ScopesOf is the scopes of which a named key or staff member needs one to select a field of a type.
// decided is false for a field that scopeTable lacks.
func ScopesOf(on, name string) (anyOf seats.Scopes, decided bool) {
	if strings.HasPrefix(on, "__") || strings.HasPrefix(name, "__") {
		return carried, true
	}
	if on == "Mutation" {
		return seats.ScopesFor(name)
	}
	for _, suffix := range []string{"Connection", "Edge"} {
		if strings.HasSuffix(on, suffix) {
			on = suffix
		}
	}
	anyOf, decided = scopesByField[fieldName{on, name}]
	return anyOf, decided
}
