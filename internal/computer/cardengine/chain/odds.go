package chain

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
)

// Depth is the longest run of one use that [Odds] tell apart.
const Depth = 5

// Odds sum up what some hands can do in one turn.
type Odds struct {
	// Run[use][n] is the chance of being able to repeat a use more than n times.
	Run [Uses][Depth]float64
	// Mean is how often each use can be repeated, on average.
	Mean [Uses]float64
	// Moves is the average length of a turn in which every piece that can move does.
	Moves float64
}

// OddsOf sums up hands that are equally likely.
func OddsOf(policy *Policy, hands []Hand) Odds {
	var cards cardSet
	for i := range hands {
		cards |= hands[i].held
	}
	if cards&policy.drawing.set != 0 || policy.rules.MustMove || policy.echoes.set != 0 {
		cards = ^cardSet(0)
	}
	var o Odds
	for i := range hands {
		o.add(policy, &hands[i], cards, 1/float64(len(hands)))
	}
	return o
}

// add counts one hand, whose deck holds only the given cards. It returns the hand played out.
func (o *Odds) add(policy *Policy, hand *Hand, cards cardSet, chance float64) Hand {
	limit := policy.changesAllowed()
	for use := board.Pawn; use < Uses; use++ {
		if wanted := &policy.families[use]; wanted.set&cards != 0 || hand.owed != nil {
			h := *hand
			for n := range h.playAll(policy, wanted, min(limit, Depth)) {
				o.Run[use][n] += chance
				o.Mean[use] += chance
			}
		}
	}
	h := *hand
	o.Moves += chance * float64(h.playAll(policy, &policy.moving, limit))
	return h
}

// Towards returns odds that lie a share of the way from these to others.
func (o *Odds) Towards(other *Odds, share float64) *Odds {
	mixed := *o
	mixed.Moves += share * (other.Moves - o.Moves)
	for use := range o.Run {
		mixed.Mean[use] += share * (other.Mean[use] - o.Mean[use])
		for n := range Depth {
			mixed.Run[use][n] += share * (other.Run[use][n] - o.Run[use][n])
		}
	}
	return &mixed
}

// Stratify picks some of many hands, spread evenly over what they can do, so that a
// long chain is as common among the few as among the many. Their order is random.
func Stratify(policy *Policy, hands []Hand, count int, r *rand.Rand) []Hand {
	keys, order := make([]float64, len(hands)), make([]int, len(hands))
	for i := range hands {
		odds := OddsOf(policy, hands[i:i+1])
		for _, use := range [...]Use{board.Knight, board.Queen, board.Pawn, Promote, board.Bishop, board.Rook, board.King} {
			keys[i] = keys[i]*(Depth+1) + odds.Mean[use]
		}
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(keys[a], keys[b]) })
	picked := make([]Hand, count)
	for i, place := range r.Perm(count) {
		picked[place] = hands[order[(2*i+1)*len(hands)/(2*count)]]
	}
	return picked
}

// Profile is what a whole deck does in a usual turn.
type Profile struct {
	Odds
	// Purses lists what its turns can spend.
	Purses []Purse
	// Worth is what its cards' effects do besides in a turn, in units of score.
	Worth float64
}

// Purse is the coins and buys that a turn may end with, and the chance of that.
type Purse struct {
	Coins, Buys int32
	Chance      float64
}

// ProfileOf deals about so many hands from a deck. The same deck always gives
// the same profile, and decks of one size share their luck.
func ProfileOf(policy *Policy, owned *deck.Pile, hands int) *Profile {
	cards, p := owned.Cards(), new(Profile)
	if len(cards) == 0 {
		return p
	}
	// Cards that draw go first, to get the same places whatever else differs.
	slices.SortStableFunc(cards, func(a, b deck.Card) int { return int(policy.ways[b][0].Draw - policy.ways[a][0].Draw) })
	var present cardSet
	for _, card := range cards {
		present |= 1 << card
	}

	// Each shuffle is dealt from every place in turn, so that each card comes up equally often.
	size, r := len(cards), rand.New(rand.NewPCG(uint64(len(cards)), 0))
	shuffles, cuts := max(1, hands/size), min(size, hands)
	chance, ring := 1/float64(shuffles*cuts), make([]deck.Card, 2*size)
	for range shuffles {
		r.Shuffle(size, func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
		copy(ring[copy(ring, cards):], cards)
		for cut := range cuts {
			hand := Draw(policy.rules, ring[cut*size/cuts:][:size])
			hand.playFree(policy)
			end := p.add(policy, &hand, present, chance)
			end.playRest(policy)
			p.Worth += chance * end.Worth
			p.addPurse(Purse{end.Purse, end.Buys, chance})
		}
	}
	return p
}

func (p *Profile) addPurse(t Purse) {
	for i := range p.Purses {
		if known := &p.Purses[i]; known.Coins == t.Coins && known.Buys == t.Buys {
			known.Chance += t.Chance
			return
		}
	}
	p.Purses = append(p.Purses, t)
}
