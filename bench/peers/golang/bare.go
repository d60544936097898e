package main

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"sync"

	"github.com/gorilla/websocket"
	"github.com/jackc/pgx/v5"

	"github.com/seatwarden/seatwarden/bench/peers/golang/model"
)

// bare is the limit: net/http, gorilla and prepared pgx queries. It runs no GraphQL, and goes by the
// operation's name alone.
type bare struct {
	database
	frames topics[*websocket.PreparedMessage]
}

type request struct {
	OperationName string
	Variables     struct {
		GroupID, UserID, AddOn string
		First                  int
		Input                  model.SeatsInput
	}
}

type object = map[string]any

var upgrader = websocket.Upgrader{ReadBufferSize: 512, WriteBufferPool: new(sync.Pool)}

func (b *bare) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method == http.MethodGet {
		if conn, err := upgrader.Upgrade(w, r, http.Header{"Sec-Websocket-Protocol": {"graphql-transport-ws"}}); err == nil {
			go b.serveSocket(conn)
		}
		return
	}
	var call request
	if err := json.NewDecoder(r.Body).Decode(&call); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	data, err := b.answer(r.Context(), tokenOf(r.Header.Get("Authorization")), &call)
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(object{"data": data})
}

func (b *bare) answer(ctx context.Context, token string, call *request) (object, error) {
	v := &call.Variables
	switch {
	case call.OperationName == "Members":
		page, err := b.members(ctx, token, v.GroupID, v.First)
		return object{"group": object{"members": page}}, err
	case !isService(token):
		return nil, errForbidden
	case call.OperationName == "Check":
		var reason string
		err := b.pool.QueryRow(ctx, `SELECT seat_reason($1, $2, $3)`, v.GroupID, v.UserID, v.AddOn).Scan(&reason)
		return object{"seatCheck": model.Check(reason)}, err
	case call.OperationName == "Invite":
		added, err := b.invite(ctx, v.Input.GroupID, v.Input.UserIds)
		return object{"inviteMembers": model.InviteResult{SeatsNeeded: added}}, err
	case call.OperationName == "Assign" && len(v.Input.UserIds) == 1:
		event, err := b.assign(ctx, v.Input.GroupID, v.Input.UserIds[0])
		if event == nil {
			return nil, errors.Join(err, errForbidden)
		}
		return object{"assignSeats": model.AddOnPurchase{Assigned: event.SeatsUsed}}, b.announce(v.Input.GroupID, event)
	}
	return nil, errForbidden
}

// members sends its statements in one round trip.
func (b *bare) members(ctx context.Context, token, groupID string, first int) (*model.MemberConnection, error) {
	var g model.Group
	var members []model.MemberRow
	var batch pgx.Batch
	batch.Queue(`SELECT id, kind, name, full_path, member_count FROM visible_group($1, $2, 'GUEST')`, token, groupID).
		QueryRow(func(row pgx.Row) error { return row.Scan(&g.ID, &g.Kind, &g.Name, &g.FullPath, &g.MemberCount) })
	// A plan made for the average group would sort the whole of a large one.
	batch.Queue(`SELECT set_config('enable_sort', 'off', true)`)
	// With the limit out of the planner's sight, PostgreSQL keeps one plan and stops making new ones.
	batch.Queue(`SELECT `+model.MemberColumns+` FROM (SELECT * FROM members WHERE group_id = $1 ORDER BY sort_name, user_id LIMIT (SELECT $2::int)) m,
		LATERAL (SELECT * FROM users WHERE id = m.user_id LIMIT 1) u`, groupID, first+1).
		Query(func(rows pgx.Rows) (err error) {
			members, err = pgx.CollectRows(rows, pgx.RowToStructByPos[model.MemberRow])
			return err
		})
	err := b.pool.SendBatch(ctx, &batch).Close()
	return g.Page(members, first), err
}

// announce encodes an event once. The load generator names each subscription after its group.
func (b *bare) announce(groupID string, event *model.SeatAssignmentEvent) error {
	users := make([]object, len(event.Users))
	for i, user := range event.Users {
		users[i] = object{"id": user.ID, "username": user.Username, "name": user.Name}
	}
	shown := struct {
		*model.SeatAssignmentEvent
		Users []object `json:"users"`
	}{event, users}
	text, err := json.Marshal(object{"id": groupID, "type": "next", "payload": object{"data": object{"seatAssignmentChanged": shown}}})
	if err != nil {
		return err
	}
	frame, err := websocket.NewPreparedMessage(websocket.TextMessage, text)
	if err == nil {
		b.frames.publish(groupID, frame)
	}
	return err
}

func (b *bare) serveSocket(conn *websocket.Conn) {
	defer conn.Close()
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	var token string
	var writing sync.Mutex
	for {
		var message struct {
			Type    string
			Payload struct {
				request
				Authorization string
			}
		}
		if conn.ReadJSON(&message) != nil {
			return
		}
		if message.Type == "connection_init" && token == "" {
			token = tokenOf(message.Payload.Authorization)
			_ = conn.WriteJSON(object{"type": "connection_ack"})
			continue
		}
		groupID := message.Payload.Variables.GroupID
		if b.mayWatch(ctx, token, groupID) != nil {
			return
		}
		frames := b.frames.subscribe(ctx, groupID)
		go func() {
			for frame := range frames {
				writing.Lock()
				_ = conn.WritePreparedMessage(frame)
				writing.Unlock()
			}
		}()
	}
}
