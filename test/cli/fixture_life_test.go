package cli

import (
	"encoding/json"
	"regexp"
	"testing"
	"time"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/stripetest"
)

const day = 24 * time.Hour

// life is a server whose customers are put into every state that a later migration may meet.
type life struct {
	*apitest.Node
	t      *testing.T
	peers  *peers
	stripe *stripetest.Account
	db     *apitest.Session
	// facts are recorded beside the dump: the secrets that it has only as hashes, and what Stripe holds.
	facts V
}

// liveALittle gives every table rows, and leaves work undone in every kind of job that can wait.
func (l *life) liveALittle(database string) {
	// Only without webhooks is there no way to tell an idle holder who has no address.
	setup := apitest.Setup{Database: database, Clock: apitest.NewClock()}
	setup.Flags = []string{"--smtp-url=" + l.peers.mail.URL()}
	l.Node = apitest.StartWith(l.t, setup)
	l.firstTerm()
	l.moveIn()
	l.Clock.Advance(36 * day)
	l.fallIdle()
	apitest.Must(l.t, l.Stop())

	l.stripe = stripetest.Start(l.t, setup.Clock.Now)
	setup.Flags = append(l.peers.flags(), l.stripe.Flags()...)
	l.Clock.Advance(4 * day)
	l.Node = apitest.StartWith(l.t, setup)
	l.comeBack()
	l.secondTerm()
	l.askToJoin()
	l.askForSeats()
	l.connectDirectory()
	l.payByStripe()
	l.handOutKeys()
	l.Host.NewGroup("wound-up", "wim")
	l.awaitMail()

	l.peers.goDown()
	l.invite("design", "unsent@example.com")
	l.Host.Mutate("deleteGroup", V{"groupId": "wound-up"}, "")
	ana := l.Host.As("ana")
	ana.Mutate("dismissCallout", V{"groupId": "acme", "feature": "ALL_SEATS_USED"}, "visible")
	l.Host.Settle("acme")
	apitest.Until(l.t, "mail and webhooks fail", func() bool {
		return len(l.Host.Do(`{ failedJobs { kind } }`, nil).Array()) >= 3
	})
	l.facts["ownerToken"] = ana.Token
	l.facts["ownerCallouts"] = json.RawMessage(ana.Group("acme", "callouts { feature visible }").Raw)
}

func (l *life) wantEveryKindOfEvent() {
	declared := regexp.MustCompile(`EventKind = "(.+)"`)
	for _, kind := range declared.FindAllStringSubmatch(read(l.t, "../../internal/seats/event.go"), -1) {
		if l.db.Number(`SELECT count(*) FROM events WHERE kind = $1`, kind[1]) == 0 {
			l.t.Errorf("no event is %s; cause one in liveALittle", kind[1])
		}
	}
}

// do calls a mutation on a group, which must succeed, and waits for the group's jobs.
func (l *life) do(by *apitest.Client, name, groupID string, input V) {
	l.t.Helper()
	input["groupId"] = groupID
	by.Refused("", name, input)
	l.Host.Settle(groupID)
}

func (l *life) invite(groupID, email string) V {
	outcome := l.Host.Mutate("inviteMembers", V{"groupId": groupID, "emails": []string{email}},
		"outcomes { token invitation { id } }").Get("outcomes.0")
	return V{"id": outcome.Get("invitation.id").String(), "token": outcome.Get("token").String()}
}

func (l *life) awaitMail() {
	apitest.Until(l.t, "the mail is out", func() bool {
		return l.db.Number(`SELECT count(*) FROM mails WHERE due_at <= $1`, l.Clock.Now()) == 0
	})
}

