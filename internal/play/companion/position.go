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
	checks  [2]int
	last    lastTurn
	outcome game.Outcome
}

// lastTurn is what is still of interest in the other player's turn.
type lastTurn struct{ changed, gaveCheck, answeredCheck bool }

// standInRules leaves out the rules that would look at the stand-in board.
func standInRules(r deck.Rules) *deck.Rules {
	r.Endings, r.Unseen = board.Endings{}, true
	return &r
}

func newPosition(r *deck.Rules, start *board.Position) position {
	standIn := board.Start(board.StandardStart, board.Variant{})
	if start.Turn() == board.Black {
		standIn.Pass()
	}
	p := position{State: deck.New(r, standIn), checks: [2]int{start.Checks(board.White), start.Checks(board.Black)}}
	p.Turn.Checked = start.InCheck()
	return p
}

// mover returns whose turn it is.
func (p *position) mover() board.Colour { return p.Turn.Of }

// fresh reports whether that player has done nothing yet.
func (p *position) fresh() bool {
	return p.Turn.Cards == 0 && p.Turn.Changes == 0 && !p.Turn.SuitPlayed && !p.Turn.Buying
}

// changer returns who changed the board last, if that was in this turn or the one before.
func (p *position) changer() (board.Colour, bool) {
	if p.Turn.Changes > 0 {
		return p.mover(), true
	}
	return p.mover().Other(), p.last.changed
}

// onlyAnsweredCheck reports whether the last change to the board answered a check, and gave none.
func (p *position) onlyAnsweredCheck() bool {
	if p.Turn.Changes > 0 {
		return p.last.gaveCheck && !p.Turn.GaveCheck
	}
	return p.last.answeredCheck && !p.last.gaveCheck
}

// carryOn changes the cards, and makes the shuffles that that needs.
func (p *position) carryOn(change func(), d *dice) error {
	turns := p.Turns
	change()
	if err := d.shuffle(&p.State); err != nil {
		return err
	}
	if ended := &p.LastTurn; p.Turns > turns {
		p.last = lastTurn{changed: ended.Changes > 0, gaveCheck: ended.GaveCheck, answeredCheck: p.last.gaveCheck}
	}
	if p.Ending.Over() {
		p.outcome = game.Outcome{Reason: game.TurnLimit, Winner: game.Nobody}
	}
	return nil
}
