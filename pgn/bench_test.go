package pgn_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/houserook/houserook/pgn"
)

// sharedData holds other people's files, which are no part of the project.
const sharedData = "../../shared/data"

func readShared(tb testing.TB, name string) []byte {
	tb.Helper()
	file, err := os.Open(filepath.Join(sharedData, name))
	if err != nil {
		tb.Skipf("skipped without the public test data: %v", err)
	}
	defer file.Close()
	var in io.Reader = file
	if filepath.Ext(name) == ".gz" {
		if in, err = gzip.NewReader(file); err != nil {
			tb.Fatal(err)
		}
	}
	data, err := io.ReadAll(in)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func pgnExtract(tb testing.TB) string {
	tb.Helper()
	for _, name := range []string{"pgn-extract", "/usr/games/pgn-extract"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	tb.Skip("skipped without pgn-extract")
	return ""
}

func BenchmarkRead(b *testing.B) {
	data := readShared(b, "games.pgn.gz")
	b.SetBytes(int64(len(data)))
	b.ReportAllocs()
	for b.Loop() {
		reader := pgn.NewReader(bytes.NewReader(data))
		reader.ReuseGame = true
		for _, err := range reader.All() {
			if err != nil {
				b.Fatal(err)
			}
		}
	}
}

func BenchmarkWrite(b *testing.B) {
	games := readAll(b, string(readShared(b, "games.pgn.gz")))
	b.ReportAllocs()
	for b.Loop() {
		w := pgn.NewWriter(io.Discard)
		for _, g := range games {
			if err := w.Write(g); err != nil {
				b.Fatal(err)
			}
		}
	}
}

// BenchmarkCheckBesidePGNExtract runs the two commands in turn on one file, each
// on one thread, and compares their processor time, start-up included.
func BenchmarkCheckBesidePGNExtract(b *testing.B) {
	data, peer, dir := readShared(b, "games.pgn.gz"), pgnExtract(b), b.TempDir()
	file, houserook := filepath.Join(dir, "games.pgn"), filepath.Join(dir, "houserook")
	if err := os.WriteFile(file, data, 0o600); err != nil {
		b.Fatal(err)
	}
	processorTime(b, exec.Command("go", "build", "-o", houserook, "../cmd/houserook"))
	b.Setenv("GOMAXPROCS", "1")

	var ours, theirs time.Duration
	for b.Loop() {
		ours += processorTime(b, exec.Command(houserook, "pgn", "check", file))
		theirs += processorTime(b, exec.Command(peer, "-r", "-s", file))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ours.Seconds()*1000/float64(b.N), "houserook-ms")
	b.ReportMetric(theirs.Seconds()*1000/float64(b.N), "pgn-extract-ms")
	b.ReportMetric(float64(theirs)/float64(ours), "times-as-fast")
}

func processorTime(b *testing.B, cmd *exec.Cmd) time.Duration {
	b.Helper()
	if out, err := cmd.CombinedOutput(); err != nil {
		b.Fatalf("%v: %v\n%s", cmd, err, out)
	}
	return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
}
