package study

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/lab/knob"
	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/internal/lab/stats"
	"github.com/houserook/houserook/internal/lab/tally"
	"github.com/houserook/houserook/rules"
)

const queenOdds = `chess.start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1"`

func TestAReportIsTheSameInWhateverOrderItsBatchesArePlayed(t *testing.T) {
	for name, spec := range map[string]Spec{
		"ranks": {Kind: report.KindReport, Rules: parse("base = 'advanced'\nchess.start = 'chess960'\nchess.checks_to_win = 2"), Games: 70, Level: 1},
		"cards": {Kind: report.KindReport, Rules: parse("base = 'advanced-deck'\ndeck = {suits = true, stacking = true, turn_limit = 3}"), Games: 40, Level: 1},
		"sweep": {Kind: report.KindSweep, Rules: parse("chess"), Keys: []string{"checks_to_win"}, Values: []string{"1..3"}, Games: 12, Level: 1},
	} {
		first := run(t, spec, inOrder)
		if diff := cmp.Diff(first, run(t, spec, elsewhere)); diff != "" || !first.Complete || first.Games != spec.Games {
			t.Errorf("%s: %d games, and\n%s", name, first.Games, diff)
		}
		for _, sample := range first.Samples {
			g := must(game.Replay(first.Sides[sample.Side].Rules, sample.Actions))
			if g.Outcome().Reason != sample.Ending || g.Board() != sample.Board {
				t.Errorf("%s: %q replays to %+v", name, sample.Title, g.Outcome())
			}
		}
	}
}

func TestItFindsQueenOdds(t *testing.T) {
	wantFindings(t, run(t, Spec{Kind: report.KindReport, Rules: parse(queenOdds), Games: 24, Level: 3}, inOrder), "black-ahead")
}

func TestItFindsACardThatIsFarTooCheap(t *testing.T) {
	set := parse(`base = "deck"` + "\n" + `deck.cards.dragon = {cost = 1, pile = 40, moves = "PNBRQ", draw = 1, actions = 1}`)
	r := run(t, Spec{Kind: report.KindReport, Rules: set, Games: 12, Level: 3}, inOrder)
	wantFindings(t, r, "favourite-card", "outclassing-card", "opening-card")
	for _, f := range r.Findings {
		if strings.HasSuffix(f.Code, "-card") && !strings.Contains(f.Text, "dragon") {
			t.Errorf("it blames another card: %s", f.Text)
		}
	}
}

func TestARoundRobinFindsADominantPlanOnlyWhereThereIsOne(t *testing.T) {
	spec := Usual(report.KindReport, rules.Default(rules.BaseDeck))
	for edge, want := range map[float64]bool{0: false, 0.3: true} {
		r := run(t, spec, pretend(func(s *selfplay.Setup) float64 {
			return 0.5 + edge*float64(stats.OneIf(favours(s.White, "rook"))-stats.OneIf(favours(s.Black, "rook")))
		}))
		if has(r, "dominant-plan") != want || r.Plans.Dominant != want || want && r.Plans.Leader != "Rook first" {
			t.Errorf("with an edge of %v: %+v", edge, r.Plans)
		}
	}
}

func TestItSaysWhenAFindingChangesWithStrength(t *testing.T) {
	r := run(t, Usual(report.KindReport, parse("chess")), pretend(func(s *selfplay.Setup) float64 {
		return 0.5 + 0.45*float64(stats.OneIf(s.White.Level > QuickLevel)+s.White.Level-s.Black.Level)
	}))
	wantFindings(t, r, "changes-with-strength", "skill-matters")
}

func TestAGameThatIsCutOffIsNoDraw(t *testing.T) {
	// No mate is possible in one turn each, and the kings can shuffle for ever behind the pawns.
	for text, ending := range map[string]game.Reason{
		"base = 'deck'\ndeck = {turn_limit = 1, moves_per_turn = 1}":                                       game.TurnLimit,
		"chess = {start = '4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1', repetition = 0, quiet_limit = 0}": selfplay.LabLimit,
	} {
		r := run(t, Spec{Kind: report.KindReport, Rules: parse(text), Games: 3, Level: 1}, inOrder)
		wantFindings(t, r, "cut-off")
		if r.DrawShare != 0 || r.CutOffShare != 1 || r.WhiteScore.Games != 0 || r.Sides[0].Figures[tally.EndingKey(ending)].Value != 1 {
			t.Errorf("%s: draws %v, cut off %v, score %+v", ending, r.DrawShare, r.CutOffShare, r.WhiteScore)
		}
	}
}

func TestOneGamePlayedOftenIsOneGamesEvidence(t *testing.T) {
	r := run(t, Spec{Kind: report.KindReport, Rules: parse("chess.start = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1'"), Games: 100, Level: 3, Brief: true}, inOrder)
	wantFindings(t, r, "duplicates")
	if r.Sides[0].DistinctGames != 1 || r.WhiteScore.Value != 1 || r.WhiteScore.Low > 0.25 {
		t.Errorf("%d different games gave %+v", r.Sides[0].DistinctGames, r.WhiteScore)
	}
}

func TestAGameThatIsOverBeforeItStartsStillGetsAReport(t *testing.T) {
	r := run(t, Spec{Kind: report.KindReport, Rules: parse("chess.start = '4k3/8/8/8/8/8/8/4K3 w - - 0 1'"), Games: 40, Level: 1}, inOrder)
	if r.DrawShare != 1 || r.Sides[0].Figures[tally.Length].Value != 0 {
		t.Errorf("got %+v", r.Sides[0].Figures)
	}
}

