package sparring

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
)

const (
	ownWidth      = 16
	replyWidth    = 2
	finalists     = 5
	imaginedHands = 64
	longestTurn   = 10
)

// Beam plays by the obvious method: a beam search of its own turn, one narrow
// reply over 64 imagined hands, and a fixed list of buys. It follows a plan
// until it draws a card, so it can play only one game at a time.
type Beam struct {
	plan []deck.Action
}

// knightsFirst lists the cards that it wants, in order, once for each copy.
var knightsFirst = []string{
	"knight", "knight", "knight", "knight", "knight", "queen", "knight", "knight", "king", "queen",
	"knight", "knight", "knight", "rook", "bishop", "pawn", "pawn", "pawn", "pawn", "queen", "rook", "king",
}

// A line is some actions of one turn, and where they lead.
type line struct {
	state   deck.State
	actions []deck.Action
	score   float64
}

// Choose returns the next action.
func (p *Beam) Choose(_ context.Context, sight *deck.Sight, r *rand.Rand) deck.Action {
	world := sight.Imagine(r)
	if len(p.plan) == 0 || !slices.Contains(world.Legal(nil), p.plan[0]) {
		p.plan = plan(sight, &world, r)
	}
	if len(p.plan) == 0 {
		return buy(&world)
	}
	a := p.plan[0]
	if p.plan = p.plan[1:]; a.Card != deck.NoCard && sight.Rules.Faces[a.Card].Draw > 0 {
		p.plan = nil
	}
	return a
}

func plan(sight *deck.Sight, world *deck.State, r *rand.Rand) []deck.Action {
	lines := beam(world, ownWidth, r)
	lines = lines[:min(len(lines), finalists)]
	if len(lines) > 1 {
		hands := imagineHands(sight, r)
		for i := range lines {
			lines[i].score = afterReply(&lines[i], sight.Board.Turn(), hands, r)
		}
	}
	return slices.MaxFunc(lines, func(a, b line) int { return cmp.Compare(a.score, b.score) }).actions
}

// beam returns ways to play the turn, best first.
func beam(start *deck.State, width int, r *rand.Rand) []line {
	type step struct {
		from   int
		action deck.Action
		hash   uint64
		score  float64
	}
	var steps []step
	var legal []deck.Action
	var ends []line
	us := start.Board.Turn()
	layer := []line{{state: *start, score: score(&start.Board, start.Ending, us)}}
	if !start.Board.InCheck() {
		ends = append(ends, layer...)
	}
	for depth := 0; depth < longestTurn && len(layer) > 0; depth++ {
		steps = steps[:0]
		for i := range layer {
			s := &layer[i].state
			if s.Turns != start.Turns {
				continue
			}
			legal = s.Legal(legal[:0])
			for _, a := range legal {
				if a.ChangesBoard() {
					after := s.Table
					after.Make(a)
					// Keeping an action is worth a little, so that the last card comes last.
					rank := score(&after.Board, after.Ending, us) + 0.5*float64(min(after.Turn.Actions, 1))
					steps = append(steps, step{i, a, after.Board.Hash(), rank})
				}
			}
		}
		slices.SortStableFunc(steps, func(a, b step) int { return cmp.Compare(b.score, a.score) })
		steps = slices.CompactFunc(steps, func(a, b step) bool { return a.hash == b.hash })
		next := make([]line, min(width, len(steps)))
		for i := range next {
			from, l := &layer[steps[i].from], &next[i]
			l.state, l.actions = from.state, append(slices.Clip(from.actions), steps[i].action)
			l.state.Apply(steps[i].action)
			l.state.ShuffleWith(r)
			l.score = score(&l.state.Board, l.state.Ending, us)
		}
		layer, ends = next, append(ends, next...)
	}
	slices.SortStableFunc(ends, func(a, b line) int { return cmp.Compare(b.score, a.score) })
	return ends
}

// A guess is the opponent's cards, and how many of the imagined hands play alike.
type guess struct {
	cards deck.Player
	inUse deck.Pile
	times float64
}

func imagineHands(sight *deck.Sight, r *rand.Rand) []guess {
	var guesses []guess
	for range imaginedHands {
		world := sight.Imagine(r)
		g := guess{cards: world.Players[sight.Board.Turn().Other()], times: 1}
		g.inUse = cardsInUse(sight.Rules, &g.cards)
		if i := slices.IndexFunc(guesses, func(other guess) bool { return other.inUse == g.inUse }); i >= 0 {
			guesses[i].times++
		} else {
			guesses = append(guesses, g)
		}
	}
	return guesses
}

// cardsInUse returns the cards that move pieces, among a hand and what it can draw for free.
func cardsInUse(rules *deck.Rules, p *deck.Player) (inUse deck.Pile) {
	cards, draw := p.Hand.Cards(), p.Draw
	for i := 0; i < len(cards); i++ {
		face := &rules.Faces[cards[i]]
		if face.Kinds != 0 {
			inUse[cards[i]]++
		}
		if n := min(face.Draw, len(draw)); face.Actions > 0 {
			cards, draw = append(cards, draw[:n]...), draw[n:]
		}
	}
	return inUse
}

func afterReply(l *line, us board.Colour, hands []guess, r *rand.Rand) float64 {
	s := l.state
	if !s.Ending.Over() && s.Board.Turn() == us {
		s.Apply(deck.NewAction(deck.End))
		s.ShuffleWith(r)
	}
	if s.Ending.Over() {
		return score(&s.Board, s.Ending, us)
	}
	total := 0.0
	for i := range hands {
		s.Players[us.Other()] = hands[i].cards
		total -= hands[i].times * beam(&s, replyWidth, r)[0].score
	}
	return total / imaginedHands
}

func buy(world *deck.State) deck.Action {
	owned, legal := world.Owned[world.Board.Turn()], world.Legal(nil)
	for _, name := range knightsFirst {
		a := deck.NewAction(deck.Buy)
		switch a.Gained = world.Rules.CardNamed(name); {
		case a.Gained == deck.NoCard:
		case owned[a.Gained] > 0:
			owned[a.Gained]--
		case slices.Contains(legal, a):
			return a
		}
	}
	return deck.NewAction(deck.End)
}
