package export

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/seatwarden/seatwarden/internal/auth"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

func members(ctx context.Context, s *store.Store, g *store.Group, q *query) list {
	filter := store.MemberFilter{Role: q.role(g.Roles)}
	if direct := q.flag("directOnly", "direct", ""); direct != nil {
		filter.DirectOnly = *direct
	}
	filter.Search = q.text("search", "search")

	var sources map[seats.Trail]*store.Group
	read := func(sort store.Sort, request store.PageRequest) (store.Page[*seats.Person], error) {
		page, err := s.Members(ctx, g, filter, sort, request)
		sources = page.Sources
		return page.Page, err
	}
	row := func(p *seats.Person) []string {
		m, email, source := p.EffectiveIn(g.Trail), "", ""
		if direct := p.DirectIn(g.Trail); filter.DirectOnly && direct != nil {
			m = *direct
		}
		if g.Access.ManagesSeats() {
			email = p.Email
		}
		if group := sources[m.Trail]; group != nil {
			source = group.FullPath
		}
		return []string{
			p.Username, p.DisplayName(), email, g.Roles.Of(m.Role).Key, source, instant(p.JoinedAt),
			string(m.ExpiresOn),
			billable(g, p), strconv.FormatBool(p.Suspended), p.ID,
		}
	}
	return list{
		[]string{
			"username", "name", "email", "role", "source", "joined_at", "expires_on", "billable", "suspended",
			"user_id",
		},
		walkPeople(s.Limits.PageSize, q.sort(), read, row),
	}
}

func people(ctx context.Context, s *store.Store, g *store.Group, q *query) list {
	filter := store.PeopleFilter{
		Billable: q.flag("billable", "billable", "not-billable"),
		AddOn:    q.text("addOn", ""),
		State:    seats.SeatState(q.choice("seatState", "ASSIGNED", "WAITING", "RELEASED", "UNASSIGNED")),
		Search:   q.text("search", "search"),
	}
	// A URL with none of the list's arguments asks for those who take a seat.
	if bare := !q.has("billable", "seatState", "search", "sort"); bare && filter.AddOn == "" {
		filter.Billable = new(true)
	} else if bare {
		filter.State = seats.Assigned
	}

	header := []string{"username", "name", "email", "role", "joined_at", "last_active_at"}
	if filter.AddOn != "" {
		header = append(header, "assigned_at", "last_used_at", "seat_state")
	}
	read := func(sort store.Sort, request store.PageRequest) (store.Page[*seats.Person], error) {
		page, err := s.People(ctx, g, filter, sort, request)
		if err == nil && filter.AddOn != "" {
			_, err = g.Root.NeedSlot(filter.AddOn)
		}
		return page.Page, err
	}
	row := func(p *seats.Person) []string {
		seat, assignedAt := p.Seat(filter.AddOn), ""
		if seat.State == seats.Assigned {
			assignedAt = instant(seat.Since)
		}
		return append([]string{
			p.Username, p.DisplayName(), p.Email, g.Roles.Of(p.HighestRole()).Key, instant(p.JoinedAt),
			instant(p.LastActiveAt), assignedAt, instant(seat.LastUsedAt), string(seat.State.Shown()),
		}[:len(header)], billable(g, p), p.ID)
	}
	return list{
		slices.Concat(header, []string{"billable", "user_id"}), walkPeople(s.Limits.PageSize, q.sort(), read, row),
	}
}

func billable(g *store.Group, p *seats.Person) string {
	return strconv.FormatBool(g.Billable(p))
}

// timelinePage is small, since each entry can name hundreds of people.
const timelinePage = 100

func timeline(ctx context.Context, s *store.Store, g *store.Group, q *query) list {
	subject := q.text("userId", "user")
	filter := store.TimelineFilter{Search: q.text("search", "search"), Everyone: true}
	if subject != "" {
		filter.UserID = &subject
	}
	read := func(request store.PageRequest) (store.Page[seats.Story], error) {
		return s.Timeline(ctx, g, filter, request)
	}
	language := auth.LanguageOf(ctx, s.Languages)
	row := func(story seats.Story) []string {
		usernames := make([]string, len(story.Users))
		for i, user := range story.Users {
			usernames[i] = user.Handle()
		}
		return []string{
			instant(story.At), string(story.Kind), usernameOf(story.Actor), language.Say(story.Summary(subject)),
			strings.Join(usernames, " "), strings.Join(story.Addresses, " "), usernameOf(story.Inviter), story.Via,
		}
	}
	header := []string{"at", "event", "actor", "summary", "users", "addresses", "invited_by", "via"}
	return list{header, walk(min(s.Limits.PageSize, timelinePage), read, row)}
}

func usernameOf(user *seats.User) string {
	if user == nil {
		return ""
	}
	return user.Handle()
}

// instant is a time in UTC, in the form that spreadsheets read as one.
func instant(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.UTC().Format(time.DateTime)
}
