package board

import (
	"sync"

	"github.com/houserook/houserook/internal/core/betza"
)

// A moveTable holds some rays of one colour's piece, for every square. Leaps are
// looked up, slides are cut from a rook's and a bishop's, and the rest from their lines.
type moveTable struct {
	at    [64]struct{ leaps, straight, diagonal, all Bitboard }
	walks []walk
}

func tablesOf(rays []betza.Ray, walls Bitboard) (tables [2]*moveTable) {
	for _, c := range [...]Colour{White, Black} {
		t := &moveTable{}
		for _, ray := range rays {
			t.add(walkOf(ray, c).within(walls))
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
		at.all |= w.line[s]
		if w.way == betza.Plain {
			at.leaps |= w.from(s, 1).Bit() & w.line[s]
		}
		if slides && w.files*w.ranks == 0 {
			at.straight |= w.line[s]
		} else if slides {
			at.diagonal |= w.line[s]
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
		if w := &t.walks[i]; w.line[s&63] != 0 {
			set |= w.targets(s, occupied)
		}
	}
	return set
}

// reaches reports whether a square is among the targets.
func (t *moveTable) reaches(from, to Square, occupied Bitboard) bool {
	at := &t.at[from&63]
	return at.all.Has(to) && (at.leaps.Has(to) || t.targets(from, occupied).Has(to))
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

// A walk is a ray in the board's own directions, whose squares come in the order of their numbers, or the reverse.
type walk struct {
	step
	reach int
	way   betza.Way
	line  *[64]Bitboard // the squares that it could reach from each, with nothing in the way
}

// lines holds the line of every walk that has been made, so that tables share them. There are a few hundred at most.
var lines sync.Map

func walkOf(ray betza.Ray, c Colour) walk {
	w := walk{step: stepOf(ray, c), reach: ray.Range}
	known, ok := lines.Load(w)
	if !ok {
		var line [64]Bitboard
		for s := range NoSquare {
			for n := 1; n <= w.reach; n++ {
				line[s] |= w.from(s, n).Bit()
			}
		}
		known, _ = lines.LoadOrStore(w, &line)
	}
	w.way, w.line = ray.Way, known.(*[64]Bitboard)
	return w
}

// within cuts the walk's lines off at walls. Unlike a piece, a wall is nothing to hop over.
func (w walk) within(walls Bitboard) walk {
	if walls == 0 {
		return w
	}
	line := *w.line
	for s := range NoSquare {
		line[s] = w.upTo(line[s], walls) &^ walls
	}
	w.line = &line
	return w
}

// targets returns the squares of its line from s that the walk reaches.
func (w *walk) targets(s Square, occupied Bitboard) Bitboard {
	line := w.line[s&63]
	switch w.way {
	case betza.Plain:
		return w.upTo(line, occupied)
	case betza.Lame:
		if occupied.Has(w.blocker(s)) {
			return 0
		}
		return line
	case betza.Cannon:
		return w.upTo(line&^w.upTo(line, occupied), occupied)
	default:
		return w.upTo(line&^w.upTo(line, occupied), Everywhere)
	}
}

// upTo cuts a line off after its first stop.
func (w *walk) upTo(line, stops Bitboard) Bitboard {
	switch stops &= line; {
	case stops == 0:
		return line
	case w.ranks*8+w.files > 0:
		return line & (stops ^ (stops - 1))
	default:
		return line &^ (stops.Last().Bit() - 1)
	}
}

// blocker returns the square that a lame leap needs empty: its middle, or a knight's straight first step.
func (w *walk) blocker(s Square) Square { return step{w.files / 2, w.ranks / 2}.from(s, 1) }
