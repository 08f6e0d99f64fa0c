package knob_test

import (
	"testing"

	"github.com/houserook/houserook/internal/lab/knob"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
)

func TestKnobsKeepTheirPathsAndAreLabelledInTheLanguageAskedFor(t *testing.T) {
	set := rules.Default(rules.BaseAdvancedDeck)
	english, german := knob.All(set), knob.All(set, "de")
	labels := map[string][2]string{}
	for i, k := range english {
		expect.Equal(t, german[i].Path, k.Path)
		labels[k.Path] = [2]string{k.Label, german[i].Label}
	}
	expect.Equal(t, labels["deck.cards.knight.cost"], [2]string{"Knight: cost", "Springer: Kosten"})
	expect.Equal(t, labels["advanced.ranks.lancer"], [2]string{"Lancer can be earned", "Rang Lanzenreiter ist erreichbar"})
}
