package eval

import "github.com/houserook/houserook/internal/core/board"

// The rules here have no fitted weights: self-play says too little about them.

// FullScale is the scale of an ending that is as good as it looks.
const FullScale = 64

// hopeless is the scale below which the middlegame value is cut down too.
const hopeless = 16

// force is a side's material without its pawns, in pawns.
func (e *Evaluator) force(a *army) int {
	p := e.p
	surplus := 0
	for s := range (p.Unorthodox() & a.all &^ a.pawns &^ a.king.Bit()).Squares() {
		surplus += p.TypeAt(s).Surplus
	}
	return surplus/100 + 3*(a.all&(p.Kind(board.Knight)|p.Kind(board.Bishop))).Count() +
		5*(a.all&p.Kind(board.Rook)).Count() + 9*(a.all&p.Kind(board.Queen)).Count()
}

// scale says how much of White's endgame lead, or of Black's, can be turned into a win.
func (e *Evaluator) scale(lead int) int {
	strong, weak := &e.armies[board.White], &e.armies[board.Black]
	if lead < 0 {
		strong, weak = weak, strong
	}
	if e.endings.HasGoals() || e.endings.StalemateScore > 0 || e.p.HasInventions() || e.endings.Material == board.BareKing ||
		strong.traits&(explosions|forcedCaptures|longTurns) != 0 {
		return FullScale
	}
	pawns, force, against := strong.pawns.Count(), e.force(strong), e.force(weak)
	switch {
	case e.p.Variant().Advanced:
		if pawns == 0 && force-against < 3 || strong.all&^e.p.Kind(board.Knight) == strong.king.Bit() && force == 3 {
			return hopeless / 2
		}
		return FullScale
	case pawns == 0:
		return e.pawnlessScale(strong, force, against)
	case force <= 3 && strong.squares == board.Everywhere && e.holdsTheCorner(strong, weak):
		return 0
	case e.oppositeBishops(strong, weak):
		if force == 3 && against == 3 {
			return min(16+4*pawns, FullScale)
		}
		return min(36+3*pawns, FullScale)
	case force-against > 3:
		return FullScale
	default:
		return min(36+7*pawns, FullScale)
	}
}

func (e *Evaluator) pawnlessScale(strong *army, force, against int) int {
	switch {
	case force <= 3:
		return 0
	case force == 6 && (strong.all & e.p.Kind(board.Knight)).Several():
		return 2
	case force-against <= 3:
		return 8
	default:
		return FullScale
	}
}

// holdsTheCorner recognises rook's pawns whose queening square the defending
// king has reached, with no bishop that could drive it out.
func (e *Evaluator) holdsTheCorner(strong, weak *army) bool {
	if strong.pawns&^aFile != 0 && strong.pawns&^hFile != 0 {
		return false
	}
	corner := board.At(strong.pawns.First().File(), 7).For(strong.colour)
	useful := e.p.Kind(board.Knight) | e.p.Kind(board.Bishop)&sameShade(corner)
	return strong.all&useful == 0 && distance(weak.king, corner) <= 1
}

func (e *Evaluator) oppositeBishops(a, b *army) bool {
	bishops := e.p.Kind(board.Bishop)
	return bishops.Count() == 2 && bishops&a.all != 0 && bishops&b.all != 0 && (bishops&board.LightSquares).Count() == 1
}

// hunt values a side's progress in hunting down the last of the enemy, which material does not show.
func (e *Evaluator) hunt(us, them *army) int {
	if them.pawns != 0 || them.all.Count() > 2 || them.king == board.NoSquare || us.king == board.NoSquare || us.traits&(race|explosions) != 0 {
		return 0
	}
	return e.kingHunt(us, them)
}

// kingHunt leads an all but bare king to the edge, or with bishop and knight
// to a corner that the bishop can reach.
func (e *Evaluator) kingHunt(us, them *army) int {
	force, against := e.force(us), e.force(them)
	bishops := us.all & e.p.Kind(board.Bishop)
	knights := us.all & e.p.Kind(board.Knight)
	enough := force-against > 3 && (force > 6 || !knights.Several())
	if against == 0 && (e.p.Variant().Advanced && bishops != 0 || (e.endings.StalemateScore > 0 || e.p.HasInventions()) && force > 0) {
		enough = true
	}
	if !enough {
		return 0
	}
	file, rank := them.king.File(), them.king.Rank()
	closeness := 15 * (7 - distance(us.king, them.king))
	if force != 6 || bishops == 0 || knights == 0 || us.squares != board.Everywhere {
		return closeness + 20*(6-them.centrality(them.king))
	}
	if bishops&board.LightSquares != 0 {
		file = 7 - file
	}
	return 2*closeness + 120*abs(7-file-rank) + 8*(7-distance(knights.First(), them.king))
}
