package uci

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/houserook/houserook/internal/computer/engine"
	"github.com/houserook/houserook/internal/core/compile"
)

// settings are the values of the options.
type settings struct {
	megabytes, threads, lines int
	overhead                  int // in milliseconds
	skill                     int // 0: no level
	chess960                  bool
	rules                     *compile.Rules
}

func (s *settings) engineOptions() engine.Options {
	return engine.Options{TableBytes: s.megabytes << 20, Threads: s.threads}
}

type option struct {
	name, declaration, initial string
	set                        func(s *session, value string) error
}

// The most megabytes of table: 32 GB, or what an int of 32 bits can count.
const mostMegabytes = min(32<<10, 1<<(strconv.IntSize-22))

var options = []option{
	spin("Hash", 16, 1, mostMegabytes, func(s *settings, n int) { s.megabytes = n }),
	spin("Threads", 1, 1, 256, func(s *settings, n int) { s.threads = n }),
	spin("MultiPV", 1, 1, 256, func(s *settings, n int) { s.lines = n }),
	spin("Move Overhead", 30, 0, 5000, func(s *settings, n int) { s.overhead = n }),
	// The top level is limited by nodes; here it stands for no limit at all.
	spin("Skill Level", engine.MaxLevel, engine.MinLevel, engine.MaxLevel, func(s *settings, n int) { s.skill = n % engine.MaxLevel }),
	check("Ponder", func(*settings, bool) {}),
	check("UCI_Chess960", func(s *settings, on bool) { s.chess960 = on }),
	{name: "UCI_Variant", set: setVariant}, // its values and its default are the session's
	{"Clear Hash", "button", "", func(s *session, _ string) error { s.newGame(nil); return nil }},
}

func spin(name string, initial, least, most int, set func(*settings, int)) option {
	declaration := fmt.Sprintf("spin default %d min %d max %d", initial, least, most)
	return option{name, declaration, strconv.Itoa(initial), func(s *session, value string) error {
		n, err := strconv.Atoi(value)
		if err != nil || n < least || n > most {
			return fmt.Errorf("a whole number from %d to %d", least, most)
		}
		set(&s.settings, n)
		return nil
	}}
}

func check(name string, set func(*settings, bool)) option {
	return option{name, "check default false", "false", func(s *session, value string) error {
		if value != "true" && value != "false" {
			return errors.New("true or false")
		}
		set(&s.settings, value == "true")
		return nil
	}}
}

func setVariant(s *session, value string) error {
	set, ok := s.games[value]
	if !ok {
		return errors.New("one of the values that uci lists")
	}
	s.settings.rules = compile.Valid(set)
	return nil
}

// setOption reads "name NAME [value VALUE]". Both may have spaces, and case does not matter.
func (s *session) setOption(args []string) {
	nameWords, valueWords := cut(args, "value")
	_, nameWords = cut(nameWords, "name")
	name, value := strings.Join(nameWords, " "), strings.ToLower(strings.Join(valueWords, " "))
	i := slices.IndexFunc(options, func(o option) bool { return strings.EqualFold(o.name, name) })
	if i < 0 {
		s.out.note("there is no option %.40q", name)
	} else if err := options[i].set(s, value); err != nil {
		s.out.note("%s must be %v, not %.40q", options[i].name, err, value)
	}
}

func (s *session) newGame([]string) {
	s.seed = rand.Uint64()
	if s.engine == nil {
		return
	}
	if s.busy() {
		s.engine = nil
	} else {
		s.engine.Forget()
	}
}

// cut splits words around the first that equals mark.
func cut(words []string, mark string) (before, after []string) {
	if i := slices.Index(words, mark); i >= 0 {
		return words[:i], words[i+1:]
	}
	return words, nil
}
