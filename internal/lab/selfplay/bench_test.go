package selfplay

import (
	"testing"

	"github.com/houserook/houserook/rules"
)

func BenchmarkAGameAtTheQuickLevel(b *testing.B) {
	for _, name := range []string{"advanced", "deck"} {
		set, _ := rules.Preset(name)
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for seed := uint64(0); b.Loop(); seed++ {
				if _, err := (Setup{set, Entrant{Level: 3}, Entrant{Level: 3}}).Play(b.Context(), seed); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
