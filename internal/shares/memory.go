package shares

import (
	"context"
	"errors"
	"io"
	"sync"
)

const (
	// freeBytes of each request are not counted, so that an ordinary one is never refused for memory.
	freeBytes = 64 << 10
	// leastUserBytes is what one user may hold under the default limits, and under any lower ones.
	leastUserBytes = 72 << 20
	// hostBytes come on top of what users share, and only the host and the results of changes may take them.
	// The result of the largest import takes about 85 MB.
	hostBytes = 96 << 20
	// modestBytes come on top again, for callers who hold no more than modestHold, as a page of a list does.
	modestBytes = 32 << 20
	modestHold  = 1 << 20
)

// CopiesOfText is how many times over the text of a request or a response is in memory: its buffer has grown by
// doubling, and it is copied once more.
const CopiesOfText = 3

var (
	// ErrNoMemory refuses what may work once others have finished.
	ErrNoMemory = errors.New("the server is short of memory")
	// ErrTooLarge refuses what would not fit even by itself.
	ErrTooLarge = errors.New("it would take more memory than one caller may")
)

// memory counts what the requests in progress have taken, by whichever way they came in.
type memory struct {
	mu       sync.Mutex
	used     int64
	byCaller map[Caller]int64
}

// Hold is the memory of one request, for one goroutine at a time. It must be released.
type Hold struct {
	shares *Shares
	ctx    context.Context
	bytes  int64
	// ForResult lets the result of a change take what the host may, since it can't be asked for again.
	ForResult bool
}

// Hold starts to count for a request of the caller's.
func (s *Shares) Hold(ctx context.Context) Hold { return Hold{shares: s, ctx: ctx} }

// Bytes is how much is held.
func (h *Hold) Bytes() int64 { return h.bytes }

// Add takes more memory, before it is used.
func (h *Hold) Add(bytes int64) error { return h.Resize(h.bytes + bytes) }

// Release gives everything back. It may be called more than once.
func (h *Hold) Release() { _ = h.Resize(0) }

// Resize never waits for memory. It fails with a Refusal, ErrNoMemory or ErrTooLarge, and then changes nothing.
func (h *Hold) Resize(bytes int64) error {
	if more := max(bytes-freeBytes, 0) - max(h.bytes-freeBytes, 0); more != 0 {
		err := h.shares.takeMemory(h.shares.CallerOf(h.ctx), h.ForResult, bytes-freeBytes, more)
		if refusal, ok := errors.AsType[*Refusal](err); ok {
			return h.shares.Refuse(h.ctx, *refusal)
		} else if err != nil {
			return err
		}
	}
	h.bytes = bytes
	return nil
}

// takeMemory counts more bytes, or gives them back if negative, for a request that then has this many in all.
func (s *Shares) takeMemory(caller Caller, forResult bool, inAll, more int64) error {
	perUser := max(leastUserBytes, CopiesOfText*s.LargestRequest)
	m := &s.memory
	m.mu.Lock()
	defer m.mu.Unlock()
	ofCaller, callersLimit, limit := m.byCaller[caller]+more, perUser, 2*perUser
	if caller.Host || forResult {
		limit += hostBytes
		callersLimit = limit
	}
	if caller.Host {
		// The host is many callers under one key, so each of its requests is judged alone.
		ofCaller = inAll
	}
	if ofCaller <= modestHold {
		limit = 2*perUser + hostBytes + modestBytes
	}
	switch {
	case more < 0:
	case inAll > callersLimit:
		return ErrTooLarge
	case ofCaller > callersLimit:
		return &Refusal{Limit: "max-user-bytes"}
	case m.used+more > limit:
		return ErrNoMemory
	}
	m.used += more
	if m.byCaller[caller] += more; m.byCaller[caller] == 0 {
		delete(m.byCaller, caller)
	}
	return nil
}

// Meter holds memory for a body as its bytes arrive, so a length that is only announced holds none.
func (h *Hold) Meter(body io.ReadCloser) io.ReadCloser { return metered{body, h} }

type metered struct {
	io.ReadCloser
	hold *Hold
}

func (m metered) Read(p []byte) (int, error) {
	n, err := m.ReadCloser.Read(p)
	if refusal := m.hold.Add(CopiesOfText * int64(n)); refusal != nil {
		return 0, refusal
	}
	return n, err
}

// decodedBytes is what Go takes for the thing that each mark of JSON begins, when it decodes into an any.
var decodedBytes = [256]int64{'{': 352, '[': 32, ',': 48, ':': 32}

// DecodedSize is the memory that JSON takes once decoded, its text apart. Tiny objects take 60 times their length.
func DecodedSize(json []byte) (size int64) {
	inString := false
	for i := 0; i < len(json); i++ {
		switch c := json[i]; {
		case c == '"':
			inString = !inString
		case !inString:
			size += decodedBytes[c]
		case c == '\\':
			i++
		}
	}
	return size
}
