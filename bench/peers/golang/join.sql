-- Adds the users $2 to the group $1 as developers (role 5), in events of $3 people.
WITH root AS MATERIALIZED (
    SELECT id, (state ->> 'lastJoin')::bigint AS last_join, (state ->> 'lastSeq')::bigint AS last_seq
    FROM roots WHERE id = (SELECT root_id FROM groups WHERE id = $1)
), joiners AS MATERIALIZED (
    SELECT root.id AS root_id, u.*, last_join + place AS join_seq, last_seq + 1 + (place - 1) / $3::int AS seq
    FROM root, unnest((SELECT $2::text[])) WITH ORDINALITY w(id, place),
    LATERAL (SELECT id, username, name, email, bot, sort_name FROM users WHERE id = w.id LIMIT 1) u
), person_rows AS (
    INSERT INTO people (root_id, user_id, top_role, paid_role, sort_name, join_seq, joined_at, suspended, memberships,
        username, name, email, bot)
    SELECT root_id, id, 5, 5, sort_name, join_seq, now(), false,
        (SELECT json_build_array(json_build_object('group_id', $1::text, 'role', 5))), username, name, email, bot
    FROM joiners
), membership_rows AS (
    INSERT INTO memberships (root_id, user_id, trail, group_id, role, join_seq, sort_name)
    SELECT root_id, id, '', $1, 5, join_seq, sort_name FROM joiners
), event_rows AS (
    INSERT INTO events (root_id, seq, at, size, kind, actor_id, user_ids, detail)
    SELECT root_id, seq, now(), count(*), 'members.added', '', json_agg(id),
        json_build_object('groupId', $1::text, 'role', 5)
    FROM joiners GROUP BY root_id, seq
), subject_rows AS (
    INSERT INTO event_users (root_id, seq, user_id) SELECT root_id, seq, id FROM joiners
)
UPDATE roots SET version = version + 1, used = used + n, state = state || jsonb_build_object(
    'version', version + 1, 'lastJoin', last_join, 'lastSeq', last_seq, 'peak', used + n,
    'people', (SELECT jsonb_agg(tally) FROM (
        SELECT role, paid, sum(size) AS size
        FROM jsonb_to_recordset((state -> 'people') || jsonb_build_object('role', 5, 'paid', 5, 'size', n))
            c(role int, paid int, size int)
        GROUP BY role, paid) tally))
FROM (SELECT count(*) AS n, max(join_seq) AS last_join, max(seq) AS last_seq,
    array_agg(name) AS names, array_agg(username) AS usernames FROM joiners) j
WHERE id = (SELECT id FROM root)
RETURNING names, usernames
