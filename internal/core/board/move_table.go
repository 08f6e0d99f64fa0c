package board

import "github.com/houserook/houserook/internal/core/betza"

// A moveTable holds some rays of one colour's piece, for every square. Leaps are
// looked up, slides are cut from a rook's and a bishop's, and the rest are walked.
type moveTable struct {
	at    [64]struct{ leaps, straight, diagonal Bitboard }
	walks []walk
}

func tablesOf(rays []betza.Ray) (tables [2]*moveTable) {
	for _, c := range [...]Colour{White, Black} {
		t := &moveTable{}
		for _, ray := range rays {
			t.add(walk{stepOf(ray, c), ray.Range, ray.Way})
		}
		tables[c] = t
	}
	return tables
}

// stepOf turns a ray round for Black.
func stepOf(ray betza.Ray, c Colour) step {
	if c == Black {
		return step{-ray.Files, -ray.Rows}
	}
	return step{ray.Files, ray.Rows}
}

func (t *moveTable) add(w walk) {
	slides := w.way == betza.Plain && w.reach > 1 && max(w.files, -w.files, w.ranks, -w.ranks) == 1
	if !slides && (w.way != betza.Plain || w.reach > 1) {
		t.walks = append(t.walks, w)
	}
	for s := range NoSquare {
		at := &t.at[s]
		if w.way == betza.Plain {
			at.leaps |= w.from(s, 1).Bit()
		}
		if slides && w.files*w.ranks == 0 {
			at.straight |= w.targets(s, 0)
		} else if slides {
			at.diagonal |= w.targets(s, 0)
		}
	}
}

// targets returns the squares that the rays reach from s, full or empty.
func (t *moveTable) targets(s Square, occupied Bitboard) Bitboard {
	at := &t.at[s&63]
	set := at.leaps
	if at.straight != 0 {
		set |= at.straight & RookAttacks(s, occupied)
	}
	if at.diagonal != 0 {
		set |= at.diagonal & BishopAttacks(s, occupied)
	}
	for i := range t.walks {
		set |= t.walks[i].targets(s, occupied)
	}
	return set
}

// way returns the squares on which a piece could bar or open a ray from one square to another.
func (t *moveTable) way(from, to Square) Bitboard {
	set := Between(from, to)
	for _, w := range t.walks {
		if w.way == betza.Lame && w.from(from, 1) == to {
			set |= w.blocker(from).Bit()
		} else if line := slide(from, to.Bit(), []step{w.step}); line.Has(to) {
			set |= line &^ to.Bit()
		}
	}
	return set
}

// A walk is a ray in the board's own directions, followed a step at a time.
type walk struct {
	step
	reach int
	way   betza.Way
}

func (w *walk) targets(s Square, occupied Bitboard) (set Bitboard) {
	to, left := w.from(s, 1), w.reach
	switch w.way {
	case betza.Lame:
		if occupied.Has(w.blocker(s)) {
			return 0
		}
	case betza.Cannon, betza.Grasshopper:
		for to != NoSquare && !occupied.Has(to) {
			to = w.from(to, 1)
		}
		if to != NoSquare {
			to = w.from(to, 1)
		}
		if w.way == betza.Grasshopper {
			left = 1
		}
	}
	for ; to != NoSquare && left > 0; to, left = w.from(to, 1), left-1 {
		if set |= to.Bit(); occupied.Has(to) {
			break
		}
	}
	return set
}

// blocker returns the square that a lame leap needs empty: its middle, or a knight's straight first step.
func (w *walk) blocker(s Square) Square { return step{w.files / 2, w.ranks / 2}.from(s, 1) }
