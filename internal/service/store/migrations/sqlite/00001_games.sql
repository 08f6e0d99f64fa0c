-- +goose Up
-- A game is its events. The row in games is a summary of them, saved in the same transaction.
CREATE TABLE games (
    number  INTEGER PRIMARY KEY, -- in order of creation, so that live games share pages
    id      TEXT    NOT NULL UNIQUE,
    summary TEXT    NOT NULL,    -- JSON
    over    INTEGER NOT NULL,
    awaits  TEXT    NOT NULL,    -- the seat that is to act
    updated INTEGER NOT NULL,    -- Unix milliseconds
    due     INTEGER              -- uptime by which a server must look at the game
) STRICT;
CREATE INDEX games_by_due ON games (due) WHERE due IS NOT NULL;

CREATE TABLE events (
    game INTEGER NOT NULL, -- games.number
    n    INTEGER NOT NULL,
    body TEXT    NOT NULL, -- JSON
    PRIMARY KEY (game, n)
) STRICT, WITHOUT ROWID;

-- A key opens a seat. Its three secrets are SHA-256 hashes.
CREATE TABLE keys (
    game   INTEGER NOT NULL,
    token  BLOB    NOT NULL,
    seat   TEXT    NOT NULL,
    device BLOB,             -- NULL once the game is off that device's list
    invite BLOB,
    PRIMARY KEY (game, token)
) STRICT, WITHOUT ROWID;
CREATE INDEX keys_by_device ON keys (device) WHERE device IS NOT NULL;

-- One row: for how many milliseconds, in all, this database has been in service.
CREATE TABLE uptime (millis INTEGER NOT NULL) STRICT;
INSERT INTO uptime VALUES (0);
