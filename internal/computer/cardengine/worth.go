package cardengine

import (
	"cmp"
	"slices"

	"github.com/houserook/houserook/internal/computer/cardengine/chain"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/rules"
)

// A valuer says what the effects of cards are worth to one player, at the prices of the moment.
type valuer struct {
	table  *deck.Table
	policy *chain.Policy
	us     board.Colour
	// What gaining each card and trashing it is worth to its owner, by colour.
	gaining, trashing [2]prices
}

// of returns the worth of a way to play a card, gifts and all.
func (v *valuer) of(way *chain.Outline, owner board.Colour) float64 {
	return way.Value() + v.gifts(way.Gifts, owner, &v.table.Owned[owner])
}

// gifts returns what some steps that change the decks are worth to the owner of their card, who owns those cards.
func (v *valuer) gifts(gifts []chain.Gift, owner board.Colour, owned *deck.Pile) (worth float64) {
	for _, g := range gifts {
		if g.Step.Opponent {
			worth -= g.Times * v.gift(g.Step, owner.Other(), &v.table.Owned[owner.Other()])
		} else {
			worth += g.Times * v.gift(g.Step, owner, owned)
		}
	}
	return worth
}

// gift returns what one such step is worth to the player who does it, with a hand unknown.
func (v *valuer) gift(s *deck.Step, by board.Colour, owned *deck.Pile) (worth float64) {
	switch {
	case s.Self:
		return 0
	case s.Verb == rules.VerbGain && s.Card != deck.NoCard:
		return v.gaining[by][s.Card] * float64(min(1, v.table.Supply[s.Card]))
	case s.Verb == rules.VerbGain:
		return v.bestGain(by, 0, s.Count)
	}
	// It trashes the cards that are best out of the deck, as far as a hand holds them.
	cards := slices.DeleteFunc(slices.Clone(v.table.Rules.ByCost), func(card deck.Card) bool {
		return owned[card] == 0 || s.Card != deck.NoCard && card != s.Card
	})
	slices.SortStableFunc(cards, func(a, b deck.Card) int { return cmp.Compare(v.trash(s, by, b), v.trash(s, by, a)) })
	left, share := float64(s.Count), min(1, float64(v.table.Rules.HandSize-1)/float64(max(1, owned.Size())))
	if s.Verb == rules.VerbUpgrade {
		left = 1
	}
	for _, card := range cards {
		if each, n := v.trash(s, by, card), min(left, share*float64(owned[card])); each > 0 || !s.Optional {
			worth, left = worth+n*each, left-n
		}
	}
	return worth
}

// trash returns what a step that trashes a card does for the deck.
func (v *valuer) trash(s *deck.Step, by board.Colour, card deck.Card) float64 {
	if s.Verb == rules.VerbUpgrade {
		least, most := v.table.UpgradeCosts(card, s.Count)
		return v.trashing[by][card] + v.bestGain(by, least, most)
	}
	return v.trashing[by][card]
}

// bestGain returns the worth of the best card on sale within some costs. It must be taken, so it may be a loss.
func (v *valuer) bestGain(by board.Colour, least, most int) (best float64) {
	found := false
	for _, card := range v.table.Rules.ByCost {
		if cost := v.table.Cost(card); cost >= least && cost <= most && v.table.Supply[card] > 0 && (!found || v.gaining[by][card] > best) {
			best, found = v.gaining[by][card], true
		}
	}
	return best
}

// held returns what it is worth to have a card in the hand, with or without an action to play it.
func (v *valuer) held(card deck.Card, canPlay bool) float64 {
	face := &v.table.Rules.Faces[card]
	worth := chain.CoinWorth * float64(face.Coins)
	if canPlay && face.Playable {
		worth = max(worth, v.policy.Ways(card)[0].Value())
	}
	return worth
}

// change returns what has been gained between two moments of an imagined game, but for the board and the player's own hand.
func (v *valuer) change(before, after *deck.State) (worth float64) {
	them, sameTurn := v.us.Other(), after.TurnsEnded() == before.TurnsEnded()
	for c, sign := range [...]float64{1, -1} {
		side := v.us ^ board.Colour(c)
		for card := range v.table.Rules.Faces {
			n := float64(after.Owned[side][card]) - float64(before.Owned[side][card])
			worth += sign * (max(n, 0)*v.gaining[side][card] + max(-n, 0)*v.trashing[side][card])
		}
		if sameTurn {
			worth += sign * (v.waiting(after, side) - v.waiting(before, side))
		}
	}
	if was, is := &before.Players[them], &after.Players[them]; sameTurn && them != before.Turn.Of {
		for card := range v.table.Rules.Faces {
			worth -= (float64(is.Hand[card]) - float64(was.Hand[card])) * v.held(deck.Card(card), true)
		}
		if is.Exposed.Size() > was.Exposed.Size() {
			worth += chain.LookWorth
		}
	}
	return worth
}

func (v *valuer) waiting(s *deck.State, c board.Colour) (worth float64) {
	for _, steps := range firstLists(s.Waiting(c)) {
		worth += v.of(new(v.policy.Outline(steps)), c)
	}
	return worth
}

// quickAnswer returns a sensible answer to a choice that is not on the board, with no search.
func (v *valuer) quickAnswer(s *deck.State, choice *deck.Choice, legal []deck.Action) deck.Action {
	by, step := choice.By, choice.Step
	canPlay := by != s.Turn.Of || s.Turn.Actions > 0 && !s.Turn.Buying
	var reward float64 // what the next step gives for each card picked
	if ahead := firstLists(s.Ahead()); by == s.Turn.Of && len(ahead) > 0 && len(ahead[0]) > 1 {
		if next := ahead[0][1]; next.Per || next.If == deck.IfPrevious && choice.Left >= step.Count {
			next.Per, next.If = false, ""
			reward = v.of(new(v.policy.Outline([]deck.Step{next})), by)
		}
	}
	worth := func(a deck.Action) float64 {
		switch a.Form {
		case deck.Gain:
			return v.gaining[by][a.Gained]
		case deck.Trash:
			return reward + v.trash(step, by, a.Trashed) - v.held(a.Trashed, canPlay)
		case deck.Discard:
			return reward - v.held(a.Picked, canPlay)
		case deck.Choose:
			way := v.policy.Outline(step.Lists[a.Option-1])
			if step.Opponent {
				return -v.of(&way, by.Other())
			}
			return v.of(&way, by)
		default:
			return 0
		}
	}
	best, most := legal[len(legal)-1], worth(legal[len(legal)-1]) // done, if it is there
	for _, a := range legal[:len(legal)-1] {
		if w := worth(a); w > most {
			best, most = a, w
		}
	}
	return best
}
