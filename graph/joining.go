package graph

import (
	"context"

	"github.com/seatwarden/seatwarden/graph/model"
	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

func (r *Resolver) showJoinLinks(
	ctx context.Context, g *store.Group, links ...seats.JoinLink,
) ([]*model.JoinLink, error) {
	makers, err := r.Store.Inviters(ctx, g, each(links, func(k seats.JoinLink) string { return k.CreatedBy }))
	return each(links, func(k seats.JoinLink) *model.JoinLink {
		return &model.JoinLink{
			ID: seats.PublicID(g.RootID, k.ID), Role: k.Role, ExpiresOn: k.ExpiresOn,
			MaxUses: model.OrNull(k.MaxUses), Uses: k.Uses, NeedsApproval: k.NeedsApproval,
			CreatedBy: showInviter(g, makers, k.CreatedBy, k.CreatedAt),
		}
	}), err
}

func showOffer(offer *store.JoinOffer) *model.JoinOffer {
	shown := &model.JoinOffer{
		GroupID: offer.GroupID, GroupName: offer.GroupName, RootGroupName: model.OrNull(offer.RootName),
		Role: offer.Role, NeedsApproval: offer.NeedsApproval,
	}
	if offer.Joined != nil {
		shown.JoinedPath = &offer.Joined.FullPath
	}
	if offer.Unusable != nil {
		shown.Unusable = new(offer.Unusable.Error())
	}
	if offer.Request != nil {
		shown.Request = showRequest(*offer.Request)
	}
	return shown
}

func (r groupResolver) JoinLinks(ctx context.Context, g *model.Group) ([]*model.JoinLink, error) {
	links, err := r.Store.JoinLinks(ctx, g.Stored)
	if err != nil {
		return nil, err
	}
	return r.showJoinLinks(ctx, g.Stored, links...)
}

func (r queryResolver) JoinOffer(ctx context.Context, token string) (*model.JoinOffer, error) {
	offer, err := r.Store.PreviewJoinLink(ctx, caller(ctx), token)
	if err != nil {
		return nil, err
	}
	return showOffer(offer), nil
}

func (r queryResolver) DomainOffers(ctx context.Context) ([]*model.JoinOffer, error) {
	offers, err := r.Store.DomainOffers(ctx, caller(ctx))
	return each(offers, showOffer), err
}

func (r mutationResolver) CreateJoinLink(
	ctx context.Context, in model.CreateJoinLinkInput,
) (*model.NewJoinLink, error) {
	g, link, token, err := r.Store.CreateJoinLink(ctx, caller(ctx), in.GroupID, seats.JoinLinkInput{
		Role: orZero(in.Role), ExpiresOn: orZero(in.ExpiresOn), MaxUses: in.MaxUses,
		NeedsApproval: or(in.NeedsApproval, true),
	})
	if err != nil {
		return nil, err
	}
	shown, err := r.showJoinLinks(ctx, g, link)
	return &model.NewJoinLink{JoinLink: shown[0], Token: token, URL: r.Links.Join(token)}, err
}

func (r mutationResolver) RevokeJoinLink(ctx context.Context, in model.RevokeJoinLinkInput) (*model.Group, error) {
	return showGroup(r.Store.RevokeJoinLink(ctx, caller(ctx), in.GroupID, in.JoinLinkID))
}

func (r mutationResolver) Join(ctx context.Context, in model.JoinInput) (*model.Request, error) {
	return showOptionalRequest(r.Store.Join(ctx, caller(ctx), orZero(in.Token), orZero(in.GroupID), orZero(in.Note)))
}

func (r mutationResolver) SetDomains(ctx context.Context, in model.SetDomainsInput) (*model.Group, error) {
	return showGroup(r.Store.SetDomains(ctx, caller(ctx), in.GroupID, in.Domains))
}

func (r mutationResolver) UpdateJoinPolicy(ctx context.Context, in model.UpdateJoinPolicyInput) (*model.Group, error) {
	join := seats.DomainJoin(orZero(in.DomainJoin))
	return showGroup(r.Store.UpdateJoinPolicy(ctx, caller(ctx), in.GroupID, join, orZero(in.Role)))
}
