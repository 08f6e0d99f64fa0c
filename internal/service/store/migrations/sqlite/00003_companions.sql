-- +goose Up
-- A companion table keeps the cards of a game on a real board. Like a game, it is its events.
CREATE TABLE companions (
    id      TEXT    PRIMARY KEY,
    title   TEXT    NOT NULL,
    status  TEXT    NOT NULL,
    updated INTEGER NOT NULL -- Unix milliseconds
) STRICT, WITHOUT ROWID;

CREATE TABLE companion_events (
    companion TEXT    NOT NULL, -- companions.id
    n         INTEGER NOT NULL,
    body      TEXT    NOT NULL, -- JSON
    PRIMARY KEY (companion, n)
) STRICT, WITHOUT ROWID;

-- As keys, but a seat is "host" or "guest": colours swap from game to game.
CREATE TABLE companion_keys (
    companion TEXT NOT NULL,
    token     BLOB NOT NULL,
    seat      TEXT NOT NULL,
    device    BLOB,
    invite    BLOB,
    PRIMARY KEY (companion, token)
) STRICT, WITHOUT ROWID;
CREATE INDEX companion_keys_by_device ON companion_keys (device) WHERE device IS NOT NULL;
