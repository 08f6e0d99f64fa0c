package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/houserook/houserook/pgn"
)

func TestMatchPlaysFromAnOpeningFileAndRecordsItsGames(t *testing.T) {
	book, record := filepath.Join(t.TempDir(), "book.pgn"), filepath.Join(t.TempDir(), "games.pgn")
	if err := os.WriteFile(book, []byte("1. e4 c5 *\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	out, _, err := execute("", "match", strings.Split("level4|level1|--games=2|--rules=three-check|--openings="+book+"|--pgn="+record, "|")...)
	if err != nil || !strings.Contains(out, "level4 against level1\n2 games: +2 =0 -0, 100.0%, Elo -234 or more") {
		t.Fatalf("got %q (%v)", out, err)
	}
	file, err := os.Open(record)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	var got string
	for game, err := range pgn.NewReader(file).All() {
		if err != nil || !strings.HasPrefix(game.Rules.Chess.Start, "rnbqkbnr/pp1ppppp/8/2p5/4P3/") {
			t.Fatalf("got %+v (%v)", game, err)
		}
		got += game.Tag("White") + " " + game.Result + " "
	}
	if got != "level4 1-0 level1 0-1 " {
		t.Errorf("got %q", got)
	}
}

func TestMatchRefusesBadArguments(t *testing.T) {
	for args, cause := range map[string]string{
		"level9|level1":                     "levels are 1 to 8",
		"level1|level1|--games=3":           "must be even",
		"level1|level1|--clock=NaN+1":       "not seconds",
		"level1|level1|--clock=0+1":         "not seconds",
		"level1|level1|--sprt=5,0":          "a lower and a higher",
		"level1|level1|--nodes=-1":          "negative",
		"level1|level1|--concurrency=0":     "from 1 to",
		"level1|level1|--rules=deck":        "have cards",
		"level1|level1|--openings=none.epd": "none.epd",
	} {
		if _, _, err := execute("", "match", strings.Split(args, "|")...); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", args, err, cause)
		}
	}
}
