package deck

import "github.com/houserook/houserook/internal/core/board"

// Table is all of a game that lies open.
type Table struct {
	Rules *Rules
	// Board has the player whose turn it is to move, however often they have moved.
	Board  board.Position
	Turn   Turn
	Supply Pile
	Trash  Pile
	Owned  [2]Pile
	// Turns counts the finished turns of both players, and Quiet those since
	// the quiet count restarted.
	Turns, Quiet int
	Ending       board.Ending
}

// Turn is the state of the turn in progress.
type Turn struct {
	Actions, Buys, Coins int
	Played               Pile // with the cards laid down to buy
	Changes              int
	LastMoved            board.Square // where the piece of the last move stands, or NoSquare
	Buying               bool
	SuitPlayed           bool
	GaveCheck            bool
	Restarted            bool // the quiet count
	Finished             bool // only clean-up is left
}

// NewTable lays out the piles beside a start position.
func NewTable(r *Rules, start board.Position) Table {
	t := Table{Rules: r, Board: start, Quiet: start.Quiet()}
	for card, face := range r.Faces {
		t.Supply[card] = uint16(face.Pile)
		t.Owned[board.White][card] = uint16(r.StartingDeck[face.Name])
	}
	t.Owned[board.Black] = t.Owned[board.White]
	t.Turn = r.newTurn()
	return t
}

func (r *Rules) newTurn() Turn {
	return Turn{Actions: r.Actions, Buys: r.Buys, LastMoved: board.NoSquare}
}

// Frozen reports whether the board may not change again this turn.
func (t *Table) Frozen() bool {
	limit := t.Rules.MovesPerTurn
	return t.Turn.GaveCheck && t.Rules.CheckEndsMoves || limit > 0 && t.Turn.Changes >= limit
}

// Lay puts down the cards that pay for a buy; it comes before [Table.Play].
func (t *Table) Lay(cards *Pile) {
	_, coins := t.Rules.Money(cards)
	t.Turn.Played.Add(cards)
	t.Turn.Coins += coins
}

// Play makes a legal action's open effects: all but the drawing of cards. If it
// finishes the turn, [Table.NextTurn] follows once clean-up is complete.
func (t *Table) Play(a Action) {
	us := t.Board.Turn()
	switch {
	case a.ChangesBoard():
		t.change(a)
	case a.Form == Shield:
		t.Board.Shield(a.Square)
		t.Board.SwitchTurn()
		t.judgeAndResume()
	case a.Form == Buy:
		t.Turn.Buying = true
		t.Turn.Buys--
		t.Turn.Coins -= t.Rules.Faces[a.Gained].Cost
	}
	if a.Trashed != NoCard {
		t.Owned[us][a.Trashed]--
		t.Trash[a.Trashed]++
	}
	if a.Gained != NoCard {
		t.Supply[a.Gained]--
		t.Owned[us][a.Gained]++
	}
	if a.Card != NoCard {
		t.spend(a.Card)
	}
	t.Turn.SuitPlayed = t.Turn.SuitPlayed || a.Suit != 0
	t.Turn.Finished = a.Form == End || a.Form == Escape || t.Turn.Buys == 0
}

// spend plays a card for one action, and takes its bonuses unless it ended the game.
func (t *Table) spend(card Card) {
	t.Turn.Played[card]++
	t.Turn.Actions--
	if t.Ending.Over() {
		return
	}
	face := &t.Rules.Faces[card]
	t.Turn.Actions += face.Actions
	t.Turn.Buys += face.Buys
	if t.Rules.PlayedCardsPay {
		t.Turn.Coins += face.Coins
	}
}

func (t *Table) change(a Action) {
	us := t.Board.Turn()
	checks := t.Board.Checks(us)
	a.Change(&t.Board)

	t.Turn.Changes++
	if a.Move != board.NoMove {
		t.Turn.LastMoved = a.Move.Landing()
	}
	if t.Board.Quiet() == 0 {
		t.Quiet, t.Turn.Restarted = 0, true
	}
	if t.Turn.GaveCheck { // a turn counts as one check at most
		t.Board.SetChecks(us, checks)
	}
	t.Turn.GaveCheck = t.Turn.GaveCheck || t.Board.InCheck()
	t.judgeAndResume()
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
	t.Turn = t.Rules.newTurn()

	t.Ending = t.Rules.Endings.AfterTurn(&t.Board, t.Quiet)
	if !t.Ending.Over() && t.Turns >= 2*t.Rules.TurnLimit {
		t.Ending = board.Ending{Reason: board.TurnLimit}
	}
}
