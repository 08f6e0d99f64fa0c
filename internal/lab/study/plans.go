package study

import (
	"cmp"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/computer/bot"
	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/internal/lab/stats"
	"github.com/houserook/houserook/internal/lab/tally"
	"github.com/houserook/houserook/internal/text/prose"
	"github.com/houserook/houserook/rules"
)

// A plan is a fixed way to buy: the name of the card that it takes first, or mixed.
type plan string

// mixed can be no card's name.
const mixed plan = "a mix"

func (p plan) String() string {
	if p == mixed {
		return "Mixed"
	}
	return prose.Capital(string(p)) + " first"
}

// phrase is the plan in the middle of a sentence.
func (p plan) phrase() string {
	if p == mixed {
		return "a mixed deck"
	}
	return "buying " + string(p) + " first"
}

// plansOf lists the plans worth trying: mixed, then those of the cards that the
// house rules touch, then the rest. A plain single coin makes no plan.
func plansOf(set rules.Set) []plan {
	cards := slices.DeleteFunc(tally.CardsOf(set), func(name string) bool {
		card := set.Deck.Cards[name]
		return card.Pile == 0 || !card.IsAction() && !card.HasEffects() && card.Coins < 2
	})
	changes := strings.Join(set.Changes(), " ")
	rank := func(name string) int {
		return 2*stats.OneIf(!strings.Contains(changes, ".cards."+name+".")) + stats.OneIf(set.Deck.Cards[name].Moves == "")
	}
	slices.SortStableFunc(cards, func(a, b string) int { return cmp.Compare(rank(a), rank(b)) })
	plans := []plan{mixed}
	for _, name := range cards {
		plans = append(plans, plan(name))
	}
	return plans
}

// entrant buys the plan's card whenever it can, and otherwise as mixed does. Mixed
// takes the cards that move pieces in turn, dearest first, with two of each that
// gives its action back for one of each that doesn't. Even a plan stops at a few
// of the second sort, since a hand can't use more.
func (p plan) entrant(set rules.Set, level int) selfplay.Entrant {
	const few, laps = 4, 5
	wants := []bot.Want{}
	if card, ok := set.Deck.Cards[string(p)]; ok {
		most := set.Deck.StartingDeck[string(p)] + few
		if card.Actions > 0 {
			most += card.Pile
		}
		wants = append(wants, bot.Want{Card: string(p), Most: most})
	}
	dearestFirst := tally.CardsOf(set)
	slices.Reverse(dearestFirst)
	for lap := 1; lap <= laps; lap++ {
		for _, each := range []int{2, 1} {
			for _, name := range dearestFirst {
				if card := set.Deck.Cards[name]; card.Moves != "" && each == 1+stats.OneIf(card.Actions > 0) {
					wants = append(wants, bot.Want{Card: name, Most: each * lap})
				}
			}
		}
	}
	return selfplay.Entrant{Level: level, Plan: wants}
}
