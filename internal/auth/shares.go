package auth

import (
	"context"
	"strings"

	"github.com/seatwarden/seatwarden/internal/shares"
	"github.com/seatwarden/seatwarden/store"
)

// ShareOf says whose share the caller's work counts against. All of a user's tokens have the same.
func ShareOf(ctx context.Context) shares.Caller {
	caller := CallerOf(ctx)
	directory, _ := ctx.Value(directoryKey{}).(int64)
	return shares.Caller{UserID: caller.UserID, Host: caller.ForHost, Directory: directory}
}

type directoryKey struct{}

// WithDirectory counts the work under ctx against the directory of a top-level group.
func WithDirectory(ctx context.Context, rootID int64) context.Context {
	return context.WithValue(ctx, directoryKey{}, rootID)
}

// CustomerOf is the top-level group above g, and the zero Customer for nil.
func CustomerOf(g *store.Group) shares.Customer {
	if g == nil {
		return shares.Customer{}
	}
	path, _, _ := strings.Cut(g.FullPath, "/")
	return shares.Customer{ID: g.RootID, Path: path}
}
