package rules

import (
	"cmp"
	"maps"
	"slices"

	"github.com/houserook/houserook/internal/text/message"
)

// MaxCards is how many different cards a rule set may have, the standard ten included.
const MaxCards = 32

// Card is one kind of card in Deck Chess. Playing it does one of its forms (Moves, Gain,
// Promote and Upgrade), gives its bonuses, and then carries out its Effects.
type Card struct {
	Cost    int    `json:"cost"`
	Pile    int    `json:"pile"`
	Coins   int    `json:"coins"`
	Moves   string `json:"moves"`
	Draw    int    `json:"draw"`
	Actions int    `json:"actions"`
	Buys    int    `json:"buys"`
	Gain    int    `json:"gain"`
	Promote bool   `json:"promote"`
	Upgrade int    `json:"upgrade"`

	Effects []Effect `json:"effects,omitempty"`
	Blocks  bool     `json:"blocks,omitempty"`
	OnGain  []Effect `json:"on_gain,omitempty"`
	OnLoss  []Effect `json:"on_loss,omitempty"`

	Title   string `json:"title,omitempty"`
	Flavour string `json:"flavour,omitempty"`
	Picture string `json:"picture,omitempty"`
}

// IsAction reports whether the card can be played as an action.
func (c Card) IsAction() bool {
	return c.Moves != "" || c.Draw > 0 || c.Actions > 0 || c.Buys > 0 || c.Gain > 0 || c.Promote || c.Upgrade > 0 || len(c.Effects) > 0
}

// HasEffects reports whether the card does anything that the short fields can't say.
func (c Card) HasEffects() bool { return len(c.Effects)+len(c.OnGain)+len(c.OnLoss) > 0 || c.Blocks }

func (c Card) clone() Card {
	c.Effects, c.OnGain, c.OnLoss = cloneEffects(c.Effects), cloneEffects(c.OnGain), cloneEffects(c.OnLoss)
	return c
}

var cardKeys = []Key{
	{
		Path: "deck.cards.*.cost", Label: "Cost", Kind: KindNumber, Default: 0, Max: 99,
		Help:    "The coins that it takes to buy the card.",
		inEntry: in(func(c *Card) any { return &c.Cost }),
	},
	{
		Path: "deck.cards.*.pile", Label: "Pile", Kind: KindNumber, Default: 10, Min: 1, Max: 200, Zero: "not on sale",
		Help:    "How many copies are on sale.",
		inEntry: in(func(c *Card) any { return &c.Pile }),
	},
	{
		Path: "deck.cards.*.coins", Label: "Coins", Kind: KindNumber, Default: 0, Max: 20,
		Help:    "What the card pays towards a buy.",
		inEntry: in(func(c *Card) any { return &c.Coins }),
	},
	{
		Path: "deck.cards.*.moves", Label: "Moves", Kind: KindLetters, Default: "", Choices: pieces("PNBRQK"),
		Help:    "The kinds of piece that the card can move.",
		inEntry: in(func(c *Card) any { return &c.Moves }),
	},
	{
		Path: "deck.cards.*.draw", Label: "Extra cards", Kind: KindNumber, Default: 0, Max: 10,
		Help:    "How many cards you draw after playing it.",
		inEntry: in(func(c *Card) any { return &c.Draw }),
	},
	{
		Path: "deck.cards.*.actions", Label: "Extra actions", Kind: KindNumber, Default: 0, Max: 10,
		Help:    "How many actions you get back after playing it.",
		inEntry: in(func(c *Card) any { return &c.Actions }),
	},
	{
		Path: "deck.cards.*.buys", Label: "Extra buys", Kind: KindNumber, Default: 0, Max: 10,
		Help:    "How many more buys you get after playing it.",
		inEntry: in(func(c *Card) any { return &c.Buys }),
	},
	{
		Path: "deck.cards.*.gain", Label: "Gains a card costing up to", Kind: KindNumber, Default: 0, Min: 1, Max: 99, Zero: "off",
		Help:    "The card may take a free card from the piles, as the bishop card does.",
		inEntry: in(func(c *Card) any { return &c.Gain }),
	},
	{
		Path: "deck.cards.*.promote", Label: "Promotes a pawn", Kind: KindSwitch, Default: false,
		Help:    "The card may turn a pawn into a rook, knight or bishop where it stands, as the king card does.",
		inEntry: in(func(c *Card) any { return &c.Promote }),
	},
	{
		Path: "deck.cards.*.upgrade", Label: "Upgrades a card by", Kind: KindNumber, Default: 0, Min: 1, Max: 99, Zero: "off",
		Help:    "The card may trash one from your hand for one that costs this much more, as remodel does.",
		inEntry: in(func(c *Card) any { return &c.Upgrade }),
	},
	{
		Path: "deck.cards.*.effects", Label: "Effects", Kind: KindEffects, Default: []Effect(nil),
		Help:    "What playing the card does, in order. Any move, gain or bonus from its other keys comes first.",
		inEntry: in(func(c *Card) any { return &c.Effects }),
	},
	{
		Path: "deck.cards.*.blocks", Label: "Blocks attacks", Kind: KindSwitch, Default: false,
		Help:    "While it is in your hand it is shown, and stops what the opponent's cards would make you do.",
		inEntry: in(func(c *Card) any { return &c.Blocks }),
	},
	{
		Path: "deck.cards.*.on_gain", Label: "When you gain it", Kind: KindEffects, Default: []Effect(nil),
		Help:    "What happens when the card is bought or gained.",
		inEntry: in(func(c *Card) any { return &c.OnGain }),
	},
	{
		Path: "deck.cards.*.on_loss", Label: "When you lose a piece", Kind: KindEffects, Default: []Effect(nil),
		Help:    "What happens, with no choice, when a piece of yours is captured while the card is in your hand.",
		inEntry: in(func(c *Card) any { return &c.OnLoss }),
	},
	titleKey(cardsPath, in(func(c *Card) any { return &c.Title })),
	{
		Path: "deck.cards.*.flavour", Label: "Flavour", Kind: KindText, Default: "", Max: 200,
		Help:    "A line that is shown on the card, and is no rule.",
		inEntry: in(func(c *Card) any { return &c.Flavour }), tidy: tidyLine,
	},
	pictureKey(cardsPath, in(func(c *Card) any { return &c.Picture })),
}

