package eval

import "github.com/houserook/houserook/internal/core/board"

// ruleTerms sums the terms that a side's traits add. moving is 1 if it is to move, and else 0.
func (e *Evaluator) ruleTerms(us, them *army, passed board.Bitboard) (sum Score) {
	w, moving := us.w, e.moving(us)
	if us.traits&drops != 0 {
		sum += e.pocketTerms(us, them)
	}
	if us.traits&countedChecks != 0 && them.royal {
		sum += e.checkTerms(us, them, moving)
	}
	if us.goal != 0 && us.king != board.NoSquare {
		sum += e.runTerms(us, them, moving)
	}
	if us.traits&explosions != 0 {
		sum += e.blastTerms(us, them, moving)
	}
	if us.traits&(loseAll|forcedCaptures) != 0 {
		sum += e.forcedTerms(us, them, moving)
	}
	if us.traits&(extinction|captureKing) != 0 {
		sum += e.vitalTerms(us, them, moving)
	}
	if us.traits&promotion != 0 {
		sum += e.pawnRaceTerms(us, them, passed, moving)
	}
	if us.traits&kingless != 0 {
		sum += e.phalanxTerms(us, them)
	}
	if us.traits&(loseAll|captureAll|kingless|onlyPawns) != 0 {
		sum += e.one(capped(w.PiecesLeft[:], us.all.Count()))
	}
	if us.traits&longTurns != 0 && moving == 1 {
		left := e.p.TurnLength() - e.p.MovesMade()
		sum += e.one(capped(w.MovesLeft[:], left)) + e.times(&w.Loose, min(left, 4)*(them.all&^them.attacks).Count())
	}
	return sum
}

// ruleDanger is what a side's traits add to the danger to its king.
func (e *Evaluator) ruleDanger(us, them *army, weak board.Bitboard) Score {
	w := us.w
	ring := board.KingAttacks(us.king) & us.squares
	sum := e.one(&w.DangerWaiting[e.moving(them)]) +
		e.each(&w.DangerGuard, ring&us.all) +
		e.one(capped(w.DangerFlights[:], (ring&^e.occupied&^them.attacks).Count()))
	if us.traits&drops != 0 {
		sum += e.dropDanger(us, them, weak)
	}
	if us.traits&countedChecks != 0 {
		sum += e.one(capped(w.DangerChecksNeeded[:], e.checksNeeded(them)))
	}
	return sum
}

func (e *Evaluator) moving(us *army) int { return int(e.p.Turn()^us.colour^1) & 1 }

// capped returns a table's weight for a count, where the last stands for any more.
func capped(table []Score, n int) *Score { return &table[min(max(n, 0), len(table)-1)] }

// reach returns the empty squares that a side could move to, near enough.
func (e *Evaluator) reach(us *army) board.Bitboard {
	by := &us.attacksBy
	return (us.forward(us.pawns) | by[board.Knight] | by[board.Bishop] | by[board.Rook] | by[board.Queen] | by[board.King]) &^ e.occupied
}

func (e *Evaluator) checksNeeded(us *army) int { return e.endings.ChecksToWin - e.p.Checks(us.colour) }

// checkTerms values the checks that a side has given, and its chances of the next.
func (e *Evaluator) checkTerms(us, them *army, moving int) Score {
	w, needed := us.w, e.checksNeeded(us)
	from := e.checkSquares(them)
	checks := from[board.Pawn] & (us.forward(us.pawns)&^e.occupied | us.attacksBy[board.Pawn]&them.all)
	for kind := board.Knight; kind <= board.Queen; kind++ {
		checks |= from[kind] & us.attacksBy[kind] &^ us.all
	}
	sum := e.one(capped(w.ChecksNeeded[:], needed)) + e.each(capped(w.OpenToKing[:], needed), from[board.Queen]&^e.occupied)
	if checks&^them.attacks != 0 {
		sum += e.one(capped(w.SafeCheck[moving][:], needed))
	}
	if checks != 0 {
		sum += e.one(capped(w.AnyCheck[moving][:], needed))
	}
	if checks.Several() {
		sum += e.one(capped(w.MoreChecks[moving][:], needed))
	}
	return sum
}

