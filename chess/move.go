package chess

import (
	"fmt"
	"slices"

	"github.com/houserook/houserook/internal/core/board"
)

// Why a text or a move is refused. Test for them with [errors.Is].
var (
	ErrUnreadable = board.ErrUnreadable
	ErrIllegal    = board.ErrIllegal
	ErrAmbiguous  = board.ErrAmbiguous
)

// Move is a move in some position. Get one from [Position.Moves] or
// [Position.ParseMove]. Moves can be compared with ==; the zero Move is never legal.
type Move struct {
	inner  board.Move
	target board.Square // as coordinates write it
	letter byte         // of the piece that it drops or promotes to, if any
}

func moveOn(b *board.Position, m board.Move) Move { return Move{m, b.Target(m), b.NewLetter(m)} }

// From returns the square that the piece leaves.
func (m Move) From() Square { return Square(m.inner.From()) }

// To returns the square that the piece ends on; in castling, the king's.
func (m Move) To() Square { return Square(m.inner.Landing()) }

// Promotion returns what a pawn becomes, or the zero Role.
func (m Move) Promotion() Role { return Role(m.inner.Promotion()) }

// Dropped returns the piece that a drop puts on [Move.To], or the zero Role.
func (m Move) Dropped() Role { return Role(m.inner.Dropped()) }

// IsCastling reports whether the move castles.
func (m Move) IsCastling() bool { return m.inner.IsCastling() }

// String writes the move in UCI coordinates: "e2e4", "e7e8q", and for castling
// "e1g1", or in Chess960 the king onto its rook.
func (m Move) String() string {
	return m.inner.Coordinates(m.target, m.letter)
}

// Moves returns the legal moves, in no set order.
func (p Position) Moves() []Move {
	b := p.raw()
	var buffer [board.UsualMoves]board.Move
	legal := b.Moves(buffer[:0])
	moves := make([]Move, len(legal))
	for i, m := range legal {
		moves[i] = moveOn(&b, m)
	}
	return moves
}

// ParseMove returns the legal move that text names, in SAN or in coordinates.
// It accepts SAN as people type it, such as "0-0", "ed5", "e8Q", "Ng1-f3" and "♘f3".
func (p Position) ParseMove(text string) (Move, error) {
	b := p.raw()
	m, err := b.ParseSAN(text)
	if err != nil {
		return Move{}, fmt.Errorf("%.40q: %w", text, err)
	}
	return moveOn(&b, m), nil
}

// Play returns the position after a move, or p itself and [ErrIllegal].
func (p Position) Play(m Move) (Position, error) {
	b := p.raw()
	if err := check(&b, m); err != nil {
		return p, err
	}
	b.Play(m.inner)
	return Position{b}, nil
}

// SAN writes a move as people read it, or returns [ErrIllegal].
func (p Position) SAN(m Move) (string, error) {
	b := p.raw()
	if err := check(&b, m); err != nil {
		return "", err
	}
	return b.SAN(m.inner), nil
}

func check(b *board.Position, m Move) error {
	var buffer [board.UsualMoves]board.Move
	if !slices.Contains(b.Moves(buffer[:0]), m.inner) {
		return fmt.Errorf("%v: %w", m, ErrIllegal)
	}
	return nil
}
