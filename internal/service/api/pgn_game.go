package api

import (
	"cmp"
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
	Tags    []pgn.Tag  `json:"tags,omitempty" doc:"In writing, the rules and the result overrule those that contradict them."`
	Comment string     `json:"comment,omitempty" doc:"It stands before the moves."`
	Moves   []pgn.Move `json:"moves" doc:"The main line as it was played, one for each action: as in a record, or -- for a null move, or shuffle alone where its cards are hidden. A move has numbered glyphs, comments before and after it, and variations in its place."`
	Result  string     `json:"result,omitempty" enum:"1-0,0-1,1/2-1/2,*"`
}

// PGNToWrite asks for a tree as PGN.
type PGNToWrite struct {
	Rules RuleSource `json:"rules,omitzero"`
	PGNTree
}

func openPGN(reader *pgn.Reader, language string) (PGNGame, error) {
	speaker := message.Speaker{language}
	g, err := reader.Read()
	switch {
	case errors.Is(err, io.EOF):
		return PGNGame{}, noGames()
	case err != nil && !errors.Is(err, pgn.ErrSideLine):
		return PGNGame{}, Refuse(http.StatusUnprocessableEntity, err)
	}
	opened := PGNGame{Rules: g.Rules, FileRules: g.Rules, Record: g.Record()}
	opened.PGNTree = PGNTree{Tags: g.Tags, Comment: g.Comment, Moves: append([]pgn.Move{}, g.Moves...), Result: g.Result}
	if err := opened.clean(); err != nil {
		return PGNGame{}, err
	}
	opened.cutAt(pgn.NullMove, speaker.Say("pgn.stop-null"))
	opened.cutAt("shuffle", speaker.Say("pgn.stop-hidden"))
	if replaying(opened.Rules, opened.Record) < len(opened.Record) {
		opened.Rules.Chess.Repetition, opened.Rules.Chess.QuietLimit = 0, 0
		if n := replaying(opened.Rules, opened.Record); n < len(opened.Record) {
			opened.Record, opened.Stop = opened.Record[:n], speaker.Say("pgn.stop-drawn")
		}
	}
	return opened, nil
}

func writePGN(_ context.Context, in *struct{ Body PGNToWrite }) (*FileReply, error) {
	tree := &in.Body.PGNTree
	set, err := in.Body.Rules.Set()
	if err := cmp.Or(err, tree.clean()); err != nil {
		return nil, err
	}
	g := &pgn.Game{Rules: set, Tags: tree.Tags, Comment: tree.Comment, Moves: tree.Moves, Result: tree.Result}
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

// clean drops the invisible controls from a tree's text, and refuses a tree of too many moves.
func (t *PGNTree) clean() error {
	t.Comment = plain.Visible(t.Comment)
	for i, tag := range t.Tags {
		t.Tags[i].Value = plain.Visible(tag.Value)
	}
	if cleanLine(t.Moves) > table.MaxEvents {
		return Refuse(http.StatusUnprocessableEntity, message.New("pgn.too-many-moves", "Most", table.MaxEvents))
	}
	return nil
}

// cleanLine returns how many moves it went through, variations included.
func cleanLine(line []pgn.Move) int {
	n := len(line)
	for i, m := range line {
		line[i].Before, line[i].Comment = plain.Visible(m.Before), plain.Visible(m.Comment)
		for _, variation := range m.Variations {
			n += cleanLine(variation)
		}
	}
	return n
}
