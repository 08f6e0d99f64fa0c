package match

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/lab/elo"
)

// A Standing is a match so far, as the first entrant sees it.
type Standing struct {
	Names [2]string
	// Tally leaves out forfeits, which say nothing of how well either side plays.
	Tally    elo.Tally
	Reasons  map[string]int // how the games in Tally ended
	Forfeits map[string]int // by who did what
	Thinking [2]Thinking    // in the games of Tally
	Test     *elo.Test
}

func (s *Standing) add(games [2]Game) {
	if s.Reasons == nil {
		s.Reasons, s.Forfeits = map[string]int{}, map[string]int{}
	}
	var results []elo.Result
	for _, g := range games {
		if g.Forfeit {
			loser := s.Names[0]
			if g.resultFor(0) == elo.Win {
				loser = s.Names[1]
			}
			s.Forfeits[loser+" "+g.Reason]++
			continue
		}
		s.Reasons[g.Reason]++
		for i, thinking := range g.Thinking {
			s.Thinking[i].add(thinking)
		}
		results = append(results, g.resultFor(0))
	}
	switch len(results) {
	case 2:
		s.Tally.AddPair(results[0], results[1])
	case 1:
		s.Tally.Add(results[0])
	}
}

func (s *Standing) verdict() elo.Verdict {
	if s.Test == nil {
		return elo.Undecided
	}
	return s.Test.Verdict(s.Tally)
}

// Summary is the score in one line.
func (s *Standing) Summary() string {
	t := s.Tally
	if t.Games() == 0 {
		return "no games counted"
	}
	low, high := t.Interval()
	lead := fmt.Sprintf("%+.0f (95%%: %+.0f to %+.0f)", elo.Difference(t.Score()), elo.Difference(low), elo.Difference(high))
	switch t.Score() { // a clean sweep has no estimate, only a bound
	case 0:
		lead = fmt.Sprintf("%+.0f or less (95%%)", elo.Difference(high))
	case 1:
		lead = fmt.Sprintf("%+.0f or more (95%%)", elo.Difference(low))
	}
	return fmt.Sprintf("%d games: +%d =%d -%d, %.1f%%, Elo %s",
		t.Games(), t.Count(elo.Win), t.Count(elo.Draw), t.Count(elo.Loss), 100*t.Score(), lead)
}

// Report is the whole standing, in a few lines.
func (s *Standing) Report() string {
	text := fmt.Sprintf("%s against %s\n%s\nEndings: %s\nForfeits, not counted: %s\n",
		s.Names[0], s.Names[1], s.Summary(), listCounts(s.Reasons), listCounts(s.Forfeits))
	for i, thinking := range s.Thinking {
		if thinking.Moves > 0 {
			text += fmt.Sprintf("%s: %s\n", s.Names[i], thinking.describe())
		}
	}
	if s.Test == nil {
		return text
	}
	verdict := map[elo.Verdict]string{
		elo.Undecided:  "undecided",
		elo.AcceptLow:  fmt.Sprintf("%+g accepted", s.Test.Low),
		elo.AcceptHigh: fmt.Sprintf("%+g accepted", s.Test.High),
	}[s.verdict()]
	return text + fmt.Sprintf("Sequential test of Elo %+g against %+g: %s (log-likelihood ratio %.2f, bounds ±%.2f)\n",
		s.Test.Low, s.Test.High, verdict, s.Test.Ratio(s.Tally), s.Test.Bound())
}

func listCounts(counts map[string]int) string {
	if len(counts) == 0 {
		return "none"
	}
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, fmt.Sprintf("%s %d", name, counts[name]))
	}
	return strings.Join(parts, ", ")
}
