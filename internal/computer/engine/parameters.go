package engine

import "math"

// The search's numbers. Margins are in hundredths of a pawn, and each "depth"
// is the limit within which its technique applies.
const (
	aspirationDepth  = 4
	aspirationWindow = 14

	standingDepth  = 6 // reverse futility
	standingMargin = 70
	razorDepth     = 3
	razorMargin    = 240

	nullDepth       = 3
	nullReduction   = 4
	nullMargin      = 180 // each of these above beta reduces one ply more
	nullVerifyDepth = 10

	probeCutDepth  = 5
	probeCutMargin = 190

	unguidedDepth = 4 // from here, a node with no stored move is searched a ply less

	futilityDepth  = 8
	futilityBase   = 100
	futilityMargin = 90
	historyDepth   = 4
	historyMargin  = 3000
	quietLossStep  = 24  // the material that a quiet move may lose, times depth squared
	noisyLossStep  = 95  // and a capture, times depth
	sacrificeStep  = 280 // and a check, or a capture in an attack on the king
	captureMargin  = 140

	kingAttackers = 2 // the attackers of a king that make an attack on it
	forcingPlace  = 4 // a capture or a check is reduced as if it came no later than this

	rootReliefDepth = 9 // for each of these, a move at the root is reduced a ply less
	mostRootRelief  = 2

	singularDepth   = 6
	doubleMargin    = 22
	mostDoubles     = 5
	deeperMargin    = 45
	historyPerPly   = 9000
	historyLimit    = 16384
	historyStep     = 280
	mostHistoryStep = 2200

	shortMate      = 3      // a mate in so many moves is looked for without pruning
	shortMateNodes = 80_000 // once a search is so long that this adds little

	clockHorizon = 22 // the moves over which the time left is spread
)

// lateReductions holds the plies taken off a quiet move, by depth and place in the order.
var lateReductions [64][64]uint8

func init() {
	var logs [64]float64
	for i := 1; i < 64; i++ {
		logs[i] = math.Log(float64(i))
	}
	for depth := range lateReductions {
		for place := range lateReductions[depth] {
			lateReductions[depth][place] = uint8(0.85 + logs[depth]*logs[place]/2.3)
		}
	}
}
