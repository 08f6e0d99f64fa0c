package board

// A pocket counts the pieces in hand of each kind: the six, then those that a rule set adds.
type pocket [King + RoleLimit - FirstAdded]uint8

func pocketPlace(kind Role) Role {
	if kind >= FirstAdded {
		return kind - FirstAdded + King
	}
	return kind - Pawn
}

func pocketKind(place int) Role {
	if Role(place) >= King {
		return Role(place) - King + FirstAdded
	}
	return Role(place) + Pawn
}

// Pocket returns how many pieces of a kind c may drop.
func (p *Position) Pocket(c Colour, kind Role) int { return int(p.pockets[c&1][pocketPlace(kind)]) }

// Pocketed returns the kinds that c may drop.
func (p *Position) Pocketed(c Colour) (kinds Roles) {
	for place, n := range &p.pockets[c&1] {
		if n > 0 {
			kinds = kinds.With(pocketKind(place))
		}
	}
	return kinds
}

func (p *Position) addToPocket(c Colour, kind Role, n int) {
	count := &p.pockets[c&1][pocketPlace(kind)]
	p.hash ^= pocketKey(c, pocketPlace(kind), *count)
	*count += uint8(n)
	p.hash ^= pocketKey(c, pocketPlace(kind), *count)
}

// pocketAll gives the side to move the pieces on s, each as its plain kind or, if it was promoted, as a pawn.
// A king whose capture ends the game is not pocketed.
func (p *Position) pocketAll(s Square) {
	for layer, role := range [...]Role{p.Role(s), p.Covered(s)} {
		if p.promoted[layer].Has(s) {
			p.addToPocket(p.turn, Pawn, 1)
		} else if kind := p.Type(role).Kind; kind != NoRole && (kind != King || !p.Extras().Goal.OneKing()) {
			p.addToPocket(p.turn, kind, 1)
		}
	}
}

// Promoted returns the top pieces that were once pawns, where the rules need to know.
func (p *Position) Promoted() Bitboard { return p.promoted[0] }

// marksPromotions reports whether the rules need to know.
func (p *Position) marksPromotions() bool { return p.Extras().Drops || p.Extras().Goal == PromotePawn }

// setPromoted says whether the top piece on s, and the covered one, were once pawns.
func (p *Position) setPromoted(s Square, top, covered bool) {
	for layer, is := range [...]bool{top, covered} {
		if p.promoted[layer].Has(s) != is {
			p.promoted[layer] ^= s.Bit()
			p.hash ^= promotedKey(layer, s)
		}
	}
}

// putMarked is put for a piece that may once have been a pawn.
func (p *Position) putMarked(c Colour, role Role, s Square, promoted bool) {
	if p.put(c, role, s); promoted {
		p.setPromoted(s, true, p.promoted[1].Has(s))
	}
}

// dropMoves appends the drops that leave the king safe.
func (p *Position) dropMoves(list []Move) []Move {
	if p.pockets[p.turn] == (pocket{}) {
		return list
	}
	squares := p.placeable()
	if p.checkers|p.special != 0 {
		for s := range squares.Squares() {
			if !p.SafeToFill(s) {
				squares &^= s.Bit()
			}
		}
	}
	for place, n := range &p.pockets[p.turn] {
		kind, targets := pocketKind(place), squares
		if kind == Pawn {
			targets &^= p.EndRows()
		}
		for ; n > 0 && targets != 0; targets &= targets - 1 {
			list = append(list, newDrop(kind, targets.First()))
		}
	}
	return list
}

// drop puts a piece from the pocket on the board. Like a pawn's move, a pawn's drop restarts the quiet count.
func (p *Position) drop(kind Role, s Square) {
	p.addToPocket(p.turn, kind, -1)
	if p.put(p.turn, kind, s); kind == Pawn {
		p.quiet = 0
	}
}
