// Package signin tests how people and hosts prove who they are: sign-in links, sessions, JWTs and the service key.
package signin

import (
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

type V = apitest.V

func TestMain(m *testing.M) { apitest.Main(m) }
