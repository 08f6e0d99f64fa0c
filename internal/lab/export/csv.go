// Package export writes what the lab found for other readers: a spreadsheet, a
// terminal, and a browser with no server.
package export

import (
	"encoding/csv"
	"io"
	"strconv"

	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/internal/lab/study"
	"github.com/houserook/houserook/internal/text/plain"
)

// CSV writes a row for each game of self-play, as it comes.
type CSV struct {
	w       *csv.Writer
	level   string
	columns []column
}

type column struct {
	name  string
	value func(*selfplay.Game) string
}

func count(name string, of func(*selfplay.Game) int) column {
	return column{name, func(g *selfplay.Game) string { return strconv.Itoa(of(g)) }}
}

// turn is a column that is empty for what never happened.
func turn(name string, of func(*selfplay.Game) int) column {
	return column{name, func(g *selfplay.Game) string {
		if of(g) == 0 {
			return ""
		}
		return strconv.Itoa(of(g))
	}}
}

func uses(name string, of func(*selfplay.Game) selfplay.Use) []column {
	return []column{
		count("white_"+name, func(g *selfplay.Game) int { return of(g).White }),
		count("black_"+name, func(g *selfplay.Game) int { return of(g).Black }),
		turn("first_"+name, func(g *selfplay.Game) int { return of(g).First }),
	}
}

// The result is in words, since a spreadsheet takes 1-0 for a date or a sum.
var (
	resultWords = map[string]string{"1-0": "white", "0-1": "black", "1/2-1/2": "draw", "*": "cut-off"}
	scores      = map[string]string{"1-0": "1", "0-1": "0", "1/2-1/2": "0.5"}
)

func columnsOf(spec *study.Spec) []column {
	all := []column{
		{"result", func(g *selfplay.Game) string { return resultWords[g.Result()] }},
		{"white_score", func(g *selfplay.Game) string { return scores[g.Result()] }},
		{"ending", func(g *selfplay.Game) string { return string(g.Ending) }},
		count("turns", func(g *selfplay.Game) int { return g.Turns }),
		count("moves", func(g *selfplay.Game) int { return g.Moves }),
		count("choices", func(g *selfplay.Game) int { return g.Choices }),
		count("lead_changes", func(g *selfplay.Game) int { return g.LeadChanges }),
		{"comeback", func(g *selfplay.Game) string { return strconv.FormatBool(g.Comeback) }},
		turn("settled_after", func(g *selfplay.Game) int { return g.Settled }),
		{"fingerprint", func(g *selfplay.Game) string { return "g" + strconv.FormatUint(g.Fingerprint, 36) }},
	}
	cards, ranks := spec.Names()
	if len(cards) > 0 {
		all = append(all, count("idle_turns", func(g *selfplay.Game) int { return g.Idle }), count("escape_turns", func(g *selfplay.Game) int { return g.Escapes }))
	}
	for _, card := range cards {
		all = append(all, uses("bought_"+card, func(g *selfplay.Game) selfplay.Use { return g.Bought[card] })...)
		all = append(all, uses("played_"+card, func(g *selfplay.Game) selfplay.Use { return g.Played[card] })...)
	}
	for _, rank := range ranks {
		all = append(all, uses("earned_"+rank, func(g *selfplay.Game) selfplay.Use { return g.Earned[rank] })...)
	}
	return all
}

// NewCSV writes the header.
func NewCSV(w io.Writer, spec *study.Spec) (*CSV, error) {
	c := &CSV{csv.NewWriter(w), strconv.Itoa(spec.Level), columnsOf(spec)}
	header := []string{"game", "rules", "level"}
	for _, column := range c.columns {
		header = append(header, column.name)
	}
	return c, c.w.WriteAll([][]string{header})
}

// Add writes an outcome's games, if they are self-play.
func (c *CSV) Add(o *selfplay.Outcome) error {
	if o.Trial != selfplay.MainTrial {
		return nil
	}
	var rows [][]string
	for i, games := range o.Games {
		for arm := range games {
			row := []string{strconv.Itoa(o.First + i + 1), plain.Cell(o.Arms[arm]), c.level}
			for _, column := range c.columns {
				row = append(row, column.value(&games[arm]))
			}
			rows = append(rows, row)
		}
	}
	return c.w.WriteAll(rows)
}
