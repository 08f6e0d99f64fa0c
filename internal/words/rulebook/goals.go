package rulebook

import (
	"slices"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/rules"
)

// kingless reports whether a side starts with no king.
func (w writer) kingless() bool {
	start := &w.compiled.Start
	return start.Count(board.White, board.King) == 0 || start.Count(board.Black, board.King) == 0
}

// goal says in a sentence what wins, where that is not checkmate alone.
func (w writer) goal() string {
	switch w.extras().Goal {
	case board.RaceKings:
		return w.Say("goals.race", "Row", w.compiled.Start.Shape().Rows)
	case board.CaptureKing:
		return w.Say("goals.capture-king")
	case board.CaptureAll:
		return w.Say("goals.capture-all")
	case board.LoseAll:
		return w.Say("goals.lose-all")
	case board.CaptureKind:
		return w.Say("goals.extinction")
	case board.PromotePawn:
		return w.Say("goals.promote")
	default:
		white, black := w.compiled.Start.Count(board.White, board.King) == 0, w.compiled.Start.Count(board.Black, board.King) == 0
		return sentences(when(white && black, w.Say("goals.kingless")),
			when(white && !black, w.Say("goals.kingless-white")), when(black && !white, w.Say("goals.kingless-black")))
	}
}

// promotionEnds reports whether the game is over with the first promotion, so that what a pawn becomes doesn't matter.
func (w writer) promotionEnds() bool {
	return w.extras().Goal == board.PromotePawn && !w.Chess.Explosions && !w.Chess.PromoteToLost && !w.Chess.Drops && !w.Base.HasDeck()
}

// goalEntries are the ways to win, checkmate aside.
func (w writer) goalEntries() (entries []Entry) {
	goal := w.extras().Goal
	if text := w.goal(); text != "" {
		entries = append(entries, w.entry(w.Say("goals.term"), sentences(text,
			when(goal == board.RaceKings, w.Say("goals.race-reply")),
			when(goal == board.PromotePawn && w.Chess.Explosions, w.Say("goals.promote-survives")),
			when(goal == board.PromotePawn && w.hasVerb(rules.VerbPromote), w.Say("goals.promote-by-card")),
			when(w.Chess.Explosions && goal != board.RaceKings, w.Say("goals.both")),
		), "chess.goal", when(goal == board.MateKing, "chess.start")))
	}
	if w.Chess.Explosions && w.royal() {
		entries = append(entries, w.entry(w.Say("goals.term-explosion"), w.Say("goals.explosion"), "chess.explosions"))
	}
	return entries
}

// noCheck takes the place of the rules of check.
func (w writer) noCheck() Entry {
	hasKings := w.hasPiece(func(t *board.PieceType) bool { return t.Kind == board.King })
	return w.entry(w.Say("goals.term-no-check"), sentences(
		either(hasKings, w.Say("goals.no-check"), w.Say("goals.no-kings")),
		when(hasKings && !w.extras().Goal.OneKing(), w.Say("goals.common-king")),
		when(w.Base.HasRanks(), w.Say("goals.no-check-ranks")),
	), "chess.goal", when(!hasKings, "chess.start"))
}

// hill names the squares that a king wins by reaching.
func (w writer) hill() message.Phrase {
	squares := names(w.compiled.Start.Shape().Hill())
	slices.Sort(squares)
	return message.Or(squares...)
}
