package people

import (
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

	pool *pg.Pool
	// roots is keyed by the id or path that was asked for.
	roots *lru.Cache[string, stampedRoot]
}

// NewLookups makes Lookups that read from pool.
func NewLookups(pool *pg.Pool) *Lookups {
	l := &Lookups{pool: pool}
	l.Checks.Fetch = l.fetchChecks
	l.roots, _ = lru.New[string, stampedRoot](rootsRemembered)
	return l
}
