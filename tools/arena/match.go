package arena

import (
	"fmt"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/lab/stats"
)

// Tally counts one player's results.
type Tally struct {
	Wins, Draws, Losses int
	Turns               int // of both players
}

// Match plays games from a seed on, and returns the first player's results.
func (a *Arena) Match(first, second Player, games int, seed uint64) (t Tally) {
	for game := range uint64(games) {
		a.Score(&t, first, second, seed+game)
	}
	return t
}

// Score plays one game and adds it to the first player's tally. That player is White if the seed is even.
func (a *Arena) Score(t *Tally, first, second Player, seed uint64) {
	side := board.Colour(seed % 2)
	var players [2]Player
	players[side], players[side.Other()] = first, second
	end := a.Play(players, seed, nil)
	switch t.Turns += end.Turns + 1; {
	case !end.Ending.Decisive:
		t.Draws++
	case end.Ending.Winner == side:
		t.Wins++
	default:
		t.Losses++
	}
}

// Games returns the number of games.
func (t Tally) Games() int { return t.Wins + t.Draws + t.Losses }

// Score returns the share of the points, from 0 to 1.
func (t Tally) Score() float64 { return (float64(t.Wins) + float64(t.Draws)/2) / float64(t.Games()) }

func (t Tally) String() string {
	low, high := stats.Wilson(t.Score(), float64(t.Games())) // draws make it a little too wide
	return fmt.Sprintf("%.1f%% (%.1f to %.1f), +%d =%d -%d in %d games of %.1f turns each",
		100*t.Score(), 100*low, 100*high, t.Wins, t.Draws, t.Losses, t.Games(), float64(t.Turns)/float64(2*t.Games()))
}
