package board

import (
	"math"

	"github.com/houserook/houserook/internal/core/betza"
)

// usualValues are those of the six, in hundredths of a pawn.
var usualValues = [...]int{Pawn: 100, Knight: 300, Bishop: 300, Rook: 500, Queen: 900, King: 0}

// Worth returns the value in whole pawns, as people count.
func (t *PieceType) Worth() int { return (t.Value + 50) / 100 }

// appraise sets a type's value and family. One of the six has its usual value, and
// what differs from that counts by the squares that it reaches.
func (set *PieceSet) appraise(t *PieceType) {
	const least = 25
	if t.Family = t.Kind; t.Standard && !t.Ranked() {
		t.Value = usualValues[t.Kind]
		return
	}
	t.Value = set.valueOf(t.Rays)
	switch {
	case t.Kind == Pawn || t.Kind == King: // neither can be risked as an officer can, so more moves add less
		t.Value = usualValues[t.Kind] + (t.Value-set.valueOf(standardRays(t.Kind)))/2
	case t.orthodox:
		t.Value += usualValues[t.Kind] - set.valueOf(standardRays(t.Kind))
	case t.Kind > King && t.Ranked():
		t.Family = set.Type(t.Kind).Family
	case t.Kind > King && t.Value > 700:
		t.Family = Queen
	case t.Kind > King && t.Value > 420:
		t.Family = Rook
	case t.Kind > King:
		t.Family = Knight
	}
	if t.Value = max(t.Value, 0); t.Kind != King {
		t.Value = max(t.Value, least)
	}
	t.Surplus = t.Value - usualValues[t.Family]
}

// dethrone makes a king an ordinary piece: it leaves the bitboard that check is judged by, and moves by its tables.
func (set *PieceSet) dethrone(t *PieceType) {
	t.orthodox, t.Family, t.Value = false, Knight, set.valueOf(t.Rays)
	t.Surplus = t.Value - usualValues[Knight]
}

// valueOf estimates a piece's value from its mobility, beside that of a knight and a rook on the same board.
// The numbers are chosen to give a knight, bishop, rook and queen their usual values.
func (set *PieceSet) valueOf(rays []betza.Ray) int {
	const perSquare, perSquareSquared = 54, 0.9
	mobility := mobilityOf(rays, set.walls)
	if set.walls != 0 {
		yardstick := append(standardRays(Knight), standardRays(Rook)...)
		mobility *= mobilityOf(yardstick, 0) / max(mobilityOf(yardstick, set.walls), 1)
	}
	return 5 * int(math.Round((perSquare*mobility+perSquareSquared*mobility*mobility)/5))
}

// mobilityOf returns the squares that some rays reach, on average, when a share of the board is empty.
func mobilityOf(rays []betza.Ray, walls Bitboard) (mobility float64) {
	const empty, captureShare = 0.7, 2.0 / 3
	for s := range (^walls).Squares() {
		var moves, captures [NoSquare]float64 // the best chance of reaching each square
		for _, ray := range rays {
			for passed := range ray.Range {
				to := stepOf(ray, White).from(s, passed+1)
				if to == NoSquare || walls.Has(to) {
					break
				}
				chance := chanceOfWay(ray.Way, float64(passed), empty)
				if ray.Moves() {
					moves[to] = max(moves[to], chance)
				}
				if ray.Captures() {
					captures[to] = max(captures[to], chance)
				}
			}
		}
		for to := range moves {
			mobility += (1-captureShare)*moves[to] + captureShare*captures[to]
		}
	}
	return mobility / float64(max((^walls).Count(), 1))
}

// chanceOfWay is the chance that a ray is open, past so many squares.
func chanceOfWay(way betza.Way, passed, empty float64) float64 {
	switch {
	case way == betza.Plain:
		return math.Pow(empty, passed)
	case way == betza.Lame:
		return empty
	case passed == 0:
		return 0
	case way == betza.Cannon:
		return passed * (1 - empty) * math.Pow(empty, passed-1)
	default:
		return (1 - empty) * math.Pow(empty, passed-1)
	}
}
