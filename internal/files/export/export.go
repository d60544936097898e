// Package export streams a group's lists as CSV, a page at a time.
package export

import (
	"context"
	"mime"
	"net/http"
	"strings"
	"time"

	"github.com/seatwarden/seatwarden/internal/auth"
	"github.com/seatwarden/seatwarden/internal/files/sheet"
	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/internal/shares"
	"github.com/seatwarden/seatwarden/store"
)

// pageTimeout ends a download whose reader has stopped.
const pageTimeout = time.Minute

// A list is a file's header and its rows, none of which has been read yet.
type list struct {
	header []string
	pages  pages
}

var lists = map[string]func(context.Context, *store.Store, *store.Group, *query) list{
	"members.csv": members, "seats.csv": people, "timeline.csv": timeline,
}

// Server answers the downloads, each within its caller's share.
type Server struct {
	Store  *store.Store
	Shares *shares.Shares
}

// GroupList answers /groups/<fullPath>/-/<list>.csv. The route's "path" is all after /groups/.
func (s Server) GroupList(w http.ResponseWriter, r *http.Request) error {
	ctx, path := r.Context(), r.PathValue("path")
	if !isText(path) {
		return seats.ErrNoGroup
	}
	download, err := s.Shares.Take(ctx, shares.Export)
	if err != nil {
		return err
	}
	defer download.Done()
	fullPath, file, _ := strings.Cut(path, "/-/")
	var g *store.Group
	err = s.Shares.Page(ctx, shares.Customer{}, func() (err error) {
		g, err = s.Store.GroupByPath(ctx, auth.CallerOf(ctx), fullPath)
		return err
	})
	if err != nil {
		return err
	}
	if g == nil {
		return seats.ErrNoGroup
	}
	newList, exists := lists[file]
	if !exists {
		return refusal.New(refusal.NotFound, "refusal.export.unknownList")
	}
	q := &query{values: r.URL.Query()}
	l := newList(ctx, s.Store, g, q)
	if q.err != nil {
		return q.err
	}
	l.pages = paced(ctx, s.Shares, auth.CustomerOf(g), whileAllowed(ctx, s.Store, g, l.pages))
	return s.send(ctx, w, q.fileName(g.FullPath, file), l)
}

// send returns an error only while nothing has been sent.
func (s Server) send(ctx context.Context, w http.ResponseWriter, name string, l list) error {
	var out *sheet.Writer
	for rows, err := range l.pages {
		switch {
		case err != nil && out == nil:
			return err
		case err != nil && ctx.Err() == nil:
			s.Store.Log.WarnContext(ctx, "an export was cut short", "error", err)
		case out == nil:
			startDownload(w, "text/csv; charset=utf-8", name)
			out = sheet.NewWriter(w)
			_ = out.Write(l.header...)
		}
		_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(pageTimeout))
		for _, row := range rows {
			_ = out.Write(row...)
		}
		if err != nil || out.Flush() != nil {
			// Cutting the connection is the only way left to say that the file is not whole.
			panic(http.ErrAbortHandler)
		}
	}
	return nil
}

func startDownload(w http.ResponseWriter, contentType, name string) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
}
