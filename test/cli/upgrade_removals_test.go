package cli

import (
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

// earlierRemovals turns the fixture's first events of acme into removals, as format 1 wrote them.
const earlierRemovals = `
	INSERT INTO users SELECT id, id, id, '', NULL, false, id, ' ' || id
		FROM unnest('{removed,expired,left,orphaned,reused,stranger}'::text[]) id;
	INSERT INTO deleted_users (id, deleted_at) VALUES ('reused', '2030-04-01');
	UPDATE events e SET kind = 'members.removed', actor_id = r.actor, user_ids = jsonb_build_array(r.user_id),
		detail = r.detail::json
	FROM (VALUES
		(1, 'ana', 'removed', '{"groupId":"icons","trail":"1.2."}'),
		(2, '', 'expired', '{"reason":"EXPIRED","groupId":"acme"}'),
		(3, 'left', 'left', '{"groupId":"acme"}'),
		(4, 'ana', 'orphaned', '{"reason":"GROUP_DELETED","groupId":"old","trail":"9."}'),
		(5, 'ana', 'reused', '{"groupId":"acme"}'),
		(6, '', 'cy', '{"groupId":"design","trail":"1."}')
	) r(seq, actor, user_id, detail)
	WHERE e.seq = r.seq AND e.root_id = (SELECT root_id FROM groups WHERE id = 'acme')`

func TestAfterAnUpgradeThoseWhoHadBeenRemovedNeedApprovalToComeBack(t *testing.T) {
	node, _ := upgradeEdited(t, earlierRemovals)
	host := node.Host
	host.Mutate("updateSeats", V{"groupId": "acme", "seats": 50}, "id")
	host.NewChild("acme", "sales", "GROUP")
	for _, c := range []struct{ why, userID, groupID, want string }{
		{"removed from their only place, and so from the whole group", "removed", "sales", "PENDING"},
		{"removed from another customer only", "removed", "globex", "GRANTED"},
		{"their membership expired", "expired", "acme", "PENDING"},
		{"left by themselves", "left", "acme", "GRANTED"},
		{"their subgroup was deleted", "orphaned", "acme", "GRANTED"},
		{"a new user with the id of one who was removed", "reused", "acme", "GRANTED"},
		{"never a member", "stranger", "acme", "GRANTED"},
		{"still a member, but removed from above this place", "cy", "icons", "PENDING"},
		{"still a member, and removed from elsewhere", "cy", "sales", "GRANTED"},
	} {
		open := V{"groupId": c.groupID, "needsApproval": false, "maxUses": 1}
		token := host.Mutate("createJoinLink", open, "token").Get("token").Str
		if got := host.As(c.userID).Mutate("join", V{"token": token}, "state").Get("state").Str; got != c.want {
			t.Errorf("%s: got %s, want %s", c.why, got, c.want)
		}
	}
	apitest.WantConsistent(t, node.Database)
}
