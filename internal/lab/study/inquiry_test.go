package study

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/internal/lab/stats"
)

const dragon = "base = 'deck'\ndeck.cards.dragon = {cost = 2, moves = 'BRQ', draw = 1, actions = 1}"

// dragonsRule is a world in which having the dragon card alone wins, less so as it costs more: 55% at 6.
func dragonsRule(s *selfplay.Setup) float64 {
	edge := max(0, min(0.4, 0.05+0.2*float64(6-s.Rules.Deck.Cards["dragon"].Cost)))
	return 0.5 + edge*float64(stats.OneIf(slices.Contains(s.Black.Barred, "dragon"))-stats.OneIf(slices.Contains(s.White.Barred, "dragon")))
}

func TestACardThatIsTooStrongGetsTheCostThatMendsIt(t *testing.T) {
	r := run(t, Usual(report.KindReport, parse(dragon)), pretend(dragonsRule))
	wantFindings(t, r, "too-strong.cards.dragon")
	if w := r.Worths[0]; !w.Settled || w.Score.Low > 0.9 || w.Score.High < 0.9 || w.Cost == nil || w.Cost.Value != 6 {
		t.Errorf("got %+v, at a cost of %+v", w, w.Cost)
	}
}

func TestACardThatChangesNothingIsUselessOnlyIfItIsPoorForItsCost(t *testing.T) {
	for keys, want := range map[string]report.Verdict{
		"cost = 5, buys = 1":              report.Useless,
		"cost = 4, draw = 3":              report.Unbought,
		"cost = 3, moves = 'R', draw = 2": report.Fair, // as the rook card is
	} {
		r := run(t, Usual(report.KindReport, parse("base = 'deck'\ndeck.cards.x = {"+keys+"}")), pretend(even))
		if w := r.Worths[0]; w.Verdict != want || has(r, "outclassing-card") {
			t.Errorf("%s: got %+v, and %+v", keys, w, r.Findings)
		}
	}
}

func TestAPiecesValueIsTheOddsThatMakeTheGamesEven(t *testing.T) {
	const start = "chess.start = 'rzbqkbzr/pppppppp/8/8/8/8/PPPPPPPP/RZBQKBZR w KQkq - 0 1'\npieces.zebra = {letter = 'Z', moves = 'Z'}"
	for value, want := range map[float64]report.Verdict{0.5: report.Useless, 3.2: report.Fair, 7: report.TooStrong} {
		leads := map[string]float64{}
		r := run(t, Usual(report.KindReport, parse(start)), pretend(func(s *selfplay.Setup) float64 {
			lead, known := leads[s.Rules.Chess.Start]
			if !known {
				p := compile.Valid(s.Rules).Start
				for square := range p.AllPieces().Squares() {
					worth := float64(p.TypeAt(square).Worth())
					if p.Role(square) >= board.FirstAdded {
						worth = value
					}
					lead += worth * float64(1-2*int(p.Piece(square).Colour))
				}
				leads[s.Rules.Chess.Start] = lead
			}
			return 1 / (1 + math.Exp(-0.3*lead))
		}))
		if w := r.Worths[0]; w.Verdict != want || w.Pawns == nil || math.Abs(w.Pawns.Value-value) > 0.5 {
			t.Errorf("a piece worth %v got %+v, and %+v pawns", value, w, w.Pawns)
		}
	}
}

func TestRealGamesShowWhatIsFarTooStrong(t *testing.T) {
	for text, code := range map[string]string{
		"base = 'deck'\ndeck.cards.dragon = {cost = 1, moves = 'PNBRQ', draw = 2, actions = 2}": "too-strong.cards.dragon",
		"chess.checks_to_win = 3\npieces.knight.moves = 'QN'":                                   "too-strong.pieces.knight",
	} {
		s := must(New(Spec{Kind: report.KindReport, Rules: parse(text), Games: fewestForSide, Level: 2}))
		s.runner = inOrder
		survey := s.script.(*survey)
		survey.self.wanted = 1
		if err := cmp.Or(s.play(t.Context(), survey.self), survey.worths.run(t.Context(), 100*s.work)); err != nil {
			t.Fatal(err)
		}
		wantFindings(t, s.Report(), code)
	}
}

