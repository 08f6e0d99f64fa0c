package pgn_test

import (
	"strings"
	"testing"

	"github.com/houserook/houserook/pgn"
)

func TestAResultThatThePositionContradictsIsWarnedOf(t *testing.T) {
	const stalemate = `[FEN "7k/8/8/6Q1/8/8/8/K7 w - - 0 1"] 1. Qg6 `
	for text, want := range map[string]string{
		"1. f3 e5 2. g4 Qh4# 0-1":                "",
		"1. f3 e5 2. g4 Qh4# *":                  "",
		"1. f3 e5 2. g4 d6 (2... Qh4#) 1-0":      "",
		"1. f3 e5 2. g4 Qh4# 1/2-1/2":            "ends in checkmate, which makes it 0-1",
		`[Result "1-0"] 1. f3 e5 2. g4 Qh4# 0-1`: "the result is 1-0",
		stalemate + "1/2-1/2":                    "",
		stalemate + "1-0":                        "ends in stalemate, which makes it 1/2-1/2",
		`[Variant "King of the Hill"] 1. e3 a6 2. Ke2 a5 3. Kd3 a4 4. Kd4 0-1`:                                    "a king on the hill, which makes it 1-0",
		`[Variant "Deck Chess"] <shuffle> <shuffle> 1. <pawn e4> <end> <shuffle> 0-1`:                             "",
		`[Variant "Deck Chess"] [FEN "6bk/5ppp/6PP/8/8/8/8/K7 w - - 0 1"] <shuffle> <shuffle> 1. <pawn hxg7> 0-1`: "",
		`[Variant "Deck Chess"] [FEN "6bk/6pp/5P1P/8/8/8/8/K7 w - - 0 1"] <shuffle> <shuffle> 1. <pawn hxg7> 0-1`: "ends in checkmate, which makes it 1-0",
	} {
		got, r := "", pgn.NewReader(strings.NewReader(text))
		r.Warn = func(doubt *pgn.Error) { got = doubt.Error() }
		if _, err := r.Read(); err != nil || !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: warned of %q, want %q (%v)", text, got, want, err)
		}
	}
}
