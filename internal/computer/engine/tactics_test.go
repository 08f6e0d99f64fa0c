package engine

import (
	"context"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/houserook/houserook/internal/core/board"
)

// A puzzle is a line of an EPD file: a position with its best moves, or the length of its mate.
type puzzle struct {
	Request
	id   string
	best []board.Move
	mate int
}

func readPuzzles(t testing.TB, name string) []puzzle {
	data, err := os.ReadFile("../../../../shared/data/tactics/" + name + ".epd")
	if err != nil {
		t.Skip("the published tactics are not in ../shared/data/tactics")
	}
	var puzzles []puzzle
	for line := range strings.Lines(string(data)) {
		fields := strings.SplitN(line, " ", 5)
		p := puzzle{Request: chess(t, strings.Join(fields[:4], " "))}
		for operation := range strings.SplitSeq(fields[4], ";") {
			switch code, operand, _ := strings.Cut(strings.TrimSpace(operation), " "); code {
			case "id":
				p.id = operand
			case "dm":
				p.mate, _ = strconv.Atoi(operand)
			case "bm":
				for san := range strings.FieldsSeq(operand) {
					m, err := p.Position.ParseSAN(san)
					if err != nil {
						t.Fatalf("%s: %v", line, err)
					}
					p.best = append(p.best, m)
				}
			}
		}
		puzzles = append(puzzles, p)
	}
	return puzzles
}

// mates reports whether a move forces mate within so many moves, by trying everything.
func mates(p board.Position, m board.Move, within int) bool {
	p.Play(m)
	if !p.HasMoves() || within == 1 {
		return p.InCheck() && !p.HasMoves()
	}
	for _, reply := range p.Moves(nil) {
		next := p
		next.Play(reply)
		if !slices.ContainsFunc(next.Moves(nil), func(m board.Move) bool { return mates(next, m, within-1) }) {
			return false
		}
	}
	return true
}

func TestASearchForMateFindsEveryMateInTwoAndThree(t *testing.T) {
	for _, p := range slices.Concat(readPuzzles(t, "mate-in-2"), readPuzzles(t, "mate-in-3")) {
		p.Mate = p.mate
		line := New(Options{TableBytes: 1 << 16}).Search(t.Context(), p.Request).Lines[0]
		if found := line.Score.Mate(); found < 1 || found > p.mate || !mates(p.Position, line.Moves[0], found) {
			t.Errorf("%s: got %s with score %d", p.id, p.Position.SAN(line.Moves[0]), line.Score)
		}
	}
}

// BenchmarkTactics gives the ordinary search a second for each puzzle. It stops
// sooner once it has a mate as short as the one asked for.
func BenchmarkTactics(b *testing.B) {
	for _, name := range []string{"wac", "mate-in-2", "mate-in-3"} {
		b.Run(name, func(b *testing.B) {
			puzzles, e := readPuzzles(b, name), New(Options{TableBytes: 16 << 20})
			for b.Loop() {
				var missed []string
				var nodes int64
				for _, p := range puzzles {
					result := p.think(b, e)
					nodes += result.Nodes
					if m := result.Move(); !slices.Contains(p.best, m) && (p.mate == 0 || !mates(p.Position, m, p.mate)) {
						missed = append(missed, p.id)
					}
				}
				b.Log("missed:", missed)
				b.ReportMetric(float64(len(puzzles)-len(missed)), "solved")
				b.ReportMetric(float64(len(puzzles)), "puzzles")
				b.ReportMetric(float64(nodes)/float64(len(puzzles)), "nodes/puzzle")
			}
		})
	}
}

func (p puzzle) think(b *testing.B, e *Engine) Result {
	e.Forget()
	ctx, stop := context.WithCancel(b.Context())
	defer stop()
	p.MoveTime = time.Second
	p.Progress = func(r Result) {
		if mate := r.Lines[0].Score.Mate(); mate > 0 && mate <= p.mate {
			stop()
		}
	}
	return e.Search(ctx, p.Request)
}
