package shares_test

import (
	"errors"
	"testing"

	"github.com/seatwarden/seatwarden/internal/shares"
)

const megabyte = 1 << 20

func (n node) hold(user string, bytes int64, want error) *shares.Hold {
	n.t.Helper()
	hold := n.Hold(n.as(user))
	if err := hold.Add(bytes); !errors.Is(err, want) {
		n.t.Fatalf("%s took %d bytes and got %v, want %v", user, bytes, err, want)
	}
	return &hold
}

func TestLargeRequestsShareBoundedMemoryAndLeaveRoomForSmallOnes(t *testing.T) {
	onNode(t, func(n node) {
		n.hold("ada", 73*megabyte, shares.ErrTooLarge)
		first := n.hold("ada", 72*megabyte, nil)
		if second := n.Hold(n.as("ada")); !shares.IsRefusal(second.Add(megabyte)) {
			t.Error("one user took more than their share")
		}
		n.hold("ada", 10_000, nil)
		n.hold("bo", 72*megabyte, nil)
		n.hold("cy", 2*megabyte, shares.ErrNoMemory)

		n.hold("host", 96*megabyte, nil)
		n.hold("host", 2*megabyte, shares.ErrNoMemory)
		n.hold("host", megabyte, nil)
		n.hold("cy", megabyte, nil)

		first.Release()
		first.Release()
		n.hold("host", 64*megabyte, nil)
		n.hold("host", 10*megabyte, shares.ErrNoMemory)
	})
}

func TestTheResultOfAChangeGetsMemoryThatAQueryWouldNot(t *testing.T) {
	onNode(t, func(n node) {
		n.hold("ada", 72*megabyte, nil)
		result := n.hold("bo", 72*megabyte, nil)
		if result.ForResult = true; result.Add(60*megabyte) != nil {
			t.Error("the result was refused")
		}
	})
}

func TestWhatIsInsideAStringDecodesToNothingMore(t *testing.T) {
	plain, tricky := shares.DecodedSize([]byte(`{"a":"b"}`)), shares.DecodedSize([]byte(`{"{\\":"[\",{:"}`))
	if plain == 0 || plain != tricky {
		t.Errorf("got %d and %d, want them equal", plain, tricky)
	}
}
