package server

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/houserook/houserook/game"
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
	first, _ := g.Moves[0].Clock()
	_, timed := g.Moves[1].Clock()
	if g.Tag("White") != `Ann "]` || g.Result != "1-0" || g.Tag("TimeControl") != "300+3" || first.Minutes() != 5 || !timed ||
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
	var file PGNFile
	b.call(http.MethodPost, "/pgn", "[White \"Jos\xe9\"]\n1. e4 1-0\n\n1. d4 d5\n2. Ke3 0-1\n[Variant \"Atomic\"]\n1. e4 *").into(&file)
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

	b.call(http.MethodPost, "/pgn", strings.Repeat("[Event \"A long file\"]\n1. e4 *\n", maxListedGames+1)).into(&file)
	if len(file.Games) != maxListedGames || !file.More {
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
		var got PGNGame
		b.call(http.MethodPost, "/pgn/game", text).into(&got)
		if _, err := game.Replay(got.Rules, got.Record); err != nil || len(got.Record) != want.actions || !strings.Contains(got.Stop, want.stop) {
			t.Errorf("%s gives %q, stopped by %q (%v)", text, got.Record, got.Stop, err)
		}
	}
	var got PGNGame
	b.call(http.MethodPost, "/pgn/game", "1. e4! {Best.} (1. d4) *").into(&got)
	want := []PGNMove{{Action: "e2e4", Glyphs: []int{1}, Comment: "Best.", Variations: [][]PGNMove{{{Action: "d2d4"}}}}}
	if diff := cmp.Diff(want, got.Moves); diff != "" {
		t.Error(diff)
	}
	b.call(http.MethodPost, "/pgn/game", "1. e5").refused(http.StatusUnprocessableEntity, "invalid", "game 1, line 1: illegal move")
}
