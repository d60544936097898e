package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"
)

const (
	movingPeople = 25
	// leastImportLead is how many times as fast as the ordinary calls an import should be.
	leastImportLead = 10
	customersPage   = `query($filter: CustomerFilter) { customers(filter: $filter, first: 25) {
		cappedCount pageInfo { hasNextPage endCursor } nodes { id name fullPath plan { name active trialEndsOn }
		seatUsage { used purchased owed } addOnPurchases { waiting } } } }`
)

func movingUser(n int) object {
	return object{"id": userID(n), "username": username(n), "name": fullName(n), "email": email(n)}
}

// movingCustomer has the users from first on: an owner and developers, of whom ten hold an add-on seat
// and the rest wait. It has a subgroup and an invitation.
func movingCustomer(id string, first int) object {
	members := each(0, movingPeople, func(i int) object {
		return object{"userId": userID(first + i), "role": "DEVELOPER"}
	})
	members[0]["role"] = "OWNER"
	return object{
		"id": id, "name": id, "path": id, "members": members,
		"subgroups":   []object{{"id": id + "-sub", "name": "sub", "path": "sub"}},
		"invitations": []object{{"email": id + "@example.com", "role": "DEVELOPER"}},
		"plan":        object{"name": "Premium", "seats": 30}, "addOns": []object{{"addOn": addOn, "quantity": 10}},
	}
}

// moveInByCalls makes the same customer with the fewest ordinary calls.
func moveInByCalls(c *client, id string, first int) {
	c.mutate("upsertUsers", object{"users": each(first, first+movingPeople, movingUser)}, "id")
	c.mutate("createGroup", object{"id": id, "name": id, "path": id, "ownerId": userID(first)}, "id")
	c.mutate("createGroup", object{"id": id + "-sub", "name": "sub", "path": "sub", "parentId": id}, "id")
	c.add(id, "DEVELOPER", each(first+1, first+movingPeople, userID))
	c.mutate("inviteMembers", object{"groupId": id, "emails": []string{id + "@example.com"}}, "seatsNeeded")
	c.mutate("setPlan", object{"groupId": id, "name": "Premium", "seats": 30}, "seats")
	c.mutate("purchaseAddOn", object{"groupId": id, "addOn": addOn, "quantity": 10}, "quantity")
}

// emptyProduct is Seatwarden on a new database.
func emptyProduct(name string) *system {
	s := &system{name: name, ownTables: true}
	s.start()
	return s
}

// importLines writes a file, and times `seatwarden import` of it.
func (s *system) importLines(count int, line func(n int) object) time.Duration {
	file := must(os.Create(filepath.Join(toolsDir, "customers.jsonl")))
	defer os.Remove(file.Name())
	out := bufio.NewWriter(file)
	for n := range count {
		check(json.NewEncoder(out).Encode(line(n)))
	}
	check(out.Flush())
	check(file.Close())
	start := time.Now()
	command := exec.Command(options.Binary, "import", file.Name(), "--database-url", databaseURL(s.database()))
	if output, err := command.CombinedOutput(); err != nil {
		fatal("seatwarden import: %v\n%.2000s", err, output)
	}
	return time.Since(start)
}

func measureDesk() {
	if chosen(options.Workloads, "import") {
		measureImport(2 * scale.groups)
	}
	if chosen(options.Workloads, "customers") {
		measureCustomers(scale.big)
	}
}

// measureImport has one client make the calls in turn, as a script would. Neither side has mail or webhooks.
func measureImport(customers int) {
	idOf := func(n int) string { return fmt.Sprint("moved", n) }
	// Its thousands of calls are already an average, so this side runs once.
	called := emptyProduct("by-calls")
	c, start := called.dial(serviceKey), time.Now()
	for n := range customers {
		moveInByCalls(c, idOf(n), n*movingPeople)
	}
	c.settle(idOf(customers - 1))
	byCalls := time.Since(start)
	check(c.Close())
	called.stop()

	var rounds [][]float64
	for round := range options.Rounds {
		imported := emptyProduct(fmt.Sprint("by-import", round))
		byImport := imported.importLines(customers, func(n int) object {
			line := movingCustomer(idOf(n), n*movingPeople)
			line["users"] = each(n*movingPeople, (n+1)*movingPeople, movingUser)
			return line
		})
		imported.audit()
		imported.stop()
		rounds = append(rounds, []float64{byCalls.Seconds(), byImport.Seconds()})
		progress("moving in %.3g", rounds[round])
	}
	took := columnMedians(rounds)
	publish("import", [][]string{
		{"Case", "Ordinary calls, s", "Import, s", "Lead", fmt.Sprintf("At least %d×", leastImportLead)},
		{
			fmt.Sprintf("%s customers of %d people", figure(customers), movingPeople), figure(took[0]), figure(took[1]),
			times(took[0] / took[1]), verdict(took[0]/took[1] >= leastImportLead),
		},
	}, fmt.Sprintf("One run of the calls, and the median of %d imports.", options.Rounds))
}

// measureCustomers times the Customers page. A third are over their limit and owe, and a third are on trial.
func measureCustomers(many int) {
	trialEnd := time.Now().UTC().AddDate(0, 0, 5).Format(time.DateOnly)
	plans := []object{{"seats": 0}, {"seats": 5}, {"seats": 5, "trialEndsOn": trialEnd}}
	deskOf := func(customers int) *fixture {
		s := emptyProduct(fmt.Sprint("desk", customers))
		s.importLines(customers, func(n int) object {
			plans[n%3]["name"] = "Premium"
			return object{
				"id": userID(n), "name": fullName(n), "path": userID(n), "users": []object{movingUser(n)},
				"members": []object{{"userId": userID(n), "role": "OWNER"}}, "plan": plans[n%3],
			}
		})
		s.rest()
		return &fixture{group: group{id: userID(0)}, system: s}
	}
	small, large := deskOf(smallSize), deskOf(many)
	defer small.system.stop()
	defer large.system.stop()
	rows := [][]string{{"Filter", figure(smallSize) + " customers, ms", figure(many) + " customers, ms", "Growth",
		fmt.Sprintf("At most %g×", mostGrowth)}}
	for _, filter := range []any{nil, "OVER_LIMIT", "OWING", "TRIAL_ENDING"} {
		name := map[bool]string{true: "None", false: fmt.Sprint(filter)}[filter == nil]
		t := entry{name: name, run: func(f *fixture) {
			f.timeCall(f.service, customersPage, object{"filter": filter}, `"hasNextPage":true`)
		}}.measure(small, large)
		rows = append(rows, slices.Concat([]string{name}, t.cells(), []string{verdict(t.growth() <= mostGrowth)}))
	}
	publish("customers", rows, fmt.Sprintf("Medians of up to %d.", mostRepeats))
}
