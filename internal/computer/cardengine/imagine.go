package cardengine

import (
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/internal/computer/cardengine/chain"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
)

// imagine deals the cards of the coming turns in many ways that fit what the
// player has seen, and tells each turn's judge what the hands after it can do.
func (p *Engine) imagine(sight *deck.Sight, buyPhase *buyPhase, r *rand.Rand) {
	const fewestLater = 16
	rules, us, them := sight.Rules, sight.Board.Turn(), sight.Board.Turn().Other()
	ours, theirs := holdingOf(&sight.Table, us), holdingOf(&sight.Table, them)
	policy := [maxTurns]*chain.Policy{p.decks.policyOf(ours), p.decks.policyOf(theirs), p.decks.policyOf(ours)}
	deals := [maxTurns]int{p.Turns[0].Deals, p.Turns[1].Deals, max(p.Turns[2].Deals, fewestLater)}
	_, rehearses := sight.Choice()
	rehearses = rehearses || holds(sight, func(f *deck.Face) bool { return len(f.Effects) > 0 })
	if p.worlds = p.worlds[:0]; !rehearses && !holds(sight, func(f *deck.Face) bool { return f.Draw > 0 }) {
		deals[0] = 1
	}
	cards := p.decks.cardsOn(&sight.Table)
	if bought := buyPhase.spend(buyPhase.table.Turn.Coins+coinsIn(sight), 1).card; bought != deck.NoCard {
		ours = ours.with(bought)
		cards.Decks[us] = p.decks.deckOf(ours)
		cards.Supply[bought]--
	}

	oversample := max(1, p.Oversample)
	var hands [maxTurns][]chain.Hand
	var suits [maxTurns][]deck.SuitHand
	fresh := deck.Turn{Actions: rules.Actions, Buys: rules.Buys}
	awaited := firstLists(sight.Waiting(them))
	waiting := policy[1].Outline(awaited...)
	for range oversample * slices.Max(deals[:]) {
		world := sight.Imagine(r)
		own, other := &world.Players[us], &world.Players[them]
		toDraw := coming(own, r)
		now := handInPlay(&sight.Table, &own.Hand, toDraw)
		if rehearses && len(p.worlds) < deals[0] {
			p.worlds = append(p.worlds, world)
			shuffled := &p.worlds[len(p.worlds)-1].Players[us]
			shuffled.Draw, shuffled.Discard = toDraw, deck.Pile{}
		}
		hands[0], suits[0] = append(hands[0], now), append(suits[0], own.Suits)
		reply := chain.Deal(rules, &fresh, &other.Hand, coming(other, r))
		if len(awaited) > 0 {
			reply.Begin(policy[1], &waiting)
		}
		hands[1], suits[1] = append(hands[1], reply), append(suits[1], other.Suits)
		hands[2], suits[2] = append(hands[2], chain.Draw(rules, nextPile(now.Left(policy[0]), own, ours.cards, r))), append(suits[2], deck.SuitHand{})
	}

	for i := maxTurns - 1; i >= 0; i-- {
		g := &p.graphs[i]
		g.judge.RookTable, g.midTurn.RookTable = p.RookTable, p.RookTable
		g.judgeBy(p.network(), &cards)
		dealt := hands[i][:oversample*deals[i]]
		if i > 0 {
			odds := chain.OddsOf(policy[i], dealt)
			cards.Decks[us^board.Colour(i%2)].Next = &odds
		}
		if oversample > 1 && (i > 0 || !rehearses) {
			dealt = chain.Stratify(policy[i], dealt, deals[i], r)
		}
		g.cards.deal(policy[i], dealt[:deals[i]], suits[i][:deals[i]])
	}
}

// holds reports whether the hand has a card of some sort.
func holds(sight *deck.Sight, of func(*deck.Face) bool) bool {
	return slices.ContainsFunc(sight.Rules.ByCost, func(card deck.Card) bool { return sight.Hand[card] > 0 && of(&sight.Rules.Faces[card]) })
}

func coinsIn(sight *deck.Sight) int {
	_, coins := sight.Rules.Money(&sight.Hand)
	return coins
}

// coming returns the cards that a player can draw this turn: the pile, then the shuffled discards.
func coming(player *deck.Player, r *rand.Rand) []deck.Card {
	return slices.Concat(player.Draw, player.Discard.Shuffled(r))
}

// nextPile returns the cards of the player's next turn, if this one leaves some of those coming undrawn.
func nextPile(undrawn []deck.Card, player *deck.Player, owned deck.Pile, r *rand.Rand) []deck.Card {
	if discards := player.Discard.Size(); len(undrawn) >= discards {
		undrawn = undrawn[:len(undrawn)-discards]
	}
	top := deck.PileOf(undrawn)
	owned.Remove(&top)
	return slices.Concat(undrawn, owned.Shuffled(r))
}
