package companion

import "github.com/houserook/houserook/internal/core/board"

// undoPoint is the game as it was before a step that can still be undone.
type undoPoint struct {
	position position
	entry    int // the step's place in the log
	// shared lets either player undo it: what is on the board is no one's own choice.
	shared bool
}

// remember logs a step that has been taken. Once a card has been drawn, neither
// that step nor any before it can be undone, since its player knows more than they did.
func (t *Table) remember(before position, entry Entry, shared bool) {
	if t.now.Drawn > before.Drawn {
		t.past = t.past[:0]
	} else {
		t.past = append(t.past, undoPoint{before, len(t.log), shared})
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
	last := len(t.past) - 1
	t.log[t.past[last].entry].Undone = true
	t.now, t.past = t.past[last].position, t.past[:last]
	return nil
}
