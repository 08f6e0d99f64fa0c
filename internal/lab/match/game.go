package match

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/houserook/houserook/internal/computer/engine"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/lab/elo"
)

// A Game is the record of one game of a match.
type Game struct {
	Number int
	White  int // which entrant had White
	Start  board.Position
	Moves  []board.Move
	Result elo.Result // for White
	Reason string
	// Forfeit is set if the loser lost by a fault of its own, which Reason names.
	Forfeit  bool
	Thinking [2]Thinking // by entrant
}

// The faults that forfeit a game.
var (
	errTime    = errors.New("ran out of time")
	errIllegal = errors.New("played an illegal move")
	errGone    = errors.New("crashed or hung")
)

// The reasons for which the match ends a game that the rules would let go on.
const adjudicated, tooLong = "adjudication", "length"

var reasons = map[board.Reason]string{
	board.Checkmate: "checkmate", board.EnoughChecks: "checks", board.KingOnHill: "hill",
	board.InsufficientMaterial: "insufficient material", board.Stalemate: "stalemate",
	board.QuietLimit: "quiet limit", board.Repetition: "repetition",
	board.NoPieces: "no pieces", board.Race: "race", board.KingCaptured: "king captured",
	board.Extinction: "extinction", board.Promoted: "promotion", board.Explosion: "explosion",
}

// longestGame ends, as a draw, a game whose house rules never would. It counts both sides' moves.
const longestGame = 2000

// A turn is what a player is told when it is to move.
type turn struct {
	engine.Request
	game   *Game
	clocks [2]time.Duration
}

// An answer is a player's move, with its opinion of the position if it gave one.
type answer struct {
	move   board.Move
	score  int
	scored bool
	depth  int // 0: it did not say
	nodes  int64
}

// A competitor is a running engine of one entrant. Each game in progress has its own two.
type competitor interface {
	// newGame fails only if the player can't be made to play at all.
	newGame(ctx context.Context, seed uint64) error
	// move fails with one of the faults.
	move(ctx context.Context, t *turn) (answer, error)
	close()
}

func (g *Game) entrant(c board.Colour) int { return g.White ^ int(c) }

// resultFor returns the result as an entrant sees it.
func (g *Game) resultFor(entrant int) elo.Result {
	if entrant == g.White {
		return g.Result
	}
	return g.Result.Opposite()
}

func winFor(c board.Colour) elo.Result {
	if c == board.White {
		return elo.Win
	}
	return elo.Loss
}

func (m *Match) playGame(ctx context.Context, g *Game, players [2]competitor) error {
	for i, p := range players {
		if err := p.newGame(ctx, m.Seed<<32+uint64(2*g.Number+i)); err != nil {
			return fmt.Errorf("%s: %w", m.Entrants[i].Name, err)
		}
	}
	t := &turn{engine.Request{Position: g.Start, Endings: m.Endings}, g, [2]time.Duration{m.Limits.Time, m.Limits.Time}}
	t.Endings.ClaimDraws = false // a draw that could be claimed is claimed
	referee := adjudicator{Adjudication: m.Adjudication}
	for !g.endsOnTheBoard(t) {
		mover := t.Position.Turn()
		a, fault := m.timedMove(ctx, players[g.entrant(mover)], t)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if fault != nil {
			g.Result, g.Reason, g.Forfeit = winFor(mover.Other()), fault.Error(), true
			break
		}
		g.Moves = append(g.Moves, a.move)
		t.Play(a.move)
		if result, over := referee.judge(a, mover, len(g.Moves)); over && !t.Ending().Over() {
			g.Result, g.Reason = result, adjudicated
			break
		}
	}
	return nil
}

// endsOnTheBoard records the result if the rules have ended the game.
func (g *Game) endsOnTheBoard(t *turn) bool {
	switch ending := t.Ending(); {
	case ending.Decisive:
		g.Result, g.Reason = winFor(ending.Winner), reasons[ending.Reason]
	case ending.Over():
		g.Result, g.Reason = elo.Draw, reasons[ending.Reason]
	case len(g.Moves) >= longestGame:
		g.Result, g.Reason = elo.Draw, tooLong
	}
	return g.Reason != ""
}

// timedMove runs the mover's clock, which allows no grace.
func (m *Match) timedMove(ctx context.Context, p competitor, t *turn) (answer, error) {
	started := time.Now()
	a, err := p.move(ctx, t)
	if err != nil {
		return a, err
	}
	took, mover := time.Since(started), t.Position.Turn()
	t.game.Thinking[t.game.entrant(mover)].note(t, a, took)
	if m.Limits.Time == 0 {
		return a, nil
	}
	clock := &t.clocks[mover]
	if *clock -= took; *clock < 0 {
		return a, errTime
	}
	*clock += m.Limits.Increment
	return a, nil
}
