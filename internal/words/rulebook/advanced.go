package rulebook

import (
	"slices"

	"github.com/houserook/houserook/internal/core/board"
)

// The keys of [advanced] are about particular ranks of the seven. This file words them.

const (
	setupKey = "advanced.opening_veterans"
	linesKey = "advanced.lancer_lines"
	swapKey  = "advanced.paladin_escapes_check"
	crossKey = "advanced.emperor_crosses_check"
)

// switchesOf returns the keys of [advanced] that change a rank.
func switchesOf(t *board.PieceType) []string {
	return present(when(t.Name == "lancer", linesKey), when(t.Swaps, swapKey), when(t.Name == "emperor", crossKey))
}

// switched returns the ranks in play that a key changes.
func (w writer) switched(key string) []*board.PieceType {
	return w.inPlayWhere(func(t *board.PieceType) bool { return slices.Contains(switchesOf(t), key) })
}

func (w writer) advancedChange(path string) string {
	ranks := oneOf(w.switched(path)...)
	switch path {
	case "advanced.ranks":
		return w.ranksChange()
	case "advanced.declare":
		return w.Say("book.may-decline")
	case linesKey:
		return w.Say("book.all-lines", "Ranks", ranks)
	case swapKey:
		return w.Say("book.no-swap-in-check", "Ranks", ranks)
	case crossKey:
		return w.Say("book.no-crossing", "Ranks", ranks)
	}
	if w.compiled.SetupRanks == 0 {
		return w.noSetup()
	}
	return w.Say("book.setup-count", "Count", w.compiled.SetupRanks, "Rank", w.setupRank())
}

// setupRank is the rank that pawns are usually given before the first move.
func (w writer) setupRank() *board.PieceType { return w.typeNamed("veteran") }

func (w writer) noSetup() string { return w.Say("rulebook.no-setup", "Rank", w.setupRank()) }

// setupLost reports whether a set loses the usual choice of ranks before play without saying so itself.
func (w writer) setupLost() bool {
	return w.Base.HasRanks() && w.compiled.SetupRanks == 0 && !slices.Contains(w.changed, setupKey)
}

func (w writer) setupEntry() Entry {
	n, rank := w.compiled.SetupRanks, w.setupRank()
	return w.entry(w.Say("book.term-setup", "Rank", rank), sentences(
		w.Say("book.setup", "Count", n, "Pawn", w.typeOf(board.Pawn), "Rank", rank),
		when(n == 4, w.Say("book.setup-advice"))), setupKey)
}

func (c *checker) checkSetup() {
	if slices.Contains(c.changed, setupKey) && c.Advanced.OpeningVeterans > 0 && c.compiled.SetupRanks == 0 {
		c.warn(setupKey, either(c.compiled.Variant.Pieces.Opening != board.NoRole,
			c.Say("rulebook.setup-with-position", "Rank", c.setupRank()), c.Say("rulebook.setup-without-rank", "Rank", c.setupRank())))
	}
}
