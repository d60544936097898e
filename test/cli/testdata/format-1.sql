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
	(6459904426135104793, 'code_suggestions', '2030-04-19 12:00:00.133189+00');
INSERT INTO public.dismissals VALUES
	(6459904426135104793, 'ana', 'ALL_SEATS_USED', 0);
INSERT INTO public.event_users VALUES
	(6459904426135104793, 2, 'ana'),
	(6459904426135104793, 6, 'bo'),
	(6459904426135104793, 6, 'cy'),
	(6459904426135104793, 6, 'dee'),
	(6459904426135104793, 6, 'gone'),
	(6459904426135104793, 7, 'bo'),
	(6459904426135104793, 7, 'eli'),
	(6459904426135104793, 8, 'fay'),
	(6459904426135104793, 9, 'bot'),
	(6459904426135104793, 11, 'ana'),
	(6459904426135104793, 11, 'bo'),
	(6459904426135104793, 11, 'cy'),
	(6459904426135104793, 12, 'dee'),
	(6459904426135104793, 12, 'gone'),
	(6459904426135104793, 12, 'eli'),
	(6459904426135104793, 12, 'fay'),
	(7393194528502470971, 2, 'bo'),
	(6459904426135104793, 17, 'gone'),
	(6459904426135104793, 18, 'gone'),
	(6459904426135104793, 19, 'dee'),
	(6459904426135104793, 20, 'dee'),
	(6459904426135104793, 21, 'cy'),
	(6459904426135104793, 22, 'eli'),
	(6459904426135104793, 24, 'bo'),
	(6459904426135104793, 26, 'ana'),
	(6459904426135104793, 26, 'bo'),
	(6459904426135104793, 27, 'cy'),
	(6459904426135104793, 27, 'eli'),
	(6459904426135104793, 27, 'fay'),
	(6459904426135104793, 30, 'cy'),
	(6459904426135104793, 32, 'gus'),
	(6459904426135104793, 34, 'gus'),
	(6459904426135104793, 35, 'gus');
