package judge

import (
	"math"

	"github.com/houserook/houserook/internal/computer/cardengine/chain"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
)

// The network knows cards only by what they do. A card can be of several sorts.
const (
	// The first sorts are by use: it ends the chain, gives the action back, or draws as well.
	gainer = 3*uses + iota
	upgrader
	drawer // with no use on the board
	smallCoin
	bigCoin
	blank
	sorts
)

const (
	measures = 3 // the inputs that one number is given by
	richest  = 7 // the most coins that are told apart
)

// Underrates reports whether a card does more for a chain than its sorts can tell the network.
func Underrates(face *deck.Face) bool {
	return face.Actions > 0 && max(face.Actions, face.Draw, face.Coins) > 1
}

// tallySorts counts a pile's cards by sort.
func tallySorts(r *deck.Rules, pile *deck.Pile) (counts [sorts]float64) {
	for card := range r.Faces {
		face, n := &r.Faces[card], float64(pile[card])
		if n == 0 {
			continue
		}
		pace := min(1, face.Actions) * (1 + min(1, face.Draw))
		for use := board.Pawn; use <= chain.Promote; use++ {
			if use == chain.Promote && face.Promote || use != chain.Promote && face.Kinds.Has(use) {
				counts[3*int(use-board.Pawn)+pace] += n
			}
		}
		for sort, fits := range [...]bool{
			gainer:    face.Gain > 0,
			upgrader:  face.Upgrade > 0,
			drawer:    face.Draw > 0 && face.Kinds == 0,
			smallCoin: face.Coins == 1 && !face.Playable,
			bigCoin:   face.Coins > 1,
			blank:     face.Coins == 0 && !face.Playable,
		} {
			if fits {
				counts[sort] += n
			}
		}
	}
	return counts
}

// cardInputs adds the inputs that no move changes.
func (j *Judge) cardInputs(in inputs, p *board.Position) inputs {
	r := j.rules
	for i, holds := range [...]bool{true, p.Variant().Advanced, r.Suits, r.Stacking, r.MovesPerTurn > 0, !r.CheckEndsMoves} {
		if holds {
			in = in.with(ruleInputs+i, 1)
		}
	}
	for sort, left := range tallySorts(r, &j.cards.Supply) {
		if left > 0 {
			in = in.withAny(supplyInputs+sort*measures, 0.3, 1-left/10, 1-left/4)
		}
	}
	in = j.cards.Decks[p.Turn()].inputs(in, r, 0)
	return j.cards.Decks[p.Turn().Other()].inputs(in, r, sideInputs)
}

func (d *Deck) inputs(in inputs, r *deck.Rules, first int) inputs {
	const longTurn = 4
	row := first + oddsInputs
	for _, odds := range [...]*chain.Odds{&d.Usual.Odds, d.Next} {
		in, row = in.with(row, min(2, odds.Moves/longTurn)), row+1
		for use := board.Pawn; use <= chain.Promote; use++ {
			in, row = in.withAny(row, odds.Run[use][:waves]...), row+waves
		}
	}

	var purse [richest + 1]float64
	for _, t := range d.Usual.Purses {
		for coins := 2; coins <= min(richest, int(t.Coins)); coins++ {
			purse[coins] += t.Chance / 2
		}
		if t.Buys > 1 {
			purse[0] += t.Chance
		}
	}
	in = in.withAny(first+purseInputs, purse[:]...)

	size := float64(d.Owned.Size()) / float64(r.HandSize)
	in = in.withAny(first+sizeInputs, min(2, size/3), min(1, 1/size), 2-size)
	for sort, n := range tallySorts(r, &d.Owned) {
		if n > 0 {
			in = in.withAny(first+ownedInputs+sort*measures, 0.5, math.Sqrt(min(n, 12))-1, min(2, (n-2)/4))
		}
	}
	return in
}
