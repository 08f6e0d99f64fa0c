package board

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/houserook/houserook/internal/core/betza"
)

// A PieceSet is a game's pieces and ranks, compiled into tables for its board. It is shared,
// and never changes. Equal declarations nearly always give the same pointer.
type PieceSet struct {
	geometry
	declared Declared
	royal    bool
	types    [RoleLimit]PieceType
	letters  [26]Role
	// Promotions lists what a pawn may become, the highest role first.
	Promotions []Role
	// Opening is the rank that pawns may be given before the first move, if any.
	Opening Role

	special, unorthodox                Roles // see [Position.Special] and [Position.Unorthodox]
	standard, swappers, doubleSteppers Roles
	invents                            bool // some piece or rank is added or changed

	// What a search asks at every node, by role. It is kept apart from the types, to fill few cache lines.
	families   [RoleLimit]Role
	surpluses  [RoleLimit]int32
	attacks    [RoleLimit][2]*moveTable
	addedLeaps [RoleLimit]*addedLeaps
	deeds      [RoleLimit]moveDeeds

	// By the attacker's colour and the square attacked: where a special piece might
	// stand to attack it other than as its orthodox kind does, and where such an attack could be blocked.
	extraOrigins, blockableOrigins [2][64]Bitboard
}

// Declared is all that a [PieceSet] is made from. It is comparable.
type Declared struct {
	// Roles holds the declaration of each role, and the zero one where there is none. They must be
	// sound: with readable moves, a letter each, and every From leading to a piece.
	Roles     [RoleLimit]Declaration
	PromoteTo string

	Shape      Shape
	DoubleStep DoubleStep
	Goal       Goal // which says whether the king is royal
}

// Declare returns the six pieces, and the seven ranks too if asked, ready to be changed.
func Declare(ranks bool) Declared {
	d := Declared{PromoteTo: "QRBN", Shape: FullBoard}
	if copy(d.Roles[Pawn:], standard[:King]); ranks {
		copy(d.Roles[Pawn:], standard[:])
	}
	return d
}

// compiled lets the games under one rule set share their tables.
var compiled, _ = lru.New[Declared, *PieceSet](256)

// The sets of the standard games are kept for good.
var (
	chessPieces    = sync.OnceValue(func() *PieceSet { return newPieceSet(Declare(false)) })
	advancedPieces = sync.OnceValue(func() *PieceSet { return newPieceSet(Declare(true)) })
)

// Compile returns the tables of the declarations.
func (d *Declared) Compile() *PieceSet {
	switch *d {
	case Declare(false):
		return chessPieces()
	case Declare(true):
		return advancedPieces()
	}
	set, ok := compiled.Get(*d)
	if !ok {
		set = newPieceSet(*d)
		compiled.Add(*d, set)
	}
	return set
}

func newPieceSet(d Declared) *PieceSet {
	set := &PieceSet{geometry: newGeometry(d.Shape, d.DoubleStep), declared: d, royal: d.Goal.Royal()}
	for role, declared := range d.Roles {
		if set.types[role].Declaration = declared; declared.Name != "" {
			set.types[role].Role, set.letters[declared.Letter-'A'] = Role(role), Role(role)
		}
	}
	for t := range set.All() {
		set.resolve(t)
	}
	for t := range set.All() {
		set.index(t)
		if strings.IndexByte(d.PromoteTo, t.Letter) >= 0 {
			set.Promotions = slices.Insert(set.Promotions, 0, t.Role)
		}
	}
	return set
}

// resolve works out a type's moves and kind, after those of the type that it grows from.
func (set *PieceSet) resolve(t *PieceType) {
	if t.Kind != NoRole {
		return
	}
	added, _ := betza.Parse(t.Moves)
	var safe []betza.Ray
	if t.From == "" {
		t.Kind, t.MayBeUnmoved = t.Role, true
	} else {
		parent := set.Type(set.RoleNamed(t.From))
		set.resolve(parent)
		t.Parent, t.Kind, t.Swaps = parent.Role, parent.Kind, t.Swap || parent.Swaps
		t.MayBeUnmoved = parent.MayBeUnmoved && (t.Earned == ByCheck || t.Earned == ByFirstCheck)
		t.Rays, t.waryRays, safe = parent.Rays, parent.waryRays, parent.safeRays
	}
	t.Rays = betza.Tidy(slices.Concat(t.Rays, added))
	if t.Wary && t.Kind == King && set.royal {
		t.waryRays, t.safeRays = slices.Concat(t.waryRays, added), safe
	} else {
		t.safeRays = slices.Concat(safe, added)
	}
	t.compileMoves(set.walls)
	if set.appraise(t); t.Kind == King && !set.royal {
		set.dethrone(t)
	}
}

