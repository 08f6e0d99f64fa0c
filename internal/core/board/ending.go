package board

// Reason says why a game ended.
type Reason uint8

// The reasons. A game in play has InPlay.
const (
	InPlay Reason = iota
	Checkmate
	EnoughChecks
	KingOnHill
	InsufficientMaterial
	Stalemate
	QuietLimit
	Repetition
	TurnLimit
	NoPieces
	Race
	KingCaptured
	Extinction
	Promoted
	Explosion
)

// Ending is how a game ended. The zero Ending is a game in play.
type Ending struct {
	Reason   Reason
	Decisive bool
	Winner   Colour // only if Decisive
}

// Over reports whether the game has ended.
func (e Ending) Over() bool { return e.Reason != InPlay }

func win(reason Reason, winner Colour) Ending { return Ending{reason, true, winner} }

// Endings holds the house rules that end a game.
type Endings struct {
	// StalemateScore is what giving stalemate is worth: 1 a win, 0 a draw, -1 a loss.
	StalemateScore int
	Repetition     int // occurrences; 0: never
	QuietLimit     int // moves each; 0: never
	ClaimDraws     bool
	ChecksToWin    int
	Hill           bool
	Material       Material
}

// StandardEndings are those of chess with no house rules.
var StandardEndings = Endings{Repetition: 3, QuietLimit: 50}

// Under ClaimDraws, a draw that nobody claims comes by itself this much later.
const (
	unclaimedMoves       = 25
	unclaimedOccurrences = 2
)

// Judge applies every ending, in the order of the rules, to a game without
// cards whose position has now occurred so many times.
func (e *Endings) Judge(p *Position, occurrences int) Ending {
	if ending := e.AfterChange(p); ending.Over() {
		return ending
	}
	if ending := e.AfterTurn(p, p.Quiet()); ending.Over() {
		return ending
	}
	limit := e.Repetition
	if e.ClaimDraws {
		limit += unclaimedOccurrences
	}
	if e.Repetition > 0 && occurrences >= limit {
		return Ending{Reason: Repetition}
	}
	return Ending{}
}

// AfterChange applies the endings that can fall in the middle of a turn. The
// side that changed the board must not be the one to move, unless it has more to do in a long turn.
func (e *Endings) AfterChange(p *Position) Ending {
	if ending := p.Decided(); ending.Over() {
		return ending
	}
	mover := p.turn.Other()
	if p.InCheck() && !p.HasMoves() {
		return win(Checkmate, mover)
	}
	// Only a start position can favour the side to move.
	for _, c := range [...]Colour{mover, p.turn} {
		if reason := e.GoalReached(p, c); reason != InPlay {
			return win(reason, c)
		}
	}
	if e.Material.Insufficient(p) {
		return Ending{Reason: InsufficientMaterial}
	}
	return Ending{}
}

// HasGoals reports whether a game can be won by checks or on the hill.
func (e *Endings) HasGoals() bool { return e.ChecksToWin > 0 || e.Hill }

// GoalReached returns the goal by which c has won, or [InPlay].
func (e *Endings) GoalReached(p *Position, c Colour) Reason {
	switch {
	case e.HasEnoughChecks(p.Checks(c)):
		return EnoughChecks
	case e.Hill && p.OfKind(c, King)&p.Shape().Hill() != 0:
		return KingOnHill
	default:
		return InPlay
	}
}

// AfterTurn applies the endings that wait for a whole turn. quiet counts the
// turns of both sides since the quiet count restarted.
func (e *Endings) AfterTurn(p *Position, quiet int) Ending {
	if ending := p.Decided(); ending.Over() {
		return ending
	}
	if !p.InCheck() && !p.HasMoves() {
		return e.Stalemated(p.turn)
	}
	if e.ClaimDraws {
		quiet -= 2 * unclaimedMoves
	}
	if e.IsQuietDraw(quiet) {
		return Ending{Reason: QuietLimit}
	}
	return Ending{}
}

// Stalemated returns the ending when a side has no move, and is not in check.
func (e *Endings) Stalemated(stuck Colour) Ending {
	switch {
	case e.StalemateScore > 0:
		return win(Stalemate, stuck.Other())
	case e.StalemateScore < 0:
		return win(Stalemate, stuck)
	default:
		return Ending{Reason: Stalemate}
	}
}

// HasEnoughChecks reports whether giving so many checks wins.
func (e *Endings) HasEnoughChecks(checks int) bool {
	return e.ChecksToWin > 0 && checks >= e.ChecksToWin
}

// IsQuietDraw reports whether so many quiet turns of both sides draw, or let a player claim a draw.
func (e *Endings) IsQuietDraw(quiet int) bool { return e.QuietLimit > 0 && quiet >= 2*e.QuietLimit }

// Claimable returns the draw that a player may claim, or [InPlay] if there is none.
func (e *Endings) Claimable(quiet, occurrences int) Reason {
	switch {
	case !e.ClaimDraws:
		return InPlay
	case e.IsQuietDraw(quiet):
		return QuietLimit
	case e.Repetition > 0 && occurrences >= e.Repetition:
		return Repetition
	default:
		return InPlay
	}
}
