package seats

// Export is what the root has of a line of an export: all but the path and the lists that grow with the customer.
func (r *Root) Export(roles *Roles) GroupImport {
	out := GroupImport{
		ID: r.GroupID, Name: r.Name, Peak: &PeakImport{Seats: r.Peak, At: r.PeakAt, Overages: r.Overages},
		Domains: r.Domains.Names, DomainJoin: r.Domains.Join,
	}
	if r.Plan != nil {
		out.Plan = r.Plan.export(roles)
	}
	if r.FreePlan != nil {
		out.FreePlanSince = r.FreePlanSince
	}
	for _, purchase := range r.Purchases {
		if r.Billing.item(purchase.AddOn) != nil {
			// It is the provider's id of the item.
			purchase.Xid = ""
		}
		out.AddOns = append(out.AddOns, purchase.export())
	}
	if r.Domains.Role != NoRole {
		out.DomainRole = roles.Of(r.Domains.RoleGiven(roles)).Key
	}
	for _, mapping := range r.Directory.Mappings {
		out.RoleMappings = append(out.RoleMappings,
			RoleMappingImport{DirectoryGroup: mapping.Name, Role: roles.Of(mapping.Role).Key})
	}
	if r.Directory.OtherRole != NoRole {
		out.RoleMappings = append(out.RoleMappings,
			RoleMappingImport{Role: roles.Of(r.Directory.RoleOfOthers(roles)).Key})
	}
	return out
}

func (p Plan) export(roles *Roles) *PlanImport {
	out := &PlanImport{
		Name: p.Name, Seats: &p.Seats, SeatControl: p.SeatControl, BillableFrom: roles.Of(p.BillableFrom).Key,
		TermStartsOn: p.TermStartsOn, TermEndsOn: p.TermEndsOn, TrialEndsOn: p.TrialEndsOn,
		DormantAfterDays: daysOrNil(p.DormantAfterDays), SelfServe: p.SelfServe, PurchaseURL: p.PurchaseURL,
		Overdue: p.Overdue, Cancelled: !p.Active, AsOf: p.AsOf,
	}
	if next := p.NextTerm; next.StartsOn != "" {
		if out.NextTerm = (&NextTermImport{StartsOn: next.StartsOn, EndsOn: next.EndsOn}); !next.KeepsSeats {
			out.NextTerm.Seats = &next.Seats
		}
	}
	return out
}

func (p Purchase) export() AddOnImport {
	out := AddOnImport{
		AddOn: p.AddOn, Name: p.Name, Quantity: &p.Quantity, Family: p.Family, StartsOn: p.StartsOn,
		ExpiresOn: p.ExpiresOn, PurchaseXid: p.Xid, AsOf: p.AsOf, AutoAssign: &p.AutoAssign,
		ReclaimAfterIdleDays: daysOrNil(p.IdleDays),
	}
	if renewal := p.Renewal; renewal.StartsOn != "" {
		out.Renewal = &RenewalImport{
			StartsOn: renewal.StartsOn, ExpiresOn: renewal.ExpiresOn, Quantity: &renewal.Quantity,
		}
	}
	for _, place := range p.AssignTo {
		out.AutoAssignGroupIDs = append(out.AutoAssignGroupIDs, place.GroupID)
	}
	return out
}

func daysOrNil(days int) *int {
	if days == 0 {
		return nil
	}
	return &days
}

// Billed reports whether a subscription gives the plan or an add-on, and whether any of those is to renew with fewer
// seats. Only the link to the subscription remembers that the higher total is paid for until then.
func (r *Root) Billed() (billed, lowered bool) {
	for _, it := range r.Billing.Items {
		billed, lowered = billed || it.State.runs(), lowered || it.State.runs() && it.lowersAtRenewal()
	}
	return billed, lowered
}

// Repeats reports whether the day has nothing that the entry of an earlier one doesn't say.
func (d SeatDay) Repeats(earlier SeatDay) bool {
	samePlan := d.Purchased == earlier.Purchased ||
		d.Purchased != nil && earlier.Purchased != nil && *d.Purchased == *earlier.Purchased
	return earlier.Day != "" && samePlan && d.Used == earlier.Closing && d.Closing == earlier.Closing
}
