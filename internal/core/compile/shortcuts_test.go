package compile

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/rulestest"
)

func TestTheSearchsShortcutsAgreeWithTheWholeListOfMoves(t *testing.T) {
	random := rand.New(rand.NewPCG(20, 0))
	var sets []rules.Set
	for _, name := range rules.Presets() {
		set, _ := rules.Preset(name)
		sets = append(sets, set, set, set)
	}
	for range 60 {
		sets = append(sets, rulestest.Random(random))
	}
	for _, set := range sets {
		p := Valid(set).Start
		for range 150 {
			all := p.Moves(nil)
			noisy := slices.DeleteFunc(slices.Clone(all), func(m board.Move) bool { return m.Declines() || !p.IsNoisy(m) })
			bound := p.Extras().MustCapture && !p.DuckDue() && slices.ContainsFunc(all, p.IsCapture)
			if !slices.Equal(slices.Sorted(slices.Values(p.NoisyMoves(nil))), slices.Sorted(slices.Values(noisy))) ||
				p.HasMoves() != (len(all) > 0) || p.MustCapture() != bound {
				t.Fatalf("NoisyMoves, HasMoves or MustCapture is wrong in %s under\n%s", p.FEN(), set.TOML())
			}
			if len(all) == 0 {
				break
			}
			p.Play(all[random.IntN(len(all))])
		}
	}
}
