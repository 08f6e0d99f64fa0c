// Package elo is the statistics of a match between two players: its score, the
// difference in Elo with an interval, and a sequential test. It knows no game.
package elo

import (
	"math"

	"github.com/houserook/houserook/internal/lab/stats"
)

// A Result is how one game went for the first player, in half points.
type Result int

// The results.
const (
	Loss Result = iota
	Draw
	Win
)

// Opposite returns the result as the other player sees it.
func (r Result) Opposite() Result { return Win - r }

// A Tally counts the first player's results. The zero Tally is an empty one.
type Tally struct {
	games [3]int
	// The independent trials, by their score in quarters: a lone game, or a pair.
	trials [5]int
}

// Add counts a game that stands alone.
func (t *Tally) Add(r Result) {
	t.games[r]++
	t.trials[2*r]++
}

// AddPair counts two games from one opening with the sides exchanged. They are
// one trial: a lopsided opening that each player wins once is no evidence of chance.
func (t *Tally) AddPair(a, b Result) {
	t.games[a]++
	t.games[b]++
	t.trials[a+b]++
}

// Count returns how many games had a result.
func (t Tally) Count(r Result) int { return t.games[r] }

// Games returns how many games were counted.
func (t Tally) Games() int { return t.games[Loss] + t.games[Draw] + t.games[Win] }

// Score returns the first player's share of the points; with no games, a half.
func (t Tally) Score() float64 {
	if t.Games() == 0 {
		return 0.5
	}
	return float64(2*t.games[Win]+t.games[Draw]) / float64(2*t.Games())
}

// spread returns the number of trials and the variance of one. It adds one
// trial of the widest spread, so that a short run of equal results proves little.
func (t Tally) spread() (trials, variance float64) {
	mean, squares := t.Score(), 0.25
	for quarters, n := range t.trials {
		trials += float64(n)
		squares += float64(n) * math.Pow(float64(quarters)/4-mean, 2)
	}
	return trials, squares / (trials + 1)
}

// Interval returns the 95% interval of the score. It is Wilson's, for as many
// tosses of a coin as would have the variance that was seen.
func (t Tally) Interval() (low, high float64) {
	trials, variance := t.spread()
	p := t.Score()
	return stats.Wilson(p, trials*max(p*(1-p)/variance, 1))
}

// Difference returns the lead in Elo that gives a score. It is infinite for 0 and 1.
func Difference(score float64) float64 { return 400 * math.Log10(score/(1-score)) }

// Expected returns the score that a lead in Elo gives.
func Expected(difference float64) float64 { return 1 / (1 + math.Pow(10, -difference/400)) }
