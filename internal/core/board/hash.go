package board

import (
	"math/bits"
	"math/rand/v2"
)

// keys holds a fixed random number for each fact that can be true of a
// position. Its hash is the exclusive or of those that are.
var keys struct {
	top       [2][RoleLimit][64]uint64
	covered   [RoleLimit][64]uint64
	castling  [64]uint64
	enPassant [NoSquare + 1]uint64 // zero for NoSquare
	checks    [2][256]uint64
	unchecked [2]uint64
	black     uint64
}

func init() {
	source := rand.NewPCG(0x686f757365, 0x726f6f6b)
	fill := func(row []uint64) {
		for i := range row {
			row[i] = source.Uint64()
		}
	}
	fillRoles := func(from, to Role) {
		for role := from; role < to; role++ {
			fill(keys.top[White][role][:])
			fill(keys.top[Black][role][:])
			fill(keys.covered[role][:])
		}
	}
	fillRoles(Pawn, FirstAdded)
	fill(keys.castling[:])
	fill(keys.enPassant[:NoSquare])
	fill(keys.checks[White][1:])
	fill(keys.checks[Black][1:])
	fill(keys.unchecked[:])
	keys.black = source.Uint64()
	fillRoles(FirstAdded, RoleLimit) // last, so that the room for them has no bearing on seeded games
}

// The keys of extra rules are worked out when needed, so that their tables take no room in the cache.
const (
	pocketFact = iota + 1
	promotedFact
	duckFact
	turnFact
)

func derivedKey(fact, number int) uint64 {
	high, low := bits.Mul64(uint64(number<<3|fact)*0x9e3779b97f4a7c15^0xa0761d6478bd642f, 0xe7037ed1a0b428db)
	return high ^ low
}

func pocketKey(c Colour, place Role, count uint8) uint64 {
	if count == 0 {
		return 0
	}
	return derivedKey(pocketFact, int(count)<<6|int(place)<<1|int(c))
}

func promotedKey(layer int, s Square) uint64 { return derivedKey(promotedFact, int(s)<<1|layer) }

func duckKey(s Square) uint64 {
	if s == NoSquare {
		return 0
	}
	return derivedKey(duckFact, int(s))
}

// Hash identifies the position as the repetition rule compares it: pieces with
// their ranks, the side to move, castling, legal en passant, first checks and
// counted checks, and pockets, the duck and the state of a long turn. The counters and the shields are no part of it.
func (p *Position) Hash() uint64 { return p.hash }

// LikelyHash returns the hash after a move, if that only moves a piece and takes what it lands on. It is
// far quicker than playing the move, so a search can start to fetch what it knows of the position.
func (p *Position) LikelyHash(m Move) uint64 {
	us, from, to := p.turn&1, m.From(), m.To()
	hash := p.hash ^ keys.black ^ keys.top[us][p.Role(from)][from] ^ keys.top[us][p.Role(from)][to]
	if prey := p.Role(to); prey != NoRole {
		hash ^= keys.top[us^1][prey][to]
	}
	return hash
}

// FreshHash computes [Position.Hash] from nothing.
func (p *Position) FreshHash() uint64 {
	hash := keys.enPassant[p.enPassant] ^ duckKey(p.Duck()) ^ p.turnKey()
	for layer, squares := range p.promoted {
		for s := range squares.Squares() {
			hash ^= promotedKey(layer, s)
		}
	}
	for s := range p.AllPieces().Squares() {
		hash ^= keys.top[p.Piece(s).Colour][p.Role(s)][s] ^ keys.covered[p.Covered(s)][s]
	}
	for s := range p.castling.Squares() {
		hash ^= keys.castling[s]
	}
	for c := range p.sides {
		hash ^= keys.checks[c][p.checks[c]]
		for place, n := range p.pockets[c] {
			hash ^= pocketKey(Colour(c), Role(place), n)
		}
		if p.unchecked[c] {
			hash ^= keys.unchecked[c]
		}
	}
	if p.turn == Black {
		hash ^= keys.black
	}
	return hash
}

func (p *Position) setEnPassant(s Square) {
	p.hash ^= keys.enPassant[p.enPassant] ^ keys.enPassant[s]
	p.enPassant = s
}

func (p *Position) dropCastling(rooks Bitboard) {
	for s := range (p.castling & rooks).Squares() {
		p.hash ^= keys.castling[s&63]
	}
	p.castling &^= rooks
}

// SetChecks sets how many checks c has given.
func (p *Position) SetChecks(c Colour, n int) {
	count := uint8(min(n, 255))
	p.hash ^= keys.checks[c][p.checks[c]] ^ keys.checks[c][count]
	p.checks[c] = count
}
