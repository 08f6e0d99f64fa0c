package deck

import (
	"strings"

	"github.com/houserook/houserook/internal/core/board"
)

// Form is the form of an action.
type Form uint8

// The forms, each with an example.
const (
	End     Form = iota // end
	Buy                 // buy queen
	Alone               // rook
	Move                // knight g1f3, or Ks d1h5
	Gain                // bishop gain silver
	Promote             // king promote e4n
	Trash               // remodel trash pawn gain knight
	Escape              // escape e1e2
	Heal                // 7h heal g1
	Shield              // 7h shield e4

	// An action that answers a [Choice] plays no card. It has one of these forms, or Move (g1f3),
	// Gain or Trash (pick silver), Heal or Shield (at e4), or Promote, which is written as Rank is.
	Done      // done
	Choose    // option 2
	Discard   // pick copper
	Again     // pick knight
	Freeze    // at e4
	Sacrifice // at e4
	Select    // at e4: the first half of a swap, or of a promotion or a rank that has several options
	Swap      // at e4
	Rank      // at e4, or after a Select, option 2

	Duck // duck e5
)

// Action is a player's action. Fields that its form doesn't use are as
// [NewAction] leaves them, so two actions can be compared with ==.
type Action struct {
	Move    board.Move
	Form    Form
	Card    Card     // the card played for one action
	Suit    SuitCard // or the suit card played
	Gained  Card
	Trashed Card
	Picked  Card         // to be discarded, or played again
	Square  board.Square // of whatever is done on the board, but a move
	Other   board.Square // the second square of a swap
	Kind    board.Role   // the new piece of a promotion, a heal or a rank
	Option  uint8        // from 1
}

// NewAction returns an action that names no card yet.
func NewAction(form Form) Action {
	return Action{Form: form, Card: NoCard, Gained: NoCard, Trashed: NoCard, Picked: NoCard}
}

// ChangesBoard reports whether the action moves, adds, removes or changes a piece.
func (a Action) ChangesBoard() bool {
	const changes = 1<<Move | 1<<Escape | 1<<Promote | 1<<Heal | 1<<Sacrifice | 1<<Swap | 1<<Rank
	return changes>>a.Form&uint32(1) != 0
}

// OnBoard reports whether the action changes the board, or lays a shield or a frost on it.
func (a Action) OnBoard() bool { return a.ChangesBoard() || a.Form == Shield || a.Form == Freeze }

// Change makes the action's change on a board, which gives the other side the move.
func (a Action) Change(p *board.Position) {
	switch a.Form {
	case Move, Escape:
		p.Play(a.Move)
	case Sacrifice:
		p.Remove(a.Square)
	case Swap:
		p.Exchange(a.Square, a.Other)
	case Rank:
		p.GiveRank(a.Kind, a.Square)
	default:
		p.Place(a.Kind, a.Square)
	}
}

// CardName returns the name of the card or suit card that an action plays, if any.
func (r *Rules) CardName(a Action) string { return r.Name(a.Card) + a.Suit.String() }

// Write returns the action as the record holds it.
func (o *Open) Write(a Action) string {
	if o.asking {
		return o.writeAnswer(a)
	}
	r, card := o.Rules, o.Rules.CardName(a)
	switch a.Form {
	case Buy:
		return "buy " + r.Name(a.Gained)
	case Alone:
		return card
	case Move:
		return card + " " + o.Board.Coordinates(a.Move)
	case Gain:
		return card + " gain " + r.Name(a.Gained)
	case Promote:
		return card + " promote " + a.Square.String() + strings.ToLower(string(o.Board.Type(a.Kind).Letter))
	case Trash:
		if a.Gained == NoCard {
			return card + " trash " + r.Name(a.Trashed)
		}
		return card + " trash " + r.Name(a.Trashed) + " gain " + r.Name(a.Gained)
	case Escape:
		return "escape " + o.Board.Coordinates(a.Move)
	case Heal:
		return card + " heal " + a.Square.String()
	case Shield:
		return card + " shield " + a.Square.String()
	case Duck:
		return board.DuckWord + a.Square.String()
	default:
		return "end"
	}
}

// Read undoes [Open.Write]. It knows nothing of hands: it reports false only
// for a text that is no action, or whose move is not legal on the board.
func (o *Open) Read(text string) (Action, bool) {
	if o.asking {
		return o.readAnswer(text)
	}
	if o.DuckDue() {
		return readDuck(text)
	}
	var words [5]string
	copy(words[:], strings.SplitN(text, " ", len(words)))
	r, a := o.Rules, NewAction(Move)
	a.Card, a.Suit = r.CardNamed(words[0]), ParseSuitCard(words[0])
	square, _ := board.ParseSquare(words[2][:min(2, len(words[2]))])

	whole := a.Card != NoCard || a.Suit != 0
	switch {
	case words[0] == "end":
		a.Form, whole = End, true
	case words[0] == "buy":
		a.Form, a.Gained = Buy, r.CardNamed(words[1])
		whole = a.Gained != NoCard
	case words[0] == "escape":
		a.Form = Escape
		a.Move, whole = o.Board.FindMove(words[1])
	case words[1] == "":
		a.Form = Alone
	case words[1] == "gain":
		a.Form, a.Gained = Gain, r.CardNamed(words[2])
		whole = whole && a.Gained != NoCard
	case words[1] == "trash":
		a.Form, a.Trashed, a.Gained = Trash, r.CardNamed(words[2]), r.CardNamed(words[4])
		whole = whole && a.Trashed != NoCard
	case words[1] == "promote" && len(words[2]) == 3:
		a.Form, a.Square, a.Kind = Promote, square, o.Board.PieceSet().PieceOf(words[2][2]).Role
	case words[1] == "heal":
		a.Form, a.Square, a.Kind = Heal, square, o.Board.HomeKind(o.Board.Turn(), square)
	case words[1] == "shield":
		a.Form, a.Square = Shield, square
	case whole:
		a.Move, whole = o.Board.FindMove(words[1])
	}
	return a, whole && a.Square != board.NoSquare && o.Write(a) == text
}
