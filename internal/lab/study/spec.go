package study

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/houserook/houserook/internal/computer/bot"
	"github.com/houserook/houserook/internal/computer/cardengine"
	"github.com/houserook/houserook/internal/lab/knob"
	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/stats"
	"github.com/houserook/houserook/internal/lab/tally"
	"github.com/houserook/houserook/internal/text/prose"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/rules"
)

// The usual sizes, and the largest.
const (
	QuickLevel     = 3
	QuickCardLevel = cardengine.Quick

	usualGames = 400
	// A report plays on until it is settled, up to so many games and for so long.
	usualMostGames, usualReportSeconds = 10_000, 40
	usualSweepGames                    = 150
	usualSeconds                       = 120
	// usualCardSeconds is longer, since with cards the search and its confirmation also play buy plans.
	usualCardSeconds = 300

	MaxGames   = 1_000_000
	MaxValues  = 16
	MinSeconds = 10
	MaxSeconds = 24 * 60 * 60
	MaxRounds  = 1000
	// MaxSeed is the largest whole number that every JSON reader keeps exactly.
	MaxSeed = 1<<53 - 1
)

// ErrSpec is behind every refusal of a [Spec].
var ErrSpec = errors.New("the lab can't run this")

// Spec says what to study. It alone decides which games are played.
type Spec struct {
	Kind  report.Kind `json:"kind" enum:"report,compare,sweep,balance"`
	Rules rules.Set   `json:"rules"`
	// Games is how many each rule set plays against itself. For a report with Seconds it is the most. Balance sets its own.
	Games int   `json:"games"`
	Level int   `json:"level"`
	Seed  int64 `json:"seed"`

	// Brief leaves out a report's side studies, of new things, skill, strength and buy plans; and a comparison's, of new things.
	Brief bool `json:"brief,omitempty"`

	// Other is what to compare with: on the same seeds, unless it has its own.
	Other     *rules.Set `json:"other,omitempty"`
	OtherSeed *int64     `json:"other_seed,omitempty"`

	// Keys holds the one key to sweep, or those that balance may touch.
	Keys   []string `json:"keys,omitempty"`
	Values []string `json:"values,omitempty"`

	// Balance searches for as many rounds as fit in Seconds, or for exactly Rounds. A report with Seconds plays until
	// it is settled or they are up. It counts them in work, as two cores would take, so the clock changes no game.
	Seconds int `json:"seconds,omitempty"`
	Rounds  int `json:"rounds,omitempty"`
}

// Usual returns a study of the usual size, which on two cores takes under a minute; balance, a few.
func Usual(kind report.Kind, set rules.Set) Spec {
	spec := Spec{Kind: kind, Rules: set, Games: usualGames, Level: QuickLevel, Seed: 1}
	if set.Base.HasDeck() {
		spec.Level = QuickCardLevel
	}
	switch kind {
	case report.KindReport:
		spec.Games, spec.Seconds = usualMostGames, usualReportSeconds
	case report.KindSweep:
		spec.Games = usualSweepGames
	case report.KindBalance:
		spec.Games, spec.Seconds = 0, usualSeconds
		if set.Base.HasDeck() {
			spec.Seconds = usualCardSeconds
		}
	}
	return spec
}

// Sized returns a usual study with the level, games and seconds that were asked for, where nil is not asked. A report
// that is given its games and no time plays exactly those. One that is given neither gets more time at a higher level.
func (s Spec) Sized(level, games, seconds *int) Spec {
	s.Level, s.Games = *cmp.Or(level, &s.Level), *cmp.Or(games, &s.Games)
	switch {
	case seconds != nil:
		s.Seconds = *seconds
	case s.Kind == report.KindReport && games != nil:
		s.Seconds = 0
	case s.Kind == report.KindReport:
		s.Seconds *= s.slowness()
	}
	return s
}

// slowness is about how many times as long its level takes as the usual one.
func (s *Spec) slowness() int {
	times := 1
	for level := Usual(s.Kind, s.Rules).Level; level < min(s.Level, bot.MaxLevel); level++ {
		times *= 3
	}
	return times
}

