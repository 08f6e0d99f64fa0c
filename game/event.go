package game

import (
	"slices"

	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/rules"
)

// Kind sorts actions by their form.
type Kind string

// The forms of action, each with an example.
const (
	KindStart   Kind = "start"   // start 518
	KindShuffle Kind = "shuffle" // shuffle pawn copper …
	KindMove    Kind = "move"    // e2e4 or N@f3; with a card, knight g1f3; with a suit card, Ks d1h5
	KindDuck    Kind = "duck"    // duck e5
	KindEscape  Kind = "escape"  // escape e1e2
	KindPlay    Kind = "play"    // rook: the card alone, for its bonuses
	KindGain    Kind = "gain"    // bishop gain silver
	KindPromote Kind = "promote" // king promote e4n
	KindTrash   Kind = "trash"   // remodel trash pawn gain knight
	KindHeal    Kind = "heal"    // 7h heal g1
	KindShield  Kind = "shield"  // 7h shield e4
	KindBuy     Kind = "buy"     // buy queen
	KindEnd     Kind = "end"     // end
	KindMarket  Kind = "market"  // market echo frost …: the cards of a random market

	// These, and a move with no card, answer a [Choice].
	KindPick   Kind = "pick"   // pick silver
	KindOption Kind = "option" // option 2
	KindAt     Kind = "at"     // at e4
	KindDone   Kind = "done"   // done
)

// Option is an action taken apart, so that a reader needs to know no notation
// and no rules. Squares are written "e4", and pieces by their FEN letters.
type Option struct {
	Action string `json:"action"`
	Kind   Kind   `json:"kind"`
	// Card is the card played: a name such as "knight", or a suit card such as "Ks".
	Card string `json:"card,omitempty"`
	// From and To are a move's squares as the action writes them. A drop, the duck, a promotion
	// by card, a heal, a shield and an at have To alone, but for the at that completes a swap.
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
	// Castle is set for castling.
	Castle *Castle `json:"castle,omitempty"`
	// Swap is set when a piece changes places with its king, or by a card with another.
	Swap bool `json:"swap,omitempty"`
	// Promotion is the new piece of a promotion or a heal: "q", "r", "b", "n" or "p".
	Promotion string `json:"promotion,omitempty"`
	// Drop is the piece that comes from the pocket, written likewise.
	Drop    string `json:"drop,omitempty"`
	Carry   bool   `json:"carry,omitempty"`
	Decline bool   `json:"decline,omitempty"`
	// SAN is a change to the board as people read it: "Nf3+", or "e4=N" for a
	// promotion by card and "N@g1" for a heal; by effects, "Ne4=L" for a rank, "-Pe4" for a sacrifice and "Ke1~Ra1" for a swap.
	SAN string `json:"san,omitempty"`
	// Captured holds the pieces taken, top first: "p", or "np" for a stack.
	Captured string `json:"captured,omitempty"`
	// Blast lists the squares that an explosion clears, the capturer's among them.
	Blast []string `json:"blast,omitempty"`
	// Earned lists the ranks that the action brings, the opponent's included.
	Earned []Earned `json:"earned,omitempty"`
	// Gained is the card bought or gained, and Trashed the card trashed.
	Gained  string `json:"gained,omitempty"`
	Trashed string `json:"trashed,omitempty"`

	// Answers is set on an action that answers a choice.
	Answers *Source `json:"answers,omitempty"`
	// Picked is the card of a pick, and Number that of an option, from 1.
	Picked string `json:"picked,omitempty"`
	Number int    `json:"number,omitempty"`
}

// Source is one effect of a card.
type Source struct {
	Card string `json:"card"`
	// Step numbers the card's effects, and is the place of this one's words among its steps.
	Step int `json:"step"`
	// Effect is its verb, such as "discard_to".
	Effect rules.Verb `json:"effect"`
}

