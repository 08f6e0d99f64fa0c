package cardengine_test

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/houserook/houserook/internal/computer/cardengine"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/internal/lab/arena"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/rulestest"
	"github.com/houserook/houserook/tools/sparring"
)

// hastyTop has every method of the top level, with little effort.
func hastyTop() *cardengine.Engine {
	p := level(len(cardengine.Levels) - 1)
	p.Hands = 180
	p.Turns[0] = cardengine.Effort{Deals: 8, Width: 4, MateNodes: 100, Tests: [...]int{3, 1}, Closer: 2}
	p.Turns[1] = cardengine.Effort{Deals: 12, Width: 1, MateNodes: 20}
	return p
}

// In long games it matters what a card goes on to buy and gain, which the network has learnt.
func TestTheNetworksPricesHelpTheAppraisalInLongGames(t *testing.T) {
	set, _ := rules.Preset("deck-measured")
	byNetwork, plain := level(cardengine.Quick), level(cardengine.Quick)
	plain.NetworkPrices = false
	if tally := arenaFor(t, set).Match(byNetwork, plain, 60, 1, nil); tally.Score() <= 0.5 {
		t.Error(tally)
	}
}

func TestTheNetworksPricesFollowTheCards(t *testing.T) {
	set := rules.Default(rules.BaseDeck)
	set.Deck.Cards["knight"] = rules.Card{Cost: 3, Pile: 10}
	set.Deck.Cards["zealot"] = rules.Card{Cost: 4, Pile: 10, Moves: "BRQ", Draw: 1, Actions: 1}
	if taken := purchases(t, set, hastyTop()); taken["knight"] > 0 || taken["zealot"] < slices.Max(slices.Collect(maps.Values(taken))) {
		t.Errorf("with a blank knight card and the zealot on sale it took %v", taken)
	}
}

// What one player expects after its turn, the other should expect to lose before the next.
func TestBothSidesOfAGameExpectTheSameResult(t *testing.T) {
	set := rules.Default(rules.BaseDeck)
	set.Deck.TurnLimit = 20
	players, sum, turns := [2]*cardengine.Engine{level(6), level(6)}, 0.0, 0
	for seed := range uint64(6) {
		seen := 0
		arenaFor(t, set).Play([2]arena.Player{players[0], players[1]}, seed, func(s *deck.State, _ deck.Action) {
			if s.Turns > seen && s.Turns <= 6 {
				sum, turns, seen = sum+players[0].Expected+players[1].Expected, turns+1, s.Turns
			}
		})
	}
	if excess := sum / float64(turns); turns < 30 || math.Abs(excess) > 0.2 {
		t.Errorf("over %d turns, their expectations add up to %.2f on average", turns, excess)
	}
}

func TestTheTableHelpsARookToMateAKingThatOftenHasACard(t *testing.T) {
	set := study("8/8/8/4k3/8/8/8/R3K3 w - - 0 1", cards{"king": 2, "rook": 3, "copper": 8}, 200)
	attacker, defender, mates := level(cardengine.Quick), level(cardengine.Quick), map[bool]int{}
	attacker.Plan, defender.Plan, defender.RookTable = []cardengine.Want{}, []cardengine.Want{}, true
	for _, attacker.RookTable = range []bool{false, true} {
		for seed := range uint64(30) {
			if end, _ := play(t, set, attacker, defender, seed); whiteWon(&end) {
				mates[attacker.RookTable]++
			}
		}
	}
	t.Logf("it mated in %d games of 30 with the table, and %d without", mates[true], mates[false])
	if mates[true] < 15 || mates[true] <= mates[false] {
		t.Fail()
	}
}

func TestItsUpperMethodsPlayLegallyUnderAnyHouseRules(t *testing.T) {
	for seed, played := uint64(0), 0; played < 25; seed++ {
		set := rulestest.Random(rand.New(rand.NewPCG(seed, 0)))
		if !set.Base.HasDeck() {
			continue
		}
		set.Deck.TurnLimit, played = 4, played+1
		arenaFor(t, set).Play([2]arena.Player{hastyTop(), sparring.Greedy{}}, seed, func(s *deck.State, a deck.Action) {
			if !slices.Contains(s.Legal(nil), a) {
				t.Fatalf("seed %d: it played %q", seed, s.Write(a))
			}
		})
	}
}
