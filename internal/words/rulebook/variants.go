package rulebook

import (
	"slices"
	"strconv"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/text/message"
)

// The rules that change the game itself, each with the rulings on how it mixes with the others that are on.

func (w writer) extras() *board.Extras { return w.compiled.Start.Extras() }

// royal reports whether some king can be checked.
func (w writer) royal() bool { return w.compiled.Start.Kind(board.King) != 0 }

// variantChange is [writer.change] for these keys, and returns "" for any other.
func (w writer) variantChange(path string) string {
	switch path {
	case "chess.goal":
		return w.goal()
	case "chess.must_capture":
		return w.Say("special.must-capture")
	case "chess.explosions":
		return w.Say("special.explosions")
	case "chess.drops":
		return w.Say("special.drops")
	case "chess.may_check":
		return w.Say("special.no-checks")
	case "chess.double_step":
		return either(w.Chess.DoubleStep == "never", w.Say("special.double-step-never"), w.Say("special.double-step-anywhere"))
	case "chess.promote_to_lost":
		return w.Say("special.promote-to-lost")
	case "chess.castle_after_check":
		return w.Say("special.check-ends-castling")
	case "chess.turns":
		return w.turnLengths()
	case "chess.progressive":
		return either(len(w.Chess.Turns) > 1, w.Say("special.progressive-later"), w.Say("special.progressive"))
	case "chess.fog":
		return w.Say("special.fog")
	case "chess.duck":
		return w.Say("special.duck")
	case "chess.holes":
		return w.Say("special.holes", "Squares", message.Or(w.Chess.Holes...))
	}
	return ""
}

func (w writer) turnLengths() string {
	turns := w.Chess.Turns
	var first []string
	for _, n := range turns[:len(turns)-1] {
		first = append(first, strconv.Itoa(n))
	}
	last := turns[len(turns)-1]
	return sentences(
		when(len(first) == 1, w.Say("special.first-turn", "Count", turns[0])),
		when(len(first) > 1, w.Say("special.first-turns", "Lengths", message.And(first...))),
		when(first == nil && w.Chess.Progressive, w.Say("special.first-turn", "Count", last)),
		when(first == nil && !w.Chess.Progressive, w.Say("special.every-turn", "Count", last)),
		when(first != nil && w.Chess.Progressive, w.Say("special.next-turn", "Count", last)),
		when(first != nil && !w.Chess.Progressive, w.Say("special.later-turns", "Count", last)))
}

func (w writer) longTurns() bool { return w.Chess.Progressive || slices.Max(w.Chess.Turns) > 1 }

// special returns the section of these rules, which has no entries if none is on.
func (w writer) special() Section {
	c, s := w.Chess, Section{ID: "special", Title: w.Say("special.title")}
	add := func(on bool, term *message.Message, text func() (string, *Diagram), keys ...string) {
		if on {
			words, diagram := text()
			s.Entries = append(s.Entries, w.entry(term.In(w.Speaker...), words, keys...).with(diagram))
		}
	}
	add(w.longTurns(), message.New("special.term-turns"), w.turnRules, "chess.turns", "chess.progressive")
	add(c.MustCapture, message.New("special.term-must-capture"), w.mustCapture, "chess.must_capture")
	add(c.Explosions, message.New("special.term-explosions"), w.explosions, "chess.explosions")
	add(c.Drops, message.New("special.term-drops"), w.drops, "chess.drops")
	add(!c.MayCheck, message.New("special.term-no-checks"), w.noChecks, "chess.may_check")
	add(c.Fog, message.New("special.term-fog"), w.fog, "chess.fog")
	add(c.Duck, message.New("special.term-duck"), w.duck, "chess.duck")
	add(len(c.Holes) > 0, message.New("special.term-holes"), w.holes, "chess.holes")
	return s
}

