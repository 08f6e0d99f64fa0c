package main

import (
	"github.com/houserook/houserook/internal/board"
	"github.com/houserook/houserook/internal/bot/arena"
	"github.com/houserook/houserook/rules"
)

// A lesson is one game.
type lesson struct {
	turns  []sample
	result float64 // for the side that had the last of them
}

// A sample is one turn, from its player's side.
type sample struct {
	board vector // the terms of the board at its start
	// lot is set if its card was bought by lot: that card's terms, less the mean of those on offer.
	lot vector
}

// syllabus lists the rule sets of the games, in turn. Other cards than the
// standard ones teach what more moves of any kind are worth.
func syllabus() []rules.Set {
	var sets []rules.Set
	for _, name := range []string{"deck", "deck-measured", "deck", "advanced-deck", "deck", "deck-stacking", "deck", "deck-suits", "deck"} {
		set, _ := rules.Preset(name)
		sets = append(sets, set)
	}
	for _, name := range []string{"bishop", "rook", "queen"} {
		set := rules.Default(rules.BaseDeck)
		knight, other := set.Deck.Cards["knight"], set.Deck.Cards[name]
		knight.Draw, knight.Actions, other.Draw, other.Actions = 0, 0, 1, 1
		set.Deck.Cards["knight"], set.Deck.Cards[name] = knight, other
		sets = append(sets, set)
	}
	return sets
}

func selfPlay(p *pupil, games int, seed uint64) ([]lesson, error) {
	const longest = 40
	var lessons []lesson
	sets := syllabus()
	for _, set := range sets {
		set.Deck.TurnLimit = longest
		a, err := arena.New(set)
		if err != nil {
			return nil, err
		}
		for range games / len(sets) {
			p.samples = nil
			end := a.Play([2]arena.Player{p, p}, seed, nil)
			lessons, seed = append(lessons, lesson{p.samples, resultFor(p.last, end.Ending)}), seed+1
		}
	}
	return lessons, nil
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
