package pgn_test

import (
	"github.com/houserook/houserook/pgn"
	"strings"
	"testing"
)

func readAll(tb testing.TB, text string) []*pgn.Game {
	tb.Helper()
	var games []*pgn.Game
	for g, err := range pgn.NewReader(strings.NewReader(text)).All() {
		if err != nil {
			tb.Fatalf("%v in\n%.2000s", err, text)
		}
		games = append(games, g)
	}
	return games
}
