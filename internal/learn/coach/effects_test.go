package coach

import (
	"math/rand/v2"
	"testing"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/learn/review"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
	"github.com/houserook/houserook/test/rulestest"
)

func TestTheCoachAndTheReviewFollowRandomCards(t *testing.T) {
	choices := 0
	for seed := uint64(0); choices < 12; seed++ {
		r := rand.New(rand.NewPCG(seed, 19))
		g, err := game.New(rulestest.WithEffects(r, rules.Default(rules.BaseDeck)))
		expect.OK(t, err)
		for g.Len() < 30 && g.ToAct() != game.Nobody {
			action, view := rulestest.Action(g, r), g.View(g.ToAct())
			if view.Phase == game.PhaseChoice && r.IntN(2) == 0 {
				choices++
				_, err := Advise(t.Context(), view, action)
				expect.OK(t, err)
				lines, err := review.Lines(t.Context(), g, 2, false)
				expect.OK(t, err)
				remark, err := Explain(view, Attempt{From: "a1", To: "h7"})
				if err != nil || remark.Text == "" || len(lines) != min(2, len(view.Legal)) || len(lines[0].Events) != 1 {
					t.Fatalf("after %q it says %q (%v), and offers %+v", g.Record(), remark.Text, err, lines)
				}
			}
			expect.OK(t, g.Apply(action))
		}
	}
}
