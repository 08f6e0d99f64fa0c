package board

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSANIsWrittenAndReadBack(t *testing.T) {
	declare := everything
	declare.Declare = true
	for _, c := range []struct {
		fen       string
		v         Variant
		move, san string
	}{
		{"4k3/8/8/3pP3/8/8/8/4K3 w - d6", Variant{}, "e5d6", "exd6"},
		{"3r2k1/4Pppp/8/8/8/8/8/4K3 w", Variant{}, "e7d8q", "exd8=Q#"},
		{"5k2/8/8/8/8/8/8/4K2R w K", Variant{}, "e1g1", "O-O+"},
		{"7k/8/8/8/8/8/8/RK6 w A", Variant{}, "b1a1", "O-O-O"},
		{"7k/8/8/8/8/8/4K3/R4R2 w", Variant{}, "a1d1", "Rad1"},
		{"7k/8/8/R7/8/8/4K3/R7 w", Variant{}, "a1a3", "R1a3"},
		{"6k1/8/8/8/8/Q7/4K3/Q1Q5 w", Variant{}, "a1b2", "Qa1b2"},
		{"4r2k/8/8/8/8/8/4N3/1N2K3 w", Variant{}, "b1c3", "Nc3"}, // the other knight is pinned
		{"7k/8/8/4p3/4V3/8/8/4K3 w", everything, "e4e5", "Vxe5"},
		{"7k/8/8/8/4C3/8/8/4K3 w", everything, "e4e3", "Ce3"},
		{"8/4V3/7k/8/8/8/8/4K3 w", everything, "e7e8q", "Ve8=Q"},
		{"7k/8/8/8/8/8/8/3DK3 w", everything, "d1e1", "De1"},
		{"7k/8/8/8/8/8/4L3/1N2K3 w", everything, "b1c3", "Nc3"}, // a Lancer has its own letter
		{"k7/2K5/3N4/8/8/8/8/8 w", everything, "d6c8", "Nc8#"},
		{"7k/8/8/8/8/4N3/3P1P2/4K3 w", everything, "d2e3", "de3"},
		{"8/8/4k3/8/4P3/8/8/4K3 w", declare, "e4e5:decline", "e5:decline"},
		{"7k/4(PN)3/8/8/8/8/8/4K3 w", declare, "e7e8r:carry:decline", "e8=R:carry:decline+"},
	} {
		p := mustParse(t, c.fen, c.v)
		m, ok := p.FindMove(c.move)
		if !ok {
			t.Errorf("%s: %s is not legal", c.fen, c.move)
			continue
		}
		if got := p.SAN(m); got != c.san {
			t.Errorf("%s: %s is written %s, want %s", c.fen, c.move, got, c.san)
		}
		if got, err := p.ParseSAN(c.san); got != m {
			t.Errorf("%s: %s is read as %s (%v)", c.fen, c.san, p.Coordinates(got), err)
		}
	}
}

func TestSANIsReadAsPeopleTypeIt(t *testing.T) {
	p := mustParse(t, "r3k3/1P6/8/3p4/4P3/8/2V5/R3K1LR w Q", AdvancedChess())
	for text, want := range map[string]string{
		"0-0-0": "e1c1", "e1c1": "e1c1", "ed5!?": "e4d5", "e4xd5": "e4d5", "b8Q": "b7b8q", "bxa8=n": "b7a8n",
		"b7b8r": "b7b8r", "Lg1-f3": "g1f3", "Nf3": "g1f3", "c4": "c2c4", "Pe5": "e4e5", "Ra8": "a1a8",
		"♖a1–a8†": "a1a8", "e×d5": "e4d5", "e:d5": "e4d5", "exd": "e4d5", "ed": "e4d5", "exd5 e.p.": "e4d5", "b8(Q)": "b7b8q",
		"b8/R++": "b7b8r", "b8=♞": "b7b8n", "b7b8b": "b7b8b", "OOO": "e1c1", "Ke1c1": "e1c1", "e1a1": "e1c1", "nf3": "g1f3",
	} {
		if m, err := p.ParseSAN(text); err != nil || p.Coordinates(m) != want {
			t.Errorf("%q is read as %s (%v), want %s", text, p.Coordinates(m), err, want)
		}
	}
	for text, want := range map[string]error{
		"": ErrUnreadable, "x": ErrUnreadable, "e9": ErrUnreadable, "Ze4": ErrUnreadable, "b8=K": ErrUnreadable,
		"Ne": ErrUnreadable, "xd": ErrUnreadable, "Oe4": ErrUnreadable,
		"b8": ErrIllegal, "d5": ErrIllegal, "O-O": ErrIllegal, "Kc1": ErrIllegal, "Rxa2": ErrIllegal, "e5:decline": ErrIllegal,
	} {
		if _, err := p.ParseSAN(text); !errors.Is(err, want) {
			t.Errorf("%q gives %v, want %v", text, err, want)
		}
	}
}

