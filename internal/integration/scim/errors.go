package scim

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"

	scimerrors "github.com/elimity-com/scim/errors"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/shares"
	"github.com/seatwarden/seatwarden/store"
)

// A failure is a SCIM error. Its detail is stored with the last calls, so it names attributes and ids,
// and never repeats a value that could be someone's name or address.
type failure struct{ scimerrors.ScimError }

func refuse(status int, kind scimerrors.ScimType, format string, args ...any) failure {
	return failure{scimerrors.ScimError{Status: status, ScimType: kind, Detail: fmt.Sprintf(format, args...)}}
}

func bad(kind scimerrors.ScimType, format string, args ...any) failure {
	return refuse(http.StatusBadRequest, kind, format, args...)
}

func badValue(format string, args ...any) failure {
	return bad(scimerrors.ScimTypeInvalidValue, format, args...)
}

func noEndpoint(collection, id string) failure {
	switch {
	case collection == "Bulk" || collection == "Me" || collection == ".search" || id == ".search":
		return refuse(http.StatusNotImplemented, "",
			"/Bulk, /Me and /.search are not supported. Use /Users and /Groups, and GET with a filter.")
	case collection == "Users" || collection == "Groups" || isDiscovery(collection):
		return refuse(http.StatusMethodNotAllowed, "", "That method is not allowed on this path.")
	}
	return refuse(http.StatusNotFound, "", "There is no such endpoint. "+
		"The base URL holds /Users, /Groups, /Schemas, /ResourceTypes and /ServiceProviderConfig.")
}

// present turns any error into a failure, and sets the headers that go with it.
func (s *Server) present(ctx context.Context, w http.ResponseWriter, err error) failure {
	if failed, ok := errors.AsType[failure](err); ok {
		return failed
	}
	if refused, ok := errors.AsType[*shares.Refusal](err); ok {
		w.Header().Set("Retry-After", strconv.Itoa(refused.Seconds()))
		return refuse(http.StatusTooManyRequests, "", "%v", refused)
	}
	switch code := refusal.CodeOf(err); {
	case errors.Is(err, shares.ErrNoMemory):
		w.Header().Set("Retry-After", "5")
		return refuse(http.StatusTooManyRequests, "", "The server is short of memory. Try again in a moment.")
	case code == refusal.Unauthenticated:
		w.Header().Set("WWW-Authenticate", "Bearer")
		return refuse(http.StatusUnauthorized, "", "%s", s.Store.Languages.English().Say(messages.Of(err)))
	case code == refusal.NotFound:
		return refuse(http.StatusNotFound, "", "%v", err)
	case code == refusal.AlreadyExists:
		return refuse(http.StatusConflict, scimerrors.ScimTypeUniqueness, "%v", err)
	case code == refusal.LastOwner:
		// Not 409, which directories take to mean that the user exists already.
		return bad(scimerrors.ScimTypeMutability, "%s", s.Store.Languages.English().Say(messages.Of(err)))
	case code == refusal.Unavailable || store.Unavailable(err):
		w.Header().Set("Retry-After", "5")
		return refuse(http.StatusServiceUnavailable, "", "The database is away or busy. Try again in a moment.")
	case code != "":
		return badValue("%v", err)
	}
	s.Store.Log.ErrorContext(ctx, "a SCIM call failed", "error", err)
	return refuse(http.StatusInternalServerError, "", "Something went wrong on the server. Its log has the cause.")
}

func (f failure) answer() answer {
	raw, _ := f.MarshalJSON()
	body, _ := decode(raw)
	return answer{f.Status, body}
}

func (f failure) write(w http.ResponseWriter) { f.answer().write(w) }
