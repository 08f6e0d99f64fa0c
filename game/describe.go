package game

import (
	"strings"

	"github.com/houserook/houserook/internal/core/board"
)

// describeMove fills in what m, one of the legal moves, does on the board.
func (o *Option) describeMove(p *board.Position, m board.Move, legal []board.Move) {
	o.From, o.To = m.From().String(), p.Target(m).String()
	switch {
	case m.IsDuck():
		o.Kind, o.From = KindDuck, ""
	case m.IsDrop():
		o.Drop, o.From = lowerLetter(p, m.Dropped()), ""
	}
	o.Swap, o.Carry, o.Decline = m.IsSwap(), m.Carries(), m.Declines()
	if m.IsCastling() {
		king, rook := m.CastlingSquares()
		o.Castle = &Castle{KingTo: king.String(), RookFrom: m.To().String(), RookTo: rook.String()}
	}
	if role := m.Promotion(); role != board.NoRole {
		o.Promotion = lowerLetter(p, role)
	}
	if victim := p.Victim(m); victim != board.NoSquare {
		o.Captured = p.Letters(victim)
	}
	after := *p
	after.Play(m)
	if o.SAN = p.BareSAN(m, legal) + after.CheckMark(); o.Captured != "" && p.Extras().Explosions {
		o.Blast = squareNames(p.Blast(m.To()) &^ (m.From().Bit() &^ p.Stacked()))
	}
	if p.Variant().Advanced {
		unranked := withoutEarning(p)
		unranked.Play(m)
		o.Earned = earned(&unranked, &after)
	}
}

// squareNames returns nil for no squares.
func squareNames(squares board.Bitboard) (names []string) {
	for s := range squares.Squares() {
		names = append(names, s.String())
	}
	return names
}

func lowerLetter(p *board.Position, role board.Role) string {
	return strings.ToLower(string(p.Type(role).Letter))
}

func withoutEarning(p *board.Position) board.Position {
	other := *p
	other.Variant().Advanced = false
	return other
}

// earned compares the board after a change with what it would be had no rank been earned.
func earned(unranked, after *board.Position) []Earned {
	var ranks []Earned
	for s := range (after.Special() | after.Stacked()).Squares() {
		seat := seatOf(after.Piece(s).Colour)
		if role := after.Role(s); role != unranked.Role(s) {
			ranks = append(ranks, Earned{seat, s.String(), after.Type(role).Name})
		}
		if role := after.Covered(s); role != unranked.Covered(s) {
			ranks = append(ranks, Earned{seat, s.String(), after.Type(role).Name})
		}
	}
	return ranks
}

// checkedKing returns the square of the king in check, or "". In a turn of
// several actions it may be that of the player who waits.
func checkedKing(p *board.Position) string {
	for _, c := range [...]board.Colour{board.White, board.Black} {
		if p.KingAttackers(c) != 0 && !p.Decided().Over() {
			return p.King(c).String()
		}
	}
	return ""
}
