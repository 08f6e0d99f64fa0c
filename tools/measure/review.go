//go:build unix

package main

import (
	"context"
	"fmt"
	"log"
	"math"
	"strconv"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/computer/bot"
	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/internal/learn/review"
	"github.com/houserook/houserook/rules"
)

// A mean sums changes of the chances, in points, game by game.
type mean struct{ sums, counts []float64 }

func (m *mean) add(game int, points float64) {
	for len(m.sums) <= game {
		m.sums, m.counts = append(m.sums, 0), append(m.counts, 0)
	}
	m.sums[game], m.counts[game] = m.sums[game]+points, m.counts[game]+1
}

// String gives a 95% interval, for which a game is one trial.
func (m mean) String() string {
	var sum, count, scatter float64
	for i := range m.sums {
		sum, count = sum+m.sums[i], count+m.counts[i]
	}
	for i := range m.sums {
		scatter += (m.sums[i] - sum/count*m.counts[i]) * (m.sums[i] - sum/count*m.counts[i])
	}
	return fmt.Sprintf("%+.1f ± %.1f (of %.0f)", sum/count, 1.96*math.Sqrt(scatter)/count, count)
}

// measureReview reviews self-play, and prints how the chances move from one decision to the next, towards the player who makes it.
func measureReview(set rules.Set, name string, games int, seed uint64) {
	const jump = 10 // points
	level, err := strconv.Atoi(name)
	if err != nil || level < bot.MinLevel || level > bot.MaxLevel {
		log.Fatalf("%q is not a level", name)
	}
	var between, undecided, within, jumps mean
	ctx, player, start := context.Background(), selfplay.Entrant{Level: level}, processorTime()
	for n := range games {
		played := must(selfplay.Setup{Rules: set, White: player, Black: player}.Play(ctx, seed+uint64(n)))
		g := must(game.Replay(set, played.Story.Actions))
		judged, _, err := review.Judge(ctx, g, 0, g.Len())
		must(judged, err)
		for i := 1; i < len(judged); i++ {
			before, now := judged[i-1], judged[i]
			was, is := g.Event(before.Index), g.Event(now.Index)
			change := 100 * (now.After.Expect - before.After.Expect)
			if is.By == game.Black {
				change = -change
			}
			if was.By == is.By { // apart from what the action gave away
				within.add(n, math.Abs(change+100*now.Loss))
				jumps.add(n, 100*min(1, math.Floor(math.Abs(change+100*now.Loss)/jump)))
			} else if between.add(n, change); math.Abs(before.After.Expect-0.5) < 0.3 {
				undecided.add(n, change)
			}
		}
	}
	fmt.Printf("at a change of turn: %v; from 20 to 80%%: %v\nwithin a turn, either way: %v; percent of %d points or more: %v\n%.1f s a game\n",
		between, undecided, within, jump, jumps, (processorTime()-start).Seconds()/float64(games))
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
