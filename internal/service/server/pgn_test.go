package server

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/pgn"
)

func (b *browser) download() *pgn.Game {
	b.t.Helper()
	got := b.get("/pgn")
	g, err := pgn.NewReader(strings.NewReader(string(got.body))).Read()
	if err != nil || got.header.Get("Content-Disposition") != `attachment; filename="houserook-`+b.ID+`.pgn"` {
		b.t.Fatalf("got %d %v %s: %v", got.status, got.header, got.body, err)
	}
	return g
}

func TestAGameIsDownloadedWithItsNamesAndClocks(t *testing.T) {
	white, black := start(t).friends(object{"clock": "5+3"})
	white.post("name", object{"name": `Ann "]`}).view()
	white.play("e2e4")
	black.play("e7e5")
	black.post("resign", nil).view()
	g := white.spectator().download()
	if g.Tag("White") != `Ann "]` || g.Result != "1-0" || g.Tag("TimeControl") != "300+3" || g.Moves[0].Comment != "[%clk 0:05:00]" || !strings.HasPrefix(g.Moves[1].Comment, "[%clk ") ||
		g.Tag("Variant")+g.Tag("HouseRules") != "" || !slices.Equal(g.Record(), []string{"e2e4", "e7e5"}) {
		t.Errorf("got %+v", g)
	}
}

func TestADeckGameIsDownloadedWholeOnlyOnceItIsOver(t *testing.T) {
	white, black := start(t).friends("deck-suits")
	white.play("pawn e2e4")
	white.play("end")
	for _, b := range []*browser{white, black, white.spectator()} {
		if g := b.download(); strings.Contains(strings.Join(g.Record(), ","), "shuffle ") || g.Moves[len(g.Moves)-1].Comment != "" {
			t.Errorf("%q gets %+v", b.Seat, g.Moves)
		}
	}
	over := black.post("resign", nil).view()
	if g := white.spectator().download(); !slices.Equal(g.Record(), over.Record) || !cmp.Equal(g.Rules, over.Rules) {
		t.Errorf("got %q, want %q", g.Record(), over.Record)
	}
	white.Token = "wrong"
	white.get("/pgn").refused(http.StatusUnauthorized, "unauthorized", "")
}

func TestAFileIsListedWithItsFaults(t *testing.T) {
	b := start(t).visitor()
	var file api.PGNFile
	b.call(http.MethodPost, "/pgn", "[White \"Jos\xe9\"]\n1. e4 1-0\n\n1. d4 d5\n2. Ke3 0-1\n[Variant \"Bughouse\"]\n1. e4 *").into(&file)
	sound, broken, foreign := file.Games[0], file.Games[1], file.Games[2]
	if sound.Tags["White"] != "José" || sound.Title != "Chess" || sound.Board != "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR" || sound.Fault != nil {
		t.Errorf("got %+v", sound)
	}
	if broken.Fault.Line != 5 || !strings.Contains(broken.Fault.Cause, `"2. Ke3"`) || !strings.HasSuffix(broken.PGN, "1. d4 d5 *\n\n") {
		t.Errorf("got %+v", broken)
	}
	if foreign.Number != 3 || !strings.Contains(foreign.Fault.Cause, "unknown variant") || foreign.PGN != "" {
		t.Errorf("got %+v", foreign)
	}

	b.call(http.MethodPost, "/pgn", strings.Repeat("[Event \"A long file\"]\n1. e4 *\n", api.MaxListedGames+1)).into(&file)
	if len(file.Games) != api.MaxListedGames || !file.More {
		t.Errorf("got %d games, and more is %v", len(file.Games), file.More)
	}
	b.call(http.MethodPost, "/pgn", "Dear Ann").refused(http.StatusUnprocessableEntity, "invalid", "no game here")
	b.call(http.MethodPost, "/pgn", "PK\x03\x04").refused(http.StatusUnprocessableEntity, "invalid", "zip")
}

func TestAnImportedGameOpensWithARecordThatReplays(t *testing.T) {
	b := start(t).visitor()
	for text, want := range map[string]struct {
		actions int
		stop    string
	}{
		strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 4):           {16, ""},
		"1. e4 e5 2. -- d5":                             {2, "null move"},
		`[FEN "k7/8/8/8/8/8/r7/K7 w"] Kxa2 Kb8`:         {1, "drawn here"},
		`[Variant "Deck Chess"] <shuffle> 1. <pawn e4>`: {0, "hidden cards"},
	} {
		var got api.PGNGame
		b.call(http.MethodPost, "/pgn/game", text).into(&got)
		if _, err := game.Replay(got.Rules, got.Record); err != nil || len(got.Record) != want.actions || !strings.Contains(got.Stop, want.stop) {
			t.Errorf("%s gives %q, stopped by %q (%v)", text, got.Record, got.Stop, err)
		}
	}
	var got api.PGNGame
	b.call(http.MethodPost, "/pgn/game", "1. e4! {Best.} (1. d4) *").into(&got)
	want := []pgn.Move{{Action: "e2e4", Glyphs: []int{1}, Comment: "Best.", Variations: [][]pgn.Move{{{Action: "d2d4"}}}}}
	if diff := cmp.Diff(want, got.Moves); diff != "" {
		t.Error(diff)
	}
	b.call(http.MethodPost, "/pgn/game", "1. e5").refused(http.StatusUnprocessableEntity, "invalid", "game 1, line 1: illegal move")
}