// checkSquares returns those from which each kind of piece would attack a side's king.
func (e *Evaluator) checkSquares(us *army) [kinds]board.Bitboard {
	diagonal, straight := board.BishopAttacks(us.king, e.occupied), board.RookAttacks(us.king, e.occupied)
	return [...]board.Bitboard{
		board.Pawn: board.PawnAttacks(us.colour, us.king), board.Knight: board.KnightAttacks(us.king),
		board.Bishop: diagonal, board.Rook: straight, board.Queen: diagonal | straight, board.King: 0,
	}
}

// forcedTerms values a side's say in what happens, where a capture must be made: the squares
// on which it can force the other side to capture, and those that it can go to without.
func (e *Evaluator) forcedTerms(us, them *army, moving int) Score {
	w, reach := us.w, e.reach(us)
	offers := reach & them.attacks
	unanswered := offers &^ us.attacksTwice &^ (us.forward(us.pawns) & us.attacks)
	return e.one(capped(w.Offers[moving][:], offers.Count())) +
		e.one(capped(w.CleanOffers[moving][:], unanswered.Count())) +
		e.one(capped(w.QuietSquares[:], (reach&^offers).Count())) +
		e.one(capped(w.Captures[moving][:], (us.attacks&them.all).Count()))
}

// vitalTerms is the burden of the pieces whose capture loses the game.
func (e *Evaluator) vitalTerms(us, them *army, moving int) (sum Score) {
	w, vital := us.w, e.p.Vital(us.colour)
	for s := range vital.Squares() {
		kind := e.kindAt(s)
		flights := e.p.TypeAt(s).Steps(us.colour, s, e.occupied) &^ them.attacks
		sum += e.one(&w.Vital[kind]) + e.times(&w.VitalAdvance[kind], us.rank(s)) + e.one(capped(w.VitalFlights[:], flights.Count()))
		lines := board.KnightAttacks(s)&them.attacksBy[board.Knight] |
			board.BishopAttacks(s, e.occupied)&(them.attacksBy[board.Bishop]|them.attacksBy[board.Queen]) |
			board.RookAttacks(s, e.occupied)&(them.attacksBy[board.Rook]|them.attacksBy[board.Queen])
		sum += e.each(&w.VitalExposed[moving], lines&^us.attacks&^them.all)
	}
	return sum + e.each(&w.VitalAttacked[moving], vital&them.attacks)
}

// kindAt returns the place in the tables of the piece on s: its family, but for a king that is not royal.
func (e *Evaluator) kindAt(s board.Square) board.Role {
	t := e.p.TypeAt(s)
	if t.Kind == board.King {
		return board.King
	}
	return t.Family
}

// phalanxTerms judges an army with no king, which stands or falls by keeping its pawns together and the enemy before them.
func (e *Evaluator) phalanxTerms(us, them *army) Score {
	w := us.w
	behind := us.squares &^ (us.pawns | ahead(us.colour, us.pawns|beside(us.pawns)))
	heavy := them.all & (e.p.Kind(board.Rook) | e.p.Kind(board.Queen))
	sum := e.each(&w.Outflanked, heavy&behind&ahead(them.colour, us.squares&^us.rows[us.lastRow])) +
		e.each(&w.Unsupported, us.pawns&^us.attacks) + e.each(&w.TwiceSupported, us.pawns&us.attacksTwice) +
		e.one(capped(w.SafePushes[:], e.safePushes(us, them).Count()))
	if (them.attacksBy[board.Rook]|them.attacksBy[board.Queen])&(us.rows[0]|us.rows[1])&^us.attacks&^us.all != 0 {
		sum += e.one(&w.Breach)
	}
	for file := range us.lastFile + 1 {
		sum += e.one(capped(w.PawnsOnFile[us.edge(board.Square(file))][:], (us.pawns & board.FileSquares(file)).Count()))
	}
	return sum
}
