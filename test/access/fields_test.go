package access

import (
	"slices"
	"strings"
	"testing"
)

// carried lists the fields that whoever has been given the object may read. Member.seats and User.email
// depend on the caller too, and have rows under Group.
var carried = map[string]string{
	"User":               "id username name email bot locale",
	"RoleDefinition":     "key name free can default addOns",
	"ApiKey":             "id name scopes createdAt lastUsedAt",
	"NewApiKey":          "apiKey secret",
	"Staff":              "name readOnly",
	"UserRecord":         "user memberships invitations otherCustomers",
	"GroupImportOutcome": "id status message",
	"UserToken":          "token signInUrl expiresAt",
	"GroupPermissions":   "read manageUpTo grantableRoles requestableRoles suspend administer delete manageSeats leave",
	"Member": "user source role joinedAt expiresOn directRole directExpiresOn billable suspended seats " +
		"highestRole managedByDirectory",
	"Person": "user highestRole joinedAt lastActiveAt billable suspended dormant eligible " +
		"memberships seats",
	"Invitation":        "id group email role invitedBy createdAt expiresAt expiresOn mailError",
	"InvitationPreview": "groupName rootGroupName inviterName email role expiresAt expiresOn",
	"InviteResult":      "group outcomes seatsNeeded seatsAvailable seatsAdded columns",
	"InviteOutcome":     "entry row status message role expiresOn user invitation token acceptUrl",
	"ImportColumns":     "headers email role status expiresOn unread roleValues",
	"ImportRoleValue":   "value role",
	"GroupEvent":        "cursor action groupId",
	"MembershipEvent":   "cursor action groupId users invitationIds",
	"Plan": "name seats seatControl billableFrom termStartsOn termEndsOn nextTermStartsOn " +
		"nextTermSeats nextTermLowered selfServe purchaseUrl trialEndsOn dormantAfterDays free active overdue " +
		"paymentUrl pastTerms",
	"Term":      "id startsOn endsOn seats peak owed settled",
	"SeatUsage": "purchased used reserved waiting available dormant peak peakAt owed",
	"SeatQuote": "currency dueNow nextInvoice effectiveOn",
	"SeatDay":   "day used closing purchased",
	"AddOnPurchase": "addOn name quantity assigned waiting startsOn expiresOn active renewal purchaseXid " +
		"family autoAssign autoAssignGroupIds autoAssignGroups reclaimAfterIdleDays wouldLoseSeat line",
	"AddOnRenewal":        "startsOn expiresOn quantity lowered",
	"Scim":                "baseUrl tokens userCount calls roleMappings leftOut",
	"RoleMapping":         "directoryGroup role pushed",
	"DirectoryUser":       "userName email",
	"Preview":             "effects seatsAdded seatUsage",
	"Effect":              "type addOn reason count users takesAway summary",
	"Explanation":         "allowed cause summary place",
	"ScimCall":            "at method path status error",
	"ScimToken":           "token baseUrl",
	"ScimTokenInfo":       "createdAt owner",
	"Seat":                "addOn state assignedAt lastUsedAt reclaimAt",
	"SeatCheck":           "allowed reason role roles plan addOns overLimit validUntil rootGroupId",
	"AccessChange":        "all rootGroupIds",
	"SeatAssignmentEvent": "cursor action reason addOn users seatsUsed seatsPurchased waiting",
	"Callout":             "feature visible message",
	"TimelineEntry":       "cursor at actor via users addresses invitedBy unnamed summary",
	"FailedJob":           "groupId kind attempts error nextAttemptAt",
	"JoiningEvent":        "cursor",
	"JoinLink":            "id role expiresOn maxUses uses needsApproval createdBy",
	"JoinOffer":           "groupId groupName rootGroupName role needsApproval joinedPath unusable request",
	"NewJoinLink":         "joinLink token url",
	"Request":             "id kind user email groupId groupName role addOn note source state createdAt",
	"RequestEvent":        "cursor state requestIds",
	"ViewerSeat":          "addOn name state active eligible reclaimAt request",
	"ViewerSeatEvent":     "cursor addOn",
	"PageInfo":            "hasNextPage hasPreviousPage startCursor endCursor",
	"Connection":          "edges nodes pageInfo totalCount cappedCount",
	"Edge":                "cursor node",
}

func TestEveryFieldHasARow(t *testing.T) {
	for name, definition := range schema.Types {
		if definition.Kind != "OBJECT" || definition.BuiltIn {
			continue
		}
		decided := []string{"__schema", "__type"}
		for suffix, fields := range carried {
			if name == suffix || carried[name] == "" && strings.HasSuffix(name, suffix) {
				decided = append(decided, strings.Fields(fields)...)
			}
		}
		for _, r := range table[name] {
			decided = append(decided, r.field())
		}
		for _, field := range definition.Fields {
			if !slices.Contains(decided, field.Name) {
				t.Errorf("%s.%s is in neither table nor carried: decide who may read it", name, field.Name)
			}
		}
	}
}
