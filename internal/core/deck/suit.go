package deck

import (
	"math/bits"
	"strings"

	"github.com/houserook/houserook/internal/core/board"
)

// Suit is one of the four suits of the shared deck.
type Suit uint8

// The suits, with what each does.
const (
	Clubs    Suit = iota // move again
	Diamonds             // defend
	Hearts               // heal or shield
	Spades               // attack
)

// SuitCard is a card of the shared deck, numbered from 1. The zero SuitCard is no card.
type SuitCard uint8

const (
	suitLetters = "cdhs"
	faceLetters = "23456789TJQKA"

	// SuitHandSize is how many suit cards a player may keep.
	SuitHandSize = 3
)

// ParseSuitCard reads a name such as "Ks", or returns the zero SuitCard.
func ParseSuitCard(name string) SuitCard {
	if len(name) != 2 {
		return 0
	}
	face, suit := strings.IndexByte(faceLetters, name[0]), strings.IndexByte(suitLetters, name[1])
	if face < 0 || suit < 0 {
		return 0
	}
	return SuitCard(1 + 4*face + suit)
}

// Suit returns the card's suit.
func (c SuitCard) Suit() Suit { return Suit((c - 1) % 4) }

// Value returns 2 to 10 for a number, and 11 to 14 for a jack to an ace.
func (c SuitCard) Value() int { return int(c-1)/4 + 2 }

// Reaches reports whether the card can act on a piece of a plain kind.
func (c SuitCard) Reaches(kind board.Role) bool {
	switch kind {
	case board.Pawn:
		return true
	case board.Knight, board.Bishop:
		return c.Value() >= 7
	case board.Rook:
		return c.Value() >= 11
	default:
		return c.Value() >= 13
	}
}

func (c SuitCard) String() string {
	if c == 0 {
		return ""
	}
	return string([]byte{faceLetters[c.Value()-2], suitLetters[c.Suit()]})
}

// SuitNames returns the name of each card; the list is never nil.
func SuitNames(cards []SuitCard) []string {
	names := make([]string, len(cards))
	for i, card := range cards {
		names[i] = card.String()
	}
	return names
}

// SuitPile is suit cards in no order.
type SuitPile uint64

// AllSuitCards is the whole shared deck.
const AllSuitCards SuitPile = 1<<53 - 2

// With returns the pile with a card added.
func (p SuitPile) With(c SuitCard) SuitPile { return p | 1<<c }

// Cards lists the cards from the lowest up.
func (p SuitPile) Cards() []SuitCard {
	cards := make([]SuitCard, 0, bits.OnesCount64(uint64(p)))
	for ; p != 0; p &= p - 1 {
		cards = append(cards, SuitCard(bits.TrailingZeros64(uint64(p))))
	}
	return cards
}

// SuitHand is a player's suit cards, oldest first, with zeros after them.
type SuitHand [SuitHandSize]SuitCard

// Cards lists the cards held.
func (h *SuitHand) Cards() []SuitCard {
	n := 0
	for n < len(h) && h[n] != 0 {
		n++
	}
	return h[:n]
}

// take adds a card, and returns the oldest if that made one too many.
func (h *SuitHand) take(card SuitCard) (dropped SuitCard) {
	if len(h.Cards()) == len(h) {
		dropped = h[0]
		h.remove(dropped)
	}
	h[len(h.Cards())] = card
	return dropped
}

func (h *SuitHand) remove(card SuitCard) {
	for i := range h {
		if h[i] == card {
			copy(h[i:], h[i+1:])
			h[len(h)-1] = 0
			return
		}
	}
}
