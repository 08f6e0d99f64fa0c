package main

import (
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/internal/board"
	"github.com/houserook/houserook/internal/bot/arena"
	"github.com/houserook/houserook/internal/bot/chain"
	"github.com/houserook/houserook/internal/bot/judge"
	"github.com/houserook/houserook/internal/bot/turn"
	"github.com/houserook/houserook/internal/deck"
	"github.com/houserook/houserook/rules"
)

// A lesson is one game.
type lesson struct {
	boards []sample // at the start of each turn
	result float64  // for the side to move on the last of them
}

// A sample is the terms of one board, for the side to move.
type sample struct {
	play, plan []amount
	target     float64
}

// An amount is how much there is of one weight's term.
type amount struct {
	weight int32
	size   float32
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

func selfPlay(games int, seed uint64) ([]lesson, error) {
	var lessons []lesson
	sets := syllabus()
	for _, set := range sets {
		set.Deck.TurnLimit = 60
		a, err := arena.New(set)
		if err != nil {
			return nil, err
		}
		p := &pupil{Player: turn.Player{Level: turn.Levels[turn.Quick]}}
		for range games / len(sets) {
			p.boards, p.turns = nil, -1
			end := a.Play([2]arena.Player{p, p}, seed, nil)
			lessons, seed = append(lessons, lesson{p.boards, resultFor(p.last, end.Ending)}), seed+1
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

// A pupil plays both sides, and notes the board at the start of each turn. Now
// and then it buys on a whim or misjudges a turn, to see what comes of that.
type pupil struct {
	turn.Player
	judge  judge.Judge
	boards []sample
	turns  int
	last   board.Colour
}

func (p *pupil) Choose(sight *deck.Sight, r *rand.Rand) deck.Action {
	if sight.Turns != p.turns {
		p.turns, p.last = sight.Turns, sight.Board.Turn()
		p.boards = append(p.boards, p.sample(&sight.Witness, r))
		p.Level = turn.Levels[turn.Quick]
		if r.IntN(3) == 0 {
			p.Whim = 0.5
		}
		if r.IntN(6) == 0 {
			p.Blur, p.Turns[0].Tests[0] = 0.6, 0
		}
	}
	return p.Player.Choose(sight, r)
}

func (p *pupil) sample(w *deck.Witness, r *rand.Rand) sample {
	const deals, hands = 24, 120
	var usual, next [2]*chain.Odds
	fresh := deck.Turn{Actions: w.Rules.Actions, Buys: w.Rules.Buys}
	for c := range board.Colour(2) {
		habits := chain.NewHabits(w.Rules, chain.Alive(&w.Board, c))
		guesses := make([]chain.Hand, deals)
		for i := range guesses {
			cards := w.Guess(c, r)
			guesses[i] = chain.Deal(w.Rules, &fresh, &cards.Hand, slices.Concat(cards.Draw, cards.Discard.Shuffled(r)))
		}
		odds := chain.OddsOf(habits, guesses)
		usual[c], next[c] = &chain.ProfileOf(habits, &w.Owned[c], hands).Odds, &odds
	}
	p.judge.Reset(w.Rules, usual, next)
	play, plan := p.judge.Trace(&w.Board)
	return sample{play: amounts(&play), plan: amounts(&plan)}
}

func amounts(trace *judge.Weights) []amount {
	var list []amount
	for i, size := range flatten(trace) {
		if *size != 0 {
			list = append(list, amount{int32(i), float32(*size)})
		}
	}
	return list
}

// flatten numbers the weights, row by row.
func flatten(w *judge.Weights) []*float64 {
	all := make([]*float64, 0, len(w)*len(w[0]))
	for row := range w {
		for column := range w[row] {
			all = append(all, &w[row][column])
		}
	}
	return all
}
