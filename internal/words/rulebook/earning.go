package rulebook

import (
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/core/betza"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/rules"
)

// This file works out which pieces and ranks can ever stand on the board. It errs
// towards yes, so that a book leaves out nothing and a warning is never a false alarm.

func (w writer) inPlay(t *board.PieceType) bool {
	return w.mayHave(board.White, t) || w.mayHave(board.Black, t)
}

func (w writer) earnable(t *board.PieceType) bool {
	return w.earnableBy(board.White, t) || w.earnableBy(board.Black, t)
}

func (w writer) earnableBy(c board.Colour, t *board.PieceType) bool {
	return t.Ranked() && !t.Unearnable && w.obstacle(c, t) == nil
}

// mayHave reports whether a side starts with a piece or a rank, or could get one.
func (w writer) mayHave(c board.Colour, t *board.PieceType) bool {
	return w.startsWith(c, t) || w.earnableBy(c, t) || w.byPromotion(c, t) || w.byCard(c, t) || w.byDrop(c, t) || w.byRankCard(c, t)
}

// byRankCard reports whether a card's effect could give a side a rank.
func (w writer) byRankCard(c board.Colour, t *board.PieceType) bool {
	gives := func(s *deck.Step) bool { return s.Verb == rules.VerbRank && s.Kinds.Has(t.Kind) }
	return t.Ranked() && !t.Unearnable && w.hasStep(gives) && w.mayHave(c, w.typeOf(t.Parent))
}

func (w writer) startsWith(c board.Colour, t *board.PieceType) bool {
	return len(w.startSquares(c, func(other *board.PieceType) bool { return other == t })) > 0
}

// startSquares lists the square of each of a side's pieces of a sort, covered ones included.
func (w writer) startSquares(c board.Colour, is func(*board.PieceType) bool) (squares []board.Square) {
	start := &w.compiled.Start
	for s := range start.Side(c).Squares() {
		for _, role := range []board.Role{start.Role(s), start.Covered(s)} {
			if role != board.NoRole && is(w.typeOf(role)) {
				squares = append(squares, s)
			}
		}
	}
	return squares
}

func (w writer) heals() bool { return w.Base.HasDeck() && w.Deck.Suits || w.hasVerb(rules.VerbRevive) }

func (w writer) hasPawns(c board.Colour) bool {
	return w.compiled.Start.Count(c, board.Pawn) > 0 || w.heals()
}

func (w writer) byPromotion(c board.Colour, t *board.PieceType) bool {
	return slices.Contains(w.compiled.Variant.Pieces.Promotions, t.Role) && w.hasPawns(c)
}

// byDrop reports whether a side could drop a piece: one from its pocket at the start, or one that the other side may have.
func (w writer) byDrop(c board.Colour, t *board.PieceType) bool {
	start := &w.compiled.Start
	return w.Chess.Drops && !t.Ranked() && (start.Pocket(c, t.Role) > 0 || t.Family != board.King && start.Owns(c.Other(), t.Role) > 0)
}

// byCard reports whether a heal, or a promotion by card, could bring a piece.
func (w writer) byCard(c board.Colour, t *board.PieceType) bool {
	return t.Role < board.King && w.heals() || t.Role > board.Pawn && t.Role < board.Queen && w.hasPawns(c) && w.hasVerb(rules.VerbPromote)
}

