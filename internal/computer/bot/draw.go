package bot

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/computer/cardengine"
	"github.com/houserook/houserook/internal/computer/engine"
	"github.com/houserook/houserook/internal/core/deck"
)

const (
	// The computer takes a draw when it is clearly behind, or is not clearly ahead after move longGame.
	longGame = 40
	// What is clear on a board, in hundredths of a pawn.
	clearlyBehind, clearlyAhead = -150, 30
	// What is clear with cards, as a result to expect from -1 to 1. The first move alone is worth up to 0.4.
	clearlyBehindWithCards, clearlyAheadWithCards = -0.6, 0.05

	// An offer gets a search of about a tenth of a second, whatever the level of play.
	drawNodes, drawCardLevel = 200_000, 5
	// guessedHands is how many hands it imagines for an opponent who is to act.
	guessedHands = 6
)

// AcceptsDraw searches the position, and answers an offer of a draw for the seat whose view
// this is. Either side may be to act, and the view must hold the whole log. It declines
// during the setup, and if ctx ends before the search does.
func AcceptsDraw(ctx context.Context, view game.View) bool {
	if !view.ToAct.IsPlayer() || view.Phase.ChoosesRanks() {
		return false
	}
	s, err := Follow(&view)
	if err != nil {
		return false
	}
	var lead, behind, ahead float64
	if s.Cards == nil {
		lead, behind, ahead = searchBoard(ctx, s), clearlyBehind, clearlyAhead
	} else {
		lead, behind, ahead = searchCards(ctx, &view, s.Cards), clearlyBehindWithCards, clearlyAheadWithCards
	}
	if view.Seat != view.ToAct {
		lead = -lead
	}
	return ctx.Err() == nil && (lead <= behind || lead < ahead && view.Turn > longGame)
}

// searchBoard returns the lead of the side to move.
func searchBoard(ctx context.Context, s *Situation) float64 {
	request := s.Request()
	request.Nodes = drawNodes
	lines := engine.New(engine.Options{TableBytes: 4 * drawNodes}).Search(ctx, request).Lines
	if len(lines) == 0 { // a board that is only a guess may have no move
		return 0
	}
	return float64(lines[0].Score)
}

// searchCards returns the result that the player to act can expect.
func searchCards(ctx context.Context, view *game.View, own *deck.Sight) float64 {
	sights := []*deck.Sight{own}
	if view.Seat != view.ToAct {
		r := rand.New(rand.NewPCG(uint64(len(view.Log)), 0))
		sights = nil
		for range guessedHands {
			sights = append(sights, guessOpponent(view, own, r))
		}
	}
	searcher, sum := cardengine.Engine{Level: cardengine.Levels[drawCardLevel]}, 0.0
	for i, sight := range sights {
		_, expected, _ := searcher.Decision(sight, uint64(i)).Next(ctx)
		sum += expected
	}
	return sum / float64(len(sights))
}

// guessOpponent deals the cards of an opponent who is to act at random, and returns what they would then know.
func guessOpponent(view *game.View, own *deck.Sight, r *rand.Rand) *deck.Sight {
	theirs := &view.Cards.White
	if view.ToAct == game.Black {
		theirs = &view.Cards.Black
	}
	cards := own.Guess(colourOf(view.ToAct), r)
	guess := &deck.Sight{
		Witness: own.Witness, SuitsUsed: own.SuitsUsed, TheirSuits: len(own.Suits.Cards()),
		Hand: cards.Hand, Draw: deck.PileOf(cards.Draw), Discard: cards.Discard,
	}
	unseen := slices.DeleteFunc((deck.AllSuitCards &^ own.SuitsUsed).Cards(), func(card deck.SuitCard) bool {
		return slices.Contains(own.Suits.Cards(), card)
	})
	for i, place := range r.Perm(len(unseen))[:theirs.SuitsSize] {
		guess.Suits[i] = unseen[place]
	}
	return guess
}