INSERT INTO public.events VALUES
	(6459904426135104793, 1, '2030-03-10 12:00:00.025733+00', 0, 'group.created', '', '[]', '{"groupId":"acme","name":"acme"}'),
	(6459904426135104793, 2, '2030-03-10 12:00:00.025733+00', 1, 'members.added', '', '["ana"]', '{"groupId":"acme","role":7,"peak":1}'),
	(6459904426135104793, 3, '2030-03-10 12:00:00.037437+00', 0, 'group.created', '', '[]', '{"groupId":"design","trail":"1.","name":"acme/design"}'),
	(6459904426135104793, 4, '2030-03-10 12:00:00.039148+00', 0, 'group.created', '', '[]', '{"groupId":"icons","trail":"1.2.","name":"acme/design/icons"}'),
	(6459904426135104793, 5, '2030-03-10 12:00:00.042339+00', 0, 'plan.changed', '', '[]', '{"name":"Starter","purchased":3,"note":"overages allowed, billable from Guest"}'),
	(6459904426135104793, 6, '2030-03-10 12:00:00.05304+00', 4, 'members.added', '', '["bo", "cy", "dee", "gone"]', '{"groupId":"acme","role":5,"peak":5}'),
	(6459904426135104793, 7, '2030-03-10 12:00:00.057953+00', 2, 'members.added', '', '["bo", "eli"]', '{"groupId":"design","trail":"1.","role":6,"peak":6}'),
	(6459904426135104793, 8, '2030-03-10 12:00:00.063392+00', 1, 'members.added', '', '["fay"]', '{"groupId":"icons","trail":"1.2.","role":2,"peak":7}'),
	(6459904426135104793, 9, '2030-03-10 12:00:00.070853+00', 1, 'members.added', '', '["bot"]', '{"groupId":"acme","role":5,"expiresOn":"2030-09-26"}'),
	(6459904426135104793, 10, '2030-03-10 12:00:00.073071+00', 0, 'purchase.changed', '', '[]', '{"reason":"BILLING","addOn":"code_suggestions","name":"Duo Pro","purchased":3,"note":"active"}'),
	(6459904426135104793, 11, '2030-03-10 12:00:00.075433+00', 3, 'seats.assigned', '', '["ana", "bo", "cy"]', '{"reason":"AUTOMATIC","addOn":"code_suggestions","name":"Duo Pro","purchased":3,"assigned":3}'),
	(6459904426135104793, 12, '2030-03-10 12:00:00.075433+00', 4, 'seats.waitlisted', '', '["dee", "gone", "eli", "fay"]', '{"reason":"AUTOMATIC","addOn":"code_suggestions","name":"Duo Pro","purchased":3,"assigned":3,"waiting":4}'),
	(6459904426135104793, 13, '2030-03-10 12:00:00.082946+00', 1, 'invitations.created', '', '[]', '{"groupId":"acme","role":5,"invitationIds":[1]}'),
	(7393194528502470971, 1, '2030-03-10 12:00:00.088637+00', 0, 'group.created', '', '[]', '{"groupId":"globex","name":"globex"}'),
	(7393194528502470971, 2, '2030-03-10 12:00:00.088637+00', 1, 'members.added', '', '["bo"]', '{"groupId":"globex","role":7,"peak":1}'),
	(7393194528502470971, 3, '2030-03-10 12:00:00.102043+00', 0, 'plan.changed', '', '[]', '{"name":"Premium","purchased":5,"note":"overages blocked, billable from Guest"}'),
	(7393194528502470971, 4, '2030-03-10 12:00:00.105824+00', 0, 'plan.cancelled', '', '[]', '{"name":"Premium","purchased":5,"note":"overages blocked, billable from Guest"}'),
	(6459904426135104793, 14, '2030-04-19 12:00:00.107897+00', 0, 'plan.changed', '', '[]', '{"name":"Premium","purchased":8,"note":"overages blocked, billable from Guest"}'),
	(6459904426135104793, 15, '2030-04-19 12:00:00.107897+00', 0, 'plan.term_started', '', '[]', '{"name":"Premium","purchased":8,"note":"overages blocked, billable from Guest"}'),
	(6459904426135104793, 16, '2030-04-19 12:00:00.112148+00', 1, 'invitations.ended', '', '[]', '{"reason":"EXPIRED","groupId":"acme","invitationIds":[1]}'),
	(6459904426135104793, 17, '2030-04-19 12:00:00.115464+00', 1, 'members.removed', '', '["gone"]', '{"reason":"USER_DELETED","groupId":"acme"}'),
	(6459904426135104793, 18, '2030-04-19 12:00:00.115464+00', 1, 'seats.left_line', '', '["gone"]', '{"reason":"NO_LONGER_ELIGIBLE","addOn":"code_suggestions","name":"Duo Pro","purchased":3,"assigned":3,"waiting":3}'),
	(6459904426135104793, 19, '2030-04-19 12:00:00.122301+00', 1, 'members.suspended', '', '["dee"]', '{"groupId":"acme","trails":[[""]]}'),
	(6459904426135104793, 20, '2030-04-19 12:00:00.122301+00', 1, 'seats.left_line', '', '["dee"]', '{"reason":"NO_LONGER_ELIGIBLE","addOn":"code_suggestions","name":"Duo Pro","purchased":3,"assigned":3,"waiting":2}'),
	(6459904426135104793, 21, '2030-04-19 12:00:00.125118+00', 1, 'seats.unassigned', '', '["cy"]', '{"reason":"MANUAL","addOn":"code_suggestions","name":"Duo Pro","purchased":3,"assigned":2,"waiting":2}'),
	(6459904426135104793, 22, '2030-04-19 12:00:00.126787+00', 1, 'seats.assigned', '', '["eli"]', '{"reason":"AUTOMATIC","addOn":"code_suggestions","name":"Duo Pro","purchased":3,"assigned":3,"waiting":1}'),
	(6459904426135104793, 23, '2030-04-19 12:00:00.136476+00', 0, 'purchase.policy_changed', '', '[]', '{"reason":"MANUAL","addOn":"code_suggestions","name":"Duo Pro","purchased":3,"assigned":3,"waiting":1,"note":"assigned automatically to everyone, and reclaimed after 30 idle days"}'),
	(6459904426135104793, 24, '2030-04-19 12:00:00.138814+00', 1, 'seats.idle_notice', '', '["bo"]', '{"reason":"IDLE","addOn":"code_suggestions","name":"Duo Pro","purchased":3,"assigned":3,"waiting":1}'),
	(6459904426135104793, 25, '2030-04-19 12:00:00.143015+00', 0, 'purchase.changed', '', '[]', '{"reason":"BILLING","addOn":"chat","name":"Chat","purchased":2,"note":"expiring on 2030-06-18"}'),
	(6459904426135104793, 26, '2030-04-19 12:00:00.144812+00', 2, 'seats.assigned', '', '["ana", "bo"]', '{"reason":"AUTOMATIC","addOn":"chat","name":"Chat","purchased":2,"assigned":2}'),
	(6459904426135104793, 27, '2030-04-19 12:00:00.144812+00', 3, 'seats.waitlisted', '', '["cy", "eli", "fay"]', '{"reason":"AUTOMATIC","addOn":"chat","name":"Chat","purchased":2,"assigned":2,"waiting":3}'),
	(6459904426135104793, 28, '2030-04-19 12:00:00.147778+00', 0, 'purchase.policy_changed', '', '[]', '{"reason":"MANUAL","addOn":"chat","name":"Chat","purchased":2,"assigned":2,"waiting":3,"note":"assigned automatically to members of 1 group"}'),
	(6459904426135104793, 29, '2030-04-19 12:00:00.150492+00', 0, 'purchase.changed', '', '[]', '{"reason":"BILLING","addOn":"chat","name":"Chat","purchased":2,"assigned":2,"waiting":3,"note":"renewing with 4 seats on 2030-06-18"}'),
	(6459904426135104793, 30, '2030-04-19 12:00:00.15404+00', 1, 'seats.left_line', '', '["cy"]', '{"reason":"AUTOMATIC","addOn":"chat","name":"Chat","purchased":2,"assigned":2,"waiting":2}'),
	(6459904426135104793, 31, '2030-04-19 12:00:00.156491+00', 1, 'invitations.created', '', '[]', '{"groupId":"icons","trail":"1.2.","role":5,"invitationIds":[2]}'),
	(6459904426135104793, 32, '2030-04-19 12:00:00.163903+00', 1, 'members.added', '', '["gus"]', '{"reason":"ACCEPTED","groupId":"icons","trail":"1.2.","role":5}'),
	(6459904426135104793, 33, '2030-04-19 12:00:00.163903+00', 1, 'invitations.ended', '', '[]', '{"reason":"ACCEPTED","groupId":"icons","trail":"1.2.","invitationIds":[2]}'),
	(6459904426135104793, 34, '2030-04-19 12:00:00.168432+00', 1, 'seats.waitlisted', '', '["gus"]', '{"reason":"AUTOMATIC","addOn":"code_suggestions","name":"Duo Pro","purchased":3,"assigned":3,"waiting":2}'),
	(6459904426135104793, 35, '2030-04-19 12:00:00.168432+00', 1, 'seats.waitlisted', '', '["gus"]', '{"reason":"AUTOMATIC","addOn":"chat","name":"Chat","purchased":2,"assigned":2,"waiting":3}'),
	(6459904426135104793, 36, '2030-04-19 12:00:00.168432+00', 1, 'invitations.created', '', '[]', '{"groupId":"acme","role":5,"invitationIds":[3]}'),
	(6459904426135104793, 37, '2030-04-19 12:00:00.172541+00', 1, 'invitations.ended', '', '[]', '{"reason":"REVOKED","groupId":"acme","invitationIds":[3]}'),
	(6459904426135104793, 38, '2030-04-19 12:00:00.182178+00', 1, 'invitations.created', '', '[]', '{"groupId":"acme","role":5,"invitationIds":[4]}'),
	(6459904426135104793, 39, '2030-04-19 12:00:00.197127+00', 1, 'invitations.created', '', '[]', '{"groupId":"design","trail":"1.","role":5,"invitationIds":[5]}');
