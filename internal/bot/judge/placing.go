package judge

import "github.com/houserook/houserook/internal/board"

// tallyPlacing adds the lasting merits of where one side's pieces stand.
func (j *Judge) tallyPlacing(t *tally, p *board.Position, us, them *side, column int) {
	c, cards := us.colour, j.usual[us.colour]
	own, king := p.Side(c), p.King(them.colour)
	knights, knightMoves := p.Pieces(c, board.Knight), 0.0
	if knights != 0 {
		knightMoves = 0.3 + cards.Mean[board.Knight]
	}

	var attacks, room, lines float64
	for kind := board.Bishop; kind <= board.Queen; kind++ {
		if us.attacks[kind] != 0 {
			moves := 0.2 + cards.Mean[kind]
			attacks += moves * count(us.attacks[kind]&them.attacks[board.King])
			room += moves * count(us.attacks[kind]&^own)
			lines += moves
		}
	}
	near := Spread(board.Knight, c, them.attacks[board.King], 0)
	t.add(pressure, column, attacks+count((us.attacks[board.Pawn]|us.attacks[board.Knight])&them.attacks[board.King])/2)
	t.add(sliderRoom, column, room)
	t.add(exposed, column, lines*count(Spread(board.Queen, c, king.Bit(), p.Side(them.colour))))
	t.add(knightHoles, column, knightMoves*count(board.KnightAttacks(king)&^them.guards))
	t.add(knightRoom, column, knightMoves*count(us.attacks[board.Knight]&^own))
	t.add(knightsNear, column, knightMoves*count(us.attacks[board.Knight]&near&^own)/2)
	if them.flights == 0 {
		t.add(smothered, column, knightMoves+lines)
	}

	pawns := p.Pieces(c, board.Pawn)
	advance := count(pawns&board.RankSquares(c, 2))/4 + count(pawns&board.RankSquares(c, 3))/2 +
		count(pawns&board.RankSquares(c, 4)) + 2*count(pawns&board.RankSquares(c, 5)) + 4*count(pawns&board.RankSquares(c, 6))
	t.add(pawnAdvance, column, advance*(0.2+cards.Mean[board.Pawn]+2*j.ledger.lonely[them.colour]))
	t.add(pawnsGuard, column, cards.Run[board.Pawn][0]*count(us.attacks[board.Pawn]&own&^pawns))

	for square := range (own & p.Ranked()).Squares() {
		t.add(rank, int(p.Role(square).Kind()-board.Pawn), 1)
	}
	if lonely := j.ledger.lonely; lonely[them.colour] > max(0.5, lonely[c]) {
		tallyHunt(t, p, c, column, 2*lonely[them.colour]-1)
	}
	j.tallyOtherWins(t, p, us, column)
}

// tallyHunt guides the stronger side of an ending towards the mate.
func tallyHunt(t *tally, p *board.Position, c board.Colour, column int, lead float64) {
	king, hunters := p.King(c.Other()), p.Side(c)&^p.Kind(board.Pawn)&^p.Kind(board.King)
	closeness := float64(2 * (4 - distance(p.King(c), king)))
	for square := range hunters.Squares() {
		closeness += float64(4-max(2, distance(square, king))) / 2
	}
	t.add(cornering, column, lead*float64(offCentre(king)))
	t.add(closingIn, column, lead*closeness)
}

// tallyOtherWins adds the progress towards the wins that house rules can offer.
func (j *Judge) tallyOtherWins(t *tally, p *board.Position, us *side, column int) {
	if needed := j.rules.Endings.ChecksToWin; needed > 0 {
		toGo := float64(max(1, needed-p.Checks(us.colour)))
		t.add(checksGiven, column, (1+us.checks[anyCheck]/2)/toGo)
	}
	if j.rules.Endings.Hill {
		king := p.King(us.colour)
		steps := max(1, 3-king.File(), king.File()-4, 3-king.Rank(), king.Rank()-4)
		t.add(climbing, column, (0.3+j.usual[us.colour].Mean[board.King])/float64(steps))
	}
}
