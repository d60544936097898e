package main

import "fmt"

func deskEntries() []entry {
	query := func(name, document, want string) entry {
		return entry{name: name, run: func(f *fixture) { f.timeCall(f.service, document, nil, want) }}
	}
	newKey := object{"name": "Bench", "scopes": []string{"CHECK"}}
	return []entry{
		query("apiKeys", `{ apiKeys { id } }`, `"apiKeys":[`),
		query("staff", `{ staff { name } }`, `"staff":null`),
		// The first users are in more customers than a page holds.
		query("customers, searched by a person",
			fmt.Sprintf(`{ customers(search: %q) { nodes { id } } }`, email(scale.large-1)), `"large"`),
		query("userRecord", fmt.Sprintf(`{ userRecord(id: %q) { memberships { nodes { role source { name } } }
			invitations { totalCount } } }`, userID(42)), `"role":`),
		{name: "createApiKey", run: func(f *fixture) {
			id := f.timeMutation("createApiKey", newKey, "apiKey { id }", `"id":`).Get("apiKey.id").Str
			f.service.mutate("revokeApiKey", object{"apiKeyId": id}, "")
		}},
		{name: "revokeApiKey", run: func(f *fixture) {
			id := f.service.mutate("createApiKey", newKey, "apiKey { id }").Get("apiKey.id").Str
			f.timeMutation("revokeApiKey", object{"apiKeyId": id}, "", id)
		}},
		{name: "createStaffToken", run: func(f *fixture) {
			f.timeMutation("createStaffToken", object{"name": "Bench"}, "token", `"token":"`)
		}},
		{name: "revokeUserTokens", run: func(f *fixture) {
			f.timeMutation("revokeUserTokens", object{"userId": f.outsider()[0]}, "", f.outsider()[0])
		}},
		{name: "eraseEmail", run: func(f *fixture) {
			address := f.unique() + "@example.com"
			f.do("inviteMembers", object{"emails": []string{address}})
			f.timeMutation("eraseEmail", object{"email": address}, "", "true")
		}},
		{name: "importGroups, a customer of 25", run: func(f *fixture) {
			id := f.unique()
			f.timeMutation("importGroups", object{"groups": []object{movingCustomer(id, 0)}}, "status", "IMPORTED")
			f.service.mutate("deleteGroup", object{"groupId": id}, "")
		}},
	}
}
