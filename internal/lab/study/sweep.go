package study

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/houserook/houserook/internal/lab/knob"
	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/internal/lab/stats"
	"github.com/houserook/houserook/internal/lab/tally"
	"github.com/houserook/houserook/internal/text/prose"
)

// A sweep plays one key at several values, on the same seeds.
type sweep struct {
	sideBySide
	knob knob.Knob
}

func newSweep(s *Study) (*sweep, error) {
	spec := &s.spec
	if len(spec.Keys) != 1 {
		return nil, Refuse("a sweep takes one key, and got %d", len(spec.Keys))
	}
	knobs, err := spec.knobsOf(spec.Keys[0])
	if err != nil {
		return nil, err
	}
	swept := knobs[0]
	if len(knobs) > 1 {
		return nil, Refuse("%.60q fits %d keys, and a sweep takes one, such as %s", spec.Keys[0], len(knobs), swept.Path)
	}
	values, err := spellOut(spec.Values)
	if err != nil {
		return nil, err
	}
	if len(values) == 0 {
		values = slices.DeleteFunc(swept.Values, func(value string) bool {
			_, err := swept.Turn(spec.Rules, value)
			return err != nil
		})
	}
	if len(values) < 2 || len(values)*spec.Games > MaxGames {
		return nil, Refuse("a sweep needs from 2 to %d values, and up to %s in all; this has %d, of %s each",
			MaxValues, prose.Count(MaxGames, "game"), len(values), prose.Count(spec.Games, "game"))
	}
	spec.Keys, spec.Values = []string{swept.Path}, values

	var arms []selfplay.Arm
	for _, value := range values {
		set, err := swept.Turn(spec.Rules, value)
		if err != nil {
			return nil, Refuse("%w", err)
		}
		if i := slices.IndexFunc(arms, func(a selfplay.Arm) bool { return a.Setup.Rules.Code() == set.Code() }); i >= 0 {
			return nil, Refuse("the values %.40q and %.40q give the same rules", values[i], value)
		}
		arms = append(arms, mirror(value, set, spec.Level, stream(spec.Seed, selfplay.MainTrial)))
	}
	self := selfPlay(selfplay.MainTrial, spec.Games, arms...)
	if i := slices.Index(values, "0"); i >= 0 && swept.Zero != "" {
		self.tallies[i].Name += " (" + swept.Zero + ")"
	}
	return &sweep{sideBySide{s, self}, swept}, nil
}

// spellOut reads values that are set apart by commas, and ranges: 1..4, or 10..50:10 with a step.
func spellOut(given []string) (values []string, err error) {
	for _, text := range given {
		for item := range strings.SplitSeq(text, ",") {
			item = strings.TrimSpace(item)
			if from, rest, isRange := strings.Cut(item, ".."); isRange {
				to, step, _ := strings.Cut(rest, ":")
				var n [3]int64
				for i, digits := range []string{from, to, cmp.Or(step, "1")} {
					if n[i], err = strconv.ParseInt(strings.TrimSpace(digits), 10, 32); err != nil {
						break
					}
				}
				if err != nil || n[0] > n[1] || n[2] < 1 {
					return nil, Refuse("%.40q is not a range: write it upwards, as 1..4, or 10..50:10 with a step", item)
				}
				for v := n[0]; v <= n[1] && len(values) <= MaxValues; v += n[2] {
					values = append(values, strconv.FormatInt(v, 10))
				}
			} else if item != "" {
				values = append(values, item)
			}
			if len(values) > MaxValues {
				return nil, Refuse("a sweep takes up to %d values: give fewer, or a step, as in 10..50:10", MaxValues)
			}
		}
	}
	return values, nil
}

