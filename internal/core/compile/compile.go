// Package compile puts a rule set in the board's own terms, which the public
// package rules can't name.
package compile

import (
	"fmt"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/rules"
)

// Variant returns the rules of set that change how pieces move.
func Variant(set rules.Set) board.Variant {
	v := board.Variant{
		Chess960:      set.Chess.Start == rules.StartChess960,
		NoCastling:    !set.Chess.Castling,
		NoEnPassant:   !set.Chess.EnPassant,
		NoPromotionTo: board.RolesOf("QRBN") &^ board.RolesOf(set.Chess.PromoteTo),
		CountChecks:   set.Chess.ChecksToWin > 0,
		ChecksToWin:   uint8(set.Chess.ChecksToWin),
		Stacking:      set.Base.HasDeck() && set.Deck.Stacking,
	}
	if set.Base.HasRanks() {
		v.Advanced = true
		for _, name := range set.Advanced.Ranks {
			v.Earnable = v.Earnable.With(board.RoleOfName(name))
		}
		v.Declare = set.Advanced.Declare
		v.DiagonalLancers = set.Advanced.LancerLines == "all"
		v.NoSwapInCheck = !set.Advanced.PaladinEscapesCheck
		v.EmperorAvoidsCheck = !set.Advanced.EmperorCrossesCheck
	}
	// A later FEN may say only KQkq, so the start decides how the whole game castles.
	if StartsFromFEN(set) {
		start, err := board.ParseFEN(set.Chess.Start, v)
		v.Chess960 = err == nil && start.Variant().Chess960
	}
	return v
}

// Endings returns the rules of set that end a game on the board.
func Endings(set rules.Set) board.Endings {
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
	switch {
	case e.Hill || set.Base.HasDeck() && set.Deck.Suits:
		e.Material = board.BareKing
	case set.Base.HasRanks() || e.ChecksToWin > 0 || e.StalemateScore != 0:
		e.Material = board.AnyPiece
	}
	return e
}

// StartsFromFEN reports whether set names its own start position.
func StartsFromFEN(set rules.Set) bool {
	return set.Chess.Start != rules.StartStandard && set.Chess.Start != rules.StartChess960
}

// Start returns the position before any action. Under Chess960 that is the
// usual one, which the first action replaces.
func Start(set rules.Set) (board.Position, error) {
	if !StartsFromFEN(set) {
		return board.Start(board.StandardStart, Variant(set)), nil
	}
	p, err := board.ParseFEN(set.Chess.Start, Variant(set))
	if err != nil {
		return p, fmt.Errorf("chess.start: %w", err)
	}
	return p, nil
}

// OpeningVeterans returns how many Veterans each player may choose before the
// first move; 0 means that the game has no such step.
func OpeningVeterans(set rules.Set) int {
	if StartsFromFEN(set) || !Variant(set).Earnable.Has(board.Veteran) {
		return 0
	}
	return set.Advanced.OpeningVeterans
}

// VeteransAction returns the action that makes Veterans of some pawns, which stand on one rank.
func VeteransAction(pawns board.Bitboard) string {
	if pawns == 0 {
		return "veterans -"
	}
	action := "veterans "
	for square := range pawns.Squares() {
		action += square.String()[:1]
	}
	return action
}
