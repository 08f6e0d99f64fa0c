package rules

import (
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/spelling"
)

func tidyStart(text string) (string, error) {
	if strings.Contains(text, "/") {
		return tidyLine(spellOutCastling(strings.Join(strings.Fields(text), " "), anyStandardGame(), false))
	}
	named := []string{StartStandard, StartChess960}
	if name := strings.ReplaceAll(fold(text), "_", ""); slices.Contains(named, name) {
		return name, nil
	}
	return "", message.New("values.start", "Value", quote(text), "Hint", spelling.Hint(text, named))
}

// spellOutCastling completes a FEN that stops before its castling field, where
// the kings and rooks stand ready to castle.
//
// A person who writes the board alone means them to have those rights. In a stored
// rule set or a link the same text has always meant none, as it does in a [Set].
// Spelled out, either meaning survives being written and read in any form.
func spellOutCastling(start string, v board.Variant, granted bool) string {
	position, checks, counted := strings.Cut(start, " +")
	fields := strings.Fields(position)
	if len(fields) == 0 || len(fields) > 2 {
		return start
	}
	position = strings.Join(append(fields, "w")[:2], " ")
	p, err := board.ParseFEN(position+" KQkq", v)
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

// anyStandardGame can read a position of any game that has no pieces of its own.
func anyStandardGame() board.Variant {
	v := board.AdvancedChess()
	v.Stacking = true
	return v
}

// spelledOutStart is the start of a valid set, in a form that means the same wherever it is read.
func (s Set) spelledOutStart(granted bool) string {
	if !strings.Contains(s.Chess.Start, "/") {
		return s.Chess.Start
	}
	v := anyStandardGame()
	if len(s.Pieces)+len(s.Ranks) > 0 {
		var unsound bool
		for _, c := range collectionsOf(s.Base) {
			c.check(&s, func(_ string, err error) { unsound = unsound || err != nil })
		}
		if s.checkPieces(func(string, error) { unsound = true }); unsound {
			return s.Chess.Start
		}
	}
	if own := s.Variant(); own.Extras != nil {
		v = own
		v.NoCastling, v.Stacking = false, true
	} else if len(s.Pieces)+len(s.Ranks) > 0 {
		v.Pieces = own.Pieces
	}
	return spellOutCastling(s.Chess.Start, v, granted)
}

// startFEN returns the start, or "" if it has the usual pieces.
func (c Chess) startFEN() string {
	if c.Start == StartStandard || c.Start == StartChess960 {
		return ""
	}
	return c.Start
}

// shape returns the board that the start draws, with the holes.
func (c Chess) shape() board.Shape {
	shape := board.FullBoard
	if c.startFEN() != "" {
		shape = board.SizeOf(c.Start)
	}
	for _, name := range c.Holes {
		hole, _ := board.ParseSquare(name)
		shape.Holes |= hole.Bit()
	}
	return shape
}

func (s Set) checkStart(report func(key string, err error)) {
	shape, v := s.Chess.shape(), s.Variant()
	if outside := shape.Holes &^ shape.Squares(); outside != 0 {
		report("chess.holes", message.New("variants.hole-off-board", "Square", outside.First().String(), "Files", shape.Files, "Rows", shape.Rows))
		return
	}
	if s.Chess.startFEN() == "" {
		usual := board.Start(board.StandardStart, board.Variant{})
		if taken := shape.Holes & usual.AllPieces(); taken != 0 {
			report("chess.holes", message.New("variants.hole-under-piece", "Square", taken.First().String()))
		}
		return
	}
	p, err := board.ParseFEN(s.Chess.Start, v)
	if report("chess.start", err); err != nil {
		return
	}
	goal := goals[s.Chess.Goal]
	for _, c := range [...]board.Colour{board.White, board.Black} {
		if (goal == board.RaceKings || goal == board.CaptureKing) && p.Count(c, board.King) == 0 {
			report("chess.start", message.New("variants.goal-needs-king", "Goal", s.Chess.Goal, "Side", c))
		} else if p.Side(c) == 0 && p.Pocketed(c) == 0 {
			report("chess.start", message.New("variants.no-pieces", "Side", c))
		}
	}
}
