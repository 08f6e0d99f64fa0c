package board

// SkipMove plays the null move of annotated games, "--". Unlike [Position.Pass]
// it counts as a move. The side to move must not be in check.
func (p *Position) SkipMove() {
	p.hash ^= p.turnKey()
	p.quiet++
	p.moveNumber += int32(p.turn)
	p.made = 0
	p.Pass()
	p.hash ^= p.turnKey()
}
