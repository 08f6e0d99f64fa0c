package rulebook

import (
	"slices"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/prose"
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
	ranks := "The " + prose.Series(titles(w.switched(path)), "or")
	switch path {
	case "advanced.ranks":
		return w.ranksChange()
	case "advanced.declare":
		return "You may decline a rank that your move would earn."
	case linesKey:
		return ranks + " also captures two squares away diagonally."
	case swapKey:
		return ranks + " can't change places with a king that is in check."
	case crossKey:
		return ranks + " can't cross an attacked square."
	}
	if w.compiled.SetupRanks == 0 {
		return w.noSetup()
	}
	return "Each player starts with up to " + prose.Count(w.compiled.SetupRanks, w.setupRank().String()) + "."
}

// setupRank is the rank that pawns are usually given before the first move.
func (w writer) setupRank() *board.PieceType { return w.typeNamed("veteran") }

func (w writer) noSetup() string { return message.New("rulebook.no-setup", "Rank", w.setupRank()).In() }

// setupLost reports whether a set loses the usual choice of ranks before play without saying so itself.
func (w writer) setupLost() bool {
	return w.Base.HasRanks() && w.compiled.SetupRanks == 0 && !slices.Contains(w.changed, setupKey)
}

func (w writer) setupEntry() Entry {
	n, rank := w.compiled.SetupRanks, w.setupRank()
	return w.entry(rank.String()+"s", "Before play White, then Black, openly turns up to "+prose.Count(n, w.typeOf(board.Pawn).String())+
		" into "+either(n == 1, oneOf(rank), rank.String()+"s")+"."+when(n == 4, " The c to f pawns are a good choice."), setupKey)
}

func (c *checker) checkSetup() {
	if slices.Contains(c.changed, setupKey) && c.Advanced.OpeningVeterans > 0 && c.compiled.SetupRanks == 0 {
		c.warn(setupKey, either(c.compiled.Variant.Pieces.Opening != board.NoRole,
			message.New("rulebook.setup-with-position", "Rank", c.setupRank()).In(), message.New("rulebook.setup-without-rank", "Rank", c.setupRank()).In()))
	}
}
