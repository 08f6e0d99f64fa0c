package eval

import "github.com/houserook/houserook/internal/core/board"

const structureBits = 13

// structure is the judgement of the pawns and kings alone. They move seldom, so it is cached.
type structure struct {
	key    uint64
	score  Score
	passed board.Bitboard
}

func (e *Evaluator) structure(white, black *army) *structure {
	key := e.p.PawnKey() ^ (uint64(white.king)<<7|uint64(black.king))*0x9e3779b97f4a7c15
	s := &e.structures[key>>(64-structureBits)]
	if s.key != key || e.tracing() {
		*s = structure{key: key, passed: passedPawns(white, black) | passedPawns(black, white)}
		s.score = e.pawns(white, black, s.passed) + e.shelter(white, black)
		s.score -= e.pawns(black, white, s.passed) + e.shelter(black, white)
	}
	return s
}

func passedPawns(us, them *army) board.Bitboard {
	guarded := ahead(them.colour, them.pawns|beside(them.pawns)|us.pawns)
	return us.pawns &^ guarded
}

func (e *Evaluator) pawns(us, them *army, passed board.Bitboard) Score {
	e.countFor(us)
	w := us.w
	flanks := beside(us.pawns)
	covered := flanks | ahead(us.colour, flanks) // a neighbour is level or behind
	isolated := us.pawns &^ covered &^ ahead(them.colour, flanks)
	stopped := them.forward(them.pawns | them.forward(beside(them.pawns)))
	backward := us.pawns & stopped &^ covered &^ isolated
	unopposed := us.pawns &^ ahead(them.colour, them.pawns)
	supported, rammed := us.forward(flanks), them.forward(them.pawns)

	sum := e.each(&w.Material[board.Pawn], us.pawns) +
		e.each(&w.Isolated, isolated) +
		e.each(&w.Backward, backward) +
		e.each(&w.Exposed, (isolated|backward)&unopposed) +
		e.each(&w.Doubled, us.pawns&us.forward(us.pawns)&^supported)

	for s := range us.pawns.Squares() {
		rank := us.rank(s)
		sum += e.one(&w.Square[board.Pawn][rank][us.edge(s)])
		if flanks.Has(s) {
			sum += e.one(&w.Abreast[rank])
		}
		if supported.Has(s) {
			sum += e.one(&w.Supported[rank])
		}
		switch {
		case rammed.Has(s):
			sum += e.one(&w.Rammed[rank])
		case passed.Has(s):
			sum += e.passedPawn(us, them, s)
		case unopposed.Has(s) && isCandidate(us, them, s):
			sum += e.one(&w.Candidate[rank])
		}
	}
	return sum
}

// isCandidate reports whether a pawn has as many helpers as there are enemy pawns to pass.
func isCandidate(us, them *army, s board.Square) bool {
	sides := beside(s.Bit())
	helpers := us.pawns & (sides | them.forward(sides))
	return helpers.Count() >= (them.pawns & ahead(us.colour, sides)).Count()
}

func (e *Evaluator) passedPawn(us, them *army, s board.Square) Score {
	w, rank, stop := us.w, us.rank(s), us.forward(s.Bit()).First()
	return e.one(&w.Passed[rank]) +
		e.one(&w.PassedFile[us.edge(s)]) +
		e.times(&w.PassedOwnKing[rank], min(distance(us.king, stop), 5)) +
		e.times(&w.PassedEnemyKing[rank], min(distance(them.king, stop), 5))
}

// passers judges what the pieces do for and against the passed pawns.
func (e *Evaluator) passers(us, them *army, passed board.Bitboard) Score {
	w := us.w
	var sum Score
	for s := range passed.Squares() {
		rank, stop, path := us.rank(s), us.forward(s.Bit()), ahead(us.colour, s.Bit())&us.squares
		if e.p.Special().Has(s) {
			sum += e.one(&w.PassedRanked[rank])
		}
		if path&e.occupied == 0 && e.outruns(us, them, s) {
			sum += e.one(&w.Unstoppable)
		}
		if rank < 3 {
			continue
		}
		switch {
		case stop&e.occupied != 0:
			sum += e.one(&w.PassedBlocked[rank])
		case path&(them.attacks|them.all) == 0:
			sum += e.one(&w.PassedSafePath[rank])
		case stop&them.attacks == 0:
			sum += e.one(&w.PassedSafeStep[rank])
		}
		if stop&us.attacks != 0 {
			sum += e.one(&w.PassedEscorted[rank])
		}
		if ahead(them.colour, s.Bit())&us.all&e.p.Kind(board.Rook) != 0 {
			sum += e.one(&w.PassedRook)
		}
	}
	return sum
}

// outruns applies the rule of the square to an enemy that has only its king to give chase.
func (e *Evaluator) outruns(us, them *army, s board.Square) bool {
	if them.all&^them.pawns&^them.king.Bit() != 0 {
		return false
	}
	if them.king == board.NoSquare {
		return true
	}
	chase := distance(them.king, (board.FileSquares(s.File()) & e.p.FarRow(us.colour)).First())
	if e.p.Special().Has(them.king) {
		chase = (chase + 1) / 2
	}
	if e.p.Turn() == them.colour {
		chase--
	}
	return min(us.lastRow-e.p.RowOf(us.colour, s), 5) < chase
}

// space counts the safe central squares at home, which matter more with more pieces to house.
func (e *Evaluator) space(us, them *army) Score {
	pieces := (us.all &^ us.pawns).Count()
	if pieces < 5 {
		return 0
	}
	room := us.centreFiles & us.half &^ us.rows[0] &^ us.pawns &^ them.attacksBy[board.Pawn]
	sheltered := room & ahead(them.colour, us.pawns) &^ them.attacks
	return e.times(&us.w.Space, (room.Count()+sheltered.Count())*(pieces-4)/4)
}
