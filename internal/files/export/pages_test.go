package export

import (
	"slices"
	"testing"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

func TestPeopleWhoMoveDuringADownloadComeOnce(t *testing.T) {
	// After the first page, ana moves behind the place that was reached, and dee in front of it.
	pageAfter := map[store.Sort]map[string][]string{
		store.ByName: {"": {"ana", "bo"}, "bo": {"cy", "ana"}},
		store.ByJoin: {"": {"ana", "bo"}, "bo": {"cy", "dee"}},
	}
	read := func(sort store.Sort, r store.PageRequest) (store.Page[*seats.Person], error) {
		page := store.Page[*seats.Person]{HasNext: r.After == ""}
		for _, id := range pageAfter[sort][r.After] {
			page.Cursors = append(page.Cursors, func() string { return id })
			page.Items = append(page.Items, &seats.Person{User: seats.User{ID: id}})
		}
		return page, nil
	}
	var got []string
	for rows, err := range walkPeople(2, store.ByName, read, func(p *seats.Person) []string {
		return []string{p.ID}
	}) {
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, slices.Concat(rows...)...)
	}
	if want := []string{"ana", "bo", "cy", "dee"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
