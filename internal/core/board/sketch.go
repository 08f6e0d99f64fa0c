package board

import "math/bits"

// A sketch is as much of a position as counting its moves needs, turned so that
// the side to move plays up the board. It knows no stacks, shields or en passant.
type sketch struct {
	us, them           Bitboard
	straight, diagonal Bitboard // rooks and bishops, with the queens in both
	knights, kings     Bitboard
	pawns              Bitboard
	ranked, champions  Bitboard
}

// sketchRules is what a count needs that the other side's move can't change.
type sketchRules struct {
	*Variant
	morePromotions int // the choices on the far rank, less one
	castlings      [2]castlingPath
}

type castlingPath struct{ rook, empty, safe Bitboard }

// uncountable is the count for a position that a sketch is not enough for.
const uncountable = -1

const notFileA, notFileH = ^Bitboard(0x0101010101010101), ^Bitboard(0x8080808080808080)

// seenBy mirrors a set top to bottom for Black.
func (b Bitboard) seenBy(c Colour) Bitboard {
	if c == Black {
		return Bitboard(bits.ReverseBytes64(uint64(b)))
	}
	return b
}

func (b Bitboard) sideways() Bitboard { return b&notFileA>>1 | b&notFileH<<1 }

func (p *Position) sketchFor(c Colour) sketch {
	return sketch{
		us: p.Side(c).seenBy(c), them: p.Side(c.Other()).seenBy(c),
		straight: (p.kinds[Rook] | p.kinds[Queen]).seenBy(c), diagonal: (p.kinds[Bishop] | p.kinds[Queen]).seenBy(c),
		knights: p.kinds[Knight].seenBy(c), kings: p.kinds[King].seenBy(c), pawns: p.kinds[Pawn].seenBy(c),
		ranked: p.ranked.seenBy(c), champions: p.champions.seenBy(c),
	}
}

func (p *Position) sketchRulesFor(c Colour) sketchRules {
	const officers = 1<<Knight | 1<<Bishop | 1<<Rook | 1<<Queen
	rules := sketchRules{Variant: &p.variant, morePromotions: Bitboard(officers&^p.variant.NoPromotionTo).Count() - 1}
	king, wing := p.King(c).For(c), 0
	for rook := range (p.castling & p.Side(c)).seenBy(c).Squares() {
		empty, safe := (newMove(king, rook) | castlingMove).castlingPaths()
		rules.castlings[wing&1] = castlingPath{rook.Bit(), empty, safe}
		wing++
	}
	return rules
}

// follow makes s the sketch after an enemy piece has moved, and captured whatever it found.
func (s *sketch) follow(before *sketch, from, to Bitboard) {
	moved := func(set Bitboard) Bitboard {
		after := set &^ to
		if set&from != 0 {
			after = set&^from | to
		}
		return after
	}
	s.us, s.them = before.us&^to, before.them^from^to
	s.straight, s.diagonal = moved(before.straight), moved(before.diagonal)
	s.knights, s.kings, s.pawns = moved(before.knights), moved(before.kings), moved(before.pawns)
	s.ranked, s.champions = moved(before.ranked), moved(before.champions)
}

func (s *sketch) addRank(rank Role, at Square) {
	if rank != NoRole {
		s.ranked |= at.Bit()
	}
	if rank == Champion {
		s.champions |= at.Bit()
	}
}

// countMoves returns the number of legal moves, or uncountable in check.
func (s *sketch) countMoves(rules *sketchRules) int {
	count, attacked, pinned := sweep(s)
	king, occupied := s.kings&s.us, s.us|s.them
	attacked |= (s.pawns & s.them >> 8).sideways() | KingAttacks((s.kings & s.them).First())
	if s.ranked != 0 {
		attacked |= s.rankAttacks(rules)
		if pinned&(s.ranked&^s.pawns|s.champions) != 0 {
			return uncountable
		}
		count += s.rankMoves(rules, attacked)
	}
	if attacked&king != 0 {
		return uncountable
	}

	count += s.pawnMoves(rules, s.pawns&s.us&^pinned, Everywhere)
	for pawn := range (s.pawns & s.us & pinned).Squares() {
		count += s.pawnMoves(rules, pawn.Bit(), lineThrough(king.First(), pawn))
	}
	for i := range rules.castlings {
		// In Chess960 the rook itself may be all that screens the king's new square.
		if c := &rules.castlings[i]; c.empty&occupied|c.safe&attacked == 0 && c.rook&s.us&^pinned != 0 {
			count++
		}
	}
	return count + (KingAttacks(king.First()) &^ s.us &^ attacked).Count()
}

