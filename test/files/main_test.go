// Package files tests the files that come in and go out: rosters, whole customers and downloads.
package files

import (
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

type V = apitest.V

func TestMain(m *testing.M) { apitest.Main(m) }
