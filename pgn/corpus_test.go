package pgn_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/houserook/houserook/pgn"
	"github.com/houserook/houserook/rules"
)

func finalFENs(t *testing.T, games []*pgn.Game) []string {
	t.Helper()
	fens := make([]string, len(games))
	for i, g := range games {
		var err error
		if fens[i], err = g.FEN(len(g.Moves)); err != nil {
			t.Fatal(err)
		}
	}
	return fens
}

func lines(data []byte) []string { return strings.Split(strings.TrimSpace(string(data)), "\n") }

// The samples were made for this project, in the styles of other programs. Their positions are pgn-extract's.
func TestOurSamplesGiveTheirPositions(t *testing.T) { checkFiles(t, "testdata/samples") }

func TestOtherProgramsFilesGiveTheirPositions(t *testing.T) {
	if _, err := os.Stat(sharedData); err != nil {
		t.Skip("skipped without the public test data")
	}
	checkFiles(t, sharedData+"/pgn")
}

// checkFiles reads each NAME.pgn to the final positions in NAME.fens, and writes it without loss.
func checkFiles(t *testing.T, folder string) {
	names, _ := filepath.Glob(folder + "/*.pgn")
	if len(names) == 0 {
		t.Fatal("there are no files in", folder)
	}
	for _, name := range names {
		text, err := os.ReadFile(name)
		fens, fensErr := os.ReadFile(strings.TrimSuffix(name, ".pgn") + ".fens")
		if err := errors.Join(err, fensErr); err != nil {
			t.Fatal(err)
		}
		games, want := readAll(t, string(text)), lines(fens)
		if filepath.Base(name) == "chesslib-z0.pgn" {
			// This FEN is pgn-extract's, which leaves the last, null move out of the half-move clock. All the others count one.
			want[0] = strings.Replace(want[0], " 0 30", " 1 30", 1)
		}
		if diff := cmp.Diff(want, finalFENs(t, games)); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
		if diff := cmp.Diff(games, readAll(t, write(t, games...)), cmp.FilterPath(isTags, cmp.Ignore())); diff != "" {
			t.Errorf("%s changes when written and read:\n%s", name, diff)
		}
	}
}

func TestPGNExtractReadsOurExportOfRealGames(t *testing.T) {
	games := readAll(t, string(readShared(t, "games.pgn.gz")))
	if diff := cmp.Diff(lines(readShared(t, "games.fens.gz")), finalFENs(t, games)); diff != "" {
		t.Fatal(diff)
	}
	checkWithPGNExtract(t, games)
}

func TestPGNExtractReadsOurOwnGames(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	var games []*pgn.Game
	for _, start := range []string{"standard", "chess960", "r3k3/1P4n1/8/8/8/8/1N4p1/4K2R b Kq"} {
		set := rules.Default(rules.BaseChess)
		set.Chess.Start = start
		for range 10 {
			games = append(games, pgn.FromGame(playRandomly(t, set, r, 200)))
			set.Name, set.Clock = "With house rules", "5+3"
		}
	}
	checkWithPGNExtract(t, games)
}

var finalFEN = regexp.MustCompile(`\{\s+"(\S+/\S+\s+[wb]\s[^"]+)"\s+\}`)

// checkWithPGNExtract wants no complaint, and the same final positions.
func checkWithPGNExtract(t *testing.T, games []*pgn.Game) {
	t.Helper()
	var complaints strings.Builder
	cmd := exec.Command(pgnExtract(t), "-s", "--quiet", "-w", "200", "-F", "-C", "-V", "--nofauxep")
	cmd.Stdin, cmd.Stderr = strings.NewReader(write(t, games...)), &complaints
	out, err := cmd.Output()
	if err != nil || complaints.Len() > 0 {
		t.Errorf("pgn-extract: %v\n%.2000s", err, &complaints)
	}
	var got []string
	for _, m := range finalFEN.FindAllSubmatch(out, -1) {
		got = append(got, strings.Join(strings.Fields(string(m[1])), " "))
	}
	if diff := cmp.Diff(finalFENs(t, games), got); diff != "" {
		t.Error(diff)
	}
}
