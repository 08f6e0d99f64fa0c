package device

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/service/library"
)

// run is a [library.LabRun] as it is stored, without its report.
type run struct {
	ID       string            `json:"id"`
	Created  time.Time         `json:"created"`
	Spec     json.RawMessage   `json:"spec"`
	Edition  string            `json:"edition"`
	Status   library.LabStatus `json:"status"`
	Progress float64           `json:"progress"`
	Played   int               `json:"played"`
	Finding  string            `json:"finding"`
}

// batch is a [library.LabBatch] as it is stored.
type batch struct {
	Number  int    `json:"number"`
	Trial   string `json:"trial"`
	Outcome []byte `json:"outcome"`
}

func (r run) with(report []byte) library.LabRun {
	state := library.LabState{Status: r.Status, Progress: r.Progress, Played: r.Played, Finding: r.Finding, Report: report}
	return library.LabRun{ID: r.ID, Profile: owner, Created: r.Created, Spec: r.Spec, Edition: r.Edition, LabState: state}
}

func (r run) save(t *tx, state library.LabState) {
	r.Status, r.Progress, r.Played, r.Finding = state.Status, state.Progress, state.Played, state.Finding
	t.put(runKeys+r.ID, r)
	t.put(reportKeys+r.ID, json.RawMessage(state.Report))
}

// Shared is false, as there is no queue. Two tabs may both take a run up: they play the same games, and skip those that are saved.
func (shelf) Shared() bool { return false }

// AddLabCrashes counts none: closing a tab is how work usually stops here.
func (shelf) AddLabCrashes(context.Context, string, int) (int, error) { return 0, nil }

func (s shelf) AddLabRun(ctx context.Context, profile storage.Profile, spec []byte, state library.LabState) (string, error) {
	id := host.NewOfflineID()
	return id, transact(ctx, s.disk, func(t *tx) error {
		t.get(lastAdded, new(string))
		kept, err := s.LabRuns(ctx, profile)
		going, unread := s.RunningLabRuns(ctx)
		run{ID: id, Created: time.Now().UTC(), Spec: spec}.save(t, state)
		t.put(lastAdded, id)
		return cmp.Or(err, unread, library.RoomForLabRun(len(kept), len(going), len(going)))
	})
}

func (s shelf) LabRun(ctx context.Context, id string) (library.LabRun, error) {
	r, err := read[run](ctx, s.disk, runKeys+id, library.ErrNoLabRun)
	report, unread := read[json.RawMessage](ctx, s.disk, reportKeys+id, library.ErrNoLabRun)
	return r.with(report), cmp.Or(err, unread)
}

func (s shelf) LabRuns(ctx context.Context, _ storage.Profile) (runs []library.LabRun, err error) {
	stored, err := list[run](ctx, s.disk, runKeys)
	for _, r := range stored {
		runs = append(runs, r.with(nil))
	}
	slices.SortFunc(runs, func(a, b library.LabRun) int { return b.Created.Compare(a.Created) })
	return runs, err
}

func (s shelf) RunningLabRuns(ctx context.Context) (ids []string, err error) {
	runs, err := s.LabRuns(ctx, owner)
	for _, r := range slices.Backward(runs) {
		if r.Status == library.LabRunning {
			ids = append(ids, r.ID)
		}
	}
	return ids, err
}

// changeRun changes a run that has not ended.
func (s shelf) changeRun(ctx context.Context, id string, change func(*tx, run) error) error {
	return transact(ctx, s.disk, func(t *tx) error {
		var r run
		if !t.get(runKeys+id, &r) || r.Status != library.LabRunning {
			return library.ErrLabRunLost
		}
		return change(t, r)
	})
}

func (s shelf) SaveLabState(ctx context.Context, id, edition string, state library.LabState, batches []library.LabBatch) error {
	return s.changeRun(ctx, id, func(t *tx, r run) error {
		if r.Edition != edition {
			return library.ErrLabRunLost
		}
		if state.Status != library.LabRunning || state.Played >= r.Played { // another tab may be further on
			r.save(t, state)
		}
		for _, b := range batches {
			t.put(numbered(batchKeys, id, b.Number), batch(b))
		}
		return nil
	})
}

func (s shelf) RestartLabRun(ctx context.Context, id, edition string, state library.LabState) error {
	return s.changeRun(ctx, id, func(t *tx, r run) error {
		if r.Edition != edition {
			r.Edition = edition
			r.save(t, state)
			t.drop(batchKeys + id)
		}
		return nil
	})
}

func (s shelf) EndLabRun(ctx context.Context, id string, status library.LabStatus) error {
	err := s.changeRun(ctx, id, func(t *tx, r run) error {
		r.Status = status
		t.put(runKeys+id, r)
		return nil
	})
	if errors.Is(err, library.ErrLabRunLost) {
		return nil
	}
	return err
}

func (s shelf) DeleteLabRun(ctx context.Context, id string) error {
	return transact(ctx, s.disk, func(t *tx) error {
		if t.get(runKeys+id, &run{}) {
			t.drop(runKeys+id, reportKeys+id, batchKeys+id)
		}
		return nil
	})
}

func (s shelf) LabBatch(ctx context.Context, id string, number int) ([]byte, error) {
	b, err := read[batch](ctx, s.disk, numbered(batchKeys, id, number), storage.ErrNotFound)
	return b.Outcome, err
}

func (s shelf) LabBatches(ctx context.Context, id, trial string) (numbers []int, err error) {
	batches, err := list[batch](ctx, s.disk, batchKeys+id)
	for _, b := range batches {
		if b.Trial == trial {
			numbers = append(numbers, b.Number)
		}
	}
	return numbers, err
}