func TestAComparisonHasRowsForACardThatOnlyOneSideHas(t *testing.T) {
	for _, sets := range [][2]string{{"deck", dragon}, {dragon, "deck"}} {
		spec := Usual(report.KindCompare, parse(sets[0]))
		spec.Other = new(parse(sets[1]))
		r := run(t, spec, pretend(dragonsRule))
		wantFindings(t, r, "too-strong.cards.dragon")
		if !slices.ContainsFunc(r.Differences, func(d report.Difference) bool { return d.Figure == "cards.dragon.bought" }) {
			t.Errorf("the differences are %+v", r.Differences)
		}
	}
}

func TestEveryCardHasAPlanAndANewOneReachesThePlayoff(t *testing.T) {
	r := run(t, Usual(report.KindReport, parse("deck-market")), pretend(even))
	if got, want := len(r.Plans.Standings), len(plansOf(parse("deck-market"))); got != want || got < 20 {
		t.Errorf("%d of %d plans have a standing", got, want)
	}

	r = run(t, Usual(report.KindReport, parse(dragon)), pretend(func(s *selfplay.Setup) float64 {
		return 0.5 - 0.3*float64(stats.OneIf(favours(s.White, "dragon"))-stats.OneIf(favours(s.Black, "dragon")))
	}))
	if !slices.ContainsFunc(r.Plans.Playoff, func(s report.Standing) bool { return s.Plan == "Dragon first" }) {
		t.Errorf("the playoff is %+v", r.Plans.Playoff)
	}
}

func TestAPlanThatCannotAffordItsCardIsNoFinalist(t *testing.T) {
	r := run(t, Usual(report.KindReport, parse("base = 'deck'\ndeck.cards.gold.cost = 99")), pretend(func(s *selfplay.Setup) float64 {
		return 0.5 + 0.3*float64(stats.OneIf(favours(s.White, "gold"))-stats.OneIf(favours(s.Black, "gold")))
	}))
	inPlayoff := slices.ContainsFunc(r.Plans.Playoff, func(s report.Standing) bool { return s.Plan == "Gold first" })
	if inPlayoff || r.Plans.Leader == "Gold first" || !slices.Equal(r.Plans.Unbought, []string{"Gold first"}) {
		t.Errorf("got %+v", r.Plans)
	}
}

func TestAReportPlaysOnUntilItsHeadlineIsSettledOrSaysWhatRanOut(t *testing.T) {
	for seed := range int64(3) {
		for score, want := range map[float64]string{0.5: "fair", 0.56: "white-edge", 0.66: "white-ahead"} {
			spec := Usual(report.KindReport, parse("chess"))
			spec.Seed, spec.Brief = seed, true
			r := run(t, spec, pretend(func(*selfplay.Setup) float64 { return score }))
			if r.Stop != report.Settled || r.Findings[0].Code != want {
				t.Errorf("at %v, seed %d stopped by %q with %+v", score, seed, r.Stop, r.Findings[0])
			}
		}
	}
	usual := Usual(report.KindReport, parse("chess"))
	for want, spec := range map[report.Stop]Spec{report.OutOfGames: usual.Sized(nil, new(200), nil), report.OutOfTime: usual.Sized(nil, nil, new(MinSeconds))} {
		r := run(t, spec, pretend(func(*selfplay.Setup) float64 { return 0.545 }))
		if r.Stop != want || !strings.Contains(r.Findings[0].Text, "settle") || r.GamesPlayed > cores*MinSeconds*50 {
			t.Errorf("%d games stopped by %q with %+v", r.GamesPlayed, r.Stop, r.Findings[0])
		}
	}
}
