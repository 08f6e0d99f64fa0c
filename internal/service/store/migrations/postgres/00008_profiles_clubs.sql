-- +goose Up
-- As in ../sqlite, where it is explained.
ALTER TABLE rule_sets RENAME COLUMN device TO profile;
ALTER TABLE lab_runs RENAME COLUMN device TO profile;
ALTER TABLE keys RENAME COLUMN device TO profile;

ALTER TABLE keys ADD COLUMN device_key bytea;
UPDATE keys SET device_key = profile;
CREATE INDEX keys_by_device_key ON keys (device_key) WHERE device_key IS NOT NULL;

CREATE TABLE devices (
    key     bytea  PRIMARY KEY,
    profile bytea  NOT NULL,
    label   text   NOT NULL,
    seen    bigint NOT NULL
);
CREATE INDEX devices_by_profile ON devices (profile);

CREATE TABLE secrets (
    hash    bytea PRIMARY KEY,
    profile bytea NOT NULL,
    kind    text  NOT NULL,
    expires bigint
);
CREATE INDEX secrets_by_profile ON secrets (profile);
CREATE INDEX secrets_by_expiry ON secrets (expires) WHERE expires IS NOT NULL;

CREATE TABLE profile_items (
    profile bytea NOT NULL,
    name    text  COLLATE "C" NOT NULL,
    value   text  NOT NULL,
    PRIMARY KEY (profile, name)
);

CREATE TABLE documents (
    id      text    COLLATE "C" PRIMARY KEY,
    kind    text    NOT NULL,
    parent  text    COLLATE "C" NOT NULL,
    code    text    COLLATE "C" NOT NULL,
    version integer NOT NULL,
    due     bigint,
    updated bigint  NOT NULL,
    summary text    NOT NULL,
    body    text    NOT NULL
);
CREATE INDEX documents_by_parent ON documents (parent, updated);
CREATE UNIQUE INDEX documents_by_code ON documents (code) WHERE code <> '';
CREATE INDEX documents_by_due ON documents (due) WHERE due IS NOT NULL;

CREATE TABLE places (
    document text    COLLATE "C" NOT NULL,
    number   integer NOT NULL,
    profile  bytea   NOT NULL,
    token    bytea,
    seen     bigint  NOT NULL,
    PRIMARY KEY (document, number)
);
CREATE INDEX places_by_profile ON places (profile);

CREATE TABLE awaited (
    document text COLLATE "C" NOT NULL,
    game     text COLLATE "C" NOT NULL,
    note     text NOT NULL,
    PRIMARY KEY (document, game)
);

ALTER TABLE short_links ADD COLUMN used bigint NOT NULL DEFAULT 0;
UPDATE short_links SET used = floor(extract(epoch FROM now())) * 1000;
