package eval

import "github.com/houserook/houserook/internal/core/board"

// Score holds a middlegame and an endgame value in one word, so that one
// addition or multiplication serves both.
type Score int64

// S makes a Score.
func S(middle, end int) Score { return Score(end)<<32 + Score(middle) }

// Middle returns the middlegame value.
func (s Score) Middle() int { return int(int32(s)) }

// End returns the endgame value.
func (s Score) End() int { return int((s + 1<<31) >> 32) }

// Counts says how many times each weight was used.
type Counts map[*Score]int

// A Trace is an evaluation taken apart, which is what the tuner fits.
type Trace struct {
	Terms  [2]Counts // by the colour that they count for
	Danger [2]Counts // by the colour of the king
	Phase  int
	Scale  int
	// Special is set if a rule with no fitted weights had a say.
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
