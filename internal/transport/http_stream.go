package transport

import (
	"bytes"
	"context"
	"net"
	"sync/atomic"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/gqlerror"
)

// The events of graphql-sse's distinct connections mode. An EventSource ignores one that has no data.
const (
	completeEvent = "event: complete\ndata:\n\n"
	keepAlive     = ":\n\n"
)

type connKey struct{}

// ConnContext is for http.Server.ConnContext. It lets an event stream cap the kernel's send buffer,
// and lets a shutdown cut off a stream whose client isn't reading.
func ConnContext(ctx context.Context, conn net.Conn) context.Context {
	return context.WithValue(ctx, connKey{}, conn)
}

// subscribe streams a subscription as server-sent events. Its headers are sent once it is open.
// A shutdown ends the stream without the complete event, which makes clients reconnect.
func (x *exchange) subscribe(op *operation) gqlerror.List {
	s := x.server
	if !x.accepted.stream {
		return gqlerror.List{Invalid("", "A subscription needs a websocket, or Accept: %s.", mediaStream)}
	}
	if err := s.connect(); err != nil {
		return gqlerror.List{err}
	}
	defer s.open.Done()
	if err := s.capacity.connections.take(op.ctx, 1); err != nil {
		return gqlerror.List{err}
	}
	defer s.capacity.connections.give(op.ctx, 1)
	woken := make(chan struct{}, 1)
	wake := func() {
		select {
		case woken <- struct{}{}:
		default:
		}
	}
	sub, errs := op.subscribe(wake)
	x.claim.release()
	// Without this, nginx holds events back until its buffer is full.
	x.setHeaders(mediaStream).Set("X-Accel-Buffering", "no")
	if errs != nil {
		x.sendErrors(nil, errs)
		return nil
	}
	defer sub.close()
	conn := x.r.Context().Value(connKey{}).(net.Conn)
	setSendBuffer(conn, sendBufferBytes)
	defer context.AfterFunc(s.stopping, func() {
		sub.close()
		time.AfterFunc(closeGrace, func() { _ = conn.Close() })
	})()

	var revoked atomic.Bool
	defer s.Watch(op.ctx, func() {
		revoked.Store(true)
		sub.cancel()
	})()

	pings := time.NewTicker(s.PingInterval)
	defer pings.Stop()
	wake()
	// With an id from the start, a client that loses the connection before any event loses nothing else.
	for open := x.send(append(appendID(nil, sub), keepAlive...)); open; {
		select {
		case <-woken:
			open = x.sendBatch(sub, wake)
		case <-pings.C:
			open = x.send([]byte(keepAlive))
		case <-sub.op.ctx.Done():
			if open = false; revoked.Load() {
				x.sendErrors(nil, gqlerror.List{saying(Unauthenticated, credentialEnded)})
			}
		}
	}
	// net/http has yet to write the end of the body.
	_ = x.control.SetWriteDeadline(time.Now().Add(closeGrace))
	return nil
}

// sendBatch sends the events that are ready, up to a batch, and reports whether the stream goes on.
func (x *exchange) sendBatch(sub *subscription, wake func()) bool {
	var batch []byte
	for len(batch) < batchBytes {
		payload, errs := sub.next()
		if errs != nil {
			sub.close()
			x.sendErrors(batch, errs)
			return false
		}
		if payload == nil {
			return x.send(batch)
		}
		batch = appendEvent(appendID(batch, sub), payload)
	}
	wake()
	return x.send(batch)
}

// sendErrors ends the stream, after the events of the batch.
func (x *exchange) sendErrors(batch []byte, errs gqlerror.List) {
	x.send(appendLastEvent(batch, appendResponse(nil, &graphql.Response{Errors: x.server.inLanguage(x.ctx, errs)})))
}

func (x *exchange) send(events []byte) bool {
	if x.write(events) != nil || x.control.Flush() != nil {
		return false
	}
	// HTTP/2 resets a stream whose deadline passes, even while it is idle.
	_ = x.control.SetWriteDeadline(time.Time{})
	return true
}

func appendID(dst []byte, sub *subscription) []byte {
	if id := sub.position(); id != "" {
		return append(dst, "id: "+id+"\n"...)
	}
	return dst
}

func appendLastEvent(dst, payload []byte) []byte {
	return append(appendEvent(dst, payload), completeEvent...)
}

// appendEvent gives each line its own data field: some of gqlgen's scalars end their JSON with a newline.
func appendEvent(dst, payload []byte) []byte {
	dst = append(dst, "event: next\n"...)
	for line := range bytes.Lines(payload) {
		dst = append(append(dst, "data: "...), line...)
	}
	return append(dst, "\n\n"...)
}
