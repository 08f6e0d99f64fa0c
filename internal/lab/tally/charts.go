package tally

import (
	"fmt"
	"slices"

	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/stats"
	"github.com/houserook/houserook/internal/text/prose"
)

// AddCharts adds every chart of one rule set's games.
func (t *Tally) AddCharts(r *report.Report) {
	chartGames(r, t)
	chartRanks(r, t)
	chartCards(r, t)
}

func chartGames(r *report.Report, t *Tally) {
	happened := func(row report.Row) bool { return row.Cells[0].Value > 0 }
	results := t.Rows(whiteWins, Draws, blackWins, cutOff)
	if !happened(results[3]) {
		results = results[:3]
	}
	r.AddChart(report.Chart{ID: "results", Title: "Results", Form: report.Bars, Heading: "Result", Columns: []string{"Share of games"}, Rows: results}, report.Share)

	ends := report.Chart{ID: "endings", Title: "How games end", Form: report.Bars, Heading: "Ending", Columns: []string{"Share of games"}}
	for _, e := range endings {
		if row := t.Row(e.label, EndingKey(e.reason)); happened(row) {
			ends.Rows = append(ends.Rows, row)
		}
	}
	r.AddChart(ends, report.Share)
	r.AddChart(lengthChart(t), report.Share)

	var tenths []string
	for i := range t.settled {
		tenths = append(tenths, fmt.Sprintf("%d–%d%%", 10*i, 10*i+10))
	}
	r.AddChart(report.Chart{
		ID: "settled", Title: "When a win is settled", Form: report.Columns, Heading: "Part of the game played", Columns: []string{"Share of wins"},
		Note: "The point from which the winner never lost the lead, by the players' own judgement.",
		Rows: t.histogram(tenths, t.settled[:]),
	}, report.Share)

	r.AddChart(report.Chart{
		ID: "course", Title: "The course of a game", Form: report.Table, Heading: "Figure", Columns: []string{"Value"},
		Note: "A side leads when it expects 65% of the point, and a comeback starts from 25% or less. Choices are the legal actions at the start of a turn.",
		Rows: t.Rows(Length, leadChanges, Comebacks, settled, choices, moves, idle, escapes),
	}, report.Mean)
}

// lengthChart gives its last bar to all of the long tail.
func lengthChart(t *Tally) report.Chart {
	const bars = 12
	usual, longest, seen := 0, 0, 0
	for turns, games := range t.lengths {
		if games > 0 {
			longest = turns
			if 50*seen < 49*t.Games() {
				usual = turns
			}
		}
		seen += games
	}
	width := max(int(report.RoundStep(float64(usual+1)/bars)), 1)
	counts := make([]int, min(longest, usual+width)/width+1)
	for turns, games := range t.lengths {
		counts[min(turns/width, len(counts)-1)] += games
	}
	labels := make([]string, len(counts))
	for i := range labels {
		switch from := i * width; {
		case i == len(labels)-1 && longest >= from+width:
			labels[i] = fmt.Sprint(from, "+")
		case width == 1:
			labels[i] = fmt.Sprint(from)
		default:
			labels[i] = fmt.Sprint(from, "–", from+width-1)
		}
	}
	return report.Chart{ID: "length", Title: "Length", Form: report.Columns, Heading: "Turns each", Columns: []string{"Share of games"}, Rows: t.histogram(labels, counts)}
}

func (t *Tally) histogram(labels []string, counts []int) []report.Row {
	all := 0
	for _, n := range counts {
		all += n
	}
	rows := make([]report.Row, len(counts))
	for i, n := range counts {
		rows[i] = report.Row{Label: labels[i], Cells: []report.Cell{report.Share.Cell(stats.Counted(n, all).Share(t.distinct.Share()))}}
	}
	return rows
}

// rowsOf returns a row for each card or rank, with the figures named.
func (t *Tally) rowsOf(names []string, key func(name, figure string) string, figures ...string) (rows []report.Row) {
	for _, name := range names {
		keys := make([]string, len(figures))
		for i, figure := range figures {
			keys[i] = key(name, figure)
		}
		rows = append(rows, t.Row(prose.Capital(name), keys...))
	}
	return rows
}

func withoutEmpty(rows []report.Row) []report.Row {
	return slices.DeleteFunc(rows, func(row report.Row) bool { return row.Cells[0].Games == 0 })
}

func chartRanks(r *report.Report, t *Tally) {
	ranks := RanksOf(t.rules)
	r.AddChart(report.Chart{
		ID: "ranks", Title: "Ranks earned", Form: report.Bars, Heading: "Rank", Note: "The ranks chosen before the first move are left out.",
		Columns: []string{"Games in which it is earned", "For each player", "First in turn"},
		Rows:    t.rowsOf(ranks, rankKey, "earned", "count", "first_earned"),
	}, report.Share)
	r.AddChart(report.Chart{
		ID: "rank-scores", Title: "How a rank's owner scores", Form: report.Bars, Even: 0.5, Heading: "Rank",
		Note:    "Correlation, not cause: whoever is ahead also earns ranks more easily.",
		Columns: []string{"Score of the first to earn it"}, Rows: withoutEmpty(t.rowsOf(ranks, rankKey, "score")),
	}, report.Share)
}

func chartCards(r *report.Report, t *Tally) {
	cards := CardsOf(t.rules)
	r.AddChart(report.Chart{
		ID: "bought", Title: "Cards bought", Form: report.Bars, Heading: "Card", Note: "Cards gained for free count too.",
		Columns: []string{"Players who buy it", "For each player", "First in turn"},
		Rows:    t.rowsOf(cards, CardKey, "buyers", "bought", "first_bought"),
	}, report.Share)
	r.AddChart(report.Chart{
		ID: "played", Title: "Cards played", Form: report.Bars, Heading: "Card", Note: "A card that is only money is played when it is laid down.",
		Columns: []string{"Times for each player", "First in turn"}, Rows: t.rowsOf(cards, CardKey, "played", "first_played"),
	}, report.Mean)
	r.AddChart(report.Chart{
		ID: "card-scores", Title: "How a card's buyers score", Form: report.Bars, Even: 0.5, Heading: "Card",
		Note:    "Correlation, not cause: what a player buys also depends on how the game is going.",
		Columns: []string{"Score of the player who bought more"}, Rows: withoutEmpty(t.rowsOf(cards, CardKey, "score")),
	}, report.Share)

	played := report.Chart{ID: "suits", Title: "Suit cards played", Form: report.Bars, Heading: "Suit", Columns: []string{"Times for each player"}}
	for _, suit := range suits {
		played.Rows = append(played.Rows, t.Row(prose.Capital(suit.name), suitKey(suit.name)))
	}
	r.AddChart(played, report.Mean)
}
