package novelty

import (
	"maps"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/computer/bot"
	"github.com/houserook/houserook/internal/lab/knob"
	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/rules"
)

// A cardDuel is a rule set with one player who has a card, and one who lacks it.
type cardDuel struct {
	set           rules.Set
	name          string
	with, without selfplay.Entrant
}

// duel sets the card against another version of it, or against nothing. Each side has half
// the pile, as in a race for it. Nobody may buy the other new cards, so that none hides this one.
func (t *Thing) duel(other *rules.Card) cardDuel {
	d := cardDuel{set: t.Rules.Clone(), name: t.Name}
	card := d.set.Deck.Cards[t.Name]
	card.Pile = (card.Pile + 1) / 2
	d.set.Deck.Cards[t.Name], d.set.Deck.Market = card, 0

	var barred []string
	for _, thing := range Between(t.Reference, t.Rules) {
		if thing.Kind == Card && !thing.Changed && thing.Name != t.Name {
			barred = append(barred, thing.Name)
		}
	}
	d.with = selfplay.Entrant{Barred: barred, Deck: maps.Clone(d.set.Deck.StartingDeck)}
	d.without = selfplay.Entrant{Barred: append(slices.Clone(barred), t.Name), Deck: maps.Clone(d.set.Deck.StartingDeck)}
	delete(d.without.Deck, t.Name)
	if other != nil {
		twin := *other
		twin.Pile = card.Pile
		d.set.Deck.Cards[twinName], d.without.Deck[twinName] = twin, d.with.Deck[t.Name]
		d.with.Barred = append(d.with.Barred, twinName)
	}
	return d
}

// twinName is that of a card's other version.
const twinName = "twin-for-the-lab"

func (d cardDuel) contest() (Contest, bool) {
	return Contest{[2]selfplay.Setup{{Rules: d.set, White: d.with, Black: d.without}, {Rules: d.set, White: d.without, Black: d.with}}, d.name}, d.set.Validate() == nil
}

func (t *Thing) oldCard() *rules.Card {
	if !t.Changed {
		return nil
	}
	return new(t.Reference.Deck.Cards[t.Name])
}

// AtCost returns the games in which one side alone may buy the card, at some cost.
// It takes so many copies before any other card, and no more; or for 0, as many as it likes.
func (t *Thing) AtCost(cost int, copies int) (Contest, bool) {
	d := t.duel(t.oldCard())
	card := d.set.Deck.Cards[t.Name]
	card.Cost = cost
	if d.set.Deck.Cards[t.Name] = card; copies > 0 {
		d.with.Keen = bot.Want{Card: t.Name, Most: d.with.Deck[t.Name] + copies}
	}
	return d.contest()
}

// AsGift returns the games in which one side starts with one more copy of the card, and nobody may buy it.
// They show what it does, whatever it costs and whatever the computer thinks of it.
func (t *Thing) AsGift() (Contest, bool) {
	d := t.duel(nil)
	d.without.Deck = maps.Clone(d.with.Deck)
	d.with.Deck[t.Name]++
	d.with.Barred = d.without.Barred
	return d.contest()
}

// A Part is one effect of a card, with the games in which one side's copies of the card lack it.
type Part struct {
	Words string
	Contest
}

// Parts lists the effects of a card that has several, leaving out any that its old version had too. Both sides start with a copy.
func (t *Thing) Parts() (parts []Part) {
	card, old := t.Rules.Deck.Cards[t.Name], t.Reference.Deck.Cards[t.Name]
	add := func(alone, rest rules.Card) {
		words, isOld := t.wordsOf(alone), t.Changed && strings.Contains(t.wordsOf(old), t.wordsOf(alone))
		if isOld || words == "" || !rest.IsAction() && !rest.HasEffects() && rest.Coins == 0 {
			return
		}
		d := t.duel(&rest)
		d.with.Deck[t.Name]++
		d.without.Deck[twinName]++
		if c, ok := d.contest(); ok {
			parts = append(parts, Part{words, c})
		}
	}
	for i := 0; i < len(card.Effects); {
		rest := card
		rest.Effects = knob.WithoutEffect(card.Effects, i)
		end := i + len(card.Effects) - len(rest.Effects)
		add(rules.Card{Effects: card.Effects[i:end]}, rest)
		i = end
	}
	if rest := card; len(card.OnGain) > 0 {
		rest.OnGain = nil
		add(rules.Card{OnGain: card.OnGain}, rest)
	}
	if rest := card; len(card.OnLoss) > 0 {
		rest.OnLoss = nil
		add(rules.Card{OnLoss: card.OnLoss}, rest)
	}
	if rest := card; card.Blocks {
		rest.Blocks = false
		add(rules.Card{Blocks: true}, rest)
	}
	return parts
}

// wordsOf returns the rules text of a version of the card, or "" if that is not a valid one.
func (t *Thing) wordsOf(version rules.Card) string {
	set := t.Rules.Clone()
	version.Pile = set.Deck.Cards[t.Name].Pile
	if set.Deck.Cards[t.Name] = version; set.Validate() != nil {
		return ""
	}
	cards := rulebook.Cards(set)
	return strings.Join(cards[slices.IndexFunc(cards, func(c rulebook.Card) bool { return c.Name == t.Name })].Lines, " ")
}
