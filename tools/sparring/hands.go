package sparring

import (
	"math/bits"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
)

// manyHands is how many fit in a set of hands, which has a bit for each.
const manyHands = 64

// promotion stands beside the kinds of piece for the card that promotes a pawn. No turn is followed beyond longestRun moves of one kind.
const promotion, longestRun = board.King + 1, 10

// hands says what some imagined hands can do in a turn, by the short fields of their cards.
type hands struct {
	all uint64
	// runs[kind][n] has those with more than n cards for a kind that give the action back, and last those with one that doesn't.
	runs [promotion + 1][longestRun + 1]uint64
	last [promotion + 1]uint64
	// dealt has those that hold a card for a kind before they draw any.
	dealt [promotion + 1]uint64
}

// spent counts the cards that a turn has used so far.
type spent struct {
	runs [promotion + 1]uint8
	done bool
}

// add puts in a hand, with the cards that it draws for free.
func (h *hands) add(r *deck.Rules, cards, pile []deck.Card) {
	bit, dealt, counts := h.all+1, len(cards), spent{}
	h.all |= bit
	for i := 0; i < len(cards); i++ {
		face := &r.Faces[cards[i]]
		for kind := board.Pawn; kind <= promotion; kind++ {
			if kind == promotion && !face.Promote || kind < promotion && !face.Kinds.Has(kind) {
				continue
			}
			if i < dealt {
				h.dealt[kind] |= bit
			}
			if face.Actions == 0 {
				h.last[kind] |= bit
			} else if counts.runs[kind] < longestRun {
				h.runs[kind][counts.runs[kind]] |= bit
				counts.runs[kind]++
			}
		}
		if n := min(face.Draw, len(pile)); face.Actions > 0 {
			cards, pile = append(cards[:len(cards):len(cards)], pile[:n]...), pile[n:]
		}
	}
}

// use returns which of some hands can use a kind once more, and what they have then spent.
func (h *hands) use(of uint64, s spent, kind board.Role) (uint64, spent) {
	if able := of & h.runs[kind][s.runs[kind]]; able != 0 {
		s.runs[kind]++
		return able, s
	}
	s.done = true
	return of & h.last[kind], s
}

// odds[kind][n] is the chance of more than n moves with a kind.
type odds [board.King + 1][5]float64

func (h *hands) odds(of uint64, s *spent) (o odds) {
	each := 1 / float64(bits.OnesCount64(of))
	for kind := board.Pawn; kind <= board.King; kind++ {
		o[kind][0] = each * float64(bits.OnesCount64(of&(h.last[kind]|h.runs[kind][s.runs[kind]])))
		for n := 1; n < len(o[kind]) && o[kind][n-1] > 0; n++ {
			o[kind][n] = each * float64(bits.OnesCount64(of&h.runs[kind][min(int(s.runs[kind])+n, longestRun)]))
		}
	}
	return o
}
