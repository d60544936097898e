package telemetry

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/trace"
)

const succeeded = "OK"

var tracer = otel.Tracer("seatwarden/graphql")

// Operations is a gqlgen extension that counts, traces and logs each query and mutation. It records
// only names from the schema, never arguments, which may be secrets.
type Operations struct {
	Metrics *Metrics
	Log     *slog.Logger
}

// ExtensionName implements graphql.HandlerExtension.
func (Operations) ExtensionName() string { return "Telemetry" }

// Validate implements graphql.HandlerExtension.
func (Operations) Validate(graphql.ExecutableSchema) error { return nil }

// InterceptResponse implements graphql.ResponseInterceptor.
func (o Operations) InterceptResponse(ctx context.Context, next graphql.ResponseHandler) *graphql.Response {
	kind, field := describe(ctx)
	if kind == ast.Subscription {
		return next(ctx)
	}
	ctx, span := tracer.Start(ctx, string(kind)+" "+field, trace.WithSpanKind(trace.SpanKindServer))
	defer span.End()
	start := time.Now()
	response := next(ctx)
	if response == nil {
		return nil
	}
	took, code := time.Since(start), succeeded
	if len(response.Errors) > 0 {
		code = fmt.Sprint(response.Errors[0].Extensions["code"])
		span.SetStatus(codes.Error, code)
	}
	o.Metrics.requests.WithLabelValues(field, code).Inc()
	o.Metrics.requestTime.WithLabelValues(field).Observe(took.Seconds())
	level := slog.LevelDebug
	if kind == ast.Mutation {
		level = slog.LevelInfo
	}
	o.Log.LogAttrs(ctx, level, string(kind), slog.String("field", field),
		slog.String("code", code), slog.Float64("seconds", took.Seconds()))
	return response
}

// describe is the operation's kind and first field. A request refused before it was read has neither.
func describe(ctx context.Context) (kind ast.Operation, field string) {
	if !graphql.HasOperationContext(ctx) || graphql.GetOperationContext(ctx).Operation == nil {
		return "request", "none"
	}
	operation := graphql.GetOperationContext(ctx).Operation
	for _, selection := range operation.SelectionSet {
		if first, ok := selection.(*ast.Field); ok && first.Name != "__typename" {
			return operation.Operation, first.Name
		}
	}
	return operation.Operation, "other"
}
