// Package rules tests each rule of docs/rules.md through the API.
package rules

import (
	"testing"

	"github.com/seatwarden/seatwarden/internal/apitest"
)

type V = apitest.V

func TestMain(m *testing.M) { apitest.Main(m) }
