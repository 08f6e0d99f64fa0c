package game

import (
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/rules"
)

// NullMove is the action of a side that passes, as annotators have it do to show a threat.
const NullMove = "--"

// ReplayLine is [Replay] for a line of analysis. In a game without cards it may
// hold a [NullMove], by a side that is not in check, and may run past a draw. It has no fog.
func ReplayLine(set rules.Set, actions []string) (*Game, error) {
	return replay(set, actions, true)
}

func replay(set rules.Set, actions []string, asLine bool) (*Game, error) {
	g, err := New(set)
	if err != nil {
		return nil, err
	}
	apply := g.Apply
	if g.lifted = asLine; asLine {
		apply = g.applyInLine
	}
	for i, action := range actions {
		if err := apply(action); err != nil {
			return nil, message.Wrap(err, "table.bad-record", "Number", i+1, "Cause", err)
		}
	}
	return g, nil
}

func (g *Game) applyInLine(action string) error {
	b, onBoard := g.stage.(*boardPlay)
	if !onBoard || b.result.Decisive || b.now.Decided().Over() {
		return g.Apply(action)
	}
	b.result = board.Ending{}
	if action != NullMove || b.now.InCheck() || g.Foggy() {
		return g.Apply(action)
	}
	event := Event{Option: Option{Action: action, Kind: KindMove, SAN: action}, By: b.toAct(), Turn: b.turn(), EndsTurn: true}
	g.record, g.log = append(g.record, action), append(g.log, event)
	b.now.SkipMove()
	b.seen = nil // no repetition reaches across a pass
	b.judge()
	return nil
}