// Note is something that happened with no choice, because of a card's effects.
type Note struct {
	// Effect is a verb, or one of these. After "block" (of an attack by Card) and "loss" (of a piece), Cards is what
	// the seat showed from its hand, and may be nothing. "resume" begins what Card had left for this turn. At "limit" the turn ended by itself.
	Effect rules.Verb `json:"effect"`
	// Seat is who did it, and Card the card that it came from.
	Seat  Seat   `json:"seat"`
	Card  string `json:"card,omitempty"`
	Count int    `json:"count,omitempty"`
	// Cards is those gained, trashed or shown.
	Cards []string `json:"cards,omitempty"`
}

// Reveals reports whether the event brought a hidden card to light, or showed that a hand lacks one.
func (e *Event) Reveals() bool {
	return e.Drew > 0 || slices.ContainsFunc(e.Notes, func(n Note) bool { return n.showsHand() || n.Effect == rules.VerbLook })
}

func (n *Note) showsHand() bool { return (&deck.Note{Verb: n.Effect}).Shows() }

// Shown lists, in order, each set of cards that the first event of a log took or showed from a hand,
// with those of the shuffles that follow it. With these, the game can be followed by someone who sees no hand.
func Shown(log []Event) (shown [][]string) {
	if log[0].Kind == KindBuy {
		shown = append(shown, log[0].Laid)
	}
	for i := 0; i < len(log) && (i == 0 || log[i].By == Chance); i++ {
		for _, note := range log[i].Notes {
			if note.showsHand() {
				shown = append(shown, note.Cards)
			}
		}
	}
	return shown
}

// Castle says where the two pieces go in castling; the king starts on [Option.From].
type Castle struct {
	KingTo   string `json:"king_to"`
	RookFrom string `json:"rook_from"`
	RookTo   string `json:"rook_to"`
}

// Earned is a rank that a piece has just earned.
type Earned struct {
	Seat   Seat   `json:"seat"`
	Square string `json:"square"`
	Rank   string `json:"rank"` // its name in the rule set
}

// Event is what everyone at the table saw of one action. A game has one Event
// for each action of its record. That of a shuffle has the Action "shuffle",
// without the cards. Under fog each seat has its own, until the game ends.
type Event struct {
	Option
	By Seat `json:"by"`
	// Owner is whose cards a shuffle mixed; it is empty for the shared suit cards.
	Owner Seat `json:"owner,omitempty"`
	// Turn is the move number, which rises after Black's turn; 0 during the setup.
	Turn int `json:"turn"`
	// Board is the FEN's first field after the action, if the action changed it.
	Board string `json:"board,omitempty"`
	// Fog lists the squares that Board leaves out, as the viewer could not see them.
	Fog []string `json:"fog,omitempty"`
	// Hidden is set on an action that the viewer did not see. Its Action and SAN are [Unseen], and all that is
	// known is the viewer's own pieces that it took: their squares in Lost, and their letters in Captured.
	Hidden bool     `json:"hidden,omitempty"`
	Lost   []string `json:"lost,omitempty"`
	// Check is the square of the king that is in check after the action.
	Check string `json:"check,omitempty"`
	// Laid lists the cards laid down to pay for a buy.
	Laid []string `json:"laid,omitempty"`
	// Drew is how many cards, suit cards included, were drawn as a result.
	Drew int `json:"drew,omitempty"`
	// Notes tells what the cards then did by themselves, in order.
	Notes []Note `json:"notes,omitempty"`
	// Market lists the cards of a random market.
	Market []string `json:"market,omitempty"`
	// OutOfTurn is set on a choice that a player makes in the other's turn.
	OutOfTurn bool `json:"out_of_turn,omitempty"`
	// EndsTurn is set on the last action of a turn. Where cards have effects, that may be a shuffle or one that is OutOfTurn.
	EndsTurn bool `json:"ends_turn,omitempty"`
}

// TurnOf returns whose turn a player's event belongs to.
func (e *Event) TurnOf() Seat {
	if e.OutOfTurn {
		return e.By.Opponent()
	}
	return e.By
}
