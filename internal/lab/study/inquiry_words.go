package study

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/lab/novelty"
	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/stats"
	"github.com/houserook/houserook/internal/text/prose"
)

var verdictTones = map[report.Verdict]report.Tone{
	report.TooStrong: report.Warning, report.Useless: report.Warning, report.TooDear: report.Warning, report.Fair: report.Good,
}

// find adds a finding for each thing, the warnings first, and one for all those that it can't yet judge.
func (q *inquiries) find(r *report.Report) {
	var findings []report.Finding
	var open []string
	for i, each := range q.all {
		thing, w := &q.things[i], each.worth()
		w.Kind, w.Name, w.Changed = string(thing.Kind), thing.Name, thing.Changed
		if r.Worths = append(r.Worths, w); w.Verdict == report.Unknown {
			open = append(open, fmt.Sprintf("the %s %s", thing.Name, thing.Kind))
			continue
		}
		text, evidence := each.finding(&w)
		if !w.Settled {
			evidence += " This is not settled, and more time may change it."
		}
		code := string(w.Verdict) + "." + thing.Key()
		findings = append(findings, report.Finding{Code: code, Tone: cmp.Or(verdictTones[w.Verdict], report.Note), Text: text, Evidence: evidence})
	}
	slices.SortStableFunc(findings, func(a, b report.Finding) int {
		return stats.OneIf(b.Tone == report.Warning) - stats.OneIf(a.Tone == report.Warning)
	})
	if r.Findings = append(r.Findings, findings...); len(open) > 0 && q.share == 1 {
		r.AddFinding("worth-unsettled", report.Note, "There were too few games to judge "+prose.Series(open, "or")+".",
			"The charts have the figures so far. A run with more time, or with fewer new things, will tell more.")
	}
}

func sentences(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}

// about words a figure, or is "" if there is none.
func about(format string, unit report.Unit, e *stats.Estimate) string {
	if e == nil || e.Games == 0 {
		return ""
	}
	return fmt.Sprintf(format, unit.Cell(*e))
}

func (c *cardInquiry) finding(w *report.Worth) (text, evidence string) {
	text = map[report.Verdict]string{
		report.TooStrong: "is too strong for its cost", report.Fair: "looks fair", report.TooDear: "is good, but too dear to be worth buying",
		report.Unbought: "does enough for its cost, but other cards do more in this game", report.Weaker: "is much weaker than it was", report.Useless: "is useless",
	}[w.Verdict]
	_, copies := c.best()
	_, waiting := c.price()
	var price, paper string
	switch {
	case w.Verdict == report.Fair && c.onSale:
		text += fmt.Sprintf(" at %d", c.cost)
	case w.Cost != nil:
		text += fmt.Sprintf(": try a cost of %.0f instead of %d", w.Cost.Value, c.cost)
		t := c.at(int(w.Cost.Value), copies)
		price = fmt.Sprintf("At %.0f it scores %v, and is bought in %s of games.", w.Cost.Value, report.Share.Cell(t.score()), report.Share.Cell(t.used()).Text)
		if w.Verdict == report.TooStrong && t.used().Value < fewBuyers {
			price += " That only puts it out of reach, so it may be better to weaken it."
		}
	case !c.onSale:
	case waiting != nil:
		price = "There was no time to find it a cost."
	case w.Verdict == report.TooStrong:
		price = "No cost that was tried mends it."
	default:
		price = "No lower cost mends it."
	}
	if c.paper.Twin != "" {
		paper = fmt.Sprintf("It costs and does the same as the %s card.", c.paper.Twin)
	} else if c.paper.Better != "" {
		paper = fmt.Sprintf("The %s card does as much for no more coins.", c.paper.Better)
	}
	holder := "A player who alone may buy it scores %v."
	switch {
	case c.Changed:
		holder = "Against a player with the card as it was, it scores %v."
	case !c.onSale:
		holder = "A player who alone starts with it scores %v."
	case copies > 0:
		holder = fmt.Sprintf("A player who alone may buy it, and is told to take %d first, scores %%v.", copies)
	}
	return fmt.Sprintf("The %s card %s.", c.Name, text), sentences(about(holder, report.Share, &w.Score),
		about("It is bought in %v of those games.", report.Share, w.Used), about("With one copy for nothing, a player scores %v.", report.Share, w.Gift), price, paper)
}

