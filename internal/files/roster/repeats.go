package roster

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/seats"
)

// reconcile gives a person with several rows the least that any of them grants. It changes their first
// usable row, which is the one that gets invited; the invitation itself marks the others as repeats.
func (rr rowReader) reconcile(entries []seats.Entry, records []record) {
	depth := func(i int) int { return strings.Count(records[i].first(rr.path), "/") }
	rowsOf, top := make(map[string][]int, len(entries)), math.MaxInt
	for i, entry := range entries {
		if entry.Email != "" {
			rowsOf[entry.Email], top = append(rowsOf[entry.Email], i), min(top, depth(i))
		}
	}
	for _, rows := range rowsOf {
		if len(rows) == 1 && depth(rows[0]) == top {
			continue
		}
		usable := keep(rows, func(i int) bool { return entries[i].Status == "" })
		if len(usable) == 0 {
			continue
		}
		var doubt messages.Message
		if rr.Role == nil && len(rr.role) > 0 && count(rows, func(i int) bool { return depth(i) == top }) == 0 {
			doubt = messages.New("outcome.import.roleOnlyBelow",
				"path", fmt.Sprintf("%.80s", records[usable[0]].first(rr.path)))
		}
		if unusable := keep(rows, func(i int) bool { return entries[i].Status != "" }); len(unusable) > 0 {
			doubt = messages.New("outcome.import.rowsDisagree", "row", entries[unusable[0]].Row)
		}
		for _, i := range usable {
			if !doubt.IsZero() {
				entries[i] = refused(entries[i], doubt)
			} else {
				rr.lower(&entries[usable[0]], entries[i])
			}
		}
	}
}

// lower gives first the lesser role and the earlier expiry of the two.
func (rr rowReader) lower(first *seats.Entry, repeat seats.Entry) {
	role, other := cmp.Or(first.Role, rr.Default), cmp.Or(repeat.Role, rr.Default)
	expiry, otherExpiry := cmp.Or(first.ExpiresOn, rr.DefaultExpiry), cmp.Or(repeat.ExpiresOn, rr.DefaultExpiry)
	if role == other && expiry == otherExpiry {
		return
	}
	first.Role = min(role, other)
	first.ExpiresOn = min(cmp.Or(expiry, otherExpiry), cmp.Or(otherExpiry, expiry))
	first.Message = messages.New("outcome.import.lowestOfRows")
}
