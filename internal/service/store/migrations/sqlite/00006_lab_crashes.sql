-- +goose Up
-- How many processes took a run up and never put it down. A run that keeps killing them fails.
ALTER TABLE lab_runs ADD COLUMN crashes INTEGER NOT NULL DEFAULT 0;
