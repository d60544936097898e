package main

import "fmt"

// change is a mutation of the group and, unless undo is nil, the one that reverses it.
func change(name, field string, input object, selection, want, undoField string, undo object) entry {
	return entry{name: field + name, run: func(f *fixture) {
		f.timeMutation(field, f.within(input), selection, want)
		if undo != nil {
			f.do(undoField, undo)
		}
	}}
}

func ofInvitation(field, selection, want string) entry {
	return entry{name: field, run: func(f *fixture) {
		made := f.invitation()
		f.timeMutation(field, f.within(object{"invitationId": made.Get("invitation.id").Str}), selection, want)
		f.revoke(made)
	}}
}

func mutationEntries() []entry {
	holder, other := []string{userID(7)}, userID(8)
	plan := func(seats int) object { return object{"name": "Premium", "seats": seats} }
	manual := func(more object) object {
		more["addOn"] = manualAddOn
		return more
	}
	return append(userEntries(), []entry{
		{"inviteMembers, one user until announced", "One invitation", func(f *fixture) {
			events := f.stream(seatEvents)
			f.time(func() {
				f.do("inviteMembers", object{"userIds": f.outsider()})
				events.until("WAITLISTED")
			})
			f.leave()
		}},
		{"inviteMembers, one address", "One invitation", func(f *fixture) {
			f.revoke(f.timeMutation("inviteMembers", f.within(object{"emails": []string{f.unique() + "@example.com"}}),
				"outcomes { status invitation { id } }", `"INVITED"`).Get("outcomes.0"))
		}},
		{"removeMembers, one", "One removal", func(f *fixture) {
			f.do("inviteMembers", object{"userIds": f.outsider()})
			f.service.settle(f.id)
			f.timeMutation("removeMembers", f.within(object{"userIds": f.outsider()}), "seatUsage { used }",
				fmt.Sprintf(`"used":%d}`, f.size))
		}},
		{"updateSeats until the banner is back", "updateSeats", func(f *fixture) {
			banner := f.dismissedBanner()
			f.time(func() {
				f.do("updateSeats", object{"seats": 2})
				banner.until(`"visible":true`)
			})
			f.do("updateSeats", object{"seats": ample})
			banner.until(`"visible":false`)
		}},
		{name: "dismissCallout until hidden", run: func(f *fixture) {
			f.dismissedBanner()
			f.do("updateSeats", object{"seats": ample})
		}},
		{name: "updateSeats, one more add-on seat until given", run: func(f *fixture) {
			events := f.stream(seatEvents)
			f.time(func() {
				f.do("updateSeats", object{"addOn": addOn, "seats": f.size/2 + 1})
				events.until(`"ASSIGNED"`)
			})
			f.do("updateSeats", object{"addOn": addOn, "seats": f.size / 2})
		}},
		{name: "createGroup, a project", run: func(f *fixture) {
			id := f.unique()
			f.timeMutation("createGroup",
				object{"id": id, "name": id, "path": id, "parentId": f.id, "kind": "PROJECT"}, "id", id)
			f.service.mutate("deleteGroup", object{"groupId": id}, "")
		}},
		{name: "deleteGroup, a subgroup of 50", run: func(f *fixture) {
			id := f.unique()
			f.service.mutate("createGroup", object{"id": id, "name": id, "path": id, "parentId": f.id}, "id")
			f.service.add(id, "GUEST", each(1, 51, userID))
			f.timeMutation("deleteGroup", object{"groupId": id}, "", id)
		}},
		{name: "updateGroup, a new path", run: func(f *fixture) {
			f.timeMutation("updateGroup", f.within(object{"path": f.id + "-moved"}), "fullPath", "-moved")
			f.do("updateGroup", object{"path": f.id})
		}},
		{name: "acceptInvitation", run: func(f *fixture) {
			f.timeMutation("acceptInvitation",
				object{"token": f.invitation().Get("token").Str, "userId": f.outsider()[0]}, "role", "DEVELOPER")
			f.leave()
		}},
		ofInvitation("resendInvitation", "token", `"token":"`),
		ofInvitation("createInvitationLink", "token", `"token":"`),
		ofInvitation("revokeInvitation", "id", `"id":`),
		change("", "updateMembers", object{"userIds": holder, "role": "MAINTAINER"}, "id", `"id":`, "updateMembers",
			object{"userIds": holder, "role": "DEVELOPER"}),
		{name: "setSuspended", run: func(f *fixture) {
			last := []string{userID(f.size - 1)}
			f.timeMutation("setSuspended", f.within(object{"userIds": last, "suspended": true}), "seatUsage { used }",
				fmt.Sprintf(`"used":%d}`, f.size-1))
			f.do("setSuspended", object{"userIds": last, "suspended": false})
		}},
		change(", a new billable role", "setPlan",
			object{"name": "Premium", "seats": ample, "billableFrom": "DEVELOPER"}, "billableFrom", "DEVELOPER",
			"setPlan", object{"name": "Premium", "seats": ample, "billableFrom": "GUEST"}),
		change("", "settleOverage", object{"as": "WAIVED"}, "name", "Premium", "setPlan", plan(ample)),
		change("", "cancelPlan", object{}, "active", "false", "setPlan", plan(ample)),
		change("", "purchaseAddOn", manual(object{"quantity": 77}), "quantity", "77", "purchaseAddOn",
			manual(object{"quantity": ample})),
		change("", "updateAddOnPolicy", manual(object{"reclaimAfterIdleDays": 30}), "reclaimAfterIdleDays", "30",
			"updateAddOnPolicy", manual(object{"reclaimAfterIdleDays": nil})),
		change("", "assignSeats", manual(object{"userIds": holder}), "assigned", `"assigned":1`, "unassignSeats",
			manual(object{"userIds": holder})),
		{name: "unassignSeats", run: func(f *fixture) {
			f.do("assignSeats", manual(object{"userIds": holder}))
			f.timeMutation("unassignSeats", f.within(manual(object{"userIds": holder})), "assigned", `"assigned":0`)
		}},
		{name: "transferSeat", run: func(f *fixture) {
			f.do("assignSeats", manual(object{"userIds": holder}))
			f.timeMutation("transferSeat", f.within(manual(object{"fromUserId": holder[0], "toUserId": other})),
				"assigned", `"assigned":1`)
			f.do("unassignSeats", manual(object{"userIds": []string{other}}))
		}},
		change("", "recordUse", object{"userIds": holder, "addOn": addOn}, "", "true", "", nil),
		change(", with no job failing", "retryJob", object{"kind": "SETTLE_SEATS"}, "", "false", "", nil),
	}...)
}

