package judge

import (
	"math"

	"github.com/houserook/houserook/internal/core/board"
)

// termScales brings the amounts of the terms to about one size.
var termScales = func() (scales [terms]float64) {
	for term := tempo; term < cornering; term++ {
		scales[term] = 1.5 * math.Sqrt(max(Play[term][moving], Play[term][waiting]))
	}
	return scales
}()

// boardInputs adds the terms of the board that was just weighed, and what no term covers.
func (j *Judge) boardInputs(in inputs, p *board.Position, base float64) inputs {
	material := j.material.score
	if p.Turn() == board.Black {
		material = -material
	}
	in = in.with(scoreInputs, 2*Expect(base)).with(scoreInputs+1, 2*Expect(material))
	if p.InCheck() {
		in = in.with(checkerInputs+kindAt(p, p.Checkers().First()), 1)
	}
	for term := tempo; term < cornering; term++ {
		for column, amount := range j.terms[term][:2] {
			if amount != 0 {
				in = in.with(termInputs+2*int(term-tempo)+column, amount*termScales[term])
			}
		}
	}
	for column, c := range [...]board.Colour{p.Turn(), p.Turn().Other()} {
		v := perspective{p, &j.sides[c], &j.sides[c.Other()], column * sideInputs, 56 * board.Square(c)}
		in = v.threats(v.shelter(v.pieces(in)))
	}
	return in
}

// A perspective is the board as one side sees it, from its own end.
type perspective struct {
	*board.Position
	us, them *side
	first    int          // of the side's inputs
	flip     board.Square // turns a square into the one that White would have there
}

func kindAt(p *board.Position, s board.Square) int { return int(p.Family(s) - board.Pawn) }

// pieces adds where each piece stands.
func (v *perspective) pieces(in inputs) inputs {
	const each = 0.5
	c, king := v.us.colour, v.King(v.them.colour)^v.flip
	for kind := board.Pawn; kind <= board.King; kind++ {
		k, pieces := int(kind-board.Pawn), v.Pieces(c, kind)
		if kind > board.Pawn && kind < board.King {
			in = in.with(v.first+armyInputs+3*k+min(2, pieces.Count()), each)
			in = in.with(v.first+roomInputs+k, count(v.us.attacks[kind]&^v.Side(c))/12)
		}
		if ranked := pieces & v.Special(); ranked != 0 {
			in = in.with(v.first+rankInputs+k, each*count(ranked))
		}
		for ; pieces != 0; pieces &= pieces - 1 {
			square := pieces.First() ^ v.flip
			in = in.with(v.first+squareInputs+64*k+int(square), each)
			if kind == board.Knight || kind == board.Queen {
				offset := 8*(7+square.Rank()-king.Rank()) + max(square.File()-king.File(), king.File()-square.File())
				in = in.with(v.first+nearInputs+matingKind(kind)*offsets+offset, each)
			}
		}
	}
	return in
}

// matingKind numbers the two kinds that give most mates: the knight, and the queen.
func matingKind(kind board.Role) int { return int(kind / board.Queen) }

// shelter adds the squares round the king that are open or attacked.
func (v *perspective) shelter(in inputs) inputs {
	king, own, attacked := v.King(v.us.colour)^v.flip, v.Side(v.us.colour), v.them.guards|v.them.backed
	in = in.with(v.first+flightInputs+min(2, v.us.flights.Count()), 1)
	for ring := v.us.attacks[board.King] & (attacked | ^own); ring != 0; ring &= ring - 1 {
		square := ring.First()
		place := 3*(1+(square^v.flip).Rank()-king.Rank()) + 1 + square.File() - king.File()
		in = in.with(v.first+ringInputs+3*place+int(attacked>>square&1+own>>square&1), 0.5)
	}
	return in
}

// threats adds what each wave of a flood reaches, by the chance of the cards for it.
func (v *perspective) threats(in inputs) inputs {
	us, guarded, checks := v.us, v.them.guards|v.them.attacks[board.King], checkSquares(v.Position, v.us.colour)
	targets := v.Side(v.them.colour) &^ v.Kind(board.King)
	for kind := board.Pawn; kind <= board.King; kind++ {
		for n, wave := range us.flood[kind][:min(waves, us.flooded[kind])] {
			chance, at := us.next.Run[kind][n], int(kind-board.Pawn)*waves+n
			if chance == 0 {
				break
			}
			for captured := wave.squares & targets; captured != 0; captured &= captured - 1 {
				square := captured.First()
				victim := kindAt(v.Position, square)
				capture, isGuarded := at*victims+victim, int(guarded>>square&1)
				in = in.with(v.first+captureInputs+2*capture+isGuarded, chance)
				if isGuarded == 1 && (victim > 0 || n == 0) {
					in = in.withAny(v.first+recaptureInputs+capture, chance*v.them.recapture(square))
				}
				if checks[kind].Has(square) {
					in = in.with(v.first+withCheckInputs+capture, chance)
				} else if kind == board.Knight && us.next.Run[kind][n+1] > 0 {
					in = v.followUp(in, square, n, checks[kind]&^guarded&^v.Side(us.colour))
				}
			}
			if wave.check != noCheck {
				in = in.with(v.first+checkInputs+at*mating+wave.check-1, chance)
			}
			for posts := wave.squares & checks[kind]; posts != 0 && (kind == board.Knight || kind == board.Queen); posts &= posts - 1 {
				square := posts.First()
				in = in.with(v.first+postInputs+2*(64*matingKind(kind)+int(square^v.flip))+int(v.them.guards>>square&1), chance)
			}
			if kind == board.Pawn && wave.squares&board.RankSquares(us.colour, 7) != 0 {
				in = in.with(v.first+promotionInputs+n, chance)
			}
		}
	}
	return in
}

// followUp adds what a knight can go on to after a capture with move n+1: another officer, or a safe check.
func (v *perspective) followUp(in inputs, from board.Square, n int, safeChecks board.Bitboard) inputs {
	reach, chance := board.KnightAttacks(from), v.us.next.Run[board.Knight][n+1]
	first := v.first + followUpInputs + (n*victims+kindAt(v.Position, from))*kinds
	if reach&safeChecks != 0 {
		in = in.with(first+kinds-1, chance)
	}
	for officers := reach & v.Side(v.them.colour) &^ v.Kind(board.Pawn); officers != 0; officers &= officers - 1 {
		in = in.with(first+kindAt(v.Position, officers.First()), chance)
	}
	return in
}
