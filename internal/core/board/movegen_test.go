package board

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

var randomGames = flag.Int("games", 150, "how many random games the generators are compared on")

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

func randomMoves(r *rand.Rand) string {
	parts := strings.Fields(`W F D N A H C Z G K R B Q NN DD AA CC ZZ W3 B2 Q2 mQ cR cK mN cD fR bB sW lW frW flF fN fsN bhN vZ
		nN nD nA pR pB pQ cpR mRcpR gQ gR fgB fmF fmD fcD bmW bcF fmR`)
	return pick(r, parts...) + " " + pick(r, "", pick(r, parts...))
}

// randomVariant draws house rules and, half of the time, pieces and ranks.
func randomVariant(r *rand.Rand) Variant {
	sometimes := func() bool { return r.IntN(4) == 0 }
	v := Variant{Chess960: r.IntN(2) == 0, NoEnPassant: sometimes(), CountChecks: sometimes(), Stacking: sometimes(), Advanced: !sometimes()}
	d := Declare(v.Advanced)
	if sometimes() {
		d.PromoteTo = pick(r, "Q", "RBN", "QB")
	}
	if v.Advanced {
		v.Declare, v.NoSwapInCheck = sometimes(), sometimes()
		d.Roles[FirstRank+5].Wary, d.Roles[FirstRank+Role(r.IntN(7))].Unearnable = sometimes(), sometimes()
	}
	if r.IntN(3) > 0 {
		d.Roles[FirstAdded] = Declaration{Name: "one", Letter: 'X', Moves: randomMoves(r)}
		d.Roles[FirstAdded+1] = Declaration{Name: "other", Letter: 'O', Moves: randomMoves(r)}
		d.Roles[pick(r, Pawn, Knight, Knight, Bishop, Rook, Queen, King)].Moves = randomMoves(r)
		d.PromoteTo += "X"
		for i := 0; i < 4 && v.Advanced; i++ {
			from := pick(r, "pawn", "knight", "rook", "queen", "king", "veteran", "emperor", "one")
			d.Roles[RoleLimit-1-Role(i)] = Declaration{
				Name: "rank" + "abcd"[i:i+1], Letter: "FGHI"[i], Moves: randomMoves(r), From: from, Row: 2 + r.IntN(6),
				Earned: pick(r, ByRow, ByCapture, ByCastling, ByCheck, ByFirstCheck), Swap: sometimes() && (from == "rook" || from == "one"),
			}
		}
	}
	v.Pieces = d.Compile()
	return v
}

func randomStart(r *rand.Rand) Position {
	v, number := randomVariant(r), StandardStart
	if v.Chess960 {
		number = r.IntN(Starts)
	}
	p := Start(number, v)
	for c := White; c <= Black; c++ {
		if v.Pieces.Opening != NoRole {
			p.GiveOpeningRank(c, Bitboard(r.Uint64()))
		}
		for role := FirstAdded; v.Pieces.Type(role).Name != ""; role++ {
			if s := At(r.IntN(8), 2).For(c); p.Role(s) == NoRole {
				p.put(c, role, s)
			}
		}
	}
	p.findCheckers()
	return p
}

// eachRandomPosition visits the positions of seeded games, some with shields.
// The players castle when they can, since chance alone makes few Emperors.
func eachRandomPosition(games int, visit func(*Position)) {
	r := rand.New(rand.NewPCG(5, 5))
	for range games {
		p, shielding := randomStart(r), r.IntN(4) == 0
		for range 120 {
			p.DropShields(p.turn)
			if shielding {
				p.shields |= p.Side(p.turn.Other()) &^ p.Kind(King) & Bitboard(r.Uint64()&r.Uint64())
			}
			visit(&p)
			moves := p.Moves(nil)
			if len(moves) == 0 {
				break
			}
			i := slices.IndexFunc(moves, Move.IsCastling)
			if i < 0 || r.IntN(3) == 0 {
				i = r.IntN(len(moves))
			}
			p.Play(moves[i])
		}
	}
}

func TestTheGeneratorsAgreeWithTheReference(t *testing.T) {
	sorted := func(moves []Move) []Move { return slices.Sorted(slices.Values(moves)) }
	positions := 0
	eachRandomPosition(*randomGames, func(p *Position) {
		positions++
		expect := func(what string, got, want []Move) {
			if got = sorted(slices.DeleteFunc(got, Move.Declines)); !slices.Equal(got, want) {
				t.Fatalf("position %d, %s with shields %x: %s gives\n%v, want\n%v", positions, p.FEN(), p.shields, what, got, want)
			}
		}
		want := sorted(referenceOf(p).moves())
		expect("Moves", p.Moves(nil), want)
		expect("anyMoves", p.anyMoves(nil), want)
		if p.HasMoves() != (len(want) > 0) || p.InCheck() == referenceOf(p).kingIsSafe() || p.Hash() != p.FreshHash() {
			t.Fatalf("%s: HasMoves, InCheck or the hash is wrong", p.FEN())
		}
		expect("NoisyMoves", p.NoisyMoves(nil), slices.DeleteFunc(want, func(m Move) bool { return !p.IsCapture(m) && m.Promotion() < Queen }))
	})
	t.Log(positions, "positions")
}

func TestAnyPiecesPositionsAndMovesReadBack(t *testing.T) {
	eachRandomPosition(60, func(p *Position) {
		if again, err := ParseFEN(p.FEN(), p.variant); p.shields == 0 && p.moveNumber > 2 && (err != nil || again != *p) {
			t.Fatalf("%s reads back as %s (%v)", p.FEN(), again.FEN(), err)
		}
		legal := p.Moves(nil)
		for _, m := range legal[:min(len(legal), 12)] {
			found, _ := p.FindAmong(legal, p.Coordinates(m))
			if read, err := p.ParseSAN(p.BareSAN(m, legal)); read != m || found != m {
				t.Fatalf("%s: %s, or %s, reads back as another move (%v)", p.FEN(), p.BareSAN(m, legal), p.Coordinates(m), err)
			}
		}
	})
}

func TestValuesFollowFromTheMoves(t *testing.T) {
	for moves, want := range map[string][2]int{
		"N": {290, 330}, "B": {290, 350}, "R": {470, 530}, "Q": {870, 950},
		"QN": {1200, 1400}, "C": {190, 260}, "gQ": {120, 260}, "mRcpR": {250, 400}, "NN": {420, 560}, "": {25, 25},
	} {
		d := Declare(false)
		d.Roles[FirstAdded] = Declaration{Name: "new", Letter: 'X', Moves: moves}
		if got := d.Compile().Type(FirstAdded).Value; got < want[0] || got > want[1] {
			t.Errorf("%q is worth %d, want %d to %d", moves, got, want[0], want[1])
		}
	}
}
