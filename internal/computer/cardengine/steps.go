package cardengine

import (
	"slices"

	"github.com/houserook/houserook/internal/computer/cardengine/chain"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/rules"
)

// cards is what one side may hold for a turn, over all the imagined deals.
type cards struct {
	tree chain.Tree
	// suits[suit][kind] is the deals with a card of that suit that reaches that kind.
	suits   [deck.Spades + 1][board.King + 1]chain.Deals
	anySuit chain.Deals
	// mindsLastMoved is set if some card moves only the piece that moved last, or only another.
	mindsLastMoved bool
}

func (c *cards) deal(policy *chain.Policy, hands []chain.Hand, suits []deck.SuitHand) {
	c.tree.Reset(policy, hands)
	clear(c.suits[:])
	c.anySuit, c.mindsLastMoved = 0, slices.ContainsFunc(policy.Specials(), func(s *deck.Step) bool { return s.Piece != "" })
	for deal := range suits {
		for _, card := range suits[deal].Cards() {
			c.anySuit |= 1 << deal
			for kind := board.Pawn; kind <= board.King; kind++ {
				if card.Reaches(kind) || card.Suit() == deck.Diamonds && kind == board.King {
					c.suits[card.Suit()][kind] |= 1 << deal
				}
			}
		}
	}
}

// someSuitCard marks a step that plays a suit card, whichever the deal holds.
const someSuitCard deck.SuitCard = 1

// stepsFrom appends the ways to go on from a table that a step led to.
func (g *graph) stepsFrom(list []step, t *deck.Table, from *step, isRoot bool) []step {
	if isRoot && g.opening != nil {
		return append(list, g.opening...)
	}
	var buffer [board.UsualMoves]board.Move
	moves := t.Moves(buffer[:0])
	if t.Board.InCheck() {
		list = g.cards.answers(list, &t.Board, moves)
	} else {
		list = g.cards.specialSteps(cardSteps(list, t, from, moves), t, from, moves)
	}
	if from.deals&g.cards.anySuit != 0 && !t.Turn.SuitPlayed {
		list = g.cards.suitSteps(list, t, from, moves)
	}
	return list
}

func moving(form deck.Form, m board.Move) deck.Action {
	a := deck.NewAction(form)
	a.Move = m
	return a
}

func kindMoved(p *board.Position, m board.Move) board.Role { return p.Type(p.Mover(m)).Kind }

// suitReach returns the one of the six that takes the same suit cards as a kind.
func suitReach(kind board.Role) board.Role {
	if kind <= board.King {
		return kind
	}
	return board.Queen
}

// answers appends the ways out of check: by card in the deals that have one, and else the escape.
func (c *cards) answers(list []step, p *board.Position, moves []board.Move) []step {
	stuck := c.tree.Dealt.Deals
	for _, m := range moves {
		if link := c.tree.Answer(kindMoved(p, m)); link.Deals != 0 {
			list = append(list, step{moving(deck.Move, m), link, link.Deals, nil})
			stuck &^= link.Deals
		}
	}
	if stuck != 0 {
		for _, m := range moves {
			list = append(list, step{moving(deck.Escape, m), nil, stuck, nil})
		}
	}
	return list
}

func cardSteps(list []step, t *deck.Table, from *step, moves []board.Move) []step {
	if from.deals&from.link.Acting == 0 {
		return list
	}
	for _, m := range moves {
		// Giving up a rank is all but never right, and would double the graph.
		if link := from.link.Next(kindMoved(&t.Board, m)); link.Deals&from.deals != 0 && !m.Declines() {
			list = append(list, step{moving(deck.Move, m), link, link.Deals & from.deals, nil})
		}
	}
	return stepsOf(list, t, &promotion, from, from.link.Next(chain.Promote), moves)
}

var promotion = deck.Step{Verb: rules.VerbPromote}

// specialSteps appends what cards with effects can do on the board, beyond plain moves.
func (c *cards) specialSteps(list []step, t *deck.Table, from *step, moves []board.Move) []step {
	if from.deals&from.link.Acting != 0 {
		for i, s := range c.tree.Policy().Specials() {
			list = stepsOf(list, t, s, from, from.link.NextSpecial(i), moves)
		}
	}
	return list
}

// stepsOf appends each way to carry out a card's step, in the deals that can go on to a link.
func stepsOf(list []step, t *deck.Table, s *deck.Step, from *step, link *chain.Link, moves []board.Move) []step {
	if link.Deals&from.deals == 0 {
		return list
	}
	var buffer [64]deck.Action
	for _, a := range t.Targets(buffer[:0], deck.NewAction(deck.Move), s, moves) {
		if a.Form != deck.Swap || t.Board.Role(a.Square) != t.Board.Role(a.Other) {
			list = append(list, step{a, link, link.Deals & from.deals, nil})
		}
	}
	return list
}

// suitSteps appends the uses of suit cards, which leave the other cards as they are.
func (c *cards) suitSteps(list []step, t *deck.Table, from *step, moves []board.Move) []step {
	p, us, half := &t.Board, t.Board.Turn(), t.Board.OwnHalf(t.Board.Turn())
	offer := func(a deck.Action, deals chain.Deals) {
		if a.Suit = someSuitCard; deals&from.deals != 0 {
			list = append(list, step{a, from.link, deals & from.deals, nil})
		}
	}
	for _, m := range moves {
		var deals chain.Deals
		kind := suitReach(kindMoved(p, m))
		switch {
		case p.InCheck():
		case p.IsCapture(m):
			deals = c.suits[deck.Spades][kind]
		case m.From() == t.Turn.LastMoved:
			deals = c.suits[deck.Clubs][kind]
		}
		if half.Has(m.Landing()) {
			deals |= c.suits[deck.Diamonds][kind]
		}
		offer(moving(deck.Move, m), deals)
	}

	hearts := &c.suits[deck.Hearts]
	if p.InCheck() || hearts[board.Pawn]&from.deals == 0 {
		return list
	}
	heal, shield := deck.NewAction(deck.Heal), deck.NewAction(deck.Shield)
	for heal.Square = range ((p.Row(us, 0) | p.Row(us, 1)) &^ p.Occupied()).Squares() {
		if heal.Kind = p.HomeKind(us, heal.Square); heal.Kind != board.NoRole && t.HasLost(heal.Kind) {
			offer(heal, hearts[suitReach(heal.Kind)])
		}
	}
	for shield.Square = range (p.Side(us) &^ p.Kind(board.Pawn) &^ p.Kind(board.King)).Squares() {
		offer(shield, hearts[suitReach(p.TypeAt(shield.Square).Kind)])
	}
	return list
}