// firstTerm has acme use more seats than it bought, and globex cancel.
func (l *life) firstTerm() {
	host, clock := l.Host, l.Clock
	host.NewGroup("acme", "ana")
	host.NewChild("acme", "design", "GROUP")
	host.NewChild("design", "icons", "PROJECT")
	host.Mutate("setPlan", V{
		"groupId": "acme", "name": "Starter", "seats": 3, "seatControl": "ALLOW_OVERAGES", "termEndsOn": clock.Date(30),
	}, "seats")
	host.Add("acme", "DEVELOPER", "bo", "cy", "dee", "gone")
	host.Add("design", "MAINTAINER", "bo", "eli")
	host.Add("icons", "GUEST", "fay")
	host.Mutate("upsertUsers", V{"users": []V{
		{"id": "cy", "username": "cy", "name": `Zoë "佐藤" O'Connor \ 🙂`}, {"id": "bot", "username": "bot", "bot": true},
	}}, "id")
	host.Mutate("inviteMembers", V{"groupId": "acme", "userIds": []string{"bot"}, "expiresOn": clock.Date(200)},
		"seatsNeeded")
	host.Buy("acme", 3)
	l.invite("acme", "expired@example.com")
	host.NewGroup("globex", "bo")
	host.Plan("globex", 5)
	host.Mutate("cancelPlan", V{"groupId": "globex"}, "active")
}

// secondTerm renews acme, which owes for its first, and fills its plan.
func (l *life) secondTerm() {
	host, clock := l.Host, l.Clock
	ofAddOn := func(field string, value any) V { return V{"groupId": "acme", "addOn": apitest.AddOn, field: value} }
	host.Mutate("setPlan", V{"groupId": "acme", "name": "Premium", "seats": 8, "seatControl": "BLOCK_OVERAGES",
		"termStartsOn": clock.Date(0), "termEndsOn": clock.Date(365),
		"purchaseUrl": "https://app.example.com/billing"}, "seats")
	host.Mutate("deleteUser", V{"userId": "gone"}, "")
	host.Mutate("setSuspended", V{"groupId": "acme", "userIds": []string{"dee"}, "suspended": true}, "id")
	host.Mutate("unassignSeats", ofAddOn("userIds", []string{"cy"}), "assigned")
	host.Settle("acme")
	host.Mutate("recordUse", ofAddOn("userIds", []string{"ana", "eli"}), "")
	host.Mutate("updateAddOnPolicy", ofAddOn("reclaimAfterIdleDays", 30), "addOn")
	host.Mutate("purchaseAddOn", V{
		"groupId": "acme", "addOn": "chat", "name": "Chat", "quantity": 2, "expiresOn": clock.Date(60),
		"purchaseXid": "A-1",
	}, "name")
	host.Mutate("updateAddOnPolicy",
		V{"groupId": "acme", "addOn": "chat", "autoAssignGroupIds": []string{"design"}}, "addOn")
	host.Mutate("purchaseAddOn", V{
		"groupId": "acme", "addOn": "chat", "quantity": 4, "startsOn": clock.Date(60), "expiresOn": clock.Date(400),
	}, "name")
	host.Mutate("acceptInvitation",
		V{"token": l.invite("icons", "gus@example.com")["token"], "userId": host.Users("gus")[0]}, "role")
	host.Mutate("revokeInvitation",
		V{"groupId": "acme", "invitationId": l.invite("acme", "revoked@example.com")["id"]}, "id")
	l.facts["invitationToken"] = l.invite("acme", "newcomer@example.com")["token"]
	host.Settle("acme")
}