func userEntries() []entry {
	newUser := func(f *fixture) string {
		id := f.unique()
		f.service.mutate("upsertUsers", object{"users": []object{{"id": id, "username": id}}}, "id")
		f.do("inviteMembers", object{"userIds": []string{id}})
		f.service.settle(f.id)
		return id
	}
	return []entry{
		{name: "upsertUsers, renaming a member", run: func(f *fixture) {
			id := newUser(f)
			f.timeMutation("upsertUsers", object{"users": []object{{"id": id, "username": id, "name": "Renamed"}}},
				"name", "Renamed")
			f.service.mutate("deleteUser", object{"userId": id}, "")
		}},
		{name: "deleteUser, a member", run: func(f *fixture) {
			id := newUser(f)
			f.timeMutation("deleteUser", object{"userId": id}, "", id)
		}},
		{name: "createUserToken", run: func(f *fixture) {
			f.timeMutation("createUserToken", object{"userId": userID(1)}, "token", `"token":"`)
		}},
	}
}

// dismissedBanner brings up the overage banner and times its dismissal.
func (f *fixture) dismissedBanner() *socket {
	banner := f.stream(`calloutVisibility(groupId: $id, feature: SEAT_OVERAGE) { visible }`)
	f.do("updateSeats", object{"seats": 1})
	banner.until(`"visible":true`)
	f.time(func() {
		f.owner.mutate("dismissCallout", f.within(object{"feature": "SEAT_OVERAGE"}), "visible")
		banner.until(`"visible":false`)
	})
	return banner
}

const seatEvents = `seatAssignmentChanged(groupId: $id, after: $now) { action users { name } }`

// subscriptionEntries time a new socket up to its first event, which for the two logs is replayed.
func subscriptionEntries() []entry {
	opening := func(name, field, want string) entry {
		return entry{name: name + ", connecting until the first event", run: func(f *fixture) {
			document := "subscription { " + name + f.expand(field) + " }"
			f.do("inviteMembers", object{"userIds": f.outsider()})
			defer f.leave()
			f.service.settle(f.id)
			f.time(func() {
				s := f.system.openSocket(f.owner.token)
				defer s.Close()
				s.subscribe("1", document, nil)
				s.until(want)
			})
		}}
	}
	return []entry{
		opening("seatAssignmentChanged", `(groupId: $id, after: $now) { action users { name } }`, "WAITLISTED"),
		opening("membershipChanged", `(groupId: $id, after: $now) { action users { name } }`, "ADDED"),
		opening("calloutVisibility", `(groupId: $id, feature: ADD_ON_WAITLIST) { visible }`, `"visible":true`),
		{name: "accessChanged, connecting until the first event", run: func(f *fixture) {
			f.time(func() {
				s := f.system.openSocket(serviceKey)
				defer s.Close()
				s.subscribe("1", "subscription { accessChanged { all } }", nil)
				s.until(`"all":true`)
			})
		}},
		opening("seatUsageChanged", `(groupId: $id) { used }`, `"used":`),
		{name: "groupChanged, from a rename until it is announced", run: func(f *fixture) {
			s := f.stream(`groupChanged(groupId: $id, after: $now) { action }`)
			f.time(func() {
				f.service.mutate("updateGroup", object{"groupId": f.sub, "name": f.unique()}, "id")
				s.until(`"action":`)
			})
		}},
	}
}