// pawnMoves counts the forward moves of some pawns that end within a set.
func (s *sketch) pawnMoves(rules *sketchRules, pawns, within Bitboard) int {
	const thirdRank = 0xff0000
	empty, prey := ^(s.us|s.them)&within, s.them&within
	ahead := pawns << 8
	west, east := ahead&notFileA>>1&prey, ahead&notFileH<<1&prey
	straight := ahead&empty | (pawns&s.ranked)<<8&prey
	doubles := (pawns &^ s.champions << 8 & empty & thirdRank) << 8 & empty

	count := west.Count() + east.Count() + straight.Count() + doubles.Count()
	if ahead&endRanks != 0 {
		count += rules.morePromotions * (west>>56 | east>>56<<8 | straight>>56<<16).Count()
	}
	return count
}

// rankAttacks returns the squares that the enemy attacks by its ranks.
func (s *sketch) rankAttacks(rules *sketchRules) Bitboard {
	ranked := s.ranked & s.them
	attacks := ranked&s.pawns>>8 | (s.champions & s.them << 8).sideways()
	for from := range (ranked &^ s.pawns).Squares() {
		if s.knights.Has(from) {
			attacks |= rules.lancerLeaps(from)
		} else {
			attacks |= KingAttacks(from)
		}
	}
	return attacks
}

// rankMoves counts the moves that ranks add, a Veteran's capture aside.
func (s *sketch) rankMoves(rules *sketchRules, attacked Bitboard) int {
	count, empty := 0, ^(s.us | s.them)
	if behind := s.champions & s.us >> 8; behind != 0 {
		count = (behind & empty).Count() + (behind & notFileA >> 1 & s.them).Count() + (behind & notFileH << 1 & s.them).Count()
	}
	for from := range (s.ranked & s.us &^ s.pawns).Squares() {
		var targets Bitboard
		switch piece := from.Bit(); {
		case piece&s.knights != 0:
			targets = rules.lancerLeaps(from) & s.them
		case piece&s.kings != 0:
			middles := empty
			if rules.EmperorAvoidsCheck {
				middles &^= attacked
			}
			targets = strides(from, middles) & empty &^ attacked
		case piece&s.straight == 0:
			targets = KingAttacks(from) & straightLines[from&63] &^ s.us
		case piece&s.diagonal == 0:
			targets = KingAttacks(from) & diagonalLines[from&63] &^ s.us
		default: // a Paladin's swap
			targets = piece &^ attacked
		}
		count += targets.Count()
	}
	return count
}

// sweepInGo does the work on knights and sliders, as plain pieces. It counts
// ours' moves as if there were no check, and finds the squares that theirs
// attack and our pieces that they pin.
func sweepInGo(s *sketch) (count int, attacked, pinned Bitboard) {
	king, occupied := (s.kings & s.us).First(), s.us|s.them
	for from := range (s.knights & s.them).Squares() {
		attacked |= KnightAttacks(from)
	}
	for from := range (s.diagonal & s.them).Squares() {
		attacked |= BishopAttacks(from, occupied)
	}
	for from := range (s.straight & s.them).Squares() {
		attacked |= RookAttacks(from, occupied)
	}
	pinned = screens(king, s.straight&s.them, s.diagonal&s.them, occupied) & s.us

	targets := func(from Square) Bitboard {
		if pinned.Has(from) {
			return lineThrough(king, from) &^ s.us
		}
		return ^s.us
	}
	for from := range (s.knights & s.us &^ pinned).Squares() {
		count += (KnightAttacks(from) &^ s.us).Count()
	}
	for from := range (s.diagonal & s.us).Squares() {
		count += (BishopAttacks(from, occupied) & targets(from)).Count()
	}
	for from := range (s.straight & s.us).Squares() {
		count += (RookAttacks(from, occupied) & targets(from)).Count()
	}
	return count, attacked, pinned
}