// index enters a type in the set's own tables.
func (set *PieceSet) index(t *PieceType) {
	role := t.Role
	set.families[role], set.surpluses[role] = t.Family, int32(t.Surplus)
	if role > King || !t.Standard || !t.orthodox {
		set.special = set.special.With(role)
	}
	if t.Standard {
		set.standard = set.standard.With(role)
	}
	if set.invents = set.invents || !t.Standard; t.DoubleSteps {
		set.doubleSteppers = set.doubleSteppers.With(role)
	}
	set.attacks[role], set.addedLeaps[role] = t.attacks, addedLeapsOf(t)
	if t.Swaps {
		set.swappers = set.swappers.With(role)
	}
	extra := t.Rays
	if t.orthodox {
		extra = betza.Without(t.Rays, standardRays(t.Kind))
	} else {
		set.unorthodox = set.unorthodox.With(role)
	}
	for _, ray := range extra {
		set.indexAttack(ray)
	}

	if t.Parent == NoRole || t.Unearnable {
		return
	}
	t.prey = set.preyOf(t.Prey)
	set.deeds[t.Parent].add(t, &set.geometry)
	parent := set.Type(t.Parent)
	parent.Ranks = append(parent.Ranks, t)
	slices.SortFunc(parent.Ranks, func(a, b *PieceType) int { return cmp.Compare(a.Name, b.Name) })
	if t.Opening && t.Parent == Pawn {
		set.Opening = role
	}
}

func (set *PieceSet) indexAttack(ray betza.Ray) {
	if !ray.Captures() {
		return
	}
	for _, c := range [...]Colour{White, Black} {
		back := walkOf(ray, c.Other())
		for s := range NoSquare {
			origins := back.line[s]
			set.extraOrigins[c][s] |= origins
			if ray.Way == betza.Plain {
				origins &^= back.from(s, 1).Bit()
			}
			set.blockableOrigins[c][s] |= origins
		}
	}
}

func (set *PieceSet) preyOf(prey string) (roles Roles) {
	for t := range set.All() {
		anyone := prey == "" || prey == AnyPrey || prey == Officers && t.Kind != Pawn
		if anyone || strings.IndexByte(prey, set.Type(t.Kind).Letter) >= 0 {
			roles = roles.With(t.Role)
		}
	}
	return roles
}

// Declared returns what the set was compiled from.
func (set *PieceSet) Declared() Declared { return set.declared }

// Invents reports whether some piece or rank is added or changed.
func (set *PieceSet) Invents() bool { return set.invents }

// Type returns what a role is. For [NoRole] that is the zero PieceType.
func (set *PieceSet) Type(r Role) *PieceType { return &set.types[r%RoleLimit] }

// Worth returns a role's Family and Surplus, from tables that are small enough for a search to keep at hand.
func (set *PieceSet) Worth(r Role) (family Role, surplus int) {
	return set.families[r%RoleLimit], int(set.surpluses[r%RoleLimit])
}

// All yields the game's pieces and ranks, in the order of their roles.
func (set *PieceSet) All() iter.Seq[*PieceType] {
	return func(yield func(*PieceType) bool) {
		for r := range set.types {
			if set.types[r].Name != "" && !yield(&set.types[r]) {
				return
			}
		}
	}
}

// RoleNamed returns the role with a name, or [NoRole].
func (set *PieceSet) RoleNamed(name string) Role {
	for t := range set.All() {
		if t.Name == name {
			return t.Role
		}
	}
	return NoRole
}

// PieceOf returns the piece with a FEN letter, or one of [NoRole].
func (set *PieceSet) PieceOf(letter byte) Piece {
	switch {
	case letter >= 'A' && letter <= 'Z':
		return Piece{set.letters[letter-'A'], White}
	case letter >= 'a' && letter <= 'z':
		return Piece{set.letters[letter-'a'], Black}
	default:
		return Piece{}
	}
}

// RolesOf returns the roles that have some letters.
func (set *PieceSet) RolesOf(letters string) (roles Roles) {
	for i := range len(letters) {
		roles = roles.With(set.PieceOf(letters[i]).Role)
	}
	return roles
}

// Letter returns a piece's letter in FEN: upper case for White, lower for Black.
func (set *PieceSet) Letter(piece Piece) byte {
	return set.Type(piece.Role).Letter + byte(piece.Colour)*('a'-'A')
}

// Earnable reports whether any rank is earned by a deed.
func (set *PieceSet) Earnable(deed Deed) bool {
	for t := range set.All() {
		if t.Earned == deed && !t.Unearnable && (set.royal || deed != ByCheck && deed != ByFirstCheck) {
			return true
		}
	}
	return false
}
