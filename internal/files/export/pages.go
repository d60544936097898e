package export

import (
	"context"
	"iter"
	"strings"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/internal/shares"
	"github.com/seatwarden/seatwarden/store"
)

// pages yields a list's rows a page at a time, at least once. An error ends it.
type pages = iter.Seq2[[][]string, error]

// paced reads each page within the caller's share. The time that the client takes over it is free.
func paced(ctx context.Context, fair *shares.Shares, customer shares.Customer, all pages) pages {
	return func(yield func([][]string, error) bool) {
		next, stop := iter.Pull2(all)
		defer stop()
		for {
			var rows [][]string
			more := true
			err := fair.Page(ctx, customer, func() (err error) {
				rows, err, more = next()
				return err
			})
			if !more || !yield(rows, err) || err != nil {
				return
			}
		}
	}
}

// walk reads every page of a list. row returns nil for an item to leave out.
func walk[T any](size int, read func(store.PageRequest) (store.Page[T], error), row func(T) []string) pages {
	return func(yield func([][]string, error) bool) {
		for request := (store.PageRequest{First: size}); ; {
			page, err := read(request)
			var rows [][]string
			for _, item := range page.Items {
				if cells := row(item); cells != nil {
					rows = append(rows, cells)
				}
			}
			if !yield(rows, err) || err != nil || !page.HasNext {
				return
			}
			request.After = page.Cursors[len(page.Cursors)-1]()
		}
	}
}

type peopleReader func(store.Sort, store.PageRequest) (store.Page[*seats.Person], error)

// walkPeople yields each person once. A new name or new activity can carry someone across the place
// that has been reached, so a second pass in the order of joining, which never changes, adds whoever
// the first one missed.
func walkPeople(size int, sort store.Sort, read peopleReader, row func(*seats.Person) []string) pages {
	return func(yield func([][]string, error) bool) {
		seen, reads := map[string]bool{}, 0
		pass := func(sort store.Sort) bool {
			for rows, err := range walk(size, func(request store.PageRequest) (store.Page[*seats.Person], error) {
				reads++
				return read(sort, request)
			}, func(p *seats.Person) []string {
				if seen[p.ID] {
					return nil
				}
				seen[p.ID] = true
				return row(p)
			}) {
				if !yield(rows, err) || err != nil {
					return false
				}
			}
			return true
		}
		if pass(sort) && reads > 1 && !strings.HasPrefix(string(sort), "JOINED") {
			pass(store.ByJoin)
		}
	}
}
