-- +goose Up

-- Roles are numbers, from 1 (MINIMAL_ACCESS) to 7 (OWNER). A trail is a group's place under its
-- top-level group: '' for the top, '4.' for a child, '4.9.' for a child of that.
--
-- There are no foreign keys: every write holds its top-level group's lock, and `seatwarden check`
-- looks for orphans. Indexes marked "IS NOT NULL" cover every row; the predicate only keeps the
-- planner from picking them, while a table is still tiny, for a cached lookup by another key.

CREATE TABLE settings (
    name  text PRIMARY KEY,
    value bytea NOT NULL
);

CREATE TABLE users (
    id           text COLLATE "C" PRIMARY KEY,
    username     text NOT NULL,
    username_key text COLLATE "C" NOT NULL,
    name         text NOT NULL,
    email        text COLLATE "C",
    bot          boolean NOT NULL,
    sort_name    text COLLATE "C" NOT NULL,
    -- What a search matches the start of, each word after a space.
    words        text COLLATE "C" NOT NULL,
    -- Deferrable, so that one statement can swap two users' names or addresses.
    CONSTRAINT users_username_unique UNIQUE (username_key) DEFERRABLE,
    CONSTRAINT users_email_unique UNIQUE (email) DEFERRABLE
);
CREATE INDEX users_by_name ON users (sort_name, id) WHERE sort_name IS NOT NULL;

-- Keeps a group's past from being told about whoever has the id next.
CREATE TABLE deleted_users (
    id         text COLLATE "C" PRIMARY KEY,
    deleted_at timestamptz NOT NULL
);

CREATE TABLE user_words (
    word    text COLLATE "C",
    user_id text COLLATE "C",
    PRIMARY KEY (word, user_id)
);

CREATE TABLE user_tokens (
    hash       bytea PRIMARY KEY,
    user_id    text COLLATE "C" NOT NULL,
    expires_at timestamptz NOT NULL,
    -- Set on a sign-in link, which is good only for starting a session.
    return_to  text
);
CREATE INDEX user_tokens_by_user ON user_tokens (user_id);
CREATE INDEX user_tokens_by_expiry ON user_tokens (expires_at) WHERE expires_at IS NOT NULL;

-- One row for each top-level group: the row that every write locks first. state is a seats.Root.
CREATE TABLE roots (
    id       bigint PRIMARY KEY,
    version  bigint NOT NULL,
    used     integer NOT NULL CHECK (used >= 0),
    reserved integer NOT NULL CHECK (reserved >= 0),
    state    jsonb NOT NULL
) WITH (fillfactor = 50);

-- The directory from ids and paths to top-level groups.
CREATE TABLE groups (
    id          text COLLATE "C" PRIMARY KEY,
    root_id     bigint NOT NULL,
    trail       text COLLATE "C" NOT NULL,
    parent_id   text COLLATE "C",
    kind        text NOT NULL CHECK (kind IN ('GROUP', 'PROJECT')),
    name        text NOT NULL,
    full_path   text COLLATE "C" NOT NULL,
    sort_name   text COLLATE "C" NOT NULL,
    words       text COLLATE "C" NOT NULL,
    invitations integer NOT NULL DEFAULT 0 CHECK (invitations >= 0),
    UNIQUE (root_id, trail)
);
-- A full path can be longer than an index entry may be.
CREATE UNIQUE INDEX groups_path_unique ON groups (md5(lower(full_path)));
CREATE INDEX groups_by_parent ON groups (parent_id, sort_name, id) WHERE parent_id IS NOT NULL;
CREATE INDEX groups_at_top ON groups (sort_name, id) WHERE parent_id IS NULL;

-- One row for each person under a top-level group. class is a seats.Class.
CREATE TABLE people (
    root_id        bigint,
    join_seq       bigint NOT NULL,
    joined_at      timestamptz NOT NULL,
    -- The first day of year 1 stands for never, and sorts first.
    last_active_at timestamptz NOT NULL,
    suspended      boolean NOT NULL,
    user_id        text COLLATE "C",
    class          text COLLATE "C" NOT NULL,
    sort_name      text COLLATE "C" NOT NULL,
    -- A copy of the person's rows in memberships, which every call and every row of a page needs.
    memberships    json NOT NULL,
    PRIMARY KEY (user_id, root_id)
);
CREATE INDEX people_by_join ON people (root_id, class, join_seq) WHERE class IS NOT NULL;
CREATE INDEX people_by_name ON people (root_id, class, sort_name, join_seq) WHERE class IS NOT NULL;
CREATE INDEX people_by_activity ON people (root_id, class, last_active_at, join_seq) WHERE class IS NOT NULL;

-- The last three columns repeat the person's, so that a subgroup's list is read in order too.
-- last_active_at is kept only below the top.
CREATE TABLE memberships (
    root_id        bigint,
    user_id        text COLLATE "C",
    trail          text COLLATE "C",
    group_id       text COLLATE "C" NOT NULL,
    role           smallint NOT NULL,
    expires_on     date,
    join_seq       bigint NOT NULL,
    sort_name      text COLLATE "C" NOT NULL,
    last_active_at timestamptz NOT NULL,
    PRIMARY KEY (root_id, user_id, trail)
);
CREATE INDEX memberships_by_join ON memberships (root_id, trail, role, join_seq) WHERE trail <> '';
CREATE INDEX memberships_by_name ON memberships (root_id, trail, role, sort_name, join_seq) WHERE trail <> '';
CREATE INDEX memberships_by_activity ON memberships (root_id, trail, role, last_active_at, join_seq) WHERE trail <> '';
CREATE INDEX memberships_by_expiry ON memberships (root_id, expires_on) WHERE expires_on IS NOT NULL;

