// Package uci offers the engine to other chess programs, by the Universal Chess Interface.
package uci

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/houserook/houserook/internal/computer/engine"
	"github.com/houserook/houserook/internal/computer/engine/eval"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/internal/text/plain"
	"github.com/houserook/houserook/rules"
)

// longestLine is room for a game of some 200,000 moves.
const longestLine = 1 << 20

// A session is one conversation with a program. Reading never waits for a
// search, so isready, stop and quit are always answered at once.
type session struct {
	out       *output
	settings  settings
	games     map[string]rules.Set
	firstGame string
	// refinement is that of the rules refined.
	refined    *compile.Rules
	refinement *eval.Refinement
	position   []string // the words of the last position command

	engine  *engine.Engine
	options engine.Options // those that engine was made with
	seed    uint64         // of this game, for a skill level
	tasks   []*task        // those started and not known to be over, oldest first
	mates   mateFinisher   // used by the running task alone
}

// Serve answers commands until quit or the end of the input. At the end of the
// input it lets a search with a limit finish, so that commands can be piped in.
// It plays by a valid rule set until UCI_Variant names another.
func Serve(in io.Reader, out io.Writer, set rules.Set) error {
	if set.HasSecrets() {
		return errSecrets
	}
	s := &session{out: &output{to: out}, position: []string{"startpos"}}
	s.games, s.firstGame = games(set)
	for _, o := range options {
		_ = o.set(s, cmp.Or(o.initial, s.firstGame)) // an option's own default is never refused
	}
	s.newGame(nil)
	lines := bufio.NewScanner(plain.Reader(in))
	lines.Buffer(nil, longestLine)
	for more := true; more && lines.Scan(); {
		more = s.obey(strings.Fields(lines.Text()))
	}
	s.stopEndless()
	for _, t := range s.tasks {
		<-t.done
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("reading a command of up to %d bytes: %w", longestLine, err)
	}
	return s.out.err
}

var commands = map[string]func(s *session, args []string){
	"uci":        (*session).identify,
	"isready":    (*session).ready,
	"setoption":  (*session).setOption,
	"ucinewgame": (*session).newGame,
	"position":   (*session).setPosition,
	"go":         (*session).think,
	"stop":       (*session).stop,
	"ponderhit":  (*session).ponderHit,
	"bench":      (*session).bench,
	"debug":      func(*session, []string) {},
	"register":   func(*session, []string) {},
}

// obey runs one line, and reports whether to read another. As the protocol
// asks, it skips unknown words until it finds a command.
func (s *session) obey(words []string) bool {
	for i, word := range words {
		if word == "quit" {
			s.stop(nil)
			return false
		}
		if command, ok := commands[word]; ok {
			command(s, words[i+1:])
			return true
		}
	}
	if len(words) > 0 {
		s.out.note("unknown command %.40q", words[0])
	}
	return true
}

func (s *session) identify([]string) {
	s.out.line("id name Houserook")
	s.out.line("id author the Houserook authors")
	for _, o := range options {
		s.out.line("option name %s type %s", o.name, cmp.Or(o.declaration, s.variantDeclaration()))
	}
	s.out.line("uciok")
}

// ready makes the engine's table, and any fit of the pieces that the rules need, while no clock is running.
func (s *session) ready([]string) {
	if s.currentEngine(); s.refined != s.settings.rules && !s.busy() {
		s.refined, s.refinement = s.settings.rules, engine.Refined(context.Background(), &s.settings.rules.Start, s.settings.rules.Endings)
	}
	s.out.line("readyok")
}

// currentEngine returns the engine for the present settings. A search that is
// under way keeps the engine that it started with.
func (s *session) currentEngine() *engine.Engine {
	if wanted := s.settings.engineOptions(); s.engine == nil || wanted.TableBytes != s.options.TableBytes || wanted.Threads != s.options.Threads {
		s.engine, s.options = engine.New(wanted), wanted
		s.engine.Forget() // which has the system hand over the table's pages
	}
	return s.engine
}

// output keeps whole lines apart when a search and a command write at once.
type output struct {
	mu  sync.Mutex
	to  io.Writer
	err error
}

func (o *output) line(format string, args ...any) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.err == nil {
		_, o.err = fmt.Fprintf(o.to, format+"\n", args...)
	}
}

// note says something to the person behind the program.
func (o *output) note(format string, args ...any) { o.line("info string "+format, args...) }
