package model

import (
	"fmt"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// RevisionOf differs after every change to a top-level group, and from one day to the next.
func RevisionOf(root *seats.Root, today seats.Date) string {
	return fmt.Sprintf("%s.%s", seats.PublicID(root.ID, root.Version), today)
}

// Revision is Group.revision.
func (g *Group) Revision() string { return RevisionOf(g.Stored.Root, g.Stored.Today()) }
