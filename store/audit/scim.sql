-- A directory's records against their counter, their people and their subgroups, and its tokens against their owners.
SELECT id, format('%s SCIM users are counted, and there are %s', coalesce(counted, 0), coalesce(size, 0))
FROM (SELECT id, (state #>> '{scim,users}')::int AS counted FROM roots) r
FULL JOIN (SELECT root_id AS id, count(*) AS size FROM scim_users GROUP BY 1) u USING (id)
WHERE coalesce(counted, 0) <> coalesce(size, 0)

UNION ALL
SELECT root_id, format('SCIM user %s is bound to the missing user %s', id, user_id) FROM scim_users s
WHERE user_id IS NOT NULL AND NOT EXISTS (SELECT FROM users WHERE id = s.user_id)

UNION ALL
SELECT root_id, format('user %s has %s active SCIM users', user_id, count(*)) FROM scim_users
WHERE active AND user_id IS NOT NULL GROUP BY root_id, user_id HAVING count(*) > 1

UNION ALL
SELECT s.root_id, format('SCIM user %s is marked as left out, and is a member', id) FROM scim_users s
JOIN memberships m ON m.root_id = s.root_id AND m.user_id = s.user_id AND m.trail = '' WHERE left_out

UNION ALL
SELECT coalesce(s.root_id, g.root_id), format('pushed group %s lacks its subgroup or its record', coalesce(g.id, subgroup_id))
FROM scim_groups s FULL JOIN (SELECT * FROM groups WHERE starts_with(trail, 's')) g
    ON g.id = s.subgroup_id AND g.root_id = s.root_id AND g.trail = 's' || s.id || '.'
WHERE s.id IS NULL OR g.id IS NULL

UNION ALL
SELECT root_id, format('SCIM group %s lists user %s, and one of them is missing', scim_group_id, scim_user_id)
FROM scim_members m
WHERE NOT EXISTS (SELECT FROM scim_users WHERE root_id = m.root_id AND id = m.scim_user_id)
    OR NOT EXISTS (SELECT FROM scim_groups WHERE root_id = m.root_id AND id = m.scim_group_id)

UNION ALL
(WITH listed AS (
    SELECT u.root_id, u.user_id, 's' || m.scim_group_id || '.' AS trail, top.role AS top_role, top.expires_on AS top_expiry
    FROM scim_members m JOIN scim_users u ON u.root_id = m.root_id AND u.id = m.scim_user_id AND u.active
    JOIN memberships top ON top.root_id = u.root_id AND top.user_id = u.user_id AND top.trail = '')
SELECT root_id, format('the membership of user %s at %s is not what the directory pushed', user_id, trail)
FROM listed FULL JOIN (SELECT * FROM memberships WHERE starts_with(trail, 's')) held USING (root_id, user_id, trail)
WHERE (role <= top_role AND expires_on IS NOT DISTINCT FROM top_expiry) IS NOT TRUE)

UNION ALL
SELECT r.id, format('user %s has a SCIM token and is no owner', token ->> 'ownerId')
FROM roots r, jsonb_array_elements(r.state #> '{scim,tokens}') token
WHERE token ->> 'ownerId' IS NOT NULL AND NOT EXISTS (
    SELECT FROM people WHERE user_id = token ->> 'ownerId' AND root_id = r.id AND top_role = ?owner AND NOT suspended)

UNION ALL
SELECT root_id, format('the seat of user %s for %s is marked as automatic and is not assigned', user_id, add_on) FROM seats
WHERE automatic AND state <> 'ASSIGNED'
