package uci

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/computer/engine"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/opening"
)

// quoted is the text of an EPD operation, which may hold any word, "moves" too.
var quoted = regexp.MustCompile(`"[^"]*"\s*;`)

// setPosition keeps the command's words, so that an option set after it still applies.
func (s *session) setPosition(args []string) {
	s.position = strings.Fields(quoted.ReplaceAllString(strings.Join(args, " "), "; "))
	if _, err := s.request(); err != nil {
		s.out.note("%v", err)
	}
}

// request reads "startpos" or "fen FEN", then "moves" and the moves. The game
// may run past a draw, as recorded games do.
func (s *session) request() (engine.Request, error) {
	game := s.settings.rules
	r, variant := engine.Request{Endings: game.Endings}, game.Variant
	variant.Chess960 = variant.Chess960 || s.settings.chess960
	if s.refined == game {
		r.Refinement = s.refinement
	}

	start, moves := cut(s.position, "moves")
	var err error
	switch _, fen := cut(start, "fen"); {
	case len(fen) > 0:
		r.Position, err = board.ParseFEN(board.WithoutOperations(strings.Join(fen, " ")), variant)
	case slices.Contains(start, "startpos"):
		r.Position = game.Start
		r.Position.Variant().Chess960 = variant.Chess960
		moves, err = chooseRanks(&r.Position, game.SetupRanks, moves)
	default:
		err = errors.New("it needs startpos, or fen and a FEN")
	}
	if err != nil {
		return r, fmt.Errorf("bad position: %w", err)
	}

	for i, text := range moves {
		if text == nullMove && !r.Position.InCheck() {
			r.History = nil // no repetition reaches across a pass
			r.Position.SkipMove()
			continue
		}
		m, ok := r.Position.FindUCI(text)
		if !ok {
			return r, fmt.Errorf("bad position: move %d, %.40q, is not legal in %s", i+1, text, r.Position.FEN())
		}
		r.Play(m)
	}
	return r, nil
}

// chooseRanks applies the two actions that may open a game of Advanced Chess, and returns the words after them.
func chooseRanks(p *board.Position, most int, words []string) ([]string, error) {
	for _, c := range [...]board.Colour{board.White, board.Black} {
		if most == 0 || len(words) < 2 || words[0] != opening.Word {
			break
		}
		pawns, ok := opening.Pawns(strings.Join(words[:2], " "), c, most)
		if !ok {
			return nil, fmt.Errorf("%s takes up to %d files or a dash, not %.40q", opening.Word, most, words[1])
		}
		p.GiveOpeningRank(c, pawns)
		words = words[2:]
	}
	return words, nil
}
