package model

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

type role struct {
	key          string
	free, addOns bool
	can          []string
}

// randomProduct is a product file: the default for the first seed, and one with random roles for each other.
func randomProduct(t *testing.T, seed uint64, random *rand.Rand) (text string) {
	if seed > 0 {
		text = "roles:\n"
		abilities := []string{
			"", "", "MANAGE_MEMBERS", "MANAGE_PROJECT_MEMBERS", "MANAGE_SEATS", "MANAGE_MEMBERS, MANAGE_SEATS",
		}
		for i := range 2 + random.IntN(5) {
			text += fmt.Sprintf("  - { key: ROLE%d, free: %t, addOns: %t, can: [%s] }\n",
				i, random.IntN(3) == 0, random.IntN(4) > 0, abilities[random.IntN(len(abilities))])
		}
		text += freePlan(random)
		t.Log(text)
	}
	return text
}

// freePlan is that line of a product file, or nothing.
func freePlan(random *rand.Rand) string {
	if random.IntN(4) == 0 {
		return ""
	}
	return fmt.Sprintf("freePlan: { name: Free, seats: %d }\n", 1+random.IntN(4))
}

func saveProduct(t *testing.T, text string) (flag string) {
	path := filepath.Join(t.TempDir(), "product.yaml")
	apitest.Must(t, os.WriteFile(path, []byte(text), 0o600))
	return "--product-file=" + path
}

func rolesOf(host *apitest.Client) (roles []role) {
	for _, r := range host.Do(`{ roles { key free addOns can } }`, nil).Array() {
		roles = append(roles,
			role{r.Get("key").Str, r.Get("free").Bool(), r.Get("addOns").Bool(), apitest.Texts(r.Get("can"))})
	}
	return roles
}

// restartWithOtherRoles swaps two roles below the owner's, changes what one is, and may choose another default
// and another free plan.
func (w *world) restartWithOtherRoles(V) bool {
	roles, below := slices.Clone(w.roles), len(w.roles)-1
	i, j := w.IntN(below), w.IntN(below)
	roles[i], roles[j] = roles[j], roles[i]
	roles[i].free, roles[j].addOns = w.flip(), w.IntN(4) > 0
	text, usual := "roles:\n", pick(w, 0, w.IntN(len(roles)))
	for i, r := range roles {
		text += fmt.Sprintf("  - { key: %s, free: %t, addOns: %t, default: %t, can: [%s] }\n",
			r.key, r.free, r.addOns, i == usual, strings.Join(r.can, ", "))
	}
	text += freePlan(w.Rand)
	w.history, w.hasFreePlan = append(w.history, text), strings.Contains(text, "freePlan")
	apitest.Must(w.t, w.Stop())
	w.Flags[len(w.Flags)-1] = saveProduct(w.t, text)
	w.Node = apitest.StartWith(w.t, w.Setup)
	w.roles = rolesOf(w.Host)
	for top, old := range w.replays {
		w.replays[top] = newReplay(w.Host, top, old.first)
	}
	w.openStore()
	return true
}