INSERT INTO public.groups VALUES
	('globex', 7393194528502470971, '', NULL, 'GROUP', 'globex', 'globex', 'globex', ' globex', 0),
	('icons', 6459904426135104793, '1.2.', 'design', 'PROJECT', 'icons', 'acme/design/icons', 'icons', ' icons', 0),
	('acme', 6459904426135104793, '', NULL, 'GROUP', 'acme', 'acme', 'acme', ' acme', 1),
	('design', 6459904426135104793, '1.', 'acme', 'GROUP', 'design', 'acme/design', 'design', ' design', 1);
INSERT INTO public.invitations VALUES
	(6459904426135104793, 1, 'acme', '', 'expired@example.com', 5, NULL, 'EXPIRED', NULL, NULL, '2030-03-10 12:00:00.082946+00', '2030-04-09 12:00:00.082946+00', '{"\\x067ca448f65ff0e4a75940b965b97f58d1ea57c194a28dd18bf24bb5b583b3a6","\\x15c3918134739651195fb23f53fab0dea85f5c32b581855bcd340d8346ae9a62"}', NULL),
	(6459904426135104793, 2, 'icons', '1.2.', 'gus@example.com', 5, NULL, 'ACCEPTED', NULL, 'gus', '2030-04-19 12:00:00.156491+00', '2030-05-19 12:00:00.156491+00', '{"\\x6f6dda86d276d66b49dc40bde0dd9445809b6f2f13c96047eaaf9408630f37ae","\\x9dadb37236605b77495b24e7742af488899d8cdddf3d0e71bbc11509ff0b644f"}', NULL),
	(6459904426135104793, 3, 'acme', '', 'revoked@example.com', 5, NULL, 'ENDED', NULL, NULL, '2030-04-19 12:00:00.168432+00', '2030-05-19 12:00:00.168432+00', '{"\\x1802b52501f06fdc7462f3c82aa08f0d92aff55b4ac6e794ca20e7139c2112af"}', NULL),
	(6459904426135104793, 4, 'acme', '', 'newcomer@example.com', 5, NULL, 'PENDING', NULL, NULL, '2030-04-19 12:00:00.182178+00', '2030-05-19 12:00:00.182178+00', '{"\\x4a59a911bd13a87e59918df89ce755420e974cab30eebb6e2779cdcc473ac7e0","\\x9e508c6073a10a1dbcc6067c13718f5bb11541a07dabffb5627545dcfd4928d7"}', NULL),
	(6459904426135104793, 5, 'design', '1.', 'unsent@example.com', 5, NULL, 'PENDING', NULL, NULL, '2030-04-19 12:00:00.197127+00', '2030-05-19 12:00:00.197127+00', '{"\\x2e6ba843282f163fc08004b8a8de9b93fef32d12fff228d8dcba83eb2defe415"}', NULL);
