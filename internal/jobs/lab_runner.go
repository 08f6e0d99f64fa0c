package jobs

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"iter"
	"time"

	"github.com/houserook/houserook/internal/lab"
	"github.com/houserook/houserook/internal/store"
)

// Play is a [lab.Runner] that keeps nothing.
func (p *Pool) Play(ctx context.Context, batches iter.Seq[lab.Batch], keep func(lab.Outcome) error) error {
	watch := stopwatch{time.Now()}
	return Each(ctx, p, batches, playBatch, func(o lab.Outcome) error {
		o.Took = watch.lap()
		return keep(o)
	})
}

func playBatch(ctx context.Context, b lab.Batch, pause func()) (lab.Outcome, error) {
	return b.Play(ctx, pause)
}

type stopwatch struct{ last time.Time }

// lap is never zero, which marks an outcome that has not been timed.
func (s *stopwatch) lap() time.Duration {
	before := s.last
	s.last = time.Now()
	return max(s.last.Sub(before), 1)
}

// remembering returns a runner that saves each outcome before it is counted, and
// plays only the batches that the store lacks.
func remembering(p *Pool, db *store.Store, run string) lab.Runner {
	recallOrPlay := func(ctx context.Context, b lab.Batch, pause func()) (lab.Outcome, error) {
		pause()
		o, err := LoadOutcome(ctx, db, run, b.Number)
		if errors.Is(err, store.ErrNotFound) || err == nil && !o.Answers(&b) {
			return b.Play(ctx, pause)
		}
		return o, err
	}
	return func(ctx context.Context, batches iter.Seq[lab.Batch], keep func(lab.Outcome) error) error {
		watch := stopwatch{time.Now()}
		return Each(ctx, p, batches, recallOrPlay, func(o lab.Outcome) error {
			if took := watch.lap(); o.Took == 0 {
				o.Took = took
				if err := saveOutcome(context.WithoutCancel(ctx), db, run, &o); err != nil {
					return err
				}
			}
			return keep(o)
		})
	}
}

func saveOutcome(ctx context.Context, db *store.Store, run string, o *lab.Outcome) error {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	if err := cmp.Or(json.NewEncoder(w).Encode(o), w.Close()); err != nil {
		return err
	}
	return db.SaveLabBatch(ctx, run, o.Number, o.Trial, packed.Bytes())
}

// LoadOutcome returns what came of one batch of a run.
func LoadOutcome(ctx context.Context, db *store.Store, run string, number int) (o lab.Outcome, err error) {
	packed, err := db.LabBatch(ctx, run, number)
	if err != nil {
		return o, err
	}
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		err = json.NewDecoder(r).Decode(&o)
	}
	return o, err
}