func TestARefusalGivesItsCause(t *testing.T) {
	for _, c := range [][3]string{
		{"7k/8/8/8/8/8/4K3/R4R2 w", "Rd1", "it could be Rad1 or Rfd1"},
		{"4r2k/8/8/8/8/8/4N3/4K3 w", "Nc3", "it would put White's king in check"},
		{"4r2k/8/8/8/8/8/4N3/4K3 w", "Nc4", "no knight of White's has that move"},
		{"4r2k/8/8/8/8/8/8/1N2K3 w", "Nc3", "White is in check, and that is no legal answer"},
		{"7k/P7/8/8/8/8/8/4K3 w", "a8", "a promotion names its piece, as in e8=Q"},
		{"7k/P7/8/8/8/8/8/4K3 w", "Kxe2", "there is nothing to capture there"},
		{"7k/P7/8/8/8/8/8/4K2R b", "O-O", "Black is in check, and that is no legal answer"},
		{"6k1/8/8/8/8/8/8/4K2R w", "O-O", "White can't castle on that side now"},
		{"R5k1/5ppp/8/8/8/8/8/4K3 b", "h6", "Black is checkmated"},
	} {
		p := mustParse(t, c[0], Variant{})
		if got := p.SANRefusal(c[1]).Error(); got != c[2] {
			t.Errorf("%s in %s: got %q, want %q", c[1], c[0], got, c[2])
		}
	}
}

// Every piece letter is offered every square, along random games.
func TestTheShortcutsAgreeWithTheListOfMoves(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, v := range []Variant{{}, {}, {}, {Chess960: true}, {CountChecks: true}, {Stacking: true}, everything, {Pieces: advancedPieces(), Advanced: true, Declare: true}} {
		p := Start(StandardStart, v)
		for ply := 0; ply < 200 && p.HasMoves(); ply++ {
			for to := range NoSquare {
				for _, prefix := range []string{"", "x", "e", "P", "N", "B", "Bx", "R", "Ra", "Q", "K", p.King(p.Turn()).String()} {
					want := sanPattern{pieces: p.PieceSet()}
					want.read(prefix + to.String())
					slowly := sanPattern{pieces: p.PieceSet()}
					if slowly.readPlain(prefix + to.String()); slowly != want {
						t.Fatalf("%s%v is read in two ways", prefix, to)
					}
					if m := p.plainMove(&want); m != NoMove && !slices.Equal(p.fitting(&want, nil), []Move{m}) {
						t.Fatalf("%s%v in %s is taken for %s", prefix, to, p.FEN(), p.Coordinates(m))
					}
				}
			}
			for _, file := range []int{fileC, fileG} {
				if m := p.plainMove(&sanPattern{castleTo: file}); m != NoMove && !slices.Contains(p.Moves(nil), m) {
					t.Fatalf("%s is not legal in %s", p.Coordinates(m), p.FEN())
				}
			}
			moves := p.Moves(nil)
			for _, m := range moves {
				played, recorded := p, p
				played.Play(m)
				if recorded.PlayRecorded(m); recorded != played {
					t.Fatalf("%s in %s gives %s, not %s", p.Coordinates(m), p.FEN(), recorded.FEN(), played.FEN())
				}
			}
			p.Play(moves[r.IntN(len(moves))])
		}
	}
}

func FuzzParseSAN(f *testing.F) {
	f.Add("bxa8=Q:carry+")
	f.Add("O-O-O")
	p := mustParse(f, "r3k3/1(PN)6/8/3p4/4P3/8/2V5/R3K1LR w Q", everything)
	f.Fuzz(func(t *testing.T, text string) {
		if m, err := p.ParseSAN(text); err == nil {
			if again, _ := p.ParseSAN(p.SAN(m)); again != m {
				t.Errorf("%q is read as %s, which reads back differently", text, p.SAN(m))
			}
		} else if p.SANRefusal(text).Error() == "" {
			t.Errorf("%q is refused with no cause", text)
		}
	})
}
