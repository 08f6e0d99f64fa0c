package game

import (
	"slices"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
)

// Secrets is where each of a player's cards lies.
type Secrets struct {
	Hand    []string `json:"hand"`    // sorted
	Discard []string `json:"discard"` // sorted
	Played  []string `json:"played"`  // sorted, with the cards laid down to buy and those kept for the next turn
	Draw    []string `json:"draw"`    // top first
	Suits   []string `json:"suits"`   // oldest first
}

// Secrets returns a referee's view of a player's cards, which not even that
// player may have during the game. In a game without cards it is the zero Secrets.
func (g *Game) Secrets(seat Seat) Secrets {
	if !g.rules.Set.Base.HasDeck() || !seat.IsPlayer() {
		return Secrets{}
	}
	return g.cards().secrets(seat.colour())
}

func (c *cardPlay) secrets(side board.Colour) Secrets {
	r, player := c.state.Rules, &c.state.Players[side]
	inPlay := append(c.played(side), namesIfAny(r, &c.state.Kept[side])...)
	slices.Sort(inPlay)
	return Secrets{
		Hand: r.Names(player.Hand.Cards()), Discard: r.Names(player.Discard.Cards()), Played: inPlay,
		Draw: r.Names(player.Draw), Suits: deck.SuitNames(player.Suits.Cards()),
	}
}