func TestEveryPresetGetsAReportThatNamesItsEndings(t *testing.T) {
	for _, name := range rules.Presets() {
		set, _ := rules.Preset(name)
		r := run(t, Spec{Kind: report.KindReport, Rules: set, Games: 2, Level: 1, Brief: true}, inOrder)
		ended := 0.0
		for key, figure := range r.Sides[0].Figures {
			if strings.HasPrefix(key, tally.EndingKey("")) {
				ended += figure.Value
			}
		}
		if ended != 1 {
			t.Errorf("%s: the endings add up to %v", name, ended)
		}
	}
}

func TestAComparisonFindsWhatDiffersAndNothingInACopy(t *testing.T) {
	spec := Spec{Kind: report.KindCompare, Rules: parse("chess"), Other: new(parse("chess.checks_to_win = 1")), Games: 20, Level: 1}
	r := run(t, spec, inOrder)
	i := slices.IndexFunc(r.Findings, func(f report.Finding) bool { return f.Code == "differs.length" })
	if i < 0 || !strings.HasPrefix(r.Findings[i].Text, "Games are shorter") {
		t.Errorf("got %+v", r.Findings)
	}

	spec.Rules = *spec.Other
	r = run(t, spec, inOrder)
	wantFindings(t, r, "no-difference")
	if diff := cmp.Diff(r.Sides[0].Figures, r.Sides[1].Figures); diff != "" {
		t.Errorf("on the same seeds, a copy played other games:\n%s", diff)
	}
}

func TestASweepPlaysEachValue(t *testing.T) {
	spec := Usual(report.KindSweep, parse("deck"))
	spec.Keys, spec.Values = []string{"knight.cost"}, []string{"1..5:2", "8, 9"}
	r := run(t, spec, pretend(func(s *selfplay.Setup) float64 { return 1 - float64(s.Rules.Deck.Cards["knight"].Cost)/10 }))
	wantFindings(t, r, "differs.white_score", "unfair-values")
	var costs []int
	for _, side := range r.Sides {
		costs = append(costs, side.Rules.Deck.Cards["knight"].Cost)
	}
	if !slices.Equal(costs, []int{1, 3, 5, 8, 9}) || r.Findings[0].Text != "White scores less at 9 than at 1." {
		t.Errorf("got the costs %v, and %+v", costs, r.Findings)
	}
}

func TestEveryKeyCanBeSweptOverItsUsualValues(t *testing.T) {
	set := must(rules.Default(rules.BaseAdvancedDeck).WithCards(rules.Gallery(), "smelter", "convoy", "rally"))
	for _, knob := range knob.All(set) {
		if card := set.Deck.Cards[knob.Card]; knob.Card != "" && knob.Card != "knight" && (!card.HasEffects() || !strings.Contains(knob.Path, "_")) {
			continue // every card has the same short fields
		}
		spec := Usual(report.KindSweep, set)
		spec.Keys = []string{knob.Path}
		study, err := New(spec)
		if err != nil || !slices.Contains(study.Spec().Values, knob.Value) {
			t.Errorf("%s: %v", knob.Path, err)
		}
	}
}

func TestACardWithAHyphenCanBeSwept(t *testing.T) {
	set, _ := rules.Preset("deck-intrigue")
	for _, path := range []string{"deck.cards.press-gang.cost", "Press_Gang.cost"} {
		if found, err := knob.Named(set, path); err != nil || len(found) != 1 || found[0].Path != "deck.cards.press-gang.cost" {
			t.Errorf("%s finds %v, %v", path, found, err)
		}
	}
}

func TestAbsurdStudiesAreRefusedWithTheReason(t *testing.T) {
	for text, want := range map[string]string{
		`"games": 0`:             "the number of games is 0, and must be from 1 to 1,000,000",
		`"games": 1000000000000`: "from 1 to 1,000,000",
		`"level": 9`:             "the level is 9",
		`"seed": -1`:             "the seed is -1",
		`"kind": "guess"`:        `no kind of study "guess"`,
		`"kind": "compare"`:      "needs a second rule set",
		`"other": "chess"`:       "only a comparison",
		`"kind": "sweep", "keys": ["deck.hand_sise"]`:                            `did you mean "deck.hand_size"`,
		`"kind": "sweep", "keys": ["deck.cards.dragon.cost"]`:                    "no key",
		`"kind": "sweep", "keys": ["knigt.cost"]`:                                `did you mean "knight.cost"`,
		`"kind": "sweep", "keys": ["cost"]`:                                      "fits 10 keys",
		`"kind": "sweep", "keys": ["hand_size"], "values": ["1..2000000000"]`:    "up to 16 values",
		`"kind": "sweep", "keys": ["hand_size"], "values": ["5..1"]`:             "write it upwards",
		`"kind": "sweep", "keys": ["hand_size"], "values": ["4", "4.0"]`:         "give the same rules",
		`"kind": "sweep", "keys": ["hand_size"], "values": ["4", "99"]`:          "from 1 to 20",
		`"kind": "sweep", "keys": ["hand_size"], "games": 900000`:                "1,000,000 games in all",
		`"kind": "balance", "seconds": 60`:                                       "needs the keys",
		`"kind": "balance", "keys": ["hand_size"], "seconds": 1`:                 "the time in seconds is 1",
		`"kind": "balance", "keys": ["advanced.opening_veterans"], "rounds": 10`: "no key",
	} {
		spec := Usual(report.KindReport, parse("deck"))
		if err := json.Unmarshal([]byte("{"+text+"}"), &spec); err != nil {
			t.Fatal(err)
		}
		if _, err := New(spec); !errors.Is(err, ErrSpec) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
