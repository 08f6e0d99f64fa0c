package match

import (
	"bufio"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/houserook/houserook/internal/cli/uci"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/lab/elo"
	"github.com/houserook/houserook/pgn"
	"github.com/houserook/houserook/rules"
)

// TestMain lets the test binary stand in for another engine, sound or faulty.
func TestMain(m *testing.M) {
	switch role := os.Args[len(os.Args)-1]; role {
	case "sound":
		_ = uci.Serve(os.Stdin, os.Stdout, rules.Default(rules.BaseChess))
	case "cheat", "crash", "dawdle":
		misbehave(role)
	default:
		os.Exit(m.Run())
	}
}

func misbehave(role string) {
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		switch command, _, _ := strings.Cut(lines.Text(), " "); {
		case command == "uci":
			fmt.Println("uciok")
		case command == "isready":
			fmt.Println("readyok")
		case command == "go" && role == "crash", command == "quit":
			return
		case command == "go" && role == "cheat":
			fmt.Println("bestmove a1h8")
		case command == "go":
			time.Sleep(20 * time.Millisecond)
			fmt.Println("bestmove e2e4")
		}
	}
}

func newMatch(t *testing.T, v board.Variant, first, second string) *Match {
	t.Helper()
	m := &Match{Variant: v, Endings: board.StandardEndings, Pairs: 1, Limits: Limits{Depth: 2}}
	if v.Advanced {
		m.Endings.Material = board.AnyPiece
	}
	m.Opening = Opener{Start: board.Start(board.StandardStart, v), Shuffle: v.Chess960, Endings: m.Endings}.Opening
	for i, text := range []string{first, second} {
		var err error
		if m.Entrants[i], err = ParseEntrant(strings.Replace(text, "program", os.Args[0], 1)); err != nil {
			t.Fatal(err)
		}
		m.Entrants[i].Name = text
	}
	return m
}

