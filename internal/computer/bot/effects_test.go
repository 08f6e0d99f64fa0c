package bot

import (
	"math/rand/v2"
	"testing"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/computer/cardengine"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/rulestest"
)

func withRandomCards(r *rand.Rand) rules.Set {
	set := rules.Default(rules.BaseAdvancedDeck)
	set.Chess.Start = "r2qk1nr/pp3ppp/8/3pp3/3PP3/8/PP3PPP/RN1QK2R w KQkq - 0 1"
	return rulestest.WithEffects(r, set)
}

func TestEveryLevelPlaysRandomCards(t *testing.T) {
	for seed := range uint64(12) {
		r := rand.New(rand.NewPCG(seed, 19))
		g, level, length := newGame(t, withRandomCards(r)), MinLevel+int(seed)%cardengine.Quick, 80
		if top := MaxLevel - int(seed); top > cardengine.Quick {
			level, length = top, 8
		}
		playOn(t, g, r, length, func() string { return choose(t, g, level) })
	}
}

func TestHiddenCardsNeverChangeItsChoices(t *testing.T) {
	choices, outOfTurn := 0, 0
	for seed := uint64(0); choices < 40 || outOfTurn < 8; seed++ {
		r := rand.New(rand.NewPCG(seed, 19))
		g := newGame(t, withRandomCards(r))
		for g.Len() < 50 && g.ToAct() != game.Nobody {
			playOn(t, g, r, g.Len()+1, func() string { return rulestest.Action(g, r) })
			v := g.View(g.ToAct())
			if v.Phase != game.PhaseChoice || len(v.Legal) < 2 || choices >= 40 && v.ToAct == v.Cards.TurnOf {
				continue
			}
			if twin, level := twinOf(g, r), MinLevel+r.IntN(5); twin != nil {
				if one, other := choose(t, g, level), choose(t, twin, level); one != other {
					t.Fatalf("it plays %q after\n%q\nbut %q after\n%q", one, g.Record(), other, twin.Record())
				}
				if choices++; v.ToAct != v.Cards.TurnOf {
					outOfTurn++
				}
			}
		}
	}
}