INSERT INTO public.jobs VALUES
	(6459904426135104793, 'PRUNE_EVENTS', '2030-03-17 12:00:00.025733+00', 0, '', '', 0, NULL, NULL),
	(6459904426135104793, 'SETTLE_SEATS', '2030-04-19 13:00:00.176317+00', 0, '', '', 0, NULL, NULL),
	(7393194528502470971, 'PRUNE_EVENTS', '2030-03-17 12:00:00.088637+00', 0, '', '', 0, NULL, NULL),
	(6459904426135104793, 'DELIVER_WEBHOOKS', '2030-04-19 12:00:01.969742+00', 1, 'the webhook receiver answered 503 Service Unavailable', '', 39, NULL, NULL),
	(6459904426135104793, 'SEND_MAIL', '2030-04-19 12:00:01.379301+00', 1, 'mail server 127.0.0.1:38051: EOF', '', 0, NULL, NULL);
INSERT INTO public.mail_days VALUES
	(6459904426135104793, '2030-04-19', 2);
INSERT INTO public.mails VALUES
	(6459904426135104793, 'REMINDER', 2, '', '', 6, '2030-05-12 12:00:00.156491+00'),
	(6459904426135104793, 'REMINDER', 4, '', '', 8, '2030-05-12 12:00:00.182178+00'),
	(6459904426135104793, 'INVITATION', 5, '', '', 9, '2030-04-19 12:00:00.201736+00');
INSERT INTO public.member_counts VALUES
	(6459904426135104793, '1.', 6, 5, 1),
	(6459904426135104793, '1.', 6, 0, 1),
	(6459904426135104793, '1.2.', 2, 0, 1),
	(6459904426135104793, '1.2.', 5, 0, 1);
INSERT INTO public.memberships VALUES
	(6459904426135104793, 'ana', '', 'acme', 7, NULL, 1, 'ana', '0001-01-01 00:00:00+00'),
	(6459904426135104793, 'bo', '', 'acme', 5, NULL, 2, 'bo', '0001-01-01 00:00:00+00'),
	(6459904426135104793, 'dee', '', 'acme', 5, NULL, 4, 'dee', '0001-01-01 00:00:00+00'),
	(6459904426135104793, 'bo', '1.', 'design', 6, NULL, 2, 'bo', '0001-01-01 00:00:00+00'),
	(6459904426135104793, 'fay', '1.2.', 'icons', 2, NULL, 7, 'fay', '0001-01-01 00:00:00+00'),
	(6459904426135104793, 'cy', '', 'acme', 5, NULL, 3, 'zoe "佐藤" o''connor \ 🙂', '0001-01-01 00:00:00+00'),
	(6459904426135104793, 'bot', '', 'acme', 5, '2030-09-26', 8, 'bot', '0001-01-01 00:00:00+00'),
	(7393194528502470971, 'bo', '', 'globex', 7, NULL, 1, 'bo', '0001-01-01 00:00:00+00'),
	(6459904426135104793, 'eli', '1.', 'design', 6, NULL, 6, 'eli', '2030-04-19 12:00:00.133189+00'),
	(6459904426135104793, 'gus', '1.2.', 'icons', 5, NULL, 9, 'gus', '0001-01-01 00:00:00+00');
