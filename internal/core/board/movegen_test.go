package board

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// randomVariant draws house rules, without the stacks that only the plain generator knows.
func randomVariant(r *rand.Rand) Variant {
	sometimes := func() bool { return r.IntN(4) == 0 }
	v := Variant{Chess960: r.IntN(2) == 0, NoEnPassant: sometimes(), CountChecks: sometimes()}
	if sometimes() {
		v.NoPromotionTo = RolesOf([]string{"Q", "RBN", "QB"}[r.IntN(3)])
	}
	if !sometimes() {
		v.Advanced, v.Earnable = true, AllRanks
		v.Declare, v.DiagonalLancers, v.NoSwapInCheck, v.EmperorAvoidsCheck = sometimes(), sometimes(), sometimes(), sometimes()
		if sometimes() {
			v.Earnable &= Roles(r.Uint32())
		}
	}
	return v
}

// eachRandomPosition visits the positions of seeded games. The players castle
// when they can, since chance alone makes few Emperors.
func eachRandomPosition(games int, visit func(*Position)) {
	r := rand.New(rand.NewPCG(5, 5))
	for range games {
		v, number := randomVariant(r), StandardStart
		if v.Chess960 {
			number = r.IntN(Starts)
		}
		p := Start(number, v)
		if v.Advanced {
			p.MakeVeterans(White, Bitboard(r.Uint64()))
			p.MakeVeterans(Black, Bitboard(r.Uint64()))
		}
		for range 160 {
			visit(&p)
			moves := p.anyMoves(nil)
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

func TestTheFastGeneratorAgreesWithThePlainOne(t *testing.T) {
	sorted := func(moves []Move) []Move { return slices.Sorted(slices.Values(moves)) }
	eachRandomPosition(200, func(p *Position) {
		want := sorted(p.anyMoves(nil))
		if got := sorted(p.Moves(nil)); !slices.Equal(got, want) {
			t.Fatalf("%s under %+v: got moves %v, want %v", p.FEN(), p.variant, got, want)
		}
		if p.HasMoves() != (len(want) > 0) {
			t.Fatalf("%s: HasMoves is wrong", p.FEN())
		}
		want = slices.DeleteFunc(want, func(m Move) bool { return m.Declines() || !p.IsCapture(m) && m.Promotion() != Queen })
		if got := sorted(p.NoisyMoves(nil)); !slices.Equal(got, want) {
			t.Fatalf("%s under %+v: got noisy moves %v, want %v", p.FEN(), p.variant, got, want)
		}
		if p.Hash() != p.FreshHash() {
			t.Fatalf("%s: the hash has drifted", p.FEN())
		}
	})
}

func TestCountingRepliesAgreesWithListingThem(t *testing.T) {
	var buffer [UsualMoves]Move
	eachRandomPosition(150, func(p *Position) {
		if p.variant.Declare {
			return
		}
		for _, m := range p.anyMoves(nil) {
			next := *p
			next.Play(m)
			if got, want := p.countReplies([]Move{m}), len(next.anyMoves(buffer[:0])); got != uint64(want) {
				t.Fatalf("%s under %+v: counted %d replies to %s, want %d", p.FEN(), p.variant, got, p.Coordinates(m), want)
			}
		}
	})
}

func TestTheSweepInGoAgreesWithTheOneInUse(t *testing.T) {
	eachRandomPosition(200, func(p *Position) {
		if p.InCheck() {
			return
		}
		s := p.sketchFor(p.turn)
		count, attacked, pinned := sweep(&s)
		if c, a, pins := sweepInGo(&s); c != count || a != attacked || pins != pinned {
			t.Fatalf("%s: Go finds %d, %x and %x, not %d, %x and %x", p.FEN(), c, a, pins, count, attacked, pinned)
		}
	})
}
