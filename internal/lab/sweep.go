package lab

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/houserook/houserook/internal/text/prose"
	"github.com/houserook/houserook/rules"
)

// A sweep plays one key at several values, on the same seeds.
type sweep struct {
	sideBySide
	knob Knob
}

func newSweep(s *Study) (*sweep, error) {
	spec := &s.spec
	if len(spec.Keys) != 1 {
		return nil, Refuse("a sweep takes one key, and got %d", len(spec.Keys))
	}
	knobs, err := knobsNamed(spec.Rules, spec.Keys[0])
	if err != nil {
		return nil, err
	}
	knob := knobs[0]
	if len(knobs) > 1 {
		return nil, Refuse("%.60q fits %d keys, and a sweep takes one, such as %s", spec.Keys[0], len(knobs), knob.Path)
	}
	values, err := spellOut(spec.Values)
	if err != nil {
		return nil, err
	}
	if len(values) == 0 {
		values = slices.DeleteFunc(knob.Values, func(value string) bool {
			_, err := knob.turn(spec.Rules, value)
			return err != nil
		})
	}
	if len(values) < 2 || len(values)*spec.Games > MaxGames {
		return nil, Refuse("a sweep needs from 2 to %d values, and up to %s in all; this has %d, of %s each",
			MaxValues, prose.Count(MaxGames, "game"), len(values), prose.Count(spec.Games, "game"))
	}
	spec.Keys, spec.Values = []string{knob.Path}, values

	var arms []Arm
	for _, value := range values {
		set, err := knob.turn(spec.Rules, value)
		if err != nil {
			return nil, Refuse("%w", err)
		}
		if i := slices.IndexFunc(arms, func(a Arm) bool { return sameRules(a.Setup.Rules, set) }); i >= 0 {
			return nil, Refuse("the values %.40q and %.40q give the same rules", values[i], value)
		}
		arms = append(arms, mirror(value, set, spec.Level, stream(spec.Seed, SelfPlay)))
	}
	self := selfPlay(SelfPlay, spec.Games, arms...)
	if i := slices.Index(values, "0"); i >= 0 && knob.zero != "" {
		self.tallies[i].name += " (" + knob.zero + ")"
	}
	return &sweep{sideBySide{s, self}, knob}, nil
}

func sameRules(a, b rules.Set) bool { return a.Code() == b.Code() }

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

func (s *sweep) write(r *Report) {
	tallies := s.self.tallies
	some := r.addSides(tallies...)
	for i := range r.Sides {
		r.Sides[i].Name, r.Sides[i].Value = s.knob.Label+" = "+tallies[i].name, s.spec.Values[i]
	}
	if !some {
		return
	}
	var keys []string
	for _, m := range tallies[0].measures {
		ofThisCard := m.key == cardKey(s.knob.card, "bought")
		if m.class == headline || ofThisCard {
			keys = append(keys, m.key)
		}
	}
	var gaps []*gap
	for _, key := range keys {
		for _, t := range tallies[1:] {
			gaps = append(gaps, t.gapFrom(tallies[0], key))
		}
	}
	found := judge(gaps)
	r.addDifferences(gaps)
	s.findTrends(r, keys, found)
	s.findUnfair(r)
	findCaveats(r, tallies...)

	form := [...]Form{Bars, Line}[one(s.knob.numeric)]
	for _, key := range keys {
		c := chartAcross(key, form, s.knob.Label, tallies)
		for i, t := range tallies {
			if slices.ContainsFunc(found, func(g *gap) bool { return g.key == key && g.to == t }) {
				c.Rows[i].Mark, c.Note = "beyond chance", "The marked values differ from "+tallies[0].name+" beyond chance."
			}
		}
		if slices.ContainsFunc(c.Rows, func(row Row) bool { return isSome(row.Cells[0]) }) || key == whiteScore {
			r.addChart(c, tallies[0].sums[key].unit)
		}
	}
	r.addSamples(1, tallies...)
	r.Method += " Each value is set against the first, on the same seeds. " + holmsMethod
}

// findTrends words the widest gap of each figure that has one beyond chance.
func (s *sweep) findTrends(r *Report, keys []string, found []*gap) {
	const spelledOut = 4
	if len(found) == 0 {
		r.find("no-difference", Note, "This key makes no difference beyond chance.",
			"Each value played %s. A small difference could still hide in the intervals.", prose.Count(r.Games, "game"))
	}
	var rest []string
	for _, key := range keys {
		gaps := slices.DeleteFunc(slices.Clone(found), func(g *gap) bool { return g.key != key })
		if len(gaps) == 0 {
			continue
		}
		g := slices.MaxFunc(gaps, func(a, b *gap) int { return cmp.Compare(math.Abs(a.Value), math.Abs(b.Value)) })
		if g.class == headline && len(r.Findings) < spelledOut {
			r.find("differs."+key, Note, fmt.Sprintf("%s at %s than at %s.", g.words(), g.to.name, g.from.name),
				"%s: %v, against %v.", g.label, g.to.cell(key), g.from.cell(key))
		} else {
			rest = append(rest, fmt.Sprintf("%s: %s at %s, %s at %s.", g.label, g.from.cell(key).Text, g.from.name, g.to.cell(key).Text, g.to.name))
		}
	}
	findOthers(r, rest)
}

// findUnfair names the values at which a side is ahead.
func (s *sweep) findUnfair(r *Report) {
	var white, black, scores []string
	for _, t := range s.self.tallies {
		switch score := t.figure(whiteScore); {
		case score.Low > clearEdge:
			white = append(white, t.name)
		case score.High < 1-clearEdge:
			black = append(black, t.name)
		default:
			continue
		}
		scores = append(scores, fmt.Sprintf("%v at %s", t.cell(whiteScore), t.name))
	}
	var says []string
	if len(white) > 0 {
		says = append(says, "White wins clearly more often at "+prose.Series(white, "and")+".")
	}
	if len(black) > 0 {
		says = append(says, "Black wins clearly more often at "+prose.Series(black, "and")+".")
	}
	if len(says) > 0 {
		r.find("unfair-values", Warning, strings.Join(says, " "), "White scores %s.", prose.Series(scores, "and"))
	}
}
