// Package puzzle holds the puzzles that ship with Houserook, and the proof that
// each has one solution. The command in mine/ finds them in the computer's games.
package puzzle

//go:generate go run ../../../tools/mine -out sets

import (
	"embed"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"strings"

	"github.com/houserook/houserook/rules"
)

// Games lists the games that have puzzles.
var Games = []rules.Base{rules.BaseChess, rules.BaseAdvanced, rules.BaseDeck}

// Puzzle is a position from which the side to move gives checkmate by force.
type Puzzle struct {
	ID       string         `json:"id" doc:"Follows from the position, so it is the same in every release."`
	FEN      string         `json:"fen"`
	Hand     map[string]int `json:"hand,omitempty" doc:"In Deck Chess, the solver's cards. There are none left to draw."`
	Length   int            `json:"length" doc:"How many moves the solver makes. In Deck Chess they are all in one turn."`
	Solution []string       `json:"solution" doc:"The solver's actions, and between them the defence that lasts longest."`
}

// Rules returns a rule set whose game starts at the puzzle, once any cards are dealt.
func (p *Puzzle) Rules(base rules.Base) rules.Set {
	set := rules.Default(base)
	set.Chess.Start = p.FEN
	if base.HasDeck() {
		set.Deck.StartingDeck = p.Hand
	}
	return set
}

// name leaves out the FEN's move counters, which make no difference to a puzzle.
func (p *Puzzle) name() string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(fmt.Append(nil, strings.Fields(p.FEN)[:2], p.Hand)))
}

//go:embed sets/*.json
var sets embed.FS

// Load returns a game's puzzles, the easiest first.
func Load(base rules.Base) ([]Puzzle, error) {
	data, err := sets.ReadFile("sets/" + string(base) + ".json")
	if err != nil {
		return nil, err
	}
	var puzzles []Puzzle
	err = json.Unmarshal(data, &puzzles)
	return puzzles, err
}
