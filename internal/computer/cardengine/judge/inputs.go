package judge

import (
	"github.com/houserook/houserook/internal/computer/cardengine/chain"
	"github.com/houserook/houserook/internal/computer/cardengine/network"
)

// How many there are of what the inputs tell apart.
const (
	kinds, victims, waves = 6, 5, 4
	captures              = kinds * waves * victims
	offsets               = 8 * 15 // from one square to another, left and right alike
	uses                  = int(chain.Promote)
)

// The first input of each group. The side to move has all of these, and then the other.
const (
	squareInputs    = 0                                    // by kind and square
	rankInputs      = squareInputs + kinds*64              // by kind
	roomInputs      = rankInputs + kinds                   // by kind
	armyInputs      = roomInputs + kinds                   // by kind: none, one, two or more
	nearInputs      = armyInputs + kinds*3                 // knights, then queens, by offset from the enemy king
	flightInputs    = nearInputs + 2*offsets               // none, one, two or more
	ringInputs      = flightInputs + 3                     // by square round the king: open, attacked, or attacked and held
	captureInputs   = ringInputs + 9*3                     // by kind, wave, victim, and whether that is guarded
	recaptureInputs = captureInputs + 2*captures           // the same, by the chance of a card to take back with
	withCheckInputs = recaptureInputs + captures           // the same, with check
	followUpInputs  = withCheckInputs + captures           // a knight's next capture or check, by wave and both victims
	checkInputs     = followUpInputs + waves*victims*kinds // by kind, wave and grade
	postInputs      = checkInputs + kinds*waves*mating     // where a knight, then a queen, can check, and whether that is guarded
	promotionInputs = postInputs + 2*64*2                  // by wave
	oddsInputs      = promotionInputs + waves              // of the usual hand, then of the next
	purseInputs     = oddsInputs + 2*(uses*waves+1)        // the chance of so many coins, or of a second buy
	sizeInputs      = purseInputs + richest + 1            // of the deck
	ownedInputs     = sizeInputs + measures                // by sort of card
	sideInputs      = ownedInputs + sorts*measures
)

// The inputs that belong to neither side.
const (
	termInputs    = 2 * sideInputs // by term and column
	scoreInputs   = termInputs + 2*int(cornering-tempo)
	checkerInputs = scoreInputs + 2 // by kind
	supplyInputs  = checkerInputs + kinds
	ruleInputs    = supplyInputs + sorts*measures

	// Inputs is the number of the network's inputs.
	Inputs = ruleInputs + 6
)

type inputs []network.Input

func (in inputs) with(row int, amount float64) inputs {
	return append(in, network.Input{Row: uint32(row), Amount: float32(amount)})
}

// withAny sets rows from the first on, and leaves out those whose amount is not above 0.
func (in inputs) withAny(first int, amounts ...float64) inputs {
	for i, amount := range amounts {
		if amount > 0 {
			in = in.with(first+i, amount)
		}
	}
	return in
}
