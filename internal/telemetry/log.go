// Package telemetry is what operators see: structured logs, Prometheus metrics and OpenTelemetry traces.
package telemetry

import (
	"context"
	"io"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"regexp"
	"strconv"

	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/trace"
)

const requestIDHeader = "X-Request-Id"

var usableID = regexp.MustCompile(`^[\w.:=-]{1,128}$`)

type requestIDKey struct{}

// Identify gives each request an id, the proxy's if it sent one, and joins the caller's trace.
func Identify(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		id := r.Header.Get(requestIDHeader)
		if id == "" || !usableID.MatchString(id) {
			id = strconv.FormatUint(rand.Uint64(), 36)
		}
		w.Header()[requestIDHeader] = []string{id}
		ctx := context.WithValue(r.Context(), requestIDKey{}, id)
		if r.Header["Traceparent"] != nil {
			ctx = propagation.TraceContext{}.Extract(ctx, propagation.HeaderCarrier(r.Header))
		}
		next.ServeHTTP(w, r.WithContext(ctx))
	})
}

// NewLogger writes JSON lines, each with the request and trace ids of its context.
func NewLogger(w io.Writer, level slog.Level) *slog.Logger {
	return slog.New(withIDs{slog.NewJSONHandler(w, &slog.HandlerOptions{Level: level})})
}

type withIDs struct{ slog.Handler }

func (h withIDs) WithAttrs(attrs []slog.Attr) slog.Handler {
	return withIDs{h.Handler.WithAttrs(attrs)}
}

func (h withIDs) WithGroup(name string) slog.Handler { return withIDs{h.Handler.WithGroup(name)} }

func (h withIDs) Handle(ctx context.Context, record slog.Record) error {
	if id, ok := ctx.Value(requestIDKey{}).(string); ok {
		record.AddAttrs(slog.String("request_id", id))
	}
	if span := trace.SpanContextFromContext(ctx); span.IsValid() {
		record.AddAttrs(slog.String("trace_id", span.TraceID().String()))
	}
	return h.Handler.Handle(ctx, record)
}
