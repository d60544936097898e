package product

import (
	"errors"
	"fmt"
	"math"

	"github.com/seatwarden/seatwarden/internal/seats"
)

type freePlanEntry struct {
	Name value[string] `yaml:"name"`
	// Seats is read as a fraction, since the library would cut 2.5 down to a whole number.
	Seats       value[float64]         `yaml:"seats"`
	PurchaseURL value[seats.GroupLink] `yaml:"purchaseUrl"`
}

func (e *freePlanEntry) apply(target **seats.FreePlan) error {
	if e == nil {
		return nil
	}
	if !e.Name.given() || !e.Seats.given() {
		return errors.New("freePlan needs a name and seats, as in { name: Free, seats: 3 }")
	}
	plan := &seats.FreePlan{Seats: int(e.Seats.is)}
	*target = plan
	return errors.Join(e.Name.read(&plan.Name, checkName), e.Seats.read(new(float64), checkFreeSeats),
		e.PurchaseURL.read(&plan.PurchaseURL, checkGroupLink))
}

// checkFreeSeats leaves room for the owner with whom every customer starts.
func checkFreeSeats(count float64) error {
	if count < 1 || count > seats.MaxSeats || count != math.Trunc(count) {
		return fmt.Errorf("the free plan's seats must be a whole number from 1 to %d", seats.MaxSeats)
	}
	return nil
}

func checkGroupLink(link seats.GroupLink) error {
	if err := link.Check(); err != nil {
		return fmt.Errorf("%q can't be used: %w", link, err)
	}
	return nil
}
