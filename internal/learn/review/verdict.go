package review

import (
	"cmp"
	"context"

	"github.com/houserook/houserook/internal/computer/bot"
)

// The least loss of expected score that makes each fault.
const (
	Inaccuracy = 0.06
	Mistake    = 0.12
	Blunder    = 0.2
)

// A Verdict sets an action beside the best that its player had. Reviews and the coach both go by it.
type Verdict struct{ Best, Taken Candidate }

// JudgeAction sets a legal action against the best in its situation. With cards, line may
// give the boards that the rest of the turn went through, from this action on.
func JudgeAction(ctx context.Context, s *bot.Situation, action string, line ...string) (Verdict, error) {
	search := newSearch(s, false, line)
	found := search.best(ctx, 1)
	if len(found) == 0 || ctx.Err() != nil {
		return Verdict{}, cmp.Or(ctx.Err(), errNoDecision)
	}
	v := Verdict{found[0], found[0]}
	if v.Best.Actions[0] != action {
		v.Taken = search.score(ctx, action)
	}
	if v.Fault() != "" {
		// The best of many searches is flattered by their errors, so it must hold up when searched alone too.
		if again := search.score(ctx, v.Best.Actions[0]); again.Expect < v.Best.Expect {
			v.Best = again
		}
	}
	return v, ctx.Err()
}

// Loss returns the expected score that the action gives away.
func (v *Verdict) Loss() float64 { return rounded(max(0, v.Best.Expect-v.Taken.Expect)) }

// Fault names the loss, or returns "" for one that is within the search's own error.
func (v *Verdict) Fault() string {
	switch loss := v.Loss(); {
	case loss >= Blunder:
		return "blunder"
	case loss >= Mistake:
		return "mistake"
	case loss >= Inaccuracy:
		return "inaccuracy"
	default:
		return ""
	}
}
