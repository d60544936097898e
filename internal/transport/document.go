package transport

import (
	"context"
	"runtime"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/executor"
	"github.com/99designs/gqlgen/graphql/handler/lru"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"
	"golang.org/x/sync/semaphore"

	"github.com/seatwarden/seatwarden/internal/shares"
)

// The cache keeps this many documents, each up to this size. Larger ones mostly hold inline data.
const (
	cachedDocuments = 256
	maxCachedBytes  = 16 << 10
	maxCachedTokens = 2_000
)

// What a request keeps in memory for each token of a document that isn't cached, and for each value of an argument.
const (
	tokenBytes = 256
	valueBytes = 48
)

// document is a valid query, shared by every request with the same text.
type document struct {
	text   string
	tree   *ast.QueryDocument
	tokens int
}

// documentLimits is a gqlgen extension that refuses costly documents. It measures a document before
// gqlparser validates it, because validation itself is quadratic. It is the executor's query cache
// as well, so no document is parsed or validated twice.
type documentLimits struct {
	graphql.NoCache[*ast.QueryDocument]
	maxDepth, maxCost int
	// maxValues bounds the values in all the arguments of an operation, which may use one variable many times.
	maxValues int64
	shares    *shares.Shares
	schema    *ast.Schema
	cache     *lru.LRU[*document]
	// compiling bounds the syntax trees under construction, each many times the size of its text.
	compiling *semaphore.Weighted
}

func useDocumentLimits(exec *executor.Executor, o Options) {
	limits := &documentLimits{
		maxDepth: o.MaxDepth, maxCost: o.MaxCost, shares: o.Shares,
		maxValues: 2 * max(minValues, o.MaxBodyBytes/bytesPerValue),
		cache:     lru.New[*document](cachedDocuments),
		compiling: semaphore.NewWeighted(int64(min(runtime.GOMAXPROCS(0), 4))),
	}
	exec.Use(limits)
	exec.SetQueryCache(limits)
}

func (l *documentLimits) ExtensionName() string { return "DocumentLimits" }

func (l *documentLimits) Validate(schema graphql.ExecutableSchema) error {
	l.schema = schema.Schema()
	return nil
}

// MutateOperationParameters finds or compiles the request's document, and leaves it for Get.
func (l *documentLimits) MutateOperationParameters(ctx context.Context, params *graphql.RawParams) *gqlerror.Error {
	doc, cached := l.cache.Get(ctx, params.Query)
	if !cached {
		turn, refusal := l.shares.Take(ctx, shares.Parse)
		if refusal != nil {
			return Refused(refusal)
		}
		defer turn.Done()
		if l.compiling.Acquire(ctx, 1) != nil {
			return cancelled()
		}
		defer l.compiling.Release(1)
		var err *gqlerror.Error
		if doc, err = l.compile(params.Query); err != nil {
			return err
		}
		if len(doc.text) <= maxCachedBytes && doc.tokens <= maxCachedTokens {
			l.cache.Add(ctx, doc.text, doc)
		} else {
			addMemory(graphql.GetOperationContext(ctx), int64(doc.tokens)*tokenBytes)
		}
	}
	// Subscribers keep their query, so let them keep the one copy.
	params.Query = doc.text
	graphql.GetOperationContext(ctx).Doc = doc.tree
	return nil
}

// Get hands the executor the document that MutateOperationParameters found.
func (l *documentLimits) Get(ctx context.Context, _ string) (*ast.QueryDocument, bool) {
	return graphql.GetOperationContext(ctx).Doc, true
}

// MutateOperationContext checks the cost, which depends on the variables.
func (l *documentLimits) MutateOperationContext(_ context.Context, op *graphql.OperationContext) *gqlerror.Error {
	values, err := checkCost(l.schema, op, l.maxCost)
	if err == nil && values > l.maxValues {
		return Exceeded("max-values", "The operation passes too many values to its fields. Split it into several.")
	}
	addMemory(op, values*valueBytes)
	return err
}

const memoryStat = "memory"

// addMemory notes what a request takes beyond its JSON, for its claim to hold.
func addMemory(op *graphql.OperationContext, bytes int64) {
	if bytes > smallBytes {
		op.Stats.SetExtension(memoryStat, memoryOf(op)+bytes)
	}
}

func memoryOf(op *graphql.OperationContext) int64 {
	bytes, _ := op.Stats.GetExtension(memoryStat).(int64)
	return bytes
}
