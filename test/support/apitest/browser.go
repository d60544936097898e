package apitest

import "strings"

// SignInLink makes a link that signs a user in.
func (c *Client) SignInLink(input V) string {
	c.T.Helper()
	return c.Mutate("createUserToken", input, "signInUrl").Get("signInUrl").String()
}

// SignIn does what a sign-in link's page does on a click. Headers are as for Fetch.
func (c *Client) SignIn(link string, headers ...string) Answer {
	c.T.Helper()
	_, token, _ := strings.Cut(link, "token=")
	return c.Fetch("POST", "/auth/sign-in", `{"token":"`+token+`"}`, headers...)
}

// Post sends a GraphQL request's JSON. Headers are as for Fetch.
func (c *Client) Post(body string, headers ...string) Answer {
	c.T.Helper()
	return c.Fetch("POST", "/graphql", body, append(headers, "Content-Type", "application/json")...)
}