// obstacle says why a side can never earn a rank, or returns nil if it can.
func (w writer) obstacle(c board.Colour, t *board.PieceType) *message.Message {
	parent, start := w.typeOf(t.Parent), &w.compiled.Start
	rank, who := oneOf(t), oneOf(parent)
	castles := (t.Kind == board.King || t.Kind == board.Rook) && parent.MayBeUnmoved && start.CastlingRooks()&start.Side(c) != 0
	switch first := overtaker(t, parent); {
	case !w.mayHave(c, parent):
		return message.New("pieces.no-parent", "Rank", rank, "Parent", who)
	case (t.Earned == board.ByCheck || t.Earned == board.ByFirstCheck) && !w.royal():
		return message.New("goals.rank-needs-check", "Rank", rank)
	case first != nil:
		return message.New("pieces.overtaken", "Rank", rank, "Other", oneOf(first))
	case t.Earned == board.ByCastling && !castles:
		return message.New("pieces.no-castling", "Rank", rank, "Parent", who)
	case w.hasStep(func(s *deck.Step) bool { return s.Gait != nil || s.Verb == rules.VerbSwap }): // a card can take a piece anywhere
	case t.Earned == board.ByCapture && (!captures(parent.Rays) || w.Chess.Explosions || !w.hasPrey(c, t)):
		return message.New("pieces.no-capture", "Rank", rank, "Parent", who)
	case t.Earned == board.ByCheck && !w.givesCheck(parent):
		return message.New("pieces.no-check", "Rank", rank, "Parent", who)
	case t.Earned == board.ByFirstCheck && (!start.Unchecked(c) || !w.beforeFirstCheck(c, parent)):
		return message.New("pieces.no-first-check", "Rank", rank, "Parent", who)
	case t.Earned == board.ByRow && t.Kind == board.Pawn && t.Row >= start.Shape().Rows:
		return message.New("pieces.promotes-instead", "Rank", rank, "Parent", who)
	case t.Earned == board.ByRow && !w.reaches(c, parent, min(t.Row, start.Shape().Rows)):
		return message.New("pieces.no-row", "Rank", rank, "Parent", who)
	}
	return nil
}

// overtaker returns a rank that the deed for t always earns in its place.
func overtaker(t, parent *board.PieceType) *board.PieceType {
	for _, other := range parent.Ranks {
		wider := other.Prey == board.AnyPrey || other.Prey == t.Prey
		if other.Name < t.Name && other.Earned == t.Earned && (t.Earned != board.ByRow || other.Row <= t.Row) && (t.Earned != board.ByCapture || wider) {
			return other
		}
	}
	return nil
}

func captures(rays []betza.Ray) bool { return slices.ContainsFunc(rays, betza.Ray.Captures) }

// hasPrey reports whether the other side may have something whose capture earns a rank.
func (w writer) hasPrey(c board.Colour, rank *board.PieceType) bool {
	return slices.ContainsFunc(w.types(), func(t *board.PieceType) bool {
		wanted := rank.Prey == board.AnyPrey || rank.Prey == board.Officers && t.Kind != board.Pawn || strings.IndexByte(rank.Prey, t.Letter) >= 0
		there := w.compiled.Start.Count(c.Other(), t.Role) > 0 || w.byPromotion(c.Other(), t) || w.byCard(c.Other(), t)
		return wanted && !t.Ranked() && t.Family != board.King && there
	})
}

// givesCheck allows for kings, which can attack each other only with a move that the other lacks.
func (w writer) givesCheck(t *board.PieceType) bool {
	if t.Kind != board.King {
		return captures(t.Rays)
	}
	oneSided := slices.ContainsFunc(t.Rays, func(r betza.Ray) bool { return r.Way != betza.Plain })
	return oneSided || captures(betza.Without(t.Rays, w.typeOf(board.King).Rays))
}

// beforeFirstCheck reports whether a side could have a type while its king has yet to be checked.
func (w writer) beforeFirstCheck(c board.Colour, t *board.PieceType) bool {
	return !t.Ranked() || w.startsWith(c, t) || t.Earned != board.ByFirstCheck && w.beforeFirstCheck(c, w.typeOf(t.Parent))
}

// reaches reports whether a type's moves could end on a row or beyond, counting from 1.
func (w writer) reaches(c board.Colour, t *board.PieceType, row int) bool {
	swapped := t.Kind == board.King && slices.ContainsFunc(w.types(), func(other *board.PieceType) bool { return other.Swaps })
	if carried := w.Chess.Drops || w.Base.HasDeck() && (w.Deck.Stacking || w.byCard(c, w.typeOf(t.Kind))); t.Swaps || (swapped || carried) && len(t.Rays) > 0 {
		return true
	}
	var rows []int
	for _, s := range w.startSquares(c, func(other *board.PieceType) bool { return other.Kind == t.Kind }) {
		rows = append(rows, w.compiled.Start.RowOf(c, s)+1)
	}
	if w.byPromotion(c, w.typeOf(t.Kind)) {
		rows = append(rows, 8)
	}
	for i := 0; i < len(rows); i++ {
		for _, r := range t.Rays {
			switch to := rows[i] + r.Rows; {
			case to < 1 || to > 8:
			case to >= row:
				return true
			case !slices.Contains(rows, to):
				rows = append(rows, to)
			}
		}
	}
	return false
}
