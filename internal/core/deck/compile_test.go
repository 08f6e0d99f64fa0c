package deck_test

import (
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/rules"
)

func init() {
	deck.Compile = func(set rules.Set) (*deck.Rules, board.Position) {
		r := compile.Valid(set)
		return r.Deck, r.Start
	}
}