func (p *pieceInquiry) finding(w *report.Worth) (text, evidence string) {
	subject, beside, value := "The "+p.Name, "", "One is worth %v in pawns."
	if p.scale.Replaces != "" {
		beside = " beside the " + p.scale.Replaces
	}
	if p.Kind == novelty.Rank {
		subject, value = "The rank of "+p.Title(), "Being able to earn it is worth %v in pawns."
	}
	if p.Changed && p.scale.Usual == 0 {
		beside, value = " beside its old version", "The change is worth %v in pawns."
	}
	text = subject + " " + map[report.Verdict]string{
		report.TooStrong: "is too strong" + beside, report.Fair: "looks fair" + beside, report.Weaker: "is too weak" + beside, report.Useless: "is useless",
	}[w.Verdict]
	if w.Pawns != nil && w.Verdict != report.Useless {
		text += ": it is worth about " + report.Mean.Cell(*w.Pawns).Text + " pawns"
	}
	return text + ".", sentences(p.scale.Idle, about(value, report.Mean, w.Pawns), about("A side that alone has it scores %v.", report.Share, &w.Score),
		about("It is earned in %v of those games.", report.Share, w.Used))
}

// chart adds the figures of the report's worths.
func (q *inquiries) chart(r *report.Report) {
	scores := func(id, title, heading, note string, columns ...string) report.Chart {
		return report.Chart{ID: id, Title: title, Form: report.Bars, Even: 0.5, Heading: heading, Note: note, Columns: columns}
	}
	with := scores("worth", "What is new, with and without", "New or changed", "Each seed is played twice, and each side in turn has the thing "+
		"while the other lacks it or has its old version. So this is cause and not correlation. A new card is measured with the other new ones off sale.",
		"Score of the side that has it", "Games in which it is bought or earned")
	gifts := scores("worth-gift", "One copy for nothing", "Card", "One side starts with one more copy, and neither can buy it.", "Score with a free copy")
	effects := scores("worth-effects", "What each effect adds", "Effect", "Both sides start with the card, and one side's copies lack the effect.", "Score with the effect")
	costs := report.Chart{
		ID: "worth-cost", Title: "What it should cost", Form: report.Table, Heading: "Card", Columns: []string{"Suggested cost"},
		Note: "For a strong card, the least cost at which having it alone scores 60% or less. For a weak one, the most at which it is worth buying.",
	}
	values := report.Chart{
		ID: "worth-pawns", Title: "Value in pawns", Form: report.Table, Heading: "Piece or rank", Columns: []string{"Pawns"},
		Note: "The odds that make the games even, counting a knight or a bishop as 3, a rook as 5 and a queen as 9.",
	}
	cell := func(unit report.Unit, e *stats.Estimate) report.Cell { return unit.Cell(*cmp.Or(e, &stats.Estimate{})) }
	add := func(c *report.Chart, label string, cells ...report.Cell) {
		if cells[0].Games > 0 {
			c.Rows = append(c.Rows, report.Row{Label: label, Cells: cells})
		}
	}
	for i, w := range r.Worths {
		title := q.things[i].Title()
		row := report.Row{Label: title, Cells: []report.Cell{report.Share.Cell(w.Score), cell(report.Share, w.Used)}}
		if slices.ContainsFunc(r.Worths, func(other report.Worth) bool { return other.Name == w.Name && other.Kind != w.Kind }) {
			row.Label += " " + w.Kind
		}
		if w.Verdict != report.Unknown {
			row.Mark = strings.ReplaceAll(string(w.Verdict), "-", " ")
		}
		with.Rows = append(with.Rows, row)
		add(&gifts, title, cell(report.Share, w.Gift))
		add(&costs, fmt.Sprintf("%s, now %d", title, q.things[i].Rules.Deck.Cards[w.Name].Cost), cell(report.Whole, w.Cost))
		add(&values, title, cell(report.Mean, w.Pawns))
		for n, effect := range w.Effects {
			add(&effects, fmt.Sprintf("%s %d: %s", title, n+1, effect.Words), report.Share.Cell(effect.Score))
		}
	}
	for _, c := range []report.Chart{with, costs, values, gifts, effects} {
		r.AddChart(c, report.Share)
	}
}
