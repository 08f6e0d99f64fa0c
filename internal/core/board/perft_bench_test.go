package board

import (
	"bufio"
	"fmt"
	"os/exec"
	"strings"
	"testing"
	"time"
)

var perftCases = []struct {
	name, fen, advancedFEN string
	depth                  int
}{
	{
		"start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
		"rnbqkbnr/ppvvvvpp/8/8/8/8/PPVVVVPP/RNBQKBNR w KQkq - 0 1", 6,
	},
	{
		"kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
		"r3k2r/p1vvqvb1/bn2vnp1/3VN3/1v2V3/2N2Q1v/PPVBBVPP/R3K2R w KQkq - 0 1", 5,
	},
}

// BenchmarkPerft takes turns at chess, Advanced Chess and, if it is on the PATH,
// Stockfish, so that their rates can be compared.
func BenchmarkPerft(b *testing.B) {
	for _, c := range perftCases {
		b.Run(c.name, func(b *testing.B) {
			peer := startStockfish(b)
			var chess, advanced, stockfish rate
			for b.Loop() {
				chess.measure(func() uint64 { return perftOf(b, c.fen, Variant{}, c.depth) })
				advanced.measure(func() uint64 { return perftOf(b, c.advancedFEN, AdvancedChess(), c.depth) })
				if peer != nil {
					stockfish.measure(func() uint64 { return peer(c.fen, c.depth) })
				}
			}
			b.ReportMetric(chess.millions(), "Mnodes/s")
			b.ReportMetric(advanced.millions()/chess.millions(), "advanced/chess")
			if peer != nil {
				if stockfish.nodes != chess.nodes {
					b.Fatalf("we count %d, and Stockfish %d", chess.nodes, stockfish.nodes)
				}
				b.ReportMetric(chess.millions()/stockfish.millions(), "chess/stockfish")
			}
		})
	}
}

type rate struct {
	nodes   uint64
	elapsed time.Duration
}

func (r *rate) measure(count func() uint64) {
	start := time.Now()
	r.nodes += count()
	r.elapsed += time.Since(start)
}

func (r *rate) millions() float64 { return float64(r.nodes) / r.elapsed.Seconds() / 1e6 }

func perftOf(b *testing.B, fen string, v Variant, depth int) uint64 {
	p, err := ParseFEN(fen, v)
	if err != nil {
		b.Fatal(err)
	}
	return p.Perft(depth)
}

// startStockfish returns Stockfish's perft, with its start-up already behind it, or nil.
func startStockfish(b *testing.B) func(fen string, depth int) uint64 {
	command := exec.Command("stockfish")
	in, _ := command.StdinPipe()
	out, _ := command.StdoutPipe()
	if err := command.Start(); err != nil {
		b.Log("no peer:", err)
		return nil
	}
	b.Cleanup(func() {
		in.Close()
		_ = command.Wait()
	})
	lines := bufio.NewScanner(out)
	perft := func(fen string, depth int) (nodes uint64) {
		fmt.Fprintf(in, "position fen %s\ngo perft %d\n", fen, depth)
		for lines.Scan() {
			if count, ok := strings.CutPrefix(lines.Text(), "Nodes searched:"); ok {
				_, _ = fmt.Sscan(count, &nodes)
				break
			}
		}
		return nodes
	}
	perft(perftCases[0].fen, 1)
	return perft
}
