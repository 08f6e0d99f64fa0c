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
