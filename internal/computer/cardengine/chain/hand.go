package chain

import (
	"math"

	"github.com/houserook/houserook/internal/core/deck"
)

// Hand is one deal's cards at some point in a turn.
type Hand struct {
	Cards         deck.Pile
	Actions, Buys int32
	Purse         int32
	held          cardSet
	// Strips is how many cards its attacks have made the opponent discard.
	Strips int32
	// Worth is what the cards played have done besides, in units of score.
	Worth float64
	// owed is what the last card still lets the player do on the board. It is played
	// so many repeats more, each from first; or with no first, the next card will be.
	owed, first *Grant
	repeats     int32
	coming      []deck.Card // what drawing will bring, in order
}

// Deal returns the hand of a player whose turn is in the given state.
func Deal(r *deck.Rules, turn *deck.Turn, cards *deck.Pile, coming []deck.Card) Hand {
	h := Hand{Cards: *cards, Actions: int32(turn.Actions), Buys: int32(turn.Buys), Purse: int32(turn.Coins), coming: coming}
	for card := range r.Faces {
		if n := cards[card]; n > 0 {
			h.held |= 1 << card
			h.Purse += int32(n) * int32(r.Faces[card].Coins)
		}
	}
	return h
}

// Draw returns the hand that starts a turn with the top cards of a pile.
func Draw(r *deck.Rules, pile []deck.Card) Hand {
	h := Hand{Actions: int32(r.Actions), Buys: int32(r.Buys), coming: pile}
	h.draw(r, r.HandSize)
	return h
}

func (h *Hand) draw(r *deck.Rules, n int) {
	n = min(n, len(h.coming))
	for _, card := range h.coming[:n] {
		h.Cards[card]++
		h.held |= 1 << card
		h.Purse += int32(r.Faces[card].Coins)
	}
	h.coming = h.coming[n:]
}

func (h *Hand) take(r *deck.Rules, y *Yield, times int32) {
	h.Actions += times * y.Actions
	h.Buys += times * y.Buys
	h.Purse += times * y.Coins
	h.Worth += float64(times) * y.Worth
	if y.Strips > 0 { // a hand that has been stripped has no more to lose
		h.Worth += max(0, stripWorth(y.Strips)-stripWorth(h.Strips)) - float64(times)*stripWorth(y.Strips)
		h.Strips = max(h.Strips, y.Strips)
	}
	if y.Draw > 0 {
		h.draw(r, int(times*y.Draw))
	}
}

// Begin takes what some steps yield, and is then owed their grants.
func (h *Hand) Begin(policy *Policy, way *Outline) {
	times := int32(1)
	if h.first == nil {
		times += h.repeats
	}
	h.take(policy.rules, &way.Yield, times)
	if h.owed, h.first, h.repeats = way.Then, way.Then, times-1; way.Then == nil {
		h.repeats = max(0, way.Again-1)
	}
}

// play spends an action on a card, and gives up whatever the last was still owed.
func (h *Hand) play(policy *Policy, way *Outline) {
	h.spend(policy, way)
	h.Begin(policy, way)
}

// playAndUse is play, and then use. Most cards do one thing on the board and no more, so they are never owed it.
func (h *Hand) playAndUse(policy *Policy, way *Outline) {
	if h.spend(policy, way); way.simple && h.repeats == 0 {
		h.take(policy.rules, &way.Yield, 1)
		h.playFree(policy)
		return
	}
	h.Begin(policy, way)
	h.use(policy)
}

func (h *Hand) spend(policy *Policy, way *Outline) {
	if h.Cards[way.card]--; h.Cards[way.card] == 0 {
		h.held &^= 1 << way.card
	}
	h.Actions--
	h.Purse -= int32(policy.rules.Faces[way.card].Coins)
}

// playAlone plays a card for its yield, and leaves the board as it is.
func (h *Hand) playAlone(policy *Policy, way *Outline) {
	h.play(policy, way)
	h.forgo()
}

func (h *Hand) forgo() {
	if h.first != nil {
		h.owed, h.first, h.repeats = nil, nil, 0
	}
}

// use takes up the grant that is owed.
func (h *Hand) use(policy *Policy) {
	g := h.owed
	h.take(policy.rules, &g.Yield, 1)
	if h.owed = g.Then; h.owed == nil && h.repeats > 0 {
		h.owed, h.repeats = h.first, h.repeats-1
	}
	if h.owed == nil {
		h.first = nil
		h.playFree(policy)
	}
}

