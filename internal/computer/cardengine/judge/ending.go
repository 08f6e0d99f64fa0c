package judge

import "github.com/houserook/houserook/internal/core/board"

// tallyMopUp guides the stronger side of an ending towards the mate. A king that
// may pass can't be squeezed, only checked towards the edge, and that takes the
// attacker's king in front of it.
func (j *Judge) tallyMopUp(t *tally, p *board.Position, us, them *side, column int) {
	bareness, lead := 2*j.material.lonely[them.colour]-1, j.material.lonely[them.colour]-j.material.lonely[us.colour]
	if bareness <= 0 || lead <= 0 {
		return
	}
	if j.Solved(p) {
		const atMate = 1.6 // about what the three terms below then come to
		t.add(cornering, column, atMate*rookProgress(p, us.colour))
		return
	}
	urge, king := bareness*bareness*min(1, 4*lead), p.King(them.colour)
	if column == waiting && p.InCheck() && them.flights != 0 {
		king = innermost(them.flights)
	}
	t.add(cornering, column, urge*outwards(king)/3)
	t.add(closingIn, column, urge*(4-apart(p.King(us.colour), facing(king))))
	t.add(penning, column, urge*(1-count(pen(king, us.guards|us.backed|p.Side(them.colour)))/64))
}

// outwards grows by 1 with each ring from the centre, and a little towards the corners.
func outwards(s board.Square) float64 {
	files, ranks := offCentre(s)
	return float64(max(files, ranks)) + float64(min(files, ranks))/4
}

func innermost(squares board.Bitboard) board.Square {
	best := squares.First()
	for s := range squares.Squares() {
		if outwards(s) < outwards(best) {
			best = s
		}
	}
	return best
}

// facing returns the square two steps in from a king, away from its nearest edge.
func facing(king board.Square) board.Square {
	inwards := func(line int) int { return line + 2 - line/4*4 }
	if files, ranks := offCentre(king); files > ranks {
		return board.At(inwards(king.File()), king.Rank())
	}
	return board.At(king.File(), inwards(king.Rank()))
}

// pen returns the squares that a king can walk to without crossing a wall.
func pen(king board.Square, walls board.Bitboard) board.Bitboard {
	room := king.Bit()
	for before := board.Bitboard(0); room != before; {
		before, room = room, room|Spread(board.King, board.White, room, 0)&^walls
	}
	return room
}

// stalemateRisk returns the chance that the side to move gives stalemate, because
// the other is already stuck and it holds no card to change that.
func (j *Judge) stalemateRisk(p *board.Position) float64 {
	mover, waiter := &j.sides[p.Turn()], &j.sides[p.Turn().Other()]
	pawns := p.Pieces(waiter.colour, board.Pawn)
	switch {
	case waiter.flights != 0 || (p.Side(waiter.colour) &^ pawns).Several() || j.rules.Endings.StalemateScore > 0:
		return 0
	case pawnPushes(waiter.colour, pawns, p.Occupied())|waiter.attacks[board.Pawn]&p.Side(mover.colour) != 0:
		return 0
	default:
		return max(0, 1-mover.next.Moves)
	}
}

// tallyOtherWins adds the progress towards the wins that house rules can offer.
func (j *Judge) tallyOtherWins(t *tally, p *board.Position, us *side, column int) {
	if needed := j.rules.Endings.ChecksToWin; needed > 0 {
		toGo := float64(max(1, needed-p.Checks(us.colour)))
		t.add(checksGiven, column, (1+us.checks[anyCheck]/2)/toGo)
	}
	if j.rules.Endings.Hill {
		files, ranks := offCentre(p.King(us.colour))
		steps := max(1, files, ranks)
		t.add(climbing, column, (0.3+j.usual[us.colour].Mean[board.King])/float64(steps))
	}
}
