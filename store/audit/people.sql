-- Each person's row against their memberships and their user.
(WITH roles AS (
    SELECT root_id, user_id, coalesce(max(role) FILTER (WHERE trail = ''), 0) AS top,
        coalesce(max(role) FILTER (WHERE role = ANY(?paid_roles)), 0) AS paid
    FROM memberships GROUP BY 1, 2)
SELECT root_id, format('user %s has role %s and paid role %s, which their memberships do not give',
    user_id, p.top_role, p.paid_role)
FROM people p FULL JOIN roles m USING (root_id, user_id) LEFT JOIN users u ON u.id = user_id
WHERE u.id IS NULL
    OR (p.top_role, p.paid_role) IS DISTINCT FROM (m.top, CASE WHEN p.suspended OR p.dormant OR u.bot THEN 0 ELSE m.paid END))

UNION ALL
SELECT root_id, format('user %s is listed under an outdated name or place', user_id)
FROM memberships m JOIN people p USING (root_id, user_id) JOIN users u ON u.id = user_id
WHERE p.sort_name <> u.sort_name OR m.sort_name <> u.sort_name OR m.join_seq <> p.join_seq
    OR (p.username, p.name, p.email, p.bot, p.locale) IS DISTINCT FROM (u.username, u.name, u.email, u.bot, u.locale)
    OR m.last_active_at <> p.daily_active_at

UNION ALL
(WITH copies AS (
    SELECT root_id, user_id, group_id COLLATE "C", coalesce(trail, '') COLLATE "C" AS trail, role, expires_on
    FROM people, json_to_recordset(memberships) m(group_id text, trail text, role smallint, expires_on date))
SELECT root_id, format('the copy of a membership of user %s differs from its row', user_id)
FROM copies c FULL JOIN memberships m USING (root_id, user_id, trail)
WHERE (c.group_id, c.role, c.expires_on) IS DISTINCT FROM (m.group_id, m.role, m.expires_on))
