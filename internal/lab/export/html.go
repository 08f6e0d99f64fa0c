package export

import (
	"github.com/houserook/houserook/internal/lab/report"

	_ "embed"
	"html/template"
	"io"
	"math"
	"strings"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/text/prose"
	"github.com/houserook/houserook/internal/words/rulebook"
)

//go:embed report.html
var source string

var page = template.Must(template.New("report").Funcs(template.FuncMap{
	"subtitle": subtitle,
	"count":    prose.Count,
	"along":    func(c report.Chart, value float64) float64 { return along(&c, value) },
	"span":     func(c report.Chart, cell report.Cell) float64 { return along(&c, cell.High-cell.Low) },
	"heat":     func(cell report.Cell) int { return int(math.Round(100 * math.Abs(cell.Value-0.5))) },
	"moves":    movesOf,
}).Parse(source))

// HTML writes a report as one page that loads nothing and runs no script. Its
// links to rulebooks lead to server.
func HTML(w io.Writer, r *report.Report, server string) error {
	data := struct {
		*report.Report
		Server, Credit string
	}{Report: r, Server: strings.TrimRight(server, "/")}
	for _, side := range r.Sides {
		if side.Rules.Base.HasRanks() {
			data.Credit = rulebook.Credit()
		}
	}
	return page.Execute(w, data)
}

// movesOf gives a sample as people read it, with an entry for each move number.
func movesOf(side report.Side, sample report.Sample) []string {
	g, err := game.Replay(side.Rules, sample.Actions)
	if err != nil {
		return nil // a game from before a rule was corrected is shown without its moves
	}
	var entries []string
	var last game.Event
	for i := range g.Len() {
		e := g.Event(i)
		if e.Kind == game.KindShuffle || e.Kind == game.KindEnd && e.By == last.By {
			continue
		}
		text := e.Action
		if e.SAN != "" {
			text = strings.TrimSpace(e.Card + " " + e.SAN)
		}
		switch {
		case len(entries) == 0 || e.Turn != last.Turn && last.Turn != 0:
			entries = append(entries, text)
		case e.By == last.By:
			entries[len(entries)-1] += ", " + text
		default:
			entries[len(entries)-1] += " | " + text
		}
		last = e
	}
	return entries
}
