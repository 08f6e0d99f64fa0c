// Command tune fits the evaluation's weights to the engine's own games.
//
//	go run ./tools/tune play [-advanced] -games 4000 -seed 1 > games.txt
//	go run -tags tune ./tools/tune fit [-advanced] games.txt
//	go run ./tools/tune values [-advanced] games.txt
//
// fit starts from the weights in use and rewrites their file, so the two steps
// can be repeated for as long as matches show a gain. values prints what
// each piece is worth under the weights in use.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"strings"

	"github.com/houserook/houserook/internal/computer/engine/eval"
	"github.com/houserook/houserook/internal/core/board"
)

func main() {
	commands := map[string]func(*flag.FlagSet) error{"play": playCommand, "fit": fitCommand, "values": valuesCommand}
	if len(os.Args) < 2 || commands[os.Args[1]] == nil {
		log.Fatal("the commands are play, fit and values; each takes -help")
	}
	if err := commands[os.Args[1]](flag.NewFlagSet(os.Args[1], flag.ExitOnError)); err != nil {
		log.Fatal(err)
	}
}

// parse reads a command's flags, and returns the game that -advanced chooses. It exits on an error.
func parse(flags *flag.FlagSet) (name string, v board.Variant) {
	advanced := flags.Bool("advanced", false, "the game is Advanced Chess")
	_ = flags.Parse(os.Args[2:])
	if *advanced {
		return "Advanced", board.AdvancedChess()
	}
	return "Chess", board.Variant{}
}

func playCommand(flags *flag.FlagSet) error {
	games := flags.Int("games", 1000, "games to play; an interrupt keeps those that are finished")
	effort := flags.Int64("nodes", 400, "nodes to aim for on each move")
	seed := flags.Uint64("seed", 1, "chooses the openings")
	_, variant := parse(flags)

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	return newSelfPlay(variant, max(*effort, 1), *seed).run(ctx, os.Stdout, *games)
}

func fitCommand(flags *flag.FlagSet) error {
	var f fit
	dir := flags.String("dir", "internal/computer/engine/eval", "where to write the weights")
	flags.Float64Var(&f.trust, "trust", 0.35, "the part of the target that is the result, not the search's score")
	flags.Float64Var(&f.anchor, "anchor", 0.01, "the cost of changing a weight")
	flags.Float64Var(&f.smooth, "smooth", 0.04, "the cost of changing a weight unlike its neighbour")
	flags.IntVar(&f.epochs, "epochs", 14, "passes over the samples")
	name, variant := parse(flags)

	if !eval.Tracing {
		return errors.New("fit must be built with -tags tune")
	}
	weights := *eval.For(&variant)
	t := newWeightTable(&weights)
	training, held, err := t.load(flags.Args(), variant)
	if err != nil {
		return err
	}
	f.spread = bestSpread(training)
	before := f.loss(t.model(), held)
	t.adopt(f.run(t, training))
	report := fmt.Sprintf("%d positions; the error on %d others went from %.5f to %.5f, at a spread of %.0f",
		len(training), len(held), before, f.loss(t.model(), held), f.spread)
	fmt.Fprintln(os.Stderr, report)

	command := fmt.Sprintf("go run -tags tune ./tools/tune fit -advanced=%t -trust %g -anchor %g -smooth %g -epochs %d FILE...",
		variant.Advanced, f.trust, f.anchor, f.smooth, f.epochs)
	source, err := t.source(name, fmt.Sprintf("%s holds weights fitted to\n%s, by\n\n\t%s", name, report, command))
	if err != nil {
		return err
	}
	return os.WriteFile(fmt.Sprintf("%s/fitted_%s.go", *dir, strings.ToLower(name)), source, 0o644)
}

func valuesCommand(flags *flag.FlagSet) error {
	_, variant := parse(flags)

	a := appraisal{evaluator: eval.New(eval.For(&variant), board.StandardEndings)}
	if flags.NArg() != 1 {
		return errors.New("values needs one file of samples, from the play command")
	}
	if err := readSamples(flags.Arg(0), variant, a.add); err != nil {
		return err
	}
	a.print(os.Stdout)
	return nil
}

// load reads sample files, and holds a tenth back to show whether the fit is a
// real one. It does so in long runs, since one game's positions are much alike.
func (t *weightTable) load(paths []string, v board.Variant) (training, held []example, err error) {
	const run = 1000
	evaluator := eval.New(t.weights, board.StandardEndings)
	for _, path := range paths {
		err := readSamples(path, v, func(s sample) {
			switch trace := evaluator.Trace(&s.position); {
			case trace.Special:
			case (len(training)+len(held))/run%10 == 1:
				held = append(held, t.example(trace, s))
			default:
				training = append(training, t.example(trace, s))
			}
		})
		if err != nil {
			return nil, nil, err
		}
	}
	if len(held) == 0 {
		return nil, nil, fmt.Errorf("fit needs files with more than %d samples, from the play command", run)
	}
	return training, held, nil
}
