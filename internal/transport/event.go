package transport

import (
	"crypto/sha256"
	"encoding/json"
	"maps"
	"sync"
	"sync/atomic"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/lexer"

	"github.com/seatwarden/seatwarden/internal/messages"
)

// An event keeps this many renderings, or stops adding once they reach this size. Subscribers with
// yet other documents render for themselves, so that variety can't inflate an event that is retained.
const (
	maxRenderings     = 128
	maxRenderingBytes = 1 << 20
)

// Event is one value to deliver. It is executed and encoded once for all the subscribers that ask
// the same of it, so hand one Event only to subscribers who may see the same.
type Event struct {
	// Value has the type that the subscription's resolver yields.
	Value any

	bytes      atomic.Int64
	mu         sync.Mutex
	renderings map[requestKey]func() []byte
}

// rendering gives the event as s asked for it. The bytes are shared and must not be changed.
func (e *Event) rendering(s *subscription) func() []byte {
	e.mu.Lock()
	defer e.mu.Unlock()
	if render := e.renderings[s.key]; render != nil {
		return render
	}
	render := sync.OnceValue(func() []byte {
		payload := s.render(e)
		e.bytes.Add(int64(len(payload)))
		return payload
	})
	if e.renderings == nil {
		e.renderings = map[requestKey]func() []byte{}
	}
	if len(e.renderings) < maxRenderings && e.bytes.Load() < maxRenderingBytes {
		e.renderings[s.key] = render
	}
	return render
}

// requestKey identifies everything in a request that can change how an event is rendered.
type requestKey [sha256.Size]byte

func keyOf(op *graphql.OperationContext, root graphql.CollectedField, language *messages.Language) requestKey {
	variables := maps.Clone(op.Variables)
	// A variable that is only defined and passed as `after` says where to start, and shapes no event.
	after := root.Arguments.ForName("after")
	if after != nil && after.Value.Kind == ast.Variable && mentions(op.RawQuery, after.Value.Raw) == 2 {
		delete(variables, after.Value.Raw)
	}
	// The variables were decoded from JSON.
	encoded, _ := json.Marshal([]any{op.RawQuery, op.Operation.Name, variables, language.Tag()})
	return sha256.Sum256(encoded)
}

func mentions(query, variable string) (count int) {
	lex := lexer.New(&ast.Source{Input: query})
	for afterDollar := false; ; {
		token, err := lex.ReadToken()
		if err != nil || token.Kind == lexer.EOF {
			return count
		}
		if afterDollar && token.Value == variable {
			count++
		}
		afterDollar = token.Kind == lexer.Dollar || afterDollar && token.Kind == lexer.Comment
	}
}
