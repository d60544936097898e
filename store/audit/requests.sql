-- Open requests against their counters, their askers and their links, and domains against their copy.
(WITH counted AS (
    SELECT id AS root_id, 'pending' AS what, (state #>> '{requests,pending}')::int AS size FROM roots
    UNION ALL
    SELECT id, 'waiting for role ' || (tally ->> 'role'), (tally ->> 'size')::int
    FROM roots, jsonb_array_elements(state #> '{requests,waiting}') tally
    UNION ALL
    SELECT id, 'waiting for add-on ' || key, value::int FROM roots, jsonb_each_text(state #> '{requests,waitingFor}')),
actual AS (
    SELECT root_id, CASE WHEN state = 'PENDING' THEN 'pending' WHEN add_on = '' THEN 'waiting for role ' || role
        ELSE 'waiting for add-on ' || add_on END COLLATE "default" AS what, count(*) AS size
    FROM requests WHERE state IN ('PENDING', 'WAITING_FOR_SEAT') GROUP BY 1, 2)
SELECT root_id, format('%s requests are counted as %s, and there are %s', coalesce(c.size, 0), what, coalesce(a.size, 0))
FROM counted c FULL JOIN actual a USING (root_id, what) WHERE coalesce(c.size, 0) <> coalesce(a.size, 0))

UNION ALL
SELECT root_id, format('the requests %s are open for the same thing', array_agg(id)) FROM requests
WHERE state IN ('PENDING', 'WAITING_FOR_SEAT') GROUP BY root_id, user_id, email, kind, trail, add_on HAVING count(*) > 1

UNION ALL
SELECT root_id, format('request %s is open, and %s', id, problem) FROM requests q, LATERAL (SELECT CASE
    WHEN user_id <> '' AND NOT EXISTS (SELECT FROM users WHERE id = q.user_id) THEN 'its user is missing'
    WHEN NOT EXISTS (SELECT FROM groups WHERE id = q.group_id AND root_id = q.root_id) THEN 'its group is missing'
    WHEN link_id <> 0 AND NOT EXISTS (SELECT FROM join_links WHERE root_id = q.root_id AND id = q.link_id)
        THEN 'its link has ended'
    WHEN kind = 'JOIN' AND EXISTS (
        SELECT FROM memberships WHERE root_id = q.root_id AND user_id = q.user_id AND trail = q.trail)
        THEN 'its user is a member'
    WHEN add_on <> '' AND EXISTS (
        SELECT FROM seats WHERE root_id = q.root_id AND user_id = q.user_id AND add_on = q.add_on AND state = 'ASSIGNED')
        THEN 'its user holds the seat'
    WHEN kind <> 'JOIN' AND NOT EXISTS (SELECT FROM people WHERE root_id = q.root_id AND user_id = q.user_id)
        THEN 'its user has left'
    END) found(problem)
WHERE state IN ('PENDING', 'WAITING_FOR_SEAT') AND problem IS NOT NULL

UNION ALL
SELECT root_id, format('user %s waits for %s by a request in only one of the two lists', user_id, add_on)
FROM (SELECT root_id, user_id, add_on, id FROM requests WHERE kind = 'SEAT' AND state = 'WAITING_FOR_SEAT') q
FULL JOIN (SELECT root_id, user_id, add_on, state FROM seats WHERE before_request <> '') s USING (root_id, user_id, add_on)
WHERE id IS NULL OR state IS DISTINCT FROM 'WAITING'

UNION ALL
SELECT root_id, format('join link %s is to the missing group %s', id, group_id) FROM join_links k
WHERE NOT EXISTS (SELECT FROM groups WHERE id = k.group_id AND root_id = k.root_id)

UNION ALL
SELECT root_id, format('the domain %s is in only one of its two lists', domain)
FROM (SELECT id AS root_id, jsonb_array_elements_text(state #> '{domains,names}') COLLATE "C" AS domain, true AS kept
    FROM roots) r
FULL JOIN (SELECT *, true AS copied FROM domains) d USING (root_id, domain) WHERE kept IS NULL OR copied IS NULL
