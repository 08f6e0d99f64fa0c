package lab

import (
	"fmt"
	"slices"

	"github.com/houserook/houserook/internal/lab/stats"
	"github.com/houserook/houserook/internal/text/prose"
)

func chartGames(r *Report, t *tally) {
	happened := func(row Row) bool { return row.Cells[0].Value > 0 }
	results := t.rows(whiteWins, draws, blackWins, cutOff)
	if !happened(results[3]) {
		results = results[:3]
	}
	r.addChart(Chart{ID: "results", Title: "Results", Form: Bars, Heading: "Result", Columns: []string{"Share of games"}, Rows: results}, share)

	ends := Chart{ID: "endings", Title: "How games end", Form: Bars, Heading: "Ending", Columns: []string{"Share of games"}}
	for _, e := range endings {
		if row := t.row(e.label, endingKey(e.reason)); happened(row) {
			ends.Rows = append(ends.Rows, row)
		}
	}
	r.addChart(ends, share)
	r.addChart(lengthChart(t), share)

	var tenths []string
	for i := range t.settled {
		tenths = append(tenths, fmt.Sprintf("%d–%d%%", 10*i, 10*i+10))
	}
	r.addChart(Chart{
		ID: "settled", Title: "When a win is settled", Form: Columns, Heading: "Part of the game played", Columns: []string{"Share of wins"},
		Note: "The point from which the winner never lost the lead, by the players' own judgement.",
		Rows: t.histogram(tenths, t.settled[:]),
	}, share)

	r.addChart(Chart{
		ID: "course", Title: "The course of a game", Form: Table, Heading: "Figure", Columns: []string{"Value"},
		Note: "A side leads when it expects 65% of the point, and a comeback starts from 25% or less. Choices are the legal actions at the start of a turn.",
		Rows: t.rows(length, leadChanges, comebacks, settled, choices, moves, idle, escapes),
	}, mean)
}

// lengthChart gives its last bar to all of the long tail.
func lengthChart(t *tally) Chart {
	const bars = 12
	usual, longest, seen := 0, 0, 0
	for turns, games := range t.lengths {
		if games > 0 {
			longest = turns
			if 50*seen < 49*t.games() {
				usual = turns
			}
		}
		seen += games
	}
	width := max(int(roundStep(float64(usual+1)/bars)), 1)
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
	return Chart{ID: "length", Title: "Length", Form: Columns, Heading: "Turns each", Columns: []string{"Share of games"}, Rows: t.histogram(labels, counts)}
}

func (t *tally) histogram(labels []string, counts []int) []Row {
	all := 0
	for _, n := range counts {
		all += n
	}
	rows := make([]Row, len(counts))
	for i, n := range counts {
		rows[i] = Row{Label: labels[i], Cells: []Cell{share.cell(stats.Counted(n, all).Share(t.distinct.Share()))}}
	}
	return rows
}

// rowsOf returns a row for each card or rank, with the figures named.
func (t *tally) rowsOf(names []string, key func(name, figure string) string, figures ...string) (rows []Row) {
	for _, name := range names {
		keys := make([]string, len(figures))
		for i, figure := range figures {
			keys[i] = key(name, figure)
		}
		rows = append(rows, t.row(prose.Capital(name), keys...))
	}
	return rows
}

func withoutEmpty(rows []Row) []Row {
	return slices.DeleteFunc(rows, func(row Row) bool { return row.Cells[0].Games == 0 })
}

func chartRanks(r *Report, t *tally) {
	ranks := ranksOf(t.rules)
	r.addChart(Chart{
		ID: "ranks", Title: "Ranks earned", Form: Bars, Heading: "Rank", Note: "The Veterans chosen before the first move are left out.",
		Columns: []string{"Games in which it is earned", "For each player", "First in turn"},
		Rows:    t.rowsOf(ranks, rankKey, "earned", "count", "first_earned"),
	}, share)
	r.addChart(Chart{
		ID: "rank-scores", Title: "How a rank's owner scores", Form: Bars, Even: 0.5, Heading: "Rank",
		Note:    "Correlation, not cause: whoever is ahead also earns ranks more easily.",
		Columns: []string{"Score of the first to earn it"}, Rows: withoutEmpty(t.rowsOf(ranks, rankKey, "score")),
	}, share)
}

func chartCards(r *Report, t *tally) {
	cards := cardsOf(t.rules)
	r.addChart(Chart{
		ID: "bought", Title: "Cards bought", Form: Bars, Heading: "Card", Note: "Cards gained for free count too.",
		Columns: []string{"Players who buy it", "For each player", "First in turn"},
		Rows:    t.rowsOf(cards, cardKey, "buyers", "bought", "first_bought"),
	}, share)
	r.addChart(Chart{
		ID: "played", Title: "Cards played", Form: Bars, Heading: "Card", Note: "A card that is only money is played when it is laid down.",
		Columns: []string{"Times for each player", "First in turn"}, Rows: t.rowsOf(cards, cardKey, "played", "first_played"),
	}, mean)
	r.addChart(Chart{
		ID: "card-scores", Title: "How a card's buyers score", Form: Bars, Even: 0.5, Heading: "Card",
		Note:    "Correlation, not cause: what a player buys also depends on how the game is going.",
		Columns: []string{"Score of the player who bought more"}, Rows: withoutEmpty(t.rowsOf(cards, cardKey, "score")),
	}, share)

	played := Chart{ID: "suits", Title: "Suit cards played", Form: Bars, Heading: "Suit", Columns: []string{"Times for each player"}}
	for _, suit := range suits {
		played.Rows = append(played.Rows, t.row(prose.Capital(suit.name), suitKey(suit.name)))
	}
	r.addChart(played, mean)
}
