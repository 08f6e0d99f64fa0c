package game

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
	"github.com/houserook/houserook/test/rulestest"
)

// TestRandomCards is [TestRandomGames] with random effects on the cards of every game.
func TestRandomCards(t *testing.T) {
	answered := map[rules.Verb]bool{}
	for seed := range *randomGames / 4 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			r := rand.New(rand.NewPCG(uint64(seed), 19))
			set := rules.Default([]rules.Base{rules.BaseDeck, rules.BaseAdvancedDeck}[seed%2])
			set.Deck.TurnLimit, set.Deck.Actions, set.Deck.Suits, set.Deck.Stacking = 12, 2, seed%3 == 0, seed%5 == 0
			set.Chess.Start = "r2qk1nr/pp3ppp/8/3pp3/3PP3/8/PP3PPP/RN1QK2R w KQkq - 0 1"
			g, err := New(rulestest.WithEffects(r, set))
			expect.OK(t, err)
			playAtRandom(t, g, r)
			recordReplays(t, g)
			again := begin(g.rules)
			for i, action := range g.record {
				hiddenCardsChangeNoTraffic(t, again, action, r)
				expect.OK(t, again.Apply(action))
				if to := g.log[i].Answers; to != nil {
					answered[to.Effect] = true
				}
			}
		})
	}
	if !t.Failed() && *randomGames >= 120 && len(answered) < 15 {
		t.Errorf("only the choices of %v came up", answered)
	}
}

// hiddenCardsChangeNoTraffic deals the waiting player's cards again, and expects an action to come to the same for everyone
// else: the same events, and the same question for the same player. Cards that show themselves by the rules stay where they are.
func hiddenCardsChangeNoTraffic(t *testing.T, g *Game, action string, r *rand.Rand) {
	us, one, other := g.ToAct(), g.Clone(), g.Clone()
	c, ok := other.stage.(*cardPlay)
	if !ok || !us.IsPlayer() || c.choice() != nil {
		return
	}
	p := &c.state.Players[us.Opponent().colour()]
	all := slices.Concat(p.Draw, p.Hand.Cards(), p.Discard.Cards())
	shows := func(card deck.Card) bool {
		return c.state.Rules.Faces[card].Blocks || c.state.Rules.Faces[card].OnLoss != nil
	}
	r.Shuffle(len(all), func(i, j int) {
		if !shows(all[i]) && !shows(all[j]) {
			all[i], all[j] = all[j], all[i]
		}
	})
	draw, hand := len(p.Draw), len(p.Draw)+p.Hand.Size()
	p.Draw, p.Hand, p.Discard = all[:draw], deck.PileOf(all[draw:hand]), deck.PileOf(all[hand:])

	expect.OK(t, one.Apply(action))
	expect.OK(t, other.Apply(action))
	for _, seat := range []Seat{Nobody, us} {
		looked := seat == us && one.cards().state.Players[us.Opponent().colour()].Exposed != deck.Pile{}
		if got, want := other.ViewFrom(seat, g.Len()), one.ViewFrom(seat, g.Len()); !looked && !reflect.DeepEqual(got, want) {
			t.Fatalf("after %q, %s can tell hidden cards apart:\n%+v\n%+v", action, seat, got.Log, want.Log)
		}
	}
}
