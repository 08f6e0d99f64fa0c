package deck

import (
	"strings"

	"github.com/houserook/houserook/internal/core/board"
)

// DuckDue reports whether the turn is over but for the duck's move, which comes before clean-up and is no change to the board.
func (t *Table) DuckDue() bool { return t.Turn.duckDue }

// awaitsDuck is asked as a turn comes to its end.
func (t *Table) awaitsDuck() bool {
	t.Turn.duckDue = t.Board.Extras().DuckApart && !t.Turn.duckMoved && t.Board.DuckSquares() != 0
	return t.Turn.duckDue
}

func (t *Table) duckActions(list []Action) []Action {
	a := NewAction(Duck)
	for a.Square = range t.Board.DuckSquares().Squares() {
		list = append(list, a)
	}
	return list
}

func (t *Table) moveDuck(s board.Square) {
	t.Board.PutDuck(s)
	t.Turn.duckDue, t.Turn.duckMoved = false, true
}

func readDuck(text string) (a Action, ok bool) {
	name, named := strings.CutPrefix(text, board.DuckWord)
	a = NewAction(Duck)
	a.Square, ok = board.ParseSquare(name)
	return a, named && ok
}
