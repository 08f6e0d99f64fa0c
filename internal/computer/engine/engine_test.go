package engine

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/houserook/houserook/internal/core/board"
)

const startFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

func request(t testing.TB, fen string, v board.Variant, endings board.Endings) Request {
	t.Helper()
	p, err := board.ParseFEN(fen, v)
	if err != nil {
		t.Fatal(err)
	}
	return Request{Position: p, Endings: endings}
}

func chess(t testing.TB, fen string) Request {
	t.Helper()
	return request(t, fen, board.Variant{}, board.StandardEndings)
}

func play(t testing.TB, r *Request, moves string) {
	t.Helper()
	for text := range strings.FieldsSeq(moves) {
		m, ok := r.Position.FindMove(text)
		if !ok {
			t.Fatalf("%s is not legal in %s", text, r.Position.FEN())
		}
		r.Play(m)
	}
}

func small() *Engine { return New(Options{TableBytes: 1 << 20}) }

// best returns the best move in coordinates, and its score.
func best(t testing.TB, r Request, depth int) (string, Score) {
	r.Depth = depth
	line := small().Search(t.Context(), r).Lines[0]
	return r.Position.Coordinates(line.Moves[0]), line.Score
}

func checkLine(t *testing.T, p board.Position, line []board.Move) {
	t.Helper()
	for _, m := range line {
		if !slices.Contains(p.Moves(nil), m) {
			t.Fatalf("%s is not legal in %s", p.Coordinates(m), p.FEN())
		}
		p.Play(m)
	}
}

func TestAPositionWithoutMovesGivesNoMove(t *testing.T) {
	r := chess(t, "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1")
	if m := Choose(t.Context(), r.Position, nil, r.Endings, 3, 1); m != board.NoMove {
		t.Errorf("got %v", m)
	}
}

func TestASearchKeepsToItsNodes(t *testing.T) {
	r := chess(t, startFEN)
	r.Nodes = 5000
	// The nodes on the way back from the one that reached the limit may each try one more.
	if got := small().Search(t.Context(), r).Nodes; got < r.Nodes || got > r.Nodes+maxPly {
		t.Errorf("searched %d nodes", got)
	}
}

func TestAnEndedContextStillGivesASightedMove(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	r := chess(t, "4k3/8/8/3q4/4P3/8/8/4K3 w - - 0 1")
	if got := r.Position.Coordinates(Choose(ctx, r.Position, nil, r.Endings, MaxLevel, 1)); got != "e4d5" {
		t.Errorf("got %s", got)
	}
}

func TestSeveralLinesAreDistinctLegalAndInOrder(t *testing.T) {
	r := chess(t, "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1")
	r.Depth, r.Lines = 6, 4
	lines := small().Search(t.Context(), r).Lines
	firsts := map[board.Move]bool{}
	for i, line := range lines {
		checkLine(t, r.Position, line.Moves)
		firsts[line.Moves[0]] = true
		if i > 0 && line.Score > lines[i-1].Score {
			t.Errorf("line %d scores above the one before", i+1)
		}
	}
	if len(firsts) != 4 {
		t.Errorf("got %d different first moves", len(firsts))
	}
}

func TestOnlyTheMovesAskedForAreConsidered(t *testing.T) {
	r := chess(t, "4k3/8/8/3q4/4P3/8/8/4K3 w - - 0 1")
	m, _ := r.Position.FindMove("e4e5")
	r.Moves = []board.Move{m}
	if got, _ := best(t, r, 4); got != "e4e5" {
		t.Errorf("got %s", got)
	}
}

func TestThreadsFindTheSameMate(t *testing.T) {
	r := chess(t, "6k1/5ppp/8/8/8/8/1r3PPP/3R2K1 w - - 0 1")
	r.Depth = 8
	line := New(Options{TableBytes: 1 << 16, Threads: 4}).Search(t.Context(), r).Lines[0]
	if got := r.Position.Coordinates(line.Moves[0]); got != "d1d8" || line.Score.Mate() != 1 {
		t.Errorf("got %s with score %d", got, line.Score)
	}
}

func TestForgettingMakesASearchRepeat(t *testing.T) {
	r, e := chess(t, startFEN), small()
	r.Depth = 7
	first := e.Search(t.Context(), r).Nodes
	e.Forget()
	if again := e.Search(t.Context(), r).Nodes; again != first {
		t.Errorf("%d nodes, then %d", first, again)
	}
}

func TestAClockIsNeverSpentWhole(t *testing.T) {
	for _, left := range []time.Duration{-time.Second, 0, time.Millisecond, 50 * time.Millisecond, time.Second, time.Hour} {
		for _, increment := range []time.Duration{-time.Second, 0, time.Minute} {
			for _, toGo := range []int{-1, 0, 1, 40} {
				c := Clock{left, increment, toGo, 10 * time.Millisecond}
				if aim, most := c.allot(); aim < 0 || aim > most || most > max(left-c.Overhead, 0)*3/4 {
					t.Errorf("%+v: aims for %v, and allows %v", c, aim, most)
				}
			}
		}
	}
}

func TestExchanges(t *testing.T) {
	for _, c := range []struct {
		name, fen, move string
		want            int
	}{
		{"a free pawn", "4k3/8/8/3p4/8/8/8/3RK3 w", "d1d5", 100},
		{"a guarded pawn", "4k3/8/4p3/3p4/8/8/8/3RK3 w", "d1d5", 100 - 550},
		{"a rook behind a rook", "3rk3/8/8/3p4/8/8/3R4/3RK3 w", "d2d5", 100},
		{"a king can't take what is guarded", "8/8/4k3/3p4/8/8/3R4/3RK3 w", "d2d5", 100},
		{"a Veteran guards straight ahead", "4k3/8/3v4/3p4/8/8/8/3RK3 w", "d1d5", 100 - 550},
		{"a Lancer guards by its leap", "4k3/8/8/1l1p4/8/8/8/3RK3 w", "d1d5", 100 - 550},
	} {
		p := request(t, c.fen, board.AdvancedChess(), board.StandardEndings).Position
		m, _ := p.FindMove(c.move)
		if !exchangeAtLeast(&p, m, c.want) || exchangeAtLeast(&p, m, c.want+1) {
			t.Errorf("%s: the exchange is not worth %d", c.name, c.want)
		}
	}
}

func TestTheTableGivesBackWhatItWasGiven(t *testing.T) {
	table, m := newTable(1024), board.Move(moveBits)
	table.store(42, newEntry(m, lossIn(7).earlier(3), -250, 9, atMost, true))
	e := table.probe(42)
	if e.move() != m || e.score(5) != lossIn(9) || e.static() != -250 || e.depth() != 9 || e.bound() != atMost || !e.principal() {
		t.Errorf("got %x", e)
	}
	if table.probe(43) != 0 {
		t.Error("another position has an entry")
	}
}
