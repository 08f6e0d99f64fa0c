package cli

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
)

func TestSuggestAnswersEachLine(t *testing.T) {
	const foolsMate = `"actions": ["f2f3", "e7e5", "g2g4"]`
	const smothered = `"rules": {"base": "deck", "chess": {"start": "6rk/6pp/8/6N1/8/8/8/4K3 w - - 0 1"}, "deck": {"starting_deck": {"knight": 1}}}`
	cases := [][2]string{
		{`{` + foolsMate + `}`, `{"action":"d8h4"}`},
		{`{` + foolsMate + `, "level": 4, "seed": -7}`, `{"action":"d8h4"}`},
		{`{` + foolsMate + `, "seed": 18446744073709551615}`, `{"action":"d8h4"}`},
		{`{` + smothered + `, "actions": ["shuffle knight", "shuffle knight"]}`, `{"action":"knight g5f7"}`},
		{`{` + smothered + `}`, `a shuffle`},
		{`{"level": 0}`, `from 1 to 8`},
		{`{"seed": 1.5}`, `whole numbers`},
		{`{"actions": ["e2e5"]}`, `action 1`},
		{`{"actions": ["f2f3", "e7e5", "g2g4", "d8h4"]}`, `the game is over`},
	}
	for _, c := range cases {
		var out bytes.Buffer
		command := suggestCommand()
		command.SetArgs([]string{})
		command.SetIn(strings.NewReader(c[0]))
		command.SetOut(&out)
		if err := command.ExecuteContext(t.Context()); err != nil || !strings.Contains(out.String(), c[1]) {
			t.Errorf("%s\ngot %s and %v, want %s", c[0], &out, err, c[1])
		}
	}
}

func TestSuggestAnswersAlikeWhetherOrNotItRemembersTheGame(t *testing.T) {
	const hand = `"shuffle copper copper copper pawn pawn"`
	var kept suggester
	for _, actions := range []string{``, `, "pawn e2e4"`, `, "pawn e2e4", "pawn e4e6"`, `, "pawn e2e4", "pawn d2d4"`, `, "pawn d2d4"`, `, "pawn d2d4", "end", ` + hand} {
		line := []byte(`{"rules": {"base": "deck"}, "level": 3, "actions": [` + hand + `, ` + hand + actions + `]}`)
		got := fmt.Sprint(kept.suggest(t.Context(), line))
		if want := fmt.Sprint(new(suggester).suggest(t.Context(), line)); got != want {
			t.Errorf("after %s it says %s, want %s", actions, got, want)
		}
	}
}
