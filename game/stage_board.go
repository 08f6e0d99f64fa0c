package game

import (
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/internal/text/message"
)

// boardPlay is a game without cards.
type boardPlay struct {
	now     board.Position
	endings board.Endings
	result  board.Ending
	seen    []uint64 // the hash of every position that could still recur, this one included
}

func newBoardPlay(r *compile.Rules, start board.Position) *boardPlay {
	b := &boardPlay{now: start, endings: r.Endings}
	b.judge()
	return b
}

func (b *boardPlay) position() *board.Position { return &b.now }
func (b *boardPlay) ending() board.Ending      { return b.result }
func (b *boardPlay) turn() int                 { return b.now.MoveNumber() }
func (b *boardPlay) toAct() Seat               { return seatOf(b.now.Turn()) }

func (b *boardPlay) phase() Phase {
	if b.now.DuckDue() {
		return PhaseDuck
	}
	return PhaseMove
}

func (b *boardPlay) clone() stage {
	other := *b
	other.seen = slices.Clone(b.seen)
	return &other
}

func (b *boardPlay) legal() []string {
	var buffer [board.UsualMoves]board.Move
	moves := b.now.Moves(buffer[:0])
	legal := make([]string, len(moves))
	for i, m := range moves {
		legal[i] = b.now.Coordinates(m)
	}
	return legal
}

func (b *boardPlay) options() []Option {
	var buffer [board.UsualMoves]board.Move
	moves := b.now.Moves(buffer[:0])
	options := make([]Option, len(moves))
	for i, m := range moves {
		options[i] = Option{Action: b.now.Coordinates(m), Kind: KindMove}
		options[i].describeMove(&b.now, m, moves)
	}
	return options
}

func (b *boardPlay) apply(action string, event *Event) (stage, error) {
	var buffer [board.UsualMoves]board.Move
	moves := b.now.Moves(buffer[:0])
	m, ok := b.now.FindAmong(moves, action)
	if !ok {
		return nil, b.refusal(action)
	}
	event.Option = Option{Action: action, Kind: KindMove}
	event.describeMove(&b.now, m, moves)
	b.now.Play(m)
	b.judge()
	event.Board, event.EndsTurn = b.now.Board(), b.toAct() != event.By || b.result.Over()
	return b, nil
}

func (b *boardPlay) refusal(action string) error {
	from, fromOK := board.ParseSquare(action[:min(2, len(action))])
	_, toOK := board.ParseSquare(action[min(2, len(action)):min(4, len(action))])
	_, promotes := b.now.FindMove(action + "q")
	switch {
	case b.now.DuckDue(), strings.Contains(action, "@") && b.now.Extras().Drops, fromOK && toOK && b.now.MustCapture():
		return b.extraRefusal(action)
	case !fromOK || !toOK:
		return message.New("actions.coordinates")
	case !b.now.Side(b.now.Turn()).Has(from):
		return message.New("actions.no-piece", "Side", b.now.Turn(), "Square", from)
	case promotes:
		return message.New("actions.name-promotion", "Example", action+"q")
	case b.now.InCheck():
		return message.New("actions.in-check", "Side", b.now.Turn())
	default:
		return message.New("actions.no-such-move", "Piece", message.Noun{English: b.now.TypeAt(from).Name}, "Square", from)
	}
}

// extraRefusal says why an action is refused when the duck is due, when it is a drop, or when a capture is compulsory.
func (b *boardPlay) extraRefusal(action string) error {
	if m, err := b.now.ParseSAN(action); err == nil {
		return message.New("board.write-as", "Action", b.now.Coordinates(m))
	}
	return b.now.SANRefusal(action)
}

func (b *boardPlay) judge() {
	if b.now.Quiet() == 0 && !b.now.Extras().Drops { // a drop can undo a capture
		b.seen = b.seen[:0]
	}
	b.seen = append(b.seen, b.now.Hash())
	b.result = b.endings.Judge(&b.now, b.occurrences())
}

func (b *boardPlay) occurrences() int {
	n := 0
	for _, hash := range b.seen {
		if hash == b.now.Hash() {
			n++
		}
	}
	return n
}

func (b *boardPlay) claimable() board.Reason {
	return b.endings.Claimable(b.now.Quiet(), b.occurrences())
}
