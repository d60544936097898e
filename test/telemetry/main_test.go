// Package telemetry tests metrics, logs and traces.
package telemetry

import (
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

type V = apitest.V

func TestMain(m *testing.M) { apitest.Main(m) }
