package cardengine

import (
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/internal/computer/cardengine/judge"
	"github.com/houserook/houserook/internal/core/deck"
)

// Scales weigh the actions of one decision against each other, as results to
// expect from -1 to 1. Every weighing imagines the same deals, so that luck
// favours no action. They borrow a [Player], which must do nothing else meanwhile.
type Scales struct {
	player *Player
	sight  *deck.Sight
	seed   uint64
	shop   *shop
	// searched holds the legal actions that bear on the board, and finish the best of the rest, if there is one.
	searched, finish []deck.Action
}

// Scales prepares to weigh the decision of the player to act.
func (p *Player) Scales(sight *deck.Sight, seed uint64) *Scales {
	r := rand.New(rand.NewPCG(seed, 0))
	world := sight.Imagine(r)
	legal := world.Legal(nil)
	p.decks.use(sight.Rules, p.Hands)
	s := &Scales{player: p, sight: sight, seed: seed, shop: p.openShop(sight, r)}

	if finish := s.shop.open(&sight.Hand, legal); slices.Contains(legal, finish) {
		s.finish = []deck.Action{finish}
	}
	s.searched = slices.DeleteFunc(legal, func(a deck.Action) bool { return !needsSearch(sight.Rules, a) })
	return s
}

// Next returns the best action that it has not returned before, or false if none is left.
func (s *Scales) Next() (deck.Action, float64, bool) {
	if len(s.searched)+len(s.finish) == 0 {
		return deck.Action{}, 0, false
	}
	g, expected := s.search(s.searched, len(s.finish) > 0)
	var best deck.Action
	switch {
	case g.backup.choice != 0:
		best = g.edges[g.backup.choice].action
	case len(s.finish) > 0:
		best, s.finish = s.finish[0], nil
	default:
		best = s.searched[0]
	}
	s.searched = slices.DeleteFunc(s.searched, func(a deck.Action) bool { return a == best })
	return best, expected, true
}

// Weigh returns what a legal action can expect, if the rest of the turn is played well.
func (s *Scales) Weigh(a deck.Action) float64 {
	var steps []deck.Action
	var taken float64 // the worth of cards, beyond what the search counts
	faces, turn := s.sight.Rules.Faces, &s.sight.Turn
	switch a.Form {
	case deck.End:
		taken = -s.shop.usual
	case deck.Buy:
		_, inHand := s.sight.Rules.Money(&s.sight.Hand)
		rest := s.shop.spend(turn.Coins+inHand-faces[a.Gained].Cost, turn.Buys-1)
		taken = s.shop.worth[a.Gained] + rest.worth - s.shop.usual
	case deck.Gain, deck.Trash:
		alone := deck.NewAction(deck.Alone)
		alone.Card = a.Card
		steps = append(steps, alone)
		if a.Gained != deck.NoCard {
			taken += s.shop.worth[a.Gained]
		}
		if a.Trashed != deck.NoCard {
			taken += s.shop.trashing[a.Trashed]
		}
	default:
		steps = append(steps, a)
	}
	_, expected := s.search(steps, len(steps) == 0)
	return max(-1, min(1, expected+judge.Slope(judge.ScoreOf(expected))*max(-1, min(1, taken))))
}

// search values a turn that must open with one of some actions, unless it may stop at once.
func (s *Scales) search(actions []deck.Action, mayStop bool) (*graph, float64) {
	g := s.player.prepare(s.sight, actions, s.shop, rand.New(rand.NewPCG(s.seed, 1)))
	clear(s.shop.byLink)
	g.blur = blur{}
	g.grow(&s.sight.Table)
	if !mayStop {
		g.nodes[root].score, g.nodes[root].looked = -2*judge.Won, settled
	}
	g.deepen(1, doubt)
	return g, mean(g.backUp())
}
