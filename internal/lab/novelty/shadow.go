package novelty

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/core/betza"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/lab/tally"
	"github.com/houserook/houserook/rules"
)

// A shadow is a rule set in which each side has its own version of one kind of piece. Rules hold for both
// sides, but a rank belongs to the pieces that have it. So each version is a rank that a side's pieces
// start with, and that has its own copies of the ranks that grow from the kind.
type shadow struct {
	set rules.Set
	// letters gives, for the side without the thing and the side with it, its letter for each of the usual ones.
	letters [2]map[string]string
	used    string
	copies  int
}

// shadowed returns the games in which one side lacks a rank, or has the old version of a rank or a piece, and gets odds for that.
func (t *Thing) shadowed(odds int) (Contest, bool) {
	s, ok := t.newShadow()
	if !ok {
		return Contest{}, false
	}
	l := layoutOf(t.Rules)
	if t.Kind == Piece {
		l, _ = t.placed()
	}
	if s.set.Base != t.Rules.Base { // a FEN has more fields with ranks
		l.fields = l.fields[:min(len(l.fields), 5)]
	}
	contest, ok := contestOn(s.set, l, func(l layout, c board.Colour, has bool) {
		letters := s.letters[0]
		if has {
			letters = s.letters[1]
		}
		if slices.ContainsFunc(slices.Collect(maps.Keys(letters)), func(usual string) bool { return len(l.places(c, usual)) > 0 }) {
			giveOdds(l, c, has, odds, t.yard())
		}
		for usual, own := range letters {
			l.replace(c, usual, own)
		}
	})
	contest.Used = s.used
	return contest, ok
}

func (t *Thing) newShadow() (*shadow, bool) {
	kind := t.Rules.Variant().Pieces.Type(typeOf(t.Rules, t.Name).Kind)
	s := &shadow{set: t.Rules.Clone()}
	s.allowRanks()
	moves := [2]string{kind.Moves, kind.Moves}
	if t.Kind == Piece {
		old := typeOf(t.Reference, t.Name)
		common, err := betza.Format(betza.Without(kind.Rays, betza.Without(kind.Rays, old.Rays)))
		if err != nil {
			return nil, false
		}
		piece, _ := s.set.Piece(t.Name)
		piece.Moves, moves[0] = common, old.Moves
		s.set.Pieces[t.Name] = piece
	}
	for side := range s.letters {
		// Giving check is a deed that takes no move, so such a king or rook may still castle.
		root, letter := s.add(rules.Rank{From: kind.Name, Adds: moves[side], Earned: string(board.ByCheck), Row: 8, Prey: board.AnyPrey})
		s.letters[side] = map[string]string{string(kind.Letter): letter}
		s.copyRanks(t, side, kind.Name, root)
	}
	return s, true
}

// copyRanks gives one side's version of a piece or a rank all that grows from it.
func (s *shadow) copyRanks(t *Thing, side int, from, own string) {
	for _, name := range tally.RanksOf(t.Rules) {
		rank, _ := t.Rules.Rank(name)
		usual := rank.Letter
		if name == t.Name && side == 0 {
			if !t.Changed {
				continue
			}
			rank, _ = t.Reference.Rank(name)
		}
		if rank.From == from {
			rank.From = own
			copied, letter := s.add(rank)
			if s.letters[side][usual] = letter; name == t.Name && side == 1 {
				s.used = copied
			}
			s.copyRanks(t, side, name, copied)
		}
	}
}

// add adds a rank, whose name sorts after those added before it, as the names of their models do.
func (s *shadow) add(rank rules.Rank) (name, letter string) {
	name = fmt.Sprintf("zz%c", 'a'+s.copies)
	s.copies++
	rank.Letter = s.freeLetter()
	s.set.Ranks[name] = rank
	return name, rank.Letter
}

func (s *shadow) freeLetter() string {
	free := "ZYXWUSOMJIHGFEDCAVTL"
	for _, name := range s.set.PieceNames() {
		piece, _ := s.set.Piece(name)
		free = strings.ReplaceAll(free, piece.Letter, "")
	}
	for _, name := range s.set.RankNames() {
		rank, _ := s.set.Rank(name)
		free = strings.ReplaceAll(free, rank.Letter, "")
	}
	return free[:min(len(free), 1)]
}

// allowRanks turns a game without ranks into one with ranks that nobody can earn.
func (s *shadow) allowRanks() {
	set := &s.set
	if set.Pieces == nil {
		set.Pieces = map[string]rules.Piece{}
	}
	if set.Ranks == nil || !set.Base.HasRanks() {
		set.Ranks = map[string]rules.Rank{}
	}
	if set.Base.HasRanks() {
		return
	}
	set.Base = map[rules.Base]rules.Base{rules.BaseChess: rules.BaseAdvanced, rules.BaseDeck: rules.BaseAdvancedDeck}[set.Base]
	set.Advanced = rules.Default(set.Base).Advanced
	set.Advanced.Ranks, set.Advanced.OpeningVeterans = []string{}, 0
	for _, name := range set.RankNames() {
		rank, _ := set.Rank(name)
		if slices.ContainsFunc(slices.Collect(maps.Values(set.Pieces)), func(p rules.Piece) bool { return p.Letter == rank.Letter }) {
			rank.Letter = s.freeLetter()
			set.Ranks[name] = rank
		}
	}
}
