package server

import (
	"context"
	"errors"
	"io"
	"net/http"
	"slices"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/plain"
	"github.com/houserook/houserook/pgn"
	"github.com/houserook/houserook/rules"
)

// PGNGame is one game of a file, ready to be replayed.
type PGNGame struct {
	Rules     rules.Set `json:"rules" doc:"Without the draws by repetition and by quiet moves, if the game runs past one."`
	Record    []string  `json:"record" doc:"As much of the main line as replays under these rules."`
	Stop      string    `json:"stop,omitempty" doc:"Why the record is shorter than the main line."`
	FileRules rules.Set `json:"file_rules" doc:"The rules just as the file has them, to write the game with."`
	PGNTree
}

// PGNTree is a game with all that has been written about it.
type PGNTree struct {
	Tags    []PGNTag  `json:"tags,omitempty" doc:"In writing, the rules and the result overrule those that contradict them."`
	Comment string    `json:"comment,omitempty" doc:"It stands before the moves."`
	Moves   []PGNMove `json:"moves" doc:"The main line as it was played, one for each action."`
	Result  string    `json:"result,omitempty" enum:"1-0,0-1,1/2-1/2,*"`
}

// PGNTag is a name with a value, such as White and a player's name.
type PGNTag struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// PGNToWrite asks for a tree as PGN.
type PGNToWrite struct {
	Rules RuleSource `json:"rules,omitzero"`
	PGNTree
}

// PGNMove is an action with its annotations.
type PGNMove struct {
	Action     string      `json:"action" doc:"As in a record, or -- for a null move, or shuffle alone where its cards are hidden."`
	Glyphs     []int       `json:"glyphs,omitempty" doc:"The standard's numbers: 1 for !, 14 for +=, and so on."`
	Before     string      `json:"before,omitempty" doc:"A comment that leads up to the move, such as one that opens a variation."`
	Comment    string      `json:"comment,omitempty" doc:"One that follows it, with any commands such as [%clk 0:04:58]."`
	Variations [][]PGNMove `json:"variations,omitempty" doc:"Lines in this move's place."`
}

func openPGN(reader *pgn.Reader) (PGNGame, error) {
	g, err := reader.Read()
	switch {
	case errors.Is(err, io.EOF):
		return PGNGame{}, noGames()
	case err != nil && !errors.Is(err, pgn.ErrSideLine):
		return PGNGame{}, newProblem(http.StatusUnprocessableEntity, err.Error())
	case countMoves(g.Moves) > table.MaxEvents:
		return PGNGame{}, tooManyMoves()
	}
	opened := PGNGame{Rules: g.Rules, FileRules: g.Rules, Record: g.Record()}
	opened.PGNTree = PGNTree{Comment: plain.Visible(g.Comment), Moves: movesOf(g.Moves), Result: g.Result}
	for _, tag := range g.Tags {
		opened.Tags = append(opened.Tags, PGNTag{tag.Name, plain.Visible(tag.Value)})
	}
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

func tooManyMoves() error {
	return newProblem(http.StatusUnprocessableEntity, message.New("pgn.too-many-moves", "Most", table.MaxEvents).Error())
}

func writePGN(_ context.Context, in *struct{ Body PGNToWrite }) (*pgnDownload, error) {
	set, err := in.Body.Rules.Set()
	if err != nil {
		return nil, err
	}
	g := &pgn.Game{Rules: set, Comment: plain.Visible(in.Body.Comment), Moves: lineOf(in.Body.Moves), Result: in.Body.Result}
	if countMoves(g.Moves) > table.MaxEvents {
		return nil, tooManyMoves()
	}
	for _, tag := range in.Body.Tags {
		g.Tags = append(g.Tags, pgn.Tag{Name: tag.Name, Value: plain.Visible(tag.Value)})
	}
	return download(g, "analysis", http.StatusUnprocessableEntity)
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
		moves[i] = PGNMove{Action: m.Action, Glyphs: m.Glyphs, Before: plain.Visible(m.Before), Comment: plain.Visible(m.Comment)}
		for _, variation := range m.Variations {
			moves[i].Variations = append(moves[i].Variations, movesOf(variation))
		}
	}
	return moves
}

// lineOf undoes movesOf.
func lineOf(moves []PGNMove) []pgn.Move {
	line := make([]pgn.Move, len(moves))
	for i, m := range moves {
		line[i] = pgn.Move{Action: m.Action, Glyphs: m.Glyphs, Before: plain.Visible(m.Before), Comment: plain.Visible(m.Comment)}
		for _, variation := range m.Variations {
			line[i].Variations = append(line[i].Variations, lineOf(variation))
		}
	}
	return line
}
