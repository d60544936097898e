package shares

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/KimMachineGun/automemlimit/memlimit"

	"github.com/seatwarden/seatwarden/internal/sleep"
)

const (
	// heapLimit leaves room under 768 MB for the program itself, and for the collector to fall behind.
	heapLimit = 560 << 20
	// roomForGarbage spares a node that holds little from collecting after every few requests.
	roomForGarbage = 48 << 20
)

// LimitHeap makes Go's collector work less while the heap is small, and harder as the process nears heapLimit or its
// container's limit, where it would otherwise let garbage double what the requests hold. A node with very many
// subscribers needs more, so until ctx ends the limit is kept a fifth above what is in use. An operator's GOMEMLIMIT
// comes first.
func LimitHeap(ctx context.Context) {
	if os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	limit := int64(heapLimit)
	if container, err := memlimit.FromCgroup(); err == nil {
		limit = int64(min(heapLimit, container/3*2))
	}
	// The collector lets garbage grow to the size of what is in use. This counts as in use and, never being
	// touched, takes no memory.
	ballast := make([]byte, roomForGarbage)
	defer runtime.KeepAlive(ballast)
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
		debug.SetMemoryLimit(max(limit+roomForGarbage, bytes+bytes/5))
	}
}
