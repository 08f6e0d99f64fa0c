-- +goose Up
-- The build that played a run's batches. Another starts the run again.
ALTER TABLE lab_runs ADD COLUMN edition TEXT NOT NULL DEFAULT '';
