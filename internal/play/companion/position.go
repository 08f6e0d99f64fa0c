package companion

import (
	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
)

// position is the cards, and what the players have said of their board. It is a
// value: assignment copies it.
//
// The cards are package deck's own game, on a stand-in board where no piece ever
// moves. So hands, draws, coins and turns follow the very rules of a game online.
type position struct {
	deck.State
	inCheck bool // the player to act, who has yet to answer it
	moved   bool // a piece, this turn: a promotion or a heal is no move
	checks  [2]int
	last    lastTurn
	outcome game.Outcome
}

// lastTurn is what is still of interest in the other player's turn.
type lastTurn struct{ changed, gaveCheck, answeredCheck bool }

// standInRules leaves out the rules that would look at the stand-in board.
func standInRules(r deck.Rules) *deck.Rules {
	r.Endings, r.MustMove = board.Endings{}, false
	return &r
}

func newPosition(r *deck.Rules, start *board.Position) position {
	standIn := board.Start(board.StandardStart, board.Variant{})
	if start.Turn() == board.Black {
		standIn.Pass()
	}
	return position{
		State: deck.New(r, standIn), inCheck: start.InCheck(),
		checks: [2]int{start.Checks(board.White), start.Checks(board.Black)},
	}
}

func (p *position) toAct() board.Colour { return p.Board.Turn() }

// fresh reports whether the player to act has done nothing yet.
func (p *position) fresh() bool {
	return p.Turn.Played == deck.Pile{} && !p.Turn.SuitPlayed && !p.Turn.Buying
}

// changer returns who changed the board last, if that was in this turn or the one before.
func (p *position) changer() (board.Colour, bool) {
	if p.Turn.Changes > 0 {
		return p.toAct(), true
	}
	return p.toAct().Other(), p.last.changed
}

// onlyAnsweredCheck reports whether the last change to the board answered a check, and gave none.
func (p *position) onlyAnsweredCheck() bool {
	if p.Turn.Changes > 0 {
		return p.last.gaveCheck && !p.Turn.GaveCheck
	}
	return p.last.answeredCheck && !p.last.gaveCheck
}

// play takes a choice, and makes the shuffles that it needs.
func (p *position) play(c *Choice, d *dice) error {
	switch c.Kind {
	case game.KindMove, game.KindEscape:
		p.Turn.Changes++
		p.moved, p.inCheck = true, false
	case game.KindPromote, game.KindHeal:
		p.Turn.Changes++
	}
	turns, turn := p.Turns, p.Turn
	p.Apply(c.cards)
	if err := d.shuffle(&p.State); err != nil {
		return err
	}
	if p.Turns > turns {
		p.last = lastTurn{changed: turn.Changes > 0, gaveCheck: turn.GaveCheck, answeredCheck: p.last.gaveCheck}
		p.moved, p.inCheck = false, turn.GaveCheck
	}
	if p.Ending.Over() {
		p.outcome = game.Outcome{Reason: game.TurnLimit, Winner: game.Nobody}
	}
	return nil
}
