package eval

import (
	"encoding/json"
	"fmt"

	"github.com/houserook/houserook/internal/core/board"
)

// Score holds a middlegame and an endgame value in one word, so that one
// addition or multiplication serves both.
type Score int64

// S makes a Score.
func S(middle, end int) Score { return Score(end)<<32 + Score(middle) }

// Middle returns the middlegame value.
func (s Score) Middle() int { return int(int32(s)) }

// End returns the endgame value.
func (s Score) End() int { return int((s + 1<<31) >> 32) }

// MarshalJSON writes the two values as a list.
func (s Score) MarshalJSON() ([]byte, error) {
	return fmt.Appendf(nil, "[%d,%d]", s.Middle(), s.End()), nil
}

// UnmarshalJSON undoes [Score.MarshalJSON].
func (s *Score) UnmarshalJSON(text []byte) error {
	var pair [2]int
	err := json.Unmarshal(text, &pair)
	*s = S(pair[0], pair[1])
	return err
}

// Counts says how many times each weight was used.
type Counts map[*Score]int

// A Trace is an evaluation taken apart, which is what the tuner fits.
type Trace struct {
	Terms  [2]Counts // by the colour that they count for
	Danger [2]Counts // by the colour of the king
	Phase  int
	Scale  int
	Tables int   // what the pieces' own tables add for White
	Fixed  Score // and their estimated values
	// Special is set if a rule for an ending had a say.
	Special bool
}

// Trace evaluates p and returns what went into the value. It needs [Tracing].
func (e *Evaluator) Trace(p *board.Position) *Trace {
	trace := &Trace{Terms: [2]Counts{{}, {}}, Danger: [2]Counts{{}, {}}}
	e.trace = trace
	e.Evaluate(p)
	e.trace, e.counts = nil, nil
	return trace
}

func (e *Evaluator) tracing() bool { return Tracing && e.trace != nil }

// countFor has a trace credit the terms that follow to one side.
func (e *Evaluator) countFor(us *army) {
	if e.tracing() {
		e.counts = e.trace.Terms[us.colour]
	}
}

// estimated returns a side's score that is no weight's, and that the tuner must take as it is.
func (e *Evaluator) estimated(us *army, score Score) Score {
	if e.tracing() {
		e.trace.Fixed += score * Score(1-2*int(us.colour))
	}
	return score
}

// times returns n times a weight. Every term goes through here.
func (e *Evaluator) times(weight *Score, n int) Score {
	if e.tracing() {
		e.counts[weight] += n
	}
	return *weight * Score(n)
}

func (e *Evaluator) one(weight *Score) Score { return e.times(weight, 1) }

// each returns a weight once for each square of a set.
func (e *Evaluator) each(weight *Score, set board.Bitboard) Score {
	return e.times(weight, set.Count())
}
