package graph

import (
	"github.com/seatwarden/seatwarden/graph/model"
	"github.com/seatwarden/seatwarden/store"
)

// connection is a page in the schema's terms. Each generated connection type converts from one.
type connection[Edge, Node any] struct {
	Edges      []*Edge         `json:"edges"`
	Nodes      []*Node         `json:"nodes"`
	PageInfo   *model.PageInfo `json:"pageInfo"`
	TotalCount int             `json:"totalCount"`
}

type edge[Node any] = struct {
	Cursor string `json:"cursor"`
	Node   *Node  `json:"node"`
}

// connect shows a page. An item that show returns nil for is left out.
func connect[Edge ~edge[Node], Node, Item any](page store.Page[Item], show func(Item) *Node) *connection[Edge, Node] {
	c := &connection[Edge, Node]{
		TotalCount: page.Total, PageInfo: &model.PageInfo{HasNextPage: page.HasNext, HasPreviousPage: page.HasPrevious},
	}
	for i, item := range page.Items {
		if node := show(item); node != nil {
			c.Nodes = append(c.Nodes, node)
			c.Edges = append(c.Edges, &Edge{Cursor: page.Cursors[i], Node: node})
		}
	}
	if count := len(page.Cursors); count > 0 {
		c.PageInfo.StartCursor, c.PageInfo.EndCursor = &page.Cursors[0], &page.Cursors[count-1]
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
