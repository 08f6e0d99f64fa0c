package game

import "github.com/houserook/houserook/internal/core/board"

// Reason says why a game ended.
type Reason string

// The endings that the rules know. A table adds its own, such as resignation.
const (
	Checkmate            Reason = "checkmate"
	Checks               Reason = "checks"
	Hill                 Reason = "hill"
	InsufficientMaterial Reason = "insufficient-material"
	Stalemate            Reason = "stalemate"
	QuietLimit           Reason = "quiet-limit"
	Repetition           Reason = "repetition"
	TurnLimit            Reason = "turn-limit"
	NoPieces             Reason = "no-pieces"
	Race                 Reason = "race"
	KingCaptured         Reason = "king-captured"
	Extinction           Reason = "extinction"
	Promoted             Reason = "promoted"
	Explosion            Reason = "explosion"
)

// Outcome is how a game ended. The zero Outcome is a game in play.
type Outcome struct {
	Reason Reason
	Winner Seat // White or Black, or Nobody for a draw
}

// Over reports whether the game has ended.
func (o Outcome) Over() bool { return o.Reason != "" }

// Result returns "1-0", "0-1", "1/2-1/2", or "*" for a game in play.
func (o Outcome) Result() string {
	switch {
	case !o.Over():
		return "*"
	case o.Winner == White:
		return "1-0"
	case o.Winner == Black:
		return "0-1"
	default:
		return "1/2-1/2"
	}
}

var reasons = [...]Reason{
	board.Checkmate: Checkmate, board.EnoughChecks: Checks, board.KingOnHill: Hill,
	board.InsufficientMaterial: InsufficientMaterial, board.Stalemate: Stalemate,
	board.QuietLimit: QuietLimit, board.Repetition: Repetition, board.TurnLimit: TurnLimit,
	board.NoPieces: NoPieces, board.Race: Race, board.KingCaptured: KingCaptured,
	board.Extinction: Extinction, board.Promoted: Promoted, board.Explosion: Explosion,
}

func outcomeOf(e board.Ending) Outcome {
	switch {
	case !e.Over():
		return Outcome{}
	case e.Decisive:
		return Outcome{reasons[e.Reason], seatOf(e.Winner)}
	default:
		return Outcome{reasons[e.Reason], Nobody}
	}
}
