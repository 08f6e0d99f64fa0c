package pgn

import (
	"fmt"
	"slices"
	"strings"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/rules"
)

// The limits on one game, in reading and in writing.
const (
	maxGameSize = 4 << 20 // bytes of text
	maxDepth    = 200     // variations within variations
)

// NullMove is the [Move.Action] of a side that passes, as annotators have it do.
const NullMove = game.NullMove

// Game is one game of a PGN file.
type Game struct {
	// Tags are in the order of the file. In writing, Rules and Result overrule
	// the tags that contradict them.
	Tags []Tag
	// Rules holds the start position too. The zero value is standard chess.
	Rules rules.Set
	// Comment stands before the moves.
	Comment string
	// Moves is the main line, with one Move for each action of the game's record:
	// a Chess960 game opens with "start 518" or the like, and Advanced Chess with
	// the choice of opening ranks.
	Moves []Move
	// Result is "1-0", "0-1", "1/2-1/2" or "*"; in writing, "" does for "*".
	// A forfeit, such as 0-0 or +/-, stands in the Result tag alone.
	Result string
}

// Tag is a name with a value, such as White and "Polgár, Judit".
type Tag struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Move is an action, with what an annotator says of it.
type Move struct {
	// Action is as package game writes it, such as "g1f3" or "buy silver", or
	// [NullMove], or "shuffle" alone where the cards were hidden. A [Writer] takes
	// a move in SAN too.
	Action string `json:"action"`
	// Glyphs are the standard's numbers: 1 for "!", 2 for "?", and so on.
	Glyphs []int `json:"glyphs,omitempty"`
	// Before is a comment that leads up to the move, and Comment one that follows
	// it. They keep commands such as [%clk 0:04:58]. Runs of white space are one space.
	Before  string `json:"before,omitempty"`
	Comment string `json:"comment,omitempty"`
	// Variations are lines that could have been played in this move's place.
	Variations [][]Move `json:"variations,omitempty"`
}

// Tag returns the value of the first tag of that name, or "".
func (g *Game) Tag(name string) string { return tagValue(g.Tags, name) }

// SetTag changes the value of the first tag of that name, or adds one.
func (g *Game) SetTag(name, value string) {
	if i := tagIndex(g.Tags, name); i >= 0 {
		g.Tags[i].Value = value
	} else {
		g.Tags = append(g.Tags, Tag{name, value})
	}
}

// Record returns the actions of the main line. With [Game.Rules] they replay in
// package game, unless they run past a draw, or hold a null move or a hidden shuffle.
func (g *Game) Record() []string {
	record := make([]string, len(g.Moves))
	for i := range g.Moves {
		record[i] = g.Moves[i].Action
	}
	return record
}

// FEN returns the position after the first n of [Game.Moves]. For a game with
// cards, which has no FEN, it returns the first field alone.
func (g *Game) FEN(n int) (string, error) {
	if n < 0 || n > len(g.Moves) {
		return "", fmt.Errorf("the game has %d moves, so no position after %d", len(g.Moves), n)
	}
	at, err := startCursor(g.ruleSet())
	if err != nil {
		return "", err
	}
	for i := range g.Moves[:n] {
		at.skipSetup(g.Moves[i].Action)
		if _, err := at.play(g.Moves[i].Action); err != nil {
			return "", err
		}
	}
	if at.rules.Set.Base.HasDeck() {
		return at.board.Board(), nil
	}
	return at.board.FEN(), nil
}

func (g *Game) ruleSet() rules.Set {
	if g.Rules.Base == "" {
		return standard()
	}
	return g.Rules
}

func tagIndex(tags []Tag, name string) int {
	return slices.IndexFunc(tags, func(t Tag) bool { return sameName(t.Name, name) })
}

func tagValue(tags []Tag, name string) string {
	if i := tagIndex(tags, name); i >= 0 {
		return tags[i].Value
	}
	return ""
}

// sameName ignores letter case, as people who type [Fen "…"] expect.
func sameName(a, b string) bool { return len(a) == len(b) && strings.EqualFold(a, b) }
