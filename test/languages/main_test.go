// Package languages tests that customers are spoken to in their language, and in the host's words.
package languages

import (
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

type V = apitest.V

func TestMain(m *testing.M) { apitest.Main(m) }
