package export

import (
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/text/prose"
)

const (
	textWidth = 96
	barWidth  = 16
)

var bullets = map[report.Tone]string{report.Good: "+", report.Note: "·", report.Warning: "!"}

// Text writes a report for a terminal.
func Text(w io.Writer, r *report.Report) error {
	var out strings.Builder
	paragraph := func(first, indent, text string) {
		wrapped := ansi.Wordwrap(text, textWidth-len(indent), "")
		fmt.Fprintln(&out, first+strings.ReplaceAll(wrapped, "\n", "\n"+indent))
	}
	fmt.Fprintf(&out, "%s\n%s\n\n", r.Title, subtitle(r))
	for _, f := range r.Findings {
		paragraph(bullets[f.Tone]+" ", "  ", f.Text)
		paragraph("    ", "    ", f.Evidence)
	}
	if r.Balance != nil && r.Balance.Link != "" {
		fmt.Fprintf(&out, "\nThe changed rules: %s\n", r.Balance.Link)
	}
	for _, c := range r.Charts {
		if c.Form == report.Grid {
			continue // too wide; the bars before it sum it up
		}
		fmt.Fprintf(&out, "\n%s\n", c.Title)
		writeTable(&out, linesOf(&c))
		if c.Note != "" {
			paragraph("  ", "  ", c.Note)
		}
	}
	fmt.Fprintln(&out)
	paragraph("", "", r.Method)
	_, err := io.WriteString(w, out.String())
	return err
}

func subtitle(r *report.Report) string {
	text := fmt.Sprintf("%s at level %d, seed %d", prose.Count(r.Games, "game"), r.Level, r.Seed)
	if r.GamesPlayed > r.Games {
		text += fmt.Sprintf(" (%s in all)", prose.Count(r.GamesPlayed, "game"))
	}
	if !r.Complete {
		text += "; stopped before the end"
	}
	return text
}

// linesOf lays a chart out as cells of text. A row's games are those of its first figure.
func linesOf(c *report.Chart) [][]string {
	lines := [][]string{append(append([]string{c.Heading}, c.Columns...), "Games")}
	for _, row := range c.Rows {
		line, games := []string{row.Label}, []string{}
		for _, cell := range row.Cells {
			text := cell.Text
			if cell.Interval != "" {
				text = fmt.Sprintf("%4s (%s)", text, cell.Interval)
			}
			line = append(line, text)
			if n := fmt.Sprint(cell.Games); len(games) == 0 || c.Form == report.Table && len(games) < 2 && n != games[0] {
				games = append(games, n)
			}
		}
		line = append(line, strings.Join(games, ", "))
		if len(c.Ticks) > 0 && row.Cells[0].Games > 0 {
			line = append(line, strings.Repeat("█", int(math.Round(barWidth*along(c, row.Cells[0].Value)/100))))
		}
		lines = append(lines, append(line, row.Mark))
	}
	return lines
}

// along returns how far along a chart's axis a value lies, in percent.
func along(c *report.Chart, value float64) float64 {
	return math.Round(1000*value/c.Ticks[len(c.Ticks)-1].At) / 10
}

func writeTable(out *strings.Builder, lines [][]string) {
	widths := map[int]int{}
	for _, line := range lines {
		for i, text := range line {
			widths[i] = max(widths[i], ansi.StringWidth(text))
		}
	}
	for _, line := range lines {
		padded := ""
		for i, text := range line {
			padded += "  " + text + strings.Repeat(" ", widths[i]-ansi.StringWidth(text))
		}
		fmt.Fprintln(out, strings.TrimRight(padded, " "))
	}
}
