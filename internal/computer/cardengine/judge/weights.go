package judge

import "math"

// Weights has a row for each term of the evaluation. The columns of a material
// term are the kinds of piece, pawn to king; those of any other are the side to
// move and the side that waits.
type Weights [terms][6]float64

type term int

// Material.
const (
	piece        term = iota // each piece
	playable                 // each piece, by the chance of a card for it
	guarding                 // each piece, by the length of the enemy's turns
	firstMove                // having the kind at all, by the chance of one move with it
	secondMove               // by the chance of two
	laterMoves               // and of each one after that
	spare                    // having two of the kind, by the moves that it gets
	revival                  // each one lost, by its moves and the chance of promoting a pawn
	combined                 // the chance of a move with the kind, by the length of the whole turn
	earningRanks             // the moves of the kind, where pieces earn ranks
	economy                  // not by kind: the square root of a turn's moves, then the fields of [Economy]
	finishing                // the chance of a card, against a king that is nearly alone

	// MaterialTerms is the number of the terms above.
	MaterialTerms = iota
)

// The board. A threat is what the next turn can expect to take, and a check is the chance of one.
const (
	rank             term = MaterialTerms + iota // each ranked piece, by kind
	tempo                                        // being to move; and that, by the length of the turn
	bestThreat                                   // the biggest capture
	knightThreat                                 // the knights' biggest
	pawnThreat                                   // the pawns' biggest
	cleanThreat                                  // the biggest, less the piece that would be lost for it
	allThreats                                   // every capture together
	checkChance                                  // a check
	safeCheck                                    // one whose piece can't be taken
	tightCheck                                   // one that leaves the king a single square
	matingCheck                                  // one that seems to leave none
	likelyMate                                   // the square of that chance
	backedMate                                   // a queen's mate that first needs a knight behind it
	pressure                                     // attacks around the enemy king
	knightHoles                                  // unguarded squares from which a knight would check
	smothered                                    // an enemy king with no square to go to
	exposed                                      // the open lines to the enemy king
	knightRoom                                   // the squares that knights can go to
	sliderRoom                                   // and bishops, rooks and queens
	knightsNear                                  // knights close to the enemy king
	pawnAdvance                                  // how far the pawns have come
	pawnsGuard                                   // pieces that a pawn guards
	checking                                     // giving check now; second column only, like the next three
	movesLostToCheck                             // the moves that the check is likely to cost
	freeThreat                                   // the biggest capture, if the check costs the whole turn
	checkerHangs                                 // less the checking piece, if it can be taken
	cornering                                    // a lone enemy king near the edge
	closingIn                                    // the own king near to it
	penning                                      // and the little room that it has
	checksGiven                                  // under checks_to_win
	climbing                                     // under hill
	terms

	// FittedTerms is the number of terms that self-play can fit.
	FittedTerms = int(cornering)
)

// Expect turns a score into an expected result, from -1 for a loss to 1 for a
// win. Its tails are long, so that progress still counts in a won game.
func Expect(score float64) float64 { return score / math.Sqrt(score*score+4) }

// Slope returns how fast [Expect] rises at a score.
func Slope(score float64) float64 {
	s := score*score + 4
	return 4 / (s * math.Sqrt(s))
}

// Won is the score of a game that is won.
const Won = 100

// ScoreOf undoes [Expect].
func ScoreOf(expected float64) float64 {
	return max(-Won, min(Won, 2*expected/math.Sqrt(max(1-expected*expected, 1e-9))))
}

// A tally adds terms up for one side, and notes them in a trace if it has one.
type tally struct {
	weights, trace *Weights
	sign, sum      float64
}

func (t *tally) add(term term, column int, amount float64) {
	amount *= t.sign
	t.sum += t.weights[term][column] * amount
	if t.trace != nil {
		t.trace[term][column] += amount
	}
}
