-- Gives the users $2 of the group $1 a seat of its add-on (class 55hA), in events of $3 people.
WITH root AS MATERIALIZED (
    SELECT id, (state ->> 'lastSeq')::bigint AS last_seq, state #>> '{purchases,0,addOn}' AS add_on, (state #>> '{purchases,0,quantity}')::int AS quantity,
        (SELECT coalesce(sum(value::int), 0) FROM jsonb_each_text(state -> 'people') WHERE key LIKE '___A') AS assigned
    FROM roots WHERE id = (SELECT root_id FROM groups WHERE id = $1)
), moved AS (
    UPDATE people SET class = '55hA' WHERE user_id = ANY((SELECT $2::text[])::text[]) AND root_id = (SELECT id FROM root)
    RETURNING root_id, user_id, join_seq
), holders AS MATERIALIZED (
    SELECT moved.*, add_on, last_seq + 1 + (row_number() OVER (ORDER BY join_seq) - 1) / $3::int AS seq FROM moved, root
), seat_rows AS (
    INSERT INTO seats (root_id, user_id, add_on, state, since, join_seq) SELECT root_id, user_id, add_on, 'ASSIGNED', now(), join_seq FROM holders
), event_rows AS (
    INSERT INTO events (root_id, seq, at, size, kind, actor_id, user_ids, detail)
    SELECT root_id, seq, now(), count(*), 'seats.assigned', '', json_agg(user_id), json_build_object('addOn', add_on, 'reason', 'AUTOMATIC')
    FROM holders GROUP BY root_id, seq, add_on
), subject_rows AS (
    INSERT INTO event_users (root_id, seq, user_id) SELECT root_id, seq, user_id FROM holders
)
UPDATE roots SET version = version + 1, state = state || jsonb_build_object('version', version + 1, 'lastSeq', h.seq,
    'people', jsonb_strip_nulls(state -> 'people' || jsonb_build_object(
        '55h', nullif((state #>> '{people,55h}')::int - n, 0), '55hA', coalesce((state #>> '{people,55hA}')::int, 0) + n)))
FROM root, (SELECT count(*) AS n, max(seq) AS seq FROM holders) h
WHERE roots.id = (SELECT id FROM root)
RETURNING h.seq::text, add_on, assigned::int, quantity
