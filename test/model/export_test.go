package model

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/movetest"
)

// neverActive is what an import says of a purchase that was ended before its first day.
var neverActive = regexp.MustCompile(`(?m)^The add-on "\w+" was never active.*\n`)

// moveOut imports an export into a new server, which must then give the same export and the same seat checks.
func (w *world) moveOut() {
	file := movetest.Export(w.t, w.Setup)
	arrived := apitest.StartWith(w.t, apitest.Setup{Flags: w.Flags, Clock: w.Clock})
	apitest.Must(w.t, arrived.Stop())
	apitest.Equal(w.t, neverActive.ReplaceAllString(movetest.Import(w.t, arrived.Setup, file), ""), "")
	apitest.WantConsistent(w.t, arrived.Database)
	movetest.WantSame(w.t, movetest.Export(w.t, arrived.Setup), file)

	arrived = apitest.StartWith(w.t, arrived.Setup)
	for _, top := range tops {
		arrived.Host.Settle(top)
	}
	query := everySeatCheck(w.Host)
	movetest.WantSame(w.t, arrived.Host.Try(query, nil).Raw, w.Host.Try(query, nil).Raw)
	apitest.Must(w.t, arrived.Stop())
}

// everySeatCheck asks about every user, in each group that the host has, for the plan and each add-on.
func everySeatCheck(host *apitest.Client) string {
	var fields []string
	for _, group := range slices.Concat(children, tops) {
		if host.Group(group, "id").Get("id").Str == "" {
			continue
		}
		for _, user := range append([]string{"robot", "x", "y", "z"}, users...) {
			for i, addOn := range []string{"null", `"` + apitest.AddOn + `"`, `"second"`} {
				fields = append(fields, fmt.Sprintf(`%[1]s_%[2]s_%[3]d:
					seatCheck(groupId: %[1]q, userId: %[2]q, addOn: %[4]s)
					{ allowed reason validUntil roles plan }`, group, user, i, addOn))
			}
		}
	}
	return "{" + strings.Join(fields, "\n") + "}"
}
