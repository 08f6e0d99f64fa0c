package api

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/plain"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/pgn"
)

const (
	// MaxListedGames is how many of a file's games are listed.
	MaxListedGames = 5000
	maxWarnings    = 10 // for each game
	uploadWait     = 5 * time.Second
)

// PGNFile is what a file holds.
type PGNFile struct {
	Games []PGNEntry `json:"games"`
	More  bool       `json:"more" doc:"The file goes on past the 5,000 games that are listed."`
}

// PGNEntry is one game of a file, sound or faulty.
type PGNEntry struct {
	Number   int               `json:"number" doc:"Its place in the file, from 1."`
	Tags     map[string]string `json:"tags"`
	Result   string            `json:"result" enum:"1-0,0-1,1/2-1/2,*"`
	Title    string            `json:"title,omitempty" doc:"What its rule set is called."`
	Board    string            `json:"board,omitempty" doc:"The first field of the last position's FEN."`
	Holes    []string          `json:"holes,omitempty" doc:"The squares of that board that nothing enters."`
	Pieces   []rulebook.Look   `json:"pieces,omitempty" doc:"The pieces and ranks that its rules add or change."`
	PGN      string            `json:"pgn,omitempty" doc:"The game in export form; of a faulty one, the moves before the fault, if any."`
	Fault    *PGNFault         `json:"fault,omitempty"`
	Warnings []PGNFault        `json:"warnings,omitempty" doc:"Up to ten doubts that leave the main line whole, such as a bad variation, two results, or moves nearby that were taken for prose."`
}

// PGNFault is something wrong with a game.
type PGNFault struct {
	Line  int    `json:"line,omitempty" doc:"Of the file, from 1."`
	Cause string `json:"cause"`
}

type pgnBody struct {
	RawBody []byte `contentType:"application/x-chess-pgn"`
}

// inTurn reads a file once it has the semaphore, so that uploads can't crowd out the games in play.
func inTurn[O any](turn *semaphore.Weighted, read func(r *pgn.Reader, language string) (O, error)) func(context.Context, *pgnBody) (*Reply[O], error) {
	return func(ctx context.Context, in *pgnBody) (*Reply[O], error) {
		ctx, cancel := context.WithTimeout(ctx, uploadWait)
		defer cancel()
		if turn.Acquire(ctx, 1) != nil {
			return nil, Refuse(http.StatusTooManyRequests, message.New("pgn.busy"))
		}
		defer turn.Release(1)
		return ReplyWith(read(pgn.NewReader(bytes.NewReader(in.RawBody)), LanguageOf(ctx)))
	}
}

func noGames() error {
	return Refuse(http.StatusUnprocessableEntity, message.New("pgn.no-games"))
}

func listPGN(reader *pgn.Reader, language string) (file PGNFile, _ error) {
	var warnings []PGNFault // since the last game
	reader.ReuseGame = true
	reader.Warn = func(doubt *pgn.Error) {
		if len(warnings) < maxWarnings {
			warnings = append(warnings, PGNFault{doubt.Line, message.Of(doubt.Err, language)})
		}
	}
	for g, err := range reader.All() {
		if g == nil {
			return file, Refuse(http.StatusUnprocessableEntity, err)
		}
		if file.More = len(file.Games) == MaxListedGames; file.More {
			break
		}
		if fault, ok := errors.AsType[*pgn.Error](err); ok && errors.Is(err, pgn.ErrSideLine) {
			warnings, err = slices.Insert(warnings, 0, PGNFault{fault.Line, message.Of(fault.Err, language)}), nil
		}
		file.Games = append(file.Games, entryOf(len(file.Games)+1, g, err, language))
		file.Games[len(file.Games)-1].warn(warnings)
		warnings = nil
	}
	if len(file.Games) == 0 {
		return file, noGames()
	}
	if !file.More {
		file.Games[len(file.Games)-1].warn(warnings)
	}
	return file, nil
}

func (e *PGNEntry) warn(warnings []PGNFault) {
	e.Warnings = append(e.Warnings, warnings[:min(len(warnings), maxWarnings-len(e.Warnings))]...)
}

func entryOf(number int, g *pgn.Game, err error, language string) PGNEntry {
	entry := PGNEntry{Number: number, Tags: map[string]string{}, Result: g.Result}
	for _, tag := range g.Tags {
		entry.Tags[tag.Name] = plain.Visible(tag.Value)
	}
	if fault, ok := errors.AsType[*pgn.Error](err); ok {
		if entry.Fault = (&PGNFault{fault.Line, message.Of(fault.Err, language)}); len(g.Moves) == 0 || errors.Is(err, pgn.ErrLimit) {
			return entry
		}
		g.Result = "*"
	}
	var text strings.Builder
	fen, err := g.FEN(len(g.Moves))
	if err := errors.Join(err, pgn.NewWriter(&text).Write(g)); err != nil {
		entry.Fault = &PGNFault{Cause: message.Of(err, language)}
		return entry
	}
	entry.Title, entry.PGN = rulebook.Title(g.Rules, language), text.String()
	entry.Pieces, entry.Holes = rulebook.OwnLooks(g.Rules), g.Rules.Chess.Holes
	entry.Board, _, _ = strings.Cut(fen, " ")
	return entry
}
