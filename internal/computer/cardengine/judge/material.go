package judge

import (
	"math"

	"github.com/houserook/houserook/internal/computer/cardengine/chain"
	"github.com/houserook/houserook/internal/core/board"
)

// Army counts one side's pieces by kind.
type Army [board.King + 1]uint8

func armiesOf(p *board.Position) (armies [2]Army) {
	for kind := board.Pawn; kind <= board.King; kind++ {
		armies[board.White][kind] = uint8(p.Pieces(board.White, kind).Count())
		armies[board.Black][kind] = uint8(p.Pieces(board.Black, kind).Count())
	}
	for s := range p.Stacked().Squares() {
		armies[p.Piece(s).Colour][p.Type(p.Covered(s)).Family]++
	}
	return armies
}

// loneliness is 1 for a bare king, and falls to 0 as it gets a few helpers.
func (a *Army) loneliness() float64 {
	officers := a[board.Knight] + a[board.Bishop] + a[board.Rook] + a[board.Queen]
	return max(0, 1-float64(officers)/4-float64(a[board.Pawn])/16)
}

// Forces is both sides' pieces, and what their decks usually do.
type Forces struct {
	Armies [2]Army
	Decks  [2]*chain.Odds
	ranks  bool
}

// ForcesOf returns the forces on a board.
func ForcesOf(p *board.Position, decks [2]*chain.Odds) Forces {
	return Forces{armiesOf(p), decks, p.Variant().Advanced}
}

// Economy is what a deck brings in, in units of score.
type Economy struct {
	Income float64 // what a usual turn can buy
	Gifts  float64 // what it can gain, or upgrade to
}

// Outlook returns the long-run worth of the forces and an economy to one side,
// by the [Plan] weights. If trace is not nil, each term's amount is added to it.
func (f *Forces) Outlook(us board.Colour, e Economy, trace *Weights) float64 {
	t := tally{weights: &Plan, trace: trace, sign: 1}
	t.add(economy, 1, e.Income)
	t.add(economy, 2, e.Gifts)
	f.tally(&t, us)
	return t.sum
}

func (f *Forces) tally(t *tally, us board.Colour) {
	t.sign = 1
	f.tallySide(t, us)
	t.sign = -1
	f.tallySide(t, us.Other())
}

func (f *Forces) tallySide(t *tally, c board.Colour) {
	t.add(economy, 0, math.Sqrt(f.Decks[c].Moves))
	for kind := board.Pawn; kind <= board.King; kind++ {
		f.tallyKind(t, c, kind, f.Armies[c][kind])
	}
}

// tallyKind adds the worth of having so many of a kind.
func (f *Forces) tallyKind(t *tally, c board.Colour, kind board.Role, count uint8) {
	cards, column, n := f.Decks[c], int(kind-board.Pawn), float64(count)
	run := &cards.Run[kind]
	if kind >= board.Knight && kind <= board.Rook && f.Armies[c][board.Pawn] > 0 {
		t.add(revival, column, max(0, 2-n)*cards.Run[chain.Promote][0]*(1+cards.Mean[kind])/2)
	}
	if count == 0 {
		return
	}
	if kind != board.King {
		t.add(piece, column, n)
		t.add(playable, column, n*run[0])
		t.add(guarding, column, n*f.Decks[c.Other()].Moves)
	}
	t.add(firstMove, column, run[0])
	t.add(secondMove, column, run[1])
	t.add(laterMoves, column, cards.Mean[kind]-run[0]-run[1])
	t.add(combined, column, run[0]*cards.Moves)
	t.add(finishing, column, math.Sqrt(run[0])*f.Armies[c.Other()].loneliness())
	if f.ranks {
		t.add(earningRanks, column, cards.Mean[kind])
	}
	if count > 1 {
		t.add(spare, column, cards.Mean[kind])
	}
}

// worth returns what c would lose with one piece of a kind, or gain with the first.
func (f *Forces) worth(c board.Colour, kind board.Role) float64 {
	const least = 0.1
	count := max(1, f.Armies[c][kind])
	t := tally{weights: &Play, sign: 1}
	f.tallyKind(&t, c, kind, count)
	t.sign = -1
	f.tallyKind(&t, c, kind, count-1)
	return max(least, t.sum)
}

// material caches the part of the score that depends only on which pieces are left.
type material struct {
	armies [2]Army
	score  float64 // for White
	worth  [2][board.King + 1]float64
	lonely [2]float64
}

// materialOf works the material out once for each pair of armies that a search meets.
func (j *Judge) materialOf(p *board.Position) *material {
	f := ForcesOf(p, j.usual)
	slot := 0
	for kind := board.Pawn; kind < board.King; kind++ {
		slot = (slot*3+int(f.Armies[board.White][kind]))*3 + int(f.Armies[board.Black][kind])
	}
	l := &j.materials[slot%len(j.materials)]
	if l.armies == f.Armies {
		return l
	}
	t := tally{weights: &Play}
	f.tally(&t, board.White)
	l.armies, l.score = f.Armies, t.sum
	for c := range board.Colour(2) {
		l.lonely[c] = f.Armies[c].loneliness()
		for kind := board.Pawn; kind < board.King; kind++ {
			l.worth[c][kind] = f.worth(c, kind)
		}
	}
	return l
}
