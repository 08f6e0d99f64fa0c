// Package review is the one judge of mistakes, for reviews and for the coach. It also lists the best lines from a
// position. It shows the computer only the view of the player who was to act, so
// in Deck Chess nobody is blamed for what they could not have known. A finished game under fog is judged with the fog lifted.
package review

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/computer/bot"
)

// longestLine is how many actions of a line are shown.
const longestLine = 10

// Evaluation is how a game stands, from White's side.
type Evaluation struct {
	Expect     float64 `json:"expect" doc:"The score that White can expect, from 0 to 1."`
	Centipawns *int    `json:"centipawns,omitempty" doc:"White's lead, in a game without cards that has no forced end in sight."`
	Mate       int     `json:"mate,omitempty" doc:"Moves until a forced win; negative if it is Black's."`
}

// Line is an action, with the play that should follow it in a game without cards.
type Line struct {
	Evaluation
	Depth  int          `json:"depth,omitempty" doc:"Half-moves searched, in a game without cards."`
	Events []game.Event `json:"events"`
}

// Judgement is what the computer makes of one decision.
type Judgement struct {
	Index int        `json:"index" doc:"The action's place in the record, from 0."`
	After Evaluation `json:"after"`
	Loss  float64    `json:"loss" doc:"The expected score that the player gave away."`
	Fault string     `json:"fault,omitempty" enum:"inaccuracy,mistake,blunder"`
	// Better is set only with a fault: a smaller difference is within the search's own error.
	Better *Line `json:"better,omitempty" doc:"What to play instead, with a fault."`
}

var errNoDecision = errors.New("there is no decision to judge")

// situationOf returns what the player to act knows, if there is a move or a card to choose.
func situationOf(g *game.Game) (*bot.Situation, error) {
	view := g.View(g.ToAct())
	if len(view.Legal) == 0 || view.Phase.ChoosesRanks() {
		return nil, errNoDecision
	}
	return bot.Follow(&view)
}

// Lines returns up to count lines for the player to act, the best first, and none during the setup or after the end.
func Lines(ctx context.Context, g *game.Game, count int, deep bool) ([]Line, error) {
	lines := []Line{}
	s, err := situationOf(g)
	if errors.Is(err, errNoDecision) {
		return lines, nil
	} else if err != nil {
		return nil, err
	}
	best := newSearch(s, deep, nil).best(ctx, count)
	slices.SortStableFunc(best, func(a, b Candidate) int { return cmp.Compare(b.Expect, a.Expect) })
	for _, candidate := range best {
		lines = append(lines, lineOf(g, candidate))
	}
	return lines, ctx.Err()
}

// Judge judges up to count of a game's decisions, from action number from on. It
// also returns the number to go on from, which is the game's length at the end.
func Judge(ctx context.Context, whole *game.Game, from, count int) (judged []Judgement, next int, err error) {
	judged = []Judgement{}
	g := whole.WithoutFog().Rewind(from)
	for _, action := range whole.Record()[g.Len():] {
		if len(judged) == count {
			break
		}
		switch j, err := judge(ctx, g, action, restOfTurn(whole, g.Len())); {
		case err == nil:
			judged = append(judged, j)
		case !errors.Is(err, errNoDecision):
			return nil, 0, err
		}
		if err := g.Apply(action); err != nil {
			return nil, 0, err
		}
	}
	return judged, g.Len(), nil
}

// restOfTurn returns the boards that a turn with cards goes through, from an action on.
func restOfTurn(g *game.Game, from int) (boards []string) {
	for i := from; i < g.Len(); i++ {
		e := g.Event(i)
		if e.Board != "" {
			boards = append(boards, e.Board)
		}
		if e.EndsTurn {
			break
		}
	}
	return boards
}

func judge(ctx context.Context, g *game.Game, action string, line []string) (Judgement, error) {
	s, err := situationOf(g)
	if err != nil {
		return Judgement{}, err
	}
	v, err := JudgeAction(ctx, s, action, line...)
	if err != nil {
		return Judgement{}, err
	}
	j := Judgement{Index: g.Len(), After: evaluationOf(g, v.Taken), Loss: v.Loss(), Fault: v.Fault()}
	if j.Fault != "" {
		j.Better = new(lineOf(g, v.Best))
	}
	return j, nil
}

func lineOf(g *game.Game, p Candidate) Line {
	line, ahead := Line{Evaluation: evaluationOf(g, p), Depth: p.Depth}, g.Clone()
	for _, action := range p.Actions[:min(len(p.Actions), longestLine)] {
		if ahead.Apply(action) != nil {
			break // the search may run on past a draw by repetition
		}
		line.Events = append(line.Events, ahead.Event(ahead.Len()-1))
	}
	return line
}

// evaluationOf turns a candidate of the player to act round to White's side.
func evaluationOf(g *game.Game, p Candidate) Evaluation {
	e, sign := Evaluation{Expect: rounded(p.Expect)}, 1
	if g.ToAct() == game.Black {
		e.Expect, sign = rounded(1-p.Expect), -1
	}
	if e.Mate = sign * p.Score.Mate(); e.Mate == 0 && !g.Rules().Base.HasDeck() {
		e.Centipawns = new(sign * int(p.Score))
	}
	return e
}

func rounded(score float64) float64 { return math.Round(score*1000) / 1000 }
