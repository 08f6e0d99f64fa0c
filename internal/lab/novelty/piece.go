package novelty

import (
	"cmp"
	"maps"
	"slices"

	"github.com/houserook/houserook/internal/core/betza"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/rules"
)

// A Scale says how to read the odds of a piece or a rank as its value.
type Scale struct {
	// Copies is how many pieces share the odds, and Base the value of each at no odds.
	Copies int
	Base   float64
	// Guess is the odds that its moves suggest, and Least the lowest that can be given.
	Guess, Least int
	// Usual is the value of what it takes the place of, whose name is Replaces. That is "" if nothing stood there.
	Usual    float64
	Replaces string
	// Idle, if not "", says why it can do nothing in a real game.
	Idle string
}

func typeOf(set rules.Set, name string) *board.PieceType {
	for t := range set.Variant().Pieces.All() {
		if t.Name == name {
			return t
		}
	}
	return nil
}

// isOfficer reports whether the thing is a piece that another can stand in for.
func (t *Thing) isOfficer() bool {
	kind := typeOf(t.Rules, t.Name).Kind
	return t.Kind == Piece && kind != board.Pawn && kind != board.King
}

// Scale returns that of a piece or a rank.
func (t *Thing) Scale() Scale {
	own, s := typeOf(t.Rules, t.Name), Scale{Copies: 1, Least: -20}
	guides := rulebook.Pieces(t.Rules)
	if i := slices.IndexFunc(guides, func(p rulebook.Piece) bool { return p.Name == t.Name }); i < 0 || !guides[i].InPlay {
		s.Idle = "Nothing brings it onto the board."
	}
	if t.Kind == Rank {
		parent := t.Rules.Variant().Pieces.Type(own.Parent)
		if len(betza.Without(own.Rays, parent.Rays)) == 0 && own.Swaps == parent.Swaps && len(own.Ranks) == 0 {
			s.Idle = "It adds no move to those that the piece has."
		}
		return s
	}
	l, usual := t.placed()
	s.Copies = max(1, len(l.places(board.White, string(own.Letter))), len(l.places(board.Black, string(own.Letter))))
	if t.Changed {
		old := typeOf(t.Reference, t.Name)
		s.Usual, s.Replaces = float64(old.Value)/100, "usual "+t.Name
	} else if len(usual) > 0 {
		for _, old := range usual {
			s.Usual += float64(old.Value) / 100 / float64(len(usual))
		}
		s.Replaces = usual[slices.Min(slices.Collect(maps.Keys(usual)))].Name
	}
	if s.Guess = s.Copies * own.Value / 100; t.isOfficer() {
		s.Least = 0
	} else {
		s.Base, s.Guess = s.Usual, s.Guess-int(s.Usual)*s.Copies
	}
	return s
}

// placed returns a start with the piece on it, and the pieces that the reference has in its cells. A piece
// that only comes by promotion takes the place of the one nearest to it in value.
func (t *Thing) placed() (l layout, usual map[int]*board.PieceType) {
	own, before := typeOf(t.Rules, t.Name), layoutOf(t.Reference)
	l, usual = layoutOf(t.Rules), map[int]*board.PieceType{}
	letter := string(own.Letter)
	if len(l.places(board.White, letter))+len(l.places(board.Black, letter)) == 0 {
		before = l.clone()
		yard := t.yard()
		slices.SortStableFunc(yard, func(a, b yardPiece) int { return cmp.Compare(abs(100*a.pawns-own.Value), abs(100*b.pawns-own.Value)) })
		for c := range board.Colour(2) {
			if i := slices.IndexFunc(yard, func(p yardPiece) bool { return p.pawns > 1 && len(l.places(c, p.letter)) > 0 }); i >= 0 {
				l.cells[l.places(c, yard[i].letter)[0]] = letterOf(c, letter)
			}
		}
	}
	pieces := t.Rules.Variant().Pieces
	for c := range board.Colour(2) {
		for _, i := range l.places(c, letter) {
			if len(before.cells) != len(l.cells) || len(before.cells[i]) != 1 {
				continue
			}
			if old := pieces.PieceOf(before.cells[i][0]); old.Role != board.NoRole && old.Colour == c && old.Role != own.Role && old.Role != board.King {
				usual[i] = pieces.Type(old.Role)
			}
		}
	}
	return l, usual
}