func play(t *testing.T, m *Match) *Standing {
	t.Helper()
	standing, err := m.Play(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return standing
}

func TestAProgramPlaysWholeGamesInEveryVariant(t *testing.T) {
	for _, v := range []board.Variant{board.Chess(), {Pieces: board.Chess().Pieces, Chess960: true}, board.AdvancedChess()} {
		if s := play(t, newMatch(t, v, "program sound,Hash=1", "level1")); s.Tally.Games() != 2 || s.Tally.Score() < 0.75 {
			t.Errorf("%+v:\n%s", v, s.Report())
		}
	}
}

func TestTheReportTellsWhichPlayerHardlyThought(t *testing.T) {
	m := newMatch(t, board.Chess(), "program sound,Hash=1,Skill Level=1", "level5")
	m.Limits, m.Adjudication = Limits{Depth: hastyDepth + 1}, Adjudication{Win: 300}
	s := play(t, m)
	shallow, deep := s.Thinking[0], s.Thinking[1]
	if 2*shallow.Hasty <= shallow.Moves || deep.Hasty != 0 || shallow.Nodes == 0 || deep.Nodes <= shallow.Nodes ||
		!strings.Contains(s.Report(), "nodes a move, 0.0% of moves at depth 2 or less\n") {
		t.Error(s.Report())
	}
}

func TestInfoLinesAreReadAsOtherEnginesWriteThem(t *testing.T) {
	for lines, want := range map[string]answer{
		"info depth 9 seldepth 20 score cp -35 nodes 700 pv e2e4":                {score: -35, scored: true, depth: 9, nodes: 700},
		"info depth 3\ninfo score mate -2 pv e2e4\ninfo time 4 nodes 50":         {score: -mateScore, scored: true, depth: 3, nodes: 50},
		"info multipv 1 depth 4 score mate 3\ninfo multipv 2 depth 3 score cp 1": {score: mateScore, scored: true, depth: 4},
		"info string depth 5 cp 7":                                               {},
	} {
		var got answer
		for line := range strings.Lines(lines) {
			got.readInfo(strings.Fields(line))
		}
		if got != want {
			t.Errorf("%q: got %+v", lines, got)
		}
	}
}

func TestAFaultForfeitsTheGameAndIsNotCounted(t *testing.T) {
	for role, fault := range map[string]error{"cheat": errIllegal, "crash": errGone} {
		s := play(t, newMatch(t, board.Chess(), "level1", "program "+role))
		if s.Tally.Games() != 0 || s.Forfeits[fmt.Sprint("program ", role, " ", fault)] != 2 {
			t.Errorf("%s:\n%s", role, s.Report())
		}
	}
}

func TestALateMoveLosesOnTime(t *testing.T) {
	m := newMatch(t, board.Chess(), "program dawdle", "program dawdle")
	m.Limits, m.Opening = Limits{Time: time.Millisecond}, func(int) board.Position { return board.Start(board.StandardStart, m.Variant) }
	if s := play(t, m); s.Forfeits["program dawdle ran out of time"] != 2 {
		t.Error(s.Report())
	}
}

func TestAProgramThatCannotPlayEndsTheMatchWithTheReason(t *testing.T) {
	amazon, _ := rules.Preset("amazon")
	for want, m := range map[string]*Match{
		`no option "Contempt"`:    newMatch(t, board.Chess(), "program sound,Contempt=1", "level1"),
		`no option "UCI_Variant"`: newMatch(t, board.AdvancedChess(), "program cheat", "level1"),
		"these house rules":       newMatch(t, amazon.Variant(), "program sound", "level1"),
		"house rules":             newMatch(t, board.Variant{NoEnPassant: true}, "program sound", "level1"),
	} {
		if _, err := m.Play(t.Context()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestASequentialTestEndsALopsidedMatchEarly(t *testing.T) {
	m := newMatch(t, board.Chess(), "level4", "level1")
	m.Limits, m.Pairs, m.AtOnce, m.Adjudication, m.Test = Limits{}, 100, 2, Adjudication{Win: 500}, &elo.Test{High: 100, Risk: 0.05}
	if s := play(t, m); s.verdict() != elo.AcceptHigh || s.Tally.Games() > 40 || s.Reasons["adjudication"] == 0 {
		t.Error(s.Report())
	}
}

func TestTheRefereeNeedsBothPlayersToAgree(t *testing.T) {
	for _, c := range []struct {
		white, black int // each one's opinion of itself
		result       elo.Result
		over         bool
	}{
		{600, -600, elo.Win, true},
		{-600, 600, elo.Loss, true},
		{600, 600, elo.Draw, false},
		{600, -100, elo.Draw, false},
		{5, -5, elo.Draw, true},
		{5, -50, elo.Draw, false},
	} {
		w := adjudicator{Adjudication: Adjudication{Win: 500, Draw: 10}}
		var result elo.Result
		var over bool
		for ply := 0; ply < 100 && !over; ply++ {
			result, over = w.judge(answer{score: [2]int{c.white, c.black}[ply%2], scored: true}, board.Colour(ply%2), ply+1)
		}
		if result != c.result || over != c.over {
			t.Errorf("%+v: got %v and %v", c, result, over)
		}
	}
}

func TestBadEntrantsAreRefused(t *testing.T) {
	for _, text := range []string{"", "level9", "level0", "no-such-engine", "full,Hash", "full,Hash=0", "level2,Eval=go", "full,a=b\nquit"} {
		if _, err := ParseEntrant(text); err == nil {
			t.Errorf("%q was taken", text)
		}
	}
}

func TestOpeningsAreReadAsPeopleSaveThem(t *testing.T) {
	const epd, fen = `4k3/8/8/8/8/8/4P3/4K3 w - - bm Kd2; id "one";`, "4k3/8/8/8/8/8/4P3/4K3 b - - 3 9"
	for _, end := range []string{"\n", "\r\n", "\r"} {
		got, err := ReadOpenings(strings.NewReader("\ufeff# two"+end+epd+end+end+"  "+fen), board.Variant{})
		if err != nil || len(got) != 2 || got[1].FEN() != fen {
			t.Errorf("with %q: got %d openings and %v", end, len(got), err)
		}
	}
	got, err := ReadOpenings(strings.NewReader("4k3/8/8/8/8/8/4P3/4K3 w - - 1+3 0 1 c0 late;"), board.Variant{CountChecks: true, ChecksToWin: 3})
	if err != nil || got[0].Checks(board.White) != 2 {
		t.Errorf("an opening loses its checks, or %v", err)
	}
	if _, err := ReadOpenings(strings.NewReader(epd+"\n1. e4 e5"), board.Variant{}); err == nil || !strings.Contains(err.Error(), "line 2") {
		t.Errorf("got %v", err)
	}
}

func TestAGameIsRecordedInTheStandardsWords(t *testing.T) {
	set, _ := rules.Preset("chess960")
	start, _ := board.ParseFEN("1r3kr1/ppp2ppp/8/8/8/8/PPP2PPP/1R2R1K1 b kq - 0 12", board.Variant{Chess960: true})
	castling, _ := start.ParseSAN("O-O")
	for reason, want := range map[string]string{
		"checkmate": "normal", "repetition": "normal", adjudicated: "adjudication", tooLong: "adjudication",
		errTime.Error(): "time forfeit", errIllegal.Error(): "rules infraction", errGone.Error(): "abandoned",
	} {
		var text strings.Builder
		g := Game{Start: start, Moves: []board.Move{castling}, Reason: reason}
		err := pgn.NewWriter(&text).Write(g.PGN([2]string{"a", "b"}, set))
		if want = fmt.Sprintf("[Reason %q]\n[SetUp \"1\"]\n[Termination %q]\n[Variant \"Chess960\"]\n\n12... O-O", reason, want); !strings.Contains(text.String(), want) {
			t.Errorf("got %v and\n%s\nwant\n%s", err, &text, want)
		}
	}
}
