package main

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/internal/computer/cardengine"
	"github.com/houserook/houserook/internal/computer/cardengine/chain"
	"github.com/houserook/houserook/internal/computer/cardengine/judge"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/internal/lab/arena"
	"github.com/houserook/houserook/internal/lab/elo"
)

// A sampledGame is one game.
type sampledGame struct {
	turns  []sample
	result float64 // from -1 to 1, for the side that had the last of them
}

// A sample is one turn, from its player's side.
type sample struct {
	board vector // the terms of the board at its start
	// randomBuy is set if its card was bought at random: that card's terms, less the mean of those on offer.
	randomBuy vector
}

func selfPlay(p *weightSampler, games int, seed uint64) []sampledGame {
	const longest = 40
	var played []sampledGame
	sets := ruleSets()
	for _, set := range sets {
		set.Deck.TurnLimit = longest
		a := arena.New(set)
		for range games / len(sets) {
			p.samples = nil
			end := a.Play([2]arena.Player{p, p}, seed, nil)
			played, seed = append(played, sampledGame{p.samples, float64(arena.ResultFor(p.last, end.Ending) - elo.Draw)}), seed+1
		}
	}
	return played
}

// A weightSampler plays both sides, and takes a sample of each turn.
type weightSampler struct {
	level cardengine.Level
	// The shares of turns in which it buys at random, and misjudges the board, to see what comes of it.
	randomBuys, blunders float64

	player  cardengine.Engine
	judge   judge.Judge
	samples []sample
	last    board.Colour
}

func (p *weightSampler) Choose(ctx context.Context, sight *deck.Sight, r *rand.Rand) deck.Action {
	if sight.Turns == len(p.samples) {
		p.samples, p.last = append(p.samples, sample{board: p.terms(&sight.Witness, r)}), sight.Board.Turn()
		if p.player.Level = p.level; r.Float64() < p.blunders {
			p.player.BoardNoise, p.player.Turns[0].Tests[0] = 0.6, 0
		}
	}
	a := p.player.Choose(ctx, sight, r)
	if isBuying(a) && !sight.Turn.Buying && r.Float64() < p.randomBuys {
		return p.buyAtRandom(sight, r)
	}
	return a
}

func isBuying(a deck.Action) bool { return a.Form == deck.Buy || a.Form == deck.End }

func (p *weightSampler) buyAtRandom(sight *deck.Sight, r *rand.Rand) deck.Action {
	world := sight.Imagine(r)
	offers := slices.DeleteFunc(world.Legal(nil), func(a deck.Action) bool { return !isBuying(a) })
	traces, a := p.player.Trace(&sight.Table), offers[r.IntN(len(offers))]
	randomBuy := *traces[a.Gained]
	for _, offer := range offers {
		for row, amounts := range traces[offer.Gained] {
			for column, amount := range amounts {
				randomBuy[row][column] -= amount / float64(len(offers))
			}
		}
	}
	p.samples[len(p.samples)-1].randomBuy = vectorOf(&randomBuy)
	return a
}

// terms returns those of a board between turns, with the hands as a spectator would guess them.
func (p *weightSampler) terms(w *deck.Witness, r *rand.Rand) vector {
	const deals, hands = 24, 120
	cards := judge.Cards{Rules: w.Rules, Supply: w.Supply}
	fresh := deck.Turn{Actions: w.Rules.Actions, Buys: w.Rules.Buys}
	for c := range board.Colour(2) {
		policy := chain.NewPolicy(w.Rules, chain.Alive(&w.Board, c))
		guesses := make([]chain.Hand, deals)
		for i := range guesses {
			guess := w.Guess(c, r)
			guesses[i] = chain.Deal(w.Rules, &fresh, &guess.Hand, slices.Concat(guess.Draw, guess.Discard.Shuffled(r)))
		}
		odds := chain.OddsOf(policy, guesses)
		cards.Decks[c] = judge.Deck{Owned: w.Owned[c], Usual: chain.ProfileOf(policy, &w.Owned[c], hands), Next: &odds}
	}
	p.judge.Reset(&cards)
	trace := p.judge.Trace(&w.Board)
	return vectorOf(&trace)
}
