package graph

import (
	"context"
	"math"

	"github.com/99designs/gqlgen/graphql"

	"github.com/seatwarden/seatwarden/graph/model"
	"github.com/seatwarden/seatwarden/store"
)

// countCap is where cappedCount stops: far enough to say "1,000+".
const countCap = 1001

// countedPage is pageRequest for a list that takes work to count. It is counted as far as the selection needs.
func countedPage(ctx context.Context, first *int, after *string) store.PageRequest {
	request := pageRequest(first, after)
	if graphql.FieldRequested(ctx, "totalCount") {
		request.CountUpTo = math.MaxInt32
	} else if graphql.FieldRequested(ctx, "cappedCount") {
		request.CountUpTo = countCap
	}
	return request
}

// connection is a page in the schema's terms. Each generated connection type converts from one.
type connection[Edge, Node any] struct {
	Edges       []*Edge         `json:"edges"`
	Nodes       []*Node         `json:"nodes"`
	PageInfo    *model.PageInfo `json:"pageInfo"`
	TotalCount  int             `json:"totalCount"`
	CappedCount int             `json:"cappedCount"`
}

type edge[Node any] = struct {
	Cursor string `json:"cursor"`
	Node   *Node  `json:"node"`
}

// connect shows a page. An item that show returns nil for is left out.
func connect[Edge ~edge[Node], Node, Item any](
	ctx context.Context, page store.Page[Item], show func(Item) *Node,
) *connection[Edge, Node] {
	c := &connection[Edge, Node]{
		TotalCount: page.Total, CappedCount: min(page.Total, countCap),
		PageInfo: &model.PageInfo{HasNextPage: page.HasNext, HasPreviousPage: page.HasPrevious},
	}
	withEdges := graphql.FieldRequested(ctx, "edges")
	for i, item := range page.Items {
		node := show(item)
		if node != nil {
			c.Nodes = append(c.Nodes, node)
		}
		if node != nil && withEdges {
			c.Edges = append(c.Edges, &Edge{Cursor: page.Cursors[i](), Node: node})
		}
	}
	if count := len(page.Cursors); count > 0 {
		c.PageInfo.StartCursor, c.PageInfo.EndCursor = new(page.Cursors[0]()), new(page.Cursors[count-1]())
	}
	return c
}

func each[In, Out any](items []In, show func(In) Out) []Out {
	shown := make([]Out, len(items))
	for i, item := range items {
		shown[i] = show(item)
	}
	return shown
}
