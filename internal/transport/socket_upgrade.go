package transport

import (
	"bufio"
	"context"
	"net"
	"net/http"
	"sync"

	"github.com/gorilla/websocket"
)

// Subprotocol is the only one that websockets speak.
const Subprotocol = "graphql-transport-ws"

// With a pool, gorilla allocates no write buffer until it is asked to frame a message.
var writeBuffers sync.Pool

// upgrade makes the request a socket and returns, which frees the HTTP server's goroutine and buffers.
func (x *exchange) upgrade() {
	server := x.server
	s := &socket{server: server, credential: server.Credential(x.r), operations: map[string]*socketOperation{}}
	if err := server.connect(); err != nil {
		x.refuse(err)
		return
	}
	s.ctx, s.cancel = context.WithCancel(context.WithoutCancel(x.ctx))
	s.conn.timeout = server.WriteTimeout
	s.conn.stalled = s.cut // until the handshake is over, there is no close frame to send
	upgrader := websocket.Upgrader{
		Subprotocols: []string{Subprotocol}, ReadBufferSize: 512, WriteBufferPool: &writeBuffers,
		// The origin matters only to cookies, and Credential decides about those.
		CheckOrigin: func(*http.Request) bool { return true },
		Error: func(w http.ResponseWriter, _ *http.Request, status int, reason error) {
			w.Header().Set("Sec-WebSocket-Version", "13")
			x.refuse(withStatus(status, Invalid("", "%s", reason)))
		},
	}
	var err error
	if s.ws, err = upgrader.Upgrade(hijacker{x.w, &s.conn}, x.r, nil); err != nil {
		s.cancel()
		server.open.Done()
		return
	}
	s.conn.stalled = func() { s.close(CloseNotReading, "Not reading") }
	setSendBuffer(s.conn.Conn, sendBufferBytes)
	s.startHeartbeat()
	server.capacity.strangers.add(s, min(maxStrangers, server.MaxConnections))
	s.caller, s.leave = s.ctx, func() { server.capacity.strangers.remove(s) }
	s.forgetShutdown = context.AfterFunc(server.stopping, s.goAway)
	if s.ws.Subprotocol() != Subprotocol {
		s.close(CloseSubprotocolNotAcceptable, "Subprotocol not acceptable")
	}
	go s.read()
}

// hijacker slips the socketConn in under gorilla, and reaches the connection through any middleware.
type hijacker struct {
	http.ResponseWriter
	conn *socketConn
}

func (h hijacker) Hijack() (_ net.Conn, buffers *bufio.ReadWriter, err error) {
	h.conn.Conn, buffers, err = http.NewResponseController(h.ResponseWriter).Hijack()
	return h.conn, buffers, err
}
