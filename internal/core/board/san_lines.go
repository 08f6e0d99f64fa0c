package board

// Replaying a file asks of each position only which sliders see one square. Two
// small tables answer that sooner than the large ones, which miss the cache.

// seeing returns those of sliders that have one of lines to s, with nothing between.
func seeing(lines *[64]Bitboard, s Square, sliders, occupied Bitboard) Bitboard {
	sliders &= lines[s&63]
	for set := sliders; set != 0; set &= set - 1 {
		from := set.First()
		if lines[s&63]&lines[from&63]&(Everywhere<<(s&63)^Everywhere<<(from&63))&occupied != 0 {
			sliders &^= from.Bit()
		}
	}
	return sliders
}

// plainAttackers is [Position.Attackers] for a board with no special pieces.
func (p *Position) plainAttackers(s Square, by Colour, occupied Bitboard) Bitboard {
	near := PawnAttacks(by.Other(), s)&p.kinds[Pawn] | KnightAttacks(s)&p.kinds[Knight] | KingAttacks(s)&p.kinds[King]
	side := p.sides[by&1]
	return side&near |
		seeing(&diagonalLines, s, side&(p.kinds[Bishop]|p.kinds[Queen]), occupied) |
		seeing(&straightLines, s, side&(p.kinds[Rook]|p.kinds[Queen]), occupied)
}

// PlayRecorded is [Position.Play] for a reader of files, which plays each move once.
func (p *Position) PlayRecorded(m Move) {
	from, to := m.From(), m.To()
	mayOfferEnPassant := p.Role(from) == Pawn && from^to == 16
	special := m&(sortBits|carryBit) != 0 || p.variant.Extras != nil || p.special != 0 || p.variant.Advanced || p.variant.CountChecks || p.enPassant != NoSquare
	if special || !p.plain(from, to) || p.castling != 0 && (p.castling|p.kinds[King])&(from.Bit()|to.Bit()) != 0 {
		p.Play(m)
		return
	}
	mover := p.turn
	p.quiet++
	p.moveNumber += int32(mover)
	p.movePlain(from, to)
	p.turn, p.hash = mover.Other(), p.hash^keys.black
	p.checkers = p.plainAttackers(p.King(p.turn), mover, p.Occupied())
	if mayOfferEnPassant {
		p.offerEnPassant((from + to) / 2)
	}
}
