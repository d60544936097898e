package main

// joinLink makes a link that needs approval, and returns it with the way to end it and its requests.
func (f *fixture) joinLink() (token string, revoke func()) {
	made := f.service.mutate("createJoinLink", f.within(object{}), "token joinLink { id }")
	return made.Get("token").Str, func() { f.do("revokeJoinLink", object{"joinLinkId": made.Get("joinLink.id").Str}) }
}

// asOutsider runs an entry with a link, and a client of the user who is not in the group.
func asOutsider(name string, run func(f *fixture, asker *client, link object)) entry {
	return entry{name: name, run: func(f *fixture) {
		user := f.service.mutate("createUserToken", object{"userId": f.outsider()[0]}, "token")
		asker := f.system.dial(user.Get("token").Str)
		defer asker.Close()
		token, revoke := f.joinLink()
		defer revoke()
		run(f, asker, object{"token": token})
	}}
}

// ofRequest runs an entry with the outsider's pending request to join.
func ofRequest(name string, run func(f *fixture, asker *client, id string)) entry {
	return asOutsider(name, func(f *fixture, asker *client, link object) {
		run(f, asker, asker.mutate("join", link, "id").Get("id").Str)
	})
}

// askSeat has the owner ask for a seat, and takes the request back when the entry is over.
func (f *fixture) askSeat() (withdraw func()) {
	input := object{"input": f.within(object{"addOn": manualAddOn})}
	request := f.timeCall(f.owner, mutation("requestSeat", "id state"), input, "PENDING").Get("requestSeat")
	return func() { f.do("withdrawRequest", object{"requestId": request.Get("id").Str}) }
}

// announced times a change until the owner's subscription tells of it.
func announced(field string, change func(f *fixture) (undo func())) entry {
	return entry{name: field + ", from a change until it is announced", run: func(f *fixture) {
		s, undo := f.stream(field+`(groupId: $id, after: $now) { cursor }`), func() {}
		f.time(func() {
			undo = change(f)
			s.until(`"cursor":`)
		})
		undo()
		s.until(`"cursor":`)
	}}
}

func requestEntries() []entry {
	setDomains := func(f *fixture, domains ...string) {
		f.do("setDomains", object{"domains": append([]string{}, domains...)})
	}
	return []entry{
		asOutsider("join", func(f *fixture, asker *client, link object) {
			f.timeCall(asker, mutation("join", "state"), object{"input": link}, "PENDING")
		}),
		asOutsider("joinOffer", func(f *fixture, asker *client, link object) {
			f.timeCall(asker, `query($token: String!) { joinOffer(token: $token) { groupId } }`, link, f.id)
		}),
		asOutsider("domainOffers", func(f *fixture, asker *client, _ object) {
			setDomains(f, "example.com")
			f.do("updateJoinPolicy", object{"domainJoin": "APPROVAL"})
			f.timeCall(asker, `{ domainOffers { groupId } }`, nil, f.id)
			f.do("updateJoinPolicy", object{"domainJoin": "OFF"})
			setDomains(f)
		}),
		ofRequest("viewerRequests", func(f *fixture, asker *client, id string) {
			f.timeCall(asker, `{ viewerRequests { id } }`, nil, id)
		}),
		ofRequest("decideRequests, one", func(f *fixture, _ *client, id string) {
			f.timeMutation("decideRequests", f.within(object{"requestIds": id, "approve": true}), "state", "GRANTED")
			f.leave()
		}),
		ofRequest("withdrawRequest", func(f *fixture, _ *client, id string) {
			f.timeMutation("withdrawRequest", f.within(object{"requestId": id}), "state", "WITHDRAWN")
		}),
		ofRequest("viewerRequestChanged, connecting until the first event", func(f *fixture, asker *client, id string) {
			f.time(func() {
				s := f.system.openSocket(asker.token)
				defer s.Close()
				s.subscribe("1", `subscription($id: ID!) { viewerRequestChanged(requestId: $id) { state } }`,
					object{"id": id})
				s.until("PENDING")
			})
		}),
		{name: "requestSeat", run: func(f *fixture) { f.askSeat()() }},
		{name: "createJoinLink", run: func(f *fixture) {
			var revoke func()
			f.time(func() { _, revoke = f.joinLink() })
			revoke()
		}},
		{name: "revokeJoinLink", run: func(f *fixture) {
			_, revoke := f.joinLink()
			f.time(revoke)
		}},
		change("", "setDomains", object{"domains": []string{"bench.example"}}, "domains", "bench.example",
			"setDomains", object{"domains": []string{}}),
		change("", "updateJoinPolicy", object{"domainJoin": "OPEN"}, "domainJoin", "OPEN",
			"updateJoinPolicy", object{"domainJoin": "OFF"}),
		announced("requestsChanged", (*fixture).askSeat),
		announced("viewerSeatsChanged", (*fixture).askSeat),
		{name: "revisionChanged, from a change until it is announced", run: func(f *fixture) {
			const event = `"revisionChanged":`
			s, revoke := f.system.openSocket(f.owner.token), func() {}
			defer s.Close()
			s.subscribe("1", "subscription { "+f.expand(`revisionChanged(groupId: $id)`)+" }", nil)
			s.until(event)
			f.time(func() {
				_, revoke = f.joinLink()
				s.until(event)
			})
			revoke()
		}},
		announced("joiningChanged", func(f *fixture) func() {
			_, revoke := f.joinLink()
			return revoke
		}),
	}
}
