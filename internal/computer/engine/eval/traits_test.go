package eval

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
)

func compiled(t *testing.T, text string) *compile.Rules {
	t.Helper()
	set, err := rules.Parse([]byte(text))
	expect.OK(t, err)
	return compile.Valid(set)
}

func TestTheWeightsFollowFromTheRulesAndNotFromTheirName(t *testing.T) {
	for text, want := range map[string]string{
		"chess960":  "chess",
		"antichess": "chess lose-all",
		"horde":     "chess kingless",
		"gardner":   "chess small-board tiny-board",
		"name = 'Crazyhouse'\n[chess]\nchecks_to_win = 5":       "chess counted-checks",
		"base = 'advanced'\n[chess]\ndrops = true\nhill = true": "advanced drops hill",
	} {
		r := compiled(t, text)
		expect.Equal(t, strings.Join(FilesOf(&r.Start, r.Endings, board.White), " "), want)
	}
}

func TestAMixtureOfRulesGetsTheFitsOfAll(t *testing.T) {
	weights := func(text string) *Weights {
		r := compiled(t, text)
		return Shipped.Sides(&r.Start, r.Endings)[board.White]
	}
	both := weights("[chess]\ndrops = true\nhill = true")
	expect.Equal(t, both.Pocketed, weights("crazyhouse").Pocketed)
	expect.Equal(t, both.RunSafe, weights("king-of-the-hill").RunSafe)
	expect.Equal(t, both.Tempo, weights("crazyhouse").Tempo+weights("king-of-the-hill").Tempo-weights("chess").Tempo)
}

func TestEveryPresetHasItsWeightsShipped(t *testing.T) {
	for _, name := range rules.Presets() {
		if r := compiled(t, name); r.Deck == nil {
			refinement, shipped := ShippedRefinement(&r.Start, r.Endings)
			if !shipped || r.Variant.Pieces.Invents() != (refinement != nil) {
				t.Errorf("%s: run go run ./tools/tune refine", name)
			}
		}
	}
}

func TestEachRuleKnowsABetterPositionFromAWorseOne(t *testing.T) {
	for _, c := range []struct{ why, rules, better, worse string }{
		{"a piece in hand", "crazyhouse", "4k3/pppp4/8/8/8/8/PPPP4/4K3[N] w", "4k3/pppp4/8/8/8/8/PPPP4/4K3[] w"},
		{"a covered king, against a pocket", "crazyhouse", "6k1/5ppp/8/8/8/8/5PPP/6K1[qn] w", "6k1/5ppp/8/8/5PPP/8/8/6K1[qn] w"},
		{"checks given", "three-check", "r3k3/pppp4/8/8/8/8/PPPP4/R3K3 w - - 0 1 +2+0", "r3k3/pppp4/8/8/8/8/PPPP4/R3K3 w - - 0 1 +0+0"},
		{"a king near the hill", "king-of-the-hill", "4k3/pp6/8/8/8/4K3/PP6/8 b", "4k3/pp6/8/8/8/8/PP6/4K3 b"},
		{"a lead in the race", "racing-kings", "8/8/8/7K/8/k7/8/n6N w", "8/8/8/8/8/k6K/8/n6N w"},
		{"a rook that bars the race", "racing-kings", "8/8/6R1/k6K/8/8/8/8 w", "8/8/8/k6K/8/8/8/6R1 w"},
		{"a threat to blow up the king", "atomic", "rnbqkbnr/pppppppp/8/6N1/8/8/PPPPPPPP/RNBQKB1R b", "rnbqkbnr/pppppppp/8/8/8/7N/PPPPPPPP/RNBQKB1R b"},
		{"two of a kind", "extinction", "1nb1kbn1/pppp4/8/8/8/8/PPPP4/1NB1KBN1 w", "1nb1kbn1/pppp4/8/8/8/8/PPPP4/1NB1KB2 w"},
		{"a passed pawn in front", "pawn-game", "8/6p1/8/P7/8/8/6P1/8 w", "8/p5p1/8/P7/8/8/6P1/8 w"},
		{"the middle, for a short leaper", "[pieces.wazir]\nletter = 'W'\nmoves = 'WF'", "4k3/pp6/8/8/3W4/8/PP6/4K3 w", "4k3/pp6/8/8/8/8/PP6/4K2W w"},
	} {
		r := compiled(t, c.rules)
		forWhite := func(fen string) int {
			p, err := board.ParseFEN(fen, r.Variant)
			expect.OK(t, err)
			return ForGame(&p, r.Endings, nil).Evaluate(&p) * (1 - 2*int(p.Turn()))
		}
		if better, worse := forWhite(c.better), forWhite(c.worse); better <= worse {
			t.Errorf("%s: %d is not above %d", c.why, better, worse)
		}
	}
}

func TestNoRuleFavoursAColour(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, name := range []string{"crazyhouse", "king-of-the-hill", "atomic", "antichess", "extinction", "pawn-game", "los-alamos", "gardner", "torpedo", "amazon"} {
		r := compiled(t, name)
		e := ForGame(&r.Start, r.Endings, nil)
		for range 4 {
			for p := r.Start; !r.Endings.Judge(&p, 1).Over() && p.MoveNumber() < 50; {
				other, err := board.ParseFEN(exchanged(p.FEN()), r.Variant)
				if err != nil { // the pockets have changed rows too
					other, err = board.ParseFEN(exchangedWithPockets(p.FEN()), r.Variant)
				}
				expect.OK(t, err)
				if a, b := e.Evaluate(&p), e.Evaluate(&other); a != b {
					t.Fatalf("%s: %s is worth %d, and with the colours exchanged %d", name, p.FEN(), a, b)
				}
				moves := p.Moves(nil)
				p.Play(moves[random.IntN(len(moves))])
			}
		}
	}
}

func exchangedWithPockets(fen string) string {
	squares, rest, _ := strings.Cut(fen, "[")
	pockets, rest, _ := strings.Cut(rest, "]")
	return strings.Replace(exchanged(squares+rest), " ", "["+strings.Fields(exchanged(pockets + "/ w - -"))[0][1:]+"] ", 1)
}
