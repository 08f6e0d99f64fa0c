// Package engine finds good moves on a board: for chess, for Advanced Chess and
// under any house rule of either. It knows nothing of cards or of UCI.
//
// [Choose] and [ChooseOpeningRanks] play at a level and keep nothing between calls.
// An [Engine] keeps what it has learnt from one move to the next.
package engine

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/houserook/houserook/internal/computer/engine/eval"
	"github.com/houserook/houserook/internal/core/board"
)

// An Evaluator is all that the search asks of an evaluation: the worth of a
// position to the side to move, within ±[eval.Most]. Each thread has its own.
type Evaluator interface {
	Evaluate(p *board.Position) int
}

// Options are what an engine keeps for life.
type Options struct {
	TableBytes int
	Threads    int
	// NewEvaluator replaces the evaluation that was fitted for the game in hand.
	NewEvaluator func(*board.Position, board.Endings) Evaluator
}

// A Request is a position to search, and how.
type Request struct {
	Position board.Position
	History  []uint64 // the hashes of the earlier positions, oldest first
	Endings  board.Endings
	Limits
	// Refinement, unless nil, corrects the estimates of the pieces: see [Refine].
	Refinement *eval.Refinement

	Moves []board.Move // if any, the only moves to consider
	Lines int          // how many of the best moves get a line; at least one does
	// Level, unless 0, adds that level's limits and failings, which vary with Seed.
	Level int
	Seed  uint64
	// Progress is called with the result so far after each depth.
	Progress func(Result)
}

// Play moves the request on by one legal move.
func (r *Request) Play(m board.Move) {
	r.History = append(r.History, r.Position.Hash())
	r.Position.Play(m)
}

// Ending judges the request's position as a game in play would be judged.
func (r *Request) Ending() board.Ending {
	occurrences := 1
	for _, hash := range r.History {
		occurrences += oneIf(hash == r.Position.Hash())
	}
	return r.Endings.Judge(&r.Position, occurrences)
}

// A Line is a move with the play that is expected to follow.
type Line struct {
	Moves []board.Move
	Score Score
	Depth int
}

// A Result is what a search found.
type Result struct {
	Lines    []Line // the best first; none if there is no legal move
	Deepest  int    // the longest line looked at
	Nodes    int64
	Elapsed  time.Duration
	Fullness int // of the table, in thousandths
}

// Move returns the best move, or [board.NoMove] if there is none.
func (r Result) Move() board.Move {
	if len(r.Lines) == 0 {
		return board.NoMove
	}
	return r.Lines[0].Moves[0]
}

// An Engine runs one search at a time.
type Engine struct {
	options Options
	table   *table
	threads []*thread
	game    game
}

// game is what must stay the same for an engine's memory to stay true.
type game struct {
	variant    board.Variant
	endings    board.Endings
	failings   failings
	refinement *eval.Refinement
}

// New returns an engine that remembers nothing yet.
func New(options Options) *Engine {
	return &Engine{options: options, table: newTable(options.TableBytes)}
}

// Forget clears the engine's memory, so that it searches as a new one would.
func (e *Engine) Forget() {
	e.table.clear()
	e.threads = nil
}

// Search looks for the best move until a limit is reached or ctx ends. With one
// thread and no limit of time, its result depends only on the requests so far.
func (e *Engine) Search(ctx context.Context, r Request) Result {
	start := time.Now()
	moves := r.Position.Moves(nil)
	if len(r.Moves) > 0 {
		moves = slices.DeleteFunc(moves, func(m board.Move) bool { return !slices.Contains(r.Moves, m) })
	}
	if len(moves) == 0 {
		return Result{}
	}
	e.prepare(&r.Position, game{*r.Position.Variant(), r.Endings, r.applyLevel(), r.Refinement})
	e.table.age()
	if r.Lines <= 1 {
		moves = e.game.failings.considered(&r.Position, moves)
	}

	ctx, stopHelpers := context.WithCancel(ctx)
	job := &job{Request: r, ctx: ctx, threads: e.threads, start: start, budget: newBudget(r.Limits, start)}
	for _, t := range e.threads {
		t.begin(job, moves)
	}
	var helpers sync.WaitGroup
	for _, t := range e.threads[1:] {
		helpers.Go(t.deepen)
	}
	e.threads[0].deepen()
	stopHelpers()
	helpers.Wait()
	return e.threads[0].result()
}

// prepare makes the threads, anew if the game is not the one that they know.
func (e *Engine) prepare(p *board.Position, g game) {
	if e.threads != nil && g != e.game {
		e.Forget()
	}
	e.game = g
	for len(e.threads) < max(e.options.Threads, 1) {
		t := &thread{game: g, manner: mannerOf(p, g.endings), extras: *p.Extras(), table: e.table, leads: len(e.threads) == 0}
		if e.options.NewEvaluator != nil {
			t.evaluator = e.options.NewEvaluator(p, g.endings)
		} else {
			t.evaluator = eval.ForGame(p, g.endings, g.refinement)
		}
		e.threads = append(e.threads, t)
	}
}

// A job is one search, as its threads share it.
type job struct {
	Request
	ctx     context.Context
	threads []*thread
	start   time.Time
	budget  budget // for the leading thread alone
}

func (j *job) nodes() int64 {
	var sum int64
	for _, t := range j.threads {
		sum += t.published.Load()
	}
	return sum
}