// playFree plays the cards that there is no reason to keep.
func (h *Hand) playFree(policy *Policy) {
	for h.Actions > 0 && h.held&policy.free.set != 0 && h.owed == nil && h.repeats == 0 {
		way := policy.free.first(h.held)
		if way.Then != nil {
			h.Worth += way.Then.usual
		}
		h.playAlone(policy, way)
	}
}

// playOne does one thing of a ranking on the board, by the best card for it, and reports
// whether it could. If the hand has none, it digs for one by playing cards alone that draw.
func (h *Hand) playOne(policy *Policy, wanted *ranking) bool {
	if h.owed != nil {
		if wanted.fits(h.owed) {
			h.use(policy)
			return true
		}
		h.forgo()
		h.playFree(policy)
	}
	for h.Actions > 0 {
		way := wanted.first(h.held)
		var helper *Outline
		switch {
		case way == nil && h.Actions > 1:
			helper = policy.drawing.first(h.held)
		case way == nil:
			helper = policy.cantrips.first(h.held)
		case h.repeats > 0:
		case h.Actions == 1 && way.Actions == 0 && h.held&policy.errands.set != 0:
			h.playAsUsual(policy, policy.errands.first(h.held))
			continue
		case h.Actions == 1 && way.Actions == 0 && h.held&policy.villages.set != 0:
			helper = policy.villages.first(h.held)
		default:
			helper = policy.echoes.first(h.held &^ (1 << way.card))
		}
		if helper != nil {
			h.playAlone(policy, helper)
			continue
		}
		if way != nil {
			h.playAndUse(policy, way)
		}
		return way != nil
	}
	return false
}

// playAsUsual plays a card, and takes its grants at their usual worth.
func (h *Hand) playAsUsual(policy *Policy, way *Outline) {
	for h.play(policy, way); h.owed != nil; h.use(policy) {
		h.Worth += h.owed.usual
	}
}

// playRest spends the actions that no move wants on cards with effects.
func (h *Hand) playRest(policy *Policy) {
	h.forgo()
	for h.playFree(policy); h.Actions > 0 && h.held&policy.rest.set != 0; {
		h.playAsUsual(policy, policy.rest.first(h.held))
	}
}

// Finished returns the hand once it has given up what it is owed, and played the free cards.
func (h Hand) Finished(policy *Policy) Hand {
	if h.first == nil {
		h.repeats = 0
	}
	h.forgo()
	h.playFree(policy)
	return h
}

// playAll plays cards of a ranking, up to a limit, and returns how many.
func (h *Hand) playAll(policy *Policy, wanted *ranking, limit int) int {
	n := 0
	for n < limit && h.playOne(policy, wanted) {
		n++
	}
	return n
}

// PlayedOut returns the hand once every piece that can move has, and any actions left are spent.
func (h Hand) PlayedOut(policy *Policy) Hand {
	h.playFree(policy)
	h.playAll(policy, &policy.moving, policy.changesAllowed())
	h.playRest(policy)
	return h
}

// Undrawn returns the cards that drawing would still bring.
func (h *Hand) Undrawn() []deck.Card { return h.coming }

// Suffer discards so many of the least useful cards, unless one of the hand blocks the attack.
func (h *Hand) Suffer(policy *Policy, discards int32) {
	if h.held&policy.blockers != 0 {
		return
	}
	for _, card := range policy.worstFirst {
		n := min(discards, int32(h.Cards[card]))
		discards, h.Purse = discards-n, h.Purse-n*int32(policy.rules.Faces[card].Coins)
		if h.Cards[card] -= uint16(n); h.Cards[card] == 0 {
			h.held &^= 1 << card
		}
	}
}

// key is the same for two hands of one deal only if they play alike.
func (h *Hand) key() uint64 {
	return Scramble(h.sight(^cardSet(0)) + uint64(len(h.coming))<<32 + uint64(h.Purse)<<16 + uint64(h.Buys) + math.Float64bits(h.Worth)*0x9e3779b97f4a7c15)
}

// sight is the same for two hands with the same actions left and the same cards of a set.
func (h *Hand) sight(of cardSet) uint64 {
	key := uint64(h.Actions) + uint64(h.repeats)<<16
	if h.owed != nil {
		key += h.owed.id
	}
	for set := h.held & of; set != 0; set &= set - 1 {
		card := set.lowest()
		key = (key<<16 | key>>48 ^ uint64(card)<<8 ^ uint64(h.Cards[card])) * 0x9e3779b97f4a7c15
	}
	return key
}

// Scramble mixes the bits of x, as the SplitMix64 generator does.
func Scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
