package companion

import (
	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/core/board"
)

// canCheck allows a check to be declared after the move that gave it, or late:
// an escape ends its turn at once, and people forget.
func (t *Table) canCheck(board.Colour) bool {
	p := &t.now
	if giver, _ := p.changer(); !t.canWin(giver, game.Checkmate) {
		return false
	}
	if p.Turn.Changes > 0 {
		return !p.Turn.GaveCheck
	}
	return p.fresh() && p.last.changed && !p.MustAnswerCheck()
}

func (t *Table) check(board.Colour) {
	p := &t.now
	giver, _ := p.changer()
	given := &p.Turn.GaveCheck
	if giver != p.mover() {
		given, p.Turn.Checked = &p.last.gaveCheck, true
	}
	if !*given { // a turn counts as one check at most
		p.checks[giver]++
	}
	*given = true
	if t.rules.Endings.HasEnoughChecks(p.checks[giver]) {
		p.outcome = game.Outcome{Reason: game.Checks, Winner: seats[giver]}
	}
}

// canUncheck allows for a turn that begins in a check that is not on the board.
func (t *Table) canUncheck(board.Colour) bool { return t.now.MustAnswerCheck() && t.now.last.gaveCheck }

func (t *Table) uncheck(board.Colour) {
	p := &t.now
	p.Turn.Checked = false
	// Where moves go on after a check, a later one can lift it, and it still
	// counts. Otherwise it was declared by mistake.
	if t.rules.Set.Deck.CheckEndsMoves {
		p.checks[p.mover().Other()]--
		p.last.gaveCheck = false
	}
	p.Resume() // what waited for the check to be answered
}
