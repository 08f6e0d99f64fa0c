package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"

	"github.com/houserook/houserook/internal/computer/engine"
	"github.com/houserook/houserook/internal/core/board"
)

// play writes so many samples, as FEN;outlook, or fewer if ctx ends.
func (s *subject) play(ctx context.Context, out io.Writer, samples int, effort int64, seed uint64) error {
	evaluator := s.evaluator()
	play := engine.SelfPlay{
		Start: engine.Request{Position: s.Start, Endings: s.Endings, Limits: engine.Limits{Effort: effort, Nodes: 8 * effort}},
		Engine: engine.New(engine.Options{
			TableBytes: 1 << 18, NewEvaluator: func(*board.Position, board.Endings) engine.Evaluator { return evaluator },
		}),
		Random: rand.New(rand.NewPCG(seed, 0)),
	}
	w := bufio.NewWriter(out)
	for samples > 0 && ctx.Err() == nil {
		for _, sample := range play.Game(ctx) {
			fmt.Fprintf(w, "%s;%.4f\n", sample.Position.FEN(), sample.Outlook)
			samples--
		}
	}
	return w.Flush()
}

func parseSample(line string, v board.Variant) (s engine.Sample, err error) {
	fen, outlook, _ := strings.Cut(strings.TrimSpace(line), ";")
	if s.Position, err = board.ParseFEN(fen, v); err != nil {
		return s, err
	}
	s.Outlook, err = strconv.ParseFloat(outlook, 64)
	return s, err
}

func readSamples(path string, v board.Variant, use func(engine.Sample)) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	lines := bufio.NewScanner(file)
	for number := 1; lines.Scan(); number++ {
		s, err := parseSample(lines.Text(), v)
		if err != nil {
			return fmt.Errorf("%s:%d: %w", path, number, err)
		}
		use(s)
	}
	return lines.Err()
}

// load reads sample files, and holds a tenth back to show whether the fit is a
// real one. It does so in long runs, since one game's positions are much alike.
func (t *weightTable) load(paths []string, s *subject) (training, held []example, err error) {
	const run = 500
	evaluator := s.evaluator()
	for _, path := range paths {
		err := readSamples(path, s.Variant, func(s engine.Sample) {
			switch trace := evaluator.Trace(&s.Position); {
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
