package rules

import (
	"slices"

	"github.com/houserook/houserook/internal/text/message"
)

// shippedCards are those of the presets. Their prices were set in the lab: docs/players/lab-findings.md has the figures.
var shippedCards = map[string]Card{
	"winnow": {Cost: 3, Picture: "sieve", Flavour: "Keep the grain.", Effects: []Effect{{"draw": 1}, {"actions": 1}, {"trash": 4}}},
	"second-thoughts": {Cost: 5, Picture: "cards", Flavour: "No, not those.", Effects: []Effect{
		{"actions": 2}, {"discard": 99}, {"draw": 1, "per": "previous"},
	}},
	"press-gang": {Cost: 4, Picture: "hook", Flavour: "All hands.", Effects: []Effect{
		{"actions": 2}, {"coins": 1}, {"discard_to": 3, "who": "opponent"},
	}},
	"saboteur": {Cost: 4, Picture: "bomb", Flavour: "Mind the step.", Effects: []Effect{
		{"draw": 1}, {"actions": 1}, {"gain": "rubble", "who": "opponent"},
	}},
	"rubble": {Cost: 0, Picture: "rubble", Flavour: "It used to be something."},
	"sentry": {Cost: 5, Picture: "tower", Flavour: "Who goes there?", Blocks: true, Effects: []Effect{{"draw": 1}, {"actions": 2}}},
	"echo":   {Cost: 7, Picture: "echo", Flavour: "Say that again.", Effects: []Effect{{"again": 2}}},
	"convoy": {Cost: 6, Picture: "wagon", Flavour: "More tomorrow.", Effects: []Effect{
		{"draw": 1}, {"actions": 1}, {"next_turn": []Effect{{"draw": 1}, {"actions": 1}}},
	}},
	"broker": {Cost: 5, Picture: "scales", Flavour: "Goods or money?", Effects: []Effect{
		{"actions": 1}, {"choose": [][]Effect{{{"draw": 2}}, {{"coins": 2}}}},
	}},
	"smelter": {Cost: 4, Picture: "anvil", Flavour: "Hotter.", Effects: []Effect{{"draw": 1}, {"actions": 1}, {"choose": [][]Effect{
		{{"trash": 1, "card": "copper"}, {"gain": "silver", "to": "hand", "if": "previous"}},
		{{"trash": 1, "card": "silver"}, {"gain": "gold", "to": "hand", "if": "previous"}},
	}}}},
	"gallop": {Cost: 3, Picture: "horseshoe", Flavour: "No time to fight.", Effects: []Effect{
		{"move": "N", "only": "quiet"}, {"move": "N", "only": "quiet", "piece": "same", "if": "previous"}, {"actions": 1},
	}},
	"vault":   {Cost: 6, Picture: "leap", Flavour: "Over the wall.", Effects: []Effect{{"move": "any", "as": "N"}, {"draw": 1}}},
	"surgeon": {Cost: 4, Picture: "bandage", Flavour: "Only a scratch.", Effects: []Effect{{"revive": "NB"}, {"draw": 1}, {"actions": 1}}},
	"tribute": {Cost: 5, Picture: "chest", Flavour: "Everyone has a price.", Effects: []Effect{
		{"draw": 1}, {"actions": 2}, {"choose": [][]Effect{{{"sacrifice": "P"}, {"coins": 3, "if": "previous"}}, {}}},
	}},
	"frost":   {Cost: 3, Picture: "snowflake", Flavour: "Stay where you are.", Effects: []Effect{{"freeze": "NBRQ"}, {"draw": 1}, {"actions": 1}}},
	"masque":  {Cost: 4, Picture: "mask", Flavour: "You had the wrong man.", Effects: []Effect{{"swap": "any"}, {"draw": 1}, {"actions": 1}}},
	"rally":   {Cost: 3, Picture: "banner", Flavour: "Close the gap!", Effects: []Effect{{"draw": 1}, {"actions": 1}}, OnLoss: []Effect{{"draw": 2}}},
	"honours": {Cost: 3, Picture: "medal", Flavour: "For services rendered.", Effects: []Effect{{"rank": "any"}, {"draw": 1}, {"actions": 1}}},
	"spy":     {Cost: 3, Picture: "spyglass", Flavour: "I know what you hold.", Effects: []Effect{{"look": "hand"}, {"move": "any", "only": "quiet"}, {"actions": 1}}},
}

