package api

import (
	"context"
	"errors"
	"net/http"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/computer/scheduler"
	"github.com/houserook/houserook/internal/learn/puzzle"
	"github.com/houserook/houserook/internal/learn/review"
	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/jobs"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/rules"
)

const (
	// judgedAtOnce keeps each request for a review short, so that many take turns.
	judgedAtOnce = 6
	shownLines   = 3
	// recentGames is how many of a profile's games are looked through for one in play.
	recentGames = 50
)

// AnalysisQuery asks for the best lines at the end of a record.
type AnalysisQuery struct {
	Record
	Deep bool `json:"deep,omitempty" doc:"Looks for about a second, in place of a glance."`
}

// Analysis is the computer's best lines, by what the player to act may know.
type Analysis struct {
	Lines []review.Line `json:"lines" doc:"Up to three, the best first. None during the setup or after the end."`
}

// ReviewQuery asks for the next part of a game's review.
type ReviewQuery struct {
	Record
	From int `json:"from,omitempty" minimum:"0" doc:"The action to start at: 0, then each reply's next."`
}

// Review is a part of a game's review.
type Review struct {
	Judgements []review.Judgement `json:"judgements"`
	Next       int                `json:"next" doc:"The review is whole once this is the number of actions."`
}

// PuzzleSet is one game's puzzles.
type PuzzleSet struct {
	Puzzles []puzzle.Puzzle `json:"puzzles" doc:"The easiest first."`
}

// analysisRoutes judge records, and list the puzzles. They keep nothing.
func (a *API) analysisRoutes() {
	Route(a, DeviceOperation(http.MethodPost, "/analysis", "analyse", "Get the computer's best lines from a position"),
		func(ctx context.Context, in *struct{ Body AnalysisQuery }) (*Reply[Analysis], error) {
			return analyse(ctx, a, in.Body.Record, game.ReplayLine, func(ctx context.Context, g *game.Game) (Analysis, error) {
				// Someone is waiting at the board, so this is never sent to a worker.
				return jobs.One(ctx, a.Scheduler, scheduler.Analysis, g, func(ctx context.Context, g *game.Game) (Analysis, error) {
					lines, err := review.Lines(ctx, g, shownLines, in.Body.Deep)
					return Analysis{lines}, err
				})
			})
		})
	Route(a, DeviceOperation(http.MethodPost, "/reviews", "review", "Judge the next few decisions of a game"),
		func(ctx context.Context, in *struct{ Body ReviewQuery }) (*Reply[Review], error) {
			return analyse(ctx, a, in.Body.Record, game.Replay, func(ctx context.Context, g *game.Game) (Review, error) {
				judged, err := a.Jobs.Review(ctx, g, in.Body.From, judgedAtOnce)
				return Review(judged), err
			})
		})
	Route(a, Operation(http.MethodGet, "/puzzles/{game}", "listPuzzles", "List a game's puzzles"),
		func(_ context.Context, in *struct {
			Game string `path:"game" enum:"chess,advanced,deck"`
		},
		) (*Reply[PuzzleSet], error) {
			puzzles, err := puzzle.Load(rules.Base(in.Game))
			return ReplyWith(PuzzleSet{puzzles}, err)
		})
}

// analyse gives work a record's game, and a limited time.
func analyse[O any](ctx context.Context, a *API, record Record, with replayer, work func(context.Context, *game.Game) (O, error)) (*Reply[O], error) {
	g, err := record.replay(with)
	if err != nil {
		return nil, err
	}
	if err := a.refuseInPlay(ctx, g); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, a.Analysis)
	defer cancel()
	result, err := work(ctx, g)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, message.Wrap(host.ErrBusy, "work.busy")
	}
	return ReplyWith(result, err)
}

// refuseInPlay refuses the board of a game that this profile is playing against a
// person. A game's first move is let off, since every other game passes through it.
func (a *API) refuseInPlay(ctx context.Context, g *game.Game) error {
	if err := CallerOf(ctx).RefuseHelp(ctx); err != nil {
		return err
	}
	games, err := a.Host.Games(ctx, ProfileOf(ctx), false, recentGames, 0)
	for _, live := range games {
		if live.Opponent == table.Friend && live.Status == table.Playing && live.Turn > 1 && live.Board == g.Board() {
			return Refuse(http.StatusForbidden, message.New("work.in-play"))
		}
	}
	return err
}
