package study

import (
	"fmt"
	"strings"

	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/tally"
	"github.com/houserook/houserook/internal/text/prose"
)

func (s *survey) writeSkill(r *report.Report) {
	score := s.skill.match.scores(true).estimate()
	if score.Games == 0 {
		return
	}
	r.Sides[0].Figures["skill"] = score
	better := s.skill.arms[0].Setup.White.Level
	pairing := fmt.Sprintf("Level %d against level %d", better, better-1)
	r.Headline[len(r.Headline)-1] = report.Row{Label: pairing, Cells: []report.Cell{report.Share.Cell(score)}}
	const evidence = "%s scores %v."
	switch {
	case score.Low > 0.5:
		r.AddFinding("skill-matters", report.Good, "Skill matters.", evidence, pairing, report.Share.Cell(score))
	case score.High < 0.6:
		r.AddFinding("skill-counts-little", report.Warning, "Skill counts for little.", evidence, pairing, report.Share.Cell(score))
	default:
		r.AddFinding("skill-unclear", report.Note, "More games are needed to say how much skill matters.", evidence, pairing, report.Share.Cell(score))
	}
}

func (s *survey) writeStrength(r *report.Report) {
	usual, other := *s.self.tallies[0], s.strength.tallies[0]
	if other.Games() == 0 {
		return
	}
	usual.Name = fmt.Sprint("Level ", usual.Level)
	var gaps []*tally.Gap
	for _, m := range usual.Measures {
		if m.Class >= tally.Detail {
			gaps = append(gaps, other.GapFromStranger(&usual, m.Key))
		}
	}
	changed := tally.Judge(gaps)
	tally.AddDifferences(r, gaps)
	r.AddChart(tally.GapChart("strength", "At another strength", gaps, tally.Headline), report.Mean)
	if len(changed) == 0 {
		r.AddFinding("steady-with-strength", report.Note, "No figure was seen to change with strength.",
			"Level %d played %s, which would show only a large change.", other.Level, prose.Count(other.Games(), "game"))
		return
	}
	var figures []string
	for _, g := range changed {
		figures = append(figures, fmt.Sprintf("%s: %v, against %s at level %d.", g.Label, other.Cell(g.Key), usual.Cell(g.Key).Text, usual.Level))
	}
	r.AddFinding("changes-with-strength", report.Note, "Some of this changes with strength.", "At level %d: %s", other.Level, strings.Join(figures, " "))
}
