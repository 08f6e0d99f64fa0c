package engine

import (
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/houserook/houserook/internal/core/board"
)

func TestOneSeedGivesOneMoveEvenFromManyCallers(t *testing.T) {
	r := chess(t, startFEN)
	for level := MinLevel; level <= 6; level++ {
		var moves [3]board.Move
		var callers sync.WaitGroup
		for i := range moves {
			callers.Go(func() { moves[i] = Choose(t.Context(), r.Position, nil, r.Endings, level, 7) })
		}
		callers.Wait()
		if len(slices.Compact(moves[:])) != 1 {
			t.Errorf("level %d gave different moves", level)
		}
	}
}

func TestOpeningsVaryWithTheSeed(t *testing.T) {
	r := chess(t, startFEN)
	for level := MinLevel; level <= 6; level++ {
		moves := map[board.Move]bool{}
		for seed := range uint64(12) {
			moves[Choose(t.Context(), r.Position, nil, r.Endings, level, seed)] = true
		}
		if len(moves) < 2 {
			t.Errorf("level %d always opens alike", level)
		}
	}
}

// countChoices counts the seeds, of 100, for which a level plays a move.
func countChoices(t *testing.T, fen, move string, level int) int {
	r, count := chess(t, fen), 0
	for seed := range uint64(100) {
		count += oneIf(r.Position.Coordinates(Choose(t.Context(), r.Position, nil, r.Endings, level, seed)) == move)
	}
	return count
}

func TestAWeakLevelMissesRepliesButTakesWhatIsFree(t *testing.T) {
	if n := countChoices(t, "4k3/pp6/8/3q4/4P3/8/PP6/4K3 w", "e4d5", 1); n != 100 {
		t.Errorf("level 1 took a free queen %d times in 100", n)
	}
	const guardedFromAfar = "b3k3/p7/8/3n4/8/8/P7/3QK3 w"
	if n := countChoices(t, guardedFromAfar, "d1d5", 1); n < 10 || n > 70 {
		t.Errorf("level 1 overlooked the bishop %d times in 100", n)
	}
	if n := countChoices(t, guardedFromAfar, "d1d5", 5); n > 4 {
		t.Errorf("level 5 overlooked the bishop %d times in 100", n)
	}
}

func TestLevelsPlayLegalGamesUnderOddRules(t *testing.T) {
	odd := board.AdvancedChess()
	invented, noQueens := board.Declare(true), board.Declare(false)
	invented.Roles[board.Rook].Moves, invented.Roles[board.King].Moves, noQueens.PromoteTo = "mRcpR", "KN", "RBN"
	odd.Pieces, odd.Chess960, odd.Declare, odd.CountChecks = invented.Compile(), true, true, true
	stacking := board.Variant{Pieces: noQueens.Compile(), Stacking: true}
	for seed, v := range []board.Variant{{}, board.AdvancedChess(), odd, stacking} {
		r := Request{Position: board.Start(board.StandardStart, v), Endings: advancedEndings}
		if v.CountChecks {
			r.Endings.ChecksToWin, r.Endings.Hill = 5, true
		}
		for len(r.History) < 150 && !r.Ending().Over() {
			r.Level, r.Seed = 1+len(r.History)%4, uint64(seed)
			result := small().Search(t.Context(), r)
			checkLine(t, r.Position, result.Lines[0].Moves)
			r.Play(result.Move())
		}
	}
}

func TestVeteransAreOwnPawnsAndAsManyAsAllowed(t *testing.T) {
	p := board.Start(board.StandardStart, board.AdvancedChess())
	for _, side := range []board.Colour{board.White, board.Black} {
		for _, most := range []int{0, 1, 4, 8, 9} {
			got := ChooseOpeningRanks(t.Context(), p, side, most, advancedEndings, 5, 1)
			if got.Count() != min(most, 8) || got&^p.Pieces(side, board.Pawn) != 0 {
				t.Errorf("%v, up to %d: got %x", side, most, got)
			}
		}
	}
	choices := map[board.Bitboard]bool{}
	for seed := range uint64(10) {
		choices[ChooseOpeningRanks(t.Context(), p, board.White, 4, advancedEndings, 3, seed)] = true
	}
	if len(choices) < 3 {
		t.Errorf("ten seeds gave %d choices", len(choices))
	}
}

func TestAChildWhoTakesWhatIsFreeBeatsLevelOneAtThePawnGameButNotLevelFive(t *testing.T) {
	wins := func(level, games int) (n int) {
		for game := range games {
			r, random := underRules(t, "pawn-game", ""), rand.New(rand.NewPCG(uint64(game), 1))
			child := board.Colour(game % 2)
			for r.Level = level; !r.Ending().Over(); r.Seed = random.Uint64() {
				if r.Position.Turn() != child {
					r.Play(r.Choose(t.Context()))
					continue
				}
				moves := r.Position.NoisyMoves(nil)
				if len(moves) == 0 {
					moves = r.Position.Moves(nil)
				}
				r.Play(moves[random.IntN(len(moves))])
			}
			n += oneIf(r.Ending().Decisive && r.Ending().Winner == child)
		}
		return n
	}
	if n := wins(1, 100); n < 20 || n > 50 {
		t.Errorf("the child beat level 1 in %d games of 100", n)
	}
	if n := wins(5, 10); n > 0 {
		t.Errorf("the child beat level 5 in %d games of 10", n)
	}
}
