package study

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/internal/lab/stats"
	"github.com/houserook/houserook/rules"
)

func balancing(seconds int, keys ...string) Spec {
	spec := Usual(report.KindBalance, rules.Default(rules.BaseDeck))
	spec.Seconds, spec.Keys = seconds, keys
	return spec
}

// twoFaults is a world in which White is ahead until turns are capped, and knights win until they draw no card.
func twoFaults(s *selfplay.Setup) float64 {
	d := &s.Rules.Deck
	if knights := stats.OneIf(favours(s.White, "knight")) - stats.OneIf(favours(s.Black, "knight")); knights != 0 && d.Cards["knight"].Draw > 0 {
		return 0.5 + 0.4*float64(knights)
	}
	return 0.5 + 0.25*float64(stats.OneIf(d.MovesPerTurn == 0))
}

func TestBalanceMendsTwoFaultsWithTwoChangesInItsTime(t *testing.T) {
	spec := balancing(240, "deck.moves_per_turn", "hand_size", "deck.cards.*.draw")
	r := run(t, spec, pretend(twoFaults))
	wantFindings(t, r, "confirmed", "goals-met")
	winner := must(rules.ParseLink(r.Balance.Code))
	if want := []string{"name", "deck.moves_per_turn", "deck.cards.knight.draw"}; !slices.Equal(winner.Changes(), want) || winner.Deck.Cards["knight"].Draw != 0 {
		t.Errorf("the winner has %v", r.Balance.Changes)
	}
	if got := r.Findings[0].Text; !strings.Contains(got, "“Knight: extra cards” from 1 to 0 and “Most moves in a turn” from no cap to ") {
		t.Errorf("it says %q", got)
	}
	if took := time.Duration(r.GamesPlayed) * 20 * time.Millisecond; took > 240*time.Second || took < 200*time.Second {
		t.Errorf("it took %v", took)
	}

	spec.Seconds, spec.Rounds = 0, r.Balance.Rounds
	if diff := cmp.Diff(r, run(t, spec, pretend(twoFaults))); diff != "" {
		t.Errorf("the same number of rounds gave another report:\n%s", diff)
	}
}

func TestBalanceConfirmsNothingWhereNoKeyHelps(t *testing.T) {
	r := run(t, balancing(60, "hand_size", "buys", "gold.cost"), pretend(twoFaults))
	if wantFindings(t, r, "goals-missed"); r.Balance.Confirmed {
		t.Errorf("it confirmed %v", r.Balance.Changes)
	}
}

func TestBalanceLeavesAFairGameAlone(t *testing.T) {
	spec := Usual(report.KindBalance, parse("chess"))
	spec.Keys = []string{"hill", "castling"}
	wantFindings(t, run(t, spec, pretend(func(*selfplay.Setup) float64 { return 0.5 })), "no-change", "goals-met")
}

func TestBalanceWeakensAnEffect(t *testing.T) {
	spec := balancing(120, "deck.cards.x.*")
	spec.Rules, spec.Keys = parse("base = 'deck'\ndeck.cards.x = {cost = 3, effects = [{actions = 1}, {choose = [[{draw = 3}], [{coins = 1}]]}]}"), []string{"x.effect_1_actions", "x.effect_2_1_1_draw"}
	r := run(t, spec, pretend(func(s *selfplay.Setup) float64 {
		for e := range s.Rules.Deck.Cards["x"].AllEffects() {
			if n, _ := e["draw"].(int); n > 2 {
				return 0.5 + 0.4*float64(stats.OneIf(favours(s.White, "x"))-stats.OneIf(favours(s.Black, "x")))
			}
		}
		return 0.5
	}))
	if wantFindings(t, r, "confirmed"); len(r.Balance.Changes) != 1 || !strings.HasPrefix(r.Balance.Changes[0], "deck.cards.x.effect_2_1_1_draw = ") {
		t.Errorf("the winner has %v", r.Balance.Changes)
	}
}

func TestBalanceWeakensAPieceThatBothSidesHave(t *testing.T) {
	spec := balancing(120, "pieces.amazon.*")
	spec.Rules = parse("chess.start = 'rnbzkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBZKBNR w KQkq - 0 1'\npieces.amazon = {letter = 'Z', moves = 'QN'}")
	r := run(t, spec, pretend(func(s *selfplay.Setup) float64 {
		start, edge := s.Rules.Chess.Start, 0.4*float64(stats.OneIf(s.Rules.Pieces["amazon"].Moves != "Q"))
		return 0.5 + edge*float64(strings.Count(start, "Z")-strings.Count(start, "z"))
	}))
	if wantFindings(t, r, "confirmed"); !slices.Equal(r.Balance.Changes, []string{"pieces.amazon.moves = Q"}) {
		t.Errorf("the winner has %v", r.Balance.Changes)
	}
}
