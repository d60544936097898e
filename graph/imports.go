package graph

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/99designs/gqlgen/graphql"

	"github.com/seatwarden/seatwarden/graph/model"
	"github.com/seatwarden/seatwarden/internal/files/intake"
	"github.com/seatwarden/seatwarden/internal/files/roster"
	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/refusal"
	"github.com/seatwarden/seatwarden/internal/seats"
)

func (r mutationResolver) ImportMembers(ctx context.Context, in model.ImportMembersInput) (*model.InviteResult, error) {
	options := r.rosterOptions(in, r.Language(ctx))
	// Reading a file is real work, so it is not done for a caller who will be refused.
	g, err := r.Store.NeedGroup(ctx, caller(ctx), in.GroupID)
	if err != nil {
		return nil, err
	}
	if err := g.Access.MayGrant(options.Default); err != nil {
		return nil, err
	}
	if importsIn(ctx) > maxImports {
		return nil, refusal.Exceeded("imports-at-once", "refusal.import.onePerRequest")
	}
	file, err := fileOf(in)
	if err != nil {
		return nil, err
	}
	var result *model.InviteResult
	size := intake.Import{RootID: g.RootID, FileBytes: int64(len(file)), Memory: r.Import.Memory(file)}
	err = r.imports.Run(ctx, size, func() (err error) {
		result, err = r.importFile(ctx, in, file, options)
		return err
	})
	return result, err
}

// maxImports is how many imports one operation may hold.
const maxImports = 1

// importsIn counts the operation's imports, whose results would all be in memory until it ends.
func importsIn(ctx context.Context) (count int) {
	operation := graphql.GetOperationContext(ctx)
	for _, field := range graphql.CollectFields(operation, operation.Operation.SelectionSet, []string{"Mutation"}) {
		if field.Name == "importMembers" {
			count++
		}
	}
	return count
}

func (r *Resolver) importFile(
	ctx context.Context, in model.ImportMembersInput, file []byte, options roster.Options,
) (*model.InviteResult, error) {
	named, err := r.namedEntries(in.UserIds, in.Emails)
	if err != nil {
		return nil, err
	}
	read, err := roster.Read(ctx, file, options)
	if refused, ok := errors.AsType[*refusal.Error](err); ok && refused.Details["field"] == "file" && in.File == nil {
		refused.Details["field"] = "text"
	}
	if err != nil {
		return nil, err
	}
	result, err := r.invite(ctx, in.GroupID, seats.Invite{
		Entries: slices.Insert(read.Entries, 0, named...),
		Role:    options.Default, ExpiresOn: orZero(in.ExpiresOn), DryRun: orZero(in.DryRun), AddOns: in.AddOns,
		Locale: orZero(in.Locale),
	})
	if result != nil && read.Columns != nil {
		result.Columns = showColumns(read.Columns)
	}
	return result, err
}

func fileOf(in model.ImportMembersInput) ([]byte, error) {
	if (in.File == nil) == (in.Text == nil) {
		return nil, refusal.Invalid("file", "refusal.import.fileOrText")
	}
	if in.Text != nil {
		return []byte("\uFEFF" + *in.Text), nil // the mark says that it is UTF-8
	}
	file := make([]byte, in.File.Size)
	_, err := io.ReadFull(in.File.File, file)
	return file, err
}

func (r *Resolver) rosterOptions(in model.ImportMembersInput, language *messages.Language) roster.Options {
	columns := orZero(in.Columns)
	options := roster.Options{
		Language: language,
		Limits:   r.Import, Default: or(in.Role, r.Store.Roles.Default), DefaultExpiry: orZero(in.ExpiresOn),
		Email: columns.Email, Role: columns.Role, Status: columns.Status, Expiry: columns.ExpiresOn,
		Mapping: each(in.Roles, func(m *model.RoleMappingInput) roster.RoleValue { return roster.RoleValue(*m) }),
	}
	for _, role := range r.Store.Roles.All() {
		definition := r.Store.Roles.Of(role)
		options.Roles = append(options.Roles, roster.Role{Role: role, Key: definition.Key, Name: definition.Name})
	}
	return options
}

func showColumns(c *roster.Columns) *model.ImportColumns {
	return &model.ImportColumns{
		Headers: c.Headers, Email: model.OrNull(c.Email), Role: model.OrNull(c.Role), Status: model.OrNull(c.Status),
		ExpiresOn: model.OrNull(c.ExpiresOn), Unread: c.Unread,
		RoleValues: each(c.RoleValues, func(v roster.RoleValue) *model.ImportRoleValue {
			return &model.ImportRoleValue{Value: v.Value, Role: model.OrNull(v.Role)}
		}),
	}
}