INSERT INTO public.people VALUES
	(6459904426135104793, 8, '2030-03-10 12:00:00.070853+00', '0001-01-01 00:00:00+00', false, 'bot', '55b', 'bot', '[{"group_id":"acme","role":5,"expires_on":"2030-09-26"}]'),
	(7393194528502470971, 1, '2030-03-10 12:00:00.088637+00', '0001-01-01 00:00:00+00', false, 'bo', '77k', 'bo', '[{"group_id":"globex","role":7}]'),
	(6459904426135104793, 4, '2030-03-10 12:00:00.05304+00', '0001-01-01 00:00:00+00', true, 'dee', '55s', 'dee', '[{"group_id":"acme","role":5}]'),
	(6459904426135104793, 1, '2030-03-10 12:00:00.025733+00', '2030-04-19 12:00:00.133189+00', false, 'ana', '77kAA', 'ana', '[{"group_id":"acme","role":7}]'),
	(6459904426135104793, 2, '2030-03-10 12:00:00.05304+00', '0001-01-01 00:00:00+00', false, 'bo', '65hAA', 'bo', '[{"group_id":"acme","role":5},{"group_id":"design","trail":"1.","role":6}]'),
	(6459904426135104793, 6, '2030-03-10 12:00:00.057953+00', '2030-04-19 12:00:00.133189+00', false, 'eli', '60hAW', 'eli', '[{"group_id":"design","trail":"1.","role":6}]'),
	(6459904426135104793, 7, '2030-03-10 12:00:00.063392+00', '0001-01-01 00:00:00+00', false, 'fay', '20hWW', 'fay', '[{"group_id":"icons","trail":"1.2.","role":2}]'),
	(6459904426135104793, 3, '2030-03-10 12:00:00.05304+00', '0001-01-01 00:00:00+00', false, 'cy', '55hRo', 'zoe "佐藤" o''connor \ 🙂', '[{"group_id":"acme","role":5}]'),
	(6459904426135104793, 9, '2030-04-19 12:00:00.163903+00', '0001-01-01 00:00:00+00', false, 'gus', '50hWW', 'gus', '[{"group_id":"icons","trail":"1.2.","role":5}]');
INSERT INTO public.roots VALUES
	(7393194528502470971, 3, 1, 0, '{"id": 7393194528502470971, "name": "globex", "peak": 1, "plan": {"name": "Premium", "seats": 5, "active": false, "seatControl": "BLOCK_OVERAGES", "billableFrom": 2, "termStartsOn": "2030-03-10"}, "holds": {}, "peakAt": "2030-03-10T12:00:00.102043Z", "people": {"77k": 1}, "groupId": "globex", "lastSeq": 4, "version": 3, "lastJoin": 1, "latestDay": {"day": "2030-03-10", "used": 1, "closing": 1, "purchased": 5}}'),
	(6459904426135104793, 50, 6, 2, '{"id": 6459904426135104793, "name": "acme", "peak": 7, "plan": {"name": "Premium", "seats": 8, "active": true, "termEndsOn": "2031-04-19", "purchaseUrl": "https://app.example.com/billing", "seatControl": "BLOCK_OVERAGES", "billableFrom": 2, "termStartsOn": "2030-04-19"}, "holds": {"50": 2}, "peakAt": "2030-04-19T12:00:00.107897Z", "people": {"55b": 1, "55s": 1, "20hWW": 1, "50hWW": 1, "55hRo": 1, "60hAW": 1, "65hAA": 1, "77kAA": 1}, "groupId": "acme", "lastSeq": 39, "version": 50, "callouts": {"ALL_SEATS_USED": {"number": 0, "dismissed": true}}, "lastJoin": 9, "settleAt": "2030-04-19T13:00:00.176317Z", "lastGroup": 2, "latestDay": {"day": "2030-04-19", "used": 7, "closing": 6, "purchased": 8}, "purchases": [{"name": "Duo Pro", "addOn": "code_suggestions", "idleDays": 30, "quantity": 3, "startsOn": "2030-03-10", "wasActive": true, "autoAssign": true, "idleCheckAt": "2030-04-19T13:00:00.176317Z"}, {"xid": "A-1", "name": "Chat", "addOn": "chat", "renewal": {"quantity": 4, "startsOn": "2030-06-18"}, "assignTo": [{"trail": "1.", "groupId": "design"}], "quantity": 2, "startsOn": "2030-04-19", "expiresOn": "2031-05-24", "wasActive": true, "autoAssign": true}], "dismissals": 1, "nextExpiry": "2030-05-19T12:00:00.156491Z", "lastInvitation": 5}');
