package judge

import (
	"github.com/houserook/houserook/internal/computer/cardengine/chain"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
)

// Cards is the state of the cards for which a [Judge] scores boards.
type Cards struct {
	Rules  *deck.Rules
	Supply deck.Pile
	Decks  [2]Deck
	// Dormant has the families that a side has lost, and whose cards it plays only to draw. On a
	// board where it has one again, its deck is judged as Woken is.
	Dormant [2]board.Roles
	Woken   [2]Deck
}

// Deck is one side's cards, what they usually do, and what its next hand can do.
type Deck struct {
	Owned deck.Pile
	Usual *chain.Profile
	Next  *chain.Odds
}

// wake changes to the decks that suit a board.
func (j *Judge) wake(p *board.Position) {
	var woken [2]bool
	for c := range board.Colour(2) {
		for family := board.Knight; family < board.King && j.given.Dormant[c] != 0; family++ {
			woken[c] = woken[c] || j.given.Dormant[c].Has(family) && p.Pieces(c, family) != 0
		}
	}
	if woken == j.woken {
		return
	}
	cards := j.given
	for c := range woken {
		if woken[c] {
			cards.Decks[c] = cards.Woken[c]
		}
	}
	j.use(&cards)
	j.woken = woken
}
