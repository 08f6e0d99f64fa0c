package server

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/computer/bot"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
)

// Two games that differ only under one player's fog must look the same to that player and
// to a spectator, and the computer in that seat must play the same in both.
func TestTheFogLeavesNoTraceInTrafficOrInTheComputersMoves(t *testing.T) {
	slow(t)
	const fog = "[chess]\nfog = true\n"
	for seed, ruleFile := range []string{
		"clock = '60+5'\n" + fog + "goal = 'capture-king'",
		fog + "goal = 'capture-king'",
		"base = 'advanced'\n" + fog + "goal = 'extinction'\nexplosions = true\nduck = true",
		fog + "goal = 'capture-all'\ndrops = true\nturns = [1, 2]\nholes = ['d4']",
	} {
		if testing.Short() && seed > 0 {
			break
		}
		set, err := rules.Parse([]byte(ruleFile))
		expect.OK(t, err)
		watcher := []game.Seat{game.White, game.Black}[seed%2]
		twins, differences := fogTwins(t, set, watcher, rand.New(rand.NewPCG(uint64(seed), 5)))
		if differences < 4 {
			t.Fatalf("seed %d: only %d actions differ, so the test shows little", seed, differences)
		}

		first, second := trafficOf(t, set, twins[0].Record(), watcher), trafficOf(t, set, twins[1].Record(), watcher)
		expect.Equal(t, second, first)
		for n := range twins[0].Len() {
			if one, other := twins[0].Rewind(n), twins[1].Rewind(n); one.ToAct() == watcher {
				level := 1 + n%5
				got, err := bot.Choose(t.Context(), one.View(watcher), level, 1)
				expect.OK(t, err)
				want, _ := bot.Choose(t.Context(), other.View(watcher), level, 1)
				expect.Equal(t, got, want)
			}
		}
	}
}

// fogTwins plays two games in step, for as long as the watcher's opponent can move so that the rules show the watcher the same of both.
func fogTwins(t *testing.T, set rules.Set, watcher game.Seat, random *rand.Rand) (twins [2]*game.Game, differences int) {
	start, err := game.New(set)
	expect.OK(t, err)
	after := func(g *game.Game, action string) *game.Game {
		next := g.Clone()
		if next.Apply(action) != nil || next.Outcome().Over() {
			return nil
		}
		return next
	}
	twins = [2]*game.Game{start, start}
	for tries := 0; twins[0].Len() < 40 && tries < 150; tries++ {
		legal := twins[0].Legal()
		action := legal[random.IntN(len(legal))]
		one, others := after(twins[0], action), []string{action}
		if twins[0].ToAct() != watcher && action[:4] != "duck" {
			others = twins[1].Legal()
			random.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
		}
		if one == nil {
			continue
		}
		known := sight(t, one, watcher)
		if i := slices.IndexFunc(others, func(other string) bool {
			next := after(twins[1], other)
			return next != nil && sight(t, next, watcher) == known
		}); i >= 0 {
			twins = [2]*game.Game{one, after(twins[1], others[i])}
			if others[i] != action {
				differences++
			}
		}
	}
	return twins, differences
}

// sight is what the rules let a seat see. It is taken from the true position, and not from a view.
func sight(t *testing.T, g *game.Game, seat game.Seat) string {
	p, err := board.ParseFEN(g.FEN(), g.Rules().Variant())
	expect.OK(t, err)
	side := map[game.Seat]board.Colour{game.White: board.White, game.Black: board.Black}[seat]
	known := fmt.Sprint(g.ToAct(), p.Duck(), p.PocketLetters(side))
	for s := range p.Seen(side).Squares() {
		known += s.String() + p.Letters(s)
	}
	return known
}
