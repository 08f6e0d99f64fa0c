package board

// Perft counts the sequences of depth legal moves. It ignores every ending but
// the lack of a move. The last move of each is counted, not played.
func (p *Position) Perft(depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	var buffer [UsualMoves]Move
	moves := p.Moves(buffer[:0])
	if depth == 1 {
		return uint64(len(moves))
	}
	var count uint64
	for _, m := range moves {
		next := *p
		next.Play(m)
		count += next.Perft(depth - 1)
	}
	return count
}