INSERT INTO public.seat_days VALUES
	(6459904426135104793, '2030-03-10', 7, 7, 3);
INSERT INTO public.seats VALUES
	(6459904426135104793, 'fay', 'code_suggestions', 'WAITING', '2030-03-10 12:00:00.075433+00', 7, NULL, NULL),
	(6459904426135104793, 'dee', 'code_suggestions', 'UNASSIGNED', '2030-04-19 12:00:00.122301+00', 4, NULL, NULL),
	(6459904426135104793, 'cy', 'code_suggestions', 'RELEASED', '2030-04-19 12:00:00.125118+00', 3, NULL, NULL),
	(6459904426135104793, 'ana', 'code_suggestions', 'ASSIGNED', '2030-03-10 12:00:00.075433+00', 1, '2030-04-19 12:00:00.133189+00', NULL),
	(6459904426135104793, 'eli', 'code_suggestions', 'ASSIGNED', '2030-04-19 12:00:00.126787+00', 6, '2030-04-19 12:00:00.133189+00', NULL),
	(6459904426135104793, 'ana', 'chat', 'ASSIGNED', '2030-04-19 12:00:00.144812+00', 1, NULL, NULL),
	(6459904426135104793, 'bo', 'chat', 'ASSIGNED', '2030-04-19 12:00:00.144812+00', 2, NULL, NULL),
	(6459904426135104793, 'eli', 'chat', 'WAITING', '2030-04-19 12:00:00.144812+00', 6, NULL, NULL),
	(6459904426135104793, 'fay', 'chat', 'WAITING', '2030-04-19 12:00:00.144812+00', 7, NULL, NULL),
	(6459904426135104793, 'bo', 'code_suggestions', 'ASSIGNED', '2030-03-10 12:00:00.075433+00', 2, NULL, '2030-04-19 12:00:00.152471+00'),
	(6459904426135104793, 'cy', 'chat', 'OUTSIDE', '2030-04-19 12:00:00.15404+00', 3, NULL, NULL),
	(6459904426135104793, 'gus', 'code_suggestions', 'WAITING', '2030-04-19 12:00:00.168432+00', 9, NULL, NULL),
	(6459904426135104793, 'gus', 'chat', 'WAITING', '2030-04-19 12:00:00.168432+00', 9, NULL, NULL);
INSERT INTO public.seatwarden_migrations VALUES
	(1, 0, true, '2027-01-02 06:02:37.4648'),
	(2, 1, true, '2027-01-02 06:02:37.470093');
INSERT INTO public.settings VALUES
	('service_key_hash', '\xfdc9332d3bb474bbaf01ef3fb7e60313b0137f81ad629d7a9ccda2230823ba1d');
INSERT INTO public.terms OVERRIDING SYSTEM VALUE VALUES
	(6459904426135104793, 1, '2030-03-10', '2030-04-09', 3, 7);
INSERT INTO public.user_tokens VALUES
	('\xa3297ce1512300af478204bec2ea998e3e198403d359a8460fc43f2d0aa1d908', 'ana', '2030-04-09 12:00:00.032714+00', NULL),
	('\x51b3ba76e7face1371263ea9a94e183916d92554f422b237ceb728d87e445503', 'ana', '2030-04-09 12:00:00.032714+00', '/'),
	('\x04ff358df23cec30e318ba8d3f3180339f5fad28706aec4ca919fb0c3ce9e594', 'bo', '2030-04-09 12:00:00.091513+00', NULL),
	('\x353ca523cb885fcc0195c9049f875e1f125b063d6b48ae59b468617e7ad8ae0c', 'bo', '2030-04-09 12:00:00.091513+00', '/'),
	('\x6b7f848adc041996149b170b029654e062f77d9b27b541a382a17bc3d76f96d6', 'ana', '2030-05-19 12:00:00.198384+00', NULL),
	('\xeaf3bd9b4b1ce6264f4f1f9d0a0184a4c909041319f7043ca8d7ff8a9d8284b7', 'ana', '2030-05-19 12:00:00.198384+00', '/');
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
