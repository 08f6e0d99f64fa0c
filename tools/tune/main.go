// Command tune fits the evaluation's weights to the engine's own games.
//
//	go run ./tools/tune play -rules crazyhouse -samples 50000 -seed 1 > games.txt
//	go run -tags tune ./tools/tune fit -rules crazyhouse games.txt
//	go run ./tools/tune refine
//	go run ./tools/tune values -rules advanced games.txt
//
// fit starts from the weights in the folder and rewrites the file of the rules' last trait, so the first
// two steps can be repeated for as long as matches show a gain. refine rewrites the presets'
// refinements. values prints what each piece is worth.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"

	"github.com/houserook/houserook/internal/computer/engine/eval"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/rules"
)

func main() {
	commands := map[string]func(*flag.FlagSet) error{"play": playCommand, "fit": fitCommand, "refine": refineCommand, "values": valuesCommand}
	if len(os.Args) < 2 || commands[os.Args[1]] == nil {
		log.Fatal("the commands are play, fit, refine and values; each takes -help")
	}
	if err := commands[os.Args[1]](flag.NewFlagSet(os.Args[1], flag.ExitOnError)); err != nil {
		log.Fatal(err)
	}
}

// A subject is a game with the weights that it has now.
type subject struct {
	*compile.Rules
	folder  string
	library eval.Library
	sides   [2]*eval.Weights
}

func newSubject(set rules.Set, folder string) *subject {
	s := &subject{Rules: compile.Valid(set), folder: folder, library: eval.ReadLibrary(os.DirFS(folder))}
	s.sides = s.library.Sides(&s.Start, s.Endings)
	return s
}

func (s *subject) evaluator() *eval.Evaluator { return eval.New(&s.Start, s.Endings, s.sides, nil) }

func folderFlag(flags *flag.FlagSet) *string {
	return flags.String("dir", "internal/computer/engine/eval/weights", "the folder of weights")
}

// parse reads a command's flags, and returns the game that they choose.
func parse(flags *flag.FlagSet) (*subject, error) {
	name, folder := flags.String("rules", "chess", "a preset or a rule file"), folderFlag(flags)
	_ = flags.Parse(os.Args[2:])
	if set, ok := rules.Preset(*name); ok {
		return newSubject(set, *folder), nil
	}
	text, err := os.ReadFile(*name)
	if err != nil {
		return nil, err
	}
	set, err := rules.Parse(text)
	if err != nil {
		return nil, err
	}
	return newSubject(set, *folder), nil
}

func playCommand(flags *flag.FlagSet) error {
	samples := flags.Int("samples", 50_000, "positions to collect; an interrupt keeps the games that are finished")
	effort := flags.Int64("nodes", 400, "nodes to aim for on each move")
	seed := flags.Uint64("seed", 1, "chooses the openings")
	s, err := parse(flags)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	return s.play(ctx, os.Stdout, *samples, max(*effort, 1), *seed)
}

func fitCommand(flags *flag.FlagSet) error {
	var f fit
	flags.Float64Var(&f.anchor, "anchor", 0.002, "the cost of changing a weight")
	flags.Float64Var(&f.smooth, "smooth", 0.004, "the cost of changing a weight unlike its neighbour")
	flags.IntVar(&f.epochs, "epochs", 10, "passes over the samples")
	s, err := parse(flags)
	if err != nil {
		return err
	}
	if !eval.Tracing {
		return errors.New("fit must be built with -tags tune")
	}
	t := newWeightTable(s.sides)
	training, held, err := t.load(flags.Args(), s)
	if err != nil {
		return err
	}
	before := loss(t.model(), held)
	t.adopt(f.run(t, training))
	fmt.Fprintf(os.Stderr, "%d positions; the error on %d others went from %.5f to %.5f\n", len(training), len(held), before, loss(t.model(), held))
	return s.save()
}

func refineCommand(flags *flag.FlagSet) error {
	nodes, folder := flags.Int64("nodes", 20_000_000, "for each preset with pieces of its own"), folderFlag(flags)
	_ = flags.Parse(os.Args[2:])
	return refinePresets(*folder, *nodes)
}

func valuesCommand(flags *flag.FlagSet) error {
	s, err := parse(flags)
	if err != nil {
		return err
	}
	if flags.NArg() != 1 {
		return errors.New("values needs one file of samples, from the play command")
	}
	a := appraisal{evaluator: s.evaluator()}
	if err := readSamples(flags.Arg(0), s.Variant, a.add); err != nil {
		return err
	}
	a.print(os.Stdout, s.Variant.Pieces)
	return nil
}
