package companion

import (
	"slices"
	"strings"
	"testing"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/test/expect"
)

func TestEachGoalHasItsOwnWaysToEnd(t *testing.T) {
	for rule, want := range map[string]string{
		"":                                 "check, checkmate: white",
		"explosions = true":                "check, checkmate: white, explosion: white",
		"goal = 'race'\nmay_check = false": "race: white, race none: none",
		"goal = 'capture-king'":            "king-captured: white",
		"goal = 'capture-all'":             "no-pieces: white",
		"goal = 'lose-all'":                "no-pieces: black",
		"goal = 'promote'":                 "no-pieces: white, promoted: white",

		"goal = 'extinction'\nexplosions = true":   "extinction: white, extinction none: none",
		"start = '8/pppppppp/8/8/8/8/PPPP4/4K3 w'": "checkmate: black, no-pieces: white",
	} {
		s := dealt(t, "[chess]\n"+rule)
		choices := s.viewOf(white).Choices
		s.do(white, choices[slices.IndexFunc(choices, func(c Choice) bool { return c.Kind == game.KindMove })].Action)
		view := s.viewOf(white)
		var got []string
		for _, name := range view.Calls {
			said, declared := strings.CutPrefix(name, "declare ")
			last := name[strings.LastIndex(name, " ")+1:]
			if !declared || slices.Contains([]string{"white", "black", "agreement", "resignation", "insufficient-material"}, last) {
				continue
			}
			if winner, ends := view.Winners[name]; ends {
				said += ": " + string(winner)
			}
			got = append(got, said)
		}
		expect.Equal(t, strings.Join(got, ", "), want)
		expect.Equal(t, view.HasCheck, strings.Contains(want, "checkmate"))
	}
}
