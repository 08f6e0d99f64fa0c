package jobs

import (
	"bytes"
	"encoding/json"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/houserook/houserook/internal/computer/scheduler"
	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/internal/lab/study"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/service/library"
	"github.com/houserook/houserook/internal/service/store"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
)

var device = storage.HashOf("device")

func open(t *testing.T, name string) *store.Store {
	t.Helper()
	db, err := store.Open(t.Context(), name)
	expect.OK(t, err)
	t.Cleanup(func() { expect.OK(t, db.Close()) })
	return db
}

// A process has its own connections, processor and log.
type process struct {
	*Jobs
	stop func()

	mu  sync.Mutex
	log bytes.Buffer
}

func processors(n int) *scheduler.Scheduler { return scheduler.New(scheduler.Limits{Workers: n}) }

func askOnly(c *Config) { c.AskOnly = true }

func ofEdition(edition string) func(*Config) { return func(c *Config) { c.Edition = edition } }

func start(t *testing.T, db string, changes ...func(*Config)) *process {
	t.Helper()
	p := &process{}
	config := Config{Store: open(t, db), Scheduler: processors(1), Log: slog.New(slog.NewTextHandler(p, &slog.HandlerOptions{Level: slog.LevelDebug}))}
	for _, change := range changes {
		change(&config)
	}
	var err error
	p.Jobs, err = Start(t.Context(), config)
	expect.OK(t, err)
	p.stop = sync.OnceFunc(p.Close)
	t.Cleanup(p.stop)
	return p
}

func (p *process) Write(line []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.log.Write(line)
}

func (p *process) said(words string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return strings.Contains(p.log.String(), words)
}

// studyOf is of a race to the hill, which takes a few moves.
func studyOf(t *testing.T, games int) *study.Study {
	t.Helper()
	set := rules.Default(rules.BaseChess)
	set.Chess.Hill, set.Chess.Start = true, "4k3/p7/8/8/8/8/P7/4K3 w - - 0 1"
	study, err := study.New(study.Spec{Kind: report.KindReport, Rules: set, Games: games, Level: 1, Seed: 7, Brief: true})
	expect.OK(t, err)
	return study
}

func (p *process) startRun(t *testing.T, games int) string {
	t.Helper()
	id, err := p.StartRun(t.Context(), device, studyOf(t, games))
	expect.OK(t, err)
	return id
}

// labPatience is how long a run may take on a busy machine, under the race detector.
const labPatience = 5 * time.Minute

func hasGames(run library.LabRun) bool { return run.Played > 0 }
func hasEnded(run library.LabRun) bool { return run.Status != library.LabRunning }

func (p *process) await(t *testing.T, id string, ready func(library.LabRun) bool) (run library.LabRun) {
	t.Helper()
	expect.Within(t, labPatience, "the run got that far", func() bool {
		var err error
		run, err = p.store.LabRun(t.Context(), id)
		return err == nil && ready(run)
	})
	return run
}

// wantUsualReport compares a run with the same study played in one go.
func wantUsualReport(t *testing.T, run library.LabRun, games int) {
	t.Helper()
	study := studyOf(t, games)
	expect.OK(t, study.Run(t.Context(), Runner(processors(1))))
	want, err := json.Marshal(study.Report())
	expect.OK(t, err)
	if run.Status != library.LabDone || !bytes.Equal(run.Report, want) {
		t.Errorf("it is %s, with the report\n%s\nwant\n%s", run.Status, run.Report, want)
	}
}

func (p *process) savedGames(t *testing.T, id string) (games int) {
	t.Helper()
	numbers, err := p.store.LabBatches(t.Context(), id, selfplay.MainTrial)
	expect.OK(t, err)
	for _, number := range numbers {
		o, err := LoadOutcome(t.Context(), p.store, id, number)
		expect.OK(t, err)
		games += len(o.Games)
	}
	return games
}
