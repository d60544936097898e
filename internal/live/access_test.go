package live

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// scriptedLog is an access log that a test can change, slow down and break.
type scriptedLog struct {
	AccessLog
	mu      sync.Mutex
	changed []string
	delay   time.Duration
	err     error
	reads   int
}

func (l *scriptedLog) set(change func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	change()
}

func (l *scriptedLog) ChangedSince(_ context.Context, mark string, _ int) ([]string, string, bool, error) {
	l.mu.Lock()
	changed, delay, err := l.changed, l.delay, l.err
	l.changed, l.delay, l.reads = nil, 0, l.reads+1
	l.mu.Unlock()
	time.Sleep(delay)
	return changed, "mark", mark != "", err
}

// followScript runs a test on a clock of its own. next is the next event that a prompt subscriber gets.
func followScript(t *testing.T, test func(t *testing.T, log *scriptedLog, hub *Hub, next func(want string))) {
	synctest.Test(t, func(t *testing.T) {
		log := &scriptedLog{}
		hub := &Hub{access: newAccessFeed(log)}
		woken := make(chan struct{}, 1)
		reader := hub.WatchAccess(func() {
			select {
			case woken <- struct{}{}:
			default:
			}
		})
		go hub.access.run(t.Context())
		next := func(want string) {
			t.Helper()
			var change *AccessChange
			for ; change == nil; change = reader.Next() {
				<-woken
				// A timer and a wake-up that are both ready make two reads, and the second must not be left over.
				synctest.Wait()
			}
			got := fmt.Sprint(change.RootGroupIDs)
			if change.All {
				got = "all"
			}
			if got != want {
				t.Fatalf("heard %s, want %s", got, want)
			}
		}
		next("all")
		test(t, log, hub, next)
	})
}

func TestAChangeArrivesWithoutAnyNotification(t *testing.T) {
	followScript(t, func(_ *testing.T, log *scriptedLog, _ *Hub, next func(string)) {
		next("[]")
		log.set(func() { log.changed = []string{"acme"} })
		next("[acme]")
	})
}

func TestAFailedReadGivesNoBeatAndThenAll(t *testing.T) {
	followScript(t, func(_ *testing.T, log *scriptedLog, _ *Hub, next func(string)) {
		log.set(func() { log.err = errors.New("away") })
		time.AfterFunc(5*time.Second, func() { log.set(func() { log.err = nil }) })
		next("all")
	})
}

func TestASlowReadWaitsToGoWithAFreshOne(t *testing.T) {
	followScript(t, func(_ *testing.T, log *scriptedLog, _ *Hub, next func(string)) {
		log.set(func() { log.changed, log.delay = []string{"acme"}, 2*time.Second })
		time.AfterFunc(time.Second, func() { log.set(func() { log.changed = []string{"rival"} }) })
		next("[acme rival]")
		log.set(func() { log.delay = pruneEvery })
		next("all")
	})
}

func TestASubscriberFarBehindIsToldAll(t *testing.T) {
	followScript(t, func(_ *testing.T, _ *scriptedLog, _ *Hub, next func(string)) {
		time.Sleep((readsKept + 2) * beatEvery)
		next("all")
	})
}

func TestABusyNodeMergesItsChanges(t *testing.T) {
	followScript(t, func(t *testing.T, log *scriptedLog, hub *Hub, _ func(string)) {
		for range 99 {
			hub.WatchAccess(func() {})
		}
		for range 10_000 {
			hub.access.readSoon()
			time.Sleep(time.Millisecond)
		}
		log.set(func() {
			if most := 1 + readsInBurst + 10*fewestReads; log.reads > most {
				t.Errorf("%d reads in ten seconds, want at most %d", log.reads, most)
			}
		})
	})
}
