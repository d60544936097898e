-- +goose Up

-- Requests

ALTER TABLE requests
    ADD kind text COLLATE "C" NOT NULL DEFAULT 'JOIN',
    ADD approved boolean NOT NULL DEFAULT false,
    ADD expires_on date,
    -- The top-level group while the request is open. No other index can serve a query by it.
    ADD open_in bigint GENERATED ALWAYS AS (CASE WHEN state IN ('PENDING', 'WAITING_FOR_SEAT') THEN root_id END) STORED;
UPDATE requests SET kind = 'SEAT' WHERE add_on <> '';
ALTER TABLE requests ALTER kind DROP DEFAULT;

-- A request that waits was approved if it had to be, or if the log says that someone else made it wait.
UPDATE requests q SET approved = true WHERE state = 'WAITING_FOR_SEAT' AND (kind = 'SEAT'
    OR EXISTS (SELECT FROM join_links WHERE root_id = q.root_id AND id = q.link_id AND needs_approval)
    OR EXISTS (SELECT FROM event_users eu JOIN events e USING (root_id, seq)
        WHERE eu.root_id = q.root_id AND eu.user_id = q.user_id AND e.kind = 'requests.waiting_for_seat'
            AND e.actor_id <> q.user_id AND (e.detail::jsonb -> 'requestIds') @> to_jsonb(q.id)));

DROP INDEX requests_by_asker;
CREATE INDEX requests_by_asker ON requests (kind, user_id, email, root_id, add_on, trail, id);
CREATE INDEX requests_open_by_asker ON requests (user_id, email, open_in) WHERE open_in IS NOT NULL;
CREATE INDEX mails_by_request ON mails (request_id, root_id) WHERE request_id <> 0;

-- Of the mails that wait to tell one asker about one thing, only the newest is still news.
DELETE FROM mails m USING requests q
WHERE m.request_id = q.id AND m.root_id = q.root_id AND EXISTS (
    SELECT FROM requests later
    WHERE (kind, user_id, email, root_id, add_on, trail) = (q.kind, q.user_id, q.email, q.root_id, q.add_on, q.trail)
        AND id > q.id);

-- One line for each add-on

-- Set on a WAITING seat whose person's request was approved: the state that they had before.
ALTER TABLE seats ADD before_request text NOT NULL DEFAULT '';

INSERT INTO seats AS s (root_id, user_id, add_on, state, since, join_seq, sort_name, before_request)
SELECT root_id, user_id, add_on, 'WAITING', q.changed_at, join_seq, sort_name, 'UNASSIGNED'
FROM requests q JOIN people USING (root_id, user_id) WHERE kind = 'SEAT' AND state = 'WAITING_FOR_SEAT'
ON CONFLICT (root_id, user_id, add_on) DO UPDATE SET state = 'WAITING', before_request = s.state,
    since = CASE WHEN s.state = 'WAITING' THEN s.since ELSE excluded.since END;

WITH concerned AS (SELECT DISTINCT root_id, add_on FROM requests WHERE kind = 'SEAT' AND state = 'WAITING_FOR_SEAT'),
states AS (
    SELECT root_id, add_on, state, count(*) AS size FROM concerned JOIN seats USING (root_id, add_on)
    WHERE state <> 'UNASSIGNED' GROUP BY 1, 2, 3),
