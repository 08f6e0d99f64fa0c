package judge

import (
	"github.com/houserook/houserook/internal/computer/cardengine/chain"
	"github.com/houserook/houserook/internal/computer/cardengine/network"
	"github.com/houserook/houserook/internal/computer/engine/eval"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
)

// Judge scores boards for one state of the cards. It is not safe for concurrent use.
type Judge struct {
	// Network, if not nil, corrects the scores. Set it before [Judge.Reset].
	Network *network.Network
	// RookTable is whether it looks the ending of king and rook up in a table, whose first use takes a moment.
	RookTable bool
	networkState
	boardJudge *eval.Evaluator // under extra rules
	judged     board.Position

	given, cards Cards // as they were set, and as they are for the last board
	woken        [2]bool
	rules        *deck.Rules
	usual        [2]*chain.Odds
	materials    [61]material

	// What the last board showed.
	material *material
	sides    [2]side
}

// side is one player's hold on the board.
type side struct {
	colour  board.Colour
	next    *chain.Odds
	horizon [board.King + 1]int // how many moves of each kind are worth following

	attacks [board.King + 1]board.Bitboard
	guards  board.Bitboard // attacked by a piece other than the king
	backed  board.Bitboard // attacked by a piece other than a queen
	flights board.Bitboard // where the king could step
	prospects
	// flood holds the first so many waves of each kind.
	flood   [board.King + 1][chain.Depth]wave
	flooded [board.King + 1]int
}

// A wave is the squares that one more move can reach, and the grade of the best check among them.
type wave struct {
	squares board.Bitboard
	check   int
}

// The two columns of a term that is not material.
const moving, waiting = 0, 1

// Reset sets the state of the cards.
func (j *Judge) Reset(cards *Cards) {
	j.given, j.woken = *cards, [2]bool{}
	j.use(cards)
}

func (j *Judge) use(cards *Cards) {
	const unlikely = 0.03
	if j.rules != cards.Rules {
		j.boardJudge = nil
	}
	j.cards, j.rules, j.summed = *cards, cards.Rules, [2]bool{}
	for i := range j.materials {
		j.materials[i].armies = [2]Army{}
	}
	for c := range j.sides {
		s := side{colour: board.Colour(c), next: cards.Decks[c].Next}
		j.usual[c] = &cards.Decks[c].Usual.Odds
		for kind := board.Pawn; kind <= board.King; kind++ {
			for n := range chain.Depth {
				if max(j.usual[c].Run[kind][n], s.next.Run[kind][n]) > unlikely {
					s.horizon[kind] = n + 1
				}
			}
		}
		j.sides[c] = s
	}
}

// Score returns how well the side to move stands, at the start of its turn.
func (j *Judge) Score(p *board.Position) float64 {
	if j.wake(p); p.Variant().Extras != nil {
		return j.scoreUnderExtras(p)
	}
	var score float64
	if j.Network == nil {
		score = j.weigh(p, nil)
	} else {
		score = j.weigh(p, &j.terms)
		score += j.correction(p, score)
	}
	if risk := j.stalemateRisk(p); risk > 0 {
		return ScoreOf(Expect(score) * (1 - risk))
	}
	return score
}

// ScoreMidTurn returns how well the side to move stands in the middle of its turn, with
// cards left that have the given odds. They stay its next hand until the next reset.
func (j *Judge) ScoreMidTurn(p *board.Position, left *chain.Odds) float64 {
	j.wake(p)
	if s := &j.sides[p.Turn()]; s.next != left {
		s.next, j.cards.Decks[s.colour].Next, j.summed = left, left, [2]bool{}
	}
	return j.Score(p)
}

// weigh returns the score by the weights alone. It notes the terms of the board in trace, if that is not nil.
func (j *Judge) weigh(p *board.Position, trace *Weights) float64 {
	if trace != nil {
		clear(trace[MaterialTerms:])
	}
	t := tally{weights: &Play, trace: trace}
	j.tally(&t, p)
	if p.Turn() == board.Black {
		return t.sum - j.material.score
	}
	return t.sum + j.material.score
}

// Trace returns the amount of each term in [Judge.Score].
func (j *Judge) Trace(p *board.Position) (trace Weights) {
	forces, t := ForcesOf(p, j.usual), tally{weights: &Play, trace: &trace}
	forces.tally(&t, p.Turn())
	j.tally(&t, p)
	return trace
}

// tally adds every term but the material.
func (j *Judge) tally(t *tally, p *board.Position) {
	j.material = j.materialOf(p)
	mover, waiter := &j.sides[p.Turn()], &j.sides[p.Turn().Other()]
	mover.findAttacks(p)
	waiter.findAttacks(p)
	mover.findFlights(p, waiter)
	waiter.findFlights(p, mover)
	j.prospect(p, mover, waiter)
	j.prospect(p, waiter, mover)

	t.sign = -1
	free := 1.0
	if p.InCheck() {
		free = j.tallyCheck(t, p, waiter, mover)
	}
	waiter.tallyProspects(t, waiting, 1)
	j.tallyPlacing(t, p, waiter, mover, waiting)

	t.sign = 1
	t.add(tempo, 0, 1)
	t.add(tempo, 1, mover.next.Moves)
	mover.tallyProspects(t, moving, free)
	j.tallyPlacing(t, p, mover, waiter, moving)
}

// findAttacks finds what the side attacks. Lines run on through the enemy king, which can't hide behind itself.
func (s *side) findAttacks(p *board.Position) {
	occupied := p.Occupied() &^ p.Pieces(s.colour.Other(), board.King)
	pieces := p.Side(s.colour) &^ p.Pinned(s.colour)
	a := &s.attacks
	a[board.Pawn] = sideways((pieces & p.Kind(board.Pawn)).Forward(s.colour))
	for kind := board.Knight; kind < board.King; kind++ {
		a[kind] = Spread(kind, s.colour, pieces&p.Kind(kind), occupied)
	}
	a[board.King] = board.KingAttacks(p.King(s.colour))
	for square := range (pieces & p.Special()).Squares() {
		a[p.Family(square)] |= p.AttacksFrom(square, occupied)
	}
	minor := a[board.Pawn] | a[board.Knight] | a[board.Bishop] | a[board.Rook]
	s.guards, s.backed = minor|a[board.Queen], minor|a[board.King]
}

func (s *side) findFlights(p *board.Position, enemy *side) {
	s.flights = s.attacks[board.King] &^ p.Side(s.colour) &^ enemy.guards &^ enemy.backed
}

// ChanceToMove returns the chance that the next hand of its owner can move the piece on a square.
func (j *Judge) ChanceToMove(p *board.Position, s board.Square) float64 {
	return j.sides[p.Piece(s).Colour].next.Run[p.Family(s)][0]
}
