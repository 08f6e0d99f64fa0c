package rulebook

import (
	"slices"
	"strconv"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/prose"
)

// The rules that change the game itself, each with the rulings on how it mixes with the others that are on.

func (w writer) extras() *board.Extras { return w.compiled.Start.Extras() }

// royal reports whether some king can be checked.
func (w writer) royal() bool { return w.compiled.Start.Kind(board.King) != 0 }

// says puts a message into words if it applies.
func says(applies bool, m *message.Message) string {
	if !applies {
		return ""
	}
	return m.In()
}

// variantChange is [writer.change] for these keys, and returns "" for any other.
func (w writer) variantChange(path string) string {
	switch path {
	case "chess.goal":
		return w.goal()
	case "chess.must_capture":
		return message.New("special.must-capture").In()
	case "chess.explosions":
		return message.New("special.explosions").In()
	case "chess.drops":
		return message.New("special.drops").In()
	case "chess.may_check":
		return message.New("special.no-checks").In()
	case "chess.double_step":
		return either(w.Chess.DoubleStep == "never", message.New("special.double-step-never").In(), message.New("special.double-step-anywhere").In())
	case "chess.promote_to_lost":
		return message.New("special.promote-to-lost").In()
	case "chess.castle_after_check":
		return message.New("special.check-ends-castling").In()
	case "chess.turns":
		return w.turnLengths()
	case "chess.progressive":
		return either(len(w.Chess.Turns) > 1, message.New("special.progressive-later").In(), message.New("special.progressive").In())
	case "chess.fog":
		return message.New("special.fog").In()
	case "chess.duck":
		return message.New("special.duck").In()
	case "chess.holes":
		return message.New("special.holes", "Squares", prose.Series(w.Chess.Holes, "or")).In()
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
		says(len(first) == 1, message.New("special.first-turn", "Count", turns[0])),
		says(len(first) > 1, message.New("special.first-turns", "Lengths", prose.Series(first, "and"))),
		says(first == nil && w.Chess.Progressive, message.New("special.first-turn", "Count", last)),
		says(first == nil && !w.Chess.Progressive, message.New("special.every-turn", "Count", last)),
		says(first != nil && w.Chess.Progressive, message.New("special.next-turn", "Count", last)),
		says(first != nil && !w.Chess.Progressive, message.New("special.later-turns", "Count", last)))
}

func (w writer) longTurns() bool { return w.Chess.Progressive || slices.Max(w.Chess.Turns) > 1 }

// special returns the section of these rules, which has no entries if none is on.
func (w writer) special() Section {
	c, s := w.Chess, Section{ID: "special", Title: message.New("special.title").In()}
	add := func(on bool, term *message.Message, text func() (string, *Diagram), keys ...string) {
		if on {
			words, diagram := text()
			s.Entries = append(s.Entries, w.entry(term.In(), words, keys...).with(diagram))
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
		says(w.Chess.Progressive && slices.Equal(w.Chess.Turns, []int{1}), message.New("special.first-turn", "Count", 1)),
		when(w.Chess.Progressive, w.variantChange("chess.progressive")))
	if w.Base.HasDeck() {
		return sentences(lengths, message.New("special.turns-cards").In()), nil
	}
	return sentences(lengths, message.New("special.turns-rules").In(),
		says(w.royal(), message.New("special.turns-check")),
		says(w.extras().Goal == board.RaceKings, message.New("special.turns-race")),
		says(w.Chess.QuietLimit > 0, message.New("special.turns-quiet"))), nil
}

func (w writer) mustCapture() (string, *Diagram) {
	return sentences(w.variantChange("chess.must_capture"), message.New("special.must-capture-choice").In(),
		says(w.Base.HasDeck(), message.New("special.must-capture-cards"))), nil
}

func (w writer) explosions() (string, *Diagram) {
	example := &Diagram{
		Board: "8/8/3pn3/3bp3/5r2/5N2/8/8", Crop: []string{"c2", "g6"}, From: "f3", Captures: []string{"e5"},
		Blast: []string{"f4", "d5", "e5", "e6"},
	}
	return sentences(w.variantChange("chess.explosions"),
		either(w.royal(), message.New("special.explosions-royal").In(), message.New("special.explosions-common").In()),
		says(w.Chess.Drops, message.New("special.explosions-drops")),
		says(w.Base.HasRanks(), message.New("special.explosions-ranks")),
		says(w.heals(), message.New("special.explosions-shields")),
		says(w.compiled.Variant.Stacking, message.New("special.explosions-stacks"))), w.ifUsual(example)
}

func (w writer) drops() (string, *Diagram) {
	goal := w.extras().Goal
	return sentences(w.variantChange("chess.drops"), message.New("special.drops-rules").In(),
		says(w.royal() && w.Chess.MayCheck, message.New("special.drops-mate")),
		says(w.castles(), message.New("special.drops-castling")),
		says(w.Base.HasRanks(), message.New("special.drops-ranks")),
		says(w.Base.HasDeck(), message.New("special.drops-cards")),
		says(!goal.OneKing() || w.kingless() || w.Chess.PromoteToLost, message.New("special.drops-count"))), nil
}

func (w writer) noChecks() (string, *Diagram) { return w.variantChange("chess.may_check"), nil }

func (w writer) fog() (string, *Diagram) {
	start := &w.compiled.Start
	seen := start.Seen(board.White)
	known := start.InFog(seen, board.White)
	return sentences(w.variantChange("chess.fog"), message.New("special.fog-rules").In(),
			says(w.Chess.Drops, message.New("special.fog-drops")), says(w.Chess.Duck, message.New("special.fog-duck"))),
		&Diagram{Board: known.Board(), Holes: w.Chess.Holes, Fog: names(start.Shape().Squares() &^ seen)}
}

func (w writer) duck() (string, *Diagram) {
	example := &Diagram{Board: "8/8/4q3/4*3/4R3/8/8/8", Crop: middle, From: "e4", Moves: []string{"e2", "e3", "c4", "d4", "f4", "g4"}}
	return sentences(w.variantChange("chess.duck"), message.New("special.duck-rules").In(),
		says(w.hasPiece(hopper), message.New("special.duck-hops")),
		says(w.Chess.Explosions, message.New("special.duck-blast"))), w.ifUsual(example)
}

func (w writer) holes() (string, *Diagram) {
	return sentences(w.variantChange("chess.holes"), message.New("special.holes-leaps").In(),
		says(w.hasPiece(hopper), message.New("special.holes-hops"))), nil
}

func hopper(t *board.PieceType) bool { return slices.ContainsFunc(t.Rays, hops) }

// smallBoard gives the size of a board that is not a chessboard, and what follows from that.
func (w writer) smallBoard() string {
	shape := w.compiled.Start.Shape()
	return when(shape.Squares() != board.Everywhere, sentences(message.New("special.size", "Files", shape.Files, "Rows", shape.Rows).In(),
		says(shape.Rows < board.MaxSize && w.Base.HasRanks(), message.New("special.size-ranks")),
		says(w.heals(), message.New("special.size-heals"))))
}
