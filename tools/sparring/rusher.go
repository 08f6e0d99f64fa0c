package sparring

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
)

// How widely a [Rusher] searches its own turn and the reply, and how many of its plans get a reply.
const ownWidth, replyWidth, finalists = 32, 8, 12

// Rusher plays the strategy that rules standard Deck Chess: it takes every knight card that it
// can, and raids with them. It plans with the cards in its hand, and tests its best plans against
// 64 hands of the opponent's. It keeps a plan until it draws a card that moves, so it plays one game at a time.
type Rusher struct {
	plan []deck.Action
	turn int
	hand deck.Pile // as the plan expects it
}

// knightsFirst lists the cards that it wants, in order, once for each copy.
var knightsFirst = append(slices.Repeat([]string{"knight"}, 10), "queen", "king", "queen", "rook", "pawn", "pawn", "pawn", "bishop", "queen", "rook", "king")

// Choose returns the next action.
func (p *Rusher) Choose(_ context.Context, sight *deck.Sight, r *rand.Rand) deck.Action {
	world := sight.Imagine(r)
	legal := world.Legal(nil)
	if _, asked := sight.Choice(); asked || sight.DuckDue() {
		return legal[len(legal)-1]
	}
	drew := slices.ContainsFunc(sight.Rules.ByCost, func(card deck.Card) bool {
		return sight.Rules.Faces[card].Kinds != 0 && sight.Hand[card] > p.hand[card]
	})
	if sight.Turn.Buying || sight.Turn.Actions == 0 {
		p.plan = nil
	} else if drew || p.turn != sight.Turns || sight.Turn.Cards == 0 {
		p.plan = plan(sight, r)
	}
	a := p.next(&world, legal)
	if p.turn, p.hand = sight.Turns, sight.Hand; a.Card != deck.NoCard {
		p.hand[a.Card]--
	}
	return a
}

// next goes on with the plan. Before the action is spent for good, it plays the spare cards that draw.
func (p *Rusher) next(world *deck.State, legal []deck.Action) deck.Action {
	faces, planned := world.Rules.Faces, -1
	if len(p.plan) > 0 {
		planned = slices.IndexFunc(legal, func(a deck.Action) bool {
			step := p.plan[0]
			return a.Suit == 0 && a.ChangesBoard() && a.Move == step.Move && a.Square == step.Square && a.Kind == step.Kind
		})
	}
	if planned < 0 || legal[planned].Card != deck.NoCard && faces[legal[planned].Card].Actions == 0 {
		for _, a := range legal {
			if a.Form == deck.Alone && faces[a.Card].Draw > 0 && faces[a.Card].Actions > 0 {
				return a
			}
		}
	}
	if planned >= 0 {
		p.plan = p.plan[1:]
		return legal[planned]
	}
	p.plan = nil
	return buy(world, legal)
}

func plan(sight *deck.Sight, r *rand.Rand) []deck.Action {
	const ofReply = 0.7
	us := sight.Board.Turn()
	var held hands
	var next [2]hands
	held.add(sight.Rules, sight.Hand.Cards(), nil)
	for range manyHands {
		theirs, ours := sight.Guess(us.Other(), r), sight.Owned[us].Shuffled(r)
		next[us.Other()].add(sight.Rules, theirs.Hand.Cards(), slices.Concat(theirs.Draw, theirs.Discard.Shuffled(r)))
		dealt := min(len(ours), sight.Rules.HandSize)
		next[us].add(sight.Rules, ours[:dealt], ours[dealt:])
	}
	e := evaluator{[2]odds{next[0].odds(next[0].all, &spent{}), next[1].odds(next[1].all, &spent{})}}
	lines := e.search(&sight.Table, &held, ownWidth, nil)
	if len(lines) == 0 {
		return nil
	}
	slices.SortStableFunc(lines, func(a, b *line) int { return cmp.Compare(b.score, a.score) })
	best, most := lines[0], -2.0*won
	for i, l := range lines {
		if l.score > won/2 || i >= finalists && most > lines[0].score-3 || i >= 4*finalists {
			break
		}
		score, t := l.score, l.table()
		if !t.Ending.Over() {
			t.NextTurn()
		}
		if !t.Ending.Over() {
			score += ofReply * (-e.reply(&t, &next[us.Other()]) - score)
		}
		if score > most {
			best, most = l, score
		}
	}
	return best.actions()
}

func buy(world *deck.State, legal []deck.Action) deck.Action {
	us := world.Board.Turn()
	owned := world.Owned[us]
	for _, name := range knightsFirst {
		a := deck.NewAction(deck.Buy)
		switch a.Gained = world.Rules.CardNamed(name); {
		case a.Gained == deck.NoCard:
		case owned[a.Gained] > 0:
			owned[a.Gained]--
		case slices.Contains(legal, a) && hasUse(&world.Board, us, world.Rules.Faces[a.Gained].Kinds):
			return a
		}
	}
	return legal[len(legal)-1]
}

// hasUse reports whether a side has a piece of some kinds, or a pawn that could become one.
func hasUse(p *board.Position, c board.Colour, kinds board.Roles) bool {
	for s := range p.Side(c).Squares() {
		if kind := p.TypeAt(s).Kind; kinds.Has(kind) || kind == board.Pawn && kinds.Has(board.Queen) {
			return true
		}
	}
	return false
}
