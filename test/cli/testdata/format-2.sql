SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.access_changes (
    xid xid8 DEFAULT pg_current_xact_id() NOT NULL,
    group_ids text[] NOT NULL
);
CREATE TABLE public.add_on_uses (
    root_id bigint NOT NULL,
    add_on text NOT NULL COLLATE pg_catalog."C",
    last_used_at timestamp with time zone NOT NULL
);
CREATE TABLE public.api_keys (
    id text NOT NULL COLLATE pg_catalog."C",
    hash bytea NOT NULL,
    name text NOT NULL,
    scopes text[] NOT NULL,
    created_at timestamp with time zone NOT NULL,
    last_used_at timestamp with time zone
);
CREATE TABLE public.billing_histories (
    root_id bigint NOT NULL,
    add_on text NOT NULL COLLATE pg_catalog."C",
    history jsonb NOT NULL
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
CREATE TABLE public.domains (
    domain text NOT NULL COLLATE pg_catalog."C",
    root_id bigint NOT NULL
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
    mail_error text,
    add_ons jsonb,
    imported_hash bytea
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
CREATE TABLE public.join_links (
    root_id bigint NOT NULL,
    id bigint NOT NULL,
    token_hash bytea NOT NULL,
    group_id text NOT NULL COLLATE pg_catalog."C",
    group_kind text NOT NULL,
    trail text NOT NULL COLLATE pg_catalog."C",
    role smallint NOT NULL,
    expires_on date NOT NULL,
    max_uses integer NOT NULL,
    uses integer NOT NULL,
    needs_approval boolean NOT NULL,
    created_by text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT join_links_check CHECK (((max_uses = 0) OR (uses <= max_uses)))
);
CREATE TABLE public.mail_days (
    root_id bigint NOT NULL,
    day date NOT NULL,
    sent integer NOT NULL
);
CREATE TABLE public.mail_recipients (
    root_id bigint NOT NULL,
    day date NOT NULL,
    address_hash bytea NOT NULL,
    sent integer NOT NULL
);
CREATE TABLE public.mails (
    root_id bigint NOT NULL,
    kind text NOT NULL,
    invitation_id bigint NOT NULL,
    user_id text NOT NULL COLLATE pg_catalog."C",
    add_on text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL,
    due_at timestamp with time zone NOT NULL,
    failed boolean DEFAULT false NOT NULL,
    queue text GENERATED ALWAYS AS (
CASE
    WHEN (kind = 'IDLE_NOTICE'::text) THEN 'NOTICES'::text
    WHEN failed THEN 'RETRIES'::text
    ELSE 'INVITATIONS'::text
END) STORED NOT NULL,
    request_id bigint DEFAULT 0 NOT NULL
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
    last_active_at timestamp with time zone DEFAULT '0001-01-01 00:00:00+00'::timestamp with time zone NOT NULL
);
CREATE TABLE public.nodes (
    id text NOT NULL,
    seen_at timestamp with time zone NOT NULL
);
CREATE TABLE public.people (
    root_id bigint NOT NULL,
    join_seq bigint NOT NULL,
    joined_at timestamp with time zone NOT NULL,
    last_active_at timestamp with time zone DEFAULT '0001-01-01 00:00:00+00'::timestamp with time zone NOT NULL,
    suspended boolean NOT NULL,
    user_id text NOT NULL COLLATE pg_catalog."C",
    sort_name text NOT NULL COLLATE pg_catalog."C",
    memberships json NOT NULL,
    top_role smallint NOT NULL,
    paid_role smallint NOT NULL,
    daily_active_at timestamp with time zone DEFAULT '0001-01-01 00:00:00+00'::timestamp with time zone NOT NULL,
    dormant boolean DEFAULT false NOT NULL
);
CREATE TABLE public.removals (
    user_id text NOT NULL COLLATE pg_catalog."C",
    email text NOT NULL COLLATE pg_catalog."C",
    root_id bigint NOT NULL,
    trail text NOT NULL COLLATE pg_catalog."C",
    by_directory boolean NOT NULL
);
CREATE TABLE public.requests (
    root_id bigint NOT NULL,
    id bigint NOT NULL,
    user_id text NOT NULL COLLATE pg_catalog."C",
    email text NOT NULL COLLATE pg_catalog."C",
    group_id text NOT NULL COLLATE pg_catalog."C",
    group_kind text NOT NULL,
    trail text NOT NULL COLLATE pg_catalog."C",
    role smallint NOT NULL,
    add_on text NOT NULL COLLATE pg_catalog."C",
    source text NOT NULL,
    link_id bigint NOT NULL,
    domain text NOT NULL COLLATE pg_catalog."C",
    note text NOT NULL,
    state text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    changed_at timestamp with time zone NOT NULL
);
CREATE TABLE public.revocations (
    subject text NOT NULL COLLATE pg_catalog."C",
    revoked_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
CREATE TABLE public.roles (
    version bigint NOT NULL,
    definition jsonb
);
CREATE TABLE public.roots (
    id bigint NOT NULL,
    version bigint NOT NULL,
    used integer NOT NULL,
    reserved integer NOT NULL,
    state jsonb NOT NULL,
    group_id text GENERATED ALWAYS AS ((state ->> 'groupId'::text)) STORED COLLATE pg_catalog."C",
    sort_name text GENERATED ALWAYS AS (lower("left"((state ->> 'name'::text), 100))) STORED COLLATE pg_catalog."C",
    over_limit boolean GENERATED ALWAYS AS ((((state #> '{plan,active}'::text[]))::boolean AND (used > ((state #> '{plan,seats}'::text[]))::integer) AND ((state #>> '{plan,seatControl}'::text[]) <> 'FOLLOW_USE'::text))) STORED,
    owing boolean GENERATED ALWAYS AS ((state @? '$."overages"[*]?(@."used" > $."plan"."seats")'::jsonpath)) STORED,
    trial_ends_on text GENERATED ALWAYS AS (
CASE
    WHEN ((state #> '{plan,active}'::text[]))::boolean THEN (state #>> '{plan,trialEndsOn}'::text[])
    ELSE NULL::text
END) STORED COLLATE pg_catalog."C",
    CONSTRAINT roots_reserved_check CHECK ((reserved >= 0)),
    CONSTRAINT roots_used_check CHECK ((used >= 0))
)
WITH (fillfactor='50');
CREATE TABLE public.scim_calls (
    root_id bigint NOT NULL,
    failed boolean NOT NULL,
    calls jsonb NOT NULL
)
WITH (fillfactor='50');
CREATE TABLE public.scim_groups (
    root_id bigint NOT NULL,
    id bigint NOT NULL,
    name_key text NOT NULL COLLATE pg_catalog."C",
    external_id text COLLATE pg_catalog."C",
    attributes jsonb NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    subgroup_id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.scim_members (
    root_id bigint NOT NULL,
    scim_group_id bigint NOT NULL,
    scim_user_id bigint NOT NULL
);
CREATE TABLE public.scim_users (
    root_id bigint NOT NULL,
    id bigint NOT NULL,
    name_key text NOT NULL COLLATE pg_catalog."C",
    external_id text COLLATE pg_catalog."C",
    attributes jsonb NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    active boolean NOT NULL,
    emails text[] COLLATE pg_catalog."C",
    email text GENERATED ALWAYS AS (emails[1]) STORED COLLATE pg_catalog."C",
    user_id text COLLATE pg_catalog."C",
    matched_email text COLLATE pg_catalog."C",
    awaits_user boolean NOT NULL
);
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
    noticed_at timestamp with time zone,
    notice text DEFAULT ''::text NOT NULL,
    sort_name text NOT NULL COLLATE pg_catalog."C",
    named boolean DEFAULT false NOT NULL,
    automatic boolean DEFAULT false NOT NULL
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
CREATE TABLE public.stripe_subscriptions (
    group_id text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    due_at timestamp with time zone
);
CREATE TABLE public.suspensions (
    root_id bigint NOT NULL,
    user_id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.terms (
    root_id bigint NOT NULL,
    number bigint NOT NULL,
    starts_on date NOT NULL,
    ends_on date NOT NULL,
    seats integer NOT NULL,
    peak integer NOT NULL,
    owed integer NOT NULL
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
    user_id text COLLATE pg_catalog."C",
    expires_at timestamp with time zone NOT NULL,
    return_to text,
    key_id text COLLATE pg_catalog."C",
    staff_name text,
    staff_writes boolean DEFAULT false NOT NULL,
    CONSTRAINT user_tokens_check CHECK (((user_id IS NULL) <> (staff_name IS NULL)))
);
CREATE TABLE public.user_words (
    is_address boolean NOT NULL,
    shared smallint NOT NULL,
    word text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C",
    sort_name text COLLATE pg_catalog."C"
);
CREATE TABLE public.users (
    id text NOT NULL COLLATE pg_catalog."C",
    username text NOT NULL,
    username_key text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    email text COLLATE pg_catalog."C",
    bot boolean NOT NULL,
    sort_name text NOT NULL COLLATE pg_catalog."C",
    words text NOT NULL COLLATE pg_catalog."C",
    tokens_revoked_at timestamp with time zone
);
CREATE VIEW public.words_of_users AS
 SELECT own.is_address,
    (
        CASE
            WHEN ("left"(own.word, 1) <> "left"(users.sort_name, 1)) THEN 0
            ELSE ( SELECT n.n
               FROM generate_series(1, length(own.word)) n(n)
              WHERE ("left"(own.word, (n.n + 1)) <> "left"(users.sort_name, (n.n + 1)))
             LIMIT 1)
        END)::smallint AS shared,
    own.word,
    users.id AS user_id,
    users.sort_name
   FROM public.users,
    LATERAL ( SELECT false AS "?column?",
            word.word
           FROM unnest(string_to_array(users.words, ' '::text)) word(word)
        UNION ALL
         SELECT true,
            "left"(translate(users.email, '''’‘ʼʻ`′'::text, ''::text), 100) AS "left") own(is_address, word)
  WHERE (NOT starts_with(users.sort_name, own.word));
ALTER TABLE ONLY public.mails ALTER COLUMN number SET DEFAULT nextval('public.mails_number_seq'::regclass);
INSERT INTO public.access_changes VALUES
	('750', '{acme}'),
	('752', '{acme}'),
	('753', '{acme}'),
	('754', '{acme}'),
	('756', '{acme}'),
	('758', '{acme}'),
	('760', '{acme}'),
	('762', '{acme}'),
	('763', '{acme}'),
	('764', '{acme}'),
	('765', '{acme}'),
	('768', '{globex}'),
	('773', '{globex}'),
	('774', '{globex}'),
	('777', '{vandelay}'),
	('779', '{acme}'),
	('780', '{vandelay}'),
	('781', '{acme}'),
	('784', '{vandelay}'),
	('783', '{acme}'),
	('786', '{acme}'),
	('785', '{vandelay}'),
	('787', '{acme}'),
	('788', '{vandelay}'),
	('790', '{vandelay}'),
	('789', '{acme}'),
	('791', '{vandelay}'),
	('792', '{acme}'),
	('794', '{acme}'),
	('795', '{vandelay}'),
	('797', '{vandelay}'),
	('799', '{vandelay}'),
	('801', '{vandelay}'),
	('802', '{vandelay}'),
	('803', '{vandelay}'),
	('804', '{vandelay}'),
	('805', '{vandelay}'),
	('806', '{vandelay}'),
	('808', '{vandelay}'),
	('809', '{vandelay}'),
	('813', '{vandelay}'),
	('814', '{vandelay}'),
	('827', '{vandelay}'),
	('830', '{vandelay}'),
	('833', '{vandelay}'),
	('837', '{vandelay}'),
	('841', '{vandelay}'),
	('844', '{vandelay}'),
	('848', '{vandelay}'),
	('851', '{vandelay}'),
	('852', '{vandelay}'),
	('855', '{vandelay}'),
	('858', '{vandelay}'),
	('861', '{vandelay}'),
	('868', '{vandelay}'),
	('876', '{vandelay}'),
	('881', '{vandelay}'),
	('892', '{vandelay}'),
	('897', '{vandelay}'),
	('898', '{vandelay}'),
	('904', '{vandelay}'),
	('907', '{vandelay}'),
	('909', '{vandelay}'),
	('912', '{acme}'),
	('919', '{acme}'),
	('923', '{acme}'),
	('925', '{acme}'),
	('926', '{acme}'),
	('933', '{acme}'),
	('936', '{acme}'),
	('941', '{acme}'),
	('943', '{acme}'),
	('949', '{acme}'),
	('953', '{acme}'),
	('956', '{acme}'),
	('958', '{acme}'),
	('962', '{acme}'),
	('966', '{acme}'),
	('973', '{acme}'),
	('977', '{acme}'),
	('988', '{acme}'),
	('990', '{acme}'),
	('993', '{acme}'),
	('1003', '{hooli}'),
	('1008', '{hooli}'),
	('1012', '{hooli}'),
	('1019', '{hooli}'),
	('1024', '{hooli}'),
	('1028', '{hooli}'),
	('1032', '{hooli}'),
	('1034', '{hooli}'),
	('1037', '{hooli}'),
	('1042', '{hooli}'),
	('1046', '{hooli}'),
	('1052', '{hooli}'),
	('1057', '{hooli}'),
	('1065', '{hooli}'),
	('1069', '{hooli}'),
	('1082', '{hooli}'),
	('1085', '{hooli}'),
	('1095', '{hooli}'),
	('1102', '{hooli}'),
	('1115', '{hooli}'),
	('1120', '{hooli}'),
	('1129', '{hooli}'),
	('1134', '{hooli}'),
	('1144', '{hooli}'),
	('1148', '{hooli}'),
	('1154', '{hooli}'),
	('1159', '{hooli}'),
	('1166', '{hooli}'),
	('1175', '{hooli}'),
	('1183', '{hooli}'),
	('1197', '{hooli}'),
	('1210', '{hooli}'),
	('1213', '{hooli}'),
	('1222', '{hooli}'),
	('1227', '{hooli}'),
	('1289', '{piper}'),
	('1394', '{piper}'),
	('1396', '{piper}'),
	('1401', '{piper}'),
	('1407', '{piper}'),
	('1413', '{initech}'),
	('1605', '{initech}'),
	('1613', '{initech}'),
	('1621', '{initech}'),
	('1627', '{initech}'),
	('1676', '{wayne}'),
	('1681', '{wayne}'),
	('1685', '{wayne}'),
	('1731', '{acme}'),
	('1184', '{hooli}'),
	('1194', '{hooli}'),
	('1203', '{hooli}'),
	('1236', '{hooli}'),
	('1239', '{hooli}'),
	('1603', '{initech}'),
	('1637', '{initech}'),
	('1640', '{initech}'),
	('1649', '{umbrella}'),
	('1672', '{umbrella}'),
	('1680', '{umbrella}'),
	('1682', '{umbrella}'),
	('1686', '{umbrella}'),
	('1691', '{umbrella}'),
	('1692', '{umbrella}'),
	('1695', '{umbrella}'),
	('1700', '{umbrella}'),
	('1704', '{umbrella}'),
	('1708', '{globex}'),
	('1710', '{globex}'),
	('1725', '{wound-up}'),
	('1248', '{piper}'),
	('1259', '{piper}'),
	('1261', '{piper}'),
	('1266', '{piper}'),
	('1269', '{piper}'),
	('1274', '{piper}'),
	('1277', '{piper}'),
	('1279', '{piper}'),
	('1284', '{piper}'),
	('1293', '{piper}'),
	('1299', '{piper}'),
	('1305', '{piper}'),
	('1306', '{piper}'),
	('1311', '{piper}'),
	('1313', '{piper}'),
	('1320', '{piper}'),
	('1322', '{piper}'),
	('1325', '{piper}'),
	('1330', '{piper}'),
	('1332', '{piper}'),
	('1340', '{piper}'),
	('1341', '{piper}'),
	('1344', '{piper}'),
	('1348', '{piper}'),
	('1353', '{piper}'),
	('1364', '{piper}'),
	('1367', '{piper}'),
	('1377', '{piper}'),
	('1383', '{piper}'),
	('1388', '{piper}'),
	('1403', '{piper}'),
	('1419', '{initech}'),
	('1422', '{initech}'),
	('1424', '{initech}'),
	('1427', '{initech}'),
	('1433', '{initech}'),
	('1441', '{initech}'),
	('1450', '{initech}'),
	('1456', '{initech}'),
	('1465', '{initech}'),
	('1472', '{initech}'),
	('1484', '{initech}'),
	('1487', '{initech}'),
	('1497', '{initech}'),
	('1500', '{initech}'),
	('1504', '{initech}'),
	('1507', '{initech}'),
	('1513', '{initech}'),
	('1520', '{initech}'),
	('1530', '{initech}'),
	('1536', '{initech}'),
	('1539', '{initech}'),
	('1548', '{initech}'),
	('1551', '{initech}'),
	('1554', '{initech}'),
	('1557', '{initech}'),
	('1561', '{initech}'),
	('1563', '{initech}'),
	('1565', '{initech}'),
	('1571', '{initech}'),
	('1582', '{initech}'),
	('1593', '{initech}'),
	('1596', '{initech}'),
	('1659', '{wayne}'),
	('1666', '{wayne}'),
	('1735', '{wound-up}'),
	('1740', '{acme}');
INSERT INTO public.add_on_uses VALUES
	(2864536659112448237, 'chat', '2030-04-19 12:00:00.878248+00'),
	(1665636013416504019, 'code_suggestions', '2030-04-19 12:00:01.215116+00');
INSERT INTO public.api_keys VALUES
	('hdzecklyt6ehtelkuuzkvzfp35', '\xbeaaca9a1aece4663b9b23c50f699e4039dc557d08492e35a22478a734e549c0', 'Backend', '{READ,MEMBERS,SIGN_IN}', '2030-04-19 12:01:03.831395+00', '2030-04-19 12:01:03.865442+00'),
	('yiu2ew3nrbhfr2fhlcar4t42a7', '\xce2eeefd2ebb82e522e49189c89f1fde3aefb10d4b4adf539f32ecb1e414156a', 'Dashboards', '{METRICS}', '2030-04-19 12:01:03.916459+00', NULL);
INSERT INTO public.billing_histories VALUES
	(2864536659112448237, 'chat', '{"base": {"purchase": {"name": "Chat", "quantity": 4, "startsOn": "2030-03-10"}, "autoAssign": true}, "addOn": "chat", "calls": [{"day": "2030-04-15", "asOf": "2030-04-15T12:00:00.66962917Z", "purchase": {"addOn": "chat", "quantity": 4}}], "baseDay": "2030-04-15"}'),
	(2864536659112448237, '', '{"base": {"plan": {"name": "Trial", "seats": 4, "active": true, "seatControl": "ALLOW_OVERAGES", "trialEndsOn": "2030-03-24", "billableFrom": 2, "termStartsOn": "2030-03-10"}}, "addOn": "", "calls": [{"day": "2030-04-15", "asOf": "2030-04-15T11:00:00.622100766Z", "setPlan": {"name": "Team", "seats": 2, "termEndsOn": {"set": true, "value": "2031-04-15"}, "seatControl": "ALLOW_OVERAGES", "trialEndsOn": {"set": true, "value": ""}, "termStartsOn": "2030-04-15", "dormantAfterDays": {"set": true, "value": 30}, "firstBillableFrom": 2}}, {"day": "2030-04-15", "asOf": "2030-04-15T12:00:00.658034027Z", "seats": 1}, {"day": "2030-04-19", "asOf": "2030-04-15T12:00:00.658034027Z", "setPlan": {"name": "Team", "seats": 6, "termEndsOn": {"set": true, "value": "2032-04-14"}, "termStartsOn": "2031-04-15", "firstBillableFrom": 2}}], "baseDay": "2030-04-15"}');
INSERT INTO public.deleted_users VALUES
	('gone', '2030-04-19 12:00:01.182687+00');
INSERT INTO public.dismissals VALUES
	(1665636013416504019, 'ana', 'ALL_SEATS_USED', 0);
INSERT INTO public.domains VALUES
	('bücher.example', 7302608306960135211),
	('hooli.example', 7302608306960135211),
	('initech.example', 3776037064919282917);
INSERT INTO public.event_users VALUES
	(1665636013416504019, 2, 'ana'),
	(1665636013416504019, 6, 'bo'),
	(1665636013416504019, 6, 'cy'),
	(1665636013416504019, 6, 'dee'),
	(1665636013416504019, 6, 'gone'),
	(1665636013416504019, 7, 'bo'),
	(1665636013416504019, 7, 'eli'),
	(1665636013416504019, 8, 'fay'),
	(1665636013416504019, 9, 'bot'),
	(1665636013416504019, 11, 'ana'),
	(1665636013416504019, 11, 'bo'),
	(1665636013416504019, 11, 'cy'),
	(1665636013416504019, 12, 'dee'),
	(1665636013416504019, 12, 'gone'),
	(1665636013416504019, 12, 'eli'),
	(1665636013416504019, 12, 'fay'),
	(3887663125986926123, 2, 'bo'),
	(2864536659112448237, 3, 'bo'),
	(2864536659112448237, 4, 'bo'),
	(2864536659112448237, 7, 'vic'),
	(2864536659112448237, 7, 'viv'),
	(2864536659112448237, 7, 'von'),
	(2864536659112448237, 8, 'vee'),
	(2864536659112448237, 8, 'vera'),
	(2864536659112448237, 8, 'vox'),
	(2864536659112448237, 11, 'von'),
	(2864536659112448237, 12, 'vic'),
	(2864536659112448237, 12, 'viv'),
	(2864536659112448237, 12, 'von'),
	(2864536659112448237, 12, 'vox'),
	(2864536659112448237, 13, 'viv'),
	(2864536659112448237, 13, 'vic'),
	(2864536659112448237, 14, 'von'),
	(2864536659112448237, 15, 'viv'),
	(2864536659112448237, 15, 'vic'),
	(2864536659112448237, 16, 'vox'),
	(2864536659112448237, 16, 'vera'),
	(2864536659112448237, 17, 'vic'),
	(2864536659112448237, 18, 'vic'),
	(2864536659112448237, 20, 'vox'),
	(2864536659112448237, 21, 'viv'),
	(2864536659112448237, 22, 'viv'),
	(2864536659112448237, 26, 'vin'),
	(2864536659112448237, 27, 'vin'),
	(2864536659112448237, 28, 'vin'),
	(2864536659112448237, 29, 'vin'),
	(1665636013416504019, 17, 'gone'),
	(1665636013416504019, 18, 'gone'),
	(1665636013416504019, 19, 'dee'),
	(1665636013416504019, 20, 'dee'),
	(1665636013416504019, 21, 'cy'),
	(1665636013416504019, 22, 'eli'),
	(1665636013416504019, 25, 'ana'),
	(1665636013416504019, 25, 'bo'),
	(1665636013416504019, 26, 'cy'),
	(1665636013416504019, 26, 'eli'),
	(1665636013416504019, 26, 'fay'),
	(1665636013416504019, 28, 'bo'),
	(1665636013416504019, 30, 'cy'),
	(1665636013416504019, 32, 'gus'),
	(1665636013416504019, 34, 'gus'),
	(1665636013416504019, 35, 'gus'),
	(7302608306960135211, 2, 'hal'),
	(7302608306960135211, 5, 'hana'),
	(7302608306960135211, 6, 'hugo'),
	(7302608306960135211, 7, 'hank'),
	(7302608306960135211, 7, 'hedy'),
	(7302608306960135211, 8, 'hugo'),
	(7302608306960135211, 9, 'hank'),
	(7302608306960135211, 10, 'hedy'),
	(7302608306960135211, 11, 'hedy'),
	(7302608306960135211, 15, 'link-granted'),
	(7302608306960135211, 16, 'link-granted'),
	(7302608306960135211, 17, 'link-granted'),
	(7302608306960135211, 18, 'domain-granted'),
	(7302608306960135211, 19, 'domain-granted'),
	(7302608306960135211, 20, 'domain-granted'),
	(7302608306960135211, 21, 'link-declined'),
	(7302608306960135211, 22, 'link-declined'),
	(7302608306960135211, 23, 'domain-declined'),
	(7302608306960135211, 24, 'domain-declined'),
	(7302608306960135211, 25, 'link-withdrawn'),
	(7302608306960135211, 26, 'link-withdrawn'),
	(7302608306960135211, 27, 'domain-withdrawn'),
	(7302608306960135211, 28, 'domain-withdrawn'),
	(7302608306960135211, 29, 'link-pending'),
	(7302608306960135211, 30, 'domain-pending'),
	(7302608306960135211, 32, 'open-granted'),
	(7302608306960135211, 33, 'open-granted'),
	(7302608306960135211, 34, 'open-granted'),
	(7302608306960135211, 35, 'link-waiting'),
	(7302608306960135211, 36, 'link-waiting'),
	(7302608306960135211, 37, 'domain-waiting'),
	(7302608306960135211, 38, 'domain-waiting'),
	(7302608306960135211, 39, 'open-waiting'),
	(7302608306960135211, 40, 'open-waiting'),
	(7302608306960135211, 41, 'open-declined'),
	(7302608306960135211, 42, 'open-declined'),
	(7302608306960135211, 43, 'open-declined'),
	(7302608306960135211, 44, 'hugo'),
	(7302608306960135211, 46, 'link-ended'),
	(7302608306960135211, 48, 'link-ended'),
	(550110188109171753, 2, 'pia'),
	(550110188109171753, 5, 'seat-automatic'),
	(550110188109171753, 6, 'seat-named'),
	(550110188109171753, 6, 'seat-granted'),
	(550110188109171753, 6, 'seat-declined'),
	(550110188109171753, 6, 'seat-withdrawn'),
	(550110188109171753, 6, 'seat-pending'),
	(550110188109171753, 6, 'seat-waiting'),
	(550110188109171753, 6, 'seat-overtaken'),
	(550110188109171753, 8, 'seat-named'),
	(550110188109171753, 8, 'pia'),
	(550110188109171753, 9, 'pia'),
	(550110188109171753, 10, 'pia'),
	(550110188109171753, 11, 'seat-granted'),
	(550110188109171753, 12, 'seat-granted'),
	(550110188109171753, 13, 'seat-granted'),
	(550110188109171753, 15, 'seat-automatic'),
	(550110188109171753, 16, 'line-first'),
	(550110188109171753, 17, 'line-first'),
	(550110188109171753, 18, 'line-second'),
	(550110188109171753, 19, 'line-second'),
	(550110188109171753, 20, 'line-and-waiting'),
	(550110188109171753, 21, 'line-and-waiting'),
	(550110188109171753, 22, 'line-left'),
	(550110188109171753, 23, 'line-left'),
	(550110188109171753, 24, 'seat-declined'),
	(550110188109171753, 25, 'seat-declined'),
	(550110188109171753, 26, 'seat-withdrawn'),
	(550110188109171753, 27, 'seat-withdrawn'),
	(550110188109171753, 28, 'seat-pending'),
	(550110188109171753, 29, 'seat-waiting'),
	(550110188109171753, 30, 'seat-waiting'),
	(550110188109171753, 31, 'line-and-waiting'),
	(550110188109171753, 32, 'line-and-waiting'),
	(550110188109171753, 33, 'seat-overtaken'),
	(550110188109171753, 34, 'seat-overtaken'),
	(550110188109171753, 35, 'seat-overtaken'),
	(3776037064919282917, 2, 'ian'),
	(3776037064919282917, 7, 'dir-bound'),
	(3776037064919282917, 8, 'dir-grouped'),
	(3776037064919282917, 9, 'dir-inactive'),
	(3776037064919282917, 10, 'dir-inactive'),
	(3776037064919282917, 11, 'dir-readdressed'),
	(3776037064919282917, 12, 'dir-readdressed'),
	(3776037064919282917, 13, 'dir-deleted'),
	(3776037064919282917, 14, 'dir-deleted'),
	(3776037064919282917, 21, 'dir-bound'),
	(3776037064919282917, 21, 'dir-grouped'),
	(3776037064919282917, 28, 'dir-granted'),
	(3776037064919282917, 29, 'dir-granted'),
	(3776037064919282917, 31, 'dir-granted'),
	(3776037064919282917, 32, 'dir-granted'),
	(3776037064919282917, 15, 'dir-removed'),
	(3776037064919282917, 16, 'dir-removed'),
	(3776037064919282917, 24, 'dir-bound'),
	(3776037064919282917, 26, 'dir-grouped'),
	(219339882418156703, 2, 'wes'),
	(219339882418156703, 3, 'will'),
	(219339882418156703, 3, 'wyn'),
	(3776037064919282917, 33, 'dir-declined'),
	(3776037064919282917, 34, 'dir-declined'),
	(3776037064919282917, 35, 'dir-declined'),
	(3776037064919282917, 36, 'dir-withdrawn'),
	(3776037064919282917, 37, 'dir-withdrawn'),
	(3776037064919282917, 38, 'dir-withdrawn'),
	(3776037064919282917, 39, 'dir-waiting'),
	(3776037064919282917, 40, 'dir-waiting'),
	(2499659945255289507, 2, 'uma'),
	(2499659945255289507, 5, 'uma'),
	(3887663125986926123, 5, 'gil'),
	(3887663125986926123, 5, 'gwen'),
	(3887663125986926123, 6, 'gwen'),
	(5680112918504749877, 2, 'wim');
INSERT INTO public.events VALUES
	(1665636013416504019, 1, '2030-03-10 12:00:00.062145+00', 0, 'group.created', '', '[]', '{"groupId":"acme","name":"acme","planSeatsUsed":1}'),
	(1665636013416504019, 2, '2030-03-10 12:00:00.062145+00', 1, 'members.added', '', '["ana"]', '{"groupId":"acme","role":7,"planSeatsUsed":1}'),
	(1665636013416504019, 3, '2030-03-10 12:00:00.074427+00', 0, 'group.created', '', '[]', '{"groupId":"design","trail":"1.","name":"acme/design"}'),
	(1665636013416504019, 4, '2030-03-10 12:00:00.077166+00', 0, 'group.created', '', '[]', '{"groupId":"icons","trail":"1.2.","name":"acme/design/icons"}'),
	(1665636013416504019, 5, '2030-03-10 12:00:00.079154+00', 0, 'plan.changed', '', '[]', '{"name":"Starter","purchased":3,"note":"overages allowed, billable from Guest","planSeatsUsed":1}'),
	(1665636013416504019, 6, '2030-03-10 12:00:00.082646+00', 4, 'members.added', '', '["bo", "cy", "dee", "gone"]', '{"groupId":"acme","role":5,"peak":5,"planSeatsUsed":5}'),
	(1665636013416504019, 7, '2030-03-10 12:00:00.086583+00', 2, 'members.added', '', '["bo", "eli"]', '{"groupId":"design","trail":"1.","role":6,"peak":6,"planSeatsUsed":6}'),
	(1665636013416504019, 8, '2030-03-10 12:00:00.091836+00', 1, 'members.added', '', '["fay"]', '{"groupId":"icons","trail":"1.2.","role":2,"peak":7,"planSeatsUsed":7}'),
	(1665636013416504019, 9, '2030-03-10 12:00:00.097296+00', 1, 'members.added', '', '["bot"]', '{"groupId":"acme","role":5,"expiresOn":"2030-09-26"}'),
	(1665636013416504019, 10, '2030-03-10 12:00:00.099282+00', 0, 'purchase.changed', '', '[]', '{"reason":"BILLING","addOn":"code_suggestions","name":"Duo Pro","purchased":3,"note":"active"}'),
	(1665636013416504019, 11, '2030-03-10 12:00:00.101414+00', 3, 'seats.assigned', '', '["ana", "bo", "cy"]', '{"reason":"AUTOMATIC","addOn":"code_suggestions","name":"Duo Pro","purchased":3,"assigned":3}'),
	(1665636013416504019, 12, '2030-03-10 12:00:00.101414+00', 4, 'seats.waitlisted', '', '["dee", "gone", "eli", "fay"]', '{"reason":"AUTOMATIC","addOn":"code_suggestions","name":"Duo Pro","purchased":3,"assigned":3,"waiting":4}'),
	(1665636013416504019, 13, '2030-03-10 12:00:00.120071+00', 1, 'invitations.created', '', '[]', '{"groupId":"acme","role":5,"invitationIds":[1]}'),
	(3887663125986926123, 1, '2030-03-10 12:00:00.139135+00', 0, 'group.created', '', '[]', '{"groupId":"globex","name":"globex","planSeatsUsed":1}'),
	(3887663125986926123, 2, '2030-03-10 12:00:00.139135+00', 1, 'members.added', '', '["bo"]', '{"groupId":"globex","role":7,"planSeatsUsed":1}'),
	(3887663125986926123, 3, '2030-03-10 12:00:00.158938+00', 0, 'plan.changed', '', '[]', '{"name":"Premium","purchased":5,"note":"overages blocked, billable from Guest","planSeatsUsed":1}'),
	(3887663125986926123, 4, '2030-03-10 12:00:00.163324+00', 0, 'plan.cancelled', '', '[]', '{"name":"Premium","purchased":5,"note":"overages blocked, billable from Guest","planSeatsUsed":1}'),
	(2864536659112448237, 1, '2030-03-10 12:00:00.173914+00', 0, 'group.created', '', '[]', '{"reason":"IMPORTED","groupId":"vandelay","name":"vandelay","note":"8 members, 1 invitation and 8 seats in use"}'),
	(2864536659112448237, 2, '2030-04-15 12:00:00.561549+00', 0, 'plan.trial_ended', '', '[]', '{"name":"Trial","purchased":4,"note":"overages allowed, billable from Guest, trial ending on 2030-03-24","planSeatsUsed":8}'),
	(1665636013416504019, 14, '2030-04-15 12:00:00.578135+00', 1, 'invitations.ended', '', '[]', '{"reason":"EXPIRED","groupId":"acme","invitationIds":[1]}'),
	(2864536659112448237, 3, '2030-04-15 12:00:00.581417+00', 1, 'members.removed', '', '["bo"]', '{"reason":"EXPIRED","groupId":"vandelay","planSeatsUsed":7}'),
	(2864536659112448237, 4, '2030-04-15 12:00:00.581417+00', 1, 'seats.left_line', '', '["bo"]', '{"reason":"NO_LONGER_ELIGIBLE","addOn":"chat","name":"Chat","purchased":4,"assigned":4,"waiting":3,"planSeatsUsed":7}'),
	(2864536659112448237, 5, '2030-04-15 12:00:00.62329+00', 0, 'plan.changed', '', '[]', '{"name":"Team","purchased":2,"note":"overages allowed, billable from Guest, dormant after 30 days","planSeatsUsed":7}'),
	(2864536659112448237, 6, '2030-04-15 12:00:00.62329+00', 0, 'plan.term_started', '', '[]', '{"name":"Team","purchased":2,"note":"overages allowed, billable from Guest, dormant after 30 days","planSeatsUsed":7}'),
	(2864536659112448237, 7, '2030-04-15 12:00:00.628752+00', 3, 'members.turned_dormant', '', '["vic", "viv", "von"]', '{"groupId":"vandelay","trails":[[""],[""],[""]],"planSeatsUsed":4}'),
	(2864536659112448237, 8, '2030-04-15 12:00:00.63834+00', 3, 'members.turned_dormant', '', '["vee", "vera", "vox"]', '{"groupId":"vandelay","trails":[[""],[""],[""]],"planSeatsUsed":1}'),
	(2864536659112448237, 9, '2030-04-15 12:00:00.659433+00', 0, 'plan.changed', '', '[]', '{"name":"Team","purchased":1,"note":"overages allowed, billable from Guest, dormant after 30 days","planSeatsUsed":1}'),
	(2864536659112448237, 10, '2030-04-15 12:00:00.676014+00', 0, 'purchase.policy_changed', '', '[]', '{"reason":"MANUAL","addOn":"chat","name":"Chat","purchased":4,"assigned":4,"waiting":3,"note":"assigned automatically to everyone, and reclaimed after 30 idle days"}'),
	(2864536659112448237, 11, '2030-04-15 12:00:00.680307+00', 1, 'seats.idle_notice_failed', '', '["von"]', '{"reason":"IDLE","addOn":"chat","name":"Chat","purchased":4,"assigned":4,"waiting":3}'),
	(2864536659112448237, 12, '2030-04-15 12:00:00.707402+00', 4, 'members.turned_active', '', '["vic", "viv", "von", "vox"]', '{"groupId":"vandelay","trails":[[""],[""],[""],[""]],"planSeatsUsed":5}'),
	(2864536659112448237, 13, '2030-04-15 12:00:00.714443+00', 2, 'seats.idle_notice', '', '["viv", "vic"]', '{"reason":"IDLE","addOn":"chat","name":"Chat","purchased":4,"assigned":4,"waiting":3,"mailed":true}'),
	(2864536659112448237, 14, '2030-04-19 12:00:00.836719+00', 1, 'seats.idle_notice', '', '["von"]', '{"reason":"IDLE","addOn":"chat","name":"Chat","purchased":4,"assigned":4,"waiting":3}'),
	(2864536659112448237, 15, '2030-04-19 12:00:00.836719+00', 2, 'seats.unassigned', '', '["viv", "vic"]', '{"reason":"IDLE","addOn":"chat","name":"Chat","purchased":4,"assigned":2,"waiting":3}'),
	(2864536659112448237, 16, '2030-04-19 12:00:00.862918+00', 2, 'seats.assigned', '', '["vox", "vera"]', '{"reason":"AUTOMATIC","addOn":"chat","name":"Chat","purchased":4,"assigned":4,"waiting":1}'),
	(2864536659112448237, 17, '2030-04-19 12:00:00.892583+00', 1, 'seats.back_in_line', '', '["vic"]', '{"reason":"IDLE","addOn":"chat","name":"Chat","purchased":4,"assigned":4,"waiting":1}'),
	(2864536659112448237, 18, '2030-04-19 12:00:00.902684+00', 1, 'seats.waitlisted', '', '["vic"]', '{"reason":"AUTOMATIC","addOn":"chat","name":"Chat","purchased":4,"assigned":4,"waiting":2}'),
	(2864536659112448237, 19, '2030-04-19 12:00:00.920721+00', 0, 'group.renamed', 'val', '[]', '{"groupId":"vandelay","name":"Vandelay Industries"}'),
	(2864536659112448237, 20, '2030-04-19 12:00:00.934149+00', 1, 'members.updated', 'val', '["vox"]', '{"groupId":"vandelay","role":4}'),
	(2864536659112448237, 21, '2030-04-19 12:00:00.950267+00', 1, 'members.suspended', 'val', '["viv"]', '{"groupId":"vandelay","trails":[[""]],"planSeatsUsed":4}'),
	(2864536659112448237, 22, '2030-04-19 12:00:00.97294+00', 1, 'members.reinstated', 'val', '["viv"]', '{"groupId":"vandelay","trails":[[""]],"planSeatsUsed":5}'),
	(2864536659112448237, 23, '2030-04-19 12:00:00.992191+00', 1, 'invitations.created', '', '[]', '{"groupId":"vandelay","role":5,"invitationIds":[2]}'),
	(2864536659112448237, 24, '2030-04-19 12:00:01.029312+00', 1, 'invitations.resent', 'val', '[]', '{"groupId":"vandelay","invitationIds":[2]}'),
	(2864536659112448237, 25, '2030-04-19 12:00:01.061198+00', 0, 'group.created', '', '[]', '{"groupId":"latex","trail":"1.","name":"vandelay/latex"}'),
	(2864536659112448237, 26, '2030-04-19 12:00:01.097243+00', 1, 'members.added', '', '["vin"]', '{"groupId":"latex","trail":"1.","role":2,"planSeatsUsed":6}'),
	(2864536659112448237, 27, '2030-04-19 12:00:01.114887+00', 1, 'seats.waitlisted', '', '["vin"]', '{"reason":"AUTOMATIC","addOn":"chat","name":"Chat","purchased":4,"assigned":4,"waiting":3}'),
	(2864536659112448237, 28, '2030-04-19 12:00:01.119809+00', 1, 'members.removed', 'val', '["vin"]', '{"reason":"GROUP_DELETED","groupId":"latex","trail":"1.","planSeatsUsed":5}'),
	(2864536659112448237, 29, '2030-04-19 12:00:01.119809+00', 1, 'seats.left_line', 'val', '["vin"]', '{"reason":"NO_LONGER_ELIGIBLE","addOn":"chat","name":"Chat","purchased":4,"assigned":4,"waiting":2,"planSeatsUsed":5}'),
	(2864536659112448237, 30, '2030-04-19 12:00:01.119809+00', 0, 'group.deleted', 'val', '[]', '{"groupId":"latex","trail":"1.","name":"vandelay/latex","planSeatsUsed":5}'),
	(1665636013416504019, 17, '2030-04-19 12:00:01.181467+00', 1, 'members.removed', '', '["gone"]', '{"reason":"USER_DELETED","groupId":"acme","planSeatsUsed":6}'),
	(2864536659112448237, 31, '2030-04-19 12:00:01.149063+00', 0, 'plan.changed', '', '[]', '{"name":"Team","purchased":1,"note":"overages allowed, billable from Guest, dormant after 30 days, renewing with 6 seats on 2031-04-15","planSeatsUsed":5}'),
	(1665636013416504019, 15, '2030-04-19 12:00:01.172856+00', 0, 'plan.changed', '', '[]', '{"name":"Premium","purchased":8,"note":"overages blocked, billable from Guest","planSeatsUsed":7}'),
	(1665636013416504019, 16, '2030-04-19 12:00:01.172856+00', 0, 'plan.term_started', '', '[]', '{"name":"Premium","purchased":8,"note":"overages blocked, billable from Guest","planSeatsUsed":7}'),
	(1665636013416504019, 24, '2030-04-19 12:00:01.246105+00', 0, 'purchase.changed', '', '[]', '{"reason":"BILLING","addOn":"chat","name":"Chat","purchased":2,"note":"expiring on 2030-06-18"}'),
	(1665636013416504019, 32, '2030-04-19 12:00:01.345016+00', 1, 'members.added', '', '["gus"]', '{"reason":"ACCEPTED","groupId":"icons","trail":"1.2.","role":5,"planSeatsUsed":6}'),
	(1665636013416504019, 33, '2030-04-19 12:00:01.345016+00', 1, 'invitations.ended', '', '[]', '{"reason":"ACCEPTED","groupId":"icons","trail":"1.2.","invitationIds":[2],"planSeatsUsed":6}'),
	(7302608306960135211, 1, '2030-04-19 12:00:01.405239+00', 0, 'group.created', '', '[]', '{"groupId":"hooli","name":"hooli","planSeatsUsed":1}'),
	(7302608306960135211, 2, '2030-04-19 12:00:01.405239+00', 1, 'members.added', '', '["hal"]', '{"groupId":"hooli","role":7,"planSeatsUsed":1}'),
	(7302608306960135211, 3, '2030-04-19 12:00:01.417816+00', 0, 'group.created', '', '[]', '{"groupId":"nucleus","trail":"1.","name":"hooli/nucleus"}'),
	(7302608306960135211, 4, '2030-04-19 12:00:01.423231+00', 0, 'plan.changed', '', '[]', '{"name":"Premium","purchased":5,"note":"overages blocked, billable from Guest","planSeatsUsed":1}'),
	(7302608306960135211, 6, '2030-04-19 12:00:01.453684+00', 1, 'members.added', '', '["hugo"]', '{"groupId":"hooli","role":5,"peak":3,"planSeatsUsed":3}'),
	(7302608306960135211, 8, '2030-04-19 12:00:01.494718+00', 1, 'members.removed', 'hal', '["hugo"]', '{"groupId":"hooli","planSeatsUsed":4}'),
	(7302608306960135211, 9, '2030-04-19 12:00:01.512051+00', 1, 'members.removed', 'hal', '["hank"]', '{"groupId":"nucleus","trail":"1.","planSeatsUsed":3}'),
	(7302608306960135211, 10, '2030-04-19 12:00:01.522231+00', 1, 'members.suspended', 'hal', '["hedy"]', '{"groupId":"hooli","trails":[["1."]],"planSeatsUsed":2}'),
	(7302608306960135211, 11, '2030-04-19 12:00:01.537527+00', 1, 'members.removed', 'hana', '["hedy"]', '{"groupId":"nucleus","trail":"1."}'),
	(7302608306960135211, 12, '2030-04-19 12:00:01.554412+00', 0, 'domains.changed', '', '[]', '{"groupId":"hooli","domains":["bücher.example","hooli.example"]}'),
	(7302608306960135211, 14, '2030-04-19 12:00:01.591277+00', 0, 'join_link.created', 'hal', '[]', '{"groupId":"hooli","role":5,"expiresOn":"2030-05-19","joinLinkId":1}'),
	(7302608306960135211, 16, '2030-04-19 12:00:01.631805+00', 1, 'members.added', 'hal', '["link-granted"]', '{"reason":"REQUESTED","groupId":"hooli","role":5,"planSeatsUsed":3}'),
	(7302608306960135211, 17, '2030-04-19 12:00:01.631805+00', 1, 'requests.granted', 'hal', '["link-granted"]', '{"groupId":"hooli","role":5,"requestIds":[1],"source":"LINK","planSeatsUsed":3}'),
	(7302608306960135211, 19, '2030-04-19 12:00:01.705062+00', 1, 'members.added', 'hal', '["domain-granted"]', '{"reason":"REQUESTED","groupId":"hooli","role":4,"planSeatsUsed":4}'),
	(7302608306960135211, 20, '2030-04-19 12:00:01.705062+00', 1, 'requests.granted', 'hal', '["domain-granted"]', '{"groupId":"hooli","role":4,"requestIds":[2],"source":"DOMAIN","planSeatsUsed":4}'),
	(7302608306960135211, 21, '2030-04-19 12:00:01.728009+00', 1, 'requests.created', 'link-declined', '["link-declined"]', '{"groupId":"hooli","role":5,"requestIds":[3],"source":"LINK"}'),
	(7302608306960135211, 23, '2030-04-19 12:00:01.768347+00', 1, 'requests.created', 'domain-declined', '["domain-declined"]', '{"groupId":"hooli","role":4,"requestIds":[4],"source":"DOMAIN"}'),
	(7302608306960135211, 25, '2030-04-19 12:00:01.80055+00', 1, 'requests.created', 'link-withdrawn', '["link-withdrawn"]', '{"groupId":"hooli","role":5,"requestIds":[5],"source":"LINK"}'),
	(7302608306960135211, 26, '2030-04-19 12:00:01.810505+00', 1, 'requests.withdrawn', 'link-withdrawn', '["link-withdrawn"]', '{"groupId":"hooli","role":5,"requestIds":[5],"source":"LINK"}'),
	(550110188109171753, 1, '2030-04-19 12:00:02.059633+00', 0, 'group.created', '', '[]', '{"groupId":"piper","name":"piper","planSeatsUsed":1}'),
	(550110188109171753, 2, '2030-04-19 12:00:02.059633+00', 1, 'members.added', '', '["pia"]', '{"groupId":"piper","role":7,"planSeatsUsed":1}'),
	(550110188109171753, 3, '2030-04-19 12:00:02.096877+00', 0, 'purchase.changed', '', '[]', '{"reason":"BILLING","addOn":"editor","name":"Editor","purchased":3,"note":"active"}'),
	(550110188109171753, 4, '2030-04-19 12:00:02.104973+00', 0, 'group.created', '', '[]', '{"groupId":"studio","trail":"1.","name":"piper/studio"}'),
	(550110188109171753, 5, '2030-04-19 12:00:02.125315+00', 1, 'members.added', '', '["seat-automatic"]', '{"groupId":"studio","trail":"1.","role":5,"planSeatsUsed":2}'),
	(550110188109171753, 6, '2030-04-19 12:00:02.135536+00', 7, 'members.added', '', '["seat-named", "seat-granted", "seat-declined", "seat-withdrawn", "seat-pending", "seat-waiting", "seat-overtaken"]', '{"groupId":"piper","role":5,"planSeatsUsed":9}'),
	(550110188109171753, 7, '2030-04-19 12:00:02.14245+00', 0, 'purchase.changed', '', '[]', '{"reason":"BILLING","addOn":"viewer","name":"Viewer","purchased":3,"note":"active"}'),
	(550110188109171753, 8, '2030-04-19 12:00:02.152097+00', 2, 'seats.assigned', 'pia', '["seat-named", "pia"]', '{"reason":"MANUAL","addOn":"viewer","name":"Viewer","purchased":3,"assigned":2}'),
	(550110188109171753, 14, '2030-04-19 12:00:02.239367+00', 0, 'purchase.policy_changed', 'pia', '[]', '{"reason":"MANUAL","addOn":"viewer","name":"Viewer","purchased":3,"assigned":2,"note":"assigned automatically to members of 1 group"}'),
	(550110188109171753, 15, '2030-04-19 12:00:02.265651+00', 1, 'seats.assigned', '', '["seat-automatic"]', '{"reason":"AUTOMATIC","addOn":"viewer","name":"Viewer","purchased":3,"assigned":3}'),
	(550110188109171753, 16, '2030-04-19 12:00:02.289507+00', 1, 'members.added', '', '["line-first"]', '{"groupId":"studio","trail":"1.","role":5,"planSeatsUsed":10}'),
	(550110188109171753, 17, '2030-04-19 12:00:02.292694+00', 1, 'seats.waitlisted', '', '["line-first"]', '{"reason":"AUTOMATIC","addOn":"viewer","name":"Viewer","purchased":3,"assigned":3,"waiting":1}'),
	(550110188109171753, 19, '2030-04-19 12:00:02.334933+00', 1, 'seats.waitlisted', '', '["line-second"]', '{"reason":"AUTOMATIC","addOn":"viewer","name":"Viewer","purchased":3,"assigned":3,"waiting":2}'),
	(550110188109171753, 26, '2030-04-19 12:00:02.473744+00', 1, 'requests.created', 'seat-withdrawn', '["seat-withdrawn"]', '{"requestIds":[3],"source":"MEMBER","addOn":"viewer","name":"Viewer","purchased":3,"assigned":3,"waiting":4}'),
	(3776037064919282917, 3, '2030-04-19 12:00:02.648663+00', 0, 'plan.changed', '', '[]', '{"name":"Premium","purchased":8,"note":"overages blocked, billable from Guest","planSeatsUsed":1}'),
	(3776037064919282917, 4, '2030-04-19 12:00:02.66176+00', 0, 'domains.changed', '', '[]', '{"groupId":"initech","domains":["initech.example"]}'),
	(3776037064919282917, 6, '2030-04-19 12:00:02.69274+00', 0, 'scim.tokens_changed', 'ian', '[]', '{"groupId":"initech","note":"A SCIM token was made"}'),
	(3776037064919282917, 7, '2030-04-19 12:00:02.733137+00', 1, 'members.added', '', '["dir-bound"]', '{"via":"the directory","groupId":"initech","role":5,"peak":2,"planSeatsUsed":2}'),
	(3776037064919282917, 8, '2030-04-19 12:00:02.756539+00', 1, 'members.added', '', '["dir-grouped"]', '{"via":"the directory","groupId":"initech","role":5,"peak":3,"planSeatsUsed":3}'),
	(3776037064919282917, 9, '2030-04-19 12:00:02.782413+00', 1, 'members.added', '', '["dir-inactive"]', '{"via":"the directory","groupId":"initech","role":5,"peak":4,"planSeatsUsed":4}'),
	(3776037064919282917, 10, '2030-04-19 12:00:02.792452+00', 1, 'members.removed', '', '["dir-inactive"]', '{"via":"the directory","groupId":"initech","planSeatsUsed":3}'),
	(3776037064919282917, 15, '2030-04-19 12:00:02.953582+00', 1, 'members.added', '', '["dir-removed"]', '{"via":"the directory","groupId":"initech","role":5,"planSeatsUsed":4}'),
	(3776037064919282917, 16, '2030-04-19 12:00:02.971014+00', 1, 'members.removed', 'ian', '["dir-removed"]', '{"groupId":"initech","planSeatsUsed":3}'),
	(3776037064919282917, 22, '2030-04-19 12:00:03.104685+00', 0, 'group.created', '', '[]', '{"via":"the directory","groupId":"gqh6jlxfx4bsdr5elnsw6ao5vk","trail":"s2.","name":"initech/nobody-yet"}'),
	(1665636013416504019, 18, '2030-04-19 12:00:01.181467+00', 1, 'seats.left_line', '', '["gone"]', '{"reason":"NO_LONGER_ELIGIBLE","addOn":"code_suggestions","name":"Duo Pro","purchased":3,"assigned":3,"waiting":3,"planSeatsUsed":6}'),
	(1665636013416504019, 19, '2030-04-19 12:00:01.194283+00', 1, 'members.suspended', '', '["dee"]', '{"groupId":"acme","trails":[[""]],"planSeatsUsed":5}'),
	(1665636013416504019, 20, '2030-04-19 12:00:01.194283+00', 1, 'seats.left_line', '', '["dee"]', '{"reason":"NO_LONGER_ELIGIBLE","addOn":"code_suggestions","name":"Duo Pro","purchased":3,"assigned":3,"waiting":2,"planSeatsUsed":5}'),
	(1665636013416504019, 21, '2030-04-19 12:00:01.201799+00', 1, 'seats.unassigned', '', '["cy"]', '{"reason":"MANUAL","addOn":"code_suggestions","name":"Duo Pro","purchased":3,"assigned":2,"waiting":2}'),
	(1665636013416504019, 22, '2030-04-19 12:00:01.206466+00', 1, 'seats.assigned', '', '["eli"]', '{"reason":"AUTOMATIC","addOn":"code_suggestions","name":"Duo Pro","purchased":3,"assigned":3,"waiting":1}'),
	(1665636013416504019, 23, '2030-04-19 12:00:01.221169+00', 0, 'purchase.policy_changed', '', '[]', '{"reason":"MANUAL","addOn":"code_suggestions","name":"Duo Pro","purchased":3,"assigned":3,"waiting":1,"note":"assigned automatically to everyone, and reclaimed after 30 idle days"}'),
	(1665636013416504019, 25, '2030-04-19 12:00:01.25469+00', 2, 'seats.assigned', '', '["ana", "bo"]', '{"reason":"AUTOMATIC","addOn":"chat","name":"Chat","purchased":2,"assigned":2}'),
	(1665636013416504019, 26, '2030-04-19 12:00:01.25469+00', 3, 'seats.waitlisted', '', '["cy", "eli", "fay"]', '{"reason":"AUTOMATIC","addOn":"chat","name":"Chat","purchased":2,"assigned":2,"waiting":3}'),
	(1665636013416504019, 27, '2030-04-19 12:00:01.280916+00', 0, 'purchase.policy_changed', '', '[]', '{"reason":"MANUAL","addOn":"chat","name":"Chat","purchased":2,"assigned":2,"waiting":3,"note":"assigned automatically to members of 1 group"}'),
	(1665636013416504019, 28, '2030-04-19 12:00:01.29676+00', 1, 'seats.idle_notice', '', '["bo"]', '{"reason":"IDLE","addOn":"code_suggestions","name":"Duo Pro","purchased":3,"assigned":3,"waiting":1,"mailed":true}'),
	(1665636013416504019, 29, '2030-04-19 12:00:01.307541+00', 0, 'purchase.changed', '', '[]', '{"reason":"BILLING","addOn":"chat","name":"Chat","purchased":2,"assigned":2,"waiting":3,"note":"renewing with 4 seats on 2030-06-18"}'),
	(1665636013416504019, 30, '2030-04-19 12:00:01.312131+00', 1, 'seats.left_line', '', '["cy"]', '{"reason":"AUTOMATIC","addOn":"chat","name":"Chat","purchased":2,"assigned":2,"waiting":2}'),
	(1665636013416504019, 31, '2030-04-19 12:00:01.325223+00', 1, 'invitations.created', '', '[]', '{"groupId":"icons","trail":"1.2.","role":5,"invitationIds":[2]}'),
	(1665636013416504019, 34, '2030-04-19 12:00:01.357373+00', 1, 'seats.waitlisted', '', '["gus"]', '{"reason":"AUTOMATIC","addOn":"code_suggestions","name":"Duo Pro","purchased":3,"assigned":3,"waiting":2}'),
	(1665636013416504019, 35, '2030-04-19 12:00:01.357373+00', 1, 'seats.waitlisted', '', '["gus"]', '{"reason":"AUTOMATIC","addOn":"chat","name":"Chat","purchased":2,"assigned":2,"waiting":3}'),
	(1665636013416504019, 36, '2030-04-19 12:00:01.357373+00', 1, 'invitations.created', '', '[]', '{"groupId":"acme","role":5,"invitationIds":[3]}'),
	(1665636013416504019, 37, '2030-04-19 12:00:01.36854+00', 1, 'invitations.ended', '', '[]', '{"reason":"REVOKED","groupId":"acme","invitationIds":[3]}'),
	(1665636013416504019, 38, '2030-04-19 12:00:01.385433+00', 1, 'invitations.created', '', '[]', '{"groupId":"acme","role":5,"invitationIds":[4]}'),
	(7302608306960135211, 5, '2030-04-19 12:00:01.437184+00', 1, 'members.added', '', '["hana"]', '{"groupId":"hooli","role":6,"peak":2,"planSeatsUsed":2}'),
	(7302608306960135211, 7, '2030-04-19 12:00:01.476005+00', 2, 'members.added', '', '["hank", "hedy"]', '{"groupId":"nucleus","trail":"1.","role":5,"peak":5,"planSeatsUsed":5}'),
	(7302608306960135211, 13, '2030-04-19 12:00:01.575425+00', 0, 'domains.policy_changed', 'hal', '[]', '{"groupId":"hooli","role":4,"domainJoin":"APPROVAL"}'),
	(7302608306960135211, 15, '2030-04-19 12:00:01.610445+00', 1, 'requests.created', 'link-granted', '["link-granted"]', '{"groupId":"hooli","role":5,"requestIds":[1],"source":"LINK"}'),
	(7302608306960135211, 18, '2030-04-19 12:00:01.697225+00', 1, 'requests.created', 'domain-granted', '["domain-granted"]', '{"groupId":"hooli","role":4,"requestIds":[2],"source":"DOMAIN"}'),
	(7302608306960135211, 24, '2030-04-19 12:00:01.777865+00', 1, 'requests.declined', 'hal', '["domain-declined"]', '{"groupId":"hooli","role":4,"requestIds":[4],"source":"DOMAIN"}'),
	(7302608306960135211, 28, '2030-04-19 12:00:01.848532+00', 1, 'requests.withdrawn', 'domain-withdrawn', '["domain-withdrawn"]', '{"groupId":"hooli","role":4,"requestIds":[6],"source":"DOMAIN"}'),
	(7302608306960135211, 30, '2030-04-19 12:00:01.878144+00', 1, 'requests.created', 'domain-pending', '["domain-pending"]', '{"groupId":"hooli","role":4,"requestIds":[8],"source":"DOMAIN"}'),
	(7302608306960135211, 31, '2030-04-19 12:00:01.89219+00', 0, 'join_link.created', 'hana', '[]', '{"groupId":"nucleus","trail":"1.","role":5,"expiresOn":"2030-05-19","joinLinkId":2}'),
	(7302608306960135211, 36, '2030-04-19 12:00:01.940593+00', 1, 'requests.waiting_for_seat', 'hal', '["link-waiting"]', '{"groupId":"hooli","role":5,"requestIds":[10],"source":"LINK"}'),
	(7302608306960135211, 37, '2030-04-19 12:00:01.970015+00', 1, 'requests.created', 'domain-waiting', '["domain-waiting"]', '{"groupId":"hooli","role":4,"requestIds":[11],"source":"DOMAIN"}'),
	(7302608306960135211, 39, '2030-04-19 12:00:01.985409+00', 1, 'requests.created', 'open-waiting', '["open-waiting"]', '{"groupId":"nucleus","trail":"1.","role":5,"requestIds":[12],"source":"LINK"}'),
	(7302608306960135211, 40, '2030-04-19 12:00:01.985409+00', 1, 'requests.waiting_for_seat', 'open-waiting', '["open-waiting"]', '{"groupId":"nucleus","trail":"1.","role":5,"requestIds":[12],"source":"LINK"}'),
	(7302608306960135211, 46, '2030-04-19 12:00:02.035671+00', 1, 'requests.created', 'link-ended', '["link-ended"]', '{"groupId":"hooli","role":5,"requestIds":[15],"source":"LINK"}'),
	(7302608306960135211, 47, '2030-04-19 12:00:02.040166+00', 0, 'join_link.ended', 'hal', '[]', '{"reason":"REVOKED","groupId":"hooli","role":5,"expiresOn":"2030-05-19","joinLinkId":3}'),
	(7302608306960135211, 48, '2030-04-19 12:00:02.040166+00', 1, 'requests.withdrawn', 'hal', '["link-ended"]', '{"reason":"LINK_ENDED","groupId":"hooli","role":5,"requestIds":[15],"source":"LINK"}'),
	(3776037064919282917, 39, '2030-04-19 12:00:03.481568+00', 1, 'requests.created', '', '["dir-waiting"]', '{"via":"the directory","groupId":"initech","role":5,"requestIds":[4],"source":"DIRECTORY"}'),
	(3776037064919282917, 40, '2030-04-19 12:00:03.481568+00', 1, 'requests.waiting_for_seat', '', '["dir-waiting"]', '{"via":"the directory","groupId":"initech","role":5,"requestIds":[4],"source":"DIRECTORY"}'),
	(3776037064919282917, 41, '2030-04-19 12:00:03.494015+00', 0, 'requests.created', '', '[]', '{"via":"the directory","groupId":"initech","role":5,"requestIds":[5],"source":"DIRECTORY"}'),
	(3776037064919282917, 42, '2030-04-19 12:00:03.494015+00', 0, 'requests.waiting_for_seat', '', '[]', '{"via":"the directory","groupId":"initech","role":5,"requestIds":[5],"source":"DIRECTORY"}'),
	(2499659945255289507, 1, '2030-04-19 12:00:03.516793+00', 0, 'group.created', '', '[]', '{"groupId":"umbrella","name":"umbrella","planSeatsUsed":1}'),
	(2499659945255289507, 2, '2030-04-19 12:00:03.516793+00', 1, 'members.added', '', '["uma"]', '{"groupId":"umbrella","role":7,"planSeatsUsed":1}'),
	(2499659945255289507, 3, '2030-04-19 12:00:03.678406+00', 0, 'plan.changed', '', '[]', '{"via":"Stripe","name":"Pro","purchased":5,"note":"overages blocked, billable from Guest","planSeatsUsed":1}'),
	(2499659945255289507, 4, '2030-04-19 12:00:03.678406+00', 0, 'purchase.changed', '', '[]', '{"via":"Stripe","reason":"BILLING","addOn":"chat","name":"chat","purchased":2,"note":"active"}'),
	(2499659945255289507, 5, '2030-04-19 12:00:03.74416+00', 1, 'seats.assigned', '', '["uma"]', '{"reason":"AUTOMATIC","addOn":"chat","name":"chat","purchased":2,"assigned":1}'),
	(2499659945255289507, 6, '2030-04-19 12:00:03.80991+00', 0, 'plan.changed', 'uma', '[]', '{"name":"Pro","purchased":7,"note":"overages blocked, billable from Guest","planSeatsUsed":1}'),
	(3887663125986926123, 5, '2030-04-19 12:01:03.871179+00', 2, 'members.added', '', '["gil", "gwen"]', '{"via":"Backend","groupId":"globex","role":5,"peak":3,"planSeatsUsed":3}'),
	(3887663125986926123, 6, '2030-04-19 12:01:03.88333+00', 1, 'members.removed', '', '["gwen"]', '{"via":"Sam","groupId":"globex","planSeatsUsed":2}'),
	(7302608306960135211, 22, '2030-04-19 12:00:01.73737+00', 1, 'requests.declined', 'hal', '["link-declined"]', '{"groupId":"hooli","role":5,"requestIds":[3],"source":"LINK"}'),
	(7302608306960135211, 27, '2030-04-19 12:00:01.837128+00', 1, 'requests.created', 'domain-withdrawn', '["domain-withdrawn"]', '{"groupId":"hooli","role":4,"requestIds":[6],"source":"DOMAIN"}'),
	(7302608306960135211, 29, '2030-04-19 12:00:01.865694+00', 1, 'requests.created', 'link-pending', '["link-pending"]', '{"groupId":"hooli","role":5,"requestIds":[7],"source":"LINK"}'),
	(7302608306960135211, 32, '2030-04-19 12:00:01.910239+00', 1, 'requests.created', 'open-granted', '["open-granted"]', '{"groupId":"nucleus","trail":"1.","role":5,"requestIds":[9],"source":"LINK","planSeatsUsed":5}'),
	(7302608306960135211, 33, '2030-04-19 12:00:01.910239+00', 1, 'members.added', 'open-granted', '["open-granted"]', '{"reason":"REQUESTED","groupId":"nucleus","trail":"1.","role":5,"planSeatsUsed":5}'),
	(7302608306960135211, 34, '2030-04-19 12:00:01.910239+00', 1, 'requests.granted', 'open-granted', '["open-granted"]', '{"groupId":"nucleus","trail":"1.","role":5,"requestIds":[9],"source":"LINK","planSeatsUsed":5}'),
	(7302608306960135211, 35, '2030-04-19 12:00:01.934304+00', 1, 'requests.created', 'link-waiting', '["link-waiting"]', '{"groupId":"hooli","role":5,"requestIds":[10],"source":"LINK"}'),
	(7302608306960135211, 38, '2030-04-19 12:00:01.975741+00', 1, 'requests.waiting_for_seat', 'hal', '["domain-waiting"]', '{"groupId":"hooli","role":4,"requestIds":[11],"source":"DOMAIN"}'),
	(7302608306960135211, 41, '2030-04-19 12:00:01.99678+00', 1, 'requests.created', 'open-declined', '["open-declined"]', '{"groupId":"nucleus","trail":"1.","role":5,"requestIds":[13],"source":"LINK"}'),
	(7302608306960135211, 42, '2030-04-19 12:00:01.99678+00', 1, 'requests.waiting_for_seat', 'open-declined', '["open-declined"]', '{"groupId":"nucleus","trail":"1.","role":5,"requestIds":[13],"source":"LINK"}'),
	(7302608306960135211, 43, '2030-04-19 12:00:02.002539+00', 1, 'requests.declined', 'hal', '["open-declined"]', '{"groupId":"nucleus","trail":"1.","role":5,"requestIds":[13],"source":"LINK"}'),
	(7302608306960135211, 44, '2030-04-19 12:00:02.020213+00', 1, 'requests.created', 'hugo', '["hugo"]', '{"groupId":"nucleus","trail":"1.","role":5,"requestIds":[14],"source":"LINK"}'),
	(7302608306960135211, 45, '2030-04-19 12:00:02.025368+00', 0, 'join_link.created', 'hal', '[]', '{"groupId":"hooli","role":5,"expiresOn":"2030-05-19","joinLinkId":3}'),
	(550110188109171753, 9, '2030-04-19 12:00:02.163102+00', 1, 'seats.unassigned', 'pia', '["pia"]', '{"reason":"SWAPPED","addOn":"viewer","name":"Viewer","purchased":3,"assigned":1}'),
	(550110188109171753, 10, '2030-04-19 12:00:02.163102+00', 1, 'seats.assigned', 'pia', '["pia"]', '{"reason":"MANUAL","addOn":"editor","name":"Editor","purchased":3,"assigned":1}'),
	(550110188109171753, 11, '2030-04-19 12:00:02.181446+00', 1, 'requests.created', 'seat-granted', '["seat-granted"]', '{"requestIds":[1],"source":"MEMBER","addOn":"viewer","name":"Viewer","purchased":3,"assigned":1}'),
	(550110188109171753, 12, '2030-04-19 12:00:02.1969+00', 1, 'seats.assigned', 'pia', '["seat-granted"]', '{"reason":"MANUAL","addOn":"viewer","name":"Viewer","purchased":3,"assigned":2}'),
	(550110188109171753, 13, '2030-04-19 12:00:02.1969+00', 1, 'requests.granted', 'pia', '["seat-granted"]', '{"requestIds":[1],"source":"MEMBER","addOn":"viewer","name":"Viewer","purchased":3,"assigned":2}'),
	(550110188109171753, 18, '2030-04-19 12:00:02.320421+00', 1, 'members.added', '', '["line-second"]', '{"groupId":"studio","trail":"1.","role":5,"planSeatsUsed":11}'),
	(550110188109171753, 20, '2030-04-19 12:00:02.36813+00', 1, 'members.added', '', '["line-and-waiting"]', '{"groupId":"studio","trail":"1.","role":5,"planSeatsUsed":12}'),
	(550110188109171753, 21, '2030-04-19 12:00:02.371351+00', 1, 'seats.waitlisted', '', '["line-and-waiting"]', '{"reason":"AUTOMATIC","addOn":"viewer","name":"Viewer","purchased":3,"assigned":3,"waiting":3}'),
	(550110188109171753, 22, '2030-04-19 12:00:02.404094+00', 1, 'members.added', '', '["line-left"]', '{"groupId":"studio","trail":"1.","role":5,"planSeatsUsed":13}'),
	(550110188109171753, 23, '2030-04-19 12:00:02.410515+00', 1, 'seats.waitlisted', '', '["line-left"]', '{"reason":"AUTOMATIC","addOn":"viewer","name":"Viewer","purchased":3,"assigned":3,"waiting":4}'),
	(550110188109171753, 24, '2030-04-19 12:00:02.430193+00', 1, 'requests.created', 'seat-declined', '["seat-declined"]', '{"requestIds":[2],"source":"MEMBER","addOn":"viewer","name":"Viewer","purchased":3,"assigned":3,"waiting":4}'),
	(550110188109171753, 25, '2030-04-19 12:00:02.447085+00', 1, 'requests.declined', 'pia', '["seat-declined"]', '{"requestIds":[2],"source":"MEMBER","addOn":"viewer","name":"Viewer","purchased":3,"assigned":3,"waiting":4}'),
	(550110188109171753, 27, '2030-04-19 12:00:02.485001+00', 1, 'requests.withdrawn', 'seat-withdrawn', '["seat-withdrawn"]', '{"requestIds":[3],"source":"MEMBER","addOn":"viewer","name":"Viewer","purchased":3,"assigned":3,"waiting":4}'),
	(550110188109171753, 28, '2030-04-19 12:00:02.505073+00', 1, 'requests.created', 'seat-pending', '["seat-pending"]', '{"requestIds":[4],"source":"MEMBER","addOn":"viewer","name":"Viewer","purchased":3,"assigned":3,"waiting":4}'),
	(550110188109171753, 29, '2030-04-19 12:00:02.515337+00', 1, 'requests.created', 'seat-waiting', '["seat-waiting"]', '{"requestIds":[5],"source":"MEMBER","addOn":"viewer","name":"Viewer","purchased":3,"assigned":3,"waiting":4}'),
	(550110188109171753, 30, '2030-04-19 12:00:02.522626+00', 1, 'requests.waiting_for_seat', 'pia', '["seat-waiting"]', '{"requestIds":[5],"source":"MEMBER","addOn":"viewer","name":"Viewer","purchased":3,"assigned":3,"waiting":4}'),
	(550110188109171753, 31, '2030-04-19 12:00:02.534935+00', 1, 'requests.created', 'line-and-waiting', '["line-and-waiting"]', '{"requestIds":[6],"source":"MEMBER","addOn":"viewer","name":"Viewer","purchased":3,"assigned":3,"waiting":4}'),
	(550110188109171753, 32, '2030-04-19 12:00:02.541451+00', 1, 'requests.waiting_for_seat', 'pia', '["line-and-waiting"]', '{"requestIds":[6],"source":"MEMBER","addOn":"viewer","name":"Viewer","purchased":3,"assigned":3,"waiting":4}'),
	(550110188109171753, 33, '2030-04-19 12:00:02.564518+00', 1, 'requests.created', 'seat-overtaken', '["seat-overtaken"]', '{"requestIds":[7],"source":"MEMBER","addOn":"viewer","name":"Viewer","purchased":3,"assigned":3,"waiting":4}'),
	(550110188109171753, 34, '2030-04-19 12:00:02.572686+00', 1, 'requests.waiting_for_seat', 'pia', '["seat-overtaken"]', '{"requestIds":[7],"source":"MEMBER","addOn":"viewer","name":"Viewer","purchased":3,"assigned":3,"waiting":4}'),
	(550110188109171753, 35, '2030-04-19 12:00:02.591141+00', 1, 'seats.assigned', 'pia', '["seat-overtaken"]', '{"reason":"MANUAL","addOn":"editor","name":"Editor","purchased":3,"assigned":2}'),
	(3776037064919282917, 1, '2030-04-19 12:00:02.616607+00', 0, 'group.created', '', '[]', '{"groupId":"initech","name":"initech","planSeatsUsed":1}'),
	(3776037064919282917, 2, '2030-04-19 12:00:02.616607+00', 1, 'members.added', '', '["ian"]', '{"groupId":"initech","role":7,"planSeatsUsed":1}'),
	(3776037064919282917, 5, '2030-04-19 12:00:02.678231+00', 0, 'scim.tokens_changed', '', '[]', '{"groupId":"initech","note":"A SCIM token was made"}'),
	(3776037064919282917, 11, '2030-04-19 12:00:02.831497+00', 1, 'members.added', '', '["dir-readdressed"]', '{"via":"the directory","groupId":"initech","role":5,"planSeatsUsed":4}'),
	(3776037064919282917, 12, '2030-04-19 12:00:02.849994+00', 1, 'members.removed', '', '["dir-readdressed"]', '{"via":"the directory","groupId":"initech","planSeatsUsed":3}'),
	(3776037064919282917, 13, '2030-04-19 12:00:02.893705+00', 1, 'members.added', '', '["dir-deleted"]', '{"via":"the directory","groupId":"initech","role":5,"planSeatsUsed":4}'),
	(3776037064919282917, 14, '2030-04-19 12:00:02.912674+00', 1, 'members.removed', '', '["dir-deleted"]', '{"via":"the directory","groupId":"initech","planSeatsUsed":3}'),
	(3776037064919282917, 17, '2030-04-19 12:00:02.994169+00', 1, 'invitations.created', '', '[]', '{"via":"the directory","groupId":"initech","role":5,"invitationIds":[1]}'),
	(3776037064919282917, 18, '2030-04-19 12:00:03.012583+00', 1, 'invitations.created', '', '[]', '{"via":"the directory","groupId":"initech","role":5,"invitationIds":[2]}'),
	(3776037064919282917, 19, '2030-04-19 12:00:03.045112+00', 1, 'invitations.ended', '', '[]', '{"via":"the directory","reason":"USER_REMOVED","groupId":"initech","invitationIds":[2]}'),
	(3776037064919282917, 20, '2030-04-19 12:00:03.083936+00', 0, 'group.created', '', '[]', '{"via":"the directory","groupId":"xwgtgort32ulvmmx6jmaqxis6c","trail":"s1.","name":"initech/engineering"}'),
	(3776037064919282917, 21, '2030-04-19 12:00:03.083936+00', 2, 'members.added', '', '["dir-bound", "dir-grouped"]', '{"via":"the directory","groupId":"xwgtgort32ulvmmx6jmaqxis6c","trail":"s1.","role":1}'),
	(3776037064919282917, 28, '2030-04-19 12:00:03.208638+00', 1, 'requests.created', '', '["dir-granted"]', '{"via":"the directory","groupId":"initech","role":5,"requestIds":[1],"source":"DIRECTORY"}'),
	(3776037064919282917, 29, '2030-04-19 12:00:03.208638+00', 1, 'requests.waiting_for_seat', '', '["dir-granted"]', '{"via":"the directory","groupId":"initech","role":5,"requestIds":[1],"source":"DIRECTORY"}'),
	(3776037064919282917, 31, '2030-04-19 12:00:03.297613+00', 1, 'members.added', '', '["dir-granted"]', '{"groupId":"initech","role":5,"planSeatsUsed":4}'),
	(3776037064919282917, 32, '2030-04-19 12:00:03.297613+00', 1, 'requests.granted', '', '["dir-granted"]', '{"groupId":"initech","role":5,"requestIds":[1],"source":"DIRECTORY","planSeatsUsed":4}'),
	(3776037064919282917, 23, '2030-04-19 12:00:03.135883+00', 0, 'purchase.changed', '', '[]', '{"reason":"BILLING","addOn":"chat","name":"Chat","purchased":3,"note":"active"}'),
	(3776037064919282917, 24, '2030-04-19 12:00:03.143442+00', 1, 'seats.assigned', 'ian', '["dir-bound"]', '{"reason":"MANUAL","addOn":"chat","name":"Chat","purchased":3,"assigned":1}'),
	(3776037064919282917, 25, '2030-04-19 12:00:03.152704+00', 0, 'purchase.policy_changed', 'ian', '[]', '{"reason":"MANUAL","addOn":"chat","name":"Chat","purchased":3,"assigned":1,"note":"assigned automatically to members of 1 group"}'),
	(3776037064919282917, 26, '2030-04-19 12:00:03.170812+00', 1, 'seats.assigned', '', '["dir-grouped"]', '{"reason":"AUTOMATIC","addOn":"chat","name":"Chat","purchased":3,"assigned":2}'),
	(3776037064919282917, 27, '2030-04-19 12:00:03.182396+00', 0, 'plan.changed', '', '[]', '{"name":"Premium","purchased":4,"note":"overages blocked, billable from Guest","planSeatsUsed":3}'),
	(3776037064919282917, 30, '2030-04-19 12:00:03.250577+00', 0, 'plan.changed', '', '[]', '{"name":"Premium","purchased":5,"note":"overages blocked, billable from Guest","planSeatsUsed":3}'),
	(219339882418156703, 1, '2030-04-19 12:00:03.543797+00', 0, 'group.created', '', '[]', '{"groupId":"wayne","name":"wayne","planSeatsUsed":1}'),
	(219339882418156703, 2, '2030-04-19 12:00:03.543797+00', 1, 'members.added', '', '["wes"]', '{"groupId":"wayne","role":7,"planSeatsUsed":1}'),
	(219339882418156703, 3, '2030-04-19 12:00:03.594803+00', 2, 'members.added', '', '["will", "wyn"]', '{"groupId":"wayne","role":5,"planSeatsUsed":3}'),
	(5680112918504749877, 3, '2030-04-19 12:01:03.963792+00', 0, 'group.deleted', '', '[]', '{"groupId":"wound-up","name":"wound-up","planSeatsUsed":0}'),
	(3776037064919282917, 33, '2030-04-19 12:00:03.344287+00', 1, 'requests.created', '', '["dir-declined"]', '{"via":"the directory","groupId":"initech","role":5,"requestIds":[2],"source":"DIRECTORY"}'),
	(3776037064919282917, 34, '2030-04-19 12:00:03.344287+00', 1, 'requests.waiting_for_seat', '', '["dir-declined"]', '{"via":"the directory","groupId":"initech","role":5,"requestIds":[2],"source":"DIRECTORY"}'),
	(3776037064919282917, 35, '2030-04-19 12:00:03.384093+00', 1, 'requests.declined', 'ian', '["dir-declined"]', '{"groupId":"initech","role":5,"requestIds":[2],"source":"DIRECTORY"}'),
	(3776037064919282917, 36, '2030-04-19 12:00:03.420033+00', 1, 'requests.created', '', '["dir-withdrawn"]', '{"via":"the directory","groupId":"initech","role":5,"requestIds":[3],"source":"DIRECTORY"}'),
	(3776037064919282917, 37, '2030-04-19 12:00:03.420033+00', 1, 'requests.waiting_for_seat', '', '["dir-withdrawn"]', '{"via":"the directory","groupId":"initech","role":5,"requestIds":[3],"source":"DIRECTORY"}'),
	(3776037064919282917, 38, '2030-04-19 12:00:03.459983+00', 1, 'requests.withdrawn', 'dir-withdrawn', '["dir-withdrawn"]', '{"groupId":"initech","role":5,"requestIds":[3],"source":"DIRECTORY"}'),
	(219339882418156703, 4, '2030-04-19 12:00:03.684873+00', 0, 'plan.changed', '', '[]', '{"via":"Stripe","name":"Grow","purchased":1,"note":"more are billed as they are used, billable from Guest","planSeatsUsed":3}'),
	(1665636013416504019, 39, '2030-04-19 12:01:03.954356+00', 1, 'invitations.created', '', '[]', '{"groupId":"design","trail":"1.","role":5,"invitationIds":[5]}'),
	(5680112918504749877, 1, '2030-04-19 12:01:03.932799+00', 0, 'group.created', '', '[]', '{"groupId":"wound-up","name":"wound-up","planSeatsUsed":1}'),
	(5680112918504749877, 2, '2030-04-19 12:01:03.932799+00', 1, 'members.added', '', '["wim"]', '{"groupId":"wound-up","role":7,"planSeatsUsed":1}');
INSERT INTO public.groups VALUES
	('globex', 3887663125986926123, '', NULL, 'GROUP', 'globex', 'globex', 'globex', ' globex', 0),
	('vandelay', 2864536659112448237, '', NULL, 'GROUP', 'Vandelay Industries', 'vandelay', 'vandelay industries', ' industries vandelay', 2),
	('icons', 1665636013416504019, '1.2.', 'design', 'PROJECT', 'icons', 'acme/design/icons', 'icons', ' icons', 0),
	('acme', 1665636013416504019, '', NULL, 'GROUP', 'acme', 'acme', 'acme', ' acme', 1),
	('hooli', 7302608306960135211, '', NULL, 'GROUP', 'hooli', 'hooli', 'hooli', ' hooli', 0),
	('nucleus', 7302608306960135211, '1.', 'hooli', 'PROJECT', 'nucleus', 'hooli/nucleus', 'nucleus', ' nucleus', 0),
	('piper', 550110188109171753, '', NULL, 'GROUP', 'piper', 'piper', 'piper', ' piper', 0),
	('studio', 550110188109171753, '1.', 'piper', 'GROUP', 'studio', 'piper/studio', 'studio', ' studio', 0),
	('initech', 3776037064919282917, '', NULL, 'GROUP', 'initech', 'initech', 'initech', ' initech', 1),
	('xwgtgort32ulvmmx6jmaqxis6c', 3776037064919282917, 's1.', 'initech', 'GROUP', 'Engineering', 'initech/engineering', 'engineering', ' engineering', 0),
	('gqh6jlxfx4bsdr5elnsw6ao5vk', 3776037064919282917, 's2.', 'initech', 'GROUP', 'Nobody yet', 'initech/nobody-yet', 'nobody yet', ' nobody nobody-yet yet', 0),
	('umbrella', 2499659945255289507, '', NULL, 'GROUP', 'umbrella', 'umbrella', 'umbrella', ' umbrella', 0),
	('wayne', 219339882418156703, '', NULL, 'GROUP', 'wayne', 'wayne', 'wayne', ' wayne', 0),
	('design', 1665636013416504019, '1.', 'acme', 'GROUP', 'design', 'acme/design', 'design', ' design', 1);
INSERT INTO public.invitations VALUES
	(2864536659112448237, 1, 'vandelay', '', 'moved@example.com', 2, NULL, 'PENDING', NULL, NULL, '2030-03-10 12:00:00.173914+00', '2030-05-29 12:00:00.168161+00', '{"\\xec0d346c8c6570edd0638d4259b040326172a8d1a5160e0e67f1e336534d1481"}', NULL, NULL, '\xec0d346c8c6570edd0638d4259b040326172a8d1a5160e0e67f1e336534d1481'),
	(1665636013416504019, 1, 'acme', '', 'expired@example.com', 5, NULL, 'EXPIRED', NULL, NULL, '2030-03-10 12:00:00.120071+00', '2030-04-09 12:00:00.120071+00', '{"\\xd52a68791f332f50098a9074a5a71b947083b717b7ebc04bedfb6464c95e4623","\\x1953d3b228911fc7440186dc5efc37526e14c312d8c7f8982c2bc9590f096f26"}', NULL, NULL, NULL),
	(2864536659112448237, 2, 'vandelay', '', 'again@example.com', 5, NULL, 'PENDING', 'val', NULL, '2030-04-19 12:00:00.992191+00', '2030-05-19 12:00:01.029312+00', '{"\\x519ab8674142e418c3094c0702501eb5ea139e73a96bc62201b2fbc66ec4fd74","\\x1387894242384e8e42ca0e50bc44c0295003ed7f68b1cc62178700808fabb88e"}', NULL, NULL, NULL),
	(1665636013416504019, 2, 'icons', '1.2.', 'gus@example.com', 5, NULL, 'ACCEPTED', NULL, 'gus', '2030-04-19 12:00:01.325223+00', '2030-05-19 12:00:01.325223+00', '{"\\x66a64731d564e5f24b88ea9fdd384a69e2c7b69b2d73f0bc96787876cde9236c","\\xe4106d23fe41628f3320f9e2ded1f055a6b036b0964ec63978af248c60929273"}', NULL, NULL, NULL),
	(1665636013416504019, 3, 'acme', '', 'revoked@example.com', 5, NULL, 'ENDED', NULL, NULL, '2030-04-19 12:00:01.357373+00', '2030-05-19 12:00:01.357373+00', '{"\\x8623cfc57c04e010728cc38599cf2052a46751feb133acdcebe2cdfdd07a3078"}', NULL, NULL, NULL),
	(1665636013416504019, 4, 'acme', '', 'newcomer@example.com', 5, NULL, 'PENDING', NULL, NULL, '2030-04-19 12:00:01.385433+00', '2030-05-19 12:00:01.385433+00', '{"\\xd2baba6a608b29119c1ef88aa8af5981f7c36ff8cec1eac5d21261f920273874","\\xef84807702989e8c6ce88cd9034e607857feed66fcece3ae21b7f759d6b3a721"}', NULL, NULL, NULL),
	(3776037064919282917, 1, 'initech', '', 'dir-invited@outside.example', 5, NULL, 'PENDING', NULL, NULL, '2030-04-19 12:00:02.994169+00', '2030-05-19 12:00:02.994169+00', '{"\\x6d38b5c4e400b282df4d8910c0ead0b8e20eaa393159c1fcb54590d13f073ac6"}', NULL, NULL, NULL),
	(3776037064919282917, 2, 'initech', '', 'dir-uninvited@outside.example', 5, NULL, 'ENDED', NULL, NULL, '2030-04-19 12:00:03.012583+00', '2030-05-19 12:00:03.012583+00', '{"\\x4e28090dc41eddcec2882a5f4c7b49d74c1bea9cee1878ab41813c26a5942eb8"}', NULL, NULL, NULL),
	(1665636013416504019, 5, 'design', '1.', 'unsent@example.com', 5, NULL, 'PENDING', NULL, NULL, '2030-04-19 12:01:03.954356+00', '2030-05-19 12:01:03.954356+00', '{"\\x1aa0ba1513da28234c94a345f216f5cd66356ebb6ca72af70a1f133c831f279f"}', NULL, NULL, NULL);
INSERT INTO public.jobs VALUES
	(3887663125986926123, 'PRUNE_EVENTS', '2030-04-22 12:00:00.553663+00', 0, '', '', 0, NULL, NULL),
	(2864536659112448237, 'PRUNE_EVENTS', '2030-04-22 12:00:00.561549+00', 0, '', '', 0, NULL, NULL),
	(1665636013416504019, 'PRUNE_EVENTS', '2030-04-22 12:00:00.568245+00', 0, '', '', 0, NULL, NULL),
	(0, 'SCAN_STRIPE', '2030-04-20 12:00:00.792727+00', 0, '', '', 0, NULL, NULL),
	(7302608306960135211, 'SEND_MAIL', '2030-04-20 00:00:00+00', 0, '', '', 0, NULL, NULL),
	(2864536659112448237, 'SEND_MAIL', '2030-04-20 00:00:00+00', 0, '', '', 0, NULL, NULL),
	(2864536659112448237, 'SETTLE_SEATS', '2030-04-19 13:00:01.156367+00', 0, '', '', 0, NULL, NULL),
	(1665636013416504019, 'SETTLE_SEATS', '2030-04-19 13:00:01.37351+00', 0, '', '', 0, NULL, NULL),
	(7302608306960135211, 'PRUNE_EVENTS', '2030-04-26 12:00:01.405239+00', 0, '', '', 0, NULL, NULL),
	(3776037064919282917, 'PRUNE_EVENTS', '2030-04-26 12:00:02.616607+00', 0, '', '', 0, NULL, NULL),
	(550110188109171753, 'PRUNE_EVENTS', '2030-04-26 12:00:02.059633+00', 0, '', '', 0, NULL, NULL),
	(550110188109171753, 'SEND_MAIL', '2030-04-20 00:00:00+00', 0, '', '', 0, NULL, NULL),
	(2499659945255289507, 'PRUNE_EVENTS', '2030-04-26 12:00:03.516793+00', 0, '', '', 0, NULL, NULL),
	(5680112918504749877, 'DELIVER_WEBHOOKS', '2030-04-19 12:01:05.35322+00', 1, 'the webhook receiver answered 503 Service Unavailable', '', 2, NULL, NULL),
	(219339882418156703, 'PRUNE_EVENTS', '2030-04-26 12:00:03.543797+00', 0, '', '', 0, NULL, NULL),
	(3776037064919282917, 'SETTLE_SEATS', '2030-05-19 12:00:02.994169+00', 0, '', '', 0, NULL, NULL),
	(5680112918504749877, 'PRUNE_EVENTS', '2030-04-19 12:02:03.963792+00', 0, '', '', 0, NULL, NULL),
	(1665636013416504019, 'DELIVER_WEBHOOKS', '2030-04-19 12:01:05.518932+00', 1, 'the webhook receiver answered 503 Service Unavailable', '', 39, NULL, NULL),
	(3776037064919282917, 'SEND_MAIL', '2030-04-20 00:00:00+00', 0, '', '', 0, NULL, NULL),
	(1665636013416504019, 'SEND_MAIL', '2030-04-19 12:01:05.327131+00', 1, 'mail server 127.0.0.1:39683: EOF', '', 0, NULL, NULL);
INSERT INTO public.join_links VALUES
	(7302608306960135211, 1, '\x4a18fd9e2bd93817fdf55db0b89ab35f80726ed8731f42188f724569983ce04a', 'hooli', 'GROUP', '', 5, '2030-05-19', 20, 5, true, 'hal', '2030-04-19 12:00:01.591277+00'),
	(7302608306960135211, 2, '\x5a97afb290f04f37bd910058ad82531f86edfe9bfbea34e4213ea79fb0b5132c', 'nucleus', 'PROJECT', '1.', 5, '2030-05-19', 0, 4, false, 'hana', '2030-04-19 12:00:01.89219+00');
INSERT INTO public.mail_days VALUES
	(2864536659112448237, '2030-04-19', 2),
	(7302608306960135211, '2030-04-19', 6),
	(550110188109171753, '2030-04-19', 2),
	(3776037064919282917, '2030-04-19', 3),
	(1665636013416504019, '2030-04-19', 2);
INSERT INTO public.mail_recipients VALUES
	(2864536659112448237, '2030-04-19', '\x466748a98bc08155781cdbc85d298f88555cb909d332e9dd93480266ad2230bc', 2),
	(1665636013416504019, '2030-04-19', '\xc828d6b93b6a39e9d9632e863f62e7cc08c9278aa5120a2f0ff84d2449310d26', 1),
	(1665636013416504019, '2030-04-19', '\x903a2cead53b6157bafa6f06151c08b13db017a351d238a6d29794d087a31519', 1),
	(1665636013416504019, '2030-04-19', '\xb8d1d6b14cdbea5d5dd1d6c6ef0afc82983bfd5e9aaddec6f17a96e247bd57b1', 1),
	(7302608306960135211, '2030-04-19', '\x77c9a2d290aeb01038ae2eda946e16ad45bd0f185c9b06fc13e8bb9060b7922f', 1),
	(7302608306960135211, '2030-04-19', '\x656f52d2fa44babec2f85de128d5c487d357003ef3e3e985e8e1a034f4d311d1', 1),
	(7302608306960135211, '2030-04-19', '\x2a90bd0d4802b4ee386c03e7439983a47b7e0657327acbefdf62fb842d11a6bc', 1),
	(7302608306960135211, '2030-04-19', '\x3e5429db9de03ff1dd8df8f342528d4cde632b1d7b235340314d56a4b1781052', 1),
	(7302608306960135211, '2030-04-19', '\x2e3f493aa3f414fe28b78767d798fad42af753ace3b784b6484a1dd3157ecac8', 1),
	(7302608306960135211, '2030-04-19', '\x43a39f5e475c1c7b8c61f3bb5894c62e08bc6285af58b2695ff0e004f699a6f7', 1),
	(550110188109171753, '2030-04-19', '\xec622beaf9e45d6d9789fb19bb6b4b62be5de3f7b90df973439b9f5b2ebe9201', 1),
	(550110188109171753, '2030-04-19', '\x6e5620f4a5e42cfd6fbf825b9d8eac30cd2569423907cb498e3327229cda779f', 1),
	(3776037064919282917, '2030-04-19', '\x381aab237514abf54947bb23447ff2dc696f7f42e8565f517e53dfed5a86b18b', 1),
	(3776037064919282917, '2030-04-19', '\x29faae65a744d98fe629ededd44099c6322a94d3b139d4ddc738131c002d407c', 1),
	(3776037064919282917, '2030-04-19', '\xd01da62a9dce57c85ce77fe935317111adaa9f22063aa2d154bc9ac73971c05d', 1),
	(1665636013416504019, '2030-04-19', '\xdb3408e016bd4a388248677cef56b42df74da69eae514c59f149970ded4c7d6e', 0);
INSERT INTO public.mails VALUES
	(2864536659112448237, 'REMINDER', 2, '', '', 8, '2030-05-12 12:00:01.029312+00', false, DEFAULT, 0),
	(1665636013416504019, 'REMINDER', 2, '', '', 11, '2030-05-12 12:00:01.325223+00', false, DEFAULT, 0),
	(1665636013416504019, 'REMINDER', 4, '', '', 14, '2030-05-12 12:00:01.385433+00', false, DEFAULT, 0),
	(7302608306960135211, 'OPEN_REQUESTS', 0, '', '', 17, '2030-04-20 12:00:01.610445+00', false, DEFAULT, 0),
	(550110188109171753, 'OPEN_REQUESTS', 0, '', '', 25, '2030-04-20 12:00:02.181446+00', false, DEFAULT, 0),
	(3776037064919282917, 'REMINDER', 1, '', '', 29, '2030-05-12 12:00:02.994169+00', false, DEFAULT, 0),
	(3776037064919282917, 'REMINDER', 2, '', '', 30, '2030-05-12 12:00:03.012583+00', false, DEFAULT, 0),
	(3776037064919282917, 'OPEN_REQUESTS', 0, '', '', 33, '2030-04-20 12:00:03.208638+00', false, DEFAULT, 0),
	(1665636013416504019, 'INVITATION', 5, '', '', 34, '2030-04-19 12:01:03.977231+00', true, DEFAULT, 0);
INSERT INTO public.member_counts VALUES
	(1665636013416504019, '1.', 6, 5, 1),
	(1665636013416504019, '1.', 6, 0, 1),
	(1665636013416504019, '1.2.', 2, 0, 1),
	(1665636013416504019, '1.2.', 5, 0, 1),
	(7302608306960135211, '1.', 5, 0, 1),
	(550110188109171753, '1.', 5, 0, 5),
	(3776037064919282917, 's1.', 1, 5, 2);
INSERT INTO public.memberships VALUES
	(1665636013416504019, 'bo', '', 'acme', 5, NULL, 2, 'bo', '0001-01-01 00:00:00+00'),
	(1665636013416504019, 'dee', '', 'acme', 5, NULL, 4, 'dee', '0001-01-01 00:00:00+00'),
	(1665636013416504019, 'bo', '1.', 'design', 6, NULL, 2, 'bo', '0001-01-01 00:00:00+00'),
	(1665636013416504019, 'fay', '1.2.', 'icons', 2, NULL, 7, 'fay', '0001-01-01 00:00:00+00'),
	(1665636013416504019, 'cy', '', 'acme', 5, NULL, 3, 'zoe "佐藤" o''connor \ 🙂', '0001-01-01 00:00:00+00'),
	(1665636013416504019, 'bot', '', 'acme', 5, '2030-09-26', 8, 'bot', '0001-01-01 00:00:00+00'),
	(3887663125986926123, 'bo', '', 'globex', 7, NULL, 1, 'bo', '0001-01-01 00:00:00+00'),
	(2864536659112448237, 'vera', '', 'vandelay', 2, NULL, 6, 'vera', '0001-01-01 00:00:00+00'),
	(2864536659112448237, 'vee', '', 'vandelay', 2, NULL, 7, 'vee', '0001-01-01 00:00:00+00'),
	(2864536659112448237, 'val', '', 'vandelay', 7, NULL, 1, 'val', '2030-04-15 12:00:00.617334+00'),
	(2864536659112448237, 'von', '', 'vandelay', 5, NULL, 2, 'von', '2030-04-15 12:00:00.695256+00'),
	(2864536659112448237, 'viv', '', 'vandelay', 5, NULL, 4, 'viv', '2030-04-15 12:00:00.695256+00'),
	(2864536659112448237, 'vic', '', 'vandelay', 5, NULL, 3, 'vic', '2030-04-19 12:00:00.878248+00'),
	(2864536659112448237, 'vox', '', 'vandelay', 4, NULL, 5, 'vox', '2030-04-15 12:00:00.695256+00'),
	(1665636013416504019, 'ana', '', 'acme', 7, NULL, 1, 'ana', '2030-04-19 12:00:01.215116+00'),
	(1665636013416504019, 'eli', '1.', 'design', 6, NULL, 6, 'eli', '2030-04-19 12:00:01.215116+00'),
	(1665636013416504019, 'gus', '1.2.', 'icons', 5, NULL, 9, 'gus', '0001-01-01 00:00:00+00'),
	(7302608306960135211, 'hal', '', 'hooli', 7, NULL, 1, 'hal', '0001-01-01 00:00:00+00'),
	(7302608306960135211, 'hana', '', 'hooli', 6, NULL, 2, 'hana', '0001-01-01 00:00:00+00'),
	(7302608306960135211, 'link-granted', '', 'hooli', 5, NULL, 6, 'link-granted', '0001-01-01 00:00:00+00'),
	(7302608306960135211, 'domain-granted', '', 'hooli', 4, NULL, 7, 'domain-granted', '0001-01-01 00:00:00+00'),
	(7302608306960135211, 'open-granted', '1.', 'nucleus', 5, NULL, 8, 'open-granted', '0001-01-01 00:00:00+00'),
	(550110188109171753, 'pia', '', 'piper', 7, NULL, 1, 'pia', '0001-01-01 00:00:00+00'),
	(550110188109171753, 'seat-automatic', '1.', 'studio', 5, NULL, 2, 'seat-automatic', '0001-01-01 00:00:00+00'),
	(550110188109171753, 'seat-named', '', 'piper', 5, NULL, 3, 'seat-named', '0001-01-01 00:00:00+00'),
	(550110188109171753, 'seat-granted', '', 'piper', 5, NULL, 4, 'seat-granted', '0001-01-01 00:00:00+00'),
	(550110188109171753, 'seat-declined', '', 'piper', 5, NULL, 5, 'seat-declined', '0001-01-01 00:00:00+00'),
	(550110188109171753, 'seat-withdrawn', '', 'piper', 5, NULL, 6, 'seat-withdrawn', '0001-01-01 00:00:00+00'),
	(550110188109171753, 'seat-pending', '', 'piper', 5, NULL, 7, 'seat-pending', '0001-01-01 00:00:00+00'),
	(550110188109171753, 'seat-waiting', '', 'piper', 5, NULL, 8, 'seat-waiting', '0001-01-01 00:00:00+00'),
	(550110188109171753, 'seat-overtaken', '', 'piper', 5, NULL, 9, 'seat-overtaken', '0001-01-01 00:00:00+00'),
	(550110188109171753, 'line-first', '1.', 'studio', 5, NULL, 10, 'line-first', '0001-01-01 00:00:00+00'),
	(550110188109171753, 'line-second', '1.', 'studio', 5, NULL, 11, 'line-second', '0001-01-01 00:00:00+00'),
	(550110188109171753, 'line-and-waiting', '1.', 'studio', 5, NULL, 12, 'line-and-waiting', '0001-01-01 00:00:00+00'),
	(550110188109171753, 'line-left', '1.', 'studio', 5, NULL, 13, 'line-left', '0001-01-01 00:00:00+00'),
	(3776037064919282917, 'ian', '', 'initech', 7, NULL, 1, 'ian', '0001-01-01 00:00:00+00'),
	(3776037064919282917, 'dir-bound', '', 'initech', 5, NULL, 2, 'dir-bound', '0001-01-01 00:00:00+00'),
	(3776037064919282917, 'dir-grouped', '', 'initech', 5, NULL, 3, 'dir-grouped', '0001-01-01 00:00:00+00'),
	(3776037064919282917, 'dir-bound', 's1.', 'xwgtgort32ulvmmx6jmaqxis6c', 1, NULL, 2, 'dir-bound', '0001-01-01 00:00:00+00'),
	(3776037064919282917, 'dir-grouped', 's1.', 'xwgtgort32ulvmmx6jmaqxis6c', 1, NULL, 3, 'dir-grouped', '0001-01-01 00:00:00+00'),
	(3776037064919282917, 'dir-granted', '', 'initech', 5, NULL, 8, 'dir-granted', '0001-01-01 00:00:00+00'),
	(2499659945255289507, 'uma', '', 'umbrella', 7, NULL, 1, 'uma', '0001-01-01 00:00:00+00'),
	(219339882418156703, 'wes', '', 'wayne', 7, NULL, 1, 'wes', '0001-01-01 00:00:00+00'),
	(219339882418156703, 'will', '', 'wayne', 5, NULL, 2, 'will', '0001-01-01 00:00:00+00'),
	(219339882418156703, 'wyn', '', 'wayne', 5, NULL, 3, 'wyn', '0001-01-01 00:00:00+00'),
	(3887663125986926123, 'gil', '', 'globex', 5, NULL, 2, 'gil', '0001-01-01 00:00:00+00');
INSERT INTO public.nodes VALUES
	('QPM4QXTMW4EQEILAKRYRPXK7BW', '2027-01-02 17:25:44.540624+00');
INSERT INTO public.people VALUES
	(1665636013416504019, 2, '2030-03-10 12:00:00.082646+00', '0001-01-01 00:00:00+00', false, 'bo', 'bo', '[{"group_id":"acme","role":5},{"group_id":"design","trail":"1.","role":6}]', 5, 6, '0001-01-01 00:00:00+00', false),
	(1665636013416504019, 7, '2030-03-10 12:00:00.091836+00', '0001-01-01 00:00:00+00', false, 'fay', 'fay', '[{"group_id":"icons","trail":"1.2.","role":2}]', 0, 2, '0001-01-01 00:00:00+00', false),
	(1665636013416504019, 3, '2030-03-10 12:00:00.082646+00', '0001-01-01 00:00:00+00', false, 'cy', 'zoe "佐藤" o''connor \ 🙂', '[{"group_id":"acme","role":5}]', 5, 5, '0001-01-01 00:00:00+00', false),
	(1665636013416504019, 8, '2030-03-10 12:00:00.097296+00', '0001-01-01 00:00:00+00', false, 'bot', 'bot', '[{"group_id":"acme","role":5,"expires_on":"2030-09-26"}]', 5, 0, '0001-01-01 00:00:00+00', false),
	(3887663125986926123, 1, '2030-03-10 12:00:00.139135+00', '0001-01-01 00:00:00+00', false, 'bo', 'bo', '[{"group_id":"globex","role":7}]', 7, 7, '0001-01-01 00:00:00+00', false),
	(2864536659112448237, 1, '2030-03-10 12:00:00.173914+00', '2030-04-15 12:00:00.617334+00', false, 'val', 'val', '[{"group_id":"vandelay","role":7}]', 7, 7, '2030-04-15 12:00:00.617334+00', false),
	(2864536659112448237, 7, '2030-03-10 12:00:00.173914+00', '0001-01-01 00:00:00+00', false, 'vee', 'vee', '[{"group_id":"vandelay","role":2}]', 2, 0, '0001-01-01 00:00:00+00', true),
	(2864536659112448237, 6, '2030-03-10 12:00:00.173914+00', '0001-01-01 00:00:00+00', false, 'vera', 'vera', '[{"group_id":"vandelay","role":2}]', 2, 0, '0001-01-01 00:00:00+00', true),
	(2864536659112448237, 2, '2030-03-10 12:00:00.173914+00', '2030-04-15 12:00:00.695256+00', false, 'von', 'von', '[{"group_id":"vandelay","role":5}]', 5, 5, '2030-04-15 12:00:00.695256+00', false),
	(2864536659112448237, 3, '2030-03-10 12:00:00.173914+00', '2030-04-19 12:00:00.878248+00', false, 'vic', 'vic', '[{"group_id":"vandelay","role":5}]', 5, 5, '2030-04-19 12:00:00.878248+00', false),
	(2864536659112448237, 5, '2030-03-10 12:00:00.173914+00', '2030-04-15 12:00:00.695256+00', false, 'vox', 'vox', '[{"group_id":"vandelay","role":4}]', 4, 4, '2030-04-15 12:00:00.695256+00', false),
	(2864536659112448237, 4, '2030-03-10 12:00:00.173914+00', '2030-04-15 12:00:00.695256+00', false, 'viv', 'viv', '[{"group_id":"vandelay","role":5}]', 5, 5, '2030-04-15 12:00:00.695256+00', false),
	(1665636013416504019, 4, '2030-03-10 12:00:00.082646+00', '0001-01-01 00:00:00+00', true, 'dee', 'dee', '[{"group_id":"acme","role":5}]', 5, 0, '0001-01-01 00:00:00+00', false),
	(1665636013416504019, 1, '2030-03-10 12:00:00.062145+00', '2030-04-19 12:00:01.215116+00', false, 'ana', 'ana', '[{"group_id":"acme","role":7}]', 7, 7, '2030-04-19 12:00:01.215116+00', false),
	(1665636013416504019, 6, '2030-03-10 12:00:00.086583+00', '2030-04-19 12:00:01.215116+00', false, 'eli', 'eli', '[{"group_id":"design","trail":"1.","role":6}]', 0, 6, '2030-04-19 12:00:01.215116+00', false),
	(1665636013416504019, 9, '2030-04-19 12:00:01.345016+00', '0001-01-01 00:00:00+00', false, 'gus', 'gus', '[{"group_id":"icons","trail":"1.2.","role":5}]', 0, 5, '0001-01-01 00:00:00+00', false),
	(7302608306960135211, 1, '2030-04-19 12:00:01.405239+00', '0001-01-01 00:00:00+00', false, 'hal', 'hal', '[{"group_id":"hooli","role":7}]', 7, 7, '0001-01-01 00:00:00+00', false),
	(7302608306960135211, 2, '2030-04-19 12:00:01.437184+00', '0001-01-01 00:00:00+00', false, 'hana', 'hana', '[{"group_id":"hooli","role":6}]', 6, 6, '0001-01-01 00:00:00+00', false),
	(7302608306960135211, 6, '2030-04-19 12:00:01.631805+00', '0001-01-01 00:00:00+00', false, 'link-granted', 'link-granted', '[{"group_id":"hooli","role":5}]', 5, 5, '0001-01-01 00:00:00+00', false),
	(7302608306960135211, 7, '2030-04-19 12:00:01.705062+00', '0001-01-01 00:00:00+00', false, 'domain-granted', 'domain-granted', '[{"group_id":"hooli","role":4}]', 4, 4, '0001-01-01 00:00:00+00', false),
	(7302608306960135211, 8, '2030-04-19 12:00:01.910239+00', '0001-01-01 00:00:00+00', false, 'open-granted', 'open-granted', '[{"group_id":"nucleus","trail":"1.","role":5}]', 0, 5, '0001-01-01 00:00:00+00', false),
	(550110188109171753, 1, '2030-04-19 12:00:02.059633+00', '0001-01-01 00:00:00+00', false, 'pia', 'pia', '[{"group_id":"piper","role":7}]', 7, 7, '0001-01-01 00:00:00+00', false),
	(550110188109171753, 2, '2030-04-19 12:00:02.125315+00', '0001-01-01 00:00:00+00', false, 'seat-automatic', 'seat-automatic', '[{"group_id":"studio","trail":"1.","role":5}]', 0, 5, '0001-01-01 00:00:00+00', false),
	(550110188109171753, 3, '2030-04-19 12:00:02.135536+00', '0001-01-01 00:00:00+00', false, 'seat-named', 'seat-named', '[{"group_id":"piper","role":5}]', 5, 5, '0001-01-01 00:00:00+00', false),
	(550110188109171753, 4, '2030-04-19 12:00:02.135536+00', '0001-01-01 00:00:00+00', false, 'seat-granted', 'seat-granted', '[{"group_id":"piper","role":5}]', 5, 5, '0001-01-01 00:00:00+00', false),
	(550110188109171753, 5, '2030-04-19 12:00:02.135536+00', '0001-01-01 00:00:00+00', false, 'seat-declined', 'seat-declined', '[{"group_id":"piper","role":5}]', 5, 5, '0001-01-01 00:00:00+00', false),
	(550110188109171753, 6, '2030-04-19 12:00:02.135536+00', '0001-01-01 00:00:00+00', false, 'seat-withdrawn', 'seat-withdrawn', '[{"group_id":"piper","role":5}]', 5, 5, '0001-01-01 00:00:00+00', false),
	(550110188109171753, 7, '2030-04-19 12:00:02.135536+00', '0001-01-01 00:00:00+00', false, 'seat-pending', 'seat-pending', '[{"group_id":"piper","role":5}]', 5, 5, '0001-01-01 00:00:00+00', false),
	(550110188109171753, 8, '2030-04-19 12:00:02.135536+00', '0001-01-01 00:00:00+00', false, 'seat-waiting', 'seat-waiting', '[{"group_id":"piper","role":5}]', 5, 5, '0001-01-01 00:00:00+00', false),
	(550110188109171753, 9, '2030-04-19 12:00:02.135536+00', '0001-01-01 00:00:00+00', false, 'seat-overtaken', 'seat-overtaken', '[{"group_id":"piper","role":5}]', 5, 5, '0001-01-01 00:00:00+00', false),
	(550110188109171753, 10, '2030-04-19 12:00:02.289507+00', '0001-01-01 00:00:00+00', false, 'line-first', 'line-first', '[{"group_id":"studio","trail":"1.","role":5}]', 0, 5, '0001-01-01 00:00:00+00', false),
	(550110188109171753, 11, '2030-04-19 12:00:02.320421+00', '0001-01-01 00:00:00+00', false, 'line-second', 'line-second', '[{"group_id":"studio","trail":"1.","role":5}]', 0, 5, '0001-01-01 00:00:00+00', false),
	(550110188109171753, 12, '2030-04-19 12:00:02.36813+00', '0001-01-01 00:00:00+00', false, 'line-and-waiting', 'line-and-waiting', '[{"group_id":"studio","trail":"1.","role":5}]', 0, 5, '0001-01-01 00:00:00+00', false),
	(550110188109171753, 13, '2030-04-19 12:00:02.404094+00', '0001-01-01 00:00:00+00', false, 'line-left', 'line-left', '[{"group_id":"studio","trail":"1.","role":5}]', 0, 5, '0001-01-01 00:00:00+00', false),
	(3776037064919282917, 1, '2030-04-19 12:00:02.616607+00', '0001-01-01 00:00:00+00', false, 'ian', 'ian', '[{"group_id":"initech","role":7}]', 7, 7, '0001-01-01 00:00:00+00', false),
	(3776037064919282917, 2, '2030-04-19 12:00:02.733137+00', '0001-01-01 00:00:00+00', false, 'dir-bound', 'dir-bound', '[{"group_id":"initech","role":5},{"group_id":"xwgtgort32ulvmmx6jmaqxis6c","trail":"s1.","role":1}]', 5, 5, '0001-01-01 00:00:00+00', false),
	(3776037064919282917, 3, '2030-04-19 12:00:02.756539+00', '0001-01-01 00:00:00+00', false, 'dir-grouped', 'dir-grouped', '[{"group_id":"initech","role":5},{"group_id":"xwgtgort32ulvmmx6jmaqxis6c","trail":"s1.","role":1}]', 5, 5, '0001-01-01 00:00:00+00', false),
	(3776037064919282917, 8, '2030-04-19 12:00:03.297613+00', '0001-01-01 00:00:00+00', false, 'dir-granted', 'dir-granted', '[{"group_id":"initech","role":5}]', 5, 5, '0001-01-01 00:00:00+00', false),
	(2499659945255289507, 1, '2030-04-19 12:00:03.516793+00', '0001-01-01 00:00:00+00', false, 'uma', 'uma', '[{"group_id":"umbrella","role":7}]', 7, 7, '0001-01-01 00:00:00+00', false),
	(219339882418156703, 1, '2030-04-19 12:00:03.543797+00', '0001-01-01 00:00:00+00', false, 'wes', 'wes', '[{"group_id":"wayne","role":7}]', 7, 7, '0001-01-01 00:00:00+00', false),
	(219339882418156703, 2, '2030-04-19 12:00:03.594803+00', '0001-01-01 00:00:00+00', false, 'will', 'will', '[{"group_id":"wayne","role":5}]', 5, 5, '0001-01-01 00:00:00+00', false),
	(219339882418156703, 3, '2030-04-19 12:00:03.594803+00', '0001-01-01 00:00:00+00', false, 'wyn', 'wyn', '[{"group_id":"wayne","role":5}]', 5, 5, '0001-01-01 00:00:00+00', false),
	(3887663125986926123, 2, '2030-04-19 12:01:03.871179+00', '0001-01-01 00:00:00+00', false, 'gil', 'gil', '[{"group_id":"globex","role":5}]', 5, 5, '0001-01-01 00:00:00+00', false);
INSERT INTO public.removals VALUES
	('bo', '', 2864536659112448237, '', false),
	('hugo', '', 7302608306960135211, '', false),
	('hank', '', 7302608306960135211, '', false),
	('hedy', '', 7302608306960135211, '', false),
	('open-declined', '', 7302608306960135211, '1.', false),
	('', 'dir-inactive@initech.example', 3776037064919282917, '', true),
	('dir-inactive', '', 3776037064919282917, '', true),
	('dir-inactive', '', 3776037064919282917, '', false),
	('', 'dir-readdressed@initech.example', 3776037064919282917, '', true),
	('dir-readdressed', '', 3776037064919282917, '', true),
	('dir-readdressed', '', 3776037064919282917, '', false),
	('', 'dir-deleted@initech.example', 3776037064919282917, '', true),
	('dir-deleted', '', 3776037064919282917, '', true),
	('dir-deleted', '', 3776037064919282917, '', false),
	('dir-removed', '', 3776037064919282917, '', false),
	('', 'dir-uninvited@outside.example', 3776037064919282917, '', true),
	('dir-declined', '', 3776037064919282917, '', false),
	('gwen', '', 3887663125986926123, '', false);
INSERT INTO public.requests VALUES
	(7302608306960135211, 1, 'link-granted', '', 'hooli', 'GROUP', '', 5, '', 'LINK', 1, '', 'From the team''s wiki', 'GRANTED', '2030-04-19 12:00:01.610445+00', '2030-04-19 12:00:01.631805+00'),
	(7302608306960135211, 2, 'domain-granted', '', 'hooli', 'GROUP', '', 4, '', 'DOMAIN', 0, 'hooli.example', '', 'GRANTED', '2030-04-19 12:00:01.697225+00', '2030-04-19 12:00:01.705062+00'),
	(7302608306960135211, 3, 'link-declined', '', 'hooli', 'GROUP', '', 5, '', 'LINK', 1, '', 'From the team''s wiki', 'DECLINED', '2030-04-19 12:00:01.728009+00', '2030-04-19 12:00:01.73737+00'),
	(7302608306960135211, 4, 'domain-declined', '', 'hooli', 'GROUP', '', 4, '', 'DOMAIN', 0, 'hooli.example', '', 'DECLINED', '2030-04-19 12:00:01.768347+00', '2030-04-19 12:00:01.777865+00'),
	(7302608306960135211, 5, 'link-withdrawn', '', 'hooli', 'GROUP', '', 5, '', 'LINK', 1, '', 'From the team''s wiki', 'WITHDRAWN', '2030-04-19 12:00:01.80055+00', '2030-04-19 12:00:01.810505+00'),
	(7302608306960135211, 6, 'domain-withdrawn', '', 'hooli', 'GROUP', '', 4, '', 'DOMAIN', 0, 'hooli.example', '', 'WITHDRAWN', '2030-04-19 12:00:01.837128+00', '2030-04-19 12:00:01.848532+00'),
	(7302608306960135211, 7, 'link-pending', '', 'hooli', 'GROUP', '', 5, '', 'LINK', 1, '', 'From the team''s wiki', 'PENDING', '2030-04-19 12:00:01.865694+00', '2030-04-19 12:00:01.865694+00'),
	(7302608306960135211, 8, 'domain-pending', '', 'hooli', 'GROUP', '', 4, '', 'DOMAIN', 0, 'hooli.example', '', 'PENDING', '2030-04-19 12:00:01.878144+00', '2030-04-19 12:00:01.878144+00'),
	(7302608306960135211, 9, 'open-granted', '', 'nucleus', 'PROJECT', '1.', 5, '', 'LINK', 2, '', 'From the team''s wiki', 'GRANTED', '2030-04-19 12:00:01.910239+00', '2030-04-19 12:00:01.910239+00'),
	(7302608306960135211, 10, 'link-waiting', '', 'hooli', 'GROUP', '', 5, '', 'LINK', 1, '', 'From the team''s wiki', 'WAITING_FOR_SEAT', '2030-04-19 12:00:01.934304+00', '2030-04-19 12:00:01.940593+00'),
	(7302608306960135211, 11, 'domain-waiting', '', 'hooli', 'GROUP', '', 4, '', 'DOMAIN', 0, 'hooli.example', '', 'WAITING_FOR_SEAT', '2030-04-19 12:00:01.970015+00', '2030-04-19 12:00:01.975741+00'),
	(7302608306960135211, 12, 'open-waiting', '', 'nucleus', 'PROJECT', '1.', 5, '', 'LINK', 2, '', 'From the team''s wiki', 'WAITING_FOR_SEAT', '2030-04-19 12:00:01.985409+00', '2030-04-19 12:00:01.985409+00'),
	(7302608306960135211, 13, 'open-declined', '', 'nucleus', 'PROJECT', '1.', 5, '', 'LINK', 2, '', 'From the team''s wiki', 'DECLINED', '2030-04-19 12:00:01.99678+00', '2030-04-19 12:00:02.002539+00'),
	(7302608306960135211, 14, 'hugo', '', 'nucleus', 'PROJECT', '1.', 5, '', 'LINK', 2, '', 'From the team''s wiki', 'PENDING', '2030-04-19 12:00:02.020213+00', '2030-04-19 12:00:02.020213+00'),
	(7302608306960135211, 15, 'link-ended', '', 'hooli', 'GROUP', '', 5, '', 'LINK', 3, '', 'From the team''s wiki', 'WITHDRAWN', '2030-04-19 12:00:02.035671+00', '2030-04-19 12:00:02.040166+00'),
	(550110188109171753, 1, 'seat-granted', '', 'piper', 'GROUP', '', 0, 'viewer', 'MEMBER', 0, '', '', 'GRANTED', '2030-04-19 12:00:02.181446+00', '2030-04-19 12:00:02.1969+00'),
	(550110188109171753, 2, 'seat-declined', '', 'piper', 'GROUP', '', 0, 'viewer', 'MEMBER', 0, '', '', 'DECLINED', '2030-04-19 12:00:02.430193+00', '2030-04-19 12:00:02.447085+00'),
	(550110188109171753, 3, 'seat-withdrawn', '', 'piper', 'GROUP', '', 0, 'viewer', 'MEMBER', 0, '', '', 'WITHDRAWN', '2030-04-19 12:00:02.473744+00', '2030-04-19 12:00:02.485001+00'),
	(550110188109171753, 4, 'seat-pending', '', 'piper', 'GROUP', '', 0, 'viewer', 'MEMBER', 0, '', '', 'PENDING', '2030-04-19 12:00:02.505073+00', '2030-04-19 12:00:02.505073+00'),
	(550110188109171753, 5, 'seat-waiting', '', 'piper', 'GROUP', '', 0, 'viewer', 'MEMBER', 0, '', '', 'WAITING_FOR_SEAT', '2030-04-19 12:00:02.515337+00', '2030-04-19 12:00:02.522626+00'),
	(550110188109171753, 6, 'line-and-waiting', '', 'piper', 'GROUP', '', 0, 'viewer', 'MEMBER', 0, '', '', 'WAITING_FOR_SEAT', '2030-04-19 12:00:02.534935+00', '2030-04-19 12:00:02.541451+00'),
	(550110188109171753, 7, 'seat-overtaken', '', 'piper', 'GROUP', '', 0, 'viewer', 'MEMBER', 0, '', '', 'WAITING_FOR_SEAT', '2030-04-19 12:00:02.564518+00', '2030-04-19 12:00:02.572686+00'),
	(3776037064919282917, 1, 'dir-granted', '', 'initech', 'GROUP', '', 5, '', 'DIRECTORY', 0, '', '', 'GRANTED', '2030-04-19 12:00:03.208638+00', '2030-04-19 12:00:03.297613+00'),
	(3776037064919282917, 2, 'dir-declined', '', 'initech', 'GROUP', '', 5, '', 'DIRECTORY', 0, '', '', 'DECLINED', '2030-04-19 12:00:03.344287+00', '2030-04-19 12:00:03.384093+00'),
	(3776037064919282917, 3, 'dir-withdrawn', '', 'initech', 'GROUP', '', 5, '', 'DIRECTORY', 0, '', '', 'WITHDRAWN', '2030-04-19 12:00:03.420033+00', '2030-04-19 12:00:03.459983+00'),
	(3776037064919282917, 4, 'dir-waiting', '', 'initech', 'GROUP', '', 5, '', 'DIRECTORY', 0, '', '', 'WAITING_FOR_SEAT', '2030-04-19 12:00:03.481568+00', '2030-04-19 12:00:03.481568+00'),
	(3776037064919282917, 5, '', 'dir-waiting@outside.example', 'initech', 'GROUP', '', 5, '', 'DIRECTORY', 0, '', '', 'WAITING_FOR_SEAT', '2030-04-19 12:00:03.494015+00', '2030-04-19 12:00:03.494015+00');
INSERT INTO public.revocations VALUES
	('user e7ddef299291b3f9d0c9d9bf46f9e76ef006ff2a83caa670e654b9a5efc9e164', '2027-01-02 17:25:43.64137+00'),
	('staff e7da824a74f63dca52274274faf0c2f71513636bb3d1d741d79ff107407836e6', '2027-01-02 17:25:43.662497+00');
INSERT INTO public.roles VALUES
	(1, NULL);
INSERT INTO public.roots VALUES
	(1665636013416504019, 47, 6, 2, '{"id": 1665636013416504019, "name": "acme", "peak": 7, "plan": {"name": "Premium", "seats": 8, "active": true, "termEndsOn": "2031-04-19", "purchaseUrl": "https://app.example.com/billing", "seatControl": "BLOCK_OVERAGES", "billableFrom": 2, "termStartsOn": "2030-04-19"}, "holds": [{"paid": 0, "role": 5, "size": 2}], "seats": {"chat": {"outside": 3, "waiting": 3, "assigned": 2, "seenUpTo": 9}, "code_suggestions": {"outside": 2, "waiting": 2, "assigned": 3, "released": 1, "seenUpTo": 9}}, "peakAt": "2030-04-19T12:00:01.172856Z", "people": [{"paid": 7, "role": 7, "size": 1}, {"paid": 5, "role": 5, "size": 1}, {"paid": 6, "role": 5, "size": 1}, {"paid": 6, "role": 0, "size": 1}, {"paid": 2, "role": 0, "size": 1}, {"paid": 0, "role": 5, "size": 2}, {"paid": 5, "role": 0, "size": 1}], "groupId": "acme", "lastSeq": 39, "version": 47, "callouts": {"ALL_SEATS_USED": {"number": 0, "dismissed": true}}, "lastJoin": 9, "settleAt": "2030-04-19T13:00:01.37351Z", "lastGroup": 2, "latestDay": {"day": "2030-04-19", "used": 7, "closing": 6, "purchased": 8}, "purchases": [{"name": "Duo Pro", "addOn": "code_suggestions", "idleDays": 30, "quantity": 3, "startsOn": "2030-03-10", "wasActive": true, "autoAssign": true, "idleCheckAt": "2030-04-19T13:00:01.37351Z"}, {"xid": "A-1", "name": "Chat", "addOn": "chat", "renewal": {"quantity": 4, "startsOn": "2030-06-18", "expiresOn": "2031-05-24"}, "assignTo": [{"trail": "1.", "groupId": "design"}], "quantity": 2, "startsOn": "2030-04-19", "expiresOn": "2031-05-24", "wasActive": true, "autoAssign": true}], "dismissals": 1, "nextExpiry": "2030-05-19T12:00:01.325223Z", "lastEventAt": "2030-04-19T12:01:03.954356Z", "lastInvitation": 5, "permanentOwners": 1, "billableWithoutPlan": 2}', DEFAULT, DEFAULT, DEFAULT, DEFAULT, DEFAULT),
	(3887663125986926123, 5, 2, 0, '{"id": 3887663125986926123, "name": "globex", "peak": 3, "plan": {"name": "Premium", "seats": 5, "active": false, "seatControl": "BLOCK_OVERAGES", "billableFrom": 2, "termStartsOn": "2030-03-10"}, "holds": [], "seats": {}, "peakAt": "2030-04-19T12:01:03.871179Z", "people": [{"paid": 7, "role": 7, "size": 1}, {"paid": 5, "role": 5, "size": 1}], "groupId": "globex", "lastSeq": 6, "peakSeq": 5, "version": 5, "lastJoin": 3, "latestDay": {"day": "2030-04-19", "used": 3, "closing": 2, "purchased": 5}, "lastEventAt": "2030-04-19T12:01:03.88333Z", "permanentOwners": 1, "billableWithoutPlan": 2}', DEFAULT, DEFAULT, DEFAULT, DEFAULT, DEFAULT),
	(2864536659112448237, 53, 5, 2, '{"id": 2864536659112448237, "name": "Vandelay Industries", "peak": 7, "plan": {"asOf": "2030-04-15T12:00:00.658034027Z", "name": "Team", "seats": 1, "active": true, "nextTerm": {"seats": 6, "endsOn": "2032-04-14", "startsOn": "2031-04-15"}, "termEndsOn": "2031-04-15", "seatControl": "ALLOW_OVERAGES", "billableFrom": 2, "termStartsOn": "2030-04-15", "dormantAfterDays": 30}, "holds": [{"paid": 0, "role": 2, "size": 1}, {"paid": 0, "role": 5, "size": 1}], "seats": {"chat": {"waiting": 2, "assigned": 4, "seenUpTo": 9, "reclaimed": 1}}, "peakAt": "2030-04-15T12:00:00.62329Z", "people": [{"paid": 7, "role": 7, "size": 1}, {"paid": 0, "role": 2, "size": 2}, {"paid": 5, "role": 5, "size": 3}, {"paid": 4, "role": 4, "size": 1}], "groupId": "vandelay", "lastSeq": 31, "version": 53, "dormancy": {"people": 2, "checkAt": "2030-04-20T12:00:00.850927Z"}, "lastJoin": 9, "overages": [{"used": 7, "bought": 2}], "settleAt": "2030-04-19T13:00:01.156367Z", "lastGroup": 1, "latestDay": {"day": "2030-04-19", "used": 6, "closing": 5, "purchased": 1}, "purchases": [{"asOf": "2030-04-15T12:00:00.66962917Z", "name": "Chat", "addOn": "chat", "idleDays": 30, "quantity": 4, "startsOn": "2030-03-10", "wasActive": true, "autoAssign": true, "idleCheckAt": "2030-04-19T13:00:01.156367Z"}], "nextExpiry": "2030-05-19T12:00:00.992191Z", "lastEventAt": "2030-04-19T12:00:01.149063Z", "lastInvitation": 2, "permanentOwners": 1, "billableWithoutPlan": 2}', DEFAULT, DEFAULT, DEFAULT, DEFAULT, DEFAULT),
	(7302608306960135211, 40, 5, 0, '{"id": 7302608306960135211, "name": "hooli", "peak": 5, "plan": {"name": "Premium", "seats": 5, "active": true, "seatControl": "BLOCK_OVERAGES", "billableFrom": 2, "termStartsOn": "2030-04-19"}, "holds": [], "seats": {}, "peakAt": "2030-04-19T12:00:01.476005Z", "people": [{"paid": 7, "role": 7, "size": 1}, {"paid": 6, "role": 6, "size": 1}, {"paid": 5, "role": 5, "size": 1}, {"paid": 4, "role": 4, "size": 1}, {"paid": 5, "role": 0, "size": 1}], "domains": {"join": "APPROVAL", "role": 4, "names": ["bücher.example", "hooli.example"]}, "groupId": "hooli", "lastSeq": 48, "peakSeq": 7, "version": 40, "lastJoin": 8, "requests": {"last": 15, "mailAt": "2030-04-20T12:00:01.610445Z", "pending": 3, "waiting": [{"paid": 5, "role": 5, "size": 2}, {"paid": 4, "role": 4, "size": 1}]}, "lastGroup": 1, "latestDay": {"day": "2030-04-19", "used": 5, "closing": 5, "purchased": 5}, "lastEventAt": "2030-04-19T12:00:02.040166Z", "lastJoinLink": 3, "permanentOwners": 1, "billableWithoutPlan": 2}', DEFAULT, DEFAULT, DEFAULT, DEFAULT, DEFAULT),
	(550110188109171753, 37, 13, 0, '{"id": 550110188109171753, "name": "piper", "peak": 13, "holds": [], "seats": {"editor": {"assigned": 2}, "viewer": {"outside": 6, "waiting": 4, "assigned": 3, "seenUpTo": 13}}, "peakAt": "2030-04-19T12:00:02.404094Z", "people": [{"paid": 7, "role": 7, "size": 1}, {"paid": 5, "role": 0, "size": 5}, {"paid": 5, "role": 5, "size": 7}], "groupId": "piper", "lastSeq": 35, "peakSeq": 22, "version": 37, "lastJoin": 13, "requests": {"last": 7, "mailAt": "2030-04-20T12:00:02.181446Z", "pending": 1, "waitingFor": {"viewer": 3}}, "lastGroup": 1, "latestDay": {"day": "2030-04-19", "used": 13, "closing": 13}, "purchases": [{"name": "Editor", "addOn": "editor", "family": "studio", "quantity": 3, "startsOn": "2030-04-19", "wasActive": true}, {"name": "Viewer", "addOn": "viewer", "family": "studio", "assignTo": [{"trail": "1.", "groupId": "studio"}], "quantity": 3, "startsOn": "2030-04-19", "wasActive": true, "autoAssign": true}], "lastEventAt": "2030-04-19T12:00:02.591141Z", "permanentOwners": 1, "billableWithoutPlan": 2}', DEFAULT, DEFAULT, DEFAULT, DEFAULT, DEFAULT),
	(3776037064919282917, 55, 4, 1, '{"id": 3776037064919282917, "name": "initech", "peak": 4, "plan": {"name": "Premium", "seats": 5, "active": true, "seatControl": "BLOCK_OVERAGES", "billableFrom": 2, "termStartsOn": "2030-04-19"}, "scim": {"users": 14, "tokens": [{"hash": "Iqyd+vCNfs4BD+363Ie23gC2gFdyfgEkN/e6zwcQuUI=", "createdAt": "2030-04-19T12:00:02.678231Z"}, {"hash": "BHY67FyiVbnSx2KniJ8UxRuIwbjKVYXOXUm7tnbTElM=", "ownerId": "ian", "createdAt": "2030-04-19T12:00:02.69274Z"}], "lastUser": 15}, "holds": [{"paid": 0, "role": 5, "size": 1}], "seats": {"chat": {"outside": 2, "assigned": 2, "seenUpTo": 8}}, "peakAt": "2030-04-19T12:00:02.782413Z", "people": [{"paid": 7, "role": 7, "size": 1}, {"paid": 5, "role": 5, "size": 3}], "domains": {"names": ["initech.example"]}, "groupId": "initech", "lastSeq": 42, "peakSeq": 9, "version": 55, "lastJoin": 8, "requests": {"last": 5, "mailAt": "2030-04-20T12:00:03.208638Z", "waiting": [{"paid": 5, "role": 5, "size": 2}]}, "settleAt": "2030-05-19T12:00:02.994169Z", "lastGroup": 2, "latestDay": {"day": "2030-04-19", "used": 4, "closing": 4, "purchased": 5}, "purchases": [{"name": "Chat", "addOn": "chat", "assignTo": [{"trail": "s1.", "groupId": "xwgtgort32ulvmmx6jmaqxis6c"}], "quantity": 3, "startsOn": "2030-04-19", "wasActive": true, "autoAssign": true}], "nextExpiry": "2030-05-19T12:00:02.994169Z", "lastEventAt": "2030-04-19T12:00:03.494015Z", "lastInvitation": 2, "permanentOwners": 1, "billableWithoutPlan": 2}', DEFAULT, DEFAULT, DEFAULT, DEFAULT, DEFAULT),
	(2499659945255289507, 16, 1, 0, '{"id": 2499659945255289507, "name": "umbrella", "peak": 1, "plan": {"name": "Pro", "seats": 7, "active": true, "selfServe": true, "termEndsOn": "2030-05-19", "seatControl": "BLOCK_OVERAGES", "billableFrom": 2, "termStartsOn": "2030-04-19"}, "holds": [], "seats": {"chat": {"assigned": 1, "seenUpTo": 1}}, "peakAt": "2030-04-19T12:00:03.678406Z", "people": [{"paid": 7, "role": 7, "size": 1}], "stripe": {"heard": 3, "items": [{"subscriptionId": "sub_0001"}, {"addOn": "chat", "subscriptionId": "sub_0001"}], "recorded": 3}, "groupId": "umbrella", "lastSeq": 6, "version": 16, "lastJoin": 1, "latestDay": {"day": "2030-04-19", "used": 1, "closing": 1, "purchased": 7}, "purchases": [{"xid": "si_0_1", "name": "chat", "addOn": "chat", "quantity": 2, "startsOn": "2030-04-19", "wasActive": true, "autoAssign": true}], "lastEventAt": "2030-04-19T12:00:03.80991Z", "permanentOwners": 1, "billableWithoutPlan": 2}', DEFAULT, DEFAULT, DEFAULT, DEFAULT, DEFAULT),
	(219339882418156703, 6, 3, 0, '{"id": 219339882418156703, "name": "wayne", "peak": 3, "plan": {"name": "Grow", "seats": 1, "active": true, "termEndsOn": "2030-05-19", "seatControl": "FOLLOW_USE", "billableFrom": 2, "termStartsOn": "2030-04-19"}, "holds": [], "seats": {}, "peakAt": "2030-04-19T12:00:03.684873Z", "people": [{"paid": 7, "role": 7, "size": 1}, {"paid": 5, "role": 5, "size": 2}], "stripe": {"heard": 1, "items": [{"subscriptionId": "sub_0002"}], "sentAt": "2030-04-19T12:00:03.706492Z", "recorded": 1}, "groupId": "wayne", "lastSeq": 4, "version": 6, "lastJoin": 3, "latestDay": {"day": "2030-04-19", "used": 3, "closing": 3, "purchased": 3}, "lastEventAt": "2030-04-19T12:00:03.684873Z", "permanentOwners": 1, "billableWithoutPlan": 2}', DEFAULT, DEFAULT, DEFAULT, DEFAULT, DEFAULT),
	(5680112918504749877, 2, 0, 0, '{"id": 5680112918504749877, "name": "wound-up", "peak": 0, "holds": [], "seats": {}, "people": [], "deleted": true, "groupId": "wound-up", "lastSeq": 3, "version": 2, "lastJoin": 0, "latestDay": {"day": "2030-04-19", "used": 0, "closing": 0}, "lastEventAt": "2030-04-19T12:01:03.963792Z", "permanentOwners": 0, "billableWithoutPlan": 2}', DEFAULT, DEFAULT, DEFAULT, DEFAULT, DEFAULT);
INSERT INTO public.scim_calls VALUES
	(3776037064919282917, false, '[{"at": "2030-04-19T12:00:03.50424Z", "path": "/Users", "method": "GET", "status": 200}, {"at": "2030-04-19T12:00:03.500951Z", "path": "/Users", "method": "POST", "status": 201}, {"at": "2030-04-19T12:00:03.489305Z", "path": "/Users", "method": "POST", "status": 201}, {"at": "2030-04-19T12:00:03.429353Z", "path": "/Users", "method": "POST", "status": 201}, {"at": "2030-04-19T12:00:03.359798Z", "path": "/Users", "method": "POST", "status": 201}, {"at": "2030-04-19T12:00:03.220371Z", "path": "/Users", "method": "POST", "status": 201}, {"at": "2030-04-19T12:00:03.11722Z", "path": "/Groups", "method": "POST", "status": 201}, {"at": "2030-04-19T12:00:03.102174Z", "path": "/Groups", "method": "POST", "status": 201}, {"at": "2030-04-19T12:00:03.067117Z", "path": "/Users", "method": "POST", "status": 201}, {"at": "2030-04-19T12:00:03.056912Z", "path": "/Users/usosdfbzl2nl1-9", "method": "PATCH", "status": 200}]'),
	(3776037064919282917, true, '[{"at": "2030-04-19T12:00:03.077044Z", "path": "/Users", "error": "The user usosdfbzl2nl1-10 has this userName already.", "method": "POST", "status": 409}]');
INSERT INTO public.scim_groups VALUES
	(3776037064919282917, 1, 'engineering', 'g-1', '{"externalId": "g-1", "displayName": "Engineering"}', '2030-04-19 12:00:03.083936+00', '2030-04-19 12:00:03.083936+00', 'xwgtgort32ulvmmx6jmaqxis6c'),
	(3776037064919282917, 2, 'nobody yet', NULL, '{"displayName": "Nobody yet"}', '2030-04-19 12:00:03.104685+00', '2030-04-19 12:00:03.104685+00', 'gqh6jlxfx4bsdr5elnsw6ao5vk');
INSERT INTO public.scim_members VALUES
	(3776037064919282917, 1, 1),
	(3776037064919282917, 1, 2),
	(3776037064919282917, 1, 7),
	(3776037064919282917, 1, 8);
INSERT INTO public.scim_users VALUES
	(3776037064919282917, 1, 'dir-bound@initech.example', 'x-dir-bound@initech.example', '{"active": true, "userName": "dir-bound@initech.example", "externalId": "x-dir-bound@initech.example"}', '2030-04-19 12:00:02.733137+00', '2030-04-19 12:00:02.733137+00', true, '{dir-bound@initech.example}', DEFAULT, 'dir-bound', 'dir-bound@initech.example', false),
	(3776037064919282917, 2, 'dir-grouped@initech.example', 'x-dir-grouped@initech.example', '{"active": true, "userName": "dir-grouped@initech.example", "externalId": "x-dir-grouped@initech.example"}', '2030-04-19 12:00:02.756539+00', '2030-04-19 12:00:02.756539+00', true, '{dir-grouped@initech.example}', DEFAULT, 'dir-grouped', 'dir-grouped@initech.example', false),
	(3776037064919282917, 3, 'dir-inactive@initech.example', 'x-dir-inactive@initech.example', '{"active": false, "userName": "dir-inactive@initech.example", "externalId": "x-dir-inactive@initech.example"}', '2030-04-19 12:00:02.782413+00', '2030-04-19 12:00:02.792452+00', false, '{dir-inactive@initech.example}', DEFAULT, 'dir-inactive', 'dir-inactive@initech.example', false),
	(3776037064919282917, 4, 'dir-readdressed@initech.example', 'x-dir-readdressed@initech.example', '{"active": false, "userName": "dir-readdressed@initech.example", "externalId": "x-dir-readdressed@initech.example"}', '2030-04-19 12:00:02.831497+00', '2030-04-19 12:00:02.849994+00', false, '{dir-readdressed@initech.example}', DEFAULT, 'dir-readdressed', 'dir-readdressed@initech.example', false),
	(3776037064919282917, 6, 'dir-removed@initech.example', 'x-dir-removed@initech.example', '{"active": true, "userName": "dir-removed@initech.example", "externalId": "x-dir-removed@initech.example"}', '2030-04-19 12:00:02.953582+00', '2030-04-19 12:00:02.953582+00', true, '{dir-removed@initech.example}', DEFAULT, 'dir-removed', 'dir-removed@initech.example', false),
	(3776037064919282917, 7, 'dir-awaited@initech.example', 'x-dir-awaited@initech.example', '{"active": true, "userName": "dir-awaited@initech.example", "externalId": "x-dir-awaited@initech.example"}', '2030-04-19 12:00:02.978652+00', '2030-04-19 12:00:02.978652+00', true, '{dir-awaited@initech.example}', DEFAULT, NULL, NULL, true),
	(3776037064919282917, 8, 'dir-invited@outside.example', 'x-dir-invited@outside.example', '{"active": true, "userName": "dir-invited@outside.example", "externalId": "x-dir-invited@outside.example"}', '2030-04-19 12:00:02.994169+00', '2030-04-19 12:00:02.994169+00', true, '{dir-invited@outside.example}', DEFAULT, NULL, NULL, true),
	(3776037064919282917, 9, 'dir-uninvited@outside.example', 'x-dir-uninvited@outside.example', '{"active": false, "userName": "dir-uninvited@outside.example", "externalId": "x-dir-uninvited@outside.example"}', '2030-04-19 12:00:03.012583+00', '2030-04-19 12:00:03.045112+00', false, '{dir-uninvited@outside.example}', DEFAULT, NULL, NULL, true),
	(3776037064919282917, 10, 'dir-without-address', 'x-dir-without-address', '{"active": true, "userName": "dir-without-address", "externalId": "x-dir-without-address"}', '2030-04-19 12:00:03.065368+00', '2030-04-19 12:00:03.065368+00', true, NULL, DEFAULT, NULL, NULL, false),
	(3776037064919282917, 11, 'dir-granted@initech.example', 'x-dir-granted@initech.example', '{"active": true, "userName": "dir-granted@initech.example", "externalId": "x-dir-granted@initech.example"}', '2030-04-19 12:00:03.208638+00', '2030-04-19 12:00:03.208638+00', true, '{dir-granted@initech.example}', DEFAULT, 'dir-granted', 'dir-granted@initech.example', false),
	(3776037064919282917, 12, 'dir-declined@initech.example', 'x-dir-declined@initech.example', '{"active": true, "userName": "dir-declined@initech.example", "externalId": "x-dir-declined@initech.example"}', '2030-04-19 12:00:03.344287+00', '2030-04-19 12:00:03.344287+00', true, '{dir-declined@initech.example}', DEFAULT, 'dir-declined', 'dir-declined@initech.example', false),
	(3776037064919282917, 13, 'dir-withdrawn@initech.example', 'x-dir-withdrawn@initech.example', '{"active": true, "userName": "dir-withdrawn@initech.example", "externalId": "x-dir-withdrawn@initech.example"}', '2030-04-19 12:00:03.420033+00', '2030-04-19 12:00:03.420033+00', true, '{dir-withdrawn@initech.example}', DEFAULT, 'dir-withdrawn', 'dir-withdrawn@initech.example', false),
	(3776037064919282917, 14, 'dir-waiting@initech.example', 'x-dir-waiting@initech.example', '{"active": true, "userName": "dir-waiting@initech.example", "externalId": "x-dir-waiting@initech.example"}', '2030-04-19 12:00:03.481568+00', '2030-04-19 12:00:03.481568+00', true, '{dir-waiting@initech.example}', DEFAULT, 'dir-waiting', 'dir-waiting@initech.example', false),
	(3776037064919282917, 15, 'dir-waiting@outside.example', 'x-dir-waiting@outside.example', '{"active": true, "userName": "dir-waiting@outside.example", "externalId": "x-dir-waiting@outside.example"}', '2030-04-19 12:00:03.494015+00', '2030-04-19 12:00:03.494015+00', true, '{dir-waiting@outside.example}', DEFAULT, NULL, NULL, true);
INSERT INTO public.seat_days VALUES
	(1665636013416504019, '2030-03-10', 7, 7, 3),
	(2864536659112448237, '2030-03-10', 8, 8, 4),
	(2864536659112448237, '2030-04-15', 7, 5, 1),
	(1665636013416504019, '2030-04-15', 7, 7, 3),
	(3887663125986926123, '2030-03-10', 1, 1, 5);
INSERT INTO public.seats VALUES
	(1665636013416504019, 'bot', 'code_suggestions', 'OUTSIDE', '2030-03-10 12:00:00.101414+00', 8, NULL, NULL, '', 'bot', false, false),
	(1665636013416504019, 'fay', 'code_suggestions', 'WAITING', '2030-03-10 12:00:00.101414+00', 7, NULL, NULL, '', 'fay', false, false),
	(2864536659112448237, 'vee', 'chat', 'WAITING', '2030-03-10 12:00:00.173914+00', 7, NULL, NULL, '', 'vee', false, false),
	(2864536659112448237, 'val', 'chat', 'ASSIGNED', '2030-03-10 12:00:00.173914+00', 1, '2030-04-15 12:00:00.617334+00', NULL, '', 'val', false, false),
	(2864536659112448237, 'viv', 'chat', 'RECLAIMED', '2030-04-19 12:00:00.836719+00', 4, NULL, '2030-04-15 12:00:00.714443+00', 'SENT', 'viv', false, false),
	(2864536659112448237, 'von', 'chat', 'ASSIGNED', '2030-03-10 12:00:00.173914+00', 2, NULL, '2030-04-19 12:00:00.861424+00', 'SENT', 'von', false, false),
	(2864536659112448237, 'vox', 'chat', 'ASSIGNED', '2030-04-19 12:00:00.862918+00', 5, NULL, NULL, '', 'vox', false, true),
	(2864536659112448237, 'vera', 'chat', 'ASSIGNED', '2030-04-19 12:00:00.862918+00', 6, NULL, NULL, '', 'vera', false, true),
	(2864536659112448237, 'vic', 'chat', 'WAITING', '2030-04-19 12:00:00.902684+00', 3, '2030-04-19 12:00:00.878248+00', '2030-04-15 12:00:00.714443+00', 'SENT', 'vic', false, false),
	(1665636013416504019, 'dee', 'code_suggestions', 'OUTSIDE', '2030-04-19 12:00:01.194283+00', 4, NULL, NULL, '', 'dee', false, false),
	(1665636013416504019, 'cy', 'code_suggestions', 'RELEASED', '2030-04-19 12:00:01.201799+00', 3, NULL, NULL, '', 'zoe "佐藤" o''connor \ 🙂', false, false),
	(1665636013416504019, 'ana', 'code_suggestions', 'ASSIGNED', '2030-03-10 12:00:00.101414+00', 1, '2030-04-19 12:00:01.215116+00', NULL, '', 'ana', false, true),
	(1665636013416504019, 'eli', 'code_suggestions', 'ASSIGNED', '2030-04-19 12:00:01.206466+00', 6, '2030-04-19 12:00:01.215116+00', NULL, '', 'eli', false, true),
	(1665636013416504019, 'dee', 'chat', 'OUTSIDE', '2030-04-19 12:00:01.25469+00', 4, NULL, NULL, '', 'dee', false, false),
	(1665636013416504019, 'bot', 'chat', 'OUTSIDE', '2030-04-19 12:00:01.25469+00', 8, NULL, NULL, '', 'bot', false, false),
	(1665636013416504019, 'ana', 'chat', 'ASSIGNED', '2030-04-19 12:00:01.25469+00', 1, NULL, NULL, '', 'ana', false, true),
	(1665636013416504019, 'bo', 'chat', 'ASSIGNED', '2030-04-19 12:00:01.25469+00', 2, NULL, NULL, '', 'bo', false, true),
	(1665636013416504019, 'eli', 'chat', 'WAITING', '2030-04-19 12:00:01.25469+00', 6, NULL, NULL, '', 'eli', false, false),
	(1665636013416504019, 'fay', 'chat', 'WAITING', '2030-04-19 12:00:01.25469+00', 7, NULL, NULL, '', 'fay', false, false),
	(1665636013416504019, 'bo', 'code_suggestions', 'ASSIGNED', '2030-03-10 12:00:00.101414+00', 2, NULL, '2030-04-19 12:00:01.29676+00', 'SENT', 'bo', false, true),
	(1665636013416504019, 'cy', 'chat', 'OUTSIDE', '2030-04-19 12:00:01.312131+00', 3, NULL, NULL, '', 'zoe "佐藤" o''connor \ 🙂', false, false),
	(1665636013416504019, 'gus', 'code_suggestions', 'WAITING', '2030-04-19 12:00:01.357373+00', 9, NULL, NULL, '', 'gus', false, false),
	(1665636013416504019, 'gus', 'chat', 'WAITING', '2030-04-19 12:00:01.357373+00', 9, NULL, NULL, '', 'gus', false, false),
	(550110188109171753, 'seat-named', 'viewer', 'ASSIGNED', '2030-04-19 12:00:02.152097+00', 3, NULL, NULL, '', 'seat-named', false, false),
	(550110188109171753, 'pia', 'viewer', 'OUTSIDE', '2030-04-19 12:00:02.163102+00', 1, NULL, NULL, '', 'pia', false, false),
	(550110188109171753, 'pia', 'editor', 'ASSIGNED', '2030-04-19 12:00:02.163102+00', 1, NULL, NULL, '', 'pia', false, false),
	(550110188109171753, 'seat-granted', 'viewer', 'ASSIGNED', '2030-04-19 12:00:02.1969+00', 4, NULL, NULL, '', 'seat-granted', false, false),
	(550110188109171753, 'seat-declined', 'viewer', 'OUTSIDE', '2030-04-19 12:00:02.265651+00', 5, NULL, NULL, '', 'seat-declined', false, false),
	(550110188109171753, 'seat-withdrawn', 'viewer', 'OUTSIDE', '2030-04-19 12:00:02.265651+00', 6, NULL, NULL, '', 'seat-withdrawn', false, false),
	(550110188109171753, 'seat-pending', 'viewer', 'OUTSIDE', '2030-04-19 12:00:02.265651+00', 7, NULL, NULL, '', 'seat-pending', false, false),
	(550110188109171753, 'seat-waiting', 'viewer', 'OUTSIDE', '2030-04-19 12:00:02.265651+00', 8, NULL, NULL, '', 'seat-waiting', false, false),
	(550110188109171753, 'seat-overtaken', 'viewer', 'OUTSIDE', '2030-04-19 12:00:02.265651+00', 9, NULL, NULL, '', 'seat-overtaken', false, false),
	(550110188109171753, 'seat-automatic', 'viewer', 'ASSIGNED', '2030-04-19 12:00:02.265651+00', 2, NULL, NULL, '', 'seat-automatic', false, true),
	(550110188109171753, 'line-first', 'viewer', 'WAITING', '2030-04-19 12:00:02.292694+00', 10, NULL, NULL, '', 'line-first', false, false),
	(550110188109171753, 'line-second', 'viewer', 'WAITING', '2030-04-19 12:00:02.334933+00', 11, NULL, NULL, '', 'line-second', false, false),
	(550110188109171753, 'line-and-waiting', 'viewer', 'WAITING', '2030-04-19 12:00:02.371351+00', 12, NULL, NULL, '', 'line-and-waiting', false, false),
	(550110188109171753, 'line-left', 'viewer', 'WAITING', '2030-04-19 12:00:02.410515+00', 13, NULL, NULL, '', 'line-left', false, false),
	(550110188109171753, 'seat-overtaken', 'editor', 'ASSIGNED', '2030-04-19 12:00:02.591141+00', 9, NULL, NULL, '', 'seat-overtaken', false, false),
	(3776037064919282917, 'dir-bound', 'chat', 'ASSIGNED', '2030-04-19 12:00:03.143442+00', 2, NULL, NULL, '', 'dir-bound', false, false),
	(3776037064919282917, 'ian', 'chat', 'OUTSIDE', '2030-04-19 12:00:03.170812+00', 1, NULL, NULL, '', 'ian', false, false),
	(3776037064919282917, 'dir-grouped', 'chat', 'ASSIGNED', '2030-04-19 12:00:03.170812+00', 3, NULL, NULL, '', 'dir-grouped', false, true),
	(3776037064919282917, 'dir-granted', 'chat', 'OUTSIDE', '2030-04-19 12:00:03.306898+00', 8, NULL, NULL, '', 'dir-granted', false, false),
	(2499659945255289507, 'uma', 'chat', 'ASSIGNED', '2030-04-19 12:00:03.74416+00', 1, NULL, NULL, '', 'uma', false, true);
INSERT INTO public.seatwarden_migrations VALUES
	(1, 0, true, '2027-01-02 17:25:39.368156'),
	(2, 1, true, '2027-01-02 17:25:39.375682'),
	(3, 2, true, '2027-01-02 17:25:39.457011'),
	(4, 3, true, '2027-01-02 17:25:39.484616'),
	(5, 4, true, '2027-01-02 17:25:39.490671'),
	(6, 5, true, '2027-01-02 17:25:39.514033'),
	(7, 6, true, '2027-01-02 17:25:39.518261'),
	(8, 7, true, '2027-01-02 17:25:39.558508'),
	(9, 8, true, '2027-01-02 17:25:39.569883'),
	(10, 9, true, '2027-01-02 17:25:39.579179'),
	(11, 10, true, '2027-01-02 17:25:39.593247'),
	(12, 11, true, '2027-01-02 17:25:39.608797'),
	(13, 12, true, '2027-01-02 17:25:39.631496'),
	(14, 13, true, '2027-01-02 17:25:39.636382'),
	(15, 14, true, '2027-01-02 17:25:39.669847'),
	(16, 15, true, '2027-01-02 17:25:39.688492');
INSERT INTO public.settings VALUES
	('service_key_hash', '\xd3bb5407e9661019d3321229f7720bb3ee45a1769ef06b1ad017720ac2a688d2'),
	('kinds', '\x7b226e6f53756267726f757073223a66616c73652c226e6f50726f6a65637473223a66616c73657d');
INSERT INTO public.stripe_subscriptions VALUES
	('umbrella', 'sub_0001', NULL),
	('wayne', 'sub_0002', NULL),
	('not-yet-made', 'sub_0003', '2030-04-19 12:00:03.663359+00');
INSERT INTO public.suspensions VALUES
	(7302608306960135211, 'hedy');
INSERT INTO public.terms OVERRIDING SYSTEM VALUE VALUES
	(2864536659112448237, 1, '2030-03-10', '2030-04-15', 4, 8, 0),
	(1665636013416504019, 2, '2030-03-10', '2030-04-09', 3, 7, 4);
INSERT INTO public.user_tokens VALUES
	('\x570698a1586a05fd1e97f90d040a2fb3b91275edce043618cb7bdbd878d2f061', 'ana', '2030-04-09 12:00:00.070029+00', NULL, NULL, NULL, false),
	('\xea3eecbf57026a5627e5c6bba06cf1c170eec6d6f79cecc30feed482ada0e770', 'ana', '2030-04-09 12:00:00.070029+00', '/', NULL, NULL, false),
	('\xe230d441961c02cf53dc25890a8e6d3712fd894cefd7d0377772573a8c8ac619', 'bo', '2030-04-09 12:00:00.151269+00', NULL, NULL, NULL, false),
	('\xca20765f7897389360013a684560a184d955ca117104330c215820cfb35c7611', 'bo', '2030-04-09 12:00:00.151269+00', '/', NULL, NULL, false),
	('\xcb04f2e42ae8f580675e099326d2049b5b51aacd73e25856f9f82c1716840cdc', 'val', '2030-05-19 12:00:00.913122+00', NULL, NULL, NULL, false),
	('\xf19eccdce3e9676db7747a424500db9a2a4e846a88be05ddc173d79c39f8293a', 'val', '2030-05-19 12:00:00.913122+00', '/', NULL, NULL, false),
	('\x710c9eeec49985a24242dfc91256de6e26290cd358ea52762c9ee6ffbe3253c6', 'hal', '2030-05-19 12:00:01.410154+00', NULL, NULL, NULL, false),
	('\xc3bd71f23dca2ba2458ae81589e187b6865fc74a057cb05d05363f2c49d057a0', 'hal', '2030-05-19 12:00:01.410154+00', '/', NULL, NULL, false),
	('\xf1389447d23b22e632a67acd5ac77874098206f72236031495dcf066693bdbfc', 'hana', '2030-05-19 12:00:01.526388+00', NULL, NULL, NULL, false),
	('\xcb86cb57c3cbc486f9c6b88f0f41c3dc7091aeb525f4d5e18a03e8ef7a3624c0', 'hana', '2030-05-19 12:00:01.526388+00', '/', NULL, NULL, false),
	('\x4d9169c506cabd45c2b8fd269252925d5a6e32df54ffc4c48f05d37f9ae567ef', 'link-granted', '2030-05-19 12:00:01.604237+00', NULL, NULL, NULL, false),
	('\x256e3f91afe3e1f6645a34c2683d024463de76b3a24d33af8341264f1a88bbdd', 'link-granted', '2030-05-19 12:00:01.604237+00', '/', NULL, NULL, false),
	('\x22488e164ed5fac706ea1f0c6b7d3474a594e7e4d51f5dd4afe9ec92e66058d5', 'domain-granted', '2030-05-19 12:00:01.647776+00', NULL, NULL, NULL, false),
	('\x0bbe9b3b2c73170b1317c0acde00f36c989eaace34c5ea829750bb67215dcf29', 'domain-granted', '2030-05-19 12:00:01.647776+00', '/', NULL, NULL, false),
	('\xb4598de1ccb279077045b43ffa83975583e642e804e64d96892ce8c0d1caa436', 'link-declined', '2030-05-19 12:00:01.714286+00', NULL, NULL, NULL, false),
	('\x90823c8fd9366021e1278b0f2fd5dc7d9dbe3a9f1692a711fd3114e062587381', 'link-declined', '2030-05-19 12:00:01.714286+00', '/', NULL, NULL, false),
	('\x2178f528cf46d761b99c8fa7aaaf86a8ee4f2ce804be2fe8197697d469f448fe', 'domain-declined', '2030-05-19 12:00:01.756697+00', NULL, NULL, NULL, false),
	('\x0eb3555b90e4bff2604b730a352b9720bcf22eda161540277f1380eede4b4231', 'domain-declined', '2030-05-19 12:00:01.756697+00', '/', NULL, NULL, false),
	('\x4347611ae818131d1b54960b289a0af20d1a4c71f5ffa56fed12da38b8201cdd', 'link-withdrawn', '2030-05-19 12:00:01.791609+00', NULL, NULL, NULL, false),
	('\xaca81b8a9827dd56d97bbba216ce636b5f8440046a8f8303a85073034be44051', 'link-withdrawn', '2030-05-19 12:00:01.791609+00', '/', NULL, NULL, false),
	('\x3013b0dc29888ab791136d405dfea7f26f09ad7da71206de70c5e6575b4b8b36', 'domain-withdrawn', '2030-05-19 12:00:01.825314+00', NULL, NULL, NULL, false),
	('\x269fa02d8178d1781217a6dadd1e5cc986a6ba8abcd34c681887b12709923535', 'domain-withdrawn', '2030-05-19 12:00:01.825314+00', '/', NULL, NULL, false),
	('\xe84fafc0792358fc47ceaef6d24a706d49c6027fcaf238d3e23a639980d1a5e2', 'link-pending', '2030-05-19 12:00:01.860494+00', NULL, NULL, NULL, false),
	('\x11db78fdcc6d3d91746e4b818738a522683202bca393189a16e568f18a9e9a8b', 'link-pending', '2030-05-19 12:00:01.860494+00', '/', NULL, NULL, false),
	('\x4b6171309299e4b34d63cefe257558c49ab4e2b7c1538f431fd3e07c80f123b5', 'domain-pending', '2030-05-19 12:00:01.874671+00', NULL, NULL, NULL, false),
	('\x336f1c6ac250ae0ee6c2a9b726b0762dd54dffc118f013d8bf98e0d9fa0d2fca', 'domain-pending', '2030-05-19 12:00:01.874671+00', '/', NULL, NULL, false),
	('\xe3d299cb2e14cfd0a1bf0f3511eef61ffd3d0f058df9c158447a15ec9e54c371', 'hana', '2030-05-19 12:00:01.884609+00', NULL, NULL, NULL, false),
	('\xfae328be628bbda4d7e169e25735ab6f6f2d9e7f0847240a87bb78145bf06389', 'hana', '2030-05-19 12:00:01.884609+00', '/', NULL, NULL, false),
	('\x444eb825bae825d568e0eca825473f898bb40438f316f9909dd7143076cbe47c', 'open-granted', '2030-05-19 12:00:01.899358+00', NULL, NULL, NULL, false),
	('\xde5178585cbc80b9b17727838b0b9179a8669eab273e6703e4c34573dbb42db6', 'open-granted', '2030-05-19 12:00:01.899358+00', '/', NULL, NULL, false),
	('\x30d75f139c558a8725301f5a87cdc19869019c5b2664c9acc9b8744e8f680b7e', 'link-waiting', '2030-05-19 12:00:01.929663+00', NULL, NULL, NULL, false),
	('\x706098f12521b3ad124dbf85a126f2c7e80f661a72c1c90a194d9867069246db', 'link-waiting', '2030-05-19 12:00:01.929663+00', '/', NULL, NULL, false),
	('\x727c233957039d2343fa1d1d5986e498778015c8718e086d4a38a1f3c978dc1d', 'domain-waiting', '2030-05-19 12:00:01.957634+00', NULL, NULL, NULL, false),
	('\x0569aa27c1c32ceb238d9d0960fcd7553694b6803a10cfc85e1e552665c54f57', 'domain-waiting', '2030-05-19 12:00:01.957634+00', '/', NULL, NULL, false),
	('\xd7f41d677157ade039c9ead4804a1e599a14cbe0dcabf6700b144027c9bcbe10', 'open-waiting', '2030-05-19 12:00:01.981059+00', NULL, NULL, NULL, false),
	('\xe17b717d3120f4801543dc478685fe4a9346bcf4789a6f9941957c11fcb88ff4', 'open-waiting', '2030-05-19 12:00:01.981059+00', '/', NULL, NULL, false),
	('\xfe15bb32c47f869e53d74b86afce79feb55cb298ea0009ce7cb52d6987e2801f', 'open-declined', '2030-05-19 12:00:01.990874+00', NULL, NULL, NULL, false),
	('\x21ed6896555a192377b49e185d9ab38b9f962b95cb8d5f743ac08d89b6706d8a', 'open-declined', '2030-05-19 12:00:01.990874+00', '/', NULL, NULL, false),
	('\x8dffd4d1dcff31f5fe9d3d1331b6b53ae1cd97b0781310aa20d2228f2a1c792e', 'hugo', '2030-05-19 12:00:02.00677+00', NULL, NULL, NULL, false),
	('\x2d1356fc9072c9bf2b80ce6a688d80055abc37371a99926ac4ea49ec89bf5e5b', 'hugo', '2030-05-19 12:00:02.00677+00', '/', NULL, NULL, false),
	('\xc5380d8afa6a72283b90d89a8f448526e97d8deafb3ea51c6bf1f82f389a9106', 'link-ended', '2030-05-19 12:00:02.03222+00', NULL, NULL, NULL, false),
	('\xc3805de87211fc6b4b9c1a73defa0790e6eedd9b45f12959a8efc023a7d004cc', 'link-ended', '2030-05-19 12:00:02.03222+00', '/', NULL, NULL, false),
	('\x5e893724976441be9a5b21ebf76e8d12d0fabdd5b57dab6fc1c76415f25c71c7', 'pia', '2030-05-19 12:00:02.06408+00', NULL, NULL, NULL, false),
	('\xd625c98dbc907cfa819f4f8386cac7b113343fced8602f539faddeb35fc97e15', 'pia', '2030-05-19 12:00:02.06408+00', '/', NULL, NULL, false),
	('\xe472463fe59027db8429db33067e9484d93a0d152ba40177695365599b02c562', 'seat-granted', '2030-05-19 12:00:02.172541+00', NULL, NULL, NULL, false),
	('\xc0a71aafefce024505f13aefc40b786cdfbc0ef9df5e269f2235ba6c153296e5', 'seat-granted', '2030-05-19 12:00:02.172541+00', '/', NULL, NULL, false),
	('\x965f8c6f0ebb526a3c6489fb5599f4093aca65929ffbdd2f85b92d7ba3f6141b', 'seat-declined', '2030-05-19 12:00:02.423493+00', NULL, NULL, NULL, false),
	('\x821c315f2cfaa3c624d285ab4d96f73f47eea2f6a059bddebbbef08102762c69', 'seat-declined', '2030-05-19 12:00:02.423493+00', '/', NULL, NULL, false),
	('\x78ab103b00e317fef768a024e16409668cca9700b119fdb5cf01095a06d3f9cc', 'seat-withdrawn', '2030-05-19 12:00:02.458307+00', NULL, NULL, NULL, false),
	('\xb212750c4896877f43b0c7d2c2ee26253b4779a3e29430cfe2804fb47085fa50', 'seat-withdrawn', '2030-05-19 12:00:02.458307+00', '/', NULL, NULL, false),
	('\x837e4fc6342bc4207aef6e57c17326fe2aefb401d47f331bdaebde55850cdca8', 'seat-withdrawn', '2030-05-19 12:00:02.465223+00', NULL, NULL, NULL, false),
	('\xe93fe9241f87d897781a8d83143222a81dbad86151a132946c6bcd03c3511f85', 'seat-withdrawn', '2030-05-19 12:00:02.465223+00', '/', NULL, NULL, false),
	('\x438c9d28be6e1d8a33f3b452cbe1acb986205a2a1ed272f96f31c84274243bd9', 'seat-pending', '2030-05-19 12:00:02.491359+00', NULL, NULL, NULL, false),
	('\x8728653894059fe16f4f9394338e9bb6687101f6fe062a5f06391842d55bc362', 'seat-pending', '2030-05-19 12:00:02.491359+00', '/', NULL, NULL, false),
	('\x45ef0d5da68af6d68f4474277a18add6e29a7c0a9a4451d09fddf0a667937bc9', 'seat-waiting', '2030-05-19 12:00:02.508652+00', NULL, NULL, NULL, false),
	('\xf387ea943b0167d68ef33e19850d39cf1e1ea122c84fff4b92ffd0dc64811fb1', 'seat-waiting', '2030-05-19 12:00:02.508652+00', '/', NULL, NULL, false),
	('\x2e1b60967b7b239fa0b3627ff60a31f5adca63096c92f94f7de4611a4633c1b5', 'line-and-waiting', '2030-05-19 12:00:02.526017+00', NULL, NULL, NULL, false),
	('\xd9a5877a79ec6060c73fcb865a4d1bc5d4b055d4f287f24c043fca29e012a117', 'line-and-waiting', '2030-05-19 12:00:02.526017+00', '/', NULL, NULL, false),
	('\xee4852fcf6a60928df46ea2192cb4782f9fa1b9ada3257df9bdb3e4b8ba9cc30', 'seat-overtaken', '2030-05-19 12:00:02.557269+00', NULL, NULL, NULL, false),
	('\xeed4f569b33ac03b157499656911420891d3b0550e94db831153590312dc7925', 'seat-overtaken', '2030-05-19 12:00:02.557269+00', '/', NULL, NULL, false),
	('\xabadd18823f1ae47a837e84f7d670a778aacd406d925337bb236b76153c50bca', 'ian', '2030-05-19 12:00:02.625185+00', NULL, NULL, NULL, false),
	('\x9723b34aa3bdb56856cfc14d50ce7a1209a37f8ca99cfbf72dd50232a7c67c7e', 'ian', '2030-05-19 12:00:02.625185+00', '/', NULL, NULL, false),
	('\xdb84ddfd8e3f4d323aa063ac1671ad78ba0d0f6d6e53d7b8497a0343f958d79d', 'dir-bound', '2030-05-19 12:00:02.715837+00', NULL, NULL, NULL, false),
	('\xa93b947538cdc3a3b08be5c1cd6537a0a6cfa1598a9740625c7f0f922ab24c2c', 'dir-bound', '2030-05-19 12:00:02.715837+00', '/', NULL, NULL, false),
	('\x9e116d492ebd1e0c223f6fc45dbbb96466e56e9a97716bc26a77830d07ec496f', 'dir-grouped', '2030-05-19 12:00:02.749706+00', NULL, NULL, NULL, false),
	('\xa68a572adf4c9baec1d31efa25a8501f8168a7af2bb03830f24f82d0ac2231bd', 'dir-grouped', '2030-05-19 12:00:02.749706+00', '/', NULL, NULL, false),
	('\xcb68bfcb0885d1fe3cf2949703eb7fbb66a8aac19b99630ed3166cd8f8b1c22f', 'dir-inactive', '2030-05-19 12:00:02.778482+00', NULL, NULL, NULL, false),
	('\x369acd78b5c7e626d7d997accce8aefd8bf79d874c51896b64d13c15815210ef', 'dir-inactive', '2030-05-19 12:00:02.778482+00', '/', NULL, NULL, false),
	('\x6bac38b9121367fd4606ceb6d2a9d56bac991ce10e315261f0f20b98fd6205ff', 'dir-readdressed', '2030-05-19 12:00:02.824045+00', NULL, NULL, NULL, false),
	('\x4d3148cfdf8d8a47f7bc59ad72b43ca49992fa1b9aa80e9008d1f75207b5768b', 'dir-readdressed', '2030-05-19 12:00:02.824045+00', '/', NULL, NULL, false),
	('\xcc130fd4d1dc63c9837d6e22a5fa8fc0f44bd1b9f45c1bd1c295813f7fc2b9ec', 'dir-readdressed', '2030-05-19 12:00:02.872979+00', NULL, NULL, NULL, false),
	('\xd6ae9f65b2bddc0e6642d498ed03b13f392c94076063a0bc218c058099f30636', 'dir-readdressed', '2030-05-19 12:00:02.872979+00', '/', NULL, NULL, false),
	('\x5ba01b7beed1907883d583cae3055e2aa43cc2a4cc3b62b0d5f36094cdde020c', 'dir-deleted', '2030-05-19 12:00:02.882426+00', NULL, NULL, NULL, false),
	('\xa4b9af59ca177872c4c86d46a5c61fad376e848fc7038f402f51f590bbd548aa', 'dir-deleted', '2030-05-19 12:00:02.882426+00', '/', NULL, NULL, false),
	('\x1e9c07c1e8bb3e129a628b2aac7c508132b15e41baacc17833595efcddc81634', 'dir-removed', '2030-05-19 12:00:02.941305+00', NULL, NULL, NULL, false),
	('\xa302497aaa481b3f4c40425d9bc875cbdc4df52bbceaab1da6eb7199f58d06bb', 'dir-removed', '2030-05-19 12:00:02.941305+00', '/', NULL, NULL, false),
	('\x8a6c8ff3f7d0931114b2dbd045b41b07ffe2b573857a00986f172ec09ed3de2a', 'dir-granted', '2030-05-19 12:00:03.200941+00', NULL, NULL, NULL, false),
	('\xfc06c356597a3e722fb5b496b3ac6db4eee3795cdd37c400d450f7a47ac59769', 'dir-granted', '2030-05-19 12:00:03.200941+00', '/', NULL, NULL, false),
	('\x869f6fd1e4b6834d213abb04cefad0fce3b69fe6839b61f467418c48d2556aa4', 'dir-declined', '2030-05-19 12:00:03.334001+00', NULL, NULL, NULL, false),
	('\xee27fff09f3a681b673839247c475ed9db6ded821d5bee0f726fa0da4d54440f', 'dir-declined', '2030-05-19 12:00:03.334001+00', '/', NULL, NULL, false),
	('\x7359751bb2aef4ff2bf0aa40e23034f8c6ea3cafe6ba827a4a802d758588cdc0', 'dir-withdrawn', '2030-05-19 12:00:03.405238+00', NULL, NULL, NULL, false),
	('\x0059cfdb1d1b2ebd6c0245f493460a6597ef769e3539eda7746cefdc49a1f14a', 'dir-withdrawn', '2030-05-19 12:00:03.405238+00', '/', NULL, NULL, false),
	('\x7ac2ced93fc33ff5633c80e97ca8d276ebd59a8f6afac9e8e22aecb1843246f9', 'dir-withdrawn', '2030-05-19 12:00:03.430922+00', NULL, NULL, NULL, false),
	('\x1ca370f5b76f272e6e6f984dc6bbdaa2570243fa6c70b7e4d69d1b54dfe835c9', 'dir-withdrawn', '2030-05-19 12:00:03.430922+00', '/', NULL, NULL, false),
	('\xb05ecb98de2121b4ffade6fba2015e7006dbd85432b354540d26d1ad212fbc9a', 'dir-waiting', '2030-05-19 12:00:03.474794+00', NULL, NULL, NULL, false),
	('\x0f1476d088ed7ac6198e81c77129ec9c1dfdff8ef9fd9b3fbb9d365ceeac4b91', 'dir-waiting', '2030-05-19 12:00:03.474794+00', '/', NULL, NULL, false),
	('\x0b648fdb7efcb18855256ff6d8be0532a67329468942c11326228baa2de158e7', 'uma', '2030-05-19 12:00:03.522154+00', NULL, NULL, NULL, false),
	('\x33587ca64d1f575420b807de991f1157466178a59a3a6d4d1ea4a9ba9820ff83', 'uma', '2030-05-19 12:00:03.522154+00', '/', NULL, NULL, false),
	('\xf7e3c5375874b47e4272727f1d55b95a841eede272d91efa9209f289ffd05644', 'wes', '2030-05-19 12:00:03.555371+00', NULL, NULL, NULL, false),
	('\x445538517518da7ac2da9594d7392ab69e574c9fd69b1791cea700b734e21d69', 'wes', '2030-05-19 12:00:03.555371+00', '/', NULL, NULL, false),
	('\xae70a299fa399306fc662485350d41bd47603f6c509e5d01a82ece7ec64f9678', NULL, '2030-04-20 00:01:03.887505+00', NULL, NULL, 'Rae', false),
	('\xa4078040a7e04e0130468503b7525aed481d51753ae45596a00cd4785fc99cd0', NULL, '2030-04-20 00:01:03.887505+00', '/customers', NULL, 'Rae', false),
	('\xf1a5f200053293d7a5f0fbae1368431796be526ed15fb7b301950c48b14db2cf', 'gil', '2030-05-19 12:01:03.893355+00', NULL, 'hdzecklyt6ehtelkuuzkvzfp35', NULL, false),
	('\x77e474b7f66f08e89a832c18b931632b54e1a9e66109d5499e205134c60133ed', 'gil', '2030-05-19 12:01:03.893355+00', '/', 'hdzecklyt6ehtelkuuzkvzfp35', NULL, false),
	('\x8b7090fd685be086249a54f72ac6595c35486586106a2918b185cf4e3150e164', NULL, '2030-04-20 00:01:03.841231+00', NULL, NULL, 'Sam', true),
	('\x763e440437c91b2e8bc426193126e7d3a7bcc26f1e5a91294ce9de7fb7a17f08', NULL, '2030-04-20 00:01:03.841231+00', '/customers', NULL, 'Sam', true),
	('\x0b1839740c879d51f2160c9b31e3a4a5453bb19513f6ebe13aaea5ef36c521cb', 'wim', '2030-05-19 12:01:03.938773+00', NULL, NULL, NULL, false),
	('\xf7c545faeb0d63de18662502c4f362b1c3ebaddef0d13f37dd303b066d9c9a53', 'wim', '2030-05-19 12:01:03.938773+00', '/', NULL, NULL, false),
	('\x11f5ee3d9ab3e4c9783d6d05bd88197f2195cb4672b5c16c71a39c96662f3757', 'ana', '2030-05-19 12:01:03.972794+00', NULL, NULL, NULL, false),
	('\xf8fda2b227dd912f3231374837425310e42111e996d2ea4962f3cb137e41153e', 'ana', '2030-05-19 12:01:03.972794+00', '/', NULL, NULL, false);
INSERT INTO public.user_words VALUES
	(true, 3, 'ana@example.com', 'ana', 'ana'),
	(true, 2, 'bo@example.com', 'bo', 'bo'),
	(true, 3, 'dee@example.com', 'dee', 'dee'),
	(true, 3, 'eli@example.com', 'eli', 'eli'),
	(true, 3, 'fay@example.com', 'fay', 'fay'),
	(false, 0, '"佐藤"', 'cy', 'zoe "佐藤" o''connor \ 🙂'),
	(false, 0, '\', 'cy', 'zoe "佐藤" o''connor \ 🙂'),
	(false, 0, 'connor', 'cy', 'zoe "佐藤" o''connor \ 🙂'),
	(false, 0, 'cy', 'cy', 'zoe "佐藤" o''connor \ 🙂'),
	(false, 0, 'oconnor', 'cy', 'zoe "佐藤" o''connor \ 🙂'),
	(false, 0, '佐藤"', 'cy', 'zoe "佐藤" o''connor \ 🙂'),
	(false, 0, '藤"', 'cy', 'zoe "佐藤" o''connor \ 🙂'),
	(false, 0, '🙂', 'cy', 'zoe "佐藤" o''connor \ 🙂'),
	(true, 0, 'cy@example.com', 'cy', 'zoe "佐藤" o''connor \ 🙂'),
	(true, 3, 'val@example.com', 'val', 'val'),
	(true, 3, 'vic@example.com', 'vic', 'vic'),
	(true, 3, 'viv@example.com', 'viv', 'viv'),
	(true, 3, 'vox@example.com', 'vox', 'vox'),
	(true, 4, 'vera@example.com', 'vera', 'vera'),
	(true, 3, 'vee@example.com', 'vee', 'vee'),
	(true, 3, 'vin@example.com', 'vin', 'vin'),
	(true, 3, 'gus@example.com', 'gus', 'gus'),
	(true, 3, 'hal@example.com', 'hal', 'hal'),
	(true, 4, 'hana@example.com', 'hana', 'hana'),
	(true, 4, 'hugo@example.com', 'hugo', 'hugo'),
	(true, 4, 'hank@example.com', 'hank', 'hank'),
	(true, 4, 'hedy@example.com', 'hedy', 'hedy'),
	(true, 12, 'link-granted@hooli.example', 'link-granted', 'link-granted'),
	(true, 14, 'domain-granted@hooli.example', 'domain-granted', 'domain-granted'),
	(true, 13, 'link-declined@hooli.example', 'link-declined', 'link-declined'),
	(true, 15, 'domain-declined@hooli.example', 'domain-declined', 'domain-declined'),
	(true, 14, 'link-withdrawn@hooli.example', 'link-withdrawn', 'link-withdrawn'),
	(true, 16, 'domain-withdrawn@hooli.example', 'domain-withdrawn', 'domain-withdrawn'),
	(true, 12, 'link-pending@hooli.example', 'link-pending', 'link-pending'),
	(true, 14, 'domain-pending@hooli.example', 'domain-pending', 'domain-pending'),
	(true, 12, 'open-granted@example.com', 'open-granted', 'open-granted'),
	(true, 12, 'link-waiting@hooli.example', 'link-waiting', 'link-waiting'),
	(true, 14, 'domain-waiting@hooli.example', 'domain-waiting', 'domain-waiting'),
	(true, 12, 'open-waiting@example.com', 'open-waiting', 'open-waiting'),
	(true, 13, 'open-declined@example.com', 'open-declined', 'open-declined'),
	(true, 10, 'link-ended@example.com', 'link-ended', 'link-ended'),
	(true, 3, 'pia@example.com', 'pia', 'pia'),
	(true, 14, 'seat-automatic@example.com', 'seat-automatic', 'seat-automatic'),
	(true, 10, 'seat-named@example.com', 'seat-named', 'seat-named'),
	(true, 12, 'seat-granted@example.com', 'seat-granted', 'seat-granted'),
	(true, 13, 'seat-declined@example.com', 'seat-declined', 'seat-declined'),
	(true, 14, 'seat-withdrawn@example.com', 'seat-withdrawn', 'seat-withdrawn'),
	(true, 12, 'seat-pending@example.com', 'seat-pending', 'seat-pending'),
	(true, 12, 'seat-waiting@example.com', 'seat-waiting', 'seat-waiting'),
	(true, 14, 'seat-overtaken@example.com', 'seat-overtaken', 'seat-overtaken'),
	(true, 10, 'line-first@example.com', 'line-first', 'line-first'),
	(true, 11, 'line-second@example.com', 'line-second', 'line-second'),
	(true, 16, 'line-and-waiting@example.com', 'line-and-waiting', 'line-and-waiting'),
	(true, 9, 'line-left@example.com', 'line-left', 'line-left'),
	(true, 3, 'ian@example.com', 'ian', 'ian'),
	(true, 9, 'dir-bound@initech.example', 'dir-bound', 'dir-bound'),
	(true, 11, 'dir-grouped@initech.example', 'dir-grouped', 'dir-grouped'),
	(true, 12, 'dir-inactive@initech.example', 'dir-inactive', 'dir-inactive'),
	(true, 15, 'dir-readdressed@elsewhere.example', 'dir-readdressed', 'dir-readdressed'),
	(true, 11, 'dir-deleted@initech.example', 'dir-deleted', 'dir-deleted'),
	(true, 11, 'dir-removed@initech.example', 'dir-removed', 'dir-removed'),
	(true, 11, 'dir-granted@initech.example', 'dir-granted', 'dir-granted'),
	(true, 12, 'dir-declined@initech.example', 'dir-declined', 'dir-declined'),
	(true, 13, 'dir-withdrawn@initech.example', 'dir-withdrawn', 'dir-withdrawn'),
	(true, 11, 'dir-waiting@initech.example', 'dir-waiting', 'dir-waiting'),
	(true, 3, 'uma@example.com', 'uma', 'uma'),
	(true, 3, 'wes@example.com', 'wes', 'wes'),
	(true, 4, 'will@example.com', 'will', 'will'),
	(true, 3, 'wyn@example.com', 'wyn', 'wyn'),
	(true, 3, 'gil@example.com', 'gil', 'gil'),
	(true, 4, 'gwen@example.com', 'gwen', 'gwen'),
	(true, 3, 'wim@example.com', 'wim', 'wim');
INSERT INTO public.users VALUES
	('ana', 'ana', 'ana', '', 'ana@example.com', false, 'ana', ' ana', NULL),
	('bo', 'bo', 'bo', '', 'bo@example.com', false, 'bo', ' bo', NULL),
	('dee', 'dee', 'dee', '', 'dee@example.com', false, 'dee', ' dee', NULL),
	('eli', 'eli', 'eli', '', 'eli@example.com', false, 'eli', ' eli', NULL),
	('fay', 'fay', 'fay', '', 'fay@example.com', false, 'fay', ' fay', NULL),
	('cy', 'cy', 'cy', 'Zoë "佐藤" O''Connor \ 🙂', 'cy@example.com', false, 'zoe "佐藤" o''connor \ 🙂', ' "佐藤" \ connor cy oconnor zoe 佐藤" 藤" 🙂', NULL),
	('bot', 'bot', 'bot', '', NULL, true, 'bot', ' bot', NULL),
	('val', 'val', 'val', '', 'val@example.com', false, 'val', ' val', NULL),
	('vic', 'vic', 'vic', '', 'vic@example.com', false, 'vic', ' vic', NULL),
	('viv', 'viv', 'viv', '', 'viv@example.com', false, 'viv', ' viv', NULL),
	('vox', 'vox', 'vox', '', 'vox@example.com', false, 'vox', ' vox', NULL),
	('vera', 'vera', 'vera', '', 'vera@example.com', false, 'vera', ' vera', NULL),
	('vee', 'vee', 'vee', '', 'vee@example.com', false, 'vee', ' vee', NULL),
	('von', 'von', 'von', '', NULL, false, 'von', ' von', NULL),
	('vin', 'vin', 'vin', '', 'vin@example.com', false, 'vin', ' vin', NULL),
	('gus', 'gus', 'gus', '', 'gus@example.com', false, 'gus', ' gus', NULL),
	('hal', 'hal', 'hal', '', 'hal@example.com', false, 'hal', ' hal', NULL),
	('hana', 'hana', 'hana', '', 'hana@example.com', false, 'hana', ' hana', NULL),
	('hugo', 'hugo', 'hugo', '', 'hugo@example.com', false, 'hugo', ' hugo', NULL),
	('hank', 'hank', 'hank', '', 'hank@example.com', false, 'hank', ' hank', NULL),
	('hedy', 'hedy', 'hedy', '', 'hedy@example.com', false, 'hedy', ' hedy', NULL),
	('link-granted', 'link-granted', 'link-granted', '', 'link-granted@hooli.example', false, 'link-granted', ' link-granted', NULL),
	('domain-granted', 'domain-granted', 'domain-granted', '', 'domain-granted@hooli.example', false, 'domain-granted', ' domain-granted', NULL),
	('link-declined', 'link-declined', 'link-declined', '', 'link-declined@hooli.example', false, 'link-declined', ' link-declined', NULL),
	('domain-declined', 'domain-declined', 'domain-declined', '', 'domain-declined@hooli.example', false, 'domain-declined', ' domain-declined', NULL),
	('link-withdrawn', 'link-withdrawn', 'link-withdrawn', '', 'link-withdrawn@hooli.example', false, 'link-withdrawn', ' link-withdrawn', NULL),
	('domain-withdrawn', 'domain-withdrawn', 'domain-withdrawn', '', 'domain-withdrawn@hooli.example', false, 'domain-withdrawn', ' domain-withdrawn', NULL),
	('link-pending', 'link-pending', 'link-pending', '', 'link-pending@hooli.example', false, 'link-pending', ' link-pending', NULL),
	('domain-pending', 'domain-pending', 'domain-pending', '', 'domain-pending@hooli.example', false, 'domain-pending', ' domain-pending', NULL),
	('open-granted', 'open-granted', 'open-granted', '', 'open-granted@example.com', false, 'open-granted', ' open-granted', NULL),
	('link-waiting', 'link-waiting', 'link-waiting', '', 'link-waiting@hooli.example', false, 'link-waiting', ' link-waiting', NULL),
	('domain-waiting', 'domain-waiting', 'domain-waiting', '', 'domain-waiting@hooli.example', false, 'domain-waiting', ' domain-waiting', NULL),
	('open-waiting', 'open-waiting', 'open-waiting', '', 'open-waiting@example.com', false, 'open-waiting', ' open-waiting', NULL),
	('open-declined', 'open-declined', 'open-declined', '', 'open-declined@example.com', false, 'open-declined', ' open-declined', NULL),
	('link-ended', 'link-ended', 'link-ended', '', 'link-ended@example.com', false, 'link-ended', ' link-ended', NULL),
	('pia', 'pia', 'pia', '', 'pia@example.com', false, 'pia', ' pia', NULL),
	('seat-automatic', 'seat-automatic', 'seat-automatic', '', 'seat-automatic@example.com', false, 'seat-automatic', ' seat-automatic', NULL),
	('seat-named', 'seat-named', 'seat-named', '', 'seat-named@example.com', false, 'seat-named', ' seat-named', NULL),
	('seat-granted', 'seat-granted', 'seat-granted', '', 'seat-granted@example.com', false, 'seat-granted', ' seat-granted', NULL),
	('seat-declined', 'seat-declined', 'seat-declined', '', 'seat-declined@example.com', false, 'seat-declined', ' seat-declined', NULL),
	('seat-withdrawn', 'seat-withdrawn', 'seat-withdrawn', '', 'seat-withdrawn@example.com', false, 'seat-withdrawn', ' seat-withdrawn', NULL),
	('seat-pending', 'seat-pending', 'seat-pending', '', 'seat-pending@example.com', false, 'seat-pending', ' seat-pending', NULL),
	('seat-waiting', 'seat-waiting', 'seat-waiting', '', 'seat-waiting@example.com', false, 'seat-waiting', ' seat-waiting', NULL),
	('seat-overtaken', 'seat-overtaken', 'seat-overtaken', '', 'seat-overtaken@example.com', false, 'seat-overtaken', ' seat-overtaken', NULL),
	('line-first', 'line-first', 'line-first', '', 'line-first@example.com', false, 'line-first', ' line-first', NULL),
	('line-second', 'line-second', 'line-second', '', 'line-second@example.com', false, 'line-second', ' line-second', NULL),
	('line-and-waiting', 'line-and-waiting', 'line-and-waiting', '', 'line-and-waiting@example.com', false, 'line-and-waiting', ' line-and-waiting', NULL),
	('line-left', 'line-left', 'line-left', '', 'line-left@example.com', false, 'line-left', ' line-left', NULL),
	('ian', 'ian', 'ian', '', 'ian@example.com', false, 'ian', ' ian', NULL),
	('dir-bound', 'dir-bound', 'dir-bound', '', 'dir-bound@initech.example', false, 'dir-bound', ' dir-bound', NULL),
	('dir-grouped', 'dir-grouped', 'dir-grouped', '', 'dir-grouped@initech.example', false, 'dir-grouped', ' dir-grouped', NULL),
	('dir-inactive', 'dir-inactive', 'dir-inactive', '', 'dir-inactive@initech.example', false, 'dir-inactive', ' dir-inactive', NULL),
	('dir-readdressed', 'dir-readdressed', 'dir-readdressed', '', 'dir-readdressed@elsewhere.example', false, 'dir-readdressed', ' dir-readdressed', NULL),
	('dir-deleted', 'dir-deleted', 'dir-deleted', '', 'dir-deleted@initech.example', false, 'dir-deleted', ' dir-deleted', NULL),
	('dir-removed', 'dir-removed', 'dir-removed', '', 'dir-removed@initech.example', false, 'dir-removed', ' dir-removed', NULL),
	('dir-granted', 'dir-granted', 'dir-granted', '', 'dir-granted@initech.example', false, 'dir-granted', ' dir-granted', NULL),
	('dir-declined', 'dir-declined', 'dir-declined', '', 'dir-declined@initech.example', false, 'dir-declined', ' dir-declined', NULL),
	('dir-withdrawn', 'dir-withdrawn', 'dir-withdrawn', '', 'dir-withdrawn@initech.example', false, 'dir-withdrawn', ' dir-withdrawn', NULL),
	('dir-waiting', 'dir-waiting', 'dir-waiting', '', 'dir-waiting@initech.example', false, 'dir-waiting', ' dir-waiting', NULL),
	('uma', 'uma', 'uma', '', 'uma@example.com', false, 'uma', ' uma', NULL),
	('wes', 'wes', 'wes', '', 'wes@example.com', false, 'wes', ' wes', NULL),
	('will', 'will', 'will', '', 'will@example.com', false, 'will', ' will', NULL),
	('wyn', 'wyn', 'wyn', '', 'wyn@example.com', false, 'wyn', ' wyn', NULL),
	('gil', 'gil', 'gil', '', 'gil@example.com', false, 'gil', ' gil', NULL),
	('gwen', 'gwen', 'gwen', '', 'gwen@example.com', false, 'gwen', ' gwen', '2027-01-02 17:25:43.639172+00'),
	('wim', 'wim', 'wim', '', 'wim@example.com', false, 'wim', ' wim', NULL);
SELECT pg_catalog.setval('public.mails_number_seq', 34, true);
SELECT pg_catalog.setval('public.seatwarden_migrations_id_seq', 16, true);
SELECT pg_catalog.setval('public.terms_number_seq', 2, true);
ALTER TABLE ONLY public.add_on_uses
    ADD CONSTRAINT add_on_uses_pkey PRIMARY KEY (root_id, add_on);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_hash_key UNIQUE (hash);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.billing_histories
    ADD CONSTRAINT billing_histories_pkey PRIMARY KEY (root_id, add_on);
ALTER TABLE ONLY public.deleted_users
    ADD CONSTRAINT deleted_users_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.dismissals
    ADD CONSTRAINT dismissals_pkey PRIMARY KEY (root_id, user_id, feature);
ALTER TABLE ONLY public.domains
    ADD CONSTRAINT domains_pkey PRIMARY KEY (domain, root_id);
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
ALTER TABLE ONLY public.join_links
    ADD CONSTRAINT join_links_pkey PRIMARY KEY (root_id, id);
ALTER TABLE ONLY public.join_links
    ADD CONSTRAINT join_links_token_hash_key UNIQUE (token_hash);
ALTER TABLE ONLY public.mail_days
    ADD CONSTRAINT mail_days_pkey PRIMARY KEY (root_id);
ALTER TABLE ONLY public.mail_recipients
    ADD CONSTRAINT mail_recipients_pkey PRIMARY KEY (root_id, day, address_hash);
ALTER TABLE ONLY public.mails
    ADD CONSTRAINT mails_pkey PRIMARY KEY (number, root_id);
ALTER TABLE ONLY public.mails
    ADD CONSTRAINT mails_subject_unique UNIQUE (invitation_id, user_id, root_id, add_on, kind, request_id);
ALTER TABLE ONLY public.member_counts
    ADD CONSTRAINT member_counts_pkey PRIMARY KEY (root_id, trail, role, inherited);
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_pkey PRIMARY KEY (root_id, user_id, trail);
ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.people
    ADD CONSTRAINT people_pkey PRIMARY KEY (user_id, root_id);
ALTER TABLE ONLY public.removals
    ADD CONSTRAINT removals_pkey PRIMARY KEY (user_id, email, root_id, trail, by_directory);
ALTER TABLE ONLY public.requests
    ADD CONSTRAINT requests_pkey PRIMARY KEY (id, root_id);
ALTER TABLE ONLY public.revocations
    ADD CONSTRAINT revocations_pkey PRIMARY KEY (subject);
ALTER TABLE ONLY public.roots
    ADD CONSTRAINT roots_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.scim_calls
    ADD CONSTRAINT scim_calls_pkey PRIMARY KEY (root_id, failed);
ALTER TABLE ONLY public.scim_groups
    ADD CONSTRAINT scim_groups_pkey PRIMARY KEY (root_id, id);
ALTER TABLE ONLY public.scim_members
    ADD CONSTRAINT scim_members_pkey PRIMARY KEY (root_id, scim_group_id, scim_user_id);
ALTER TABLE ONLY public.scim_users
    ADD CONSTRAINT scim_users_pkey PRIMARY KEY (root_id, id);
ALTER TABLE ONLY public.seat_days
    ADD CONSTRAINT seat_days_pkey PRIMARY KEY (root_id, day);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (root_id, user_id, add_on);
ALTER TABLE ONLY public.seatwarden_migrations
    ADD CONSTRAINT seatwarden_migrations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.stripe_subscriptions
    ADD CONSTRAINT stripe_subscriptions_pkey PRIMARY KEY (group_id, id);
ALTER TABLE ONLY public.suspensions
    ADD CONSTRAINT suspensions_pkey PRIMARY KEY (root_id, user_id);
ALTER TABLE ONLY public.terms
    ADD CONSTRAINT terms_pkey PRIMARY KEY (root_id, number);
ALTER TABLE ONLY public.user_tokens
    ADD CONSTRAINT user_tokens_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.user_words
    ADD CONSTRAINT user_words_pkey PRIMARY KEY (is_address, shared, word, user_id) INCLUDE (sort_name);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_email_unique UNIQUE (email) DEFERRABLE;
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_username_unique UNIQUE (username_key) DEFERRABLE;
CREATE INDEX access_changes_by_xid ON public.access_changes USING btree (xid);
CREATE INDEX groups_at_top ON public.groups USING btree (sort_name, id) WHERE (parent_id IS NULL);
CREATE INDEX groups_by_parent ON public.groups USING btree (parent_id, sort_name, id) WHERE (parent_id IS NOT NULL);
CREATE UNIQUE INDEX groups_path_unique ON public.groups USING btree (md5(lower(full_path)));
CREATE INDEX invitations_by_email ON public.invitations USING btree (email, root_id);
CREATE INDEX invitations_by_expiry ON public.invitations USING btree (root_id, expires_at) WHERE (state = 'PENDING'::text);
CREATE INDEX invitations_by_group ON public.invitations USING btree (root_id, trail, id) WHERE (state = 'PENDING'::text);
CREATE UNIQUE INDEX invitations_by_imported_hash ON public.invitations USING btree (imported_hash) WHERE (imported_hash IS NOT NULL);
CREATE INDEX invitations_by_inviter ON public.invitations USING btree (invited_by, root_id) WHERE ((state = 'PENDING'::text) AND (invited_by IS NOT NULL));
CREATE INDEX invitations_by_prefix ON public.invitations USING btree (group_id, email) WHERE (state = 'PENDING'::text);
CREATE INDEX invitations_by_user ON public.invitations USING btree (accepted_by) WHERE (accepted_by IS NOT NULL);
CREATE INDEX jobs_by_time ON public.jobs USING btree (run_at);
CREATE INDEX join_links_by_group ON public.join_links USING btree (group_id, expires_on);
CREATE INDEX join_links_by_maker ON public.join_links USING btree (created_by, root_id);
CREATE INDEX mails_by_queue ON public.mails USING btree (queue, root_id, due_at, number);
CREATE INDEX memberships_by_activity ON public.memberships USING btree (role, trail, root_id, last_active_at, join_seq);
CREATE INDEX memberships_by_expiry ON public.memberships USING btree (root_id, expires_on) WHERE (expires_on IS NOT NULL);
CREATE INDEX memberships_by_join ON public.memberships USING btree (role, trail, root_id, join_seq) WHERE (trail <> ''::text);
CREATE INDEX memberships_by_name ON public.memberships USING btree (role, trail, root_id, sort_name, join_seq) WHERE (trail <> ''::text);
CREATE INDEX people_by_activity ON public.people USING btree (top_role, paid_role, root_id, last_active_at, join_seq);
CREATE INDEX people_by_join ON public.people USING btree (top_role, paid_role, root_id, join_seq);
CREATE INDEX people_by_name ON public.people USING btree (top_role, paid_role, root_id, sort_name, join_seq);
CREATE INDEX people_dormant ON public.people USING btree (root_id, COALESCE(NULLIF(last_active_at, '0001-01-01 00:00:00+00'::timestamp with time zone), joined_at)) WHERE dormant;
CREATE INDEX removals_by_root ON public.removals USING btree (by_directory, root_id);
CREATE INDEX requests_by_asker ON public.requests USING btree (user_id, email, root_id, id);
CREATE INDEX requests_by_group ON public.requests USING btree (group_id, state, id) WHERE (trail <> ''::text);
CREATE INDEX requests_by_state ON public.requests USING btree (root_id, state, add_on, id);
CREATE INDEX requests_by_way_in ON public.requests USING btree (link_id, domain, root_id) WHERE (state = ANY (ARRAY['PENDING'::text, 'WAITING_FOR_SEAT'::text]));
CREATE INDEX revocations_by_time ON public.revocations USING btree (revoked_at);
CREATE INDEX roots_by_trial_end ON public.roots USING btree (trial_ends_on, group_id) WHERE (trial_ends_on IS NOT NULL);
CREATE INDEX roots_over_limit ON public.roots USING btree (sort_name, group_id) WHERE over_limit;
CREATE INDEX roots_owing ON public.roots USING btree (sort_name, group_id) WHERE owing;
CREATE INDEX scim_groups_by_external_id ON public.scim_groups USING btree (external_id, root_id) WHERE (external_id IS NOT NULL);
CREATE UNIQUE INDEX scim_groups_by_name ON public.scim_groups USING btree (name_key, root_id);
CREATE INDEX scim_members_by_user ON public.scim_members USING btree (scim_user_id, root_id);
CREATE INDEX scim_users_by_any_email ON public.scim_users USING gin (emails) WITH (fastupdate=off);
CREATE INDEX scim_users_by_email ON public.scim_users USING btree (email, root_id) WHERE (email IS NOT NULL);
CREATE INDEX scim_users_by_external_id ON public.scim_users USING btree (external_id, root_id) WHERE (external_id IS NOT NULL);
CREATE UNIQUE INDEX scim_users_by_name ON public.scim_users USING btree (name_key, root_id);
CREATE INDEX scim_users_by_user ON public.scim_users USING btree (user_id, root_id) WHERE (user_id IS NOT NULL);
CREATE INDEX seats_by_join ON public.seats USING btree (add_on, state, root_id, join_seq);
CREATE INDEX seats_by_loss ON public.seats USING btree (add_on, root_id, (('1970-01-01 00:00:00+00'::timestamp with time zone - COALESCE(last_used_at, '1970-01-01 00:00:00+00'::timestamp with time zone))), since, join_seq) WHERE (state = 'ASSIGNED'::text);
CREATE INDEX seats_by_name ON public.seats USING btree (add_on, state, root_id, sort_name, join_seq);
CREATE INDEX seats_by_use ON public.seats USING btree (add_on, state, root_id, COALESCE(last_used_at, '0001-01-01 00:00:00+00'::timestamp with time zone), join_seq);
CREATE INDEX stripe_subscriptions_by_id ON public.stripe_subscriptions USING btree (id);
CREATE INDEX stripe_subscriptions_due ON public.stripe_subscriptions USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX suspensions_by_user ON public.suspensions USING btree (user_id);
CREATE INDEX user_tokens_by_expiry ON public.user_tokens USING btree (expires_at);
CREATE INDEX user_tokens_by_staff_name ON public.user_tokens USING btree (staff_name) WHERE (staff_name IS NOT NULL);
CREATE INDEX user_tokens_by_user ON public.user_tokens USING btree (user_id);
CREATE INDEX user_words_by_user ON public.user_words USING btree (user_id);
CREATE INDEX users_by_name ON public.users USING btree (sort_name, id);
