package deck

import (
	"cmp"
	"maps"
	"slices"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/rules"
)

// Card is a kind of card: its place in [Rules.Faces].
type Card uint8

// NoCard stands for the lack of a card.
const NoCard Card = 255

// Face is what a card says.
type Face struct {
	rules.Card
	Name     string
	Kinds    board.Roles // those that it may move
	Playable bool        // as an action
}

// Rules is a rule set, made ready for play. It is shared, and never changes.
type Rules struct {
	rules.Deck
	Pieces  *board.PieceSet
	Endings board.Endings
	Faces   []Face // in order of name
	ByCost  []Card
}

// NewRules prepares the cards of a valid rule set.
func NewRules(declared rules.Deck, pieces *board.PieceSet, endings board.Endings) *Rules {
	r := &Rules{Deck: declared, Pieces: pieces, Endings: endings}
	for i, name := range slices.Sorted(maps.Keys(declared.Cards)) {
		card := declared.Cards[name]
		r.Faces = append(r.Faces, Face{card, name, pieces.RolesOf(card.Moves), card.IsAction()})
		r.ByCost = append(r.ByCost, Card(i))
	}
	slices.SortStableFunc(r.ByCost, func(a, b Card) int { return cmp.Compare(r.Faces[a].Cost, r.Faces[b].Cost) })
	return r
}

// CardNamed returns the card with a name, or [NoCard].
func (r *Rules) CardNamed(name string) Card {
	for card := range r.Faces {
		if r.Faces[card].Name == name {
			return Card(card)
		}
	}
	return NoCard
}

// Name returns a card's name, or "" for [NoCard].
func (r *Rules) Name(card Card) string {
	if card == NoCard {
		return ""
	}
	return r.Faces[card].Name
}

// Names returns the name of each card; the list is never nil.
func (r *Rules) Names(cards []Card) []string {
	names := make([]string, len(cards))
	for i, card := range cards {
		names[i] = r.Name(card)
	}
	return names
}

// Money returns the cards of a hand that have coins, and what they are worth.
func (r *Rules) Money(hand *Pile) (cards Pile, coins int) {
	for card := range r.Faces {
		if worth := r.Faces[card].Coins; worth > 0 {
			cards[card] = hand[card]
			coins += worth * int(hand[card])
		}
	}
	return cards, coins
}
