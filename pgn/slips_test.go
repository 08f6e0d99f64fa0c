package pgn_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/houserook/houserook/chess"
	"github.com/houserook/houserook/pgn"
)

// reformat returns each game's Result tag and movetext as they are written back, and all that the reader said.
func reformat(t *testing.T, text string) (games, said string) {
	t.Helper()
	r := pgn.NewReader(strings.NewReader(text))
	r.Warn = func(doubt *pgn.Error) { said += doubt.Error() + "\n" }
	var all []string
	for g, err := range r.All() {
		if err != nil {
			if said += err.Error() + "\n"; !errors.Is(err, pgn.ErrSideLine) {
				continue
			}
		}
		written := write(t, g)
		again := readOne(t, written)
		if second := write(t, again); second != written {
			t.Errorf("%s\nis written again as\n%s", written, second)
		}
		_, moves, _ := strings.Cut(written, "\n\n")
		all = append(all, "["+again.Tag("Result")+"] "+strings.Join(strings.Fields(moves), " "))
	}
	return strings.Join(all, " | "), said
}

func TestGamesAreReadAsTheirWritersMeantThem(t *testing.T) {
	const (
		forfeit   = "[Result \"0-0\"]\n1. Nf3 Nf6 2. g3 g6 3. Bg2 Bg7 "
		forfeited = "[0-0] 1. Nf3 Nf6 2. g3 g6 3. Bg2 Bg7 "
		moveZero  = `[FEN "r5k1/8/8/8/8/8/5PPP/6K1 b - - 0 0"] `
	)
	for _, c := range []struct{ text, want, says string }{
		{"1. c4 e5 (1... c5 2. g3.) 2. g3 $5. *", "[*] 1. c4 e5 (1... c5 2. g3) 2. g3 $5 *", ""},
		{"1. c4 e5 (1... c5 2. g3!}) 2. g3 *", "[*] 1. c4 e5 (1... c5 2. g3 $1) 2. g3 *", ""},
		{"1. e4!. e5… 2. Nf3 {a}} +=. Nc6: 1-0.", "[1-0] 1. e4 $1 e5 2. Nf3 $14 {a} 2... Nc6 1-0", ""},
		{moveZero + "0... Ra1# 0-1", "[0-1] 1... Ra1# 0-1", ""},
		{moveZero + "0...Kg7\n1. h3 0.5-0.5", "[1/2-1/2] 1... Kg7 2. h3 1/2-1/2", ""},
		{"01. e4 e5 02. Nf3", "[*] 1. e4 e5 2. Nf3 *", ""},
		{`[Variant "Regular"] 1. e4`, "[*] 1. e4 *", ""},

		{forfeit + "0-0", forfeited + "*", ""},
		{forfeit + "0-0 {Both left.}\n[Round \"2\"] 1. e4", forfeited + "{Both left.} * | [*] 1. e4 *", ""},
		{forfeit + "0-0\n\nRound 2", forfeited + "*", ""},
		{forfeit + "4. 0-0", forfeited + "4. O-O *", ""},
		{forfeit + "4. 0-0 0-0 0-0", forfeited + "4. O-O O-O *", ""},
		{forfeit + "4. 0-0 0-0 {Safe.}\n5. d4 0-0", forfeited + "4. O-O O-O {Safe.} 5. d4 *", ""},
		{"[Result \"0-0\"]\n0-0\nRound 2", "[0-0] *", ""},
		{"[Result \"+/-\"]\n+/-", "[+/-] *", ""},
		{"[Result \"+/-\"]\n1. e4 +/- e5 +/-", "[+/-] 1. e4 $16 e5 *", ""},
		{"[Result \"-/+\"]\n1. e4 0-1", "[-/+] 1. e4 0-1", ""},
		{"1. e4 (=) e5(=) 2. Nf3 (!) ½-½", "[1/2-1/2] 1. e4 {(=)} 1... e5 {(=)} 2. Nf3 $1 1/2-1/2", ""},

		{`[Result "1-0"] 1. d4 d5 0-1`, "[1-0] 1. d4 d5 1-0", "the Result tag says 1-0, but the moves end with 0-1"},
		{"Game 1: 1. e4 e5 2. Nf3\nNc6 1-0\nAnn v Ben 1.d4 d5 0-1", "[1-0] {Game 1:} 1. e4 e5 2. Nf3 Nc6 1-0 | [0-1] {Ann v Ben} 1. d4 d5 0-1", ""},
		{"I met 1. e4 e5 again and again.\n1. d4 *", "[*] 1. d4 *", `line 1: "I met 1. e4 e5 again and again." is passed over as prose`},
		{"1. d4 *\nThen e4 e5 Nf3 1-0", "[*] 1. d4 *", `line 2: "Then e4 e5 Nf3 1-0" is passed over`},
		{"Round 1.\nAnn - Ben 1-0\n1. d4 *", "[*] 1. d4 *", ""},

		{"1. e4 e5 2. Nf3 (2. Nf4) Nc6 3. Bb5 a6 1-0", "[1-0] 1. e4 e5 2. Nf3 {(2. Nf4)} 2... Nc6 3. Bb5 a6 1-0", `illegal move "2. Nf4"`},
		{"1. e4 (1. d4 d5 2.Ke3 {Hm.} (2. c4) a6) (1. Sf3) e5 *", "[*] 1. e4 (1. d4 d5 {(2.Ke3 Hm. ( 2. c4 ) a6)}) {(1. Sf3)} 1... e5 *", `"1. Sf3" is not a move`},
		{"1. e4 e5 2. Bc4 f6 3. d3 a6 4. Qh5+ {resigned} (4. Qh5+ g6 5. Qf3) 1-0", "[1-0] 1. e4 e5 2. Bc4 f6 3. d3 a6 4. Qh5+ {resigned} (4. Qh5+ g6 5. Qf3) 1-0", ""},

		{`[FEN "1r3kr1/ppp2ppp/8/8/8/8/PPP2PPP/1R2R1K1 b kq - 0 12"] 12... O-O`, "[*] 12... O-O *", ""},
		{`[Variant "Standard"] [FEN "1r3kr1/ppp2ppp/8/8/8/8/PPP2PPP/1R2R1K1 b kq - 0 12"] 12... O-O`, "", "can't castle"},
	} {
		if got, said := reformat(t, c.text); got != c.want || !strings.Contains(said, c.says) || c.says == "" && said != "" {
			t.Errorf("%s\n got %s\nwant %s\nsaid %q, want %q", c.text, got, c.want, said, c.says)
		}
	}
}

func TestAnotherLanguagesLetterIsNamedAsTheCause(t *testing.T) {
	for _, move := range []string{"Dh4", "Lc5", "Ta6", "Cf6", "Sf6"} {
		_, err := pgn.NewReader(strings.NewReader("1. e4 e5 2. d3 " + move)).Read()
		if !errors.Is(err, chess.ErrUnreadable) || !strings.Contains(err.Error(), "English letters") {
			t.Errorf("%s gives %v", move, err)
		}
	}
}
