package main

// credentialEntries are API keys, staff tokens and the ending of a user's tokens.
func credentialEntries() []entry {
	newKey := func(f *fixture) object { return object{"name": f.unique(), "scopes": []string{"CHECK"}} }
	return []entry{
		{name: "apiKeys", run: func(f *fixture) { f.timeCall(f.service, `{ apiKeys { id } }`, nil, `"apiKeys":[`) }},
		{name: "staff", run: func(f *fixture) { f.timeCall(f.service, `{ staff { name } }`, nil, `"staff":null`) }},
		{name: "createApiKey", run: func(f *fixture) {
			id := f.timeMutation("createApiKey", newKey(f), "apiKey { id }", `"id":`).Get("apiKey.id").Str
			f.service.mutate("revokeApiKey", object{"apiKeyId": id}, "")
		}},
		{name: "revokeApiKey", run: func(f *fixture) {
			id := f.service.mutate("createApiKey", newKey(f), "apiKey { id }").Get("apiKey.id").Str
			f.timeMutation("revokeApiKey", object{"apiKeyId": id}, "", id)
		}},
		{name: "createStaffToken", run: func(f *fixture) {
			f.timeMutation("createStaffToken", object{"name": "Support"}, "token", `"token":`)
		}},
		{name: "revokeStaffTokens", run: func(f *fixture) {
			staff := object{"name": f.unique()}
			f.service.mutate("createStaffToken", staff, "token")
			f.timeMutation("revokeStaffTokens", staff, "", "true")
		}},
		{name: "revokeUserTokens", run: func(f *fixture) {
			f.timeMutation("revokeUserTokens", object{"userId": f.outsider()[0]}, "", f.outsider()[0])
		}},
	}
}
