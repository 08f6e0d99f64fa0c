package main

import (
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/tools/arena"
)

// A sampledGame is one game.
type sampledGame struct {
	turns  []sample
	result float64 // for the side that had the last of them
}

// A sample is one turn, from its player's side.
type sample struct {
	board vector // the terms of the board at its start
	// randomBuy is set if its card was bought at random: that card's terms, less the mean of those on offer.
	randomBuy vector
}

func selfPlay(p *weightSampler, games int, seed uint64) ([]sampledGame, error) {
	const longest = 40
	var played []sampledGame
	sets := ruleSets()
	for _, set := range sets {
		set.Deck.TurnLimit = longest
		a, err := arena.New(set)
		if err != nil {
			return nil, err
		}
		for range games / len(sets) {
			p.samples = nil
			end := a.Play([2]arena.Player{p, p}, seed, nil)
			played, seed = append(played, sampledGame{p.samples, resultFor(p.last, end.Ending)}), seed+1
		}
	}
	return played, nil
}

func resultFor(c board.Colour, ending board.Ending) float64 {
	switch {
	case !ending.Decisive:
		return 0
	case ending.Winner == c:
		return 1
	default:
		return -1
	}
}
