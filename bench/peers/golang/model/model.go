// Package model is the types of the peers' API.
package model

import "encoding/base64"

// Group is a row of groups.
type Group struct {
	ID          string `json:"id"`
	Kind        string `json:"kind"`
	Name        string `json:"name"`
	FullPath    string `json:"fullPath"`
	MemberCount int    `json:"-"`
}

// Check is the answer that a reason stands for.
func Check(reason string) *SeatCheck { return &SeatCheck{Allowed: reason == "OK", Reason: reason} }

// MemberRow is a member joined with their user.
type MemberRow struct {
	ID, Username, Name, Role, JoinedAt string
	ExpiresOn                          *string
	Bot, Suspended                     bool
}

// MemberColumns selects a MemberRow from members m and users u.
const MemberColumns = `u.id, u.username, u.name, m.role::text, m.joined_at::text, m.expires_on::text, u.bot, m.suspended`

// Page makes a page of up to first+1 rows.
func (g *Group) Page(rows []MemberRow, first int) *MemberConnection {
	page := &MemberConnection{TotalCount: g.MemberCount, PageInfo: &PageInfo{HasNextPage: len(rows) > first}}
	for _, r := range rows[:min(first, len(rows))] {
		page.Nodes = append(page.Nodes, &Member{
			User:   &User{ID: r.ID, Username: r.Username, Name: r.Name, Bot: r.Bot},
			Source: g, Role: r.Role, JoinedAt: r.JoinedAt, ExpiresOn: r.ExpiresOn, Suspended: r.Suspended,
		})
	}
	if len(page.Nodes) > 0 {
		last := page.Nodes[len(page.Nodes)-1].User
		page.PageInfo.EndCursor = new(base64.RawURLEncoding.EncodeToString([]byte(last.Name + "\n" + last.ID)))
	}
	return page
}
