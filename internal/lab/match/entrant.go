package match

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/houserook/houserook/internal/computer/engine"
	"github.com/houserook/houserook/internal/computer/engine/eval"
	"github.com/houserook/houserook/internal/core/board"
)

// An Entrant is one side of a match.
type Entrant struct {
	Name string

	level     int // of the built-in engine; 0 is its full strength
	builtIn   engine.Options
	unrefined bool

	command []string // of another program
	options [][2]string
}

// ParseEntrant reads "level3", "full" or a command line, then any options as ",Name=value".
func ParseEntrant(text string) (Entrant, error) {
	parts := strings.Split(text, ",")
	who := strings.TrimSpace(parts[0])
	e := Entrant{Name: text}
	for _, part := range parts[1:] {
		name, value, ok := strings.Cut(part, "=")
		if !ok || strings.ContainsAny(part, "\r\n") {
			return e, fmt.Errorf("%s: write an option as Name=value, not %q", who, part)
		}
		e.options = append(e.options, [2]string{strings.TrimSpace(name), strings.TrimSpace(value)})
	}

	if level, err := strconv.Atoi(strings.TrimPrefix(who, "level")); err == nil {
		if level < engine.MinLevel || level > engine.MaxLevel {
			return e, fmt.Errorf("%s: the levels are %d to %d", who, engine.MinLevel, engine.MaxLevel)
		}
		e.level, e.builtIn.TableBytes = level, engine.TableBytes(level)
		return e, e.readBuiltInOptions()
	}
	if who == "full" {
		e.builtIn.TableBytes = 16 << 20
		return e, e.readBuiltInOptions()
	}

	// A path may have spaces in it; otherwise they part the arguments.
	for _, command := range [][]string{{who}, strings.Fields(who)} {
		if len(command) == 0 {
			continue
		}
		if _, err := exec.LookPath(command[0]); err == nil {
			e.Name, e.command = filepath.Base(command[0]), command
			return e, nil
		}
	}
	return e, fmt.Errorf("%q is not level1 to level%d, full, or a program that can be run", who, engine.MaxLevel)
}

// LimitsItself reports whether the entrant needs no limit from the match.
func (e *Entrant) LimitsItself() bool { return e.level != 0 }

func (e *Entrant) readBuiltInOptions() error {
	for _, option := range e.options {
		name, value := strings.ToLower(option[0]), option[1]
		switch n, _ := strconv.Atoi(value); {
		case name == "hash" && n >= 1 && n <= 1024:
			e.builtIn.TableBytes = n << 20
		case name == "threads" && n >= 1 && n <= 256:
			e.builtIn.Threads = n
		case name == "eval" && (value == eval.ChessFile || value == eval.AdvancedFile):
			e.builtIn.NewEvaluator = func(p *board.Position, endings board.Endings) engine.Evaluator {
				weights := eval.Shipped[value]()
				return eval.New(p, endings, [2]*eval.Weights{weights, weights}, nil)
			}
		case name == "eval" && value == "estimated":
			e.unrefined = true
		default:
			return fmt.Errorf("%s: the built-in engine takes Hash=1 to 1024, Threads=1 to 256 and Eval=chess, advanced or estimated", e.Name)
		}
	}
	return nil
}

func (e *Entrant) start(m *Match) competitor {
	if e.command != nil {
		return &program{entrant: e, match: m}
	}
	return &builtIn{engine: engine.New(e.builtIn), level: e.level, match: m, refines: !e.unrefined && (e.level == 0 || e.level >= engine.RefinedLevel)}
}

// builtIn is our engine, in this process.
type builtIn struct {
	engine     *engine.Engine
	level      int
	match      *Match
	refines    bool
	refinement *eval.Refinement
	seed       uint64
}

const builtInOverhead = 20 * time.Millisecond

func (b *builtIn) newGame(ctx context.Context, seed uint64) error {
	if b.seed = seed; b.refines && b.match.Start.PieceSet() != nil {
		b.refinement = engine.Refined(ctx, &b.match.Start, b.match.Endings)
	}
	b.engine.Forget()
	return nil
}

func (b *builtIn) move(ctx context.Context, t *turn) (answer, error) {
	r, limits := t.Request, b.match.Limits
	r.Refinement = b.refinement
	r.Limits = engine.Limits{Depth: limits.Depth, Nodes: limits.Nodes, MoveTime: limits.MoveTime}
	if limits.Time > 0 {
		r.Clock = &engine.Clock{Left: t.clocks[r.Position.Turn()], Increment: limits.Increment, Overhead: builtInOverhead}
	}
	if b.level != 0 { // a level starts each move afresh, as it does against people
		r.Level, r.Seed = b.level, b.seed<<12+uint64(len(r.History))
		b.engine.Forget()
	}
	result := b.engine.Search(ctx, r)
	line := result.Lines[0]
	return answer{move: result.Move(), score: int(line.Score), scored: true, depth: line.Depth, nodes: result.Nodes}, nil
}

func (b *builtIn) close() {}
