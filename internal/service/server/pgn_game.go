package server

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/pgn"
	"github.com/houserook/houserook/rules"
)

// PGNGame is one game of a file, ready to be replayed.
type PGNGame struct {
	Rules   rules.Set `json:"rules" doc:"Without the draws by repetition and by quiet moves, if the game runs past one."`
	Record  []string  `json:"record" doc:"As much of the main line as replays under these rules."`
	Stop    string    `json:"stop,omitempty" doc:"Why the record is shorter than the main line."`
	Comment string    `json:"comment,omitempty"`
	Moves   []PGNMove `json:"moves" doc:"The main line, one for each action."`
}

// PGNMove is an action with its annotations.
type PGNMove struct {
	Action     string      `json:"action" doc:"As in a record, or -- for a null move, or shuffle alone where its cards are hidden."`
	Glyphs     []int       `json:"glyphs,omitempty"`
	Before     string      `json:"before,omitempty"`
	Comment    string      `json:"comment,omitempty"`
	Variations [][]PGNMove `json:"variations,omitempty" doc:"Lines in this move's place."`
}

func openPGN(reader *pgn.Reader) (PGNGame, error) {
	g, err := reader.Read()
	switch {
	case errors.Is(err, io.EOF):
		return PGNGame{}, noGames()
	case err != nil:
		return PGNGame{}, newProblem(http.StatusUnprocessableEntity, err.Error())
	case countMoves(g.Moves) > table.MaxEvents:
		return PGNGame{}, newProblem(http.StatusUnprocessableEntity, fmt.Sprintf("a game opens with up to %d moves, variations included", table.MaxEvents))
	}
	opened := PGNGame{Rules: g.Rules, Record: g.Record(), Comment: g.Comment, Moves: movesOf(g.Moves)}
	opened.cutAt(pgn.NullMove, "a null move comes next")
	opened.cutAt("shuffle", "the game was saved in play, without its hidden cards")
	if replaying(opened.Rules, opened.Record) < len(opened.Record) {
		opened.Rules.Chess.Repetition, opened.Rules.Chess.QuietLimit = 0, 0
		if n := replaying(opened.Rules, opened.Record); n < len(opened.Record) {
			opened.Record, opened.Stop = opened.Record[:n], "the game is drawn here, though the players went on"
		}
	}
	return opened, nil
}

func (g *PGNGame) cutAt(action, why string) {
	if i := slices.Index(g.Record, action); i >= 0 {
		g.Record, g.Stop = g.Record[:i], why
	}
}

// replaying returns how many of a record's actions a game takes.
func replaying(set rules.Set, record []string) int {
	g, err := game.New(set)
	for i, action := range record {
		if err != nil || g.Apply(action) != nil {
			return i
		}
	}
	return len(record)
}

func countMoves(line []pgn.Move) int {
	n := len(line)
	for _, m := range line {
		for _, variation := range m.Variations {
			n += countMoves(variation)
		}
	}
	return n
}

func movesOf(line []pgn.Move) []PGNMove {
	moves := make([]PGNMove, len(line))
	for i, m := range line {
		moves[i] = PGNMove{Action: m.Action, Glyphs: m.Glyphs, Before: m.Before, Comment: m.Comment}
		for _, variation := range m.Variations {
			moves[i].Variations = append(moves[i].Variations, movesOf(variation))
		}
	}
	return moves
}
