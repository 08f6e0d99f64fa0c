package tally

import (
	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/stats"
)

// A side wins clearly more often from largeEdge on. A smaller edge is settled once it is surely
// below mostEdge, which lies higher, or else a score that sits on the line would never be.
const largeEdge, mostEdge = 0.6, 0.64

// A headline is the finding on fairness.
type headline struct {
	code string
	tone report.Tone
	text string
}

func headlineOf(score stats.Estimate) headline {
	switch {
	case score.Low > ClearEdge && score.Value > largeEdge:
		return headline{"white-ahead", report.Warning, "White wins clearly more often."}
	case score.High < 1-ClearEdge && score.Value < 1-largeEdge:
		return headline{"black-ahead", report.Warning, "Black wins clearly more often."}
	case score.Low >= 0.5-FairMargin && score.High <= 0.5+FairMargin:
		return headline{"fair", report.Good, "The game is fair to both sides."}
	case score.Low > 0.5:
		return headline{"white-edge", report.Note, "White has an edge, but not a large one."}
	case score.High < 0.5:
		return headline{"black-edge", report.Note, "Black has an edge, but not a large one."}
	default:
		return headline{"no-edge-shown", report.Note, ""}
	}
}

// Settled reports whether more games are unlikely to change the headline.
func (t *Tally) Settled() bool {
	score := t.Figure(WhiteScore)
	sure := score.Sure()
	h := headlineOf(sure)
	return h == headlineOf(score) && h.text != "" && (h.tone != report.Note || sure.High < mostEdge && sure.Low > 1-mostEdge)
}

// FindFairness adds the headline. Until that is settled, it says so, and what the games so far lean to.
func (t *Tally) FindFairness(r *report.Report) {
	score := t.Figure(WhiteScore)
	if score.Games == 0 {
		return
	}
	h := headlineOf(score)
	if t.Settled() {
		r.AddFinding(h.code, h.tone, h.text, "White scores %v. That is settled.", t.Cell(WhiteScore))
		return
	}
	text := map[report.Stop]string{report.OutOfTime: "Time ran out before fairness was settled.", report.OutOfGames: "These games are too few to settle fairness."}[r.Stop]
	if text == "" {
		text = "Fairness is not settled yet."
	}
	lean := "Either side may have an edge, or neither."
	switch {
	case h.code == "fair":
		lean = "So far it looks fair."
	case score.Low > 0.5:
		lean = "White seems to be ahead, but by how much is open."
	case score.High < 0.5:
		lean = "Black seems to be ahead, but by how much is open."
	}
	r.AddFinding(h.code, report.Note, text, "White scores %v. %s", t.Cell(WhiteScore), lean)
}
