package rules_test

import (
	"errors"
	"testing"

	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
)

func TestTheRemedyOfAClashEndsIt(t *testing.T) {
	for _, c := range []struct {
		preset string
		change func(*rules.Chess)
		other  string
	}{
		{"chess", func(c *rules.Chess) { c.Fog = true }, "chess.goal"},
		{"chess", func(c *rules.Chess) { c.Duck = true }, "chess.goal"},
		{"chess", func(c *rules.Chess) { c.PromoteTo = "QK" }, "chess.goal"},
		{"fog-of-war", func(c *rules.Chess) { c.MayCheck = false }, "chess.may_check"},
		{"fog-of-war", func(c *rules.Chess) { c.ClaimDraws = true }, "chess.claim_draws"},
		{"deck", func(c *rules.Chess) { c.Goal, c.Fog = "capture-king", true }, "base"},
		{"three-check", func(c *rules.Chess) { c.Goal = "lose-all" }, "chess.goal"},
		{"three-check", func(c *rules.Chess) { c.MayCheck = false }, "chess.may_check"},
	} {
		set, _ := rules.Preset(c.preset)
		c.change(&set.Chess)
		var problems rules.Problems
		if !errors.As(set.Validate(), &problems) || problems[0].Clash == nil {
			t.Fatalf("%s: no clash with %s in %v", c.preset, c.other, problems)
		}
		clash := problems[0].Clash
		expect.Equal(t, clash.Other, c.other)
		_, err := set.With(clash.Other, clash.Remedy)
		expect.OK(t, err)
	}
}
