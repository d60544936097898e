package app

import (
	"os"
	"runtime"
)

// ballastBytes is about how much more garbage a node lets gather before it collects.
const ballastBytes = 16 << 20

// keepBallast makes the heap seem larger until release is called. Go collects whenever the heap has doubled, and
// a node's is so small that it would do so dozens of times a second under load. A higher GOGC would also multiply
// a large heap. The ballast is never written to, so it takes no memory itself. An operator's GOGC comes first.
func keepBallast() (release func()) {
	if os.Getenv("GOGC") != "" {
		return func() {}
	}
	ballast := make([]byte, ballastBytes)
	return func() { runtime.KeepAlive(ballast) }
}
