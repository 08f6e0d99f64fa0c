package judge

import (
	"github.com/houserook/houserook/internal/computer/engine/eval"
	"github.com/houserook/houserook/internal/core/board"
)

// Centipawns is how many hundredths of a pawn make a score of 1.
const Centipawns = 260

// Estimates of what a threat is worth where the weights don't apply, for the side to move and for the one that waits.
var (
	ofThreat     = [2]float64{moving: 0.7, waiting: 0.25}
	ofKingThreat = [2]float64{moving: 6, waiting: 1}
)

// scoreUnderExtras is [Judge.Score] under [board.Extras]. The weights were fitted for checkmate on
// a chessboard. In other games the board engine's judgement takes their place, with the threats that the cards can carry out.
func (j *Judge) scoreUnderExtras(p *board.Position) float64 {
	fitted, goal := j.weigh(p, nil), p.Extras().Goal
	if likeChess(p) {
		return fitted + float64(pocketValue(p, p.Turn())-pocketValue(p, p.Turn().Other()))/Centipawns
	}
	if j.boardJudge == nil {
		j.boardJudge = eval.ForGame(p, j.rules.Endings, nil)
	}
	j.judged = *p // handing it p itself would put every board of every search on the heap
	score := float64(j.boardJudge.Evaluate(&j.judged)) / Centipawns
	if goal == board.LoseAll {
		return score
	}
	return score + j.threats(p, p.Turn(), moving) - j.threats(p, p.Turn().Other(), waiting)
}

// likeChess reports whether weights that were fitted for chess say much of a position.
func likeChess(p *board.Position) bool {
	x := p.Extras()
	return x.Goal == board.MateKing && p.Shape() == board.FullBoard && !x.Explosions && p.Kind(board.Pawn)&p.EndRows() == 0 &&
		p.Kind(board.King).Several()
}

// pocketValue is in hundredths of a pawn. A piece in hand is worth a little more than one on the board.
func pocketValue(p *board.Position, c board.Colour) (sum int) {
	const inHand = 30
	for kind := range p.Pocketed(c).All() {
		sum += p.Pocket(c, kind) * (p.Type(kind).Value + inHand)
	}
	return sum
}

func (j *Judge) threats(p *board.Position, c board.Colour, column int) float64 {
	us := &j.sides[c]
	score := ofThreat[column] * us.best
	if goal := p.Extras().Goal; goal != board.CaptureKing && goal != board.CaptureKind {
		return score
	}
	if kings := p.OfKind(c.Other(), board.King); kings.Count() == 1 {
		for s := range p.Attackers(kings.First(), c, p.Occupied()).Squares() {
			score += ofKingThreat[column] * j.ChanceToMove(p, s)
		}
	}
	return score
}