// worthWork is the work that a study of a fixed size may spend on new things. It grows with the games and the level.
func (s *Spec) worthWork() time.Duration {
	work := usualReportSeconds * time.Second / usualGames * time.Duration(s.slowness()*max(s.Games, usualGames/4))
	return work / time.Duration(1+max(Usual(s.Kind, s.Rules).Level-s.Level, 0))
}

// refusal is an ErrSpec that says only its own words.
type refusal struct{ error }

func (refusal) Is(target error) bool { return target == ErrSpec }

// Refuse returns an [ErrSpec] with a message for a person.
func Refuse(format string, args ...any) error { return refusal{fmt.Errorf(format, args...)} }

func within[N int | int64](name string, n, least, most N) error {
	if n < least || n > most {
		return Refuse("%s is %d, and must be from %s to %s", name, n, prose.Number(int(least)), prose.Number(int(most)))
	}
	return nil
}

func (s *Spec) check() error {
	if err := s.Rules.Validate(); err != nil {
		return err
	}
	err := cmp.Or(within("the level", s.Level, bot.MinLevel, bot.MaxLevel), within("the seed", s.Seed, 0, MaxSeed))
	switch {
	case err != nil:
		return err
	case s.Other != nil && s.Kind != report.KindCompare:
		return Refuse("only a comparison takes a second rule set")
	case len(s.Values) > 0 && s.Kind != report.KindSweep, len(s.Keys) > 0 && s.Kind != report.KindSweep && s.Kind != report.KindBalance:
		return Refuse("only a sweep takes values, and only a sweep or balance takes keys")
	case s.Kind == report.KindReport && s.Seconds != 0:
		return cmp.Or(within("the number of games", s.Games, 1, MaxGames), within("the time in seconds", s.Seconds, MinSeconds, MaxSeconds))
	case s.Kind != report.KindBalance:
		return within("the number of games", s.Games, 1, MaxGames)
	case s.Rounds != 0:
		return within("the number of rounds", s.Rounds, 1, MaxRounds)
	default:
		return within("the time in seconds", s.Seconds, MinSeconds, MaxSeconds)
	}
}

// Title names the study.
func (s *Spec) Title() string {
	title := rulebook.Title(s.Rules)
	switch s.Kind {
	case report.KindCompare:
		a, b := namesOf(s.Rules, *s.Other)
		return a + " and " + b
	case report.KindSweep:
		if knobs, err := knob.Named(s.Rules, s.Keys[0]); err == nil {
			title += ", by “" + knobs[0].Label + "”"
		}
		return title
	case report.KindBalance:
		return "Balancing " + title
	default:
		return title
	}
}

// AllGames returns how many games of self-play are asked for, over all rule sets.
func (s *Spec) AllGames() int { return s.Games * max(1+stats.OneIf(s.Other != nil), len(s.Values)) }

// Names lists the cards and the ranks that the study's games can have.
func (s *Spec) Names() (cards, ranks []string) {
	for _, set := range []rules.Set{s.Rules, *cmp.Or(s.Other, &s.Rules)} {
		cards = append(cards, tally.CardsOf(set)...)
		for _, rank := range slices.Concat(rules.Default(set.Base).Advanced.Ranks, set.RankNames()) {
			if !slices.Contains(ranks, rank) {
				ranks = append(ranks, rank)
			}
		}
	}
	slices.Sort(cards)
	return slices.Compact(cards), ranks
}

// namesOf tells two rule sets apart.
func namesOf(first, second rules.Set) (a, b string) {
	if a, b = rulebook.Title(first), rulebook.Title(second); a == b {
		return a + " (first)", b + " (second)"
	}
	return a, b
}

// knobsOf finds the knobs that a path names in the study's rules.
func (s *Spec) knobsOf(path string) ([]knob.Knob, error) {
	knobs, err := knob.Named(s.Rules, path)
	if err != nil {
		return nil, refusal{err}
	}
	return knobs, nil
}
