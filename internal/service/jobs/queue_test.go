//go:build !js

package jobs

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/service/library"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
	"github.com/houserook/houserook/test/storetest"
)

func countJobs(t *testing.T, db, condition string) (n int) {
	t.Helper()
	storetest.Exec(t, db, `SELECT count(*) FROM river_job WHERE `+condition, &n)
	return n
}

func TestProcessesThatStartTogetherMigrateOnce(t *testing.T) {
	db := open(t, storetest.Postgres(t))
	var starting errgroup.Group
	for range 4 {
		starting.Go(func() error {
			j, err := Start(t.Context(), Config{Store: db, Scheduler: processors(1), Log: slog.New(slog.DiscardHandler)})
			if err == nil {
				j.Close()
			}
			return err
		})
	}
	expect.OK(t, starting.Wait())
}

func TestAnyServerCancelsARunAndTheWorkStops(t *testing.T) {
	db := storetest.Postgres(t)
	one, other, worker := start(t, db, askOnly), start(t, db, askOnly), start(t, db)
	id := one.startRun(t, 100_000)
	other.await(t, id, hasGames)
	expect.OK(t, other.CancelRun(t.Context(), id))
	stopped := one.await(t, id, hasEnded)

	expect.Within(t, labPatience, "the worker is idle", func() bool { return len(worker.backend.(*queue).inHand()) == 0 })
	expect.Within(t, labPatience, "no job is left", func() bool { return countJobs(t, db, "state <> 'completed'") == 0 })
	later := one.await(t, id, hasEnded)
	if saved := one.savedGames(t, id); later.Status != library.LabCancelled || later.Played != stopped.Played || saved != later.Played {
		t.Errorf("it stopped at %d games, and is %s with %d, of which %d are saved", stopped.Played, later.Status, later.Played, saved)
	}
	if one.said("playing a batch") || other.said("playing a batch") {
		t.Error("a server that was only to ask did the work")
	}
}

func TestAWorkerOfAnotherEditionPlaysNoneOfARunsBatches(t *testing.T) {
	db := storetest.Postgres(t)
	stranger := start(t, db, ofEdition("other"))
	q := start(t, db, ofEdition("ours")).backend.(*queue)
	study := studyOf(t, 96)
	expect.OK(t, study.Run(t.Context(), q.player("run")))
	if study.Played() != 96 || stranger.said("playing a batch") {
		t.Errorf("%d games were played, and the stranger's log is %s", study.Played(), &stranger.log)
	}
}

func TestARunOutlivesLostConnectionsAndAWorkerThatLeaves(t *testing.T) {
	const games = 192
	db := storetest.Postgres(t)
	server, first := start(t, db, askOnly), start(t, db)
	id := server.startRun(t, games)
	server.await(t, id, hasGames)
	storetest.Exec(t, db, `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()`)
	second := start(t, db)
	first.stop()
	wantUsualReport(t, second.await(t, id, hasEnded), games)
	if saved := second.savedGames(t, id); saved != games {
		t.Errorf("%d games are saved", saved)
	}
}

func TestABatchThatFailsIsNotRepeated(t *testing.T) {
	q := start(t, storetest.Postgres(t)).backend.(*queue)
	unplayable := []selfplay.Batch{{Arms: []selfplay.Arm{{}}, Seeds: 1}}
	err := q.player("run")(t.Context(), slices.Values(unplayable), func(selfplay.Outcome) error { return nil })
	if err == nil || errors.Is(err, storage.ErrUnavailable) || !strings.Contains(err.Error(), "base") {
		t.Errorf("got %v", err)
	}
}

func TestAReviewThatIsGivenUpLeavesNoJob(t *testing.T) {
	db := storetest.Postgres(t)
	server := start(t, db, askOnly)
	g, err := game.New(rules.Default(rules.BaseChess))
	expect.OK(t, err)
	ctx, giveUp := context.WithCancel(t.Context())
	defer giveUp()
	ended := make(chan error)
	go func() {
		_, err := server.Review(ctx, g, 0, 1)
		ended <- err
	}()
	expect.Within(t, labPatience, "it is queued", func() bool { return countJobs(t, db, "true") == 1 })
	giveUp()
	if err := <-ended; !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if left := countJobs(t, db, "true"); left > 0 {
		t.Errorf("%d jobs are left", left)
	}
}

func TestAJobThatKeepsKillingItsWorkerIsGivenUp(t *testing.T) {
	db := storetest.Postgres(t)
	server := start(t, db, askOnly)
	g, err := game.New(rules.Default(rules.BaseChess))
	expect.OK(t, err)
	ended := make(chan error)
	go func() {
		_, err := server.Review(t.Context(), g, 0, 1)
		ended <- err
	}()
	for range mostCrashes {
		expect.Within(t, labPatience, "it is queued", func() bool { return countJobs(t, db, "true") == 1 })
		storetest.Exec(t, db, `DELETE FROM river_job`) // as the sweep does after a lost lease
	}
	if err := <-ended; err == nil || !strings.Contains(err.Error(), "stopped 3 servers") || countJobs(t, db, "true") > 0 {
		t.Errorf("got %v", err)
	}
}
