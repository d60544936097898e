SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.add_on_uses (
    root_id bigint NOT NULL,
    add_on text NOT NULL COLLATE pg_catalog."C",
    last_used_at timestamp with time zone NOT NULL
);
CREATE TABLE public.deleted_users (
    id text NOT NULL COLLATE pg_catalog."C",
    deleted_at timestamp with time zone NOT NULL
);
CREATE TABLE public.dismissals (
    root_id bigint NOT NULL,
    user_id text NOT NULL COLLATE pg_catalog."C",
    feature text NOT NULL,
    round bigint NOT NULL
);
CREATE TABLE public.event_users (
    root_id bigint NOT NULL,
    seq bigint NOT NULL,
    user_id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.events (
    root_id bigint NOT NULL,
    seq bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    size smallint NOT NULL,
    kind text NOT NULL,
    actor_id text NOT NULL COLLATE pg_catalog."C",
    user_ids jsonb NOT NULL,
    detail json NOT NULL
);
CREATE TABLE public.groups (
    id text NOT NULL COLLATE pg_catalog."C",
    root_id bigint NOT NULL,
    trail text NOT NULL COLLATE pg_catalog."C",
    parent_id text COLLATE pg_catalog."C",
    kind text NOT NULL,
    name text NOT NULL,
    full_path text NOT NULL COLLATE pg_catalog."C",
    sort_name text NOT NULL COLLATE pg_catalog."C",
    words text NOT NULL COLLATE pg_catalog."C",
    invitations integer DEFAULT 0 NOT NULL,
    CONSTRAINT groups_invitations_check CHECK ((invitations >= 0)),
    CONSTRAINT groups_kind_check CHECK ((kind = ANY (ARRAY['GROUP'::text, 'PROJECT'::text])))
);
CREATE TABLE public.invitations (
    root_id bigint NOT NULL,
    id bigint NOT NULL,
    group_id text NOT NULL COLLATE pg_catalog."C",
    trail text NOT NULL COLLATE pg_catalog."C",
    email text NOT NULL COLLATE pg_catalog."C",
    role smallint NOT NULL,
    expires_on date,
    state text NOT NULL,
    invited_by text COLLATE pg_catalog."C",
    accepted_by text COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    token_hashes bytea[] NOT NULL,
    mail_error text
);
CREATE TABLE public.jobs (
    root_id bigint NOT NULL,
    kind text NOT NULL,
    run_at timestamp with time zone NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    error text DEFAULT ''::text NOT NULL,
    trace text DEFAULT ''::text NOT NULL,
    "position" bigint DEFAULT 0 NOT NULL,
    leased_by text,
    leased_until timestamp with time zone
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000');
CREATE TABLE public.mail_days (
    root_id bigint NOT NULL,
    day date NOT NULL,
    sent integer NOT NULL
);
CREATE TABLE public.mails (
    root_id bigint NOT NULL,
    kind text NOT NULL,
    invitation_id bigint NOT NULL,
    user_id text NOT NULL COLLATE pg_catalog."C",
    add_on text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL,
    due_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.mails_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.mails_number_seq OWNED BY public.mails.number;
CREATE TABLE public.member_counts (
    root_id bigint NOT NULL,
    trail text NOT NULL COLLATE pg_catalog."C",
    role smallint NOT NULL,
    inherited smallint NOT NULL,
    size integer NOT NULL
);
CREATE TABLE public.memberships (
    root_id bigint NOT NULL,
    user_id text NOT NULL COLLATE pg_catalog."C",
    trail text NOT NULL COLLATE pg_catalog."C",
    group_id text NOT NULL COLLATE pg_catalog."C",
    role smallint NOT NULL,
    expires_on date,
    join_seq bigint NOT NULL,
    sort_name text NOT NULL COLLATE pg_catalog."C",
    last_active_at timestamp with time zone NOT NULL
);
CREATE TABLE public.people (
    root_id bigint NOT NULL,
    join_seq bigint NOT NULL,
    joined_at timestamp with time zone NOT NULL,
    last_active_at timestamp with time zone NOT NULL,
    suspended boolean NOT NULL,
    user_id text NOT NULL COLLATE pg_catalog."C",
    class text NOT NULL COLLATE pg_catalog."C",
    sort_name text NOT NULL COLLATE pg_catalog."C",
    memberships json NOT NULL
);
CREATE TABLE public.roots (
    id bigint NOT NULL,
    version bigint NOT NULL,
    used integer NOT NULL,
    reserved integer NOT NULL,
    state jsonb NOT NULL,
    CONSTRAINT roots_reserved_check CHECK ((reserved >= 0)),
    CONSTRAINT roots_used_check CHECK ((used >= 0))
)
WITH (fillfactor='50');
CREATE TABLE public.seat_days (
    root_id bigint NOT NULL,
    day date NOT NULL,
    used integer NOT NULL,
    closing integer NOT NULL,
    purchased integer
);
CREATE TABLE public.seats (
    root_id bigint NOT NULL,
    user_id text NOT NULL COLLATE pg_catalog."C",
    add_on text NOT NULL COLLATE pg_catalog."C",
    state text NOT NULL,
    since timestamp with time zone NOT NULL,
    join_seq bigint NOT NULL,
    last_used_at timestamp with time zone,
    noticed_at timestamp with time zone
);
CREATE TABLE public.seatwarden_migrations (
    id integer NOT NULL,
    version_id bigint NOT NULL,
    is_applied boolean NOT NULL,
    tstamp timestamp without time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.seatwarden_migrations ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.seatwarden_migrations_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.settings (
    name text NOT NULL,
    value bytea NOT NULL
);
CREATE TABLE public.terms (
    root_id bigint NOT NULL,
    number bigint NOT NULL,
    starts_on date NOT NULL,
    ends_on date NOT NULL,
    seats integer NOT NULL,
    peak integer NOT NULL
);
ALTER TABLE public.terms ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.terms_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.user_tokens (
    hash bytea NOT NULL,
    user_id text NOT NULL COLLATE pg_catalog."C",
    expires_at timestamp with time zone NOT NULL,
    return_to text
);
CREATE TABLE public.user_words (
    word text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.users (
    id text NOT NULL COLLATE pg_catalog."C",
    username text NOT NULL,
    username_key text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    email text COLLATE pg_catalog."C",
    bot boolean NOT NULL,
    sort_name text NOT NULL COLLATE pg_catalog."C",
    words text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY public.mails ALTER COLUMN number SET DEFAULT nextval('public.mails_number_seq'::regclass);
INSERT INTO public.add_on_uses VALUES
	(1859115299794496537, 'code_suggestions', '2030-04-19 12:00:00.169647+00');
INSERT INTO public.deleted_users VALUES
	('gone', '2030-04-19 12:00:00.149855+00');
INSERT INTO public.dismissals VALUES
	(1859115299794496537, 'ana', 'ALL_SEATS_USED', 0);
INSERT INTO public.event_users VALUES
	(1859115299794496537, 2, 'ana'),
	(1859115299794496537, 6, 'bo'),
	(1859115299794496537, 6, 'cy'),
	(1859115299794496537, 6, 'dee'),
	(1859115299794496537, 6, 'gone'),
	(1859115299794496537, 7, 'bo'),
	(1859115299794496537, 7, 'eli'),
	(1859115299794496537, 8, 'fay'),
	(1859115299794496537, 9, 'bot'),
	(1859115299794496537, 11, 'ana'),
	(1859115299794496537, 11, 'bo'),
	(1859115299794496537, 11, 'cy'),
	(1859115299794496537, 12, 'dee'),
	(1859115299794496537, 12, 'gone'),
	(1859115299794496537, 12, 'eli'),
	(1859115299794496537, 12, 'fay'),
	(451351583342167505, 2, 'bo'),
	(1859115299794496537, 17, 'gone'),
	(1859115299794496537, 18, 'gone'),
	(1859115299794496537, 19, 'dee'),
	(1859115299794496537, 20, 'dee'),
	(1859115299794496537, 21, 'cy'),
	(1859115299794496537, 22, 'eli'),
	(1859115299794496537, 25, 'bo'),
	(1859115299794496537, 29, 'bo'),
	(1859115299794496537, 29, 'eli'),
	(1859115299794496537, 30, 'fay'),
	(1859115299794496537, 31, 'gus'),
	(1859115299794496537, 33, 'gus'),
	(1859115299794496537, 34, 'gus');
INSERT INTO public.events VALUES
	(1859115299794496537, 1, '2030-03-10 12:00:00.033614+00', 0, 'group.created', '', '[]', '{"groupId":"acme","name":"acme"}'),
	(1859115299794496537, 2, '2030-03-10 12:00:00.033614+00', 1, 'members.added', '', '["ana"]', '{"groupId":"acme","role":7,"peak":1}'),
	(1859115299794496537, 3, '2030-03-10 12:00:00.05779+00', 0, 'group.created', '', '[]', '{"groupId":"design","trail":"1.","name":"acme/design"}'),
	(1859115299794496537, 4, '2030-03-10 12:00:00.062513+00', 0, 'group.created', '', '[]', '{"groupId":"icons","trail":"1.2.","name":"acme/design/icons"}'),
	(1859115299794496537, 5, '2030-03-10 12:00:00.064627+00', 0, 'plan.changed', '', '[]', '{"name":"Starter","purchased":3,"note":"overages allowed, billable from Guest"}'),
	(1859115299794496537, 6, '2030-03-10 12:00:00.070372+00', 4, 'members.added', '', '["bo", "cy", "dee", "gone"]', '{"groupId":"acme","role":5,"peak":5}'),
	(1859115299794496537, 7, '2030-03-10 12:00:00.081334+00', 2, 'members.added', '', '["bo", "eli"]', '{"groupId":"design","trail":"1.","role":6,"peak":6}'),
	(1859115299794496537, 8, '2030-03-10 12:00:00.091545+00', 1, 'members.added', '', '["fay"]', '{"groupId":"icons","trail":"1.2.","role":2,"peak":7}'),
	(1859115299794496537, 9, '2030-03-10 12:00:00.102948+00', 1, 'members.added', '', '["bot"]', '{"groupId":"acme","role":5,"expiresOn":"2030-09-26"}'),
	(1859115299794496537, 10, '2030-03-10 12:00:00.106072+00', 0, 'purchase.changed', '', '[]', '{"reason":"BILLING","addOn":"code_suggestions","name":"Duo Pro","purchased":3,"note":"active"}'),
	(1859115299794496537, 11, '2030-03-10 12:00:00.107897+00', 3, 'seats.assigned', '', '["ana", "bo", "cy"]', '{"reason":"AUTOMATIC","addOn":"code_suggestions","name":"Duo Pro","purchased":3,"assigned":3}'),
	(1859115299794496537, 12, '2030-03-10 12:00:00.107897+00', 4, 'seats.waitlisted', '', '["dee", "gone", "eli", "fay"]', '{"reason":"AUTOMATIC","addOn":"code_suggestions","name":"Duo Pro","purchased":3,"assigned":3,"waiting":4}'),
	(1859115299794496537, 13, '2030-03-10 12:00:00.118078+00', 1, 'invitations.created', '', '[]', '{"groupId":"acme","role":5,"invitationIds":[1]}'),
	(451351583342167505, 1, '2030-03-10 12:00:00.127085+00', 0, 'group.created', '', '[]', '{"groupId":"globex","name":"globex"}'),
	(451351583342167505, 2, '2030-03-10 12:00:00.127085+00', 1, 'members.added', '', '["bo"]', '{"groupId":"globex","role":7,"peak":1}'),
	(451351583342167505, 3, '2030-03-10 12:00:00.13343+00', 0, 'plan.changed', '', '[]', '{"name":"Premium","purchased":5,"note":"overages blocked, billable from Guest"}'),
	(451351583342167505, 4, '2030-03-10 12:00:00.135516+00', 0, 'plan.cancelled', '', '[]', '{"name":"Premium","purchased":5,"note":"overages blocked, billable from Guest"}'),
	(1859115299794496537, 14, '2030-04-19 12:00:00.138696+00', 0, 'plan.changed', '', '[]', '{"name":"Premium","purchased":8,"note":"overages blocked, billable from Guest"}'),
	(1859115299794496537, 15, '2030-04-19 12:00:00.138696+00', 0, 'plan.term_started', '', '[]', '{"name":"Premium","purchased":8,"note":"overages blocked, billable from Guest"}'),
	(1859115299794496537, 16, '2030-04-19 12:00:00.144422+00', 1, 'invitations.ended', '', '[]', '{"reason":"EXPIRED","groupId":"acme","invitationIds":[1]}'),
	(1859115299794496537, 17, '2030-04-19 12:00:00.149098+00', 1, 'members.removed', '', '["gone"]', '{"reason":"USER_DELETED","groupId":"acme"}'),
	(1859115299794496537, 18, '2030-04-19 12:00:00.149098+00', 1, 'seats.left_line', '', '["gone"]', '{"reason":"NO_LONGER_ELIGIBLE","addOn":"code_suggestions","name":"Duo Pro","purchased":3,"assigned":3,"waiting":3}'),
	(1859115299794496537, 19, '2030-04-19 12:00:00.156398+00', 1, 'members.suspended', '', '["dee"]', '{"groupId":"acme","trails":[[""]]}'),
	(1859115299794496537, 20, '2030-04-19 12:00:00.156398+00', 1, 'seats.left_line', '', '["dee"]', '{"reason":"NO_LONGER_ELIGIBLE","addOn":"code_suggestions","name":"Duo Pro","purchased":3,"assigned":3,"waiting":2}'),
	(1859115299794496537, 21, '2030-04-19 12:00:00.161226+00', 1, 'seats.unassigned', '', '["cy"]', '{"reason":"MANUAL","addOn":"code_suggestions","name":"Duo Pro","purchased":3,"assigned":2,"waiting":2}'),
	(1859115299794496537, 22, '2030-04-19 12:00:00.162551+00', 1, 'seats.assigned', '', '["eli"]', '{"reason":"AUTOMATIC","addOn":"code_suggestions","name":"Duo Pro","purchased":3,"assigned":3,"waiting":1}'),
	(1859115299794496537, 23, '2030-04-19 12:00:00.173771+00', 0, 'purchase.policy_changed', '', '[]', '{"reason":"MANUAL","addOn":"code_suggestions","name":"Duo Pro","purchased":3,"assigned":3,"waiting":1,"note":"assigned automatically to everyone, and reclaimed after 30 idle days"}'),
	(1859115299794496537, 24, '2030-04-19 12:00:00.175824+00', 0, 'purchase.changed', '', '[]', '{"reason":"BILLING","addOn":"chat","name":"Chat","purchased":2,"note":"expiring on 2030-06-18"}'),
	(1859115299794496537, 25, '2030-04-19 12:00:00.177179+00', 1, 'seats.idle_notice', '', '["bo"]', '{"reason":"IDLE","addOn":"code_suggestions","name":"Duo Pro","purchased":3,"assigned":3,"waiting":1}'),
	(1859115299794496537, 26, '2030-04-19 12:00:00.180859+00', 0, 'purchase.policy_changed', '', '[]', '{"reason":"MANUAL","addOn":"chat","name":"Chat","purchased":2,"note":"assigned automatically to members of 1 group"}'),
	(1859115299794496537, 27, '2030-04-19 12:00:00.184583+00', 0, 'purchase.changed', '', '[]', '{"reason":"BILLING","addOn":"chat","name":"Chat","purchased":2,"note":"renewing with 4 seats on 2030-06-18"}'),
	(1859115299794496537, 28, '2030-04-19 12:00:00.187699+00', 1, 'invitations.created', '', '[]', '{"groupId":"icons","trail":"1.2.","role":5,"invitationIds":[2]}'),
	(1859115299794496537, 29, '2030-04-19 12:00:00.190542+00', 2, 'seats.assigned', '', '["bo", "eli"]', '{"reason":"AUTOMATIC","addOn":"chat","name":"Chat","purchased":2,"assigned":2}'),
	(1859115299794496537, 30, '2030-04-19 12:00:00.190542+00', 1, 'seats.waitlisted', '', '["fay"]', '{"reason":"AUTOMATIC","addOn":"chat","name":"Chat","purchased":2,"assigned":2,"waiting":1}'),
	(1859115299794496537, 31, '2030-04-19 12:00:00.196945+00', 1, 'members.added', '', '["gus"]', '{"reason":"ACCEPTED","groupId":"icons","trail":"1.2.","role":5}'),
	(1859115299794496537, 32, '2030-04-19 12:00:00.196945+00', 1, 'invitations.ended', '', '[]', '{"reason":"ACCEPTED","groupId":"icons","trail":"1.2.","invitationIds":[2]}'),
	(1859115299794496537, 33, '2030-04-19 12:00:00.201794+00', 1, 'seats.waitlisted', '', '["gus"]', '{"reason":"AUTOMATIC","addOn":"code_suggestions","name":"Duo Pro","purchased":3,"assigned":3,"waiting":2}'),
	(1859115299794496537, 34, '2030-04-19 12:00:00.201794+00', 1, 'seats.waitlisted', '', '["gus"]', '{"reason":"AUTOMATIC","addOn":"chat","name":"Chat","purchased":2,"assigned":2,"waiting":2}'),
	(1859115299794496537, 35, '2030-04-19 12:00:00.201794+00', 1, 'invitations.created', '', '[]', '{"groupId":"acme","role":5,"invitationIds":[3]}'),
	(1859115299794496537, 36, '2030-04-19 12:00:00.206777+00', 1, 'invitations.ended', '', '[]', '{"reason":"REVOKED","groupId":"acme","invitationIds":[3]}'),
	(1859115299794496537, 37, '2030-04-19 12:00:00.216891+00', 1, 'invitations.created', '', '[]', '{"groupId":"acme","role":5,"invitationIds":[4]}'),
	(1859115299794496537, 38, '2030-04-19 12:00:00.241755+00', 1, 'invitations.created', '', '[]', '{"groupId":"design","trail":"1.","role":5,"invitationIds":[5]}');
INSERT INTO public.groups VALUES
	('globex', 451351583342167505, '', NULL, 'GROUP', 'globex', 'globex', 'globex', ' globex', 0),
	('icons', 1859115299794496537, '1.2.', 'design', 'PROJECT', 'icons', 'acme/design/icons', 'icons', ' icons', 0),
	('acme', 1859115299794496537, '', NULL, 'GROUP', 'acme', 'acme', 'acme', ' acme', 1),
	('design', 1859115299794496537, '1.', 'acme', 'GROUP', 'design', 'acme/design', 'design', ' design', 1);
INSERT INTO public.invitations VALUES
	(1859115299794496537, 1, 'acme', '', 'expired@example.com', 5, NULL, 'EXPIRED', NULL, NULL, '2030-03-10 12:00:00.118078+00', '2030-04-09 12:00:00.118078+00', '{"\\xcc24bfd4d059ac0f3d86401d539ed2c787234b8afab9d3112189b98800cee377","\\x3886c85ecff8f62bda94d05cd3b6a934a1e6a1a649495e2d78fc8160c3ec9ee7"}', NULL),
	(1859115299794496537, 2, 'icons', '1.2.', 'gus@example.com', 5, NULL, 'ACCEPTED', NULL, 'gus', '2030-04-19 12:00:00.187699+00', '2030-05-19 12:00:00.187699+00', '{"\\x00b8f320ba728217d1177beec289d8a493ff081d18ef67ec97e148ffbe335cce"}', NULL),
	(1859115299794496537, 3, 'acme', '', 'revoked@example.com', 5, NULL, 'ENDED', NULL, NULL, '2030-04-19 12:00:00.201794+00', '2030-05-19 12:00:00.201794+00', '{"\\xa2db4e9fb936c724c2b5c910f7cfeb1db6677bb9630a818087c6c10343fc414f","\\xf94e73ac0a8640721965e1777d29dfacc573e342aff56e9d76634770b3877531"}', NULL),
	(1859115299794496537, 4, 'acme', '', 'newcomer@example.com', 5, NULL, 'PENDING', NULL, NULL, '2030-04-19 12:00:00.216891+00', '2030-05-19 12:00:00.216891+00', '{"\\x30c2e0c5beb83b9ecb624d259e94b933b858185bb9d534e964cb2abb6f81a391","\\x6af099b39937eedf5e564b7acc3bcab9b0c807981fbc398d12f96555b5360cb8"}', NULL),
	(1859115299794496537, 5, 'design', '1.', 'unsent@example.com', 5, NULL, 'PENDING', NULL, NULL, '2030-04-19 12:00:00.241755+00', '2030-05-19 12:00:00.241755+00', '{"\\x182af61ec4f1f6c57e41864f8c7a57d7db3e5af70c7599fd5bb293fd7afa54d7"}', NULL);
INSERT INTO public.jobs VALUES
	(1859115299794496537, 'PRUNE_EVENTS', '2030-03-17 12:00:00.033614+00', 0, '', '', 0, NULL, NULL),
	(1859115299794496537, 'DELIVER_WEBHOOKS', '2030-04-19 12:00:01.657306+00', 1, 'the webhook receiver answered 503 Service Unavailable', '', 38, NULL, NULL),
	(1859115299794496537, 'SEND_MAIL', '2030-04-19 12:00:02.122441+00', 1, 'mail server 127.0.0.1:44765: EOF', '', 0, NULL, NULL),
	(451351583342167505, 'PRUNE_EVENTS', '2030-03-17 12:00:00.127085+00', 0, '', '', 0, NULL, NULL),
	(1859115299794496537, 'SETTLE_SEATS', '2030-04-19 13:00:00.213303+00', 0, '', '', 0, NULL, NULL);
INSERT INTO public.mail_days VALUES
	(1859115299794496537, '2030-04-19', 2);
INSERT INTO public.mails VALUES
	(1859115299794496537, 'REMINDER', 3, '', '', 7, '2030-05-12 12:00:00.201794+00'),
	(1859115299794496537, 'REMINDER', 4, '', '', 8, '2030-05-12 12:00:00.216891+00'),
	(1859115299794496537, 'INVITATION', 5, '', '', 9, '2030-04-19 12:00:00.247861+00');
INSERT INTO public.member_counts VALUES
	(1859115299794496537, '1.', 6, 5, 1),
	(1859115299794496537, '1.', 6, 0, 1),
	(1859115299794496537, '1.2.', 2, 0, 1),
	(1859115299794496537, '1.2.', 5, 0, 1);
INSERT INTO public.memberships VALUES
	(1859115299794496537, 'ana', '', 'acme', 7, NULL, 1, 'ana', '1970-01-01 00:00:00+00'),
	(1859115299794496537, 'bo', '', 'acme', 5, NULL, 2, 'bo', '1970-01-01 00:00:00+00'),
	(1859115299794496537, 'dee', '', 'acme', 5, NULL, 4, 'dee', '1970-01-01 00:00:00+00'),
	(1859115299794496537, 'bo', '1.', 'design', 6, NULL, 2, 'bo', '0001-01-01 00:00:00+00'),
	(1859115299794496537, 'fay', '1.2.', 'icons', 2, NULL, 7, 'fay', '0001-01-01 00:00:00+00'),
	(1859115299794496537, 'cy', '', 'acme', 5, NULL, 3, 'zoe "佐藤" o''connor \ 🙂', '1970-01-01 00:00:00+00'),
	(1859115299794496537, 'bot', '', 'acme', 5, '2030-09-26', 8, 'bot', '1970-01-01 00:00:00+00'),
	(451351583342167505, 'bo', '', 'globex', 7, NULL, 1, 'bo', '1970-01-01 00:00:00+00'),
	(1859115299794496537, 'eli', '1.', 'design', 6, NULL, 6, 'eli', '2030-04-19 12:00:00.169647+00'),
	(1859115299794496537, 'gus', '1.2.', 'icons', 5, NULL, 9, 'gus', '0001-01-01 00:00:00+00');
INSERT INTO public.people VALUES
	(1859115299794496537, 8, '2030-03-10 12:00:00.102948+00', '0001-01-01 00:00:00+00', false, 'bot', '55b', 'bot', '[{"group_id":"acme","role":5,"expires_on":"2030-09-26"}]'),
	(451351583342167505, 1, '2030-03-10 12:00:00.127085+00', '0001-01-01 00:00:00+00', false, 'bo', '77k', 'bo', '[{"group_id":"globex","role":7}]'),
	(1859115299794496537, 4, '2030-03-10 12:00:00.070372+00', '0001-01-01 00:00:00+00', true, 'dee', '55s', 'dee', '[{"group_id":"acme","role":5}]'),
	(1859115299794496537, 1, '2030-03-10 12:00:00.033614+00', '2030-04-19 12:00:00.169647+00', false, 'ana', '77kAo', 'ana', '[{"group_id":"acme","role":7}]'),
	(1859115299794496537, 3, '2030-03-10 12:00:00.070372+00', '0001-01-01 00:00:00+00', false, 'cy', '55hRo', 'zoe "佐藤" o''connor \ 🙂', '[{"group_id":"acme","role":5}]'),
	(1859115299794496537, 2, '2030-03-10 12:00:00.070372+00', '0001-01-01 00:00:00+00', false, 'bo', '65hAA', 'bo', '[{"group_id":"acme","role":5},{"group_id":"design","trail":"1.","role":6}]'),
	(1859115299794496537, 6, '2030-03-10 12:00:00.081334+00', '2030-04-19 12:00:00.169647+00', false, 'eli', '60hAA', 'eli', '[{"group_id":"design","trail":"1.","role":6}]'),
	(1859115299794496537, 7, '2030-03-10 12:00:00.091545+00', '0001-01-01 00:00:00+00', false, 'fay', '20hWW', 'fay', '[{"group_id":"icons","trail":"1.2.","role":2}]'),
	(1859115299794496537, 9, '2030-04-19 12:00:00.196945+00', '0001-01-01 00:00:00+00', false, 'gus', '50hWW', 'gus', '[{"group_id":"icons","trail":"1.2.","role":5}]');
INSERT INTO public.roots VALUES
	(1859115299794496537, 48, 6, 2, '{"id": 1859115299794496537, "name": "acme", "peak": 7, "plan": {"name": "Premium", "seats": 8, "active": true, "termEndsOn": "2031-04-19", "purchaseUrl": "https://app.example.com/billing", "seatControl": "BLOCK_OVERAGES", "billableFrom": 2, "termStartsOn": "2030-04-19"}, "holds": {"50": 2}, "peakAt": "2030-04-19T12:00:00.138696Z", "people": {"55b": 1, "55s": 1, "20hWW": 1, "50hWW": 1, "55hRo": 1, "60hAA": 1, "65hAA": 1, "77kAo": 1}, "groupId": "acme", "lastSeq": 38, "version": 48, "callouts": {"ALL_SEATS_USED": {"number": 0, "dismissed": true}}, "lastJoin": 9, "settleAt": "2030-04-19T13:00:00.213303Z", "lastGroup": 2, "latestDay": {"day": "2030-04-19", "used": 7, "closing": 6, "purchased": 8}, "purchases": [{"name": "Duo Pro", "addOn": "code_suggestions", "idleDays": 30, "quantity": 3, "startsOn": "2030-03-10", "wasActive": true, "autoAssign": true, "idleCheckAt": "2030-04-19T13:00:00.213303Z"}, {"xid": "A-1", "name": "Chat", "addOn": "chat", "renewal": {"quantity": 4, "startsOn": "2030-06-18"}, "assignTo": [{"trail": "1.", "groupId": "design"}], "quantity": 2, "startsOn": "2030-04-19", "expiresOn": "2031-05-24", "wasActive": true, "autoAssign": true}], "dismissals": 1, "nextExpiry": "2030-05-19T12:00:00.187699Z", "lastInvitation": 5}'),
	(451351583342167505, 3, 1, 0, '{"id": 451351583342167505, "name": "globex", "peak": 1, "plan": {"name": "Premium", "seats": 5, "active": false, "seatControl": "BLOCK_OVERAGES", "billableFrom": 2, "termStartsOn": "2030-03-10"}, "holds": {}, "peakAt": "2030-03-10T12:00:00.13343Z", "people": {"77k": 1}, "groupId": "globex", "lastSeq": 4, "version": 3, "lastJoin": 1, "latestDay": {"day": "2030-03-10", "used": 1, "closing": 1, "purchased": 5}}');
INSERT INTO public.seat_days VALUES
	(1859115299794496537, '2030-03-10', 7, 7, 3);
INSERT INTO public.seats VALUES
	(1859115299794496537, 'fay', 'code_suggestions', 'WAITING', '2030-03-10 12:00:00.107897+00', 7, NULL, NULL),
	(1859115299794496537, 'dee', 'code_suggestions', 'UNASSIGNED', '2030-04-19 12:00:00.156398+00', 4, NULL, NULL),
	(1859115299794496537, 'cy', 'code_suggestions', 'RELEASED', '2030-04-19 12:00:00.161226+00', 3, NULL, NULL),
	(1859115299794496537, 'ana', 'code_suggestions', 'ASSIGNED', '2030-03-10 12:00:00.107897+00', 1, '2030-04-19 12:00:00.169647+00', NULL),
	(1859115299794496537, 'eli', 'code_suggestions', 'ASSIGNED', '2030-04-19 12:00:00.162551+00', 6, '2030-04-19 12:00:00.169647+00', NULL),
	(1859115299794496537, 'ana', 'chat', 'OUTSIDE', '2030-04-19 12:00:00.190542+00', 1, NULL, NULL),
	(1859115299794496537, 'cy', 'chat', 'OUTSIDE', '2030-04-19 12:00:00.190542+00', 3, NULL, NULL),
	(1859115299794496537, 'bo', 'chat', 'ASSIGNED', '2030-04-19 12:00:00.190542+00', 2, NULL, NULL),
	(1859115299794496537, 'eli', 'chat', 'ASSIGNED', '2030-04-19 12:00:00.190542+00', 6, NULL, NULL),
	(1859115299794496537, 'fay', 'chat', 'WAITING', '2030-04-19 12:00:00.190542+00', 7, NULL, NULL),
	(1859115299794496537, 'bo', 'code_suggestions', 'ASSIGNED', '2030-03-10 12:00:00.107897+00', 2, NULL, '2030-04-19 12:00:00.192599+00'),
	(1859115299794496537, 'gus', 'code_suggestions', 'WAITING', '2030-04-19 12:00:00.201794+00', 9, NULL, NULL),
	(1859115299794496537, 'gus', 'chat', 'WAITING', '2030-04-19 12:00:00.201794+00', 9, NULL, NULL);
INSERT INTO public.seatwarden_migrations VALUES
	(1, 0, true, '2027-01-02 06:15:39.957751'),
	(2, 1, true, '2027-01-02 06:15:39.962725');
INSERT INTO public.settings VALUES
	('service_key_hash', '\x5da600dbff98180d5943bd4d4609f2244d92ecb7f4888260b899e43dd78027de');
INSERT INTO public.terms OVERRIDING SYSTEM VALUE VALUES
	(1859115299794496537, 1, '2030-03-10', '2030-04-09', 3, 7);
INSERT INTO public.user_tokens VALUES
	('\x6cb51b4b21b90331868a074af38423233c3a7666c130b610f28080f45867a968', 'ana', '2030-04-09 12:00:00.043305+00', NULL),
	('\xc65b0b02e8109962d864ba994a2e38e215b3021a14b550968ba699db2d332c25', 'ana', '2030-04-09 12:00:00.043305+00', '/'),
	('\xb2be40e492308b00f4774d03394385e3a9195be8c2e6e7048d1d786e217a69c9', 'bo', '2030-04-09 12:00:00.129173+00', NULL),
	('\x821b00e66943c5cc7c8409dba1430a2b35ae29f70c8cbeee4492e70115efa2e2', 'bo', '2030-04-09 12:00:00.129173+00', '/'),
	('\x06cbc12420ab75e79b4a43a4c60e6bac5ff56c84fa4818f23e177780367c5d4f', 'ana', '2030-05-19 12:00:00.245134+00', NULL),
	('\x075c1a23331dbbff7326178801eba67f26aa7ed015505f6dec268e4594de6701', 'ana', '2030-05-19 12:00:00.245134+00', '/');
INSERT INTO public.user_words VALUES
	('ana', 'ana'),
	('bo', 'bo'),
	('dee', 'dee'),
	('eli', 'eli'),
	('fay', 'fay'),
	('"佐藤"', 'cy'),
	('\', 'cy'),
	('connor', 'cy'),
	('cy', 'cy'),
	('o''connor', 'cy'),
	('zoe', 'cy'),
	('佐藤"', 'cy'),
	('🙂', 'cy'),
	('bot', 'bot'),
	('gus', 'gus');
INSERT INTO public.users VALUES
	('ana', 'ana', 'ana', '', 'ana@example.com', false, 'ana', ' ana'),
	('bo', 'bo', 'bo', '', 'bo@example.com', false, 'bo', ' bo'),
	('dee', 'dee', 'dee', '', 'dee@example.com', false, 'dee', ' dee'),
	('eli', 'eli', 'eli', '', 'eli@example.com', false, 'eli', ' eli'),
	('fay', 'fay', 'fay', '', 'fay@example.com', false, 'fay', ' fay'),
	('cy', 'cy', 'cy', 'Zoë "佐藤" O''Connor \ 🙂', 'cy@example.com', false, 'zoe "佐藤" o''connor \ 🙂', ' "佐藤" \ connor cy o''connor zoe 佐藤" 🙂'),
	('bot', 'bot', 'bot', '', NULL, true, 'bot', ' bot'),
	('gus', 'gus', 'gus', '', 'gus@example.com', false, 'gus', ' gus');
SELECT pg_catalog.setval('public.mails_number_seq', 9, true);
SELECT pg_catalog.setval('public.seatwarden_migrations_id_seq', 2, true);
SELECT pg_catalog.setval('public.terms_number_seq', 1, true);
ALTER TABLE ONLY public.add_on_uses
    ADD CONSTRAINT add_on_uses_pkey PRIMARY KEY (root_id, add_on);
ALTER TABLE ONLY public.deleted_users
    ADD CONSTRAINT deleted_users_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.dismissals
    ADD CONSTRAINT dismissals_pkey PRIMARY KEY (root_id, user_id, feature);
ALTER TABLE ONLY public.event_users
    ADD CONSTRAINT event_users_pkey PRIMARY KEY (root_id, user_id, seq);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (root_id, seq);
ALTER TABLE ONLY public.groups
    ADD CONSTRAINT groups_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.groups
    ADD CONSTRAINT groups_root_id_trail_key UNIQUE (root_id, trail);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (root_id, id);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (root_id, kind);
ALTER TABLE ONLY public.mail_days
    ADD CONSTRAINT mail_days_pkey PRIMARY KEY (root_id);
ALTER TABLE ONLY public.mails
    ADD CONSTRAINT mails_pkey PRIMARY KEY (root_id, kind, invitation_id, user_id, add_on);
ALTER TABLE ONLY public.member_counts
    ADD CONSTRAINT member_counts_pkey PRIMARY KEY (root_id, trail, role, inherited);
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_pkey PRIMARY KEY (root_id, user_id, trail);
ALTER TABLE ONLY public.people
    ADD CONSTRAINT people_pkey PRIMARY KEY (user_id, root_id);
ALTER TABLE ONLY public.roots
    ADD CONSTRAINT roots_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.seat_days
    ADD CONSTRAINT seat_days_pkey PRIMARY KEY (root_id, day);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (root_id, user_id, add_on);
ALTER TABLE ONLY public.seatwarden_migrations
    ADD CONSTRAINT seatwarden_migrations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.terms
    ADD CONSTRAINT terms_pkey PRIMARY KEY (root_id, number);
ALTER TABLE ONLY public.user_tokens
    ADD CONSTRAINT user_tokens_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.user_words
    ADD CONSTRAINT user_words_pkey PRIMARY KEY (word, user_id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_email_unique UNIQUE (email) DEFERRABLE;
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_username_unique UNIQUE (username_key) DEFERRABLE;
CREATE INDEX groups_at_top ON public.groups USING btree (sort_name, id) WHERE (parent_id IS NULL);
CREATE INDEX groups_by_parent ON public.groups USING btree (parent_id, sort_name, id) WHERE (parent_id IS NOT NULL);
CREATE UNIQUE INDEX groups_path_unique ON public.groups USING btree (md5(lower(full_path)));
CREATE INDEX invitations_by_email ON public.invitations USING btree (email, root_id) WHERE (email IS NOT NULL);
CREATE INDEX invitations_by_expiry ON public.invitations USING btree (root_id, expires_at) WHERE ((state = 'PENDING'::text) AND (expires_at IS NOT NULL));
CREATE INDEX invitations_by_group ON public.invitations USING btree (root_id, trail, id) WHERE ((state = 'PENDING'::text) AND (trail IS NOT NULL));
CREATE INDEX invitations_by_prefix ON public.invitations USING btree (group_id, email) WHERE ((state = 'PENDING'::text) AND (group_id IS NOT NULL));
CREATE INDEX invitations_by_user ON public.invitations USING btree (accepted_by) WHERE (accepted_by IS NOT NULL);
CREATE INDEX jobs_by_time ON public.jobs USING btree (run_at) WHERE (run_at IS NOT NULL);
CREATE INDEX mails_by_time ON public.mails USING btree (root_id, due_at, number) WHERE (due_at IS NOT NULL);
CREATE INDEX memberships_by_activity ON public.memberships USING btree (root_id, trail, role, last_active_at, join_seq) WHERE (trail <> ''::text);
CREATE INDEX memberships_by_expiry ON public.memberships USING btree (root_id, expires_on) WHERE (expires_on IS NOT NULL);
CREATE INDEX memberships_by_join ON public.memberships USING btree (root_id, trail, role, join_seq) WHERE (trail <> ''::text);
CREATE INDEX memberships_by_name ON public.memberships USING btree (root_id, trail, role, sort_name, join_seq) WHERE (trail <> ''::text);
CREATE INDEX people_by_activity ON public.people USING btree (root_id, class, last_active_at, join_seq) WHERE (class IS NOT NULL);
CREATE INDEX people_by_join ON public.people USING btree (root_id, class, join_seq) WHERE (class IS NOT NULL);
CREATE INDEX people_by_name ON public.people USING btree (root_id, class, sort_name, join_seq) WHERE (class IS NOT NULL);
CREATE INDEX seats_by_use ON public.seats USING btree (root_id, add_on, (('1970-01-01 00:00:00+00'::timestamp with time zone - COALESCE(last_used_at, '1970-01-01 00:00:00+00'::timestamp with time zone))), since, join_seq) WHERE (state = 'ASSIGNED'::text);
CREATE INDEX user_tokens_by_expiry ON public.user_tokens USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX user_tokens_by_user ON public.user_tokens USING btree (user_id);
CREATE INDEX users_by_name ON public.users USING btree (sort_name, id) WHERE (sort_name IS NOT NULL);
