package eval

import (
	"unsafe"

	"github.com/houserook/houserook/internal/core/board"
)

// The sizes of the tables. Ranks are counted from the owner's side, and files
// from the nearer edge.
const (
	kinds = board.King + 1
	ranks = 8
	files = 4
)

// Weights holds the worth of every term. The tuner keeps the neighbours in a
// table close to each other along as many of its last dimensions as the smooth
// tag says, and lets the loose ones and the [RuleWeights] stray furthest from where they started.
type Weights struct {
	Material  [kinds]Score `loose:"true"`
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

	RuleWeights
}

// RuleWeights are those of the terms that [Traits] add. A first index of two says whether the
// side is to move, and in a table of counts the last weight stands for any more.
type RuleWeights struct {
	PiecesLeft [12]Score `smooth:"1"`
	MovesLeft  [6]Score  // in this turn
	Loose      Score     // unguarded enemy pieces, times those moves

	Pocketed      [kinds]Score // beyond its Material
	FirstPocketed [kinds]Score
	Promoted      Score // it goes back to being a pawn
	Foothold      Score // an empty square in the enemy's half that only we attack
	Unguarded     Score

	// Counted checks, by how many are still needed.
	ChecksNeeded [6]Score
	OpenToKing   [5]Score
	SafeCheck    [2][5]Score
	AnyCheck     [2][5]Score
	MoreChecks   [2][5]Score

	// A king's run for the hill or the far row, by its steps.
	RunDirect [noWay + 1]Score
	RunSafe   [2][noWay + 1]Score
	RunAhead  [noWay]Score // it would arrive first, however the enemy's runs
	RunFreer  [noWay]Score // or if the enemy's keeps to safe squares
	RunLead   [2][5]Score
	RunWays   [4]Score
	GoalHeld  Score

	PawnRun    [noWay + 1]Score
	PawnAhead  [3][noWay]Score // by the enemy's officers
	SafePushes [9]Score        `smooth:"1"`

	BlastGain  [2]Score // for each pawn's worth that the best capture wins
	BlastKing  [2]Score
	BlastPosts [2][4]Score
	BesideKing Score
	Crowded    Score
	KingsTouch Score // times the side's force

	// Forced captures.
	Offers       [2][6]Score `smooth:"1"`
	CleanOffers  [2][4]Score // the capturer can't be taken back
	QuietSquares [16]Score   `smooth:"1"`
	Captures     [2][4]Score

	// Pieces whose capture ends the game.
	Vital         [kinds]Score
	VitalAdvance  [kinds]Score
	VitalFlights  [4]Score
	VitalExposed  [2]Score
	VitalAttacked [2]Score

	// An army with no king.
	PawnsOnFile    [files][5]Score `smooth:"2"`
	Unsupported    Score
	TwiceSupported Score
	Breach         Score
	Outflanked     Score

	DangerWaiting      [2]Score // by whether the attacker is to move
	DangerGuard        Score
	DangerFlights      [4]Score
	DangerChecksNeeded [5]Score
	DangerHole         Score
	DangerAdvance      Score
	DangerPocket       [kinds]Score
	DangerDrop         [kinds]Score // a safe check from the pocket
	DangerCloseDrop    [kinds]Score
	DangerLaterDrop    [kinds]Score // one that a capture would allow
}

// cells is the weights as one row: they hold nothing but scores.
func (w *Weights) cells() *[unsafe.Sizeof(Weights{}) / unsafe.Sizeof(Score(0))]Score {
	return (*[unsafe.Sizeof(Weights{}) / unsafe.Sizeof(Score(0))]Score)(unsafe.Pointer(w))
}

// Add adds other weights, so many times.
func (w *Weights) Add(other *Weights, times Score) {
	cells := w.cells()
	for i, cell := range other.cells() {
		cells[i] += times * cell
	}
}
