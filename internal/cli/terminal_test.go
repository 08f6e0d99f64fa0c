package cli

import (
	"path/filepath"
	"strings"
	"testing"
)

func runPlay(in string, args ...string) (string, error) {
	var out strings.Builder
	cmd := playCommand()
	cmd.SetIn(strings.NewReader(in))
	cmd.SetOut(&out)
	cmd.SetErr(&out)
	cmd.SetArgs(args)
	err := cmd.Execute()
	return out.String(), err
}

func TestPlayResumesASavedGame(t *testing.T) {
	file := filepath.Join(t.TempDir(), "games.pgn")
	if _, err := runPlay("e4\nf6\nQh5\nsave "+file, "three-check", "--opponent", "here"); err != nil {
		t.Fatal(err)
	}
	if out, err := runPlay("", "--resume", file, "--level", "1"); err != nil || !strings.Contains(out, "2... g6") || !strings.Contains(out, "checks 1 of 3") {
		t.Errorf("got %v and\n%s", err, out)
	}
	if _, err := runPlay("save "+file, "deck"); err != nil {
		t.Fatal(err)
	}
	if _, err := runPlay("", "--resume", file); err == nil || !strings.Contains(err.Error(), "without the hidden cards") {
		t.Errorf("got %v", err)
	}
}

func TestPlayRefusesBadArguments(t *testing.T) {
	for cause, args := range map[string][]string{
		"not from 1 to 8": {"--level", "9"}, "not white, black or random": {"--colour", "red"}, "not computer or here": {"--opponent", "cat"},
		"is not a clock": {"--clock", "soon"}, "not a preset": {"draughts"}, "not both": {"deck", "--resume", "a.pgn"},
	} {
		if _, err := runPlay("", args...); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want %q", args, err, cause)
		}
	}
}

func TestPlayTakesMovesAsAScoreSheetHasThem(t *testing.T) {
	out, err := runPlay("1. e4\n1...a6\n2.e5\n2… d5\n3. exd6 e.p.\n", "--opponent", "here")
	if err != nil || !strings.Contains(out, "3. exd6\n") {
		t.Errorf("got %v after\n%s", err, out)
	}
}
