package engine

import "github.com/houserook/houserook/internal/core/board"

// tradeValues are the round values by which exchanges are judged.
var tradeValues = [8]int{board.Pawn: 100, board.Knight: 350, board.Bishop: 350, board.Rook: 550, board.Queen: 1050}

// tradeValue is that of a role's family, with the role's own surplus on the same scale.
func tradeValue(p *board.Position, role board.Role) int {
	family, surplus := p.PieceSet().Worth(role)
	if family == board.King {
		return 0
	}
	return tradeValues[family&7] + surplus*7/6
}

// gain returns the material that a move wins if there is no answer.
func gain(p *board.Position, m board.Move) int {
	if m.IsEnPassant() {
		return tradeValues[board.Pawn]
	}
	value := tradeValue(p, p.Role(m.To()))
	if role := m.Promotion(); role != board.NoRole {
		value += tradeValue(p, role) - tradeValues[board.Pawn]
	}
	return value
}

// exchangeAtLeast is static exchange evaluation: it reports whether a move wins
// at least so much once both sides have captured on its square for as long as
// it pays them, each with its cheapest piece first.
func exchangeAtLeast(p *board.Position, m board.Move, least int) bool {
	if m.IsCastling() || m.IsSwap() {
		return least <= 0
	}
	if p.Variant().Extras != nil {
		if enough, known := extraExchange(p, m, least); known {
			return enough
		}
	}
	to, mover := m.To(), p.Mover(m)
	if role := m.Promotion(); role != board.NoRole {
		mover = role
	}
	balance := gain(p, m) - least
	if balance < 0 {
		return false
	}
	if balance -= tradeValue(p, mover); balance >= 0 {
		return true
	}

	occupied := p.Occupied() &^ m.From().Bit() &^ to.Bit()
	diagonal := (p.Kind(board.Bishop) | p.Kind(board.Queen)) &^ p.Unorthodox()
	straight := (p.Kind(board.Rook) | p.Kind(board.Queen)) &^ p.Unorthodox()
	attackers := p.AllAttackers(to, occupied) & occupied
	side := p.Turn().Other() // whoever is left to move has lost the argument
	for attackers&p.Side(side) != 0 {
		own, kind := attackers&p.Side(side), board.Pawn
		for own&p.Kind(kind) == 0 {
			kind++
		}
		if kind == board.King && attackers != own {
			break
		}
		from := (own & p.Kind(kind)).First()
		side = side.Other()
		if balance = -balance - 1 - tradeValue(p, p.Role(from)); balance >= 0 {
			break
		}
		occupied &^= from.Bit()
		attackers |= board.BishopAttacks(to, occupied)&diagonal | board.RookAttacks(to, occupied)&straight
		attackers &= occupied
	}
	return side != p.Turn()
}
