package rulebook_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/houserook/houserook/internal/core/betza"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/test/rulestest"
)

func knightAs(t *testing.T, moves string) rulebook.Piece {
	t.Helper()
	pieces := rulebook.Pieces(parse(t, "pieces.knight.moves = '"+moves+"'"))
	return pieces[slices.IndexFunc(pieces, func(p rulebook.Piece) bool { return p.Name == "knight" })]
}

func TestMovesInWords(t *testing.T) {
	for moves, want := range map[string]string{
		"QN":    "It moves or captures any distance in any direction. It also moves or captures by leaping 2 squares one way and 1 to the side.",
		"mRcpR": "It moves any distance along a rank or file, without capturing. It captures along a rank or file, by jumping exactly one piece of either colour and sliding on.",
		"gQ":    "It moves or captures in any direction, by hopping to the square just behind the first piece in its way.",
		"NN":    "It moves or captures by leaping 2 squares one way and 1 to the side, again and again in one line while the squares that it lands on are empty.",
		"nA":    "It moves or captures exactly 2 squares diagonally, if the square between is empty.",
		"WfF":   "It moves or captures one square along a rank or file or diagonally forward.",
		"fNbsN": "It moves or captures by leaping 2 forward and 1 to either side or 1 back and 2 to either side.",
		"mR4":   "It moves up to 4 squares along a rank or file, without capturing.",
		"":      "It can't move.",
	} {
		if got := knightAs(t, moves).Moves; got != want {
			t.Errorf("%s: got %q", moves, got)
		}
	}
}

func TestDifferentMovesReadDifferently(t *testing.T) {
	r, said := rand.New(rand.NewPCG(1, 1)), map[string][]betza.Ray{}
	for range 400 {
		piece := knightAs(t, rulestest.Moves(r))
		if other, seen := said[piece.Moves]; seen && !slices.Equal(other, piece.Rays) || strings.ContainsAny(piece.Moves, "{<") {
			t.Errorf("%v and %v both read %q", other, piece.Rays, piece.Moves)
		}
		said[piece.Moves] = piece.Rays
	}
}

func TestADiagramShowsWhatAPieceNeeds(t *testing.T) {
	for moves, want := range map[string]string{
		"cD":    "8/8/4p3/8/2p1N1p1/8/4p3/8  e2,c4,g4,e6",
		"fgR":   "8/8/3P4/8/3N4/8/8/8 d7 ",
		"fcpR":  "3p4/8/3P4/8/3N4/8/8/8  d8",
		"fmWfF": "8/8/8/3p4/4N3/8/8/8 e5,f5 d5",
	} {
		d := knightAs(t, moves).Diagram
		if got := d.Board + " " + strings.Join(d.Moves, ",") + " " + strings.Join(d.Captures, ","); got != want {
			t.Errorf("%s: got %q", moves, got)
		}
	}
}

func TestWarningsAboutPiecesAndRanks(t *testing.T) {
	const rank = "base = 'advanced'\n[ranks.zealot]\nletter = 'Z'\nadds = 'H'\n"
	for text, want := range map[string]string{
		"pieces.rook.moves = ''":                                               "The rook can't move.",
		"pieces.camel = { letter = 'C', moves = 'C' }":                         "The camel never comes into play",
		rank + "from = 'pawn'\nrow = 8":                                        "the same deed makes a Veteran first",
		rank + "from = 'champion'\nrow = 8":                                    "a Champion that reaches the far row promotes instead",
		rank + "from = 'bishop'\nearned = 'castling'":                          "a bishop never castles",
		rank + "from = 'emperor'\nearned = 'castling'":                         "an Emperor never castles",
		rank + "from = 'king'\nearned = 'check'":                               "a king can't give check",
		rank + "from = 'paladin'\nearned = 'first-check'":                      "never a Paladin on the board at its king's first check",
		rank + "from = 'rook'\nearned = 'capture'\nprey = 'K'":                 "a rook never has such a capture",
		"base = 'advanced'\npieces.knight.moves = 'D'\nchess.promote_to = 'Q'": "No piece can become a Lancer: a knight never ends a move on that row.",
		"base = 'advanced'\nranks.bastion.adds = 'W'":                          "The Bastion adds no move to those of a rook.",
		rank + "from = 'rook'\nearned = 'castling'":                            "",
		rank + "from = 'bastion'\nearned = 'first-check'":                      "",
	} {
		got := rulebook.Warnings(parse(t, text))
		if want == "" && len(got) > 0 || want != "" && (len(got) != 1 || !strings.Contains(got[0].Text, want)) {
			t.Errorf("%s: got %v", text, got)
		}
	}
}
