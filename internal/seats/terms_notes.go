package seats

import (
	"regexp"
	"strconv"
)

// Events that earlier versions stored have their terms only as an English Note, whose forms are all here.
var (
	planNote = regexp.MustCompile(`^(overages blocked|overages allowed|more are billed as they are used)` +
		`(?:, billable from (.+?))?(?:, dormant after (\d+) days?)?(?:, trial ending on ([\d-]+))?` +
		`(?:, renewing with (\d+) seats? on ([\d-]+))?$`)
	purchaseNote = regexp.MustCompile(`^(?:starting on ([\d-]+)|expired on ([\d-]+)|` +
		`(?:expiring on ([\d-]+))?(?:, then )?(?:renewing with (\d+) seats? on ([\d-]+))?)$`)
	policyNote = regexp.MustCompile(`^assigned automatically to (?:everyone|members of (\d+) groups?)` +
		`(?:, and reclaimed after (\d+) idle days?)?$`)
	importNote = regexp.MustCompile(`^(\d+) members?, (\d+) invitations? and (\d+) seats? in use$`)

	controlNotes = map[string]SeatControl{
		"overages blocked": BlockOverages, "overages allowed": AllowOverages,
		"more are billed as they are used": FollowUse,
	}
	tokenNotes = map[string]TokenChange{
		"A SCIM token was made":           TokenMade,
		"The SCIM tokens were revoked":    TokensRevoked,
		"The SCIM tokens were taken over": TokensTakenOver,

		"A SCIM token's holder stopped being an owner, so the token was ended": TokenLapsed,
	}
)

// readNote gives zero Terms for "active" and "assigned by hand only", which is what they stand for.
func readNote(note string) Terms {
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits)
		return n
	}
	if m := planNote.FindStringSubmatch(note); m != nil {
		return Terms{
			SeatControl: controlNotes[m[1]], BillableFrom: m[2], DormantAfterDays: number(m[3]),
			TrialEndsOn: Date(m[4]), RenewsWith: number(m[5]), RenewsOn: Date(m[6]),
		}
	}
	if m := purchaseNote.FindStringSubmatch(note); m != nil {
		return Terms{
			StartsOn: Date(m[1]), ExpiredOn: Date(m[2]), ExpiresOn: Date(m[3]),
			RenewsWith: number(m[4]), RenewsOn: Date(m[5]),
		}
	}
	if m := policyNote.FindStringSubmatch(note); m != nil {
		return Terms{AutoAssign: true, Groups: number(m[1]), IdleDays: number(m[2])}
	}
	if m := importNote.FindStringSubmatch(note); m != nil {
		return Terms{Members: number(m[1]), Invitations: number(m[2]), SeatsUsed: number(m[3])}
	}
	return Terms{Tokens: tokenNotes[note]}
}
