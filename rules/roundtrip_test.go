package rules_test

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/rulestest"
)

var sampleTexts = map[string][]string{
	"name":               {"Friday night", `"Quotes" \ and 'more' = true`, "Échecs ♞ 将棋 👩‍👩‍👧", " <b>1984</b> ", "=SUM(A1)"},
	"notes":              {"Touch, move.", "\nOne.\n\n\tTwo \"\"\" three\\\n", "“Curly”\u00a0= True\u2028", "Loser makes the tea."},
	"deck.cards.*.title": {"Press Gang", "<b>象</b>"}, "deck.cards.*.flavour": {`"All hands."`}, "deck.cards.*.picture": {"hook"},
	"clock": {"5+3", "0.5+0", "0+2", "600+600", "3d"},
	"chess.start": {
		"chess960", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1",
		"4k3/7p/8/8/3p4/8/4P2P/4K3 b - - 0 1", "4k3/8/8/2V5/8/8/8/L3E3 w - - 0 1 d",
	},
}

func pick[T any](r *rand.Rand, from []T) T { return from[r.IntN(len(from))] }

func randomValue(r *rand.Rand, k rules.Key, cards []string) any {
	var some []string
	for _, c := range k.Choices {
		if r.IntN(2) == 0 {
			some = append(some, c.Value)
		}
	}
	switch k.Kind {
	case rules.KindSwitch:
		return r.IntN(2) == 0
	case rules.KindNumber:
		return pick(r, []int{0, k.Min, k.Max, k.Min + r.IntN(k.Max-k.Min+1)})
	case rules.KindChoice:
		return pick(r, k.Choices).Value
	case rules.KindLetters:
		return strings.Join(some, "")
	case rules.KindList:
		return some
	case rules.KindNumbers:
		return pick(r, [][]int{{2}, {1, 2}, {k.Max, 1, 1}})
	case rules.KindSquares:
		return pick(r, [][]string{{"d4"}, {"a3", "h6", "e5"}})
	case rules.KindEffects:
		return rulestest.Effects(r, k.Path[strings.LastIndexByte(k.Path, '.')+1:], cards[:10])
	case rules.KindCounts:
		return map[string]int{pick(r, cards): 1 + r.IntN(40), pick(r, cards): r.IntN(40)}
	}
	return pick(r, sampleTexts[strings.TrimSuffix(k.Path, "_black")])
}

// randomSet makes that many changes to a base, each drawn from the declarations.
func randomSet(r *rand.Rand, changes int) rules.Set {
	keys := rules.Keys()
	set, _ := rules.Preset(pick(r, rules.Presets()[:4]))
	for changes > 0 {
		k := pick(r, keys)
		if k.Path == "base" || !k.AppliesTo(set.Base) {
			continue
		}
		if table, _, _ := strings.Cut(k.Path, "."); table == "pieces" || table == "ranks" {
			set, changes = rulestest.ChangePiece(r, set, k), changes-1
			continue
		}
		cards := append(slices.Sorted(maps.Keys(set.Deck.Cards)), "market", "cavalry", "press-gang", "läufer-zwei", "true", "inf")
		if next, err := set.With(strings.Replace(k.Path, "*", pick(r, cards), 1), randomValue(r, k, cards)); err == nil {
			set = next
			changes--
		}
	}
	return set
}

func TestRandomRuleSetsSurviveEveryForm(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		want := randomSet(r, r.IntN(30))
		whole, err := json.Marshal(want)
		if err != nil {
			t.Fatal(err)
		}
		for _, text := range []string{want.TOML(), string(whole), want.Link("https://example.org"), want.Code()} {
			got, err := rules.Parse([]byte(text))
			if diff := cmp.Diff(want, got); err != nil || diff != "" {
				t.Fatalf("%s\nreads back with error %v and differences\n%s", text, err, diff)
			}
		}
		var got rules.Set
		if err := json.Unmarshal(whole, &got); err != nil || !cmp.Equal(want, got) {
			t.Fatalf("%s\nunmarshals as %v, %v", whole, got, err)
		}
	}
}

func TestATypicalLinkIsUnder200Characters(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	var lengths []int
	for range 1000 {
		lengths = append(lengths, len(randomSet(r, 1+r.IntN(8)).Link("http://localhost:7878")))
	}
	slices.Sort(lengths)
	t.Logf("one to eight changes: median %d characters, 95th percentile %d, longest %d", lengths[500], lengths[950], lengths[999])
	if lengths[950] >= 200 {
		t.Errorf("the 95th percentile is %d characters", lengths[950])
	}
}

func TestWhatIsValidCanBeDescribedAndPlayed(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for range 200 {
		set := randomSet(r, r.IntN(30))
		for _, change := range rulebook.Write(set).Changes {
			if change.Text == "" {
				t.Fatalf("%s\nhas no words for %s", set.TOML(), change.Key)
			}
		}
		g, err := game.New(set)
		if err != nil {
			t.Fatalf("%s\n%v", set.TOML(), err)
		}
		for g.ToAct() == game.Chance || g.View(game.Nobody).Phase.ChoosesRanks() {
			action := g.Roll(r)
			if action == "" {
				action = "veterans -"
			}
			if err := g.Apply(action); err != nil {
				t.Fatalf("%s\n%v", set.TOML(), err)
			}
		}
		warned := slices.ContainsFunc(rulebook.Warnings(set), func(w rulebook.Warning) bool { return w.Serious && w.Key == "chess.start" })
		if warned != g.Outcome().Over() {
			t.Fatalf("%s\nstarts with the outcome %v, and the warning is %v", set.TOML(), g.Outcome(), warned)
		}
	}
}
