package people

import (
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/internal/pg"
)

// rootsRemembered is for how many groups a node keeps the decoded top-level group.
const rootsRemembered = 10_000

// rootStamp names one version of a row of roots. The version alone would not do: it can come round again
// after a restore.
const rootStamp = `concat_ws(' ', id, version, xmin)`

// stampedRoot is a top-level group, and the rootStamp of the row that it came from.
type stampedRoot struct {
	stamp string
	root  *seats.Root
}

// Lookups answers seat checks and finds groups. A top-level group's state grows with its add-ons, so each
// query gives the stamp of the one that the node remembers, and is sent the state only if its row has another.
// What is remembered is therefore never stale.
type Lookups struct {
	Checks pg.Batcher[Question, seats.CheckFacts]

	visitsByID, visitsByPath pg.Batcher[visit, *AccessFacts]

	pool *pg.Pool
	// rootOf has the top-level group to which an id or a path last led. A wrong guess costs only time.
	rootOf *lru.Cache[string, int64]
	// roots has each top-level group once, however many of its subgroups are asked for. Nobody may change one.
	roots *lru.Cache[int64, stampedRoot]
}

// NewLookups makes Lookups that read from pool.
func NewLookups(pool *pg.Pool) *Lookups {
	l := &Lookups{pool: pool}
	l.Checks.Fetch = l.fetchChecks
	l.visitsByID.Fetch, l.visitsByPath.Fetch = l.factsReader(pool, byID), l.factsReader(pool, byPath)
	l.rootOf, _ = lru.New[string, int64](rootsRemembered)
	l.roots, _ = lru.New[int64, stampedRoot](rootsRemembered)
	return l
}

// recall is the top-level group that is remembered for a group's id or path, or else the zero value.
func (l *Lookups) recall(idOrPath string) stampedRoot {
	rootID, _ := l.rootOf.Get(idOrPath)
	known, _ := l.roots.Get(rootID)
	return known
}

// remember copies the id or path, which may be a slice of a large request and would keep all of it in memory.
func (l *Lookups) remember(idOrPath string, found stampedRoot) {
	l.rootOf.Add(strings.Clone(idOrPath), found.root.ID)
	l.roots.Add(found.root.ID, found)
}