func TestDoubtsAboutAGameAreListedAndLeaveItWhole(t *testing.T) {
	var file api.PGNFile
	b := start(t).visitor()
	b.call(http.MethodPost, "/pgn", "[White \"A\u202enn\"] 1. e4 e5 2. Nf3 (2. Nf4) Nc6 1-0\n[Result \"1-0\"] 1. d4 0-1\nThen e4 e5 1-0").into(&file)
	first, second := file.Games[0], file.Games[1]
	if first.Fault != nil || first.Tags["White"] != "Ann" || !strings.HasSuffix(first.PGN, "Nc6 1-0\n\n") || !strings.Contains(first.Warnings[0].Cause, `"2. Nf4"`) {
		t.Errorf("got %+v", first)
	}
	if len(second.Warnings) != 2 || second.Warnings[0].Line != 2 || second.Warnings[1].Line != 3 {
		t.Errorf("got %+v", second.Warnings)
	}
}

func TestATreeIsWrittenAsItWasRead(t *testing.T) {
	b := start(t).visitor()
	for _, text := range []string{
		`[White "Ann"] [ECO "C20"] {Hello.} 1. e4 e5 2. Qh5 $14 +/- {[%clk 0:01:00] resigned} ({Then} 2. Qh5 -- 3. Qxe5+! (3. Qxf7+?)) 1-0`,
		`[Result "0-0"] ` + strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 4),
		`[Variant "Chess960"] [FEN "nrbkqbrn/pppppppp/8/8/8/8/PPPPPPPP/NRBKQBRN w KQkq - 0 1"] e4 (Nb3)`,
		`[Variant "Advanced Chess"] <veterans e> (<veterans d> {Or.}) <veterans -> 1. Ve4`,
		`[Variant "Deck Chess"] <shuffle pawn pawn copper copper copper> <shuffle pawn pawn copper copper copper> <pawn e4> (<end> <shuffle pawn copper pawn copper copper> <pawn e5>)`,
	} {
		var file api.PGNFile
		var opened api.PGNGame
		b.call(http.MethodPost, "/pgn", text).into(&file)
		b.call(http.MethodPost, "/pgn/game", text).into(&opened)
		got := b.call(http.MethodPost, "/pgn/export", object{
			"rules": opened.FileRules, "tags": append([]pgn.Tag{}, opened.Tags...), "comment": opened.Comment, "moves": opened.Moves, "result": opened.Result,
		})
		if diff := cmp.Diff(file.Games[0].PGN, string(got.body)); diff != "" || !strings.HasPrefix(got.header.Get("Content-Type"), api.PGNType) {
			t.Errorf("%s:\n%s", text, diff)
		}
	}

	added := []pgn.Move{{Action: "e2e4", Variations: [][]pgn.Move{{{Action: "d2d4", Before: "Or"}}}}}
	if got := b.call(http.MethodPost, "/pgn/export", object{"rules": "three-check", "moves": added}); !strings.HasSuffix(string(got.body), "[Variant \"Three-check\"]\n\n1. e4 ({Or} 1. d4) *\n\n") {
		t.Errorf("got %s", got.body)
	}
	added[0].Variations[0][0].Action = "d2d5"
	b.call(http.MethodPost, "/pgn/export", object{"moves": added}).refused(http.StatusUnprocessableEntity, "invalid", `illegal move "1. d2d5"`)
}

func TestAnAnnotatorsLineCanBeShownAndAnalysed(t *testing.T) {
	slow(t)
	b := start(t).visitor()
	threat := object{"actions": strings.Fields("e2e4 e7e5 f1c4 b8c6 d1h5 --")}
	var position api.Position
	var analysis api.Analysis
	b.call(http.MethodPost, "/positions", threat).into(&position)
	b.call(http.MethodPost, "/analysis", threat).into(&analysis)
	if v := position.View; v.ToAct != game.White || v.Log[5].SAN != "--" || v.Log[5].By != game.Black || analysis.Lines[0].Events[0].SAN != "Qxf7#" {
		t.Errorf("got %+v and %+v", v, analysis)
	}
	b.call(http.MethodPost, "/reviews", threat).refused(http.StatusUnprocessableEntity, "illegal", "action 6")
	b.call(http.MethodPost, "/positions", object{"actions": strings.Fields("e2e4 f7f6 d1h5 --")}).refused(http.StatusUnprocessableEntity, "illegal", "action 4")
	b.call(http.MethodPost, "/positions", object{"actions": strings.Fields(strings.Repeat("g1f3 g8f6 f3g1 f6g8 ", 3) + "e2e4")}).into(&position)
	if position.View.ToAct != game.Black {
		t.Errorf("past a draw, %s is to act", position.View.ToAct)
	}
}

// deadlineRecorder is a connection that notes the deadlines that it is given.
type deadlineRecorder struct {
	*httptest.ResponseRecorder
	read, write time.Time
}

func (l *deadlineRecorder) SetWriteDeadline(at time.Time) error { l.write = at; return nil }

func (l *deadlineRecorder) SetReadDeadline(at time.Time) error {
	if !at.IsZero() {
		l.read = at
	}
	return nil
}

func TestALargeBodyHasTimeToCrossASlowLine(t *testing.T) {
	s := start(t)
	for path, size := range map[string]int{"/pgn": api.MaxUpload, "/pgn/export": api.MaxUpload, "/rules/check": 128 << 10} {
		line := &deadlineRecorder{ResponseRecorder: httptest.NewRecorder()}
		arrives := time.Now().Add(time.Duration(size) * 8 * time.Second / 64_000)
		s.server.ServeHTTP(line, httptest.NewRequest(http.MethodPost, "http://localhost"+api.Root+path, strings.NewReader("{}")))
		if line.read.Before(arrives) || line.write.Before(line.read) {
			t.Errorf("%s: the body arrives at %v, but must be read by %v and answered by %v", path, arrives, line.read, line.write)
		}
	}
}