func (s *sweep) write(r *report.Report) {
	tallies := s.self.tallies
	some := tally.AddSides(r, tallies...)
	for i := range r.Sides {
		r.Sides[i].Name, r.Sides[i].Value = s.knob.Label+" = "+tallies[i].Name, s.spec.Values[i]
	}
	if !some {
		return
	}
	var keys []string
	for _, m := range tallies[0].Measures {
		ofThisCard := m.Key == tally.CardKey(s.knob.Card, "bought")
		if m.Class == tally.Headline || ofThisCard {
			keys = append(keys, m.Key)
		}
	}
	var gaps []*tally.Gap
	for _, key := range keys {
		for _, t := range tallies[1:] {
			gaps = append(gaps, t.GapFrom(tallies[0], key))
		}
	}
	found := tally.Judge(gaps)
	tally.AddDifferences(r, gaps)
	s.findTrends(r, keys, found)
	s.findUnfair(r)
	tally.FindCaveats(r, tallies...)

	form := [...]report.Form{report.Bars, report.Line}[stats.OneIf(s.knob.Numeric)]
	for _, key := range keys {
		c := tally.ChartAcross(key, form, s.knob.Label, tallies)
		for i, t := range tallies {
			if slices.ContainsFunc(found, func(g *tally.Gap) bool { return g.Key == key && g.To == t }) {
				c.Rows[i].Mark, c.Note = "beyond chance", "The marked values differ from "+tallies[0].Name+" beyond chance."
			}
		}
		if slices.ContainsFunc(c.Rows, func(row report.Row) bool { return tally.IsSome(row.Cells[0]) }) || key == tally.WhiteScore {
			r.AddChart(c, tallies[0].Sums[key].Unit)
		}
	}
	tally.AddSamples(r, 1, tallies...)
	r.Method += " Each value is set against the first, on the same seeds. " + tally.HolmsMethod
}

// findTrends words the widest gap of each figure that has one beyond chance.
func (s *sweep) findTrends(r *report.Report, keys []string, found []*tally.Gap) {
	const spelledOut = 4
	if len(found) == 0 {
		r.AddFinding("no-difference", report.Note, "This key makes no difference beyond chance.",
			"Each value played %s. A small difference could still hide in the intervals.", prose.Count(r.Games, "game"))
	}
	var rest []string
	for _, key := range keys {
		gaps := slices.DeleteFunc(slices.Clone(found), func(g *tally.Gap) bool { return g.Key != key })
		if len(gaps) == 0 {
			continue
		}
		g := slices.MaxFunc(gaps, func(a, b *tally.Gap) int { return cmp.Compare(math.Abs(a.Value), math.Abs(b.Value)) })
		if g.Class == tally.Headline && len(r.Findings) < spelledOut {
			r.AddFinding("differs."+key, report.Note, fmt.Sprintf("%s at %s than at %s.", g.Words(), g.To.Name, g.From.Name),
				"%s: %v, against %v.", g.Label, g.To.Cell(key), g.From.Cell(key))
		} else {
			rest = append(rest, fmt.Sprintf("%s: %s at %s, %s at %s.", g.Label, g.From.Cell(key).Text, g.From.Name, g.To.Cell(key).Text, g.To.Name))
		}
	}
	tally.FindOthers(r, rest)
}

// findUnfair names the values at which a side is ahead.
func (s *sweep) findUnfair(r *report.Report) {
	var white, black, scores []string
	for _, t := range s.self.tallies {
		switch score := t.Figure(tally.WhiteScore); {
		case score.Low > tally.ClearEdge:
			white = append(white, t.Name)
		case score.High < 1-tally.ClearEdge:
			black = append(black, t.Name)
		default:
			continue
		}
		scores = append(scores, fmt.Sprintf("%v at %s", t.Cell(tally.WhiteScore), t.Name))
	}
	var says []string
	if len(white) > 0 {
		says = append(says, "White wins clearly more often at "+prose.Series(white, "and")+".")
	}
	if len(black) > 0 {
		says = append(says, "Black wins clearly more often at "+prose.Series(black, "and")+".")
	}
	if len(says) > 0 {
		r.AddFinding("unfair-values", report.Warning, strings.Join(says, " "), "White scores %s.", prose.Series(scores, "and"))
	}
}
