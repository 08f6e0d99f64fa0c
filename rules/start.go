package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/text/spelling"
)

func tidyStart(text string) (string, error) {
	if strings.Contains(text, "/") {
		return tidyLine(spellOutCastling(strings.Join(strings.Fields(text), " "), false))
	}
	named := []string{StartStandard, StartChess960}
	if name := strings.ReplaceAll(fold(text), "_", ""); slices.Contains(named, name) {
		return name, nil
	}
	return "", fmt.Errorf("%s is not allowed%s: use standard, chess960 or a FEN", quote(text), spelling.Hint(text, named))
}

// spellOutCastling completes a FEN that stops before its castling field, where
// the kings and rooks stand ready to castle.
//
// A person who writes the board alone means them to have those rights. In a stored
// rule set or a link the same text has always meant none, as it does in a [Set].
// Spelled out, either meaning survives being written and read in any form.
func spellOutCastling(start string, granted bool) string {
	position, checks, counted := strings.Cut(start, " +")
	fields := strings.Fields(position)
	if len(fields) == 0 || len(fields) > 2 {
		return start
	}
	position = strings.Join(append(fields, "w")[:2], " ")
	p, err := board.ParseFEN(position+" KQkq", board.Variant{Advanced: true, Stacking: true})
	if err != nil || p.CastlingRooks() == 0 {
		return start
	}
	rights := "-"
	if granted {
		rights = strings.Fields(p.FEN())[2]
	}
	if position += " " + rights + " - 0 1"; counted {
		position += " +" + checks
	}
	return position
}

func (s Set) checkStart() error {
	if s.Chess.Start == StartStandard || s.Chess.Start == StartChess960 {
		return nil
	}
	_, err := board.ParseFEN(s.Chess.Start, board.Variant{
		Advanced:    s.Base.HasRanks(),
		Stacking:    s.Base.HasDeck() && s.Deck.Stacking,
		CountChecks: s.Chess.ChecksToWin > 0,
		ChecksToWin: uint8(s.Chess.ChecksToWin),
		// This decides which squares are attacked, and so who is in check.
		DiagonalLancers: s.Base.HasRanks() && s.Advanced.LancerLines == "all",
	})
	return err
}
