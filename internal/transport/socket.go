package transport

import (
	"container/list"
	"context"
	"errors"
	"io"
	"sync"
	"time"

	"github.com/gorilla/websocket"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/shares"
)

// socket is one client's graphql-transport-ws connection. While idle it costs one goroutine, blocked in
// a read, and no write buffer.
//
// Its messages are handled one at a time and in order, so a subscription is open before the next message
// is read: a pong, or a mutation sent after it, comes later.
type socket struct {
	server *Server
	ws     *websocket.Conn
	conn   socketConn
	ctx    context.Context // ends when the socket starts closing
	cancel context.CancelFunc
	// work counts the goroutines other than the reader. They start under mu, or from the reader.
	work sync.WaitGroup

	// Only the reader uses these.
	credential     string
	acceptLanguage string          // of connection_init, which wins over the upgrade's header
	caller         context.Context // a stranger's until the credential has been accepted
	asStranger     *list.Element
	forgetShutdown func() bool
	leave          func()        // gives up its place among the strangers, or among its caller's connections
	running        chan struct{} // a place for each query or mutation; made for the first

	mu            sync.Mutex
	timer         *time.Timer // the wait for connection_init, then the heartbeat
	cutoff        *time.Timer // set once closing
	initialised   bool
	busy          bool  // the reader is handling a message, so it can't hear a pong
	confirmed     int64 // how many of the bytes written the client is known to have read
	operations    map[string]*socketOperation
	subscriptions int
	ready         []*socketOperation // the subscriptions that may have events, in the order they were woken
	writing       bool
}

// read waits for one message and handles it. Handling grows a stack that waiting has no use for,
// so the next message gets a new goroutine.
func (s *socket) read() {
	_, r, err := s.ws.NextReader()
	if err != nil {
		s.finish()
		return
	}
	if s.ctx.Err() == nil {
		s.receive(r)
	}
	go s.read()
}

func (s *socket) receive(r io.Reader) {
	defer s.closeOnPanic()
	held := new(s.server.newClaim(s.caller))
	defer held.release()
	data, err := io.ReadAll(
		&claimingReader{from: r, claim: held, limit: s.server.MaxBodyBytes, tooLarge: s.server.bodyTooLarge})
	if refusal, ok := errors.AsType[*gqlerror.Error](err); ok {
		s.closeFor(refusal)
	}
	if err != nil {
		return // if the connection failed, the next read fails too
	}
	s.setBusy(true)
	defer s.setBusy(false)

	turn, refusal := held.parse()
	if refusal != nil {
		s.closeFor(refusal)
		return
	}
	m, err := parseMessage(data, held.decodeRequest)
	turn.Done()
	if err != nil {
		s.close(CloseBadRequest, "Invalid message: "+err.Error())
		return
	}
	switch m.Type {
	case typeInit:
		s.initialise(m)
	case typePing:
		s.send(appendMessage(nil, typePong, "", m.Payload))
	case typeSubscribe:
		s.start(m, held)
	case typeComplete:
		s.complete(m.ID)
	}
}

func (s *socket) initialise(m *message) {
	if !s.markInitialised() {
		s.close(CloseTooManyInits, "Too many initialisation requests")
		return
	}
	if m.credential != "" {
		s.credential = m.credential
	}
	s.acceptLanguage = m.acceptLanguage
	caller, errs := s.authenticate(s.ctx)
	if errs != nil {
		s.closeFor(errs[0])
	} else if refusal := s.admit(caller); refusal != nil {
		s.closeFor(refusal)
	} else {
		s.send(appendMessage(nil, "connection_ack", "", nil))
	}
}

// admit counts the socket among its caller's, and ends it with their credential.
func (s *socket) admit(caller context.Context) *gqlerror.Error {
	if s.server.Shares.CallerOf(caller) == (shares.Caller{}) {
		return nil
	}
	capacity := s.server.capacity
	if refusal := capacity.connections.take(caller, 1); refusal != nil {
		return refusal
	}
	capacity.strangers.remove(s)
	stopWatching := s.server.Watch(caller, func() { s.close(CloseForbidden, credentialEnded.String()) })
	s.caller, s.leave = caller, func() {
		stopWatching()
		capacity.connections.give(caller, 1)
	}
	return nil
}

// authenticate closes the socket if its credential is refused, which makes a client fetch a new one.
func (s *socket) authenticate(ctx context.Context) (context.Context, gqlerror.List) {
	ctx = messages.WithPreference(ctx, s.acceptLanguage)
	caller, err := s.server.Authenticate(ctx, s.credential)
	if err == nil {
		return caller, nil
	}
	errs := s.server.present(ctx, err)
	if Code(errs) == Unauthenticated {
		s.closeFor(errs[0])
	}
	return nil, errs
}

// send writes frames, and blocks for as long as the client is slow to take them.
func (s *socket) send(frames []byte) {
	_, err := s.conn.Write(frames)
	s.cutOnError(err)
}

// cutOnError ends a socket whose write has failed, unless that is because it is closing in good order.
func (s *socket) cutOnError(err error) {
	if err != nil && !errors.Is(err, websocket.ErrCloseSent) {
		s.cut()
	}
}

// closeOnPanic does for the socket's goroutines what net/http does for a handler's.
func (s *socket) closeOnPanic() {
	if cause := recover(); cause != nil {
		_ = s.server.present(s.ctx, s.server.Recover(s.ctx, cause)) // logs it
		s.close(CloseInternalError, "Internal server error")
	}
}
