package apitest

import (
	"fmt"

	"github.com/tidwall/gjson"

	"github.com/seatwarden/seatwarden/graph"
	"github.com/seatwarden/seatwarden/internal/product"
)

// AddOn is the key of the add-on that tests buy.
const AddOn = "code_suggestions"

var schema = new(graph.Resolver).Schema(&product.Default().Roles).Schema()

// Numbered makes ids that sort in the order in which they come.
func Numbered(prefix string, count int) []string {
	all := make([]string, count)
	for i := range all {
		all[i] = fmt.Sprintf("%s%05d", prefix, i)
	}
	return all
}

// Users creates users whose username is their id, and whose address is that at example.com.
func (c *Client) Users(ids ...string) []string {
	c.T.Helper()
	users := make([]V, len(ids))
	for i, id := range ids {
		users[i] = V{"id": id, "username": id, "email": id + "@example.com"}
	}
	c.Mutate("upsertUsers", V{"users": users}, "id")
	return ids
}

// As is a client of an existing user, whose token lasts 30 days on the server's clock.
func (c *Client) As(userID string) *Client {
	c.T.Helper()
	token := c.Mutate("createUserToken", V{"userId": userID, "ttlSeconds": 30 * 24 * 3600}, "token").
		Get("token").String()
	return &Client{T: c.T, URL: c.URL, Token: token, ID: userID, HTTP: c.HTTP}
}

// NewGroup creates a user and a top-level group that they own, whose name and path are its id, and
// returns the owner's client.
func (c *Client) NewGroup(id, ownerID string) *Client {
	c.T.Helper()
	c.Users(ownerID)
	c.Mutate("createGroup", V{"id": id, "name": id, "path": id, "ownerId": ownerID}, "id")
	return c.As(ownerID)
}

// NewChild creates a GROUP or a PROJECT, whose name and path are its id.
func (c *Client) NewChild(parentID, id, kind string) {
	c.T.Helper()
	c.Mutate("createGroup", V{"id": id, "name": id, "path": id, "parentId": parentID, "kind": kind}, "id")
}

// Add creates users and makes them members.
func (c *Client) Add(groupID, role string, userIDs ...string) {
	c.T.Helper()
	c.Mutate("inviteMembers", V{"groupId": groupID, "userIds": c.Users(userIDs...), "role": role}, "seatsNeeded")
}

// Plan sets a plan of this many seats; a new one blocks overages.
func (c *Client) Plan(groupID string, seats int) {
	c.T.Helper()
	c.Mutate("setPlan", V{"groupId": groupID, "name": "Premium", "seats": seats}, "seats")
}

// Buy buys seats of AddOn, and waits for the job.
func (c *Client) Buy(groupID string, quantity int) {
	c.T.Helper()
	c.Mutate("purchaseAddOn",
		V{"groupId": groupID, "addOn": AddOn, "name": "Duo Pro", "quantity": quantity}, "quantity")
	c.Settle(groupID)
}

// Invite invites addresses, and returns the outcome for the first.
func (c *Client) Invite(groupID string, emails ...string) gjson.Result {
	c.T.Helper()
	return c.Mutate("inviteMembers", V{"groupId": groupID, "emails": emails},
		"outcomes { token acceptUrl message invitation { id } }").Get("outcomes.0")
}

// AwaitFailure waits until the one failing job has failed this often.
func (c *Client) AwaitFailure(attempts int) (job gjson.Result) {
	c.T.Helper()
	Until(c.T, "a job has failed", func() bool {
		job = c.Do(`{ failedJobs { groupId kind attempts error nextAttemptAt } }`, nil).Get("0")
		return job.Get("attempts").Int() >= int64(attempts)
	})
	return job
}
