package deck

import (
	"slices"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/rules"
)

// Moves appends the chess moves that are open to the player whose turn it is, whatever their cards.
func (t *Table) Moves(list []board.Move) []board.Move {
	if t.Frozen() {
		return list
	}
	return t.thawed(t.Board.Moves(list), len(list))
}

// thawed drops the moves from list[start:] that would shift a frozen piece or cover it, unless they answer a check.
func (t *Table) thawed(list []board.Move, start int) []board.Move {
	stuck := t.Frost & t.Board.Side(t.Board.Turn())
	if stuck == 0 || t.Board.InCheck() {
		return list
	}
	free := slices.DeleteFunc(list[start:], func(m board.Move) bool { return stuck.Has(m.From()) || stuck.Has(m.To()) })
	return list[:start+len(free)]
}

// Targets appends a, completed, once for each way to carry out a step on the board. moves is what [Table.Moves] gives.
func (t *Table) Targets(list []Action, a Action, s *Step, moves []board.Move) []Action {
	if a.Form = Move; s.Verb != rules.VerbMove {
		a.Form = boardForms[s.Verb]
	}
	switch {
	case a.ChangesBoard() && t.Frozen(), s.Piece == SamePiece && t.Turn.LastMoved == board.NoSquare:
		return list
	case t.Rules.Unseen:
		return append(list, a)
	}
	switch a.Form {
	case Move:
		return t.movesOf(list, a, s, moves)
	case Promote:
		return t.promotions(list, a)
	case Heal:
		return t.heals(list, a, s)
	case Swap:
		return t.swaps(list, a, s)
	default:
		return t.onePiece(list, a, s)
	}
}

func (t *Table) movesOf(list []Action, a Action, s *Step, moves []board.Move) []Action {
	p := &t.Board
	if s.Gait != nil {
		var buffer [board.UsualMoves]board.Move
		moves = t.thawed(p.MovesAs(buffer[:0], s.Gait, t.ofKinds(p.Turn(), s.Kinds)), 0)
	}
	for _, a.Move = range moves {
		switch m := a.Move; {
		case !s.Kinds.Has(p.Type(p.Mover(m)).Kind):
		case s.Only != "" && (s.Only == OnlyCapture) != p.IsCapture(m):
		case s.Piece != "" && (s.Piece == SamePiece) != (m.From() == t.Turn.LastMoved):
		case s.ownHalf && !p.OwnHalf(p.Turn()).Has(m.Landing()):
		default:
			list = append(list, a)
		}
	}
	return list
}

// ofKinds returns a side's uncovered pieces of some kinds.
func (t *Table) ofKinds(c board.Colour, kinds board.Roles) (set board.Bitboard) {
	for s := range t.Board.Side(c).Squares() {
		if kinds.Has(t.Board.TypeAt(s).Kind) {
			set |= s.Bit()
		}
	}
	return set
}

func (t *Table) promotions(list []Action, a Action) []Action {
	for a.Kind = board.Knight; a.Kind <= board.Rook; a.Kind++ {
		if t.Rules.KingCard == "any" || t.HasLost(a.Kind) {
			for a.Square = range t.Board.Pieces(t.Board.Turn(), board.Pawn).Squares() {
				list = t.unlessBarred(list, a)
			}
		}
	}
	return list
}

// unlessBarred appends a promotion, a heal or a rank, unless it would attack a king where nothing may.
func (t *Table) unlessBarred(list []Action, a Action) []Action {
	if t.Board.Extras().NoChecks && !t.Board.Allows(a.Change) {
		return list
	}
	return append(list, a)
}

// HasLost reports whether the player has fewer of a kind than chess starts with. Nobody gets back a king that the goal is about.
func (t *Table) HasLost(kind board.Role) bool {
	p := &t.Board
	return p.Owns(p.Turn(), kind) < p.FullCount(p.Turn(), kind) && (kind != board.King || !p.Extras().Goal.OneKing())
}

func (t *Table) heals(list []Action, a Action, s *Step) []Action {
	us := t.Board.Turn()
	home := t.Board.Row(us, 0) | t.Board.Row(us, 1)
	for a.Square = range (home &^ t.Board.Occupied()).Squares() {
		if a.Kind = t.Board.HomeKind(us, a.Square); a.Kind != board.NoRole && s.Kinds.Has(a.Kind) && t.HasLost(a.Kind) && t.Board.SafeToFill(a.Square) {
			list = t.unlessBarred(list, a)
		}
	}
	return list
}

// swaps lists each pair once, the lower square first.
func (t *Table) swaps(list []Action, a Action, s *Step) []Action {
	p := &t.Board
	rest := t.ofKinds(p.Turn(), s.Kinds) &^ p.Stacked() &^ t.Frost
	for a.Square = range rest.Squares() {
		rest &^= a.Square.Bit()
		for a.Other = range rest.Squares() {
			if p.MayStand(p.Role(a.Square), a.Other) && p.MayStand(p.Role(a.Other), a.Square) && p.Allows(a.Change) {
				list = append(list, a)
			}
		}
	}
	return list
}

// onePiece lists the shields, frosts, sacrifices and ranks.
func (t *Table) onePiece(list []Action, a Action, s *Step) []Action {
	p, us := &t.Board, t.Board.Turn()
	pieces := t.ofKinds(us, s.Kinds)
	switch a.Form {
	case Freeze:
		pieces = t.ofKinds(us.Other(), s.Kinds) &^ t.Frost
	case Shield, Sacrifice:
		pieces &^= p.OfKind(us, board.King)
	}
	for a.Square = range pieces.Squares() {
		if a.Form == Rank {
			for _, rank := range p.TypeAt(a.Square).Ranks {
				a.Kind = rank.Role
				list = t.unlessBarred(list, a)
			}
		} else if a.Form != Sacrifice || p.Allows(a.Change) {
			list = append(list, a)
		}
	}
	return list
}

// gains appends a once for each card on sale whose cost is within the bounds.
func (t *Table) gains(list []Action, a Action, least, most int) []Action {
	for _, a.Gained = range t.Rules.ByCost {
		if cost := t.Cost(a.Gained); cost >= least && cost <= most && t.Supply[a.Gained] > 0 {
			list = append(list, a)
		}
	}
	return list
}

// UpgradeCosts returns the least and the most that a card may cost which is gained for a trashed one.
func (t *Table) UpgradeCosts(trashed Card, by int) (least, most int) {
	if most = t.Cost(trashed) + by; t.Rules.Remodel == "up-to" {
		return 0, most
	}
	return most, most
}
