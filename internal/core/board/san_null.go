package board

// SkipMove plays the null move of annotated games, "--". Unlike [Position.Pass]
// it counts as a move. The side to move must not be in check.
func (p *Position) SkipMove() {
	p.quiet++
	p.moveNumber += int32(p.turn)
	p.Pass()
}
