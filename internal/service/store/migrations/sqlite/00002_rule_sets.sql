-- +goose Up
-- A rule set on one device's list.
CREATE TABLE rule_sets (
    id      TEXT    NOT NULL PRIMARY KEY,
    device  BLOB    NOT NULL,
    rules   TEXT    NOT NULL, -- JSON, with every key
    updated INTEGER NOT NULL  -- Unix milliseconds
) STRICT;
CREATE INDEX rule_sets_by_device ON rule_sets (device, updated);

-- What a short link stands for. A row is never changed or deleted.
CREATE TABLE short_links (
    id   TEXT NOT NULL PRIMARY KEY,
    code TEXT NOT NULL -- the share code
) STRICT;
