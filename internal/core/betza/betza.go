// Package betza reads and writes Betza's notation for how a piece moves, such
// as "QN" for the amazon or "mRcpR" for the cannon.
package betza

import (
	"cmp"
	"slices"
)

// Unlimited is the range of a ray that runs to the edge of any board.
const Unlimited = 7

// A Ray is one direction of a piece's movement, as its owner sees it.
type Ray struct {
	Files int  `json:"files" doc:"One step goes so many files to the owner's right, or if negative, left." minimum:"-3" maximum:"3"`
	Rows  int  `json:"rows" doc:"And so many rows forward, or if negative, back." minimum:"-3" maximum:"3"`
	Range int  `json:"range" doc:"The most steps, over empty squares: 1 for a leap, 7 for no limit." minimum:"1" maximum:"7"`
	Mode  Mode `json:"mode,omitempty" enum:"move,capture" doc:"Set if it may only move to an empty square, or only capture."`
	Way   Way  `json:"way,omitempty" enum:"lame,cannon,grasshopper"`
}

// Mode says what a ray may do where it lands.
type Mode string

// The modes.
const (
	MoveOrCapture Mode = ""
	MoveOnly      Mode = "move"
	CaptureOnly   Mode = "capture"
)

// Way says how a ray treats the pieces on its way, where that is not as a knight or a rook does.
type Way string

// The ways.
const (
	Plain       Way = ""
	Lame        Way = "lame"        // a leap that a piece on the way blocks
	Cannon      Way = "cannon"      // jumps exactly one piece, and slides on
	Grasshopper Way = "grasshopper" // lands just behind the first piece in its line
)

// Moves reports whether the ray may end on an empty square.
func (r Ray) Moves() bool { return r.Mode != CaptureOnly }

// Captures reports whether the ray may end on an enemy piece.
func (r Ray) Captures() bool { return r.Mode != MoveOnly }

// Covers reports whether every move of other is one of r's too.
func (r Ray) Covers(other Ray) bool {
	return r.Files == other.Files && r.Rows == other.Rows && r.Range >= other.Range &&
		(r.Mode == MoveOrCapture || r.Mode == other.Mode) && (r.Way == other.Way || r.Way == Plain && other.Way == Lame)
}

// Without returns what some rays can do that the others can't. A longer ray is kept whole.
func Without(rays, others []Ray) (rest []Ray) {
	for _, r := range rays {
		lacks := func(mode Mode) bool {
			return !slices.ContainsFunc(others, func(other Ray) bool { return other.Covers(Ray{r.Files, r.Rows, r.Range, mode, r.Way}) })
		}
		moves, captures := r.Moves() && lacks(MoveOnly), r.Captures() && lacks(CaptureOnly)
		if moves != captures {
			r.Mode = map[bool]Mode{true: MoveOnly, false: CaptureOnly}[moves]
		}
		if moves || captures {
			rest = append(rest, r)
		}
	}
	return rest
}

// Tidy returns the same moves as the fewest rays, in a fixed order.
func Tidy(rays []Ray) []Ray {
	all := slices.Clone(rays)
	for _, r := range rays {
		if r.Mode == MoveOnly && slices.Contains(rays, Ray{r.Files, r.Rows, r.Range, CaptureOnly, r.Way}) {
			all = append(all, Ray{r.Files, r.Rows, r.Range, MoveOrCapture, r.Way})
		}
	}
	slices.SortFunc(all, func(a, b Ray) int {
		return cmp.Or(b.Rows-a.Rows, a.Files-b.Files, a.Range-b.Range, cmp.Compare(a.Way, b.Way), cmp.Compare(a.Mode, b.Mode))
	})
	all = slices.Compact(all)
	return slices.DeleteFunc(slices.Clone(all), func(r Ray) bool {
		return slices.ContainsFunc(all, func(other Ray) bool { return other != r && other.Covers(r) })
	})
}

// A step is a leap in one direction.
type step struct{ files, rows int }

// An atom is a letter for one leap in every direction.
type atom struct {
	letter      byte
	long, short int
}

var atoms = []atom{{'W', 1, 0}, {'F', 1, 1}, {'D', 2, 0}, {'N', 2, 1}, {'A', 2, 2}, {'H', 3, 0}, {'C', 3, 1}, {'Z', 3, 2}, {'G', 3, 3}}

// steps lists the atom's four or eight directions.
func (a atom) steps() (all []step) {
	for _, s := range []step{{a.short, a.long}, {a.long, a.short}} {
		for _, turned := range []step{s, {-s.files, s.rows}, {s.files, -s.rows}, {-s.files, -s.rows}} {
			if !slices.Contains(all, turned) {
				all = append(all, turned)
			}
		}
	}
	return all
}

// directions lists the prefixes that an atom takes, the wider before the narrower.
func (a atom) directions() []string {
	switch a.short {
	case 0:
		return []string{"f", "b", "l", "r", "v", "s"}
	case a.long:
		return []string{"f", "b", "l", "r", "fl", "fr", "bl", "br", "lf", "rf", "lb", "rb"}
	default:
		return []string{
			"fh", "bh", "lh", "rh", "v", "s", "f", "b", "l", "r", "fs", "bs", "lv", "rv",
			"fl", "fr", "bl", "br", "lf", "rf", "lb", "rb", "ff", "bb", "ll", "rr",
		}
	}
}

// leads reports whether a step lies in a direction. Of two letters, the second
// picks a pair of steps or more, and the first picks among those.
func (s step) leads(direction string) bool {
	across, along := max(s.files, -s.files), max(s.rows, -s.rows)
	towards := map[byte]bool{'f': s.rows > 0, 'b': s.rows < 0, 'l': s.files < 0, 'r': s.files > 0, 'v': true, 's': true, 'h': true}
	last := direction[len(direction)-1]
	switch last {
	case 'f', 'b', 'v':
		return towards[direction[0]] && towards[last] && along >= across
	case 'l', 'r', 's':
		return towards[direction[0]] && towards[last] && across >= along
	default:
		return towards[direction[0]]
	}
}
