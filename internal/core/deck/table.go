package deck

import (
	"github.com/houserook/houserook/internal/core/board"
)

// Table is the board, the piles and the state of the turn: all that a search of the board needs.
type Table struct {
	Rules *Rules
	// Board has the player whose turn it is to move, however often they have moved.
	Board  board.Position
	Turn   Turn
	Supply Pile
	Owned  [2]Pile
	// Frost holds the squares of the frozen pieces of both sides.
	Frost board.Bitboard
	// Turns counts the finished turns of both players, and Quiet those since
	// the quiet count restarted.
	Turns, Quiet int
	Ending       board.Ending
}

// Turn is the state of the turn in progress.
type Turn struct {
	Actions, Buys, Coins int
	Discount             int
	Played               Pile // with the cards laid down to buy
	Changes              int
	Cards, Effects       int32        // played or set off, and carried out
	Of                   board.Colour // whose it is, even once a mate has given the other side the move
	LastMoved            board.Square // where the piece of the last move stands, or NoSquare
	Buying               bool
	SuitPlayed           bool
	GaveCheck, Captured  bool
	// Checked is set if it began in check, on a board that is [Rules.Unseen].
	Checked   bool
	Restarted bool // the quiet count

	finished, escaped, cleanedUp bool
	duckDue, duckMoved           bool
}

// NewTable lays out the piles beside a start position. Those of a random market have yet to come.
func NewTable(r *Rules, start board.Position) Table {
	t := Table{Rules: r, Board: start, Quiet: start.Quiet()}
	for card, face := range r.Faces {
		t.Supply[card] = uint16(face.Pile) * (1 - r.market[card])
		t.Owned[board.White][card] = uint16(r.StartingDeck[face.Name])
	}
	t.Owned[board.Black] = t.Owned[board.White]
	t.beginTurn()
	return t
}

func (t *Table) beginTurn() {
	checked := t.Rules.Unseen && t.Turn.GaveCheck
	actions := t.Rules.Actions + t.Rules.TurnLengths.Length(t.Turns) - 1
	t.Turn = Turn{Actions: actions, Buys: t.Rules.Buys, Of: t.Board.Turn(), LastMoved: board.NoSquare, Checked: checked}
}

// Cost returns what a card costs in this turn.
func (t *Table) Cost(card Card) int { return max(0, t.Rules.Faces[card].Cost-t.Turn.Discount) }

// Frozen reports whether the board may not change again this turn.
func (t *Table) Frozen() bool {
	limit := t.Rules.MovesPerTurn
	return t.Turn.GaveCheck && t.Rules.CheckEndsMoves || limit > 0 && t.Turn.Changes >= limit
}

// MustAnswerCheck reports whether the player's turn opens in check. A check that comes
// later in it, from a rank that their own check gave the enemy, waits for their next turn.
func (t *Table) MustAnswerCheck() bool {
	return (t.Board.InCheck() || t.Turn.Checked) && t.Turn.Changes == 0
}

// Make does what a legal action does on the board, and nothing of what it does to the cards.
func (t *Table) Make(a Action) {
	t.Turn.SuitPlayed = t.Turn.SuitPlayed || a.Suit != 0
	switch {
	case t.Rules.Unseen:
		t.makeUnseen(a)
	case a.ChangesBoard():
		t.change(a)
	case a.Form == Shield:
		t.Board.Shield(a.Square)
		t.Board.SwitchTurn()
		t.judgeAndResume()
	case a.Form == Duck:
		t.moveDuck(a.Square)
	case a.Form == Freeze:
		t.Frost |= a.Square.Bit()
	}
}

func (t *Table) makeUnseen(a Action) {
	if a.ChangesBoard() {
		t.Turn.Changes++
	}
	if a.Form == Move || a.Form == Escape {
		t.Turn.LastMoved = a.Square // some square
	}
}

func (t *Table) change(a Action) {
	us := t.Board.Turn()
	checks := t.Board.Checks(us)
	switch last := &t.Turn.LastMoved; {
	case a.Move != board.NoMove:
		t.Turn.Captured = t.Turn.Captured || t.Board.IsCapture(a.Move)
		*last = a.Move.Landing()
	case a.Form == Sacrifice && *last == a.Square:
		*last = board.NoSquare
	case a.Form == Swap && (*last == a.Square || *last == a.Other):
		*last = a.Square + a.Other - *last
	}
	if t.Frost != 0 {
		t.shiftFrost(a)
	}
	a.Change(&t.Board)
	t.Frost &= t.Board.AllPieces()

	t.Turn.Changes++
	if t.Board.Quiet() == 0 {
		t.Quiet, t.Turn.Restarted = 0, true
	}
	if t.Turn.GaveCheck { // a turn counts as one check at most
		t.Board.SetChecks(us, checks)
	}
	t.Turn.GaveCheck = t.Turn.GaveCheck || t.Board.InCheck()
	t.judgeAndResume()
}

// shiftFrost keeps the frost on a piece that answers a check, and takes it off one that is captured or given up.
func (t *Table) shiftFrost(a Action) {
	if a.Form == Sacrifice {
		t.Frost &^= a.Square.Bit()
	}
	if a.Move == board.NoMove {
		return
	}
	from, to, before := a.Move.From(), a.Move.Landing(), t.Frost
	t.Frost &^= from.Bit() | to.Bit()
	if before.Has(from) {
		t.Frost |= to.Bit()
	}
	if before.Has(to) && a.Move.IsSwap() {
		t.Frost |= from.Bit()
	}
}

// judgeAndResume looks at the board with the opponent to move, then hands the
// move back unless the game is over.
func (t *Table) judgeAndResume() {
	if t.Ending = t.Rules.Endings.AfterChange(&t.Board); !t.Ending.Over() {
		t.Board.SwitchTurn()
	}
}

// NextTurn begins the other player's turn, unless the game ends here.
func (t *Table) NextTurn() {
	t.Frost &^= t.Board.Side(t.Board.Turn())
	if t.Turn.Changes == 0 {
		t.Board.Pass()
	} else {
		t.Board.SwitchTurn()
	}
	t.Board.DropShields(t.Board.Turn())
	t.Turns++
	if !t.Turn.Restarted {
		t.Quiet++
	}
	t.beginTurn()

	t.Ending = t.Rules.Endings.AfterTurn(&t.Board, t.Quiet)
	if !t.Ending.Over() && t.Turns >= 2*t.Rules.TurnLimit {
		t.Ending = board.Ending{Reason: board.TurnLimit}
	}
}
