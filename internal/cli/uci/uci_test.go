package uci

import (
	"bufio"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/rules"
)

var chessRules = rules.Default(rules.BaseChess)

// answers pipes commands in, and returns all that comes out.
func answers(t *testing.T, commands string) string {
	t.Helper()
	var out strings.Builder
	if err := Serve(strings.NewReader("setoption name Hash value 1\n"+commands), &out, chessRules); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestCommandsGetTheirAnswers(t *testing.T) {
	const (
		anyMove  = `bestmove [a-h][1-8][a-h][1-8]`
		backRank = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1\n"
		advanced = "setoption name UCI_Variant value advanced\n"
	)
	for _, c := range []struct{ name, commands, want string }{
		{"the greeting", "uci", `(?s)^id name Houserook\n.*name Skill Level type spin.*var advanced.*uciok\n$`},
		{"the presets as variants", "uci", `UCI_Variant type combo default chess var 3check .*var antichess var atomic .*var racingkings`},
		{"a drop", "setoption name UCI_Variant value crazyhouse\nposition fen 6rk/6pp/8/8/8/8/8/K7[Nb] b - - 0 1 moves b@a5\ngo depth 3", `mate 1 .*\nbestmove N@f7`},
		{"a preset's own start", "setoption name UCI_Variant value racingkings\nposition startpos\ngo perft 2", `Nodes searched: 421`},
		{"the duck, as one word", "setoption name UCI_Variant value duck\nposition startpos moves e2e4 @e6 d7d5\ngo depth 2", `bestmove @[a-h][1-8]`},
		{"no variant with secrets", "setoption name UCI_Variant value fog-of-war", `UCI_Variant must be one of`},
		{"unknown words before a command", "joho isready", `^readyok\n$`},
		{"odd spacing, a byte order mark and Windows line ends", "\ufeff \t isready \r\n\r\n", `^readyok\n$`},
		{"an unknown command", "xyzzy", `^info string unknown command "xyzzy"\n$`},
		{"an option's name in any case", "setoption name multipv value 3\ngo depth 2", `depth 2 .*multipv 3 `},
		{"an option out of range", "setoption name Threads value 0", `Threads must be a whole number from 1 to 256`},
		{"an unknown option", "setoption name Contempt value 3", `no option "Contempt"`},
		{"a depth", "go depth 3", `(?s)info depth 3 [^\n]*\n` + anyMove + ` ponder `},
		{"nodes", "go nodes 100", anyMove},
		{"a mate", backRank + "go mate 1", `(?s)score mate 1 .*bestmove a1a8\n`},
		{"EPD operations", `position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#; id "x";` + "\ngo depth 2", `^info depth 1 (?s:.*)bestmove a1a8\n`},
		{"moves after EPD operations", `position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1 c0 "two moves; no more"; moves a1a2 g8h8` + "\ngo depth 2", `bestmove a2a8\n`},
		{"a move time", "go movetime 5", anyMove},
		{"limits of nothing", "go depth 0\ngo nodes 0\ngo movetime 0", `(?s)(` + anyMove + `.*){3}`},
		{"a negative clock", "go wtime -50 btime 100000 winc -3", anyMove},
		{"an empty clock and no moves to go", "go wtime 0 btime 0 movestogo 0", anyMove},
		{"only the other side's clock", "go btime 40", anyMove},
		{"a huge clock", "go wtime 1e99 winc 99999999999999999999 depth 2", anyMove},
		{"a limit without its number", "go nodes depth 1", `(?s)nodes needs a number.*` + anyMove},
		{"moves to search, before a limit", "go searchmoves a2a3 h2h3 depth 3", `bestmove (a2a3|h2h3)`},
		{"the end of input during an endless search", "go infinite", anyMove},
		{"the end of input while pondering", "go ponder wtime 100000", anyMove},
		{"several threads", "setoption name Threads value 3\ngo depth 5", anyMove},
		{"a skill level, which limits a bare go", "setoption name Skill Level value 1\ngo", `(?s)^(info depth 1 [^\n]*\n)+` + anyMove},
		{"checkmate", "position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 3", `score mate 0\nbestmove 0000\n`},
		{"an illegal move", "position startpos moves e2e5\ngo depth 1", `(?s)move 1, "e2e5", is not legal.*bestmove 0000\n`},
		{"a null move", "position startpos moves e2e4 0000 d2d4\ngo depth 1", `bestmove .[78]`},
		{"a null move in check", "position startpos moves e2e4 f7f6 d1h5 0000", `move 4, "0000", is not legal`},
		{"a null move, which gives up en passant", "position startpos moves e2e4 0000 e4e5 d7d5 0000 0000\ngo searchmoves e5d6", `names no legal move`},
		{"a null move as the only move to search", "go searchmoves 0000 depth 2", `names no legal move\nbestmove 0000\n`},
		{"legal and illegal moves to search", "go depth 2 searchmoves a2a5 H2H3", `(?s)ignoring "a2a5".*bestmove h2h3`},
		{"no legal move to search", "go searchmoves a2a5 depth 2", `names no legal move\nbestmove 0000\n`},
		{"an impossible position", "position fen 8/8/8/8/8/8/8/8 w - - 0 1\ngo depth 1", `(?s)no king.*bestmove 0000\n`},
		{"a game that ran past a draw", "position startpos moves" + strings.Repeat(" g1f3 g8f6 f3g1 f6g8", 30) + "\ngo depth 4", anyMove},
		{"perft", "go perft 5", `(?s)e2e4: 405385\n.*\nNodes searched: 4865609\n`},
		{"castling in chess", backRank + "go perft 1", `e1c1: 1`},
		{"castling in Chess960", "setoption name UCI_Chess960 value true\n" + backRank + "go perft 1", `e1a1: 1`},
		{"a Paladin's swap", advanced + "position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 3", `bestmove d1e1`},
		{"opening Veterans", advanced + "position startpos moves veterans e veterans - e2e4 e7e5\ngo perft 1", `e4e5: 1`},
		{"too many Veterans", advanced + "position startpos moves veterans abcde", `veterans takes up to 4 files`},
		{"bench", "bench 2", `^\d+ nodes \d+ nps\n$`},
		{"nothing after quit", "quit\nisready", `^$`},
	} {
		if got := answers(t, c.commands); !regexp.MustCompile(c.want).MatchString(got) {
			t.Errorf("%s: got %q, want %s", c.name, got, c.want)
		}
	}
}

var mateReport = regexp.MustCompile(`score mate (-?\d+) (\w+bound )?.* pv (.*)`)

func TestAMateComesWithItsWholeLineOrAsABound(t *testing.T) {
	for _, fen := range []string{
		"7k/8/8/8/8/8/R7/1R4K1 w", "7k/8/8/8/8/8/R7/1R4K1 b", "8/7k/8/8/8/8/R7/1R4K1 w", "k7/8/8/1K6/8/8/8/6Q1 w", "8/8/5k2/8/8/8/R7/1R4K1 w",
		"r1b2k1r/ppp1bppp/8/1B1Q4/5q2/2P5/PPP2PPP/R3R1K1 w", "6k1/pp4p1/2p5/2bp4/8/P5Pb/1P3rrP/2BRRN1K b",
	} {
		reports := mateReport.FindAllStringSubmatch(answers(t, "setoption name MultiPV value 2\nposition fen "+fen+"\ngo nodes 30000"), -1)
		exact := 0
		for _, report := range reports {
			p, _ := board.ParseFEN(fen, board.Variant{})
			mate, _ := strconv.Atoi(report[1])
			line := strings.Fields(report[3])
			for _, word := range line {
				m, _ := p.FindMove(word)
				p.Play(m)
			}
			if report[2] == "" {
				if exact++; len(line) != max(2*mate-1, -2*mate) || !p.InCheck() || p.HasMoves() {
					t.Errorf("%s: %s", fen, report[0])
				}
			}
		}
		if exact == 0 {
			t.Errorf("%s: no whole line among %q", fen, reports)
		}
	}
}

func TestALineOfNoEndIsRefused(t *testing.T) {
	if err := Serve(strings.NewReader(strings.Repeat("x", 2*longestLine)), io.Discard, chessRules); err == nil {
		t.Error("got no error")
	}
}

// A dialogue speaks to a session that is still running.
type dialogue struct {
	t     *testing.T
	in    io.Writer
	lines *bufio.Scanner
}

func converse(t *testing.T) dialogue {
	commands, in := io.Pipe()
	replies, out := io.Pipe()
	go func() { out.CloseWithError(Serve(commands, out, chessRules)) }()
	t.Cleanup(func() {
		in.Close()
		if _, err := io.Copy(io.Discard, replies); err != nil {
			t.Error(err)
		}
	})
	return dialogue{t, in, bufio.NewScanner(replies)}
}

// ask sends a command and reads up to its reply. A bestmove before that is a failure.
func (d dialogue) ask(command, reply string) {
	d.t.Helper()
	go fmt.Fprintln(d.in, command)
	for d.lines.Scan() && !strings.HasPrefix(d.lines.Text(), reply) {
		if strings.HasPrefix(d.lines.Text(), "bestmove") {
			d.t.Fatalf("%q came before %q", d.lines.Text(), reply)
		}
	}
}

// synctest.Wait returns once the session has nothing left to do, so an answer that would come too soon has come by then.
func TestASearchThatIsOverOrRefusedStillWaitsToBeAsked(t *testing.T) {
	for _, c := range []struct{ command, release, answer string }{
		{"go infinite depth 1", "stop", "bestmove"},
		{"go ponder depth 1", "stop", "bestmove"},
		{"go ponder depth 1", "ponderhit", "bestmove"},
		{"go infinite searchmoves a2a5", "stop", "bestmove 0000"},
		{"position startpos moves e2e5\ngo infinite", "stop", "bestmove 0000"},
		{"position startpos moves e2e5\ngo ponder", "ponderhit", "bestmove 0000"},
	} {
		synctest.Test(t, func(t *testing.T) {
			commands, in := io.Pipe()
			var out strings.Builder
			go func() { _ = Serve(commands, &out, chessRules) }() // a builder takes every write
			defer in.Close()
			fmt.Fprintln(in, "setoption name Hash value 1\n"+c.command)
			synctest.Wait()
			early := strings.Contains(out.String(), "bestmove")
			fmt.Fprintln(in, c.release)
			synctest.Wait()
			if early || !strings.Contains(out.String(), c.answer) {
				t.Errorf("%q and then %s gives %q; answered too soon: %v", c.command, c.release, &out, early)
			}
		})
	}
}

func TestASearchGoesOnUntilItIsAskedToEnd(t *testing.T) {
	for command, release := range map[string]string{
		"go ponder wtime 1":       "ponderhit",
		"go ponder movetime 1":    "ponderhit",
		"go infinite movetime 1":  "stop",
		"go depth 100":            "stop",
		"go wtime 9999999 winc 1": "quit",
	} {
		d := converse(t)
		d.ask(command, "info depth 9") // which takes far longer than a millisecond
		d.ask("setoption name Hash value 2\nucinewgame\nisready", "readyok")
		d.ask(release, "bestmove")
	}
}

func TestStopEndsAPerft(t *testing.T) {
	d := converse(t)
	d.ask("go perft 20\nisready", "readyok")
	d.ask("stop", "info string perft stopped")
}
