-- +goose Up
-- A profile owns what a device did. Its id is the hash of its first device's key, so
-- every device that there is becomes a profile by this change of name alone.
ALTER TABLE rule_sets RENAME COLUMN device TO profile;
ALTER TABLE lab_runs RENAME COLUMN device TO profile;
ALTER TABLE keys RENAME COLUMN device TO profile;

-- The device that a token was given to. The token stops working when that device leaves its profile.
ALTER TABLE keys ADD COLUMN device_key BLOB;
UPDATE keys SET device_key = profile;
CREATE INDEX keys_by_device_key ON keys (device_key) WHERE device_key IS NOT NULL;

-- A device with no row here is the only one of the profile that is named after it.
-- One that has left keeps a row for good, which leads to a new profile.
CREATE TABLE devices (
    key     BLOB    NOT NULL PRIMARY KEY, -- the hash of its cookie
    profile BLOB    NOT NULL,
    label   TEXT    NOT NULL,
    seen    INTEGER NOT NULL              -- Unix milliseconds, as are the other times here
) STRICT, WITHOUT ROWID;
CREATE INDEX devices_by_profile ON devices (profile);

-- The ways into a profile.
CREATE TABLE secrets (
    hash    BLOB NOT NULL PRIMARY KEY,
    profile BLOB NOT NULL,
    kind    TEXT NOT NULL, -- code, phrase, or card and a club's id
    expires INTEGER
) STRICT, WITHOUT ROWID;
CREATE INDEX secrets_by_profile ON secrets (profile);
CREATE INDEX secrets_by_expiry ON secrets (expires) WHERE expires IS NOT NULL;

-- The page's settings and progress.
CREATE TABLE profile_items (
    profile BLOB NOT NULL,
    name    TEXT NOT NULL,
    value   TEXT NOT NULL, -- JSON
    PRIMARY KEY (profile, name)
) STRICT;

-- A club or a tournament. A write names the version that it read, so of two writers one loses cleanly.
CREATE TABLE documents (
    id      TEXT    NOT NULL PRIMARY KEY,
    kind    TEXT    NOT NULL,
    parent  TEXT    NOT NULL, -- a tournament's club, or empty
    code    TEXT    NOT NULL, -- what a club is joined by, or empty
    version INTEGER NOT NULL,
    due     INTEGER,          -- uptime by which a server must look at it
    updated INTEGER NOT NULL,
    summary TEXT    NOT NULL, -- JSON
    body    TEXT    NOT NULL  -- JSON
) STRICT;
CREATE INDEX documents_by_parent ON documents (parent, updated);
CREATE UNIQUE INDEX documents_by_code ON documents (code) WHERE code <> '';
CREATE INDEX documents_by_due ON documents (due) WHERE due IS NOT NULL;

-- Who a member or a player is. In a tournament, number 0 is its organiser.
CREATE TABLE places (
    document TEXT    NOT NULL,
    number   INTEGER NOT NULL,
    profile  BLOB    NOT NULL,
    token    BLOB,
    seen     INTEGER NOT NULL,
    PRIMARY KEY (document, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX places_by_profile ON places (profile);

-- A game whose result a document has yet to count. The row comes with the game, and goes with the counting.
CREATE TABLE awaited (
    document TEXT NOT NULL,
    game     TEXT NOT NULL, -- games.id
    note     TEXT NOT NULL, -- JSON
    PRIMARY KEY (document, game)
) STRICT, WITHOUT ROWID;

-- When a short link was last made or followed, to within an hour.
ALTER TABLE short_links ADD COLUMN used INTEGER NOT NULL DEFAULT 0;
UPDATE short_links SET used = unixepoch() * 1000;
