package eval

import "github.com/houserook/houserook/internal/core/board"

// The numbers here are estimates, in hundredths of a pawn. None has been fitted.
const (
	perMove        = 5   // for each square that an officer reaches
	pawnAtFarRow   = 160 // a pawn gains this by the cube of the way that it has come
	perRaceRow     = 130
	nearKing       = 22  // for each attack next to the enemy king, where a drop or a blast can follow
	lastOfKind     = 60  // the burden of a piece whose loss is extinction
	unstoppable    = 900 // a pawn that no other can stop, where promoting wins
	perPieceToLose = 90
	inPocket       = 30 // beyond the piece's value
)

// A Judge returns the worth of a position to the side to move, within ±[Most].
type Judge interface {
	Evaluate(p *board.Position) int
}

// ForGame returns an evaluator for the games under a position's rules.
func ForGame(p *board.Position, endings board.Endings) Judge {
	fitted := New(For(p.Variant()), endings)
	if p.Variant().Extras == nil {
		return fitted
	}
	return general{fitted}
}

// general judges positions under [board.Extras]. It starts from the fitted
// terms where the game is near enough to chess, and otherwise from material and mobility.
type general struct{ fitted *Evaluator }

func (g general) Evaluate(p *board.Position) int {
	us, them := p.Turn(), p.Turn().Other()
	value := ExtraTerms(p)
	switch goal := p.Extras().Goal; {
	case goal == board.LoseAll:
	case goal == board.RaceKings:
		value += (g.basics(p, us) - g.basics(p, them)) / 2
	case LikeChess(p):
		value += g.fitted.Evaluate(p)
	default:
		value += g.basics(p, us) - g.basics(p, them)
	}
	return min(max(value, -Most), Most)
}

// LikeChess reports whether weights that were fitted for chess say much of a position.
func LikeChess(p *board.Position) bool {
	x := p.Extras()
	return p.Shape() == board.FullBoard && !x.Explosions && x.Goal.OneKing() && p.Kind(board.Pawn)&p.EndRows() == 0 &&
		p.OfKind(board.White, board.King) != 0 && p.OfKind(board.Black, board.King) != 0
}

// basics sums a side's material and mobility, how far its pawns have come, and how it hems in a lone king.
func (g general) basics(p *board.Position, c board.Colour) (sum int) {
	last, occupied := p.Shape().Rows-1, p.Occupied()
	for s := range p.Side(c).Squares() {
		t := p.TypeAt(s)
		if sum += t.Value; t.Kind == board.Pawn {
			row := p.RowOf(c, s)
			sum += pawnAtFarRow*row*row*row/(last*last*last) + 3*(board.PawnAttacks(c, s)&p.Side(c)).Count()
		} else if t.Family != board.King {
			sum += perMove * (t.Attacks(c, s, occupied) &^ p.Side(c)).Count()
		}
	}
	ours, theirs := p.OfKind(c, board.King).First(), p.OfKind(c.Other(), board.King).First()
	if theirs != board.NoSquare && p.Side(c.Other()).Count() <= 2 && p.Side(c).Count() > p.Side(c.Other()).Count() {
		sum += 25 * stepsTo(theirs, p.Shape().Hill())
		if ours != board.NoSquare && !p.Extras().Explosions {
			sum -= 10 * distance(ours, theirs)
		}
	}
	if endings := &g.fitted.endings; endings.Hill && ours != board.NoSquare {
		sum += hillBonus[min(stepsTo(ours, p.Shape().Hill()), len(hillBonus)-1)]
	} else if endings.ChecksToWin > 0 {
		sum += lastCheckBonus / max(endings.ChecksToWin-p.Checks(c), 1)
	}
	return sum
}

func stepsTo(from board.Square, targets board.Bitboard) int {
	steps := board.MaxSize
	for s := range targets.Squares() {
		steps = min(steps, distance(from, s))
	}
	return steps
}

// ExtraTerms returns what the extra rules add to the worth of a position, for the side to move.
func ExtraTerms(p *board.Position) int {
	return extraTerms(p, p.Turn()) - extraTerms(p, p.Turn().Other())
}

func extraTerms(p *board.Position, c board.Colour) (sum int) {
	x := p.Extras()
	if x.Drops && x.Goal != board.LoseAll {
		sum += pocketValue(p, c)
	}
	if king := p.King(c.Other()); (x.Drops || x.Explosions) && king != board.NoSquare {
		for s := range board.KingAttacks(king).Squares() {
			if x.Drops || p.Side(c.Other()).Has(s) {
				sum += nearKing * (p.Attackers(s, c, p.Occupied()) &^ p.Kind(board.King)).Count()
			}
		}
	}
	switch x.Goal {
	case board.RaceKings:
		sum += perRaceRow * p.King(c).Rank()
	case board.LoseAll:
		sum += freedom(p, c) - perPieceToLose*(p.Side(c).Count()+len(p.PocketLetters(c)))
	case board.CaptureKind:
		sum -= scarcity(p, c)
	case board.PromotePawn:
		sum += pawnRace(p, c)
	default:
	}
	return sum
}

func pocketValue(p *board.Position, c board.Colour) (sum int) {
	for kinds, kind := p.Pocketed(c), board.Pawn; kinds>>kind != 0; kind++ {
		if kinds.Has(kind) {
			sum += p.Pocket(c, kind) * (p.Type(kind).Value + inPocket)
		}
	}
	return sum
}

// freedom values a choice of moves, which is what keeps a side from being fed captures.
func freedom(p *board.Position, c board.Colour) int {
	var reached board.Bitboard
	for s := range p.Side(c).Squares() {
		reached |= p.TypeAt(s).Steps(c, s, p.Occupied())
	}
	return 4*perMove*min(reached.Count(), 12) + 100*min(p.Side(c).Count(), 4)
}

// scarcity is the burden of being down to the last piece of a kind, the more so if it is attacked.
func scarcity(p *board.Position, c board.Colour) (sum int) {
	for s := range p.Side(c).Squares() {
		if kind := p.TypeAt(s).Kind; p.Began(c, kind) > 0 && !p.OfKind(c, kind).Several() {
			sum += lastOfKind * (1 + p.Attackers(s, c.Other(), p.Occupied()).Count())
		}
	}
	return sum
}

// pawnRace values a side's foremost pawn that has no enemy pawn before it, on its file or the next.
func pawnRace(p *board.Position, c board.Colour) (best int) {
	them := c.Other()
	blocked := ahead(them, p.Pieces(them, board.Pawn)|beside(p.Pieces(them, board.Pawn)))
	worth := unstoppable
	if p.Side(them) != p.Pieces(them, board.Pawn) {
		worth /= 6
	}
	for s := range (p.Pieces(c, board.Pawn) &^ blocked).Squares() {
		best = max(best, worth*(p.RowOf(c, s)+2)/p.Shape().Rows)
	}
	return best
}
