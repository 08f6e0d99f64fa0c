-- +goose Up
-- A study in the lab. Once it has left 'running' it never changes.
CREATE TABLE lab_runs (
    id       TEXT    NOT NULL PRIMARY KEY,
    device   BLOB    NOT NULL,
    created  INTEGER NOT NULL, -- Unix milliseconds
    spec     TEXT    NOT NULL, -- JSON
    status   TEXT    NOT NULL, -- running, done, cancelled or failed
    progress REAL    NOT NULL,
    played   INTEGER NOT NULL, -- the games in its report
    finding  TEXT    NOT NULL, -- the report's first, for lists
    report   TEXT    NOT NULL  -- JSON
) STRICT;
CREATE INDEX lab_runs_by_device ON lab_runs (device, created);
CREATE INDEX lab_runs_running ON lab_runs (created) WHERE status = 'running';

-- The games of one batch. A run resumes from these, and its CSV is made of them.
CREATE TABLE lab_batches (
    run     TEXT    NOT NULL,
    number  INTEGER NOT NULL,
    trial   TEXT    NOT NULL,
    outcome BLOB    NOT NULL, -- JSON, in gzip
    PRIMARY KEY (run, number)
) STRICT;
