package engine

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/internal/core/board"
)

// Spread is the lead, in hundredths of a pawn, that makes the odds of winning e to 1 in the short searches of self-play.
// Fits keep to it, so a score means the same under any rules.
const Spread = 150

// Chances returns the share of the point that a lead is worth.
func Chances(lead float64) float64 { return 1 / (1 + math.Exp(-lead/Spread)) }

// A Sample is a position at rest, with White's share of the point as the rest of its game showed it.
type Sample struct {
	Position board.Position
	Outlook  float64
}

// SelfPlay plays the games that weights are fitted to.
type SelfPlay struct {
	Start  Request // with the limits of each move
	Engine *Engine
	Random *rand.Rand
	Nodes  int64 // searched so far
}

const (
	// A game opens with up to so many plies, of which one in randomOdds is random, so that bad positions are seen too.
	openingPlies, randomOdds = 16, 3
	// It is given up once a score has stayed this high, or this level, for so many plies.
	wonScore, wonPlies        = 1000, 4
	levelScore, levelPlies    = 8, 12
	earliestDraw, longestGame = 70, 240
	// An outlook is this much the result. The rest is the scores from there on, each counting for less by foresight.
	trustInResult, foresight = 0.2, 0.85
)

// Game plays one game, and returns its samples. It returns none if ctx ends.
func (s *SelfPlay) Game(ctx context.Context) []Sample {
	r := s.opening(ctx)
	var played []Sample
	var atRest []bool
	won, level := 0, 0
	for !r.Ending().Over() && won < wonPlies && (level < levelPlies || len(r.History) < earliestDraw) && len(r.History) < longestGame {
		found := s.search(ctx, r)
		if ctx.Err() != nil {
			return nil
		}
		p, score := &r.Position, int(found.Lines[0].Score)
		size := max(score, -score)
		won, level = (won+1)*oneIf(size >= wonScore), (level+1)*oneIf(size <= levelScore)
		played = append(played, Sample{*p, Chances(float64(score * (1 - 2*int(p.Turn()))))})
		atRest = append(atRest, s.Engine.threads[0].mayRest(s.Engine.threads[0].frame(0)) && !p.IsNoisy(found.Move()))
		r.Play(found.Move())
	}

	result := 0.5
	if ending := r.Ending(); ending.Decisive {
		result = float64(1 - ending.Winner)
	} else if !ending.Over() && len(played) > 0 {
		result = played[len(played)-1].Outlook
	}
	var samples []Sample
	ahead := result
	for i, sample := range slices.Backward(played) {
		if ahead = foresight*ahead + (1-foresight)*sample.Outlook; atRest[i] {
			samples = append(samples, Sample{sample.Position, trustInResult*result + (1-trustInResult)*ahead})
		}
	}
	return samples
}

func (s *SelfPlay) search(ctx context.Context, r Request) Result {
	found := s.Engine.Search(ctx, r)
	s.Nodes += found.Nodes + 1
	return found
}

func (s *SelfPlay) opening(ctx context.Context) Request {
	r := s.Start
	r.History = nil
	s.Engine.Forget()
	if r.Position.PieceSet().Opening != board.NoRole {
		for _, c := range [...]board.Colour{board.White, board.Black} {
			some := board.Bitboard(s.Random.Uint64())
			r.Position.GiveOpeningRank(c, some&r.Position.Pieces(c, board.Pawn)&^r.Position.Special()&r.Position.Row(c, 1))
		}
	}
	// A small army has fewer moves to spare.
	plies := 2 + s.Random.IntN(min(openingPlies, r.Position.AllPieces().Count()/2+1))
	for ply := 0; ply < plies && !r.Ending().Over(); ply++ {
		if moves := r.Position.Moves(nil); ply < 2 || s.Random.IntN(randomOdds) == 0 {
			r.Play(moves[s.Random.IntN(len(moves))])
		} else {
			r.Play(s.search(ctx, r).Move())
		}
	}
	return r
}
