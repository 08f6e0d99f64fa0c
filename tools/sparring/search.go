package sparring

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/rules"
)

// A line is some changes to the board in one turn, and the hands that can pay for them.
type line struct {
	before *line
	action deck.Action
	opened *deck.Table // where it leads, once it has been needed
	able   uint64
	spent  spent
	// score is that of stopping here, and hope a guess at that of going on.
	score, hope float64
}

func (l *line) table() deck.Table {
	if l.opened != nil {
		return *l.opened
	}
	t := *l.before.opened
	t.Make(l.action)
	return t
}

func (l *line) actions() []deck.Action {
	if l.before == nil {
		return nil
	}
	return append(l.before.actions(), l.action)
}

// reply returns the mean, over the hands, of the best score that the side to move can reach.
func (e *evaluator) reply(t *deck.Table, h *hands) (mean float64) {
	var best [manyHands]float64
	for i := range best {
		best[i] = -won
	}
	e.search(t, h, replyWidth, func(l *line) {
		for able := l.able; able != 0; able &= able - 1 {
			i := bits.TrailingZeros64(able)
			best[i] = max(best[i], l.score)
		}
	})
	for _, score := range best {
		mean += score / manyHands
	}
	return mean
}

// search is a beam over one turn. It returns the lines that it met, or shows each to note instead.
func (e *evaluator) search(start *deck.Table, h *hands, width int, note func(*line)) (lines []*line) {
	depth := longestRun
	if note == nil {
		note = func(l *line) { lines = append(lines, l) }
	} else {
		depth /= 2
	}
	us, root, seen := start.Board.Turn(), &line{opened: start, able: h.all}, map[uint64]bool{}
	if !start.MustAnswerCheck() {
		root.score, root.hope = e.judge(start, us, new(h.odds(h.all, &root.spent)))
		note(root)
	}
	for beam := []*line{root}; len(beam) > 0 && depth > 0; depth-- {
		var layer []*line
		for _, from := range beam {
			from.opened = new(from.table())
			for _, l := range from.sequels(h) {
				t := l.table()
				key := t.Board.Hash() ^ l.able*0x9e3779b97f4a7c15
				if seen[key] {
					continue
				}
				seen[key] = true
				var left *odds
				if !l.spent.done && !t.Frozen() && !t.Ending.Over() {
					left, layer = new(h.odds(l.able, &l.spent)), append(layer, l)
				}
				l.score, l.hope = e.judge(&t, us, left)
				if l.hope > root.hope && !start.MustAnswerCheck() { // a gain that few hands can make is worth less
					l.hope -= (l.hope - root.hope) * 0.7 * (1 - float64(bits.OnesCount64(l.able))/float64(bits.OnesCount64(h.all)))
				}
				note(l)
			}
		}
		slices.SortStableFunc(layer, func(a, b *line) int { return cmp.Compare(b.hope, a.hope) })
		beam = layer[:min(len(layer), width)]
	}
	return lines
}

// sequels returns the lines with one more change. In check, the hands with no card for an answer escape.
func (l *line) sequels(h *hands) (sequels []*line) {
	t := l.opened
	moves, stuck := t.Moves(make([]board.Move, 0, board.UsualMoves)), l.able
	room := make([]line, 0, len(moves))
	offer := func(a deck.Action, able uint64, s spent) {
		if able != 0 {
			room = append(room, line{before: l, action: a, able: able, spent: s})
			sequels = append(sequels, &room[len(room)-1])
		}
	}
	a := deck.NewAction(deck.Move)
	for _, a.Move = range moves {
		kind := t.Board.Family(a.Move.From())
		able, s := h.use(l.able, l.spent, kind)
		if t.MustAnswerCheck() {
			able &= h.dealt[kind]
		}
		offer(a, able, s)
		stuck &^= able
	}
	if a.Form = deck.Escape; t.MustAnswerCheck() {
		for _, a.Move = range moves {
			offer(a, stuck, spent{done: true})
		}
	} else if able, s := h.use(l.able, l.spent, promotion); able != 0 {
		for _, a := range t.Targets(nil, a, &deck.Step{Verb: rules.VerbPromote}, nil) {
			a.Move = board.NoMove
			offer(a, able, s)
		}
	}
	return sequels
}
