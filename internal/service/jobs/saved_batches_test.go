package jobs

import (
	"slices"
	"testing"

	"github.com/houserook/houserook/internal/lab"
	"github.com/houserook/houserook/internal/lab/play"
	"github.com/houserook/houserook/internal/service/store"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/storetest"
)

func TestASavedBatchIsNotPlayedAgain(t *testing.T) {
	db, state := open(t, storetest.SQLite(t)), store.LabState{Status: store.LabRunning}
	id, err := db.AddLabRun(t.Context(), device, []byte("{}"), state)
	must(t, err)
	outcomeOf := func(trial string, set rules.Set) (kept lab.Outcome, err error) {
		setup := play.Setup{Rules: set, White: play.Entrant{Level: 1}, Black: play.Entrant{Level: 1}}
		batches := []lab.Batch{{Number: 1, Trial: trial, Arms: []lab.Arm{{Setup: setup}}, Seeds: 2}}
		m := savedBatches{store: db, run: id}
		err = m.around(Runner(processors(1)))(t.Context(), slices.Values(batches), func(o lab.Outcome) error {
			kept = o
			return nil
		})
		must(t, db.SaveLabState(t.Context(), id, "", state, m.takeUnsaved()))
		return kept, err
	}

	played, err := outcomeOf("first", rules.Default(rules.BaseChess))
	// No game can be played under the zero rule set.
	recalled, failure := outcomeOf("first", rules.Set{})
	if err != nil || failure != nil || played.Took != recalled.Took || played.Games[1][0].Fingerprint != recalled.Games[1][0].Fingerprint {
		t.Errorf("played %+v (%v), and recalled %+v (%v)", played, err, recalled, failure)
	}
	if _, err := outcomeOf("another", rules.Set{}); err == nil {
		t.Error("it recalled the batch of another trial")
	}
}
