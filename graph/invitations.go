package graph

import (
	"cmp"
	"context"
	"time"

	"github.com/seatwarden/seatwarden/graph/model"
	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

func showInvitation(
	language *messages.Language, g *store.Group, i store.PendingInvitation, inviters store.PastUsers,
) *model.Invitation {
	mailError := cmp.Or(language.Say(i.MailDelay.Message()), language.Say(seats.MailRefusal(i.MailError)))
	return &model.Invitation{
		ID: seats.PublicID(g.RootID, i.ID), Group: model.NewGroup(g), Email: i.Email, Role: i.Role,
		CreatedAt: i.CreatedAt.UTC(), ExpiresAt: i.ExpiresAt.UTC(), ExpiresOn: model.OrNull(i.ExpiresOn),
		MailError: model.OrNull(mailError), InvitedBy: showInviter(g, inviters, i.InvitedBy, i.CreatedAt),
	}
}

// showInviter shows who made an invitation or a link at that time. It is nil for the host and for a deleted user.
func showInviter(g *store.Group, inviters store.PastUsers, id string, at time.Time) *model.User {
	if inviter, exists := inviters.At(id, at); exists {
		return showUser(inviter, g.Access.ManagesSeats())
	}
	return nil
}

func (r *Resolver) showOutcomes(
	ctx context.Context, g *store.Group, entries ...seats.Entry,
) ([]*model.InviteOutcome, error) {
	var inviterIDs []string
	for _, entry := range entries {
		if entry.Invitation != nil {
			inviterIDs = append(inviterIDs, entry.Invitation.InvitedBy)
		}
	}
	inviters, err := r.Store.Inviters(ctx, g, inviterIDs)
	language := r.Language(ctx)
	return each(entries, func(entry seats.Entry) *model.InviteOutcome {
		shown := &model.InviteOutcome{
			Entry: entry.Text, Row: model.OrNull(entry.Row), Status: model.InviteStatus(entry.Status),
			Message: model.OrNull(language.Say(entry.Message)),
			User:    showOptionalUser(entry.User, g.Access.ManagesSeats()),
		}
		if entry.Status == seats.Added || entry.Status == seats.Invited {
			shown.Role, shown.ExpiresOn = model.OrNull(entry.Role), model.OrNull(entry.ExpiresOn)
		}
		if i := entry.Invitation; i != nil {
			shown.Role, shown.ExpiresOn = new(i.Role), model.OrNull(i.ExpiresOn)
			shown.Invitation = showInvitation(language, g, store.PendingInvitation{Invitation: *i}, inviters)
		}
		if entry.Token != "" {
			shown.Token, shown.AcceptURL = new(entry.Token), new(r.Links.Accept(entry.Token))
		}
		return shown
	}), err
}

func (r groupResolver) Invitations(
	ctx context.Context, g *model.Group, search *string, ids []string, first *int, after *string,
) (*model.InvitationConnection, error) {
	page, err := r.Store.Invitations(ctx, g.Stored, orZero(search), ids, countedPage(ctx, first, after))
	if err != nil {
		return nil, err
	}
	inviterIDs := each(page.Items, func(i store.PendingInvitation) string { return i.InvitedBy })
	inviters, err := r.Store.Inviters(ctx, g.Stored, inviterIDs)
	language := r.Language(ctx)
	show := func(i store.PendingInvitation) *model.Invitation {
		return showInvitation(language, g.Stored, i, inviters)
	}
	return (*model.InvitationConnection)(connect[model.InvitationEdge](ctx, page, show)), err
}

func (r groupResolver) HasInvitationsFrom(ctx context.Context, g *model.Group, userIDs []string) (bool, error) {
	return r.Store.HasInvitationsFrom(ctx, g.Stored, userIDs)
}

func (r queryResolver) Invitation(ctx context.Context, token string) (*model.InvitationPreview, error) {
	i, err := r.Store.PreviewInvitation(ctx, token)
	if err != nil {
		return nil, err
	}
	return &model.InvitationPreview{
		GroupName: i.GroupName, RootGroupName: model.OrNull(i.RootName), InviterName: model.OrNull(i.InviterName),
		Email: i.Email, Role: i.Role, ExpiresAt: i.ExpiresAt.UTC(), ExpiresOn: model.OrNull(i.ExpiresOn),
	}, nil
}

func (r queryResolver) InvitationGroup(ctx context.Context, token string) (*model.Group, error) {
	return showGroup(r.Store.InvitationGroup(ctx, caller(ctx), token))
}

func (r mutationResolver) AcceptInvitation(ctx context.Context, in model.AcceptInvitationInput) (*model.Member, error) {
	g, p, err := r.Store.AcceptInvitation(ctx, caller(ctx), in.Token, orZero(in.UserID))
	if err != nil {
		return nil, err
	}
	return showMember(p, model.NewGroup(g)), nil
}

type linkMaker func(ctx context.Context, by seats.Caller, groupID, id string) (*store.Group, seats.Entry, error)

func (r *Resolver) newLink(
	ctx context.Context, in model.InvitationInput, makeLink linkMaker,
) (*model.InviteOutcome, error) {
	g, entry, err := makeLink(ctx, caller(ctx), in.GroupID, in.InvitationID)
	if err != nil {
		return nil, err
	}
	outcomes, err := r.showOutcomes(ctx, g, entry)
	return outcomes[0], err
}

func (r mutationResolver) ResendInvitation(
	ctx context.Context, in model.InvitationInput,
) (*model.InviteOutcome, error) {
	return r.newLink(ctx, in, r.Store.ResendInvitation)
}

func (r mutationResolver) CreateInvitationLink(
	ctx context.Context, in model.InvitationInput,
) (*model.InviteOutcome, error) {
	return r.newLink(ctx, in, r.Store.CreateInvitationLink)
}

func (r mutationResolver) RevokeInvitation(ctx context.Context, in model.InvitationInput) (*model.Group, error) {
	return showGroup(r.Store.RevokeInvitation(ctx, caller(ctx), in.GroupID, in.InvitationID, orZero(in.MustBePending)))
}
