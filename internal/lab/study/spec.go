package study

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/houserook/houserook/internal/computer/bot"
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
	QuickLevel = 3

	usualGames      = 400
	usualSweepGames = 150
	usualSeconds    = 120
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
	// Games is how many each rule set plays against itself. Balance sets its own.
	Games int   `json:"games"`
	Level int   `json:"level"`
	Seed  int64 `json:"seed"`

	// Brief leaves out a report's side studies, of skill, strength and buy plans.
	Brief bool `json:"brief,omitempty"`

	// Other is what to compare with: on the same seeds, unless it has its own.
	Other     *rules.Set `json:"other,omitempty"`
	OtherSeed *int64     `json:"other_seed,omitempty"`

	// Keys holds the one key to sweep, or those that balance may touch.
	Keys   []string `json:"keys,omitempty"`
	Values []string `json:"values,omitempty"`

	// Balance searches for as many rounds as fit in Seconds, or for exactly Rounds.
	Seconds int `json:"seconds,omitempty"`
	Rounds  int `json:"rounds,omitempty"`
}

// Usual returns a study of the usual size, which on two cores takes under a minute; balance, a few.
func Usual(kind report.Kind, set rules.Set) Spec {
	spec := Spec{Kind: kind, Rules: set, Games: usualGames, Level: QuickLevel, Seed: 1}
	switch kind {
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
