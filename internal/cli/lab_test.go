package cli

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// quickGames end at the first check.
const quickGames = "chess.checks_to_win = 1"

func runLab(ctx context.Context, args ...string) (string, error) {
	var out, messages strings.Builder
	cmd := labCommand()
	cmd.SilenceUsage = true
	cmd.SetOut(&out)
	cmd.SetErr(&messages)
	cmd.SetArgs(args)
	err := cmd.ExecuteContext(ctx)
	return out.String(), err
}

type labJSON struct {
	Games      int
	Complete   bool
	DrawShare  *float64                           `json:"draw_share"`
	WhiteScore struct{ Value, Low, High float64 } `json:"white_score"`
}

func TestLabPrintsTheSameJSONOnAnyNumberOfCores(t *testing.T) {
	args := []string{ruleFile(t, quickGames), "--games", "40", "--seed", "5", "--level", "1", "--json", "--workers"}
	alone, _ := runLab(t.Context(), append(args, "1")...)
	shared, err := runLab(t.Context(), append(args, "5")...)
	var r labJSON
	if err != nil || alone != shared || json.Unmarshal([]byte(alone), &r) != nil {
		t.Fatalf("the reports differ, or are no JSON: %v", err)
	}
	if s := r.WhiteScore; r.Games != 40 || r.DrawShare == nil || s.Low >= s.Value || s.Value >= s.High {
		t.Errorf("got %+v", r)
	}
}

func TestLabKeepsWhatWasPlayedWhenItIsInterrupted(t *testing.T) {
	sheet, page := filepath.Join(t.TempDir(), "games.csv"), filepath.Join(t.TempDir(), "report.html")
	lines := func(path string) int {
		text, _ := os.ReadFile(path)
		return strings.Count(string(text), "\n")
	}
	ctx, interrupt := context.WithCancel(t.Context())
	go func() {
		for ctx.Err() == nil && lines(sheet) < 2 {
			time.Sleep(5 * time.Millisecond)
		}
		interrupt()
	}()
	out, err := runLab(ctx, ruleFile(t, quickGames), "--games", "1000000", "--level", "1", "--brief", "--json", "--csv", sheet, "--html", page)
	var r labJSON
	if json.Unmarshal([]byte(out), &r) != nil || err == nil || !strings.Contains(err.Error(), "interrupted") {
		t.Fatalf("got %.100q, %v", out, err)
	}
	if r.Complete || r.Games == 0 || lines(sheet) != r.Games+1 || lines(page) == 0 {
		t.Errorf("%+v, with %d lines of CSV and %d of HTML", r, lines(sheet), lines(page))
	}
}

func TestLabBalanceHandsBackALink(t *testing.T) {
	// White has a bare king, which another start mends.
	odds := ruleFile(t, "chess.start = 'rnbqkbnr/pppppppp/8/8/8/8/8/4K3 w kq - 0 1'\n"+quickGames)
	out, err := runLab(t.Context(), "balance", odds, "start,castling", "--rounds", "1", "--level", "1", "--server", "chess.example.org")
	_, link, _ := strings.Cut(out, "The changed rules: ")
	link, _, _ = strings.Cut(link, "\n")
	unwrapped := strings.Join(strings.Fields(out), " ")
	if err != nil || !strings.HasPrefix(link, "http://chess.example.org/r/") || !strings.Contains(unwrapped, "to standard: it held up on fresh seeds") {
		t.Fatalf("got %v, and\n%s", err, out)
	}
	if set, err := loadRules(link); err != nil || strings.Contains(set.Chess.Start, "/") || !set.Chess.Castling {
		t.Errorf("the link has %+v: %v", set.Chess, err)
	}
}

func TestLabRefusesBadArgumentsBeforeItPlays(t *testing.T) {
	file := ruleFile(t, quickGames)
	for cause, args := range map[string][]string{
		"takes one preset, file or link, and got 0": {},
		"compare takes two rule sets":               {"compare", "deck"},
		"from 1 to 1,000,000":                       {"deck", "--games", "-5"},
		"--workers is 0":                            {"deck", "--workers", "0"},
		"--html: open":                              {"deck", "--html", filepath.Join(file, "report.html")},
		"a place of their own":                      {"deck", "--json", "--csv", "-"},
		"holds the rules":                           {file, "--csv", file},
		"the time in seconds is 0":                  {"balance", "deck", "hand_size", "--time", "1ms"},
	} {
		if _, err := runLab(t.Context(), append([]string{}, args...)...); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want %q", args, err, cause)
		}
	}
}
