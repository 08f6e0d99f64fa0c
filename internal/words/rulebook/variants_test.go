package rulebook

import (
	"strings"
	"testing"

	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
)

func TestAVariantsBookSaysOnlyWhatApplies(t *testing.T) {
	for _, c := range []struct{ rules, says, omits string }{
		{"pawn-game", "promotes, and that wins the game", "Queen:"},
		{"pawn-game", "There is no king", "Castling"},
		{"racing-kings", "race to row 8", "Promotion"},
		{"horde", "White has no king, so Black wins by capturing every white piece", "Too little material"},
		{"[chess]\ndrops = true\nstart = '4k3/8/8/8/8/8/8/4K3[NPP] w'", "White starts with 2 pawns and 1 knight in the pocket", "Black starts"},
	} {
		set, known := rules.Preset(c.rules)
		if !known {
			var err error
			set, err = rules.Parse([]byte(c.rules))
			expect.OK(t, err)
		}
		if text := strings.Join(strings.Fields(Write(set).Text()), " "); !strings.Contains(text, c.says) || strings.Contains(text, c.omits) {
			t.Errorf("%s should say %q and not %q:\n%s", c.rules, c.says, c.omits, text)
		}
	}
}
