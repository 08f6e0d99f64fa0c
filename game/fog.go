package game

import (
	"strings"

	"github.com/houserook/houserook/internal/core/board"
)

// Unseen stands for an action that the fog hides.
const Unseen = "?"

// viewers are all who may look at a game, in the order of Game.fogLogs.
var viewers = [...]Seat{White, Black, Nobody}

// Foggy reports whether fog hides the board. It lifts when the game ends.
func (g *Game) Foggy() bool { return g.rules.Set.Chess.Fog && !g.lifted && !g.stage.ending().Over() }

// WithoutFog returns the game with any fog lifted: for one that has ended other than by its
// rules, as by resignation, and for going over a finished one. Actions that follow are seen by all.
func (g *Game) WithoutFog() *Game {
	if !g.rules.Set.Chess.Fog {
		return g
	}
	lifted := g.Clone()
	lifted.lifted = true
	return lifted
}

// logFor returns the events as a seat saw them.
func (g *Game) logFor(seat Seat) []Event {
	switch {
	case !g.Foggy():
		return g.log
	case seat.IsPlayer():
		return g.fogLogs[seat.colour()]
	default:
		return g.fogLogs[len(viewers)-1]
	}
}

// inFog returns what a seat knows of a position, and the squares that it can't see. A spectator sees only the duck.
func inFog(p *board.Position, seat Seat) (known board.Position, fog []string) {
	seen := p.Duck().Bit() | p.Shape().Holes
	if !seat.IsPlayer() {
		return p.InFog(seen), squareNames(p.Shape().Squares() &^ seen)
	}
	seen = p.Seen(seat.colour())
	return p.InFog(seen, seat.colour()), squareNames(p.Shape().Squares() &^ seen)
}

// logInFog adds to each viewer's log what they saw of an event. Like a View, that is built by listing.
func (g *Game) logInFog(event *Event, before *board.Position) {
	after := g.stage.position()
	for i, seat := range viewers {
		known, fog := inFog(after, seat)
		saw := Event{By: event.By, Turn: event.Turn, EndsTurn: event.EndsTurn, Board: known.Board(), Fog: fog}
		switch {
		case event.By == Chance || event.Kind == KindDuck:
			saw.Option = event.Option
		case event.By == seat:
			saw.Option = event.inFog(before.Seen(seat.colour()))
		default:
			saw.Option, saw.Hidden = Option{Action: Unseen, Kind: event.Kind, SAN: Unseen}, true
			if seat.IsPlayer() {
				saw.noteLosses(before, before.Side(seat.colour())&^after.Side(seat.colour()))
			}
		}
		g.fogLogs[i] = append(g.fogLogs[i], saw)
	}
}

func (e *Event) noteLosses(before *board.Position, lost board.Bitboard) {
	e.Lost = squareNames(lost)
	for s := range lost.Squares() {
		e.Captured += before.Letters(s)
	}
}

// inFog returns a player's own option without what only hidden pieces could tell: whether it wins, and what its blast finds.
func (o Option) inFog(seen board.Bitboard) Option {
	var blast board.Bitboard
	for _, name := range o.Blast {
		s, _ := board.ParseSquare(name)
		blast |= s.Bit() & seen
	}
	o.SAN, o.Blast = strings.TrimSuffix(o.SAN, "#"), squareNames(blast)
	return o
}
