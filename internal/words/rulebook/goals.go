package rulebook

import (
	"slices"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/prose"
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
		return message.New("goals.race", "Row", w.compiled.Start.Shape().Rows).In()
	case board.CaptureKing:
		return message.New("goals.capture-king").In()
	case board.CaptureAll:
		return message.New("goals.capture-all").In()
	case board.LoseAll:
		return message.New("goals.lose-all").In()
	case board.CaptureKind:
		return message.New("goals.extinction").In()
	case board.PromotePawn:
		return message.New("goals.promote").In()
	default:
		white, black := w.compiled.Start.Count(board.White, board.King) == 0, w.compiled.Start.Count(board.Black, board.King) == 0
		return sentences(says(white && black, message.New("goals.kingless")),
			says(white && !black, message.New("goals.kingless-white")), says(black && !white, message.New("goals.kingless-black")))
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
		entries = append(entries, w.entry(message.New("goals.term").In(), sentences(text,
			says(goal == board.RaceKings, message.New("goals.race-reply")),
			says(goal == board.PromotePawn && w.Chess.Explosions, message.New("goals.promote-survives")),
			says(goal == board.PromotePawn && w.hasVerb(rules.VerbPromote), message.New("goals.promote-by-card")),
			says(w.Chess.Explosions && goal != board.RaceKings, message.New("goals.both")),
		), "chess.goal", when(goal == board.MateKing, "chess.start")))
	}
	if w.Chess.Explosions && w.royal() {
		entries = append(entries, w.entry(message.New("goals.term-explosion").In(), message.New("goals.explosion").In(), "chess.explosions"))
	}
	return entries
}

// noCheck takes the place of the rules of check.
func (w writer) noCheck() Entry {
	hasKings := w.hasPiece(func(t *board.PieceType) bool { return t.Kind == board.King })
	return w.entry(message.New("goals.term-no-check").In(), sentences(
		either(hasKings, message.New("goals.no-check").In(), message.New("goals.no-kings").In()),
		says(hasKings && !w.extras().Goal.OneKing(), message.New("goals.common-king")),
		says(w.Base.HasRanks(), message.New("goals.no-check-ranks")),
	), "chess.goal", when(!hasKings, "chess.start"))
}

// hill names the squares that a king wins by reaching.
func (w writer) hill() string {
	squares := names(w.compiled.Start.Shape().Hill())
	slices.Sort(squares)
	return prose.Series(squares, "or")
}
