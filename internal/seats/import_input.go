package seats

import (
	"reflect"
	"slices"
	"time"
)

// GroupImport is a whole customer as it stood in another system. Its JSON is a line of the file that import reads and
// export writes, which has more fields than the schema's input. Roles are keys, so that an unknown one is told along
// with everything else that is wrong.
type GroupImport struct {
	ID           string              `json:"id"`
	Name         string              `json:"name"`
	Path         string              `json:"path"`
	Plan         *PlanImport         `json:"plan"`
	AddOns       []AddOnImport       `json:"addOns"`
	Peak         *PeakImport         `json:"peak"`
	Domains      []string            `json:"domains"`
	DomainJoin   DomainJoin          `json:"domainJoin"`
	DomainRole   string              `json:"domainRole"`
	RoleMappings []RoleMappingImport `json:"roleMappings"`
	// FreePlanSince counts only in a product that has a free plan.
	FreePlanSince Date `json:"freePlanSince"`

	Subgroups   []SubgroupImport   `json:"subgroups"`
	Members     []MemberImport     `json:"members"`
	Invitations []InvitationImport `json:"invitations"`
	Requests    []RequestImport    `json:"requests"`
	Removals    []RemovalImport    `json:"removals"`
	Suspensions []SuspensionImport `json:"suspensions"`
	Terms       []TermImport       `json:"terms"`
	SeatHistory []SeatDay          `json:"seatHistory"`
	// Users are created first, unless they exist.
	Users []User `json:"users"`
}

// SubgroupImport is a subgroup or a project. Without ParentID it is directly under the top-level group.
type SubgroupImport struct {
	ID       string    `json:"id"`
	Name     string    `json:"name"`
	Path     string    `json:"path"`
	Kind     GroupKind `json:"kind"`
	ParentID string    `json:"parentId"`
}

// MemberImport is one membership. All but the role, the group and the expiry is the person's, in any of them.
type MemberImport struct {
	UserID       string    `json:"userId"`
	Role         string    `json:"role"`
	GroupID      string    `json:"groupId"`
	JoinedAt     time.Time `json:"joinedAt"`
	LastActiveAt time.Time `json:"lastActiveAt"`
	ExpiresOn    Date      `json:"expiresOn"`
	Suspended    bool      `json:"suspended"`
	Dormant      bool      `json:"dormant"`
	// AddOns is short for Seats that are assigned, as of the import.
	AddOns []string     `json:"addOns"`
	Seats  []SeatImport `json:"seats"`
}

// SeatImport is a Seat. Without State it only tells of a use.
type SeatImport struct {
	AddOn      string    `json:"addOn"`
	State      SeatState `json:"state"`
	Since      time.Time `json:"since"`
	LastUsedAt time.Time `json:"lastUsedAt"`
	Automatic  bool      `json:"automatic"`
	Named      bool      `json:"named"`
}

// InvitationImport is a pending invitation. Token is the one in the link that was sent.
type InvitationImport struct {
	Email       string    `json:"email"`
	Role        string    `json:"role"`
	GroupID     string    `json:"groupId"`
	InvitedByID string    `json:"invitedById"`
	CreatedAt   time.Time `json:"createdAt"`
	ExpiresAt   time.Time `json:"expiresAt"`
	// ExpiresOn is that of the membership which it gives.
	ExpiresOn Date     `json:"expiresOn"`
	AddOns    []string `json:"addOns"`
	Locale    string   `json:"locale"`
	Token     string   `json:"token"`
}

// RequestImport is an open request of a member's, or one to join by a domain.
type RequestImport struct {
	Kind      RequestKind  `json:"kind"`
	UserID    string       `json:"userId"`
	GroupID   string       `json:"groupId"`
	Role      string       `json:"role"`
	AddOn     string       `json:"addOn"`
	Note      string       `json:"note"`
	State     RequestState `json:"state"`
	Approved  bool         `json:"approved"`
	CreatedAt time.Time    `json:"createdAt"`
	ChangedAt time.Time    `json:"changedAt"`
	// SeatBefore is the seat's BeforeRequest.
	SeatBefore SeatState `json:"seatBefore"`
}

// RemovalImport is a Removal of a user, who need not exist, or of an address.
type RemovalImport struct {
	UserID      string `json:"userId"`
	Email       string `json:"email"`
	GroupID     string `json:"groupId"`
	ByDirectory bool   `json:"byDirectory"`
}

