package game

import "github.com/houserook/houserook/internal/core/board"

// Seat names who acts, or who looks on.
type Seat string

// The two players, and the two other answers to "who is to act?".
const (
	White  Seat = "white"
	Black  Seat = "black"
	Chance Seat = "chance" // a shuffle or a Chess960 start is due
	Nobody Seat = "none"   // the game is over; as a viewer, a spectator
)

// IsPlayer reports whether s is White or Black.
func (s Seat) IsPlayer() bool { return s == White || s == Black }

// Opponent returns the other player, or [Nobody] if s is not a player.
func (s Seat) Opponent() Seat {
	switch s {
	case White:
		return Black
	case Black:
		return White
	default:
		return Nobody
	}
}

func seatOf(c board.Colour) Seat {
	if c == board.White {
		return White
	}
	return Black
}

func (s Seat) colour() board.Colour {
	if s == White {
		return board.White
	}
	return board.Black
}
