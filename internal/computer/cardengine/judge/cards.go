package judge

import (
	"github.com/houserook/houserook/internal/computer/cardengine/chain"
	"github.com/houserook/houserook/internal/core/deck"
)

// Cards is the state of the cards for which a [Judge] scores boards.
type Cards struct {
	Rules  *deck.Rules
	Supply deck.Pile
	Decks  [2]Deck
}

// Deck is one side's cards, what they usually do, and what its next hand can do.
type Deck struct {
	Owned deck.Pile
	Usual *chain.Profile
	Next  *chain.Odds
}
