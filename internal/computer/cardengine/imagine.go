package cardengine

import (
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/internal/computer/cardengine/chain"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
)

// A dealing is the imagined cards of one turn.
type dealing struct {
	hands []chain.Hand
	suits []deck.SuitHand
}

func (d *dealing) add(hand chain.Hand, suits deck.SuitHand) {
	d.hands, d.suits = append(d.hands, hand), append(d.suits, suits)
}

// fewestLater is the fewest deals from which the odds of the player's next hand are taken.
const fewestLater = 16

// imagine deals the cards of the coming turns in many ways that fit what the
// player has seen, and tells each turn's judge what the hands after it can do.
// The later turns get the same luck at every action of this one, so that a plan stays as good as it looked.
func (p *Engine) imagine(sight *deck.Sight, buyPhase *buyPhase, r *rand.Rand) {
	us, them := sight.Board.Turn(), sight.Board.Turn().Other()
	ours, theirs := holdingOf(&sight.Table, us), holdingOf(&sight.Table, them)
	policy := [...]*chain.Policy{p.decks.policyOf(ours), p.decks.policyOf(theirs), p.decks.policyOf(ours)}
	deals := [...]int{p.Turns[0].Deals, p.Turns[1].Deals, max(p.Turns[0].Deals, fewestLater)}
	_, rehearses := sight.Choice()
	rehearses = rehearses || holds(sight, func(f *deck.Face) bool { return len(f.Effects) > 0 })
	if !rehearses && !holds(sight, func(f *deck.Face) bool { return f.Draw > 0 }) {
		deals[0] = 1
	}
	oversample := max(1, p.Oversample)
	luck := func(turn int) *rand.Rand { return rand.New(rand.NewPCG(p.Seed, uint64(sight.Turns*len(deals)+turn))) }

	var dealt [len(deals)]dealing
	dealt[0] = p.dealOwn(sight, oversample*deals[0], rehearses, r)
	dealt[1] = dealReply(sight, policy[1], oversample*deals[1], luck(1))
	ends := make([]chain.Hand, min(len(dealt[0].hands), oversample*deals[2]))
	for i := range ends {
		ends[i] = dealt[0].hands[i].PlayedOut(policy[0])
	}
	cards := p.decks.cardsOn(&sight.Table)
	if bought := buyPhase.usualBuy(ends); bought != deck.NoCard {
		ours = ours.with(bought)
		cards.Decks[us] = p.decks.deckOf(ours)
		cards.Supply[bought]--
	}
	p.decks.addDormant(&cards, us, ours)
	p.decks.addDormant(&cards, them, theirs)
	dealt[2] = dealNext(sight, ends, ours.cards, oversample*deals[2], luck(2))
	if policy[1].Attacks() {
		for i := range min(len(dealt[1].hands), len(dealt[2].hands)) {
			dealt[2].hands[i].Suffer(policy[2], dealt[1].hands[i].PlayedOut(policy[1]).Strips)
		}
	}

	for i := maxTurns - 1; i >= 0; i-- {
		g, hands, picker := &p.graphs[i], dealt[i].hands, [...]*rand.Rand{r, luck(0)}[i]
		cards.Decks[them^board.Colour(i)].Next = new(chain.OddsOf(policy[i+1], dealt[i+1].hands))
		g.judge.RookTable, g.midTurn.RookTable = p.RookTable, p.RookTable
		g.judgeBy(p.network(), &cards)
		if oversample > 1 && (i > 0 || !rehearses) {
			hands = chain.Stratify(policy[i], hands, deals[i], picker)
		}
		g.cards.deal(policy[i], hands[:deals[i]], dealt[i].suits[:deals[i]])
	}
}

// dealOwn imagines the order of the player's own pile. If effects are to be rehearsed, it keeps the first worlds whole.
func (p *Engine) dealOwn(sight *deck.Sight, count int, rehearses bool, r *rand.Rand) (d dealing) {
	p.worlds = p.worlds[:0]
	for range count {
		world := sight.Imagine(r)
		own := &world.Players[sight.Board.Turn()]
		own.Draw, own.Discard = coming(own, r), deck.Pile{}
		if rehearses && len(p.worlds) < p.Turns[0].Deals {
			p.worlds = append(p.worlds, world)
		}
		d.add(handInPlay(&sight.Table, &own.Hand, own.Draw), own.Suits)
	}
	return d
}

// dealReply imagines the opponent's next turn, with whatever their cards have left waiting for it.
func dealReply(sight *deck.Sight, policy *chain.Policy, count int, r *rand.Rand) (d dealing) {
	rules, them := sight.Rules, sight.Board.Turn().Other()
	fresh, awaited := deck.Turn{Actions: rules.Actions, Buys: rules.Buys}, firstLists(sight.Waiting(them))
	waiting := policy.Outline(awaited...)
	for range count {
		var other deck.Player
		if rules.Suits || sight.Seen != (deck.Pile{}) {
			other = sight.Imagine(r).Players[them]
		} else {
			other = sight.Guess(them, r)
		}
		reply := chain.Deal(rules, &fresh, &other.Hand, coming(&other, r))
		if len(awaited) > 0 {
			reply.Begin(policy, &waiting)
		}
		d.add(reply, other.Suits)
	}
	return d
}

// dealNext imagines the player's next turn, from the ways in which this one may end and the deck that it leaves.
func dealNext(sight *deck.Sight, ends []chain.Hand, owned deck.Pile, count int, r *rand.Rand) (d dealing) {
	discards := sight.Discard.Size()
	for i := range count {
		undrawn, rest := ends[i%len(ends)].Undrawn(), owned
		if len(undrawn) >= discards { // the discards have not been shuffled
			undrawn = undrawn[:len(undrawn)-discards]
		}
		top := deck.PileOf(undrawn)
		rest.Remove(&top)
		d.add(chain.Draw(sight.Rules, slices.Concat(top.Shuffled(r), rest.Shuffled(r))), deck.SuitHand{})
	}
	return d
}

// holds reports whether the hand has a card of some sort.
func holds(sight *deck.Sight, of func(*deck.Face) bool) bool {
	return slices.ContainsFunc(sight.Rules.ByCost, func(card deck.Card) bool { return sight.Hand[card] > 0 && of(&sight.Rules.Faces[card]) })
}

// coming returns the cards that a player can draw this turn: the pile, then the shuffled discards.
func coming(player *deck.Player, r *rand.Rand) []deck.Card {
	return slices.Concat(player.Draw, player.Discard.Shuffled(r))
}
