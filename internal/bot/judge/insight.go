package judge

import (
	_ "embed"
	"math"
	"sync"

	"github.com/houserook/houserook/internal/board"
	"github.com/houserook/houserook/internal/bot/chain"
	"github.com/houserook/houserook/internal/bot/network"
)

// The network corrects the score of the weights. It sees their terms, and what
// no term covers: where each piece stands, and just what each wave of a flood reaches.

// The first input of each group. One side has all of these, and then the other.
const (
	kinds, waves = 6, 4

	squareInputs    = 0                                     // by kind and square
	catchInputs     = squareInputs + kinds*64               // by kind, wave, victim, and whether that is guarded
	checkInputs     = catchInputs + kinds*waves*(kinds-1)*2 // by kind, wave and grade
	promotionInputs = checkInputs + kinds*waves*mating      // by wave
	flightInputs    = promotionInputs + waves               // none, one, two or more
	armyInputs      = flightInputs + 3                      // by kind: none, one, two or more
	oddsInputs      = armyInputs + kinds*3                  // of the usual hand, then of the next
	sideInputs      = oddsInputs + 2*(int(chain.Promote)*waves+1)
)

// The inputs that belong to neither side.
const (
	termInputs  = 2 * sideInputs // by term and column
	scoreInputs = termInputs + 2*int(cornering-tempo)
	ruleInputs  = scoreInputs + 3

	// Inputs is the number of the network's inputs.
	Inputs = ruleInputs + 6
)

//go:embed network.bin
var trained []byte

// Trained returns the network that the upper levels play with. Any change to the
// inputs or to the weights calls for a new one:
//
//	go run ./internal/bot/fit -table network -games 4000 -seed 1000000
var Trained = sync.OnceValue(func() *network.Network { return network.Decode(trained, Inputs) })

// insight is the judge's use of the network.
type insight struct {
	cards  [2]network.Row // the sums of the inputs that no board changes, by the side to move
	summed [2]bool
	terms  Weights
	inputs inputs
}

type inputs []network.Input

func (in inputs) with(row int, amount float64) inputs {
	return append(in, network.Input{Row: uint32(row), Amount: float32(amount)})
}

// A Study is a board as the network learns from it. Its score is Base, plus Say times the output.
type Study struct {
	Base, Say float64
	Inputs    []network.Input
}

// Study returns the parts of [Judge.Score].
func (j *Judge) Study(p *board.Position) Study {
	base := j.weigh(p, &j.terms)
	return Study{base, j.say(), j.boardInputs(j.cardInputs(nil, p), p, base)}
}

// say fades the network out against a lone king, where it would only blur the hunt.
func (j *Judge) say() float64 {
	return max(0, min(1, 4*(0.8-max(j.ledger.lonely[board.White], j.ledger.lonely[board.Black]))))
}

// correction returns what the network adds to the score of the board that was just weighed.
func (j *Judge) correction(p *board.Position, base float64) float64 {
	say, mover := j.say(), p.Turn()
	if say == 0 {
		return 0
	}
	if !j.summed[mover] {
		j.cards[mover], j.summed[mover] = network.Row{}, true
		j.Network.Add(&j.cards[mover], j.cardInputs(j.inputs[:0], p))
	}
	sums := j.cards[mover]
	j.inputs = j.boardInputs(j.inputs[:0], p, base)
	j.Network.Add(&sums, j.inputs)
	return say * j.Network.Output(&sums)
}

func (j *Judge) cardInputs(in inputs, p *board.Position) inputs {
	const longTurn = 4
	r := j.rules
	for i, holds := range [...]bool{true, p.Variant().Advanced, r.Suits, r.Stacking, r.MovesPerTurn > 0, !r.CheckEndsMoves} {
		if holds {
			in = in.with(ruleInputs+i, 1)
		}
	}
	for column, c := range [...]board.Colour{p.Turn(), p.Turn().Other()} {
		row := column*sideInputs + oddsInputs
		for _, odds := range [...]*chain.Odds{j.usual[c], j.sides[c].next} {
			in, row = in.with(row, min(2, odds.Moves/longTurn)), row+1
			for use := board.Pawn; use <= chain.Promote; use++ {
				for _, chance := range odds.Run[use][:waves] {
					if chance > 0 {
						in = in.with(row, chance)
					}
					row++
				}
			}
		}
	}
	return in
}

// termScales brings the amounts of the terms to about one size.
var termScales = func() (scales Weights) {
	for term := tempo; term < cornering; term++ {
		scales[term][moving] = 1.5 * math.Sqrt(max(Play[term][moving], Play[term][waiting]))
	}
	return scales
}()

func (j *Judge) boardInputs(in inputs, p *board.Position, base float64) inputs {
	material := j.ledger.score
	if p.Turn() == board.Black {
		material = -material
	}
	in = in.with(scoreInputs, 2*Expect(base)).with(scoreInputs+1, 2*Expect(material))
	if p.InCheck() {
		in = in.with(scoreInputs+2, 1)
	}
	for term := tempo; term < cornering; term++ {
		for column, amount := range j.terms[term][:2] {
			if amount != 0 {
				in = in.with(termInputs+2*int(term-tempo)+column, amount*termScales[term][moving])
			}
		}
	}
	mover, waiter := &j.sides[p.Turn()], &j.sides[p.Turn().Other()]
	return waiter.inputs(mover.inputs(in, p, waiter, 0), p, mover, sideInputs)
}

// inputs adds what one side has on the board, as seen from its own end.
func (s *side) inputs(in inputs, p *board.Position, them *side, first int) inputs {
	const ofSquare = 0.4
	flip := 56 * int(s.colour)
	prey := p.Side(them.colour) &^ p.Kind(board.King)
	guarded := them.guards | them.attacks[board.King]
	in = in.with(first+flightInputs+min(2, s.flights.Count()), 1)
	for kind := board.Pawn; kind <= board.King; kind++ {
		k, pieces := int(kind-board.Pawn), p.Pieces(s.colour, kind)
		if kind > board.Pawn && kind < board.King {
			in = in.with(first+armyInputs+3*k+min(2, pieces.Count()), ofSquare)
		}
		for ; pieces != 0; pieces &= pieces - 1 {
			in = in.with(first+squareInputs+64*k+(int(pieces.First())^flip), ofSquare)
		}
		for n, wave := range s.flood[kind][:min(waves, s.flooded[kind])] {
			chance, at := s.next.Run[kind][n], k*waves+n
			if chance == 0 {
				break
			}
			for catches := wave.squares & prey; catches != 0; catches &= catches - 1 {
				square := catches.First()
				victim := int(p.Role(square).Kind() - board.Pawn)
				in = in.with(first+catchInputs+2*(at*(kinds-1)+victim)+int(guarded>>square&1), chance)
			}
			if wave.check != noCheck {
				in = in.with(first+checkInputs+at*mating+wave.check-1, chance)
			}
			if kind == board.Pawn && wave.squares&board.RankSquares(s.colour, 7) != 0 {
				in = in.with(first+promotionInputs+n, chance)
			}
		}
	}
	return in
}
