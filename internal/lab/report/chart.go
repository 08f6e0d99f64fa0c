package report

import (
	"math"
	"slices"

	"github.com/houserook/houserook/internal/lab/stats"
)

// A Chart is a table of figures, with a hint of how to draw it. The page, the
// HTML file and the terminal all show these, and know nothing of what is in them.
type Chart struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Note  string `json:"note,omitempty"`
	Form  Form   `json:"form" enum:"table,bars,columns,line,grid"`
	// Heading stands over the rows' labels, and Columns over their cells.
	Heading string   `json:"heading"`
	Columns []string `json:"columns"`
	Rows    []Row    `json:"rows"`
	// Ticks is the axis of the first column, from its least to its most.
	Ticks []Tick `json:"ticks,omitempty"`
	// Even is where a score would be even, if the first column holds scores.
	Even float64 `json:"even,omitempty"`
}

// Form is how to draw a chart.
type Form string

// The forms. All but a table and a grid draw the first column alone.
const (
	Table   Form = "table"
	Bars    Form = "bars"
	Columns Form = "columns"
	Line    Form = "line"
	Grid    Form = "grid" // scores, each row against each column
)

// A Row is one line of a chart.
type Row struct {
	Label string `json:"label"`
	Cells []Cell `json:"cells"`
	// Mark, if any, singles the row out, in a word or two.
	Mark string `json:"mark,omitempty"`
}

// A Cell is a figure with its words.
type Cell struct {
	stats.Estimate
	Text     string `json:"text"`
	Interval string `json:"interval"`
}

// A Tick is a labelled place on an axis.
type Tick struct {
	At   float64 `json:"at"`
	Text string  `json:"text"`
}

// AddChart gives a chart its axis, for a first column in that unit. It leaves out one with no figures.
func (r *Report) AddChart(c Chart, u Unit) {
	most, some := 0.0, false
	for _, row := range c.Rows {
		if row.Cells[0].Games > 0 {
			most = max(most, row.Cells[0].High)
		}
		some = some || slices.ContainsFunc(row.Cells, func(c Cell) bool { return c.Games > 0 })
	}
	if !some {
		return
	}
	if c.Even > 0 {
		most = 1
	}
	if c.Form != Table && c.Form != Grid {
		c.Ticks = ticks(most, u)
	}
	r.Charts = append(r.Charts, c)
}

// ticks cuts an axis from 0 to at least most into four round steps or fewer.
func ticks(most float64, u Unit) []Tick {
	step := RoundStep(max(most, 0.04) / 4)
	if u == Share && most > 0.75 {
		step = 0.25
	}
	var all []Tick
	for i := 0.0; i < 2 || (i-1)*step < most-1e-9; i++ {
		at := math.Round(i*step*1e6) / 1e6
		all = append(all, Tick{at, u.tickText(at)})
	}
	return all
}

// RoundStep returns the least of 1, 2, 5, 10, 20 and so on, either way, that is no less than x.
func RoundStep(x float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(x)))
	for _, lead := range []float64{1, 2, 5} {
		if lead*power >= x {
			return lead * power
		}
	}
	return 10 * power
}
