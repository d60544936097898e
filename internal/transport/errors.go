package transport

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/shares"
)

// The values of the schema's ErrorCode that transports give or act on.
const (
	Unauthenticated = "UNAUTHENTICATED"
	Forbidden       = "FORBIDDEN"
	InvalidInput    = "INVALID_INPUT"
	LimitExceeded   = "LIMIT_EXCEEDED"
	Unavailable     = "UNAVAILABLE"
	Internal        = "INTERNAL"
)

var credentialEnded = messages.New("refusal.signIn.tokenEnded")

// maxMessageBytes keeps a message that quotes the request from growing as large as the request.
const maxMessageBytes = 500

// presentable marks the errors made here, which are already fit for a client.
type presentable struct {
	status int // of an HTTP response; 0 lets the error's code choose
	// says is set on an error that a user can meet, and not on one that only a faulty client causes.
	says messages.Message
}

func (presentable) Error() string { return "presentable error" }

func withStatus(status int, err *gqlerror.Error) *gqlerror.Error {
	own, _ := errors.AsType[presentable](err)
	own.status = status
	err.Err = own
	return err
}

// saying makes an error that a user can meet. It is in English until inLanguage has seen it.
func saying(code string, m messages.Message) *gqlerror.Error {
	return &gqlerror.Error{Err: presentable{says: m}, Message: m.String(), Extensions: map[string]any{"code": code}}
}

// overLimit is saying for LIMIT_EXCEEDED.
func overLimit(limit string, m messages.Message) *gqlerror.Error {
	err := saying(LimitExceeded, m)
	err.Extensions["limit"] = limit
	return err
}

// inLanguage puts the errors that saying made in the language of the caller behind ctx.
func (s *Server) inLanguage(ctx context.Context, errs gqlerror.List) gqlerror.List {
	errs = slices.Clone(errs)
	for i, err := range errs {
		if own, _ := errors.AsType[presentable](err); !own.says.IsZero() {
			errs[i] = new(*err)
			errs[i].Message = s.Language(ctx).Say(own.says)
		}
	}
	return errs
}

// Refused presents the error of a turn that was not given, and leaves nil and coded errors as they are.
func Refused(err error) *gqlerror.Error {
	if coded, ok := errors.AsType[*gqlerror.Error](err); ok || err == nil {
		return coded
	}
	refusal, ok := errors.AsType[*shares.Refusal](err)
	if !ok {
		return cancelled()
	}
	coded := withStatus(http.StatusTooManyRequests, overLimit(refusal.Limit, refusal.Says()))
	coded.Extensions["retryAfter"] = refusal.Seconds()
	return coded
}

func cancelled() *gqlerror.Error {
	return saying(Unavailable, messages.New("refusal.server.cancelled"))
}

// Errorf makes an error with the given extensions.code.
func Errorf(code, format string, args ...any) *gqlerror.Error {
	return &gqlerror.Error{
		Err:        presentable{},
		Message:    shorten(fmt.Sprintf(format, args...)),
		Extensions: map[string]any{"code": code},
	}
}

// Invalid makes an INVALID_INPUT error about the named field, which may be empty.
func Invalid(field, format string, args ...any) *gqlerror.Error {
	err := Errorf(InvalidInput, format, args...)
	if field != "" {
		err.Extensions["field"] = shorten(field)
	}
	return err
}

// Exceeded makes a LIMIT_EXCEEDED error that names its limit.
func Exceeded(limit, format string, args ...any) *gqlerror.Error {
	err := Errorf(LimitExceeded, format, args...)
	err.Extensions["limit"] = limit
	return err
}

// asInvalidInput turns an error of gqlparser's parsing, validation or variable coercion into INVALID_INPUT.
func asInvalidInput(err *gqlerror.Error) *gqlerror.Error {
	if len(err.Path) > 1 && err.Path[0] == ast.PathName("variable") {
		return Invalid(lastName(err.Path), "$%s: %s", err.Path[1:], err.Message)
	}
	coded := Invalid("", "%s", err.Message)
	coded.Locations = err.Locations
	return coded
}

// Code returns the extensions.code of the first error.
func Code(errs gqlerror.List) string {
	code, _ := errs[0].Extensions["code"].(string)
	return code
}

// presenter wraps the application's presenter so that it sees only the application's own errors.
func (s *Server) presenter(application graphql.ErrorPresenterFunc) graphql.ErrorPresenterFunc {
	return func(ctx context.Context, err error) *gqlerror.Error {
		e := executionOf(ctx)
		if e.use(errorBytes); e.stopped() {
			return new(*e.aborted.Load()) // whatever else fails now does so because of it
		}
		if located, ok := errors.AsType[*gqlerror.Error](err); ok {
			if _, ok := errors.AsType[presentable](located); ok {
				return located
			}
			if coded := s.argumentError(ctx, located); coded != nil {
				return coded
			}
		}
		return application(ctx, err)
	}
}

// argumentError recognises a scalar or enum that failed to unmarshal. gqlgen reports that before
// the field has its arguments, on a path that runs on from the field into the argument.
func (s *Server) argumentError(ctx context.Context, err *gqlerror.Error) *gqlerror.Error {
	field := graphql.GetFieldContext(ctx)
	if field == nil || field.Args != nil || field.Field.Field == nil || len(field.Field.Arguments) == 0 {
		return nil
	}
	path := field.Path()
	if len(err.Path) <= len(path) {
		return nil
	}
	argument := err.Path[len(path):]
	cause := err.Message
	if err.Err != nil {
		cause = s.Language(ctx).Say(messages.Of(err.Err))
	}
	coded := Invalid(lastName(argument), "%s: %s", argument, cause)
	coded.Path = path
	return coded
}

func lastName(path ast.Path) string {
	var last ast.PathName
	for _, element := range path {
		if name, ok := element.(ast.PathName); ok {
			last = name
		}
	}
	return string(last)
}

func shorten(text string) string {
	if len(text) <= maxMessageBytes {
		return text
	}
	return strings.ToValidUTF8(text[:maxMessageBytes], "") + "…"
}
