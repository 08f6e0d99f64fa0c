package judge

import "github.com/houserook/houserook/internal/core/board"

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
	t.add(pawnAdvance, column, advance*(0.2+cards.Mean[board.Pawn]+2*j.material.lonely[them.colour]))
	t.add(pawnsGuard, column, cards.Run[board.Pawn][0]*count(us.attacks[board.Pawn]&own&^pawns))

	for square := range (own & p.Special()).Squares() {
		switch piece := p.TypeAt(square); {
		case piece.Standard:
			t.add(rank, int(piece.Family-board.Pawn), 1)
		case piece.Family == board.King: // its added moves, as so many pawns
			t.sum += t.sign * j.material.worth[c][board.Pawn] * float64(piece.Surplus) / 100
		default: // the weights know only its family, so it counts in proportion to that
			t.sum += t.sign * j.material.worth[c][piece.Family] * float64(piece.Surplus) / float64(piece.Value-piece.Surplus)
		}
	}
	j.tallyMopUp(t, p, us, them, column)
	j.tallyOtherWins(t, p, us, column)
}