// moveIn imports vandelay, which is on a trial and has more people than seats, and more who wait than hold one.
func (l *life) moveIn() {
	l.Host.Users("val", "vic", "viv", "von", "vox", "vera", "vee")
	l.Host.Mutate("upsertUsers", V{"users": []V{{"id": "von", "username": "von", "email": nil}}}, "id")
	holder := func(userID, role string) V { return V{"userId": userID, "role": role, "addOns": []string{"chat"}} }
	l.facts["importedToken"] = "token-from-another-system-0123456789"
	outcome := l.Host.Mutate("importGroups", V{"groups": []V{{
		"id": "vandelay", "name": "Vandelay", "path": "vandelay",
		"members": []V{
			holder("val", "OWNER"), holder("von", "DEVELOPER"), holder("vic", "DEVELOPER"), holder("viv", "DEVELOPER"),
			{"userId": "vox", "role": "GUEST"}, {"userId": "vera", "role": "GUEST"}, {"userId": "vee", "role": "GUEST"},
			{"userId": "bo", "role": "GUEST", "expiresOn": l.Clock.Date(10)},
		},
		"invitations": []V{{
			"email": "moved@example.com", "role": "GUEST", "token": l.facts["importedToken"],
			"expiresAt": l.Clock.Now().Add(80 * day),
		}},
		"plan":   V{"name": "Trial", "seats": 4, "seatControl": "ALLOW_OVERAGES", "trialEndsOn": l.Clock.Date(14)},
		"addOns": []V{{"addOn": "chat", "name": "Chat", "quantity": 4}},
	}}}, "status message")
	apitest.Want(l.t, outcome, `[{"status": "IMPORTED", "message": null}]`)
	l.Host.Settle("vandelay")
}

// fallIdle buys a plan after vandelay's trial, by billing calls out of order, and finds most of its people idle.
func (l *life) fallIdle() {
	l.Host.Settle("vandelay")
	l.do(l.Host, "recordUse", "vandelay", V{"addOn": "chat", "userIds": []string{"val"}})
	l.do(l.Host, "setPlan", "vandelay", V{
		"name": "Team", "seats": 2, "seatControl": "ALLOW_OVERAGES", "trialEndsOn": nil, "dormantAfterDays": 30,
		"termStartsOn": l.Clock.Date(0), "termEndsOn": l.Clock.Date(365), "asOf": l.Clock.Now().Add(-time.Hour),
	})
	l.do(l.Host, "updateSeats", "vandelay", V{"seats": 1, "asOf": l.Clock.Now()})
	l.do(l.Host, "updateSeats", "vandelay", V{"seats": 3, "asOf": l.Clock.Now().Add(-time.Minute)})
	l.do(l.Host, "purchaseAddOn", "vandelay", V{"addOn": "chat", "quantity": 4, "asOf": l.Clock.Now()})
	l.do(l.Host, "updateAddOnPolicy", "vandelay", V{"addOn": "chat", "reclaimAfterIdleDays": 30})
	l.do(l.Host, "recordUse", "vandelay", V{"userIds": []string{"von", "vic", "viv", "vox"}})
	l.awaitMail()
}

// comeBack follows the reclaiming of vandelay's idle seats with a use, and with the changes that owners make.
func (l *life) comeBack() {
	l.Host.Settle("vandelay")
	l.do(l.Host, "recordUse", "vandelay", V{"addOn": "chat", "userIds": []string{"vic"}})
	val := l.Host.As("val")
	l.do(val, "updateGroup", "vandelay", V{"name": "Vandelay Industries"})
	l.do(val, "updateMembers", "vandelay", V{"userIds": []string{"vox"}, "role": "REPORTER"})
	l.do(val, "setSuspended", "vandelay", V{"userIds": []string{"viv"}, "suspended": true})
	l.do(val, "setSuspended", "vandelay", V{"userIds": []string{"viv"}, "suspended": false})
	l.do(val, "resendInvitation", "vandelay", V{"invitationId": l.invite("vandelay", "again@example.com")["id"]})
	l.Host.NewChild("vandelay", "latex", "GROUP")
	l.Host.Add("latex", "GUEST", "vin")
	val.Mutate("deleteGroup", V{"groupId": "latex"}, "")
	l.do(l.Host, "setPlan", "vandelay", V{
		"name": "Team", "seats": 6, "termStartsOn": l.Clock.Date(361), "termEndsOn": l.Clock.Date(726),
	})
}

