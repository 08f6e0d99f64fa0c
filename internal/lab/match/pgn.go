package match

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/lab/elo"
	"github.com/houserook/houserook/pgn"
	"github.com/houserook/houserook/rules"
)

var resultWords = map[elo.Result]string{elo.Win: "1-0", elo.Draw: "1/2-1/2", elo.Loss: "0-1"}

// terminations gives the PGN standard's word for each way of ending that is not in the rules.
var terminations = map[string]string{
	errTime.Error(): "time forfeit", errIllegal.Error(): "rules infraction", errGone.Error(): "abandoned",
	adjudicated: "adjudication", tooLong: "adjudication",
}

// PGN returns the game for writing, given the entrants' names and the match's rules.
func (g *Game) PGN(names [2]string, set rules.Set) *pgn.Game {
	set.Chess.Start, set.Chess.Turns = g.Start.StartFEN(), g.Start.TurnsAhead()
	record := &pgn.Game{Rules: set, Result: resultWords[g.Result]}
	record.SetTag("Event", "houserook match")
	record.SetTag("Round", fmt.Sprint(g.Number))
	record.SetTag("White", names[g.entrant(board.White)])
	record.SetTag("Black", names[g.entrant(board.Black)])
	record.SetTag("Termination", cmp.Or(terminations[g.Reason], "normal"))
	record.SetTag("Reason", g.Reason)
	p := g.Start
	for _, m := range g.Moves {
		record.Moves = append(record.Moves, pgn.Move{Action: p.SAN(m)})
		p.Play(m)
	}
	return record
}

// ReadPGNOpenings reads the last position of each game in a PGN file.
func ReadPGNOpenings(r io.Reader, v board.Variant) ([]board.Position, error) {
	var openings []board.Position
	for game, err := range pgn.NewReader(r).All() {
		if err != nil && !errors.Is(err, pgn.ErrSideLine) {
			return nil, err
		}
		fen, _ := game.FEN(len(game.Moves)) // the reader has checked the moves
		p, err := board.ParseFEN(fen, v)
		if err != nil {
			return nil, fmt.Errorf("game %d: %w", len(openings)+1, err)
		}
		openings = append(openings, p)
	}
	if len(openings) == 0 {
		return nil, errNoOpenings
	}
	return openings, nil
}
