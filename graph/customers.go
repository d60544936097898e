package graph

import (
	"context"

	"github.com/seatwarden/seatwarden/graph/generated"
	"github.com/seatwarden/seatwarden/graph/model"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

type userRecordResolver struct{ *Resolver }

func (r resolvers) UserRecord() generated.UserRecordResolver { return userRecordResolver(r) }

func (r queryResolver) Customers(
	ctx context.Context, search *string, filter *model.CustomerFilter, first *int, after *string,
) (*model.GroupConnection, error) {
	only := store.CustomerFilter(orZero(filter))
	page, err := r.Store.Customers(ctx, caller(ctx), orZero(search), only, countedPage(ctx, first, after))
	return showGroups(ctx, page), err
}

func (r queryResolver) UserRecord(ctx context.Context, id, email *string) (*model.UserRecord, error) {
	user, err := r.Store.FindUser(ctx, caller(ctx), orZero(id), orZero(email))
	if err != nil || user.ID == "" {
		return nil, err
	}
	return &model.UserRecord{User: showUser(user, true)}, nil
}

func (r userRecordResolver) Memberships(
	ctx context.Context, record *model.UserRecord, first *int, after *string,
) (*model.MemberConnection, error) {
	page, err := r.Store.MembershipsOf(ctx, caller(ctx), record.User.ID, countedPage(ctx, first, after))
	return (*model.MemberConnection)(connect[model.MemberEdge](ctx, page, func(m store.MemberOf) *model.Member {
		return showMember(m.Person, model.NewGroup(m.Group))
	})), err
}

func (r userRecordResolver) Invitations(
	ctx context.Context, record *model.UserRecord, first *int, after *string,
) (*model.InvitationConnection, error) {
	page, err := r.Store.InvitationsTo(ctx, caller(ctx), orZero(record.User.Email), countedPage(ctx, first, after))
	language := r.Language(ctx)
	show := func(i store.InvitationTo) *model.Invitation {
		return showInvitation(language, i.Group, i.Invitation, i.Inviters)
	}
	return (*model.InvitationConnection)(connect[model.InvitationEdge](ctx, page, show)), err
}

func (r userRecordResolver) OtherCustomers(
	ctx context.Context, record *model.UserRecord, first *int, after *string,
) (*model.GroupConnection, error) {
	who := seats.Asker{UserID: record.User.ID, Email: orZero(record.User.Email)}
	page, err := r.Store.OtherCustomersOf(ctx, caller(ctx), who, countedPage(ctx, first, after))
	return showGroups(ctx, page), err
}

func (r mutationResolver) EraseEmail(ctx context.Context, in model.EraseEmailInput) (bool, error) {
	return r.Store.EraseEmail(ctx, caller(ctx), in.Email)
}