// The cards of each preset: one for building a deck, one for spoiling the other player's, and one for the board.
var (
	workshopCards = []string{"winnow", "second-thoughts", "echo", "convoy", "broker", "smelter", "tribute", "vault", "surgeon", "rally"}
	intrigueCards = []string{"press-gang", "saboteur", "rubble", "sentry", "spy", "frost", "winnow", "echo", "masque", "broker", "tribute"}
	campaignCards = []string{"gallop", "vault", "surgeon", "echo", "frost", "masque", "rally", "honours", "broker", "convoy"}
)

// withCards returns the change that makes a preset of shipped cards. The knight card gives no action
// back, as in deck-balanced: otherwise chains of it end the game before any other card matters. The starting
// deck is two hands and has a king card, which between them take most of White's edge away.
func withCards(names []string) func(*Set) {
	return func(s *Set) {
		knight := s.Deck.Cards["knight"]
		knight.Actions = 0
		s.Deck.Cards["knight"] = knight
		s.Deck.StartingDeck = map[string]int{"copper": 7, "pawn": 2, "king": 1}
		s.ship(names...)
	}
}

// Gallery returns a rule set that holds every card of the presets, to take cards from with [Set.WithCards].
func Gallery() Set {
	s := Default(BaseAdvancedDeck)
	s.ship(sortedKeys(shippedCards)...)
	return s
}

// ship puts shipped cards on sale.
func (s *Set) ship(names ...string) {
	for _, name := range names {
		card := shippedCards[name].clone()
		card.Pile = 10
		s.Deck.Cards[name] = card
	}
}

// AddedCards lists the cards that are not among the standard ten, by name.
func (d Deck) AddedCards() []string {
	return slices.DeleteFunc(sortedKeys(d.Cards), func(name string) bool {
		_, standard := standardCards[name]
		return standard
	})
}

// MarketCards lists the cards from which a random market is drawn: those added and on sale that no other card gains by name.
func (d Deck) MarketCards() []string {
	names := slices.DeleteFunc(d.AddedCards(), func(name string) bool { return d.Cards[name].Pile == 0 })
	for name, card := range d.Cards {
		for e := range card.AllEffects() {
			names = slices.DeleteFunc(names, func(other string) bool { return other != name && e[string(VerbGain)] == other })
		}
	}
	return names
}

// WithCards returns a copy of s that has some cards of another set, in place of any of the same
// names, or with no names all that the other adds. A card brings along those that its effects
// name, where s lacks them. The error is of type [Problems].
func (s Set) WithCards(from Set, names ...string) (Set, error) {
	if len(names) == 0 {
		names = from.Deck.AddedCards()
	}
	if len(names) == 0 {
		return Set{}, problemAt(0, message.New("effects.no-cards-to-add"))
	}
	s, names = s.Clone(), slices.Clone(names)
	if !s.Base.HasDeck() {
		return s.With(cardsPath, nil) // which says why not
	}
	for i := 0; i < len(names); i++ {
		card, known := from.Deck.Cards[names[i]]
		if !known {
			return Set{}, problemAt(0, message.New("effects.nothing-to-add", "Name", quote(names[i])))
		}
		s.Deck.Cards[names[i]] = card.clone()
		for _, other := range card.cardsNamed() {
			if _, has := s.Deck.Cards[other]; !has {
				names = append(names, other)
			}
		}
	}
	if err := s.Validate(); err != nil {
		return Set{}, err
	}
	return s, nil
}
