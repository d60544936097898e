package main

func previewEntries() []entry {
	const preview = `query($change: ChangeInput!) { preview(change: $change) { effects { summary } } }`
	const explain = `query($id: ID!, $user: ID!, $addOn: String) {
		explain(groupId: $id, userId: $user, addOn: $addOn) { cause summary place } }`
	return []entry{
		{name: "preview, adding one member", run: func(f *fixture) {
			change := object{"inviteMembers": f.within(object{"userIds": f.outsider()})}
			f.timeCall(f.service, preview, object{"change": change}, "will be added")
		}},
		{name: "explain, a stranger", run: func(f *fixture) {
			f.timeCall(f.service, explain, object{"id": f.id, "user": f.outsider()[0]}, "cause")
		}},
		{name: "mapDirectoryGroup", run: func(f *fixture) {
			f.timeMutation("mapDirectoryGroup", f.within(object{"directoryGroup": "Later", "role": "GUEST"}), "id",
				f.id)
			f.do("mapDirectoryGroup", object{"directoryGroup": "Later"})
		}},
		asOutsider("requestRole", func(f *fixture, asker *client, _ object) {
			f.do("inviteMembers", object{"userIds": f.outsider(), "role": "GUEST"})
			f.timeCall(asker, mutation("requestRole", "state"),
				object{"input": f.within(object{"role": "DEVELOPER"})}, "PENDING")
			f.leave()
		}),
	}
}
