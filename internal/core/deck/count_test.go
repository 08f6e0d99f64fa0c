package deck

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/rulestest"
)

// Compile is set by compile_test.go, since package compile imports this one.
var Compile func(rules.Set) (*Rules, board.Position)

// watchRandomGame calls look before each action of a game of random actions.
func watchRandomGame(t *testing.T, set rules.Set, r *rand.Rand, look func(*State, *Witness)) {
	t.Helper()
	cards, start := Compile(set)
	s, w := New(cards, start), NewWitness(cards, start)
	s.ShuffleWith(r)
	for w.Open = s.Open; !s.Ending.Over() && s.Turns < 60; {
		look(&s, &w)
		legal := s.Legal(nil)
		a := legal[r.IntN(len(legal))]
		s.Apply(a)
		s.ShuffleWith(r)
		w.See(a, s.Shown())
	}
}

func (p *Pile) holds(part *Pile) bool {
	for card := range p {
		if p[card] < part[card] {
			return false
		}
	}
	return true
}

func TestAnImaginedGameFitsAllThatWasSeen(t *testing.T) {
	for seed := range uint64(200) {
		r := rand.New(rand.NewPCG(seed, 0))
		set := rulestest.Random(r)
		if !set.Base.HasDeck() {
			continue
		}
		watchRandomGame(t, set, r, func(s *State, w *Witness) {
			them := s.ToAct().Other()
			world, truth, c := s.Sight(w).Imagine(r), &s.Players[them], &w.counts[them]
			guess := &world.Players[them]
			all := PileOf(guess.Draw)
			all.Add(&guess.Hand)
			all.Add(&guess.Discard)
			switch {
			case w.Table != s.Table || w.ToAct() != s.ToAct() || w.Kept != s.Kept:
				t.Fatalf("seed %d: the witness has lost track of the table", seed)
			case all != s.offTable(them):
				t.Fatalf("seed %d: imagined the cards %v, but they are %v", seed, all, s.offTable(them))
			case guess.Hand.Size() != truth.Hand.Size() || len(guess.Draw) != len(truth.Draw) || len(world.SuitDraw) != len(s.SuitDraw):
				t.Fatalf("seed %d: imagined %+v, whose sizes are not those of %+v", seed, guess, truth)
			case !truth.Hand.holds(&c.sure) || !guess.Hand.holds(&c.sure) || !guess.Hand.holds(&truth.Exposed) || !slices.Equal(truth.Draw[:len(c.top)], c.top) || !truth.Discard.holds(&c.discarded):
				t.Fatalf("seed %d: the count %+v is wrong about %+v", seed, c, truth)
			}
		})
	}
}

// Whenever the guesses agree on a chance that the hand holds a card, it should hold it about that often.
func TestGuessesAreWellCalibrated(t *testing.T) {
	const guesses, bands = 20, 5
	var claimed, happened, cases [bands + 1]float64
	for seed := range uint64(40) {
		r := rand.New(rand.NewPCG(seed, 0))
		watchRandomGame(t, rules.Default(rules.BaseDeck), r, func(s *State, w *Witness) {
			them := s.Board.Turn().Other()
			var held Pile
			for range guesses {
				for card, n := range w.Guess(them, r).Hand {
					held[card] += min(n, 1)
				}
			}
			for card, owned := range s.Owned[them] {
				if band := held[card] * bands / guesses; owned > 0 {
					cases[band]++
					claimed[band] += float64(held[card]) / guesses
					happened[band] += float64(min(s.Players[them].Hand[card], 1))
				}
			}
		})
	}
	for band, n := range cases {
		if math.Abs(claimed[band]-happened[band]) > 0.08*n {
			t.Errorf("a card said to be held %.2f of the time was held %.2f of the time", claimed[band]/n, happened[band]/n)
		}
	}
}

func TestCardsLeftAtAShuffleAreKnownToBeInTheHand(t *testing.T) {
	set := rules.Default(rules.BaseDeck)
	set.Deck.StartingDeck = map[string]int{"copper": 5, "queen": 1, "knight": 1}
	cards := NewRules(set.Deck, board.Chess().Pieces, board.StandardEndings)
	w := NewWitness(cards, board.Start(board.StandardStart, board.Variant{}))

	var coppers Pile
	coppers[cards.CardNamed("copper")] = 5
	buy, _ := w.Read("buy silver")
	w.See(buy, []Pile{coppers})

	r := rand.New(rand.NewPCG(1, 0))
	for range 50 {
		if hand := w.Guess(board.White, r).Hand; hand[cards.CardNamed("queen")] != 1 || hand[cards.CardNamed("knight")] != 1 {
			t.Fatalf("guessed %v, without the two cards that were left to draw", cards.Names(hand.Cards()))
		}
	}
}
