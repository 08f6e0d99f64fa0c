package bot

import (
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/computer/engine"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/internal/core/deck"
)

// A Situation is a game as the player to act knows it, in the terms of the searches.
type Situation struct {
	Rules   *compile.Rules
	Board   board.Position
	History []uint64    // without cards: the hashes of the earlier positions, oldest first
	Cards   *deck.Sight // with cards
	// Known is set under fog, and holds the pieces that are seen. Board then has a guess at the others.
	Known  *board.Position
	Events int // so far
}

// Follow works out the situation from a player's view, which must hold the whole log.
// Out of turn, Cards holds that player's own cards, and not those of the player to act.
func Follow(view *game.View) (*Situation, error) {
	s := &Situation{Rules: compile.Valid(view.Rules), Events: len(view.Log)}
	if view.InFog {
		sights, err := sightsOf(view, s.Rules)
		if err == nil {
			s.Board, s.Known = sights.imagine(rand.New(rand.NewPCG(0, 0))), &sights.after[len(sights.after)-1].known
		}
		return s, err
	}
	if view.Cards == nil {
		start, log, err := followSetup(view, s.Rules.Start)
		if err == nil {
			s.Board, s.History, err = followMoves(start, log)
		}
		return s, err
	}
	p := Player{rules: s.Rules}
	if err := p.followCards(view); err != nil {
		return nil, err
	}
	s.Cards = sightOf(view, &p.witness)
	s.Board = s.Cards.Board
	return s, nil
}

// Request returns the engine's request for a situation without cards.
func (s *Situation) Request() engine.Request {
	return engine.Request{Position: s.Board, History: slices.Clip(s.History), Endings: s.Rules.Endings}
}