// payByStripe has umbrella prepay for a plan and an add-on, and wayne's quantity follow its use.
func (l *life) payByStripe() {
	uma := l.Host.NewGroup("umbrella", "uma")
	l.Host.NewGroup("wayne", "wes")
	l.Host.Add("wayne", "DEVELOPER", "will", "wyn")
	subscribe := func(groupID string, items ...stripetest.Item) string {
		return l.stripe.Subscribe(
			stripetest.Subscription{Group: groupID, Status: "active", Items: items, PeriodStart: l.Clock.Now()})
	}
	prepaid := stripetest.Metadata{"seatwarden_plan": "Pro", "seatwarden_self_serve": "true"}
	growing := stripetest.Metadata{"seatwarden_plan": "Grow", "seatwarden_seat_control": "FOLLOW_USE"}
	umbrella := subscribe("umbrella", stripetest.Item{Price: prepaid, Quantity: 5},
		stripetest.Item{Price: stripetest.Metadata{"seatwarden_add_on": "chat"}, Quantity: 2})
	wayne := subscribe("wayne", stripetest.Item{Price: growing, Quantity: 1})
	early := subscribe("not-yet-made", stripetest.Item{Price: prepaid, Quantity: 3})
	for _, event := range l.stripe.Events() {
		_, err := event.Send(l.Host.HTTP, l.URL, stripetest.WebhookSecret)
		apitest.Must(l.t, err)
	}
	apitest.Until(l.t, "the subscriptions have set plans", func() bool {
		return l.Host.Group("umbrella", "plan { seats }").Get("plan.seats").Exists() &&
			l.Host.Group("wayne", "plan { seats }").Get("plan.seats").Exists()
	})
	l.do(uma, "updateSeats", "umbrella", V{"seats": 7})
	l.Clock.Advance(time.Minute)
	apitest.Until(l.t, "the quantity has followed", func() bool { return l.stripe.Get(wayne).Items[0].Quantity == 3 })
	l.do(uma, "updateSeats", "umbrella", V{"seats": 4})
	for _, step := range []struct {
		status string
		price  stripetest.Metadata
	}{{"past_due", nil}, {"active", growing}} {
		l.stripe.Change(wayne, func(sub *stripetest.Subscription) {
			sub.Status, sub.Items[0].Price = step.status, step.price
		})
		_, err := l.stripe.Events()[1].Send(l.Host.HTTP, l.URL, stripetest.WebhookSecret)
		apitest.Must(l.t, err)
		apitest.Until(l.t, "the payment and the problem show, or no longer do", func() bool {
			return l.Host.Group("wayne", "plan { overdue }").Get("plan.overdue").Bool() == (step.price == nil)
		})
	}
	owing := l.Host.Group("acme", "plan { pastTerms { id } }").Get("plan.pastTerms.0.id").Str
	l.do(l.Host, "settleOverage", "acme", V{"termId": owing, "as": "INVOICED", "note": "No. 17"})
	l.facts["stripeSubscriptions"] = []any{l.stripe.Get(umbrella), l.stripe.Get(wayne), l.stripe.Get(early)}
}

// handOutKeys makes each kind of credential, uses some and revokes others.
func (l *life) handOutKeys() {
	key, staff := l.Host.Key("Backend", "READ", "MEMBERS", "SIGN_IN"), l.Host.Staff("Sam", true)
	l.do(key, "inviteMembers", "globex", V{"userIds": l.Host.Users("gil", "gwen")})
	l.do(staff, "removeMembers", "globex", V{"userIds": []string{"gwen"}})
	l.facts["apiKey"], l.facts["staffToken"] = key.Token, staff.Token
	l.facts["readOnlyStaffToken"], l.facts["keyMadeToken"] = l.Host.Staff("Rae", false).Token, key.As("gil").Token

	l.facts["revokedToken"] = l.Host.As("gwen").Token
	l.Host.Mutate("revokeUserTokens", V{"userId": "gwen"}, "")
	l.Host.Key("Dashboards", "METRICS")
	l.Host.Staff("Lee", true)
	l.Host.Mutate("revokeStaffTokens", V{"name": "Lee"}, "")
}
