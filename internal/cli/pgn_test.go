package cli

import (
	"bytes"
	"compress/gzip"
	"strings"
	"testing"
)

func TestThePGNCommands(t *testing.T) {
	const good, bad = "1. e4 *\n", "1. e4 *\n1. e5 *\n1. d4 *\n"
	const afterE4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1\n"
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	if _, err := packer.Write([]byte(good + good)); err != nil || packer.Close() != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ args, in, out, messages, err string }{
		{args: "check", in: good, out: "ok: 1 game\n"},
		{args: "check -", in: packed.String(), out: "ok: 2 games\n"},
		{args: "fens", in: good, out: afterE4},
		{args: "format", in: "e2e4 1-0", out: "[Result \"1-0\"]\n\n1. e4 1-0\n\n"},
		{args: "fens", in: bad, out: afterE4 + "rnbqkbnr/pppppppp/8/8/3P4", messages: `standard input: game 2, line 2: illegal move "1. e5"`, err: "faults in 1 of 3 games"},
		{args: "check", in: "1. f3 e5\n2. g4 Qh4# 1-0", out: "ok: 1 game\n", messages: "standard input: warning: game 1, line 2: the result is 1-0, but"},
		{args: "check", in: "1. e4 (1. e5) *", messages: `illegal move "1. e5"`, err: "faults in 1 of 1 game"},
		{args: "fens", in: "1. e4 (1. e5) *", out: afterE4, messages: `warning: game 1, line 1: illegal move "1. e5"`},
		{args: "check", in: "Dear Ann,", err: "no game was found"},
		{args: "check", in: packed.String()[:packed.Len()-9], err: "unexpected EOF"},
		{args: "fens absent.pgn -", in: good, out: afterE4, messages: "absent.pgn", err: "1 of 2 files could not be read"},
	} {
		out, messages, err := execute(c.in, "pgn", strings.Fields(c.args)...)
		failure := ""
		if err != nil {
			failure = err.Error()
		}
		for _, pair := range [][2]string{{out, c.out}, {messages, c.messages}, {failure, c.err}} {
			if got, want := pair[0], pair[1]; !strings.Contains(got, want) || want == "" && got != "" {
				t.Errorf("pgn %s on %q: got %q, want %q", c.args, c.in, got, want)
			}
		}
	}
}
