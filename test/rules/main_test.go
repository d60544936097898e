// Package rules tests each rule of docs/reference/billing.md and rules.md through the API.
package rules

import (
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

type V = apitest.V

func TestMain(m *testing.M) { apitest.Main(m) }
