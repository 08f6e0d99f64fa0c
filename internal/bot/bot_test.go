package bot

import (
	"math/rand/v2"
	"testing"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/rules"
)

func TestEveryPresetGetsLegalActions(t *testing.T) {
	for _, name := range rules.Presets() {
		set, _ := rules.Preset(name)
		g, err := game.New(set)
		if err != nil {
			t.Fatal(err)
		}
		r := rand.New(rand.NewPCG(1, 2))
		for g.ToAct() != game.Nobody && g.Len() < 120 {
			action := g.Roll(r)
			if action == "" {
				if action, err = Choose(t.Context(), g.View(g.ToAct()), 2, 1); err != nil {
					t.Fatalf("%s: %v", name, err)
				}
			}
			if err := g.Apply(action); err != nil {
				t.Fatalf("%s: %v", name, err)
			}
		}
	}
}
