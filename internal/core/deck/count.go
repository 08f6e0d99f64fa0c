package deck

import (
	"math/bits"
	"math/rand/v2"
	"slices"
)

// count is what can be known of one player's cards without seeing their hand.
type count struct {
	handSize, drawSize int
	lacks              cardSet // what the hand has been shown not to hold, beyond the cards of sure
	top                []Card  // those that were put on the draw pile, top first

	// The discards: those that were seen, and those left in a hand at clean-up.
	discarded Pile
	buried    []burial

	// A hand that was begun before the last shuffle holds all of leftOver but
	// for the cards of leftBuried and those gone from it since. It holds at least the cards of sure.
	leftOver   Pile
	leftBuried []burial
	gone, sure Pile
}

// A burial is cards that went to the discards unseen.
type burial struct {
	size  uint16
	lacks cardSet
}

// leave takes n copies of a card out of the hand, face up.
func (c *count) leave(card Card, n uint16) {
	c.handSize -= int(n)
	c.gone[card] += n
	c.sure[card] -= min(n, c.sure[card])
}

func (c *count) discardHand() {
	c.discarded.Add(&c.sure)
	if unseen := c.handSize - c.sure.Size(); unseen > 0 {
		c.buried = append(slices.Clip(c.buried), burial{uint16(unseen), c.lacks})
	}
	*c = count{drawSize: c.drawSize, top: c.top, discarded: c.discarded, buried: c.buried}
}

// draw follows the drawing of n cards; offTable is all that the player owns but those in play.
func (c *count) draw(n int, offTable Pile) {
	for ; n > 0 && len(c.top) > 0; n-- {
		c.sure[c.top[0]]++
		c.top, c.handSize, c.drawSize = c.top[1:], c.handSize+1, c.drawSize-1
	}
	if inDiscards := offTable.Size() - c.handSize - c.drawSize; n > c.drawSize && inDiscards > 0 {
		n -= c.drawSize
		c.handSize, c.drawSize = c.handSize+c.drawSize, inDiscards
		c.shuffle(offTable)
	}
	if n = min(n, c.drawSize); n > 0 {
		c.handSize, c.drawSize, c.lacks = c.handSize+n, c.drawSize-n, 0
	}
}

// shuffle starts the count afresh. The draw pile has run out, so whatever was
// not seen on its way to the discards is either buried there or in the hand.
func (c *count) shuffle(offTable Pile) {
	c.leftOver, c.leftBuried = offTable, c.buried
	c.leftOver.Remove(&c.discarded)
	known := c.sure
	c.discarded, c.buried, c.gone, c.sure = Pile{}, nil, Pile{}, c.leftOver
	for _, b := range c.leftBuried {
		for card, n := range c.sure {
			if !b.lacks.has(card) {
				c.sure[card] -= min(n, b.size)
			}
		}
	}
	c.sure.cover(&known)
}

// imagine deals out a player's cards that are not in play, in a way that fits the count.
func (c *count) imagine(r *rand.Rand, offTable Pile) Player {
	p := Player{Hand: c.leftOver, Discard: c.discarded}
	bury(r, &p.Hand, c.leftBuried)

	rest := offTable
	rest.Remove(&p.Discard)
	for _, card := range c.top {
		rest[card]--
	}
	size := 0
	for card, n := range p.Hand {
		p.Hand[card] = min(max(n-min(n, c.gone[card]), c.sure[card]), rest[card])
		size += int(p.Hand[card])
	}
	for ; size > c.handSize; size-- {
		spare := p.Hand
		spare.Remove(&c.sure)
		p.Hand[spare.pick(r, 0)]--
	}
	rest.Remove(&p.Hand)
	unseen := bury(r, &rest, c.buried)
	p.Discard.Add(&unseen)
	for range c.handSize - size {
		p.Hand[rest.pick(r, c.lacks)]++
	}
	p.Draw = c.pileOf(rest, r)
	return p
}

// pileOf shuffles some cards into a draw pile, below those that are known to be on top.
func (c *count) pileOf(rest Pile, r *rand.Rand) []Card {
	if len(c.top) == 0 {
		return rest.Shuffled(r)
	}
	return slices.Concat(c.top, rest.Shuffled(r))
}

// bury takes cards for each burial out of a pile, first for those of which something is known.
func bury(r *rand.Rand, from *Pile, burials []burial) (taken Pile) {
	for _, known := range [...]bool{true, false} {
		for _, b := range burials {
			if known == (b.lacks != 0) {
				for range b.size {
					taken[from.pick(r, b.lacks)]++
				}
			}
		}
	}
	return taken
}

// pick takes a random card out of a pile that is not empty: one outside avoid, if there is any.
func (p *Pile) pick(r *rand.Rand, avoid cardSet) Card {
	allowed := *p
	for ; avoid != 0; avoid &= avoid - 1 {
		allowed[bits.TrailingZeros32(uint32(avoid))] = 0
	}
	if allowed == (Pile{}) {
		allowed = *p
	}
	card := Card(0)
	for place := r.IntN(allowed.Size()); place >= int(allowed[card]); card++ {
		place -= int(allowed[card])
	}
	p[card]--
	return card
}
