package rules

import (
	"slices"

	"github.com/houserook/houserook/internal/core/board"
)

// Variant returns the rules of a valid set that change how pieces move, in the
// board's own terms. It is for this module's packages, and may change in any release.
func (s Set) Variant() board.Variant {
	declared := s.declarations()
	v := board.Variant{
		Pieces:        declared.Compile(),
		Chess960:      s.Chess.Start == StartChess960,
		NoCastling:    !s.Chess.Castling,
		NoEnPassant:   !s.Chess.EnPassant,
		CountChecks:   s.Chess.ChecksToWin > 0,
		ChecksToWin:   uint8(s.Chess.ChecksToWin),
		Stacking:      s.Base.HasDeck() && s.Deck.Stacking,
		Advanced:      s.Base.HasRanks(),
		Declare:       s.Base.HasRanks() && s.Advanced.Declare,
		NoSwapInCheck: s.Base.HasRanks() && !s.Advanced.PaladinEscapesCheck,
	}
	return v.With(s.extras(), s.Chess.startFEN())
}

var goals = map[string]board.Goal{
	"checkmate": board.MateKing, "race": board.RaceKings, "capture-king": board.CaptureKing, "capture-all": board.CaptureAll,
	"lose-all": board.LoseAll, "extinction": board.CaptureKind, "promote": board.PromotePawn,
}

var doubleSteps = map[string]board.DoubleStep{"home": board.FromHome, "anywhere": board.FromAnywhere, "never": board.FromNowhere}

func (s Set) extras() board.Extras {
	c := s.Chess
	x := board.Extras{
		Goal: goals[c.Goal], MustCapture: c.MustCapture, Explosions: c.Explosions, Drops: c.Drops, NoChecks: !c.MayCheck,
		PromoteToLost: c.PromoteToLost, CheckEndsCastling: !c.CastleAfterCheck, Fog: c.Fog,
	}
	if s.Base.HasDeck() { // the cards say when a turn ends
		x.DuckApart = c.Duck
	} else {
		x.Duck, x.Turns = c.Duck, c.TurnLengths()
	}
	return x
}

// TurnLengths returns how many moves each turn has. It is for this module's packages, and may change in any release.
func (c Chess) TurnLengths() board.Turns {
	return board.Turns{Lengths: slices.Clone(c.Turns), Progressive: c.Progressive}
}

func (s Set) declarations() board.Declared {
	d, next := board.Declare(s.Base.HasRanks()), board.FirstAdded
	d.PromoteTo, d.Shape, d.DoubleStep, d.Goal = s.Chess.PromoteTo, s.Chess.shape(), doubleSteps[s.Chess.DoubleStep], goals[s.Chess.Goal]
	find := func(name string) *board.Declaration {
		role := slices.IndexFunc(d.Roles[:], func(other board.Declaration) bool { return other.Name == name })
		if role < 0 {
			role, next = int(next), next+1
			d.Roles[role].Name = name
		}
		return &d.Roles[role]
	}
	for _, name := range sortedKeys(s.Pieces) {
		piece, t := s.Pieces[name], find(name)
		t.Letter, t.Moves, t.Title, t.Picture = piece.Letter[0], piece.Moves, piece.Title, piece.Picture
	}
	if !s.Base.HasRanks() {
		return d
	}
	for _, name := range sortedKeys(s.Ranks) {
		rank, t := s.Ranks[name], find(name)
		t.Letter, t.Moves, t.Title, t.Picture = rank.Letter[0], rank.Adds, rank.Title, rank.Picture
		t.From, t.Earned, t.Row, t.Prey, t.Swap = rank.From, board.Deed(rank.Earned), rank.Row, rank.Prey, rank.Swap
	}
	for role := board.FirstRank; role < board.FirstAdded; role++ {
		d.Roles[role].Unearnable = !slices.Contains(s.Advanced.Ranks, d.Roles[role].Name)
	}
	if s.Advanced.LancerLines == "all" {
		find("lancer").Moves += " cA"
	}
	find("emperor").Wary = !s.Advanced.EmperorCrossesCheck
	return d
}
