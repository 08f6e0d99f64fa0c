package eval

import "github.com/houserook/houserook/internal/core/board"

// The sizes of the tables. Ranks are counted from the owner's side, and files
// from the nearer edge.
const (
	kinds = board.King + 1
	ranks = 8
	files = 4
)

// Weights holds the worth of every term. The tuner keeps the neighbours in a
// table close to each other along as many of its last dimensions as the smooth
// tag says.
type Weights struct {
	Material  [kinds]Score
	WithPawns [kinds]Score // for each piece, times its side's pawns
	Pair      [kinds]Score
	Square    [kinds][ranks][files]Score `smooth:"2"`
	Tempo     Score

	Isolated  Score
	Backward  Score
	Exposed   Score // isolated or backward, with no enemy pawn ahead
	Doubled   Score
	Abreast   [ranks]Score
	Supported [ranks]Score
	Rammed    [ranks]Score
	Candidate [ranks]Score

	Passed          [ranks]Score
	PassedFile      [files]Score
	PassedOwnKing   [ranks]Score // times the distance
	PassedEnemyKing [ranks]Score
	PassedBlocked   [ranks]Score
	PassedSafeStep  [ranks]Score
	PassedSafePath  [ranks]Score
	PassedEscorted  [ranks]Score
	PassedRook      Score
	Unstoppable     Score

	KnightMobility [9]Score  `smooth:"1"`
	BishopMobility [14]Score `smooth:"1"`
	RookMobility   [15]Score `smooth:"1"`
	QueenMobility  [28]Score `smooth:"1"`
	OwnKingRange   [kinds]Score
	EnemyKingRange [kinds]Score
	Outpost        [kinds]Score
	OutpostInReach Score
	BehindPawn     Score
	BishopPawns    Score // for each own pawn on its colour
	BishopRams     Score // and again if that pawn is blocked
	LongDiagonal   Score
	OpenFile       Score
	HalfOpenFile   Score
	TrappedRook    Score
	Space          Score

	// Threats are indexed first by whether their maker is to move, then by the victim.
	PawnThreat  [2][kinds]Score
	MinorThreat [2][kinds]Score
	RookThreat  [2][kinds]Score
	Hanging     [2]Score
	KingThreat  Score
	PushThreat  Score
	KnightHunt  Score // safe squares from which to attack the queen
	SliderHunt  Score
	Restricted  Score
	Pinned      Score

	// Shelter and Storm go by the rank of the nearest pawn on a file by the king; 0 is none.
	Shelter      [files][ranks]Score
	Storm        [files][ranks]Score
	BlockedStorm [ranks]Score
	KingToPawn   Score
	MayCastle    Score
	FlankAttack  Score
	FlankDefence Score

	// The danger to a king is the sum of these; see [DangerCost].
	DangerBase        Score
	DangerAttacker    [kinds]Score
	DangerHit         Score
	DangerWeakSquare  Score
	DangerSafeCheck   [kinds]Score
	DangerUnsafeCheck Score
	DangerNoQueen     Score
	DangerKnightGuard Score
	DangerOpenFile    Score
	DangerPin         Score
	DangerSwap        Score
	DangerRankedKing  Score

	// Ranks. A piece with a standard one is worth its kind and its Rank.
	Rank            [board.FirstAdded]Score
	RankInReach     [kinds]Score // one safe move would earn it
	OpeningRankFile [files]Score
	OpeningRankRow  [ranks]Score
	PassedRanked    [ranks]Score
	SwapToCome      Score
}

// For returns the weights that were fitted for a variant's game.
func For(v *board.Variant) *Weights {
	if v.Advanced {
		return &Advanced
	}
	return &Chess
}
