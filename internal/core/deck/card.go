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
	Kinds    board.Roles // those that its short form may move
	Playable bool        // as an action

	// Steps is what playing it does. If it has Forms, the first step is the choice of
	// one of those, which the action that plays it from the hand has made already.
	Steps, Forms           []Step
	WhenGained, WhenLosing []Step
	All                    []*Step
}

// Rules is a rule set, made ready for play. It is shared, and never changes.
type Rules struct {
	rules.Deck
	Pieces  *board.PieceSet
	Endings board.Endings
	// TurnLengths gives a turn one more action for each move after its first.
	TurnLengths board.Turns
	Faces       []Face // in order of name
	ByCost      []Card
	// Unseen is set where the board is a real one, out of sight. The players then
	// say what they do there, and are asked what the cards need to know of it.
	Unseen bool

	money, blockers, avengers cardSet // the cards with coins, with blocks, and with on_loss
	market                    Pile    // one of each card that a random market is drawn from
}

// NewRules prepares the cards of a valid rule set.
func NewRules(declared rules.Deck, pieces *board.PieceSet, endings board.Endings) *Rules {
	r := &Rules{Deck: declared, Pieces: pieces, Endings: endings}
	for i, name := range slices.Sorted(maps.Keys(declared.Cards)) {
		card := declared.Cards[name]
		r.Faces = append(r.Faces, Face{Card: card, Name: name, Kinds: pieces.RolesOf(card.Moves), Playable: card.IsAction()})
		r.ByCost = append(r.ByCost, Card(i))
	}
	for i := range r.Faces {
		r.compileFace(&r.Faces[i])
	}
	r.money = r.cardsThat(func(f *Face) bool { return f.Coins > 0 })
	r.blockers = r.cardsThat(func(f *Face) bool { return f.Blocks })
	r.avengers = r.cardsThat(func(f *Face) bool { return len(f.OnLoss) > 0 })
	if names := declared.MarketCards(); declared.Market > 0 && declared.Market < len(names) {
		r.market = PileOf(parseAll(names, r.CardNamed))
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

// PileNamed counts a list of names, and reports whether each is a card's.
func (r *Rules) PileNamed(names []string) (Pile, bool) {
	cards := parseAll(names, r.CardNamed)
	if slices.Contains(cards, NoCard) {
		return Pile{}, false
	}
	return PileOf(cards), true
}

// HasEffects reports whether any card does more than the short fields can say.
func (r *Rules) HasEffects() bool {
	return r.cardsThat(func(f *Face) bool { return f.HasEffects() }) != 0
}

// cardSet is a set of kinds of card.
type cardSet uint32

func (s cardSet) has(card int) bool { return s&(1<<card) != 0 }

func (r *Rules) cardsThat(test func(*Face) bool) cardSet {
	var set cardSet
	for card := range r.Faces {
		if test(&r.Faces[card]) {
			set |= 1 << card
		}
	}
	return set
}
