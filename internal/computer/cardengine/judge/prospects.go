package judge

import (
	"github.com/houserook/houserook/internal/computer/cardengine/chain"
	"github.com/houserook/houserook/internal/core/board"
)

// prospects is what one side could do in its next turn if the board stayed as it is.
type prospects struct {
	// Expected captures, in units of material.
	best, knights, pawns, clean, all float64
	// The chances of a check, by how good it is.
	checks     [mating + 1]float64
	backedMate float64
	// prize[kind][n] is what move n+1 of a kind adds to the best that fewer moves can do.
	prize [board.King + 1][chain.Depth]float64
}

func (pr *prospects) tallyProspects(t *tally, column int, chance float64) {
	t.add(bestThreat, column, chance*pr.best)
	t.add(knightThreat, column, chance*pr.knights)
	t.add(pawnThreat, column, chance*pr.pawns)
	t.add(cleanThreat, column, chance*pr.clean)
	t.add(allThreats, column, chance*pr.all)
	t.add(checkChance, column, chance*pr.checks[anyCheck])
	t.add(safeCheck, column, chance*pr.checks[safe])
	t.add(tightCheck, column, chance*pr.checks[tight])
	t.add(matingCheck, column, chance*pr.checks[mating])
	t.add(likelyMate, column, chance*pr.checks[mating]*pr.checks[mating])
	t.add(backedMate, column, chance*pr.backedMate)
}

// prospect finds what each kind of piece can reach in one move, in two, and so on: a flood
// fill, whose steps are its waves. It weighs each wave by the chance of having the cards for it.
func (j *Judge) prospect(p *board.Position, us, them *side) {
	us.prospects = prospects{}
	c, occupied, checks := us.colour, p.Occupied(), checkSquares(p, us.colour)
	targets := p.Side(them.colour) &^ p.Kind(board.King) &^ p.Shields()
	open := ^occupied | targets
	var knightWaves [chain.Depth]board.Bitboard

	for kind := board.Pawn; kind <= board.King; kind++ {
		wave, seen := p.Pieces(c, kind), board.Bitboard(0)
		var threat threat
		n := 0
		for ; n < us.horizon[kind] && wave != 0; n++ {
			reach := us.attacks[kind]
			if n > 0 {
				reach = Spread(kind, c, wave, occupied)
			}
			switch kind {
			case board.Pawn:
				reach = reach&targets | pawnPushes(c, wave, occupied)
			case board.Knight:
				knightWaves[n] = reach
			case board.King:
				reach &^= them.guards | them.backed
			}
			wave = reach & open &^ seen
			seen |= wave
			noted := &us.flood[kind][n]
			noted.squares, noted.check = wave, noCheck

			before := threat.top + checkPrize[threat.check]
			if captures := wave & targets; captures != 0 {
				j.capture(p, &threat, us, them, kind, n, captures)
			}
			if kind == board.Pawn && wave&board.RankSquares(c, 7) != 0 {
				threat.add(j.material.worth[c][board.Queen], 0, us.next.Run[kind][n])
			}
			if checking := wave & checks[kind]; checking != 0 {
				noted.check = gradeChecks(p, us, them, kind, checking)
				threat.addCheck(noted.check, us.next.Run[kind][n], &us.checks)
				if j.rules.CheckEndsMoves {
					wave &^= checking
				}
			}
			us.prize[kind][n] = threat.top + checkPrize[threat.check] - before
		}
		us.flooded[kind] = n
		us.addThreat(kind, &threat)
	}
	us.findBackedMate(p, them, &knightWaves)
}

// A threat is what one kind of piece can do: the best so far, and what is to be expected.
type threat struct {
	top, topClean    float64
	check            int
	best, clean, all float64
}

func (r *threat) add(gain, cost, chance float64) {
	r.all += chance * gain
	if gain > r.top {
		r.best += chance * (gain - r.top)
		r.top = gain
	}
	if gain -= cost; gain > r.topClean {
		r.clean += chance * (gain - r.topClean)
		r.topClean = gain
	}
}

func (r *threat) addCheck(grade int, chance float64, checks *[mating + 1]float64) {
	for ; r.check < grade; r.check++ {
		checks[r.check+1] += chance * (1 - checks[r.check+1])
	}
}

func (pr *prospects) addThreat(kind board.Role, r *threat) {
	pr.best, pr.clean, pr.all = max(pr.best, r.best), max(pr.clean, r.clean), pr.all+r.all
	switch kind {
	case board.Pawn:
		pr.pawns = r.best
	case board.Knight:
		pr.knights = r.best
	}
}

// capture adds the captures of move n+1. A guarded piece costs the one that takes
// it, unless that has another move to get away with, or the guard has no card.
func (j *Judge) capture(p *board.Position, r *threat, us, them *side, kind board.Role, n int, captures board.Bitboard) {
	chance, worth := us.next.Run[kind][n], &j.material.worth[them.colour]
	stranded := j.material.worth[us.colour][kind]
	if n+1 < chain.Depth && chance > 0 {
		stranded *= 1 - us.next.Run[kind][n+1]/chance
	}
	if pawns := captures & p.Kind(board.Pawn) &^ p.Stacked(); pawns != 0 {
		captures &^= pawns
		if pawns&^them.guards != 0 {
			r.add(worth[board.Pawn], 0, chance)
		} else {
			r.add(worth[board.Pawn], stranded/2, chance)
		}
	}
	for square := range captures.Squares() {
		r.add(worth[p.Family(square)]+worth[p.Type(p.Covered(square)).Family], stranded*them.recapture(square), chance)
	}
}

// recapture returns the chance of a card for the side's likeliest guard of a square.
func (s *side) recapture(square board.Square) (chance float64) {
	for guard := board.Pawn; guard <= board.King; guard++ {
		if s.attacks[guard].Has(square) {
			chance = max(chance, s.next.Run[guard][0])
		}
	}
	return chance
}

// Promise returns how much the side that waits on the last board scored could
// still gain, if its turn were not over and it had cards with the given odds.
func (j *Judge) Promise(waiter board.Colour, left *chain.Odds) float64 {
	const (
		ofPrizes = 1.3  // the weight of what it can reach
		farther  = 0.85 // and of each further move that it needs
		ofDanger = 0.5  // the share of what hangs that one move can save
		perMove  = 0.15
	)
	us, them := &j.sides[waiter], &j.sides[waiter.Other()]
	prizes := 0.0
	for kind := board.Pawn; kind <= board.King; kind++ {
		weight := ofPrizes
		for n := range us.horizon[kind] {
			prizes += weight * us.prize[kind][n] * left.Run[kind][n]
			weight *= farther
		}
	}
	danger := them.clean + them.checks[mating]
	return prizes + danger*(ofDanger*min(left.Moves, 1)+perMove*min(left.Moves, 2)) + perMove*left.Moves
}