-- Direct members of subgroups and projects, counted by role and by the role that they inherit.
CREATE TABLE member_counts (
    root_id   bigint,
    trail     text COLLATE "C",
    role      smallint,
    inherited smallint,
    size      integer NOT NULL,
    PRIMARY KEY (root_id, trail, role, inherited)
);

-- A person without a row is UNASSIGNED.
CREATE TABLE seats (
    root_id      bigint,
    user_id      text COLLATE "C",
    add_on       text COLLATE "C",
    state        text NOT NULL,
    since        timestamptz NOT NULL,
    join_seq     bigint NOT NULL,
    last_used_at timestamptz,
    noticed_at   timestamptz,
    PRIMARY KEY (root_id, user_id, add_on)
);
-- Read backwards, this is the order in which holders lose their seats.
CREATE INDEX seats_by_use ON seats
    (root_id, add_on, (timestamptz 'epoch' - coalesce(last_used_at, 'epoch')), since, join_seq)
    WHERE state = 'ASSIGNED';

-- The latest use of an add-on by anyone, to the minute.
CREATE TABLE add_on_uses (
    root_id      bigint,
    add_on       text COLLATE "C",
    last_used_at timestamptz NOT NULL,
    PRIMARY KEY (root_id, add_on)
);

CREATE TABLE invitations (
    root_id      bigint,
    id           bigint,
    group_id     text COLLATE "C" NOT NULL,
    trail        text COLLATE "C" NOT NULL,
    email        text COLLATE "C" NOT NULL,
    role         smallint NOT NULL,
    expires_on   date,
    state        text NOT NULL,
    invited_by   text COLLATE "C",
    -- Whose an ended invitation is, for erasure: who accepted it, or who has since given up its address.
    accepted_by  text COLLATE "C",
    created_at   timestamptz NOT NULL,
    expires_at   timestamptz NOT NULL,
    token_hashes bytea[] NOT NULL,
    mail_error   text,
    PRIMARY KEY (root_id, id)
);
CREATE INDEX invitations_by_email ON invitations (email, root_id) WHERE email IS NOT NULL;
CREATE INDEX invitations_by_user ON invitations (accepted_by) WHERE accepted_by IS NOT NULL;
CREATE INDEX invitations_by_group ON invitations (root_id, trail, id) WHERE state = 'PENDING' AND trail IS NOT NULL;
CREATE INDEX invitations_by_prefix ON invitations (group_id, email) WHERE state = 'PENDING' AND group_id IS NOT NULL;
CREATE INDEX invitations_by_expiry ON invitations (root_id, expires_at) WHERE state = 'PENDING' AND expires_at IS NOT NULL;

CREATE TABLE terms (
    root_id   bigint,
    number    bigint GENERATED ALWAYS AS IDENTITY,
    starts_on date NOT NULL,
    ends_on   date NOT NULL,
    seats     integer NOT NULL,
    peak      integer NOT NULL,
    PRIMARY KEY (root_id, number)
);

CREATE TABLE seat_days (
    root_id   bigint,
    day       date,
    used      integer NOT NULL,
    closing   integer NOT NULL,
    purchased integer,
    PRIMARY KEY (root_id, day)
);

CREATE TABLE dismissals (
    root_id bigint,
    user_id text COLLATE "C",
    feature text,
    round   bigint NOT NULL,
    PRIMARY KEY (root_id, user_id, feature)
);

-- seq comes from the locked row, so it has no gaps and is in commit order. detail is a seats.Detail.
CREATE TABLE events (
    root_id  bigint,
    seq      bigint,
    at       timestamptz NOT NULL,
    size     smallint NOT NULL,
    kind     text NOT NULL,
    actor_id text COLLATE "C" NOT NULL,
    user_ids jsonb NOT NULL,
    detail   json NOT NULL,
    PRIMARY KEY (root_id, seq)
);

CREATE TABLE event_users (
    root_id bigint,
    seq     bigint,
    user_id text COLLATE "C",
    PRIMARY KEY (root_id, user_id, seq)
);

CREATE TABLE jobs (
    root_id      bigint,
    kind         text,
    run_at       timestamptz NOT NULL,
    attempts     integer NOT NULL DEFAULT 0,
    error        text NOT NULL DEFAULT '',
    trace        text NOT NULL DEFAULT '',
    -- For webhooks, the first event that has not been delivered.
    position     bigint NOT NULL DEFAULT 0,
    leased_by    text,
    leased_until timestamptz,
    PRIMARY KEY (root_id, kind)
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000);
CREATE INDEX jobs_by_time ON jobs (run_at) WHERE run_at IS NOT NULL;

CREATE TABLE mails (
    root_id       bigint,
    kind          text,
    invitation_id bigint,
    user_id       text COLLATE "C",
    add_on        text COLLATE "C",
    -- Changes when the same mail is asked for again, so that sending the first doesn't drop the second.
    number        bigserial,
    due_at        timestamptz NOT NULL,
    PRIMARY KEY (root_id, kind, invitation_id, user_id, add_on)
);
CREATE INDEX mails_by_time ON mails (root_id, due_at, number) WHERE due_at IS NOT NULL;

CREATE TABLE mail_days (
    root_id bigint PRIMARY KEY,
    day     date NOT NULL,
    sent    integer NOT NULL
);
