package intake

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/seatwarden/seatwarden/internal/refusal"
)

const megabyte = 1 << 20

// A node runs imports that last until they are told to end.
type node struct {
	t                *testing.T
	queue            *Queue
	started, refused chan string
	end              chan struct{}
}

func newNode(t *testing.T) node {
	n := node{t, New(20 * megabyte), make(chan string, 10), make(chan string, 10), make(chan struct{})}
	t.Cleanup(func() { close(n.end) })
	return n
}

func (n node) send(name string, i Import) {
	go func() {
		err := n.queue.Run(n.t.Context(), i, func() error {
			n.started <- name
			<-n.end
			return nil
		})
		if refusal.CodeOf(err) == refusal.LimitExceeded {
			n.refused <- name
		}
	}()
	synctest.Wait()
}

func (n node) want(from chan string, want ...string) {
	n.t.Helper()
	synctest.Wait()
	var got []string
	for len(from) > 0 {
		got = append(got, <-from)
	}
	if !slices.Equal(got, want) {
		n.t.Errorf("got %q, want %q", got, want)
	}
}

func TestACustomerWaitsForOneOfAnothersImportsAtMost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		n := newNode(t)
		for _, name := range []string{"a1", "a2", "a3"} {
			n.send(name, Import{RootID: 1, FileBytes: megabyte, Memory: 500 * megabyte})
		}
		n.send("b", Import{RootID: 2, FileBytes: megabyte, Memory: 500 * megabyte})
		n.send("small", Import{RootID: 3, FileBytes: 1000, Memory: megabyte})
		n.want(n.started, "a1", "small")
		n.end <- struct{}{}
		n.want(n.started, "b")
	})
}

func TestImportsThatFitTogetherRunTogether(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		n := newNode(t)
		for id, name := range []string{"a", "b", "c"} {
			n.send(name, Import{RootID: int64(id), Memory: largeMemory / 2})
		}
		n.want(n.started, "a", "b")
	})
}

func TestAnImportIsRefusedWhenTooMuchWaitsOrForTooLong(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		n := newNode(t)
		n.send("running", Import{RootID: 1, FileBytes: 20 * megabyte, Memory: largeMemory})
		n.send("too much", Import{RootID: 1, FileBytes: 20 * megabyte, Memory: largeMemory})
		n.send("waiting", Import{RootID: 1, FileBytes: megabyte, Memory: largeMemory})
		n.want(n.refused, "too much")
		time.Sleep(maxWait)
		n.want(n.refused, "waiting")
		n.end <- struct{}{}
		synctest.Wait()
		if len(n.queue.customers) != 0 {
			t.Errorf("the queue still knows %d customers", len(n.queue.customers))
		}
	})
}