// yard lists the standard pieces that these rules leave as they are, the dearest first.
func (t *Thing) yard() (yard []yardPiece) {
	pieces := t.Rules.Variant().Pieces
	for role := board.Queen; role >= board.Pawn; role-- {
		if p := pieces.Type(role); p.Standard {
			yard = append(yard, yardPiece{string(p.Letter), p.Worth()})
		}
	}
	return yard
}

// againstUsual gives one side the pieces that the reference has in place of the new one.
func (t *Thing) againstUsual() (Contest, bool) {
	l, usual := t.placed()
	letter := string(typeOf(t.Rules, t.Name).Letter)
	return contestOn(t.Rules, l, func(l layout, c board.Colour, has bool) {
		for _, i := range l.places(c, letter) {
			if old := usual[i]; !has && old != nil {
				l.cells[i] = letterOf(c, string(old.Letter))
			} else if !has {
				l.cells[i] = ""
			}
		}
	})
}

// AtOdds returns the games in which the side without the thing has standard pieces worth about so many pawns
// more, and how many exactly. At the odds that make those games even, the thing is worth as much.
func (t *Thing) AtOdds(pawns int) (c Contest, given int, ok bool) {
	if !t.isOfficer() {
		l := layoutOf(t.Rules)
		given = oddsGiven(l, pawns, t.yard())
		c, ok = t.shadowed(given)
		return c, given, ok
	}
	l, _ := t.placed()
	letter, copies := string(typeOf(t.Rules, t.Name).Letter), t.Scale().Copies
	standIns := append(t.yard(), yardPiece{})
	slices.SortStableFunc(standIns, func(a, b yardPiece) int { return cmp.Compare(abs(a.pawns*copies-pawns), abs(b.pawns*copies-pawns)) })
	for _, standIn := range standIns { // a pawn can't stand everywhere
		rest := oddsGiven(l, pawns-standIn.pawns*copies, t.yard())
		c, ok = contestOn(t.Rules, l, func(l layout, c board.Colour, has bool) {
			if len(l.places(c, letter)) > 0 {
				giveOdds(l, c, has, rest, t.yard())
			}
			if !has {
				l.replace(c, letter, standIn.letter)
			}
		})
		if ok {
			return c, standIn.pawns*copies + rest, true
		}
	}
	return c, 0, false
}

// oddsGiven returns the odds nearest to so many pawns that both sides' pieces can make up.
func oddsGiven(l layout, pawns int, yard []yardPiece) int {
	given := min(l.clone().forfeit(board.White, abs(pawns), yard), l.clone().forfeit(board.Black, abs(pawns), yard))
	return given * cmp.Compare(pawns, 0)
}

// giveOdds takes pieces from the side that has the thing, or for odds below 0, from the side that lacks it.
func giveOdds(l layout, c board.Colour, has bool, pawns int, yard []yardPiece) {
	if has == (pawns > 0) {
		l.forfeit(c, abs(pawns), yard)
	}
}

// contestOn returns the games from a layout, with each side's pieces arranged for having the thing or not.
func contestOn(set rules.Set, start layout, arrange func(l layout, c board.Colour, has bool)) (contest Contest, ok bool) {
	for holder := range board.Colour(2) {
		l := start.clone()
		arrange(l, holder, true)
		arrange(l, holder.Other(), false)
		if contest.Setups[holder].Rules, ok = l.startOf(set); !ok {
			break
		}
	}
	return contest, ok
}

func abs(n int) int { return max(n, -n) }
