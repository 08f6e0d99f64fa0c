package jobs

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"log/slog"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/computer/scheduler"
	"github.com/houserook/houserook/internal/lab/study"
	"github.com/houserook/houserook/internal/learn/review"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/service/library"
	"github.com/houserook/houserook/rules"
)

// Store keeps the runs. One that processes share must be a PostgreSQL database.
type Store interface {
	Shared() bool
	AddLabRun(ctx context.Context, profile storage.Profile, spec []byte, state library.LabState) (string, error)
	LabRun(ctx context.Context, id string) (library.LabRun, error)
	RunningLabRuns(ctx context.Context) ([]string, error)
	LabBatch(ctx context.Context, run string, number int) ([]byte, error)
	LabBatches(ctx context.Context, run, trial string) ([]int, error)
	SaveLabState(ctx context.Context, id, edition string, state library.LabState, batches []library.LabBatch) error
	RestartLabRun(ctx context.Context, id, edition string, state library.LabState) error
	AddLabCrashes(ctx context.Context, id string, change int) (int, error)
	EndLabRun(ctx context.Context, id string, status library.LabStatus) error
}

// Config sets up [Jobs].
type Config struct {
	Store     Store
	Scheduler *scheduler.Scheduler
	Log       *slog.Logger
	// AskOnly leaves all the work to other processes, on a shared database.
	AskOnly bool
	// Edition stands in for [Edition], where the program can't read its own file.
	Edition string
}

// Jobs takes long work, and does its share of what any process on its database has taken.
type Jobs struct {
	store Store
	backend
}

// A backend is where the work is done: here, or wherever River sends it.
type backend interface {
	// launch sees to it that a saved run is played.
	launch(ctx context.Context, run string)
	// cancel ends a run as cancelled, and stops the work on it.
	cancel(ctx context.Context, run string) error
	judge(ctx context.Context, e reviewPart) (Judged, error)
	// Close leaves whatever is in hand to be taken up again.
	Close()
}

// Start sets to work, beginning with the runs that nobody has in hand.
func Start(ctx context.Context, config Config) (j *Jobs, err error) {
	j = &Jobs{store: config.Store}
	go config.myEdition() // before an upgrade can replace the program's file
	switch {
	case config.Store.Shared():
		j.backend, err = startQueue(ctx, &config)
	case config.AskOnly:
		err = errors.New("on SQLite a server does its own jobs: workers need --db postgres://…")
	default:
		j.backend, err = startLocal(ctx, &config)
	}
	if err != nil {
		return nil, err
	}
	return j, nil
}

func (c *Config) myEdition() string {
	if c.Edition != "" {
		return c.Edition
	}
	return Edition()
}

// StartRun saves a study that has not been run, sets it going, and returns the run's id.
func (j *Jobs) StartRun(ctx context.Context, profile storage.Profile, study *study.Study) (string, error) {
	spec, unwritable := json.Marshal(study.Spec())
	state, err := stateOf(study, library.LabRunning)
	if err = cmp.Or(unwritable, err); err != nil {
		return "", err
	}
	id, err := j.store.AddLabRun(ctx, profile, spec, state)
	if err == nil {
		j.launch(ctx, id)
	}
	return id, err
}

// CancelRun stops a run for good, wherever it is. It keeps its report, and the games in that.
func (j *Jobs) CancelRun(ctx context.Context, id string) error {
	return j.cancel(context.WithoutCancel(ctx), id)
}

// Judged is a part of a review, as [review.Judge] returns it.
type Judged struct {
	Judgements []review.Judgement
	Next       int
}

// Review judges up to count of a game's decisions, from action number from on.
func (j *Jobs) Review(ctx context.Context, g *game.Game, from, count int) (Judged, error) {
	return j.judge(ctx, reviewPart{g.Rules(), g.Record(), from, count})
}

// A reviewPart is the decisions of a game that are to be judged.
type reviewPart struct {
	Rules       rules.Set
	Record      []string
	From, Count int
}

func judgePart(ctx context.Context, e reviewPart) (j Judged, err error) {
	g, err := game.Replay(e.Rules, e.Record)
	if err == nil {
		j.Judgements, j.Next, err = review.Judge(ctx, g, e.From, e.Count)
	}
	return j, err
}