func (w writer) turnRules() (string, *Diagram) {
	lengths := sentences(when(!slices.Equal(w.Chess.Turns, []int{1}), w.turnLengths()),
		when(w.Chess.Progressive && slices.Equal(w.Chess.Turns, []int{1}), w.Say("special.first-turn", "Count", 1)),
		when(w.Chess.Progressive, w.variantChange("chess.progressive")))
	if w.Base.HasDeck() {
		return sentences(lengths, w.Say("special.turns-cards")), nil
	}
	return sentences(lengths, w.Say("special.turns-rules"),
		when(w.royal(), w.Say("special.turns-check")),
		when(w.extras().Goal == board.RaceKings, w.Say("special.turns-race")),
		when(w.Chess.QuietLimit > 0, w.Say("special.turns-quiet"))), nil
}

func (w writer) mustCapture() (string, *Diagram) {
	return sentences(w.variantChange("chess.must_capture"), w.Say("special.must-capture-choice"),
		when(w.Base.HasDeck(), w.Say("special.must-capture-cards"))), nil
}

func (w writer) explosions() (string, *Diagram) {
	example := &Diagram{
		Board: "8/8/3pn3/3bp3/5r2/5N2/8/8", Crop: []string{"c2", "g6"}, From: "f3", Captures: []string{"e5"},
		Blast: []string{"f4", "d5", "e5", "e6"},
	}
	return sentences(w.variantChange("chess.explosions"),
		either(w.royal(), w.Say("special.explosions-royal"), w.Say("special.explosions-common")),
		when(w.Chess.Drops, w.Say("special.explosions-drops")),
		when(w.Base.HasRanks(), w.Say("special.explosions-ranks")),
		when(w.heals(), w.Say("special.explosions-shields")),
		when(w.compiled.Variant.Stacking, w.Say("special.explosions-stacks"))), w.ifUsual(example)
}

func (w writer) drops() (string, *Diagram) {
	goal := w.extras().Goal
	return sentences(w.variantChange("chess.drops"), w.Say("special.drops-rules"),
		when(w.royal() && w.Chess.MayCheck, w.Say("special.drops-mate")),
		when(w.castles(), w.Say("special.drops-castling")),
		when(w.Base.HasRanks(), w.Say("special.drops-ranks")),
		when(w.Base.HasDeck(), w.Say("special.drops-cards")),
		when(!goal.OneKing() || w.kingless() || w.Chess.PromoteToLost, w.Say("special.drops-count"))), nil
}

func (w writer) noChecks() (string, *Diagram) { return w.variantChange("chess.may_check"), nil }

func (w writer) fog() (string, *Diagram) {
	start := &w.compiled.Start
	seen := start.Seen(board.White)
	known := start.InFog(seen, board.White)
	return sentences(w.variantChange("chess.fog"), w.Say("special.fog-rules"),
			when(w.Chess.Drops, w.Say("special.fog-drops")), when(w.Chess.Duck, w.Say("special.fog-duck"))),
		&Diagram{Board: known.Board(), Holes: w.Chess.Holes, Fog: names(start.Shape().Squares() &^ seen)}
}

func (w writer) duck() (string, *Diagram) {
	example := &Diagram{Board: "8/8/4q3/4*3/4R3/8/8/8", Crop: middle, From: "e4", Moves: []string{"e2", "e3", "c4", "d4", "f4", "g4"}}
	return sentences(w.variantChange("chess.duck"), w.Say("special.duck-rules"),
		when(w.hasPiece(hopper), w.Say("special.duck-hops")),
		when(w.Chess.Explosions, w.Say("special.duck-blast"))), w.ifUsual(example)
}

func (w writer) holes() (string, *Diagram) {
	return sentences(w.variantChange("chess.holes"), w.Say("special.holes-leaps"),
		when(w.hasPiece(hopper), w.Say("special.holes-hops"))), nil
}

func hopper(t *board.PieceType) bool { return slices.ContainsFunc(t.Rays, hops) }

// smallBoard gives the size of a board that is not a chessboard, and what follows from that.
func (w writer) smallBoard() string {
	shape := w.compiled.Start.Shape()
	return when(shape.Squares() != board.Everywhere, sentences(w.Say("special.size", "Files", shape.Files, "Rows", shape.Rows),
		when(shape.Rows < board.MaxSize && w.Base.HasRanks(), w.Say("special.size-ranks")),
		when(w.heals(), w.Say("special.size-heals"))))
}
