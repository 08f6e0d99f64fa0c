package companion

import (
	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/play/table"
)

// undoPoint is the game as it was before a step that can still be undone.
type undoPoint struct {
	position position
	entry    int          // the step's place in the log
	left     table.Millis // on the clock of the step's player
	// shared lets either player undo it: what is on the board is no one's own choice.
	shared bool
}

// remember logs a step that has been taken. Once a card has been drawn or shown, neither
// that step nor any before it can be undone, since its player knows more than they did.
func (t *Table) remember(before position, entry Entry, shared bool) {
	if t.now.Drawn > before.Drawn || (&game.Event{Notes: entry.Notes}).Reveals() {
		t.past = t.past[:0]
	} else {
		t.past = append(t.past, undoPoint{before, len(t.log), t.clock.Remaining(seats[before.mover()], 0), shared})
	}
	t.log = append(t.log, entry)
}

func (t *Table) canUndo(by board.Colour) bool {
	if len(t.past) == 0 {
		return false
	}
	point := &t.past[len(t.past)-1]
	return point.shared || t.log[point.entry].By == seats[by]
}

// undo leaves the step in the log, struck out: both players saw it.
func (t *Table) undo(board.Colour, *dice) error {
	last := &t.past[len(t.past)-1]
	t.log[last.entry].Undone = true
	if last.position.Turns < t.now.Turns {
		t.clock.UndoTurn(seats[last.position.mover()], last.left)
	}
	t.now, t.past = last.position, t.past[:len(t.past)-1]
	return nil
}
