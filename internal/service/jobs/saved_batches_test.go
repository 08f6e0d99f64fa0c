package jobs

import (
	"slices"
	"testing"

	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/internal/service/library"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
	"github.com/houserook/houserook/test/storetest"
)

func TestASavedBatchIsNotPlayedAgain(t *testing.T) {
	db, state := open(t, storetest.SQLite(t)), library.LabState{Status: library.LabRunning}
	id, err := db.AddLabRun(t.Context(), device, []byte("{}"), state)
	expect.OK(t, err)
	outcomeOf := func(trial string, set rules.Set) (kept selfplay.Outcome, err error) {
		setup := selfplay.Setup{Rules: set, White: selfplay.Entrant{Level: 1}, Black: selfplay.Entrant{Level: 1}}
		batches := []selfplay.Batch{{Number: 1, Trial: trial, Arms: []selfplay.Arm{{Setup: setup}}, Seeds: 2}}
		m := savedBatches{store: db, run: id}
		err = m.around(Runner(processors(1)))(t.Context(), slices.Values(batches), func(o selfplay.Outcome) error {
			kept = o
			return nil
		})
		expect.OK(t, db.SaveLabState(t.Context(), id, "", state, m.takeUnsaved()))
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
