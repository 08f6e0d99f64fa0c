// Package compile turns a rule set into the tables that play, search and words all read.
package compile

import (
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/internal/core/opening"
	"github.com/houserook/houserook/rules"
)

// Rules is a rule set made ready for play. It is shared, and never changes.
type Rules struct {
	Set     rules.Set
	Variant board.Variant
	Endings board.Endings
	Deck    *deck.Rules // nil without cards

	// Start is the position before any action. If DrawsStart is set it is the usual
	// one, which the first action replaces by one of Chess960's.
	Start                     board.Position
	DrawsStart, StartsFromFEN bool
	// SetupRanks is how many pawns each player may give the opening rank before the first move; 0 means that there is no such step.
	SetupRanks int
}

// New compiles a rule set, or says what is wrong with it.
func New(set rules.Set) (*Rules, error) {
	if err := set.Validate(); err != nil {
		return nil, err
	}
	return Valid(set.Clone()), nil
}

// Valid compiles a rule set that is known to be valid, such as a game's own. It must not change afterwards.
func Valid(set rules.Set) *Rules {
	r := &Rules{Set: set, Variant: set.Variant(), DrawsStart: set.Chess.Start == rules.StartChess960}
	r.StartsFromFEN = !r.DrawsStart && set.Chess.Start != rules.StartStandard
	if r.StartsFromFEN {
		// A later FEN may say only KQkq, so the start decides how the whole game castles.
		r.Start, _ = board.ParseFEN(set.Chess.Start, r.Variant)
		r.Variant.Chess960 = r.Start.Variant().Chess960
	} else {
		r.Start = board.Start(board.StandardStart, r.Variant)
		if r.Variant.Pieces.Opening != board.NoRole {
			r.SetupRanks = opening.Most(set)
		}
	}
	if r.Endings = endingsOf(set, &r.Start); set.Base.HasDeck() {
		r.Deck = deck.NewRules(set.Deck, r.Variant.Pieces, r.Endings)
		r.Deck.TurnLengths = set.Chess.TurnLengths()
	}
	return r
}

// endingsOf returns the rules that end a game on the board.
func endingsOf(set rules.Set, start *board.Position) board.Endings {
	e := board.Endings{
		Repetition:  set.Chess.Repetition,
		QuietLimit:  set.Chess.QuietLimit,
		ClaimDraws:  set.Chess.ClaimDraws,
		ChecksToWin: set.Chess.ChecksToWin,
		Hill:        set.Chess.Hill,
	}
	switch set.Chess.Stalemate {
	case "win":
		e.StalemateScore = 1
	case "loss":
		e.StalemateScore = -1
	}
	if set.Base.HasDeck() {
		e.Repetition = 0
	}
	kingless := start.King(board.White) == board.NoSquare || start.King(board.Black) == board.NoSquare
	switch x := start.Extras(); {
	case e.Hill || set.Base.HasDeck() && set.Deck.Suits || x.Goal != board.MateKing || x.Drops || kingless:
		e.Material = board.BareKing
	case set.Base.HasRanks() || e.ChecksToWin > 0 || e.StalemateScore != 0 || x.Explosions || start.Shape().Holes != 0:
		e.Material = board.AnyPiece
	}
	return e
}
