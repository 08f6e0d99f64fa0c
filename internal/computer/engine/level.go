package engine

import (
	"context"
	"slices"

	"github.com/houserook/houserook/internal/core/board"
)

// The levels run from one that a child can beat to full strength.
const (
	MinLevel = 1
	MaxLevel = 8
)

// A level is a way of playing that does not depend on the machine.
type level struct {
	depth     int
	nodes     int64 // the most for one move; it aims for a quarter of that
	oversight int
	taste     int
}

var levels = [MaxLevel + 1]level{
	1: {depth: 1, nodes: 400, oversight: 58, taste: 130},
	2: {depth: 2, nodes: 800, oversight: 30, taste: 80},
	3: {depth: 3, nodes: 1_600, oversight: 12, taste: 45},
	4: {depth: 5, nodes: 3_200, oversight: 4, taste: 28},
	5: {nodes: 7_000, oversight: 1, taste: 22},
	6: {nodes: 20_000, taste: 14},
	7: {nodes: 180_000, taste: 8},
	8: {nodes: 2_400_000, taste: 5},
}

func levelOf(number int) level { return levels[min(max(number, MinLevel), MaxLevel)] }

// TableBytes returns the size of table that suits a level.
func TableBytes(level int) int { return int(4 * levelOf(level).nodes) }

// Choose returns the move of a level, or [board.NoMove] if there is no legal
// one. history holds the hashes of the earlier positions, oldest first. One seed
// always gives one move, unless ctx ends, which gives the best so far.
func Choose(ctx context.Context, p board.Position, history []uint64, endings board.Endings, level int, seed uint64) board.Move {
	r := Request{Position: p, History: history, Endings: endings, Level: max(level, MinLevel), Seed: seed}
	return r.Choose(ctx)
}

// Choose is the function [Choose] for a request that has a level.
func (r *Request) Choose(ctx context.Context) board.Move {
	return New(Options{TableBytes: TableBytes(r.Level)}).Search(ctx, *r).Move()
}

// applyLevel tightens the request's limits to its level's, and returns that level's failings.
func (r *Request) applyLevel() failings {
	if r.Level == 0 {
		return failings{}
	}
	l := levelOf(r.Level)
	r.Depth, r.Nodes, r.Effort = tighter(r.Depth, l.depth), tighter(r.Nodes, l.nodes), tighter(r.Effort, l.nodes/4)
	return failings{l.oversight, l.taste, scramble(r.Seed)}
}

// tighter returns the lesser of two limits, where 0 is none.
func tighter[N int | int64](a, b N) N {
	if a == 0 || b == 0 {
		return max(a, b)
	}
	return min(a, b)
}

// failings make a level err as people do. It always plays the best move that
// it sees, but it does not see every move, and has likes and dislikes.
type failings struct {
	oversight int // the chance in a hundred of missing a middling move when looking ahead
	taste     int // the most by which it misjudges a position
	seed      uint64
}

// noticed drops the moves that the player overlooks, but leaves at least so many.
// A move is missed throughout a search or not at all, as a blind spot is.
func (fl *failings) noticed(f *frame, moves []board.Move, least int) []board.Move {
	seen := moves[:0]
	for _, m := range moves {
		roll := scramble(fl.seed^uint64(m)<<32^uint64(f.MoveNumber()-(f.ply+1-int(f.Turn()))/2)) % 400
		if int(roll) >= fl.oversight*obscurity(f, m) {
			seen = append(seen, m)
		}
	}
	return moves[:max(len(seen), least)]
}

// considered returns the moves that the player chooses among. With nothing but
// pawns on the board there is little to overlook, and one mistake decides the
// game. So there, as often as it would miss a move, it pushes a pawn without
// a thought, unless it has one to take or to promote.
func (fl *failings) considered(p *board.Position, moves []board.Move) []board.Move {
	roll := scramble(fl.seed ^ p.Hash())
	if p.Occupied() != p.Kind(board.Pawn) || int(roll%100) >= fl.oversight {
		return moves
	}
	impulse, noisy := moves[roll>>32%uint64(len(moves))], p.NoisyMoves(nil)
	return slices.DeleteFunc(moves, func(m board.Move) bool { return m != impulse && !slices.Contains(noisy, m) })
}

// obscurity says how hard a move is to see, where 4 is middling. Long moves,
// retreats and knight's moves are harder, and so is all that lies further ahead.
func obscurity(f *frame, m board.Move) int {
	from, to := m.From().For(f.Turn()), m.To().For(f.Turn())
	long := board.Between(from, to).Several()
	return 2 + oneIf(long) + oneIf(to.Rank() < from.Rank()) + oneIf(f.Family(m.From()) == board.Knight) + min(f.ply/2, 2)
}

// misjudgement is the player's own like or dislike of a position. It goes by the
// pawns and knights, which stay put for long enough that it steers whole plans.
func (fl *failings) misjudgement(p *board.Position) Score {
	if fl.taste == 0 {
		return 0
	}
	roll := scramble(fl.seed ^ p.PawnKey() ^ uint64(p.Kind(board.Knight)))
	liking := Score(roll>>32*uint64(2*fl.taste+1)>>32) - Score(fl.taste)
	if p.Turn() == board.Black {
		return -liking
	}
	return liking
}

// scramble is the output step of the SplitMix64 generator.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