// SuspensionImport is the suspension of a user who has no membership left, and need not exist.
type SuspensionImport struct {
	UserID string `json:"userId"`
}

// RoleMappingImport is a call of mapDirectoryGroup.
type RoleMappingImport struct {
	DirectoryGroup string `json:"directoryGroup"`
	Role           string `json:"role"`
	// Key is as in RoleMapping. The store sets it.
	Key string `json:"-"`
}

// PlanImport is a first call of setPlan, and what later calls have added.
type PlanImport struct {
	Name             string          `json:"name"`
	Seats            *int            `json:"seats"`
	SeatControl      SeatControl     `json:"seatControl"`
	BillableFrom     string          `json:"billableFrom"`
	TermStartsOn     Date            `json:"termStartsOn"`
	TermEndsOn       Date            `json:"termEndsOn"`
	TrialEndsOn      Date            `json:"trialEndsOn"`
	DormantAfterDays *int            `json:"dormantAfterDays"`
	SelfServe        bool            `json:"selfServe"`
	PurchaseURL      string          `json:"purchaseUrl"`
	Overdue          bool            `json:"overdue"`
	Cancelled        bool            `json:"cancelled"`
	NextTerm         *NextTermImport `json:"nextTerm"`
	AsOf             time.Time       `json:"asOf"`
}

// NextTermImport is a NextTerm. Without Seats it follows the present term's.
type NextTermImport struct {
	StartsOn Date `json:"startsOn"`
	EndsOn   Date `json:"endsOn"`
	Seats    *int `json:"seats"`
}

// PeakImport is the present term's peak, and the instants from which its debt is worked out.
type PeakImport struct {
	Seats    int       `json:"seats"`
	At       time.Time `json:"at"`
	Overages []Overage `json:"overages"`
}

// TermImport is an ended Term.
type TermImport struct {
	StartsOn  Date       `json:"startsOn"`
	EndsOn    Date       `json:"endsOn"`
	Seats     int        `json:"seats"`
	Peak      int        `json:"peak"`
	Owed      int        `json:"owed"`
	SettledAs Settlement `json:"settledAs"`
}

// AddOnImport is a first call of purchaseAddOn, its renewal and its policy.
type AddOnImport struct {
	AddOn                string         `json:"addOn"`
	Name                 string         `json:"name"`
	Quantity             *int           `json:"quantity"`
	Family               string         `json:"family"`
	StartsOn             Date           `json:"startsOn"`
	ExpiresOn            Date           `json:"expiresOn"`
	PurchaseXid          string         `json:"purchaseXid"`
	Renewal              *RenewalImport `json:"renewal"`
	AsOf                 time.Time      `json:"asOf"`
	AutoAssign           *bool          `json:"autoAssign"`
	AutoAssignGroupIDs   []string       `json:"autoAssignGroupIds"`
	ReclaimAfterIdleDays *int           `json:"reclaimAfterIdleDays"`
}

// RenewalImport is a Renewal.
type RenewalImport struct {
	StartsOn  Date `json:"startsOn"`
	ExpiresOn Date `json:"expiresOn"`
	Quantity  *int `json:"quantity"`
}

// OnlyUsers reports whether the line of a file has no customer.
func (in GroupImport) OnlyUsers() bool {
	for field, value := range reflect.ValueOf(in).Fields() {
		empty := value.IsZero() || value.Kind() == reflect.Slice && value.Len() == 0
		if !empty && field.Name != "Users" {
			return false
		}
	}
	return in.Users != nil
}

// Size is about how many rows the customer comes to.
func (in GroupImport) Size() int {
	return 1 + len(in.Subgroups) + len(in.Members) + len(in.Invitations) + len(in.Users) + len(in.Requests) +
		len(in.Removals) + len(in.Suspensions) + len(in.Terms) + len(in.SeatHistory)
}

// UserIDs lists the members, inviters and askers, some of them more than once.
func (in GroupImport) UserIDs() (ids []string) {
	for _, member := range in.Members {
		ids = append(ids, member.UserID)
	}
	for _, invitation := range in.Invitations {
		ids = append(ids, invitation.InvitedByID)
	}
	for _, request := range in.Requests {
		ids = append(ids, request.UserID)
	}
	return slices.DeleteFunc(ids, func(id string) bool { return id == "" })
}
