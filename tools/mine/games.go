package main

import (
	"context"
	"math/rand/v2"

	"github.com/houserook/houserook/internal/computer/cardengine"
	"github.com/houserook/houserook/internal/computer/engine"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/internal/lab/arena"
	"github.com/houserook/houserook/internal/learn/puzzle"
	"github.com/houserook/houserook/rules"
)

const (
	// level is low, because strong players leave no short mates until the game is long decided.
	level = 2
	// A position with fewer pieces, or a greater lead in pawns' worth, is a chore and no puzzle.
	fewestPieces = 14
	greatestLead = 7
)

// contested reports whether the side to move still has a game to win.
func contested(p *board.Position) bool {
	lead := 0
	for kind := board.Pawn; kind < board.King; kind++ {
		lead += p.Type(kind).Worth() * (p.Count(p.Turn(), kind) - p.Count(p.Turn().Other(), kind))
	}
	return lead <= greatestLead && p.Occupied().Count() >= fewestPieces && !p.InCheck()
}

func playOnBoard(set rules.Set, seed uint64) (found []puzzle.Puzzle) {
	const longestGame = 120
	r, compiled := rand.New(rand.NewPCG(seed, 0)), compile.Valid(set)
	p, endings := compiled.Start, compiled.Endings
	for _, file := range r.Perm(8)[:compiled.SetupRanks] {
		p.GiveOpeningRank(board.White, board.At(file, 1).Bit())
		p.GiveOpeningRank(board.Black, board.At(7-file, 6).Bit())
	}
	var history []uint64
	for len(history) < longestGame && p.Occupied().Count() >= fewestPieces && !endings.Judge(&p, 1).Over() {
		if contested(&p) && puzzle.Promising(p, endings) {
			if one, ok := puzzle.OnBoard(p, endings); ok && (!set.Base.HasRanks() || needsRanks(p, one.Solution)) {
				found = append(found, one)
			}
		}
		m := engine.Choose(context.Background(), p, history, endings, level, r.Uint64())
		history = append(history, p.Hash())
		p.Play(m)
	}
	return found
}

// needsRanks reports whether the solver moves a piece that has a rank, or earns one by the move.
func needsRanks(p board.Position, solution []string) bool {
	for i, action := range solution {
		m, _ := p.FindMove(action)
		if p.Play(m); i%2 == 0 && p.Special().Has(m.Landing()) {
			return true
		}
	}
	return false
}

// playWithCards looks only at a game's last turns, since a proof costs more than many turns of play.
func playWithCards(set rules.Set, seed uint64) (found []puzzle.Puzzle) {
	const lastTurns = 5
	var starts []deck.State
	players := [2]arena.Player{&cardengine.Engine{Level: cardengine.Levels[level]}, &cardengine.Engine{Level: cardengine.Levels[level]}}
	arena.New(set).Play(players, seed, func(s *deck.State, _ deck.Action) {
		if len(starts) == s.Turns {
			starts = append(starts, *s)
		}
	})
	for _, s := range starts[max(0, len(starts)-lastTurns):] {
		hand := map[string]int{}
		for _, card := range s.Players[s.Board.Turn()].Hand.Cards() {
			hand[s.Rules.Name(card)]++
		}
		if !contested(&s.Board) {
			continue
		}
		if one, ok := puzzle.WithCards(s.Board, hand); ok {
			found = append(found, one)
		}
	}
	return found
}
