-- The arguments are, in order: each stored role's new number, the roles that can take a seat, the role
-- that a group without a plan bills from, and the time. A number that is not in the list stays.
--
-- Whatever stores a role has to be here. A test fails for a column named role that is not.

UPDATE memberships SET role = (?0::smallint[])[role] WHERE role <> (?0::smallint[])[role];
UPDATE invitations SET role = (?0::smallint[])[role] WHERE role <> (?0::smallint[])[role];
UPDATE requests SET role = (?0::smallint[])[role] WHERE role <> (?0::smallint[])[role];
UPDATE scim_users SET role = (?0::smallint[])[role] WHERE role <> (?0::smallint[])[role];
UPDATE join_links SET role = (?0::smallint[])[role] WHERE role <> (?0::smallint[])[role];
UPDATE events SET detail = jsonb_set(detail::jsonb, '{role}', to_jsonb((?0::smallint[])[(detail ->> 'role')::int]))::json
WHERE (detail ->> 'role')::int <> (?0::smallint[])[(detail ->> 'role')::int];

WITH renumbered AS (
    SELECT p.root_id, p.user_id, m.memberships, m.top_role,
        CASE WHEN p.suspended OR p.dormant OR u.bot THEN 0 ELSE m.paid END AS paid
    FROM people p JOIN users u ON u.id = p.user_id, LATERAL (
        SELECT jsonb_agg(jsonb_set(membership, '{role}', to_jsonb(role)) ORDER BY position) AS memberships,
            coalesce(max(role) FILTER (WHERE membership -> 'trail' IS NULL), 0) AS top_role,
            coalesce(max(role) FILTER (WHERE role = ANY(?1::smallint[])), 0) AS paid
        FROM jsonb_array_elements(p.memberships::jsonb) WITH ORDINALITY e(membership, position),
            LATERAL (SELECT (?0::smallint[])[(membership -> 'role')::int]) r(role)) m)
UPDATE people p SET memberships = r.memberships::json, top_role = r.top_role, paid_role = r.paid
FROM renumbered r
WHERE p.root_id = r.root_id AND p.user_id = r.user_id
    AND (p.memberships::jsonb <> r.memberships OR p.paid_role <> r.paid);

DELETE FROM member_counts;
INSERT INTO member_counts (root_id, trail, role, inherited, size)
SELECT root_id, trail, role, (
        SELECT coalesce(max(role), 0) FROM memberships a
        WHERE a.root_id = m.root_id AND a.user_id = m.user_id AND a.trail <> m.trail AND starts_with(m.trail, a.trail)),
    count(*)
FROM memberships m WHERE trail <> '' GROUP BY 1, 2, 3, 4;

UPDATE roots SET state = jsonb_set(state, '{plan,billableFrom}',
    to_jsonb((?0::smallint[])[(state #> '{plan,billableFrom}')::int]))
WHERE state -> 'plan' IS NOT NULL;

UPDATE roots SET state = jsonb_set(state, '{domains,role}',
    to_jsonb((?0::smallint[])[(state #> '{domains,role}')::int]))
WHERE state #> '{domains,role}' IS NOT NULL;

UPDATE roots SET state = jsonb_set(state, '{scim,otherRole}',
    to_jsonb((?0::smallint[])[(state #> '{scim,otherRole}')::int]))
WHERE state #> '{scim,otherRole}' IS NOT NULL;

UPDATE roots SET state = jsonb_set(state, '{scim,mappings}', (
    SELECT jsonb_agg(jsonb_set(mapping, '{role}', to_jsonb((?0::smallint[])[(mapping -> 'role')::int])) ORDER BY position)
    FROM jsonb_array_elements(state #> '{scim,mappings}') WITH ORDINALITY e(mapping, position)))
WHERE state #> '{scim,mappings}' IS NOT NULL;

UPDATE scim_users SET departure = jsonb_set(departure, '{memberships}', (
    SELECT jsonb_agg(jsonb_set(kept, '{role}', coalesce(to_jsonb((?0::smallint[])[(kept -> 'role')::int]), kept -> 'role')))
    FROM jsonb_array_elements(departure -> 'memberships') kept))
WHERE departure -> 'memberships' IS NOT NULL;

WITH waiting AS (
    SELECT root_id, role, CASE WHEN role = ANY(?1::smallint[]) THEN role ELSE 0 END AS paid, count(*) AS size
    FROM requests WHERE state = 'WAITING_FOR_SEAT' AND add_on = '' GROUP BY 1, 2)
UPDATE roots r SET state = jsonb_set(state, '{requests,waiting}', w.census)
FROM (SELECT root_id, jsonb_agg(to_jsonb(waiting) - 'root_id') AS census FROM waiting GROUP BY 1) w
WHERE r.id = w.root_id;

-- All that follows from the new roles is left to the rules: the seat job takes everyone through the consequences.
WITH classes AS (SELECT root_id, top_role AS role, paid_role AS paid, count(*) AS size FROM people GROUP BY 1, 2, 3),
people_census AS (SELECT root_id, jsonb_agg(to_jsonb(c) - 'root_id') AS census FROM classes c GROUP BY 1),
addresses AS (
    SELECT root_id, email, max(role) AS role FROM invitations
    WHERE state = 'PENDING' AND role = ANY(?1::smallint[]) GROUP BY 1, 2),
holds AS (
    SELECT a.root_id, a.role, coalesce(p.paid_role, 0) AS paid, count(*) AS size
    FROM addresses a LEFT JOIN users u USING (email) LEFT JOIN people p ON p.user_id = u.id AND p.root_id = a.root_id
    GROUP BY 1, 2, 3),
holds_census AS (SELECT root_id, jsonb_agg(to_jsonb(h) - 'root_id') AS census FROM holds h GROUP BY 1)
UPDATE roots r SET version = version + 1, state = state || jsonb_build_object(
    'version', version + 1,
    'billableWithoutPlan', ?2,
    'people', p.census,
    'holds', coalesce(h.census, '[]'),
    'review', coalesce(state -> 'review', '{}') || '{"peopleFrom": 1}',
    'settleAt', ?3::timestamptz)
FROM people_census p LEFT JOIN holds_census h USING (root_id)
WHERE r.id = p.root_id;

INSERT INTO jobs (root_id, kind, run_at) SELECT id, 'SETTLE_SEATS', ?3 FROM roots WHERE state -> 'deleted' IS NULL
ON CONFLICT (root_id, kind) DO UPDATE SET run_at = excluded.run_at;