counts AS (SELECT root_id, add_on, jsonb_object_agg(lower(state), size) AS counts FROM states GROUP BY 1, 2),
add_ons AS (
    SELECT root_id, jsonb_object_agg(add_on, counts || jsonb_build_object(
        'seenUpTo', coalesce(state #> ARRAY['seats', add_on, 'seenUpTo'], '0'))) AS seats
    FROM counts JOIN roots ON id = root_id GROUP BY 1)
UPDATE roots SET state = jsonb_set(state, '{seats}', (state -> 'seats') || a.seats) FROM add_ons a WHERE a.root_id = id;

-- The directory

-- These are a seats.UserRecord's.
ALTER TABLE scim_users
    ADD offered boolean NOT NULL DEFAULT false,
    ADD left_out boolean NOT NULL DEFAULT false,
    ADD role smallint NOT NULL DEFAULT 0,
    ADD mapped_groups text NOT NULL DEFAULT '',
    ADD departure jsonb;

-- A record that awaited its user has had no offer, unless its address was invited or asked for.
UPDATE scim_users s SET offered = true WHERE active AND email IS NOT NULL AND (NOT awaits_user
    OR EXISTS (SELECT FROM invitations WHERE email = s.email AND root_id = s.root_id AND trail = '')
    OR EXISTS (SELECT FROM requests WHERE kind = 'JOIN' AND user_id = '' AND email = s.email AND root_id = s.root_id));
ALTER TABLE scim_users DROP awaits_user;

WITH matched AS (
    SELECT s.root_id, s.id, u.id AS user_id, ARRAY[s.email, s.matched_email, u.email] AS emails
    FROM scim_users s LEFT JOIN users u ON u.id = coalesce(s.user_id, (SELECT id FROM users WHERE email = s.email))
    WHERE offered)
UPDATE scim_users s SET left_out = true FROM matched m
WHERE (s.root_id, s.id) = (m.root_id, m.id)
    AND NOT EXISTS (SELECT FROM memberships WHERE root_id = m.root_id AND user_id = m.user_id AND trail = '')
    AND NOT EXISTS (
        SELECT FROM invitations WHERE email = ANY(m.emails) AND root_id = m.root_id AND trail = '' AND state = 'PENDING')
    AND NOT EXISTS (SELECT FROM requests WHERE open_in = m.root_id AND kind = 'JOIN' AND trail = ''
        AND (user_id = m.user_id AND email = '' OR user_id = '' AND email = ANY(m.emails)));
CREATE INDEX scim_users_left_out ON scim_users (root_id, id) WHERE left_out;

-- A leaver's present address is the one that they had at their deactivation if that closed it.
UPDATE scim_users s SET departure = jsonb_build_object('at', updated_at, 'recordEmail', s.email, 'email', CASE
    WHEN EXISTS (SELECT FROM removals WHERE user_id = '' AND email = u.email AND root_id = s.root_id AND by_directory)
    THEN u.email ELSE matched_email END)
FROM users u WHERE u.id = s.user_id AND NOT active;

-- What is left of an address that a directory deactivated, once it has been erased. The key is this database's own.
INSERT INTO settings VALUES ('erased_address_key', sha256((gen_random_uuid()::text || gen_random_uuid())::bytea));
CREATE TABLE erased_removals (
    hash       bytea PRIMARY KEY,
    root_id    bigint NOT NULL,
    kept_until timestamptz NOT NULL
);
CREATE INDEX erased_removals_by_root ON erased_removals (root_id, kept_until);
CREATE FUNCTION erased_address_hash(root_id bigint, email text) RETURNS bytea LANGUAGE sql STABLE
RETURN (SELECT sha256(value || int8send(root_id) || convert_to(email, 'UTF8')) FROM settings WHERE name = 'erased_address_key');

-- The seat job reviews the people of groups that had invitations to check or have pushed groups, whose roles an earlier
-- change of the product's roles passed by, and the records that are still owed an offer.
WITH due AS (
    SELECT id, jsonb_strip_nulls(jsonb_build_object(
        'peopleFrom', CASE WHEN state ? 'lostRights'
            OR (SELECT version > 1 FROM roles) AND id IN (SELECT root_id FROM scim_groups) THEN 1 END,
        'recordsFrom', (SELECT min(id) FROM scim_users WHERE root_id = roots.id AND active AND NOT offered))) AS review
    FROM roots),
marked AS (
    UPDATE roots r SET state = state - 'lostRights' || jsonb_build_object('review', review, 'settleAt', '1970-01-01T00:00:00Z')
    FROM due WHERE due.id = r.id AND review <> '{}' RETURNING r.id)
INSERT INTO jobs (root_id, kind, run_at) SELECT id, 'SETTLE_SEATS', 'epoch' FROM marked
ON CONFLICT (root_id, kind) DO UPDATE SET run_at = excluded.run_at;

-- A user without a username has the empty one, and no key.
ALTER TABLE users ALTER username_key DROP NOT NULL;

-- The first case is a group on the product's free plan.
ALTER TABLE roots DROP over_limit,
    ADD over_limit boolean GENERATED ALWAYS AS (CASE
        WHEN state -> 'freePlan' IS NOT NULL
            AND ((state #> '{plan,active}')::boolean IS NOT TRUE OR state #> '{plan,trialEndsOn}' = state -> 'trialEndedOn')
        THEN used > (state #> '{freePlan,seats}')::integer
        ELSE (state #> '{plan,active}')::boolean
            AND used > (state #> '{plan,seats}')::integer AND state #>> '{plan,seatControl}' <> 'FOLLOW_USE' END) STORED;
CREATE INDEX roots_over_limit ON roots (sort_name, group_id) WHERE over_limit;

-- Every row is in these. The condition keeps a statement that names only root_id, and is planned while the table is
-- tiny, from choosing the index and reading all of it ever after.
DROP INDEX scim_users_by_name, scim_groups_by_name, removals_by_root;
CREATE UNIQUE INDEX scim_users_by_name ON scim_users (name_key, root_id) WHERE name_key IS NOT NULL;
CREATE UNIQUE INDEX scim_groups_by_name ON scim_groups (name_key, root_id) WHERE name_key IS NOT NULL;
CREATE INDEX removals_by_root ON removals (by_directory, root_id) WHERE by_directory IS NOT NULL;

-- A copy of the person's user, so that a page of people looks nobody up. The indexes are quicker to make anew than to
-- keep up with every row.
DROP INDEX people_by_join, people_by_name, people_by_activity;
ALTER TABLE people ADD bot boolean, ADD username text, ADD name text, ADD email text COLLATE "C";
UPDATE people p SET bot = u.bot, username = u.username, name = u.name, email = u.email FROM users u WHERE u.id = p.user_id;
ALTER TABLE people ALTER bot SET NOT NULL, ALTER username SET NOT NULL, ALTER name SET NOT NULL;
CREATE INDEX people_by_join ON people (top_role, paid_role, root_id, join_seq);
CREATE INDEX people_by_name ON people (top_role, paid_role, root_id, sort_name, join_seq);
CREATE INDEX people_by_activity ON people (top_role, paid_role, root_id, last_active_at, join_seq);
-- +goose StatementBegin
DO $$ BEGIN IF EXISTS (SELECT FROM people) THEN ANALYZE people; END IF; END $$;
-- +goose StatementEnd