var standardCards = map[string]Card{
	"copper":  {Cost: 0, Pile: 54, Coins: 1},
	"silver":  {Cost: 3, Pile: 40, Coins: 2},
	"gold":    {Cost: 6, Pile: 30, Coins: 3},
	"pawn":    {Cost: 2, Pile: 10, Coins: 1, Moves: "P", Actions: 1},
	"rook":    {Cost: 3, Pile: 10, Moves: "R", Draw: 2},
	"knight":  {Cost: 3, Pile: 10, Moves: "N", Draw: 1, Actions: 1},
	"bishop":  {Cost: 4, Pile: 10, Moves: "B", Gain: 3},
	"remodel": {Cost: 4, Pile: 10, Upgrade: 1},
	"king":    {Cost: 4, Pile: 10, Moves: "K", Promote: true},
	"queen":   {Cost: 5, Pile: 10, Coins: 1, Moves: "Q", Buys: 1},
}

var cardTable = collect(collection{path: cardsPath, keys: cardKeys, checkName: checkCardName, marker: "cost"},
	standardCards, false, func(s *Set) *map[string]Card { return &s.Deck.Cards })

func checkCardName(name string) error {
	if !isCardName(name) {
		return message.New("rules.card-name", "Name", quote(name), "Most", maxName)
	}
	if slices.Contains(actionWords, name) {
		return message.New("rules.reserved-name", "Name", quote(name), "Words", message.And(actionWords...))
	}
	return nil
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

// The bounds on a turn. Played cards stay on the table and piles run out, so
// every turn ends; these keep it to a size that people can sit through.
const (
	maxChain    = 20   // cards that can be gained, drawn and played in a self-feeding chain
	maxUpgrades = 1500 // ways to trash one card for another that a hand could offer
)

// checkChains refuses cards that feed a turn by themselves: each gains the next
// one, and between them they draw it and give back the action that plays it.
func (d Deck) checkChains() (card string, err error) {
	feeds := func(a, b Card) bool { return b.Pile > 0 && a.Gain > 0 && b.Cost <= a.Gain }
	var chain []string
	length := 0
	for _, name := range sortedKeys(d.Cards) {
		a := d.Cards[name]
		for _, b := range d.Cards {
			if feeds(a, b) && feeds(b, a) && a.Draw+b.Draw >= 2 && a.Actions+b.Actions >= 2 {
				chain = append(chain, name)
				length += a.Pile
				break
			}
		}
	}
	if length <= maxChain {
		return "", nil
	}
	return chain[0], message.New("rules.endless-turn", "Cards", message.And(chain...), "Number", length, "Most", maxChain)
}

// checkUpgrades refuses cards whose trash forms, which multiply hand by piles,
// would swamp the list of legal actions.
func (d Deck) checkUpgrades() (card string, err error) {
	ways := 0
	for _, name := range sortedKeys(d.Cards) {
		upgrade := d.Cards[name].Upgrade
		if upgrade == 0 {
			continue
		}
		card = cmp.Or(card, name)
		for _, trashed := range d.Cards {
			for _, gained := range d.Cards {
				price := trashed.Cost + upgrade
				if gained.Pile > 0 && (gained.Cost == price || gained.Cost < price && d.Remodel == "up-to") {
					ways++
				}
			}
		}
	}
	if ways <= maxUpgrades {
		return "", nil
	}
	return card, message.New("rules.too-many-upgrades", "Number", ways, "Most", maxUpgrades)
}
