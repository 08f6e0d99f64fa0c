package rules_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
)

// TestFewPairsOfKeysAreRefusedAndEachByBothNames tries every two settings of the board, under each goal and base.
func TestFewPairsOfKeysAreRefusedAndEachByBothNames(t *testing.T) {
	settings := []string{"checks_to_win = 3", "promote_to = 'QK'", "turns = [2]", "holes = ['d4']", "start = 'rnbqk/ppppp/5/PPPPP/RNBQK'"}
	for _, k := range rules.Keys() {
		name, onBoard := strings.CutPrefix(k.Path, "chess.")
		if onBoard && k.Kind == rules.KindSwitch {
			settings = append(settings, fmt.Sprint(name, " = ", k.Default == false))
		}
	}
	var refused []string
	try := func(text string) {
		_, err := rules.Parse([]byte(text))
		if err == nil {
			return
		}
		for _, problem := range err.(rules.Problems) { //nolint:errorlint // Parse returns them bare
			words := strings.Fields(problem.Message)
			if at := slices.Index(words, "with"); at > 0 {
				refused = append(refused, words[0]+" + "+words[at+1])
			} else if problem.Key != "chess.start" { // the hole is under a piece of the small board
				t.Errorf("%s: %v", text, err)
			}
		}
	}
	for i, one := range settings {
		for _, goal := range []string{"checkmate", "race", "capture-king", "capture-all", "lose-all", "extinction", "promote"} {
			try(fmt.Sprintf("base = 'advanced-deck'\n[chess]\ngoal = %q\n%s", goal, one))
		}
		for _, other := range settings[:i] {
			try(fmt.Sprintf("[chess]\n%s\n%s", one, other))
		}
	}
	try("clock_black = '1+0'")
	slices.Sort(refused)
	expect.Equal(t, slices.Compact(refused), []string{
		"checks_to_win + goal", "checks_to_win + may_check", "clock_black + clock", "duck + goal",
		"fog + base", "fog + claim_draws", "fog + goal", "fog + may_check", "promote_to + goal",
	})
}

func TestABoardThatCannotBeUsedIsRefusedWithTheCause(t *testing.T) {
	for keys, want := range map[string]string{
		"holes = ['e2']": "e2 can't be a hole", "holes = ['e9']": `"e9" is not allowed`,
		"holes = ['h8']\nstart = 'k4/5/5/5/4K'":      "h8 is not on the board",
		"start = 'k2/3/3/2K'":                        "has 3 squares, not 4",
		"start = 'k4/5/4/5/4K'":                      "rank 3 has 4 squares, not 5",
		"start = 'k4/5/5/4K[Q]'":                     "need the drops rule",
		"start = 'k4/5/2*2/4K'":                      "duck",
		"start = 'kk3/5/5/4K'":                       "Black has 2 kings",
		"start = 'k4/5/5/4R'\ngoal = 'capture-king'": "needs a king on each side",
		"turns = []":                                 "a list of 0 is not allowed", "turns = [1, 0]": "0 is not allowed",
	} {
		if _, err := rules.Parse([]byte("[chess]\n" + keys)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", keys, err, want)
		}
	}
}

func TestAnotherClockEndsTheOdds(t *testing.T) {
	set, err := rules.Parse([]byte("clock = '5+0'\nclock_black = '1+0'"))
	expect.OK(t, err)
	for clock, want := range map[string]string{"5 + 0": "1+0", "3+2": "", "": "", "2d": ""} {
		other, err := set.WithClock(clock)
		expect.OK(t, err)
		expect.Equal(t, other.ClockBlack, want)
	}
}
