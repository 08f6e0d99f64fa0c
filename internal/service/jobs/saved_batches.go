package jobs

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"iter"

	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/service/library"
)

// savedBatches holds a run's batches: those in the store, and those to be saved with its next report.
type savedBatches struct {
	store   Store
	run     string
	unsaved []library.LabBatch
}

// around returns a runner that gives play only the batches that the store lacks.
func (m *savedBatches) around(play selfplay.Runner) selfplay.Runner {
	return func(ctx context.Context, batches iter.Seq[selfplay.Batch], keep func(selfplay.Outcome) error) error {
		var failure error
		lacking := func(yield func(selfplay.Batch) bool) {
			for b := range batches {
				o, err := LoadOutcome(ctx, m.store, m.run, b.Number)
				if errors.Is(err, storage.ErrNotFound) || err == nil && !o.Answers(&b) {
					if !yield(b) {
						return
					}
					continue
				}
				if failure = err; failure == nil {
					failure = keep(o)
				}
				if failure != nil {
					return
				}
			}
		}
		err := play(ctx, lacking, func(o selfplay.Outcome) error {
			data, err := pack(o)
			if err != nil {
				return err
			}
			m.unsaved = append(m.unsaved, library.LabBatch{Number: o.Number, Trial: o.Trial, Outcome: data})
			return keep(o)
		})
		return cmp.Or(failure, err)
	}
}

func (m *savedBatches) takeUnsaved() (batches []library.LabBatch) {
	batches, m.unsaved = m.unsaved, nil
	return batches
}

// LoadOutcome returns what came of one batch of a run.
func LoadOutcome(ctx context.Context, db Store, run string, number int) (selfplay.Outcome, error) {
	data, err := db.LabBatch(ctx, run, number)
	if err != nil {
		return selfplay.Outcome{}, err
	}
	return unpack[selfplay.Outcome](data)
}

// A packed value is JSON in gzip. In a job it also keeps its content from PostgreSQL's
// jsonb, which would reorder its keys and refuse some of its characters.
type packed []byte

func pack(content any) (packed, error) {
	var data bytes.Buffer
	w := gzip.NewWriter(&data)
	err := cmp.Or(json.NewEncoder(w).Encode(content), w.Close())
	return data.Bytes(), err
}

func unpack[T any](p packed) (content T, err error) {
	r, err := gzip.NewReader(bytes.NewReader(p))
	if err == nil {
		err = json.NewDecoder(r).Decode(&content)
	}
	return content, err
}
