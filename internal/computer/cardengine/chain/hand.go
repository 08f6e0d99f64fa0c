package chain

import "github.com/houserook/houserook/internal/core/deck"

// Hand is one deal's cards at some point in a turn.
type Hand struct {
	Cards         deck.Pile
	Actions, Buys int32
	Purse         int32
	held          cardSet
	coming        []deck.Card // what drawing will bring, in order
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

func (h *Hand) play(r *deck.Rules, card deck.Card) {
	face := &r.Faces[card]
	if h.Cards[card]--; h.Cards[card] == 0 {
		h.held &^= 1 << card
	}
	h.Actions += int32(face.Actions) - 1
	h.Buys += int32(face.Buys)
	if !r.PlayedCardsPay {
		h.Purse -= int32(face.Coins)
	}
	h.draw(r, face.Draw)
}

// playFree plays the cards that there is no reason to keep.
func (h *Hand) playFree(policy *Policy) {
	for h.Actions > 0 && h.held&policy.free.set != 0 {
		h.play(policy.rules, policy.free.first(h.held))
	}
}

// playOne plays the best card of a ranking, and reports whether it could. If the
// hand has none, it digs for one by playing cards alone that draw.
func (h *Hand) playOne(policy *Policy, wanted *ranking) bool {
	for h.Actions > 0 {
		card := wanted.first(h.held)
		var helper deck.Card
		switch {
		case card == deck.NoCard && h.Actions > 1:
			helper = policy.drawing.first(h.held)
		case card == deck.NoCard:
			helper = policy.cantrips.first(h.held)
		case h.Actions == 1 && policy.rules.Faces[card].Actions == 0:
			helper = policy.villages.first(h.held)
		default:
			helper = deck.NoCard
		}
		if helper != deck.NoCard {
			h.play(policy.rules, helper)
			continue
		}
		if card != deck.NoCard {
			h.play(policy.rules, card)
			h.playFree(policy)
		}
		return card != deck.NoCard
	}
	return false
}

// playAll plays cards of a ranking, up to a limit, and returns how many.
func (h *Hand) playAll(policy *Policy, wanted *ranking, limit int) int {
	n := 0
	for n < limit && h.playOne(policy, wanted) {
		n++
	}
	return n
}

// Left returns the cards that would stay undrawn if the hand were played out.
func (h Hand) Left(policy *Policy) []deck.Card {
	h.playFree(policy)
	h.playAll(policy, &policy.moving, policy.changesAllowed())
	return h.coming
}

// key is the same for two hands of one deal only if they play alike.
func (h *Hand) key() uint64 {
	return Scramble(h.sight(^cardSet(0)) + uint64(len(h.coming))<<32 + uint64(h.Purse)<<16 + uint64(h.Buys))
}

// sight is the same for two hands with the same actions left and the same cards of a set.
func (h *Hand) sight(of cardSet) uint64 {
	key := uint64(h.Actions)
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
