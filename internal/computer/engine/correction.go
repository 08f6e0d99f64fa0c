package engine

import (
	"github.com/houserook/houserook/internal/computer/engine/eval"
	"github.com/houserook/houserook/internal/core/board"
)

const (
	correctionBits = 13
	// correctionGrain is how much of the summed corrections makes a hundredth of a pawn.
	correctionGrain = 320
	correctionStep  = 4
)

// corrections holds, for the side to move, how far searches have ended above the
// evaluation in positions that share some feature with this one.
type corrections [2]struct {
	pawns       [1 << correctionBits]historyScore
	officers    [2][1 << correctionBits]historyScore
	lastPieceTo [pieceTos]historyScore
}

func (t *thread) corrections(f *frame) (pawns, white, black, lastPieceTo *historyScore) {
	c, officers := &t.memory.corrections[f.Turn()&1], ^f.Kind(board.Pawn)
	index := func(key uint64) uint64 { return key * 0x9e3779b97f4a7c15 >> (64 - correctionBits) }
	return &c.pawns[f.PawnKey()>>(64-correctionBits)],
		&c.officers[board.White][index(uint64(f.Side(board.White)&officers))],
		&c.officers[board.Black][index(uint64(f.Side(board.Black)&officers))],
		&c.lastPieceTo[t.frame(f.ply-1).pieceTo%pieceTos]
}

// rawEvaluation asks the evaluator, unless the table has its answer.
func (t *thread) rawEvaluation(f *frame, stored entry) Score {
	if stored != 0 && stored.static() != noScore {
		return stored.static()
	}
	return Score(t.evaluator.Evaluate(&f.Position)) + t.failings.misjudgement(&f.Position)
}

// corrected adjusts an evaluation by what searches have shown, and fades it as
// the quiet limit comes nearer.
func (t *thread) corrected(f *frame, raw Score) Score {
	if limit := 4 * t.endings.QuietLimit; limit > 0 {
		raw -= Score(int32(raw) * int32(min(f.Quiet(), limit/2)) / int32(limit))
	}
	pawns, white, black, lastPieceTo := t.corrections(f)
	correction := (3*Score(*pawns)/2 + Score(*white) + Score(*black) + Score(*lastPieceTo)) / correctionGrain
	return min(max(raw+correction, -eval.Most), eval.Most)
}

func (t *thread) learnCorrection(n *node) {
	by := min(max(int(n.best-n.static)*n.depth*correctionStep, -historyLimit/4), historyLimit/4)
	pawns, white, black, lastPieceTo := t.corrections(n.frame)
	pawns.nudge(by)
	white.nudge(by)
	black.nudge(by)
	lastPieceTo.nudge(by)
}
