package cardengine

import (
	"slices"

	"github.com/houserook/houserook/internal/computer/cardengine/chain"
	"github.com/houserook/houserook/internal/core/deck"
)

// A buyPlanner finds the best way to spend coins, given what each card is worth.
type buyPlanner struct {
	table *deck.Table
	worth prices
	known [countedBuys][]purchase // by buys less one, then by coins
}

// countedBuys is how many of a turn's buys are planned together.
const countedBuys = 3

// A purchase is the first card to buy, and the worth of all that follow too.
type purchase struct {
	card  deck.Card
	worth float64
}

func (t *buyPlanner) spend(coins, buys int) purchase {
	if buys = min(buys, countedBuys); buys <= 0 {
		return purchase{card: deck.NoCard}
	}
	r := t.table.Rules
	coins = min(coins, buys*r.Faces[r.ByCost[len(r.ByCost)-1]].Cost)
	for len(t.known[buys-1]) <= coins {
		t.known[buys-1] = append(t.known[buys-1], t.work(len(t.known[buys-1]), buys))
	}
	return t.known[buys-1][coins]
}

func (t *buyPlanner) work(coins, buys int) purchase {
	// Later buys count for a little less, so that the best card is bought first.
	const later = 0.9
	best := purchase{card: deck.NoCard}
	for _, card := range t.table.Rules.ByCost {
		if cost := t.table.Cost(card); cost <= coins && t.table.Supply[card] > 0 && t.worth[card] > 0 {
			if worth := t.worth[card] + later*t.spend(coins-cost, buys-1).worth; worth > best.worth {
				best = purchase{card, worth}
			}
		}
	}
	return best
}

// A buyPhase is the end of a turn, once the moves are made: it plays the cards that gain or trash, and buys.
type buyPhase struct {
	buyPlanner
	trashing prices
	valuer   valuer
	usual    float64 // what the hand can take as it was dealt
	byLink   map[*chain.Link][]float64
}

// usualBuy returns the card that is bought first from the middle purse of some turns.
func (s *buyPhase) usualBuy(ends []chain.Hand) deck.Card {
	purses := make([]int, len(ends))
	for i := range ends {
		purses[i] = int(ends[i].Purse)
	}
	slices.Sort(purses)
	return s.spend(purses[len(purses)/2], 1).card
}

// extraWorth returns, for each deal of a link, how much more than usual its cards can take.
func (s *buyPhase) extraWorth(link *chain.Link) []float64 {
	extraWorth := s.byLink[link]
	if extraWorth == nil {
		extraWorth = make([]float64, chain.MaxDeals)
		for deal, hand := range link.Hands() {
			finished := hand.Finished(s.valuer.policy)
			_, worth := s.finish(&finished)
			extraWorth[deal] = max(-1, min(1, worth-s.usual))
		}
		s.byLink[link] = extraWorth
	}
	return extraWorth
}

// open returns the legal action with which to finish the turn as it stands, and takes its worth for the usual.
func (s *buyPhase) open(cards *deck.Pile, legal []deck.Action) (finish deck.Action) {
	hand := handInPlay(s.table, cards, nil)
	if finish, s.usual = s.finish(&hand); !slices.Contains(legal, finish) {
		finish, _ = s.buy(int(hand.Purse), int(hand.Buys))
	}
	if !slices.Contains(legal, finish) { // there is a check to answer, or a choice to make
		finish = legal[0]
	}
	return finish
}

func handInPlay(t *deck.Table, cards *deck.Pile, coming []deck.Card) chain.Hand {
	hand := chain.Deal(t.Rules, &t.Turn, cards, coming)
	if t.Turn.Buying {
		hand.Actions = 0
	}
	return hand
}

// finish returns the next action of a turn that changes the board no more, and
// the worth of all that it takes. Under must_move, a card alone may be refused.
func (s *buyPhase) finish(hand *chain.Hand) (deck.Action, float64) {
	r := s.table.Rules
	best, worth := s.buy(int(hand.Purse), int(hand.Buys))
	for i := 0; i < len(r.Faces) && hand.Actions > 0; i++ {
		face := &r.Faces[i]
		if hand.Cards[i] > 0 && len(face.Effects) > 0 && len(face.Forms) == 0 {
			if gain := s.withEffects(deck.Card(i), hand); gain > worth {
				best, worth = deck.NewAction(deck.Alone), gain
				best.Card = deck.Card(i)
			}
		}
		if hand.Cards[i] == 0 || len(face.Effects) > 0 || face.Gain+face.Upgrade+face.Buys == 0 {
			continue
		}
		purse := int(hand.Purse+s.valuer.policy.Ways(deck.Card(i))[0].Coins) - face.Coins
		if a, gain := s.bestForm(deck.Card(i), hand, purse, int(hand.Buys)+face.Buys); gain > worth {
			best, worth = a, gain
		}
	}
	return best, worth + hand.Worth
}

// withEffects returns a forecast of all that a turn takes if it ends with a card that leaves the board alone.
func (s *buyPhase) withEffects(card deck.Card, hand *chain.Hand) (worth float64) {
	const doubt = 0.8 // so that a rehearsal of the card, which is exact, has the last word
	v := &s.valuer
	for _, way := range v.policy.Ways(card) {
		if way.Then == nil && way.Again == 0 && !way.Once {
			purse := max(0, int(hand.Purse+way.Coins+way.Draw/2)-s.table.Rules.Faces[card].Coins)
			besides := way.Worth + v.gifts(way.Gifts, v.us, &s.table.Owned[v.us])
			worth = max(worth, s.spend(purse, int(hand.Buys+way.Buys)).worth+min(besides, doubt*besides))
		}
	}
	return worth
}

func (s *buyPhase) buy(coins, buys int) (deck.Action, float64) {
	a, p := deck.NewAction(deck.End), s.spend(coins, buys)
	if p.card != deck.NoCard {
		a.Form, a.Gained = deck.Buy, p.card
	}
	return a, p.worth
}

// bestForm returns the best way to play a card off the board, with the worth of the buys after it.
func (s *buyPhase) bestForm(card deck.Card, hand *chain.Hand, purse, buys int) (deck.Action, float64) {
	r, best := s.table.Rules, deck.NewAction(deck.Alone)
	face, worth := &r.Faces[card], s.spend(purse, buys).worth
	if face.Gain > 0 {
		if p := s.spend(face.Gain, 1); p.card != deck.NoCard {
			best.Form, best.Gained, worth = deck.Gain, p.card, worth+p.worth
		}
	}
	rest := hand.Cards
	rest[card]--
	for trashed := 0; trashed < len(r.Faces) && face.Upgrade > 0; trashed++ {
		if rest[trashed] == 0 {
			continue
		}
		p := s.upgrade(s.table.UpgradeCosts(deck.Card(trashed), face.Upgrade))
		if w := s.trashing[trashed] + p.worth + s.spend(purse-r.Faces[trashed].Coins, buys).worth; w > worth {
			best.Form, best.Trashed, best.Gained, worth = deck.Trash, deck.Card(trashed), p.card, w
		}
	}
	best.Card = card
	return best, worth
}

// upgrade returns the best card for a trashed one. The gain is compulsory, so it may be a loss.
func (s *buyPhase) upgrade(least, most int) purchase {
	r, best := s.table.Rules, purchase{card: deck.NoCard}
	for _, card := range r.ByCost {
		if cost := s.table.Cost(card); cost >= least && cost <= most && s.table.Supply[card] > 0 && (best.card == deck.NoCard || s.worth[card] > best.worth) {
			best = purchase{card, s.worth[card]}
		}
	}
	return best
}
