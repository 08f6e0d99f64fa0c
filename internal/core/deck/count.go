package deck

import (
	"math/rand/v2"
	"slices"
)

// count is what can be known of one player's cards without seeing their hand.
type count struct {
	handSize, drawSize int
	lacks              cardSet // what the hand has been shown not to hold

	// The discards: those that were seen, and those left in a hand at clean-up.
	discarded Pile
	buried    []burial

	// A hand that was begun before the last shuffle holds all of leftOver but
	// for the cards of leftBuried, and so at least the cards of sure.
	leftOver   Pile
	leftBuried []burial
	sure       Pile
}

// A burial is cards that went to the discards unseen.
type burial struct {
	size  uint16
	lacks cardSet
}

// cardSet is a set of kinds of card.
type cardSet uint32

func (s cardSet) has(card int) bool { return s&(1<<card) != 0 }

func (r *Rules) cardsThat(test func(*Face) bool) cardSet {
	var set cardSet
	for card := range r.Faces {
		if test(&r.Faces[card]) {
			set |= 1 << card
		}
	}
	return set
}

// show takes n copies of a card out of the hand, face up.
func (c *count) show(card Card, n uint16) {
	if card != NoCard {
		c.handSize -= int(n)
		c.sure[card] -= min(n, c.sure[card])
	}
}

func (c *count) cleanUp(played *Pile) {
	c.discarded.Add(played)
	c.discarded.Add(&c.sure)
	if unseen := c.handSize - c.sure.Size(); unseen > 0 {
		c.buried = append(slices.Clip(c.buried), burial{uint16(unseen), c.lacks})
	}
	*c = count{drawSize: c.drawSize, discarded: c.discarded, buried: c.buried}
}

// draw follows the drawing of n cards; offTable is all that the player owns but those played.
func (c *count) draw(n int, offTable Pile) {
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
	c.discarded, c.buried, c.sure = Pile{}, nil, c.leftOver
	for _, b := range c.leftBuried {
		for card, n := range c.sure {
			if !b.lacks.has(card) {
				c.sure[card] -= min(n, b.size)
			}
		}
	}
}

// imagine deals out a player's cards, between their turns, in a way that fits the count.
func (c *count) imagine(r *rand.Rand, owned Pile) Player {
	p := Player{Hand: c.leftOver, Discard: c.discarded}
	bury(r, &p.Hand, c.leftBuried)

	rest := owned
	rest.Remove(&p.Hand)
	rest.Remove(&p.Discard)
	unseen := bury(r, &rest, c.buried)
	p.Discard.Add(&unseen)
	for range c.handSize - p.Hand.Size() {
		p.Hand[rest.pick(r, c.lacks)]++
	}
	p.Draw = rest.Shuffled(r)
	return p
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
	for card := range allowed {
		if avoid.has(card) {
			allowed[card] = 0
		}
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
