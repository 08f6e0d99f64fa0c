package board

// Perft counts the sequences of depth legal moves. It ignores every ending but
// the lack of a move. The last move of each is counted, not played.
func (p *Position) Perft(depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	var buffer [UsualMoves]Move
	moves := p.Moves(buffer[:0])
	switch {
	case depth == 1:
		return uint64(len(moves))
	case depth == 2 && p.simple() && !p.variant.Declare:
		return p.countReplies(moves)
	}
	var count uint64
	for _, m := range moves {
		next := *p
		next.Play(m)
		count += next.Perft(depth - 1)
	}
	return count
}

// countReplies sums the replies to each move. Most are counted on a sketch of
// the position; a move or a reply that is out of the ordinary gets the real one.
func (p *Position) countReplies(moves []Move) uint64 {
	us, them := p.turn, p.turn.Other()
	before, rules := p.sketchFor(them), p.sketchRulesFor(them)
	passable := (p.Pieces(them, Pawn) & RankSquares(us, 3)).sideways()

	var after sketch
	total := 0
	for _, m := range moves {
		count, from, to := uncountable, m.From(), m.To()
		if offersEnPassant := from^to == 16 && passable.Has(to); m&sortBits == 0 && !offersEnPassant {
			landing := to.For(them) & 63
			after.follow(&before, (from.For(them) & 63).Bit(), landing.Bit())
			if p.variant.Advanced {
				after.addRank(p.rankByDeed(m, p.Role(from), p.cells[to]), landing)
			}
			count = after.countMoves(&rules)
		}
		if count == uncountable {
			next := *p
			next.Play(m)
			count = int(next.Perft(1))
		}
		total += count
	}
	return uint64(total)
}
