package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/service/library"
)

// AddLabRun puts a run on a profile's list, and returns its id.
func (s *Store) AddLabRun(ctx context.Context, profile storage.Profile, spec []byte, state library.LabState) (string, error) {
	id := strings.ToLower(rand.Text()[:16])
	var refusal error
	err := s.write(ctx, func(tx *sql.Tx) (err error) {
		if err := s.exclude(tx, "lab runs"); err != nil {
			return err
		}
		var kept, atOnce, running int
		err = tx.QueryRow(`SELECT count(*), count(*) FILTER (WHERE status = 'running'),
			(SELECT count(*) FROM lab_runs WHERE status = 'running') FROM lab_runs WHERE profile = $1`, profile).Scan(&kept, &atOnce, &running)
		if refusal = library.RoomForLabRun(kept, atOnce, running); err == nil && refusal == nil {
			_, err = tx.Exec(`INSERT INTO lab_runs (id, profile, created, spec, status, progress, played, finding, report)
				VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`, id, profile, time.Now().UnixMilli(), string(spec),
				string(state.Status), state.Progress, state.Played, state.Finding, string(state.Report))
		}
		return err
	})
	return id, cmp.Or(err, refusal)
}

// SaveLabState brings a run up to date, together with the batches that its report has gained.
// It is safe to repeat.
func (s *Store) SaveLabState(ctx context.Context, id, edition string, state library.LabState, batches []library.LabBatch) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		err := setLabState(tx, id, edition, state, `edition = $2`)
		for _, b := range batches {
			if err == nil {
				_, err = tx.Exec(`INSERT INTO lab_batches (run, number, trial, outcome) VALUES ($1, $2, $3, $4)
					ON CONFLICT (run, number) DO UPDATE SET trial = excluded.trial, outcome = excluded.outcome`, id, b.Number, b.Trial, b.Outcome)
			}
		}
		return err
	})
}

// RestartLabRun gives a run to another edition, without its batches.
func (s *Store) RestartLabRun(ctx context.Context, id, edition string, state library.LabState) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		err := setLabState(tx, id, edition, state, `edition <> $2`)
		if err == nil {
			_, err = tx.Exec(`DELETE FROM lab_batches WHERE run = $1`, id)
		}
		return err
	})
}

// setLabState comes first in a write, since its lock on the run guards the run's batches too.
func setLabState(tx *sql.Tx, id, edition string, state library.LabState, condition string) error {
	return execOne(tx, library.ErrLabRunLost, `UPDATE lab_runs SET edition = $2, status = $3, progress = $4, played = $5, finding = $6, report = $7
		WHERE id = $1 AND status = 'running' AND `+condition,
		id, edition, string(state.Status), state.Progress, state.Played, state.Finding, string(state.Report))
}

// AddLabCrashes changes the count of the processes that took a run up and never put it down, and returns it.
func (s *Store) AddLabCrashes(ctx context.Context, id string, change int) (crashes int, err error) {
	err = s.write(ctx, func(tx *sql.Tx) error {
		err := tx.QueryRow(`UPDATE lab_runs SET crashes = crashes + $2 WHERE id = $1 RETURNING crashes`, id, change).Scan(&crashes)
		if errors.Is(err, sql.ErrNoRows) {
			return nil
		}
		return err
	})
	return crashes, err
}

// EndLabRun leaves a run with the report that it has, unless it has ended.
func (s *Store) EndLabRun(ctx context.Context, id string, status library.LabStatus) error {
	return s.changeOne(ctx, nil, `UPDATE lab_runs SET status = $1 WHERE id = $2 AND status = 'running'`, string(status), id)
}

// DeleteLabRun removes a run with its games.
func (s *Store) DeleteLabRun(ctx context.Context, id string) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(`DELETE FROM lab_batches WHERE run = $1`, id)
		if err == nil {
			_, err = tx.Exec(`DELETE FROM lab_runs WHERE id = $1`, id)
		}
		return err
	})
}

const labColumns = `SELECT id, profile, created, spec, edition, status, progress, played, finding, `

// LabRun returns a run, whoever's it is.
func (s *Store) LabRun(ctx context.Context, id string) (library.LabRun, error) {
	return first(ctx, s.read, library.ErrNoLabRun, scanLabRun, labColumns+`report FROM lab_runs WHERE id = $1`, id)
}

// LabRuns lists a profile's runs without their reports, the newest first.
func (s *Store) LabRuns(ctx context.Context, profile storage.Profile) ([]library.LabRun, error) {
	return collect(ctx, s.read, scanLabRun, labColumns+`'' FROM lab_runs WHERE profile = $1 ORDER BY created DESC, id`, profile)
}

// RunningLabRuns lists the runs that have not ended, the oldest first.
func (s *Store) RunningLabRuns(ctx context.Context) ([]string, error) {
	return collect(ctx, s.read, scanOne[string], `SELECT id FROM lab_runs WHERE status = 'running' ORDER BY created`)
}

func scanLabRun(rows *sql.Rows) (run library.LabRun, err error) {
	var created int64
	err = rows.Scan(&run.ID, &run.Profile, &created, &run.Spec, &run.Edition, &run.Status, &run.Progress, &run.Played, &run.Finding, &run.Report)
	run.Created = time.UnixMilli(created).UTC()
	return run, err
}

// LabBatch returns the outcome of a batch.
func (s *Store) LabBatch(ctx context.Context, run string, number int) (outcome []byte, err error) {
	missing := fmt.Errorf("batch %d was %w", number, storage.ErrNotFound)
	return first(ctx, s.read, missing, scanOne[[]byte], `SELECT outcome FROM lab_batches WHERE run = $1 AND number = $2`, run, number)
}

// LabBatches lists, in order, the numbers of the batches that a run has saved for one trial.
func (s *Store) LabBatches(ctx context.Context, run, trial string) ([]int, error) {
	return collect(ctx, s.read, scanOne[int], `SELECT number FROM lab_batches WHERE run = $1 AND trial = $2 ORDER BY number`, run, trial)
}
