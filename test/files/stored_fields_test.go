package files

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/test/support/apitest"
)

// A stored field is table.column, or state.path for the JSON in roots.state. In the three lists below, a name also
// stands for everything under it, and "a.{b,c}" for a.b and a.c.

// carried has, for each place in an export, the stored fields that it is written from.
var carried = map[string]string{
	"users":         "users.{id,username,name,email,bot,locale}",
	"id":            "state.groupId",
	"name":          "state.name",
	"freePlanSince": "state.freePlanSince",
	"plan": `state.plan.{name,seats,seatControl,billableFrom,termStartsOn,termEndsOn,trialEndsOn,dormantAfterDays}
		state.plan.{selfServe,purchaseUrl,overdue,active,asOf}`,
	"plan.nextTerm": "state.plan.nextTerm.{startsOn,endsOn,seats,keepsSeats}",
	"addOns": `state.purchases.{addOn,name,quantity,family,startsOn,expiresOn,xid,asOf}
		state.purchases.{autoAssign,assignTo.groupId,idleDays}`,
	"addOns.renewal": "state.purchases.renewal.{startsOn,expiresOn,quantity}",
	"peak":           "state.{peak,peakAt,overages.used,overages.bought}",
	"domains":        "state.domains.names",
	"domainJoin":     "state.domains.join",
	"domainRole":     "state.domains.role",
	"roleMappings":   "state.scim.{mappings.name,mappings.role,otherRole}",
	"subgroups":      "groups.{id,parent_id,kind,name,full_path}",
	"members": `memberships.{user_id,group_id,role,expires_on}
		people.{user_id,joined_at,last_active_at,suspended,dormant}`,
	"members.seats": "seats.{user_id,add_on,state,since,last_used_at,named,automatic}",
	"invitations": `invitations.{group_id,email,role,expires_on,state,invited_by}
		invitations.{created_at,expires_at,add_ons,locale}`,
	"requests":            "requests.{kind,user_id,group_id,role,add_on,note,state,approved,created_at,changed_at}",
	"requests.seatBefore": "seats.before_request",
	"removals":            "removals.{user_id,email,trail,by_directory}",
	"suspensions":         "suspensions.user_id",
	"terms":               "terms.{starts_on,ends_on,seats,peak,owed,settled_as}",
	"seatHistory":         "seat_days.{day,used,closing,purchased} state.latestDay.{day,used,closing,purchased}",
}

// derived is what an import works out again, from the file or from the product's settings. So is every root_id, and
// every column that the database generates.
const derived = `
	add_on_uses domains member_counts user_words jobs
	users.{username_key,sort_name,words}
	groups.{trail,sort_name,words,invitations}
	people.{join_seq,sort_name,memberships,top_role,paid_role,daily_active_at,username,name,email,bot,locale}
	memberships.{trail,join_seq,sort_name,last_active_at}
	seats.{join_seq,sort_name}
	invitations.{id,trail}
	requests.{id,group_kind,trail,source,domain}
	terms.number
	roots.{id,version,used,reserved}
	state.{id,version,freePlan,billableWithoutPlan,people,holds,permanentOwners,dormancy,seats,requests,unsettledTerms}
	state.{trialEndedOn,lastJoin,lastGroup,lastInvitation,review,callouts,nextExpiry,settleAt}
	state.purchases.{wasActive,assignTo.trail,recheckFrom,idleCheckAt}
	state.scim.mappings.key`

// staysBehind is what an export leaves, and why. The docs' page about the format tells users of it.
var staysBehind = map[string]string{
	"secrets, and what rests on them": `api_keys user_tokens revocations users.tokens_revoked_at join_links
		state.lastJoinLink requests.link_id invitations.{token_hashes,imported_hash} settings erased_removals`,
	"billing links": `state.billing state.plan.paymentUrl subscription_hints billing_histories`,
	"the timeline, and what is over": `events event_users deleted_users invitations.accepted_by
		state.{deleted,peakSeq,lastSeq,lastEventAt,prunedSeq,prunedAt}`,
	"a directory's records, which it sends again": `scim_users scim_groups scim_members scim_calls
		state.scim.{tokens,users,lastUser,mappings.trail} requests.{email,expires_on}`,
	"mail and notices": `mails mail_days mail_recipients invitations.mail_error seats.{notice,noticed_at}
		dismissals state.{dismissals,resetDue}`,
	"this server's own": `roles nodes access_changes seatwarden_migrations`,
}

// jsonFields lists the paths to the values in a type's JSON, with the type of each.
func jsonFields(of reflect.Type, path string, into map[string]reflect.Type) map[string]reflect.Type {
	for of.Kind() == reflect.Pointer || of.Kind() == reflect.Slice || of.Kind() == reflect.Map {
		of = of.Elem()
	}
	if of.Kind() != reflect.Struct || of == reflect.TypeFor[time.Time]() {
		into[strings.TrimPrefix(path, ".")] = of
		return into
	}
	for field := range of.Fields() {
		switch name, _, _ := strings.Cut(field.Tag.Get("json"), ","); {
		case field.Anonymous && name == "":
			jsonFields(field.Type, path, into)
		case field.IsExported() && name != "-":
			jsonFields(field.Type, path+"."+cmp.Or(name, field.Name), into)
		}
	}
	return into
}

var formatFields = jsonFields(reflect.TypeFor[seats.GroupImport](), "", map[string]reflect.Type{})

// expand reads a list of names.
func expand(list string) (names []string) {
	for word := range strings.FieldsSeq(list) {
		prefix, choices, _ := strings.Cut(strings.TrimSuffix(word, "}"), "{")
		for choice := range strings.SplitSeq(choices, ",") {
			names = append(names, prefix+choice)
		}
	}
	return names
}

func isUnder(field, name string) bool { return strings.HasPrefix(field+".", name+".") }

func TestEveryStoredFieldIsExportedOrWorkedOutOrKnownToStayBehind(t *testing.T) {
	t.Parallel()
	columns := apitest.NewSession(t, apitest.Start(t).Database).Text(`
		SELECT string_agg(table_name || '.' || column_name, ' ')
		FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
		WHERE table_schema = 'public' AND table_type = 'BASE TABLE' AND is_generated = 'NEVER'
			AND column_name <> 'root_id' AND (table_name, column_name) <> ('roots', 'state')`)
	state := jsonFields(reflect.TypeFor[seats.Root](), "state", map[string]reflect.Type{})
	stored := slices.AppendSeq(strings.Fields(columns), maps.Keys(state))

	lists := slices.AppendSeq(slices.AppendSeq([]string{derived}, maps.Values(carried)), maps.Values(staysBehind))
	listed := expand(strings.Join(lists, " "))
	for _, field := range stored {
		if !slices.ContainsFunc(listed, func(name string) bool { return isUnder(field, name) }) {
			t.Errorf("%s is stored: export and import it, or list it here as derived or as staying behind", field)
		}
	}
	for _, name := range listed {
		if !slices.ContainsFunc(stored, func(field string) bool { return isUnder(field, name) }) {
			t.Errorf("%s is listed, and not stored", name)
		}
	}
	inFormat := slices.Collect(maps.Keys(formatFields))
	for place := range carried {
		if !slices.ContainsFunc(inFormat, func(field string) bool { return isUnder(field, place) }) {
			t.Errorf("the format has no %s", place)
		}
	}
}
