package deck

import (
	"math/bits"

	"github.com/houserook/houserook/rules"
)

// Pile is cards in no order: how many there are of each kind.
type Pile [rules.MaxCards]uint16

// PileOf counts a list of cards.
func PileOf(cards []Card) Pile {
	var p Pile
	for _, card := range cards {
		p[card]++
	}
	return p
}

// Size returns the number of cards.
func (p *Pile) Size() int {
	size := 0
	for _, n := range p {
		size += int(n)
	}
	return size
}

// Add puts in the cards of other.
func (p *Pile) Add(other *Pile) {
	for card, n := range other {
		p[card] += n
	}
}

// Remove takes out the cards of other, which must all be there.
func (p *Pile) Remove(other *Pile) {
	for card, n := range other {
		p[card] -= n
	}
}

// Cards lists the cards in order of name.
func (p *Pile) Cards() []Card {
	cards := make([]Card, 0, p.Size())
	for card, n := range p {
		for range n {
			cards = append(cards, Card(card))
		}
	}
	return cards
}

// only returns the pile's cards of a set.
func (p *Pile) only(set cardSet) (part Pile) {
	for ; set != 0; set &= set - 1 {
		card := bits.TrailingZeros32(uint32(set))
		part[card] = p[card]
	}
	return part
}

// cover makes the pile hold at least the cards of other.
func (p *Pile) cover(other *Pile) {
	for card, n := range other {
		p[card] = max(p[card], n)
	}
}
