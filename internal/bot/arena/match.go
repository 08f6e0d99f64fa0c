package arena

import (
	"fmt"
	"math"

	"github.com/houserook/houserook/internal/board"
)

// Tally counts one player's results.
type Tally struct {
	Wins, Draws, Losses int
	Turns               int // of both players
}

// Match plays games from a seed on, with the first player White in every other one.
func (a *Arena) Match(first, second Player, games int, seed uint64) (t Tally) {
	for i := range uint64(games) {
		side := board.Colour((seed + i) % 2)
		var players [2]Player
		players[side], players[side.Other()] = first, second
		end := a.Play(players, seed+i, nil)
		t.Add(end.Ending, side)
		t.Turns += end.Turns + 1
	}
	return t
}

// Add counts a game that the player had with the given side.
func (t *Tally) Add(ending board.Ending, side board.Colour) {
	switch {
	case !ending.Decisive:
		t.Draws++
	case ending.Winner == side:
		t.Wins++
	default:
		t.Losses++
	}
}

// Games returns the number of games.
func (t Tally) Games() int { return t.Wins + t.Draws + t.Losses }

// Score returns the share of the points, from 0 to 1.
func (t Tally) Score() float64 { return (float64(t.Wins) + float64(t.Draws)/2) / float64(t.Games()) }

// Interval returns Wilson's 95% interval for the score. Draws make it a little too wide.
func (t Tally) Interval() (low, high float64) {
	const z = 1.96
	n, p := float64(t.Games()), t.Score()
	middle, half := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	return (middle - half) / (1 + z*z/n), (middle + half) / (1 + z*z/n)
}

func (t Tally) String() string {
	low, high := t.Interval()
	return fmt.Sprintf("%.1f%% (%.1f to %.1f), +%d =%d -%d in %d games of %.1f turns each",
		100*t.Score(), 100*low, 100*high, t.Wins, t.Draws, t.Losses, t.Games(), float64(t.Turns)/float64(2*t.Games()))
}
