package cli

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestPlayResumesASavedGame(t *testing.T) {
	file := filepath.Join(t.TempDir(), "games.pgn")
	if _, _, err := execute("e4\nf6\nQh5\nsave "+file, "play", "three-check", "--opponent", "here"); err != nil {
		t.Fatal(err)
	}
	if out, _, err := execute("", "play", "--resume", file, "--level", "1"); err != nil || !strings.Contains(out, "2... g6") || !strings.Contains(out, "checks 1 of 3") {
		t.Errorf("got %v and\n%s", err, out)
	}
	if _, _, err := execute("save "+file, "play", "deck"); err != nil {
		t.Fatal(err)
	}
	if _, _, err := execute("", "play", "--resume", file); err == nil || !strings.Contains(err.Error(), "without the hidden cards") {
		t.Errorf("got %v", err)
	}
}

func TestPlayRefusesBadArguments(t *testing.T) {
	for cause, args := range map[string][]string{
		"not from 1 to 8": {"--level", "9"}, "not white, black or random": {"--colour", "red"}, "not computer or here": {"--opponent", "cat"},
		"is not a clock": {"--clock", "soon"}, "not a preset": {"draughts"}, "not both": {"deck", "--resume", "a.pgn"},
	} {
		if _, _, err := execute("", "play", args...); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want %q", args, err, cause)
		}
	}
}

func TestPlayTakesMovesAsAScoreSheetHasThem(t *testing.T) {
	out, _, err := execute("1. e4\n1...a6\n2.e5\n2… d5\n3. exd6 e.p.\n", "play", "--opponent", "here")
	if err != nil || !strings.Contains(out, "3. exd6\n") {
		t.Errorf("got %v after\n%s", err, out)
	}
}
