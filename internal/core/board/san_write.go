package board

// SAN writes a legal move as people read it, with its check mark.
func (p *Position) SAN(m Move) string {
	var buffer [UsualMoves]Move
	next := *p
	next.Play(m)
	return p.BareSAN(m, p.Moves(buffer[:0])) + next.CheckMark()
}

// CheckMark returns "#" if the side to move is mated or a goal has been won, "+" if it is in check, and else "".
func (p *Position) CheckMark() string {
	switch {
	case p.Decided().Decisive:
		return "#"
	case !p.InCheck():
		return ""
	case p.HasMoves():
		return "+"
	default:
		return "#"
	}
}

// BareSAN writes one of the legal moves, which the caller has at hand, without its check mark.
func (p *Position) BareSAN(m Move, legal []Move) string {
	text := make([]byte, 0, 24)
	from, role := m.From(), p.Role(m.From())
	switch {
	case m.IsDuck():
		return "@" + from.String()
	case m.IsDrop():
		return p.Coordinates(m)
	case m.IsCastling() && m.To() > from:
		return string(m.appendSuffixes(append(text, "O-O"...)))
	case m.IsCastling():
		return string(m.appendSuffixes(append(text, "O-O-O"...)))
	case role != Pawn || p.special.Has(from): // a changed pawn needs its letter to be told from others
		text = append(append(text, p.Type(role).Letter), p.origin(m, legal)...)
	case from.File() != m.To().File(): // a capture, or a step onto a stack
		text = append(text, from.String()[0])
	}
	if p.IsCapture(m) {
		text = append(text, 'x')
	}
	text = append(text, m.To().String()...)
	if promotion := m.Promotion(); promotion != NoRole {
		text = append(text, '=', p.Type(promotion).Letter)
	}
	return string(m.appendSuffixes(text))
}

// origin returns as much of m's first square as tells it from the moves of like pieces.
func (p *Position) origin(m Move, legal []Move) string {
	from := m.From()
	var rivals Bitboard
	for _, other := range legal {
		if other.To() == m.To() && other.From() != from && p.Role(other.From()) == p.Role(from) {
			rivals |= other.From().Bit()
		}
	}
	switch name := from.String(); {
	case rivals == 0:
		return ""
	case rivals&FileSquares(from.File()) == 0:
		return name[:1]
	case rivals&RankSquares(White, from.Rank()) == 0:
		return name[1:]
	default:
		return name
	}
}
