package pgn_test

import (
	"strings"
	"testing"

	"github.com/houserook/houserook/test/expect"
)

func TestVariantsAreReadAndWrittenAsLichessHasThem(t *testing.T) {
	for _, c := range []struct{ variant, fen, moves, end string }{
		{"Atomic", "", "1. Nf3 a6 2. Ne5 a5 3. Nxf7# 1-0", "rnbq3r/1pppp1pp/8/p7/8/8/PPPPPPPP/RNBQKB1R b KQ - 0 3"},
		{"Antichess", "", "1. e3 b5 2. Bxb5 Ba6 3. Bxd7 Kxd7 *", "rn1q1bnr/p1pkpppp/b7/8/8/4P3/PPPP1PPP/RNBQK1NR w - - 0 4"},
		{"Antichess", "8/P7/8/8/8/8/8/7k w - - 0 1", "1. a8=K *", "K7/8/8/8/8/8/8/7k b - - 0 1"},
		{"Crazyhouse", "", "1. e4 d5 2. exd5 Qxd5 3. P@e4 P@f3 *", "rnb1kbnr/ppp1pppp/8/3q4/4P3/5p2/PPPP1PPP/RNBQKBNR[] w KQkq - 0 4"},
		{"Crazyhouse", "k7/8/8/8/8/8/8/K2Q~4/Np w - - 0 1", "1. N@c7+ *", "k7/2N5/8/8/8/8/8/K2Q~4[p] b - - 1 1"},
		{"Horde", "rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1", "1. a5 e6 *", "rnbqkbnr/pppp1ppp/4p3/PPP2PP1/1PPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 2"},
		{"Racing Kings", "8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1", "1. Kh3 Ka3 *", "8/8/8/8/8/k6K/1rbnNBR1/qrbnNBRQ w - - 2 2"},
	} {
		tags := `[Variant "` + c.variant + `"]` + "\n"
		if c.fen != "" {
			tags = `[FEN "` + c.fen + `"]` + "\n" + `[SetUp "1"]` + "\n" + tags
		}
		g := readOne(t, tags+"\n"+strings.Replace(c.moves, "P@f3", "@f3", 1))
		end, err := g.FEN(len(g.Moves))
		expect.OK(t, err)
		expect.Equal(t, end, c.end)
		if text := write(t, g); !strings.HasSuffix(text, tags+"\n"+c.moves+"\n\n") {
			t.Errorf("%s is written\n%s", c.variant, text)
		}
	}
}
