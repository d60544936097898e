package shares

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/seatwarden/seatwarden/internal/sleep"
)

// heapLimit leaves room under 768 MB for the program itself, and for the collector to fall behind.
const heapLimit = 560 << 20

// LimitHeap makes Go's collector work harder as the process nears heapLimit, where it would otherwise let garbage
// double what the requests hold. A node with very many subscribers needs more, so until ctx ends the limit is
// kept a fifth above what is in use. An operator's GOMEMLIMIT comes first.
func LimitHeap(ctx context.Context) {
	if os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	inUse := []metrics.Sample{
		{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"},
		{Name: "/memory/classes/heap/unused:bytes"}, {Name: "/memory/classes/metadata/other:bytes"},
	}
	for going := true; going; going = sleep.For(ctx, time.Second) {
		metrics.Read(inUse)
		var bytes int64
		for _, sample := range inUse {
			bytes += int64(sample.Value.Uint64())
		}
		debug.SetMemoryLimit(max(heapLimit, bytes+bytes/5))
	}
}
