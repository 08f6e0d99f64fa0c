package board

import (
	"cmp"
	"slices"

	"github.com/houserook/houserook/internal/core/betza"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/prose"
)

// A PieceType is a piece or a rank of one game: its declaration, and all that follows from it.
type PieceType struct {
	Declaration
	Role   Role
	Parent Role // what a rank grows from
	Kind   Role // the piece at the root of that; a piece is its own kind
	// Family is the one of the six whose bitboard holds it: its kind or, for an added
	// kind or a king that is not royal, the nearest officer in worth. It is a guide for searches, and no rule reads it.
	Family Role
	Ranks  []*PieceType // those that it can earn, in order of name

	Rays  []betza.Ray // all its moves, the inherited ones too
	Swaps bool
	// MayBeUnmoved is set unless it is a rank that takes a move to earn.
	MayBeUnmoved bool
	// What a pawn's kind may do. One that retreats may stand on its first row.
	DoubleSteps, TakesEnPassant, Retreats bool

	// Standard is set for one of the six or the seven that moves as it usually does.
	Standard bool
	// Value is an estimate of its worth, in hundredths of a pawn. A king's counts only its added moves.
	Value int
	// Surplus is how far that is above the usual value of its family.
	Surplus int

	steps, attacks [2]*moveTable // by colour
	orthodox       bool          // it has every move of the standard piece of its kind
	stepsSideways2 bool          // as a king does to castle
	prey           Roles

	// A king's rays that may not cross an attacked square, and its others.
	waryRays, safeRays []betza.Ray
}

// String returns what people read: its title, or else its name, with a capital for a rank.
func (t *PieceType) String() string {
	if t.Title == "" && t.Ranked() {
		return prose.Capital(t.Name)
	}
	return cmp.Or(t.Title, t.Name)
}

// Noun is that title, for a message to put into the reader's language.
func (t *PieceType) Noun() message.Noun { return message.Noun{English: t.String()} }

// Ranked reports whether it is a rank.
func (t *PieceType) Ranked() bool { return t.Parent != NoRole }

// Orthodox reports whether it has every move of the standard piece of its kind.
func (t *PieceType) Orthodox() bool { return t.orthodox }

// Attacks returns the squares on which a piece of this type on s could capture.
func (t *PieceType) Attacks(c Colour, s Square, occupied Bitboard) Bitboard {
	return t.attacks[c&1].targets(s, occupied)
}

// Steps returns the empty squares that it could move to, the double step aside.
func (t *PieceType) Steps(c Colour, s Square, occupied Bitboard) Bitboard {
	return t.steps[c&1].targets(s, occupied) &^ occupied
}

func (t *PieceType) compileMoves(walls Bitboard) {
	moving, capturing := onlyRays(t.Rays, betza.Ray.Moves), onlyRays(t.Rays, betza.Ray.Captures)
	t.steps = tablesOf(moving, walls)
	if t.attacks = t.steps; !slices.Equal(moving, capturing) {
		t.attacks = tablesOf(capturing, walls)
	}
	has := func(files, rows int, mode betza.Mode) bool {
		return len(betza.Without([]betza.Ray{{Files: files, Rows: rows, Range: 1, Mode: mode}}, t.Rays)) == 0
	}
	for _, r := range t.Rays {
		t.Retreats = t.Retreats || r.Rows < 0
		across := max(r.Files, -r.Files)
		t.stepsSideways2 = t.stepsSideways2 || r.Rows == 0 && (across == 2 || across == 1 && r.Range > 1)
	}
	t.DoubleSteps = t.Kind == Pawn && !t.Retreats && has(0, 1, betza.MoveOnly)
	t.TakesEnPassant = t.Kind == Pawn && has(-1, 1, betza.CaptureOnly) && has(1, 1, betza.CaptureOnly)
	t.orthodox = t.Kind <= King && len(betza.Without(standardRays(t.Kind), t.Rays)) == 0
	if t.Role < FirstAdded {
		usual := standardRays(t.Role)
		t.Standard = t.orthodox && slices.Equal(t.Rays, usual) && t.Swaps == standard[t.Role-1].Swap
	}
}

// standardRays returns the usual moves of one of the six or the seven.
func standardRays(role Role) []betza.Ray {
	d := standard[role-1]
	rays, _ := betza.Parse(d.Moves)
	if parent := slices.IndexFunc(standard[:], func(other Declaration) bool { return other.Name == d.From }); parent >= 0 {
		rays = betza.Tidy(append(rays, standardRays(Role(parent+1))...))
	}
	return rays
}

func onlyRays(rays []betza.Ray, keep func(betza.Ray) bool) []betza.Ray {
	return slices.DeleteFunc(slices.Clone(rays), func(r betza.Ray) bool { return !keep(r) })
}
