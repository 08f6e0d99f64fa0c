package rulebook

import (
	"cmp"
	"slices"

	"github.com/houserook/houserook/internal/core/betza"
	"github.com/houserook/houserook/internal/text/message"
)

// Moves words how a piece moves.
func Moves(rays []betza.Ray, languages ...string) string {
	w := writer{Speaker: languages}
	return cmp.Or(w.describeRays(rays, false), w.Say("moves.none"))
}

// describeRays gives a sentence for each manner of moving. With also, they tell of moves that are added to others.
func (w writer) describeRays(rays []betza.Ray, also bool) string {
	var all []string
	for _, mode := range []betza.Mode{betza.MoveOrCapture, betza.MoveOnly, betza.CaptureOnly} {
		for i, group := range groupsOf(rays, mode) {
			all = append(all, sentenceFor(mode, w.manner(group), also || i > 0).In(w.Speaker...))
		}
	}
	return sentences(all...)
}

// groupsOf sorts the rays of one mode into groups that differ only in direction.
func groupsOf(rays []betza.Ray, mode betza.Mode) (groups [][]betza.Ray) {
	for _, r := range rays {
		if r.Mode != mode {
			continue
		}
		long, short := shape(r)
		i := slices.IndexFunc(groups, func(group []betza.Ray) bool {
			otherLong, otherShort := shape(group[0])
			return group[0].Range == r.Range && group[0].Way == r.Way && otherLong == long && (otherShort == short || onLine(r) && onLine(group[0]))
		})
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], r)
	}
	slices.SortStableFunc(groups, func(a, b []betza.Ray) int { return b[0].Range - a[0].Range })
	return groups
}

// shape returns the longer and the shorter side of a ray's step.
func shape(r betza.Ray) (long, short int) {
	return max(abs(r.Files), abs(r.Rows)), min(abs(r.Files), abs(r.Rows))
}

func abs(n int) int { return max(n, -n) }

// onLine reports whether a ray runs along a rank, file or diagonal.
func onLine(r betza.Ray) bool {
	long, short := shape(r)
	return short == 0 || short == long
}

func sentenceFor(mode betza.Mode, how string, also bool) *message.Message {
	switch {
	case mode == betza.MoveOnly && also:
		return message.New("moves.also-moves", "How", how)
	case mode == betza.MoveOnly:
		return message.New("moves.moves", "How", how)
	case mode == betza.CaptureOnly && also:
		return message.New("moves.also-captures", "How", how)
	case mode == betza.CaptureOnly:
		return message.New("moves.captures", "How", how)
	case also:
		return message.New("moves.also-both", "How", how)
	}
	return message.New("moves.both", "How", how)
}

// manner words how far, where and over what a group of rays goes.
func (w writer) manner(group []betza.Ray) string {
	r := group[0]
	long, _ := shape(r)
	var leap string
	switch where := w.directions(group); {
	case r.Way == betza.Cannon:
		return w.Say("moves.cannon", "Where", where)
	case r.Way == betza.Grasshopper:
		return w.Say("moves.grasshopper", "Where", where)
	case long == 1 && r.Range == betza.Unlimited:
		return w.Say("moves.slide", "Where", where)
	case long == 1:
		return w.Say("moves.steps", "Count", r.Range, "Where", where)
	case onLine(r):
		leap = w.Say("moves.leap-on-line", "Squares", long, "Where", where)
	default:
		leap = where
	}
	switch {
	case r.Way == betza.Lame && onLine(r):
		return w.Say("moves.lame", "Leap", leap)
	case r.Way == betza.Lame:
		return w.Say("moves.lame-knight", "Leap", leap)
	case r.Range == betza.Unlimited:
		return w.Say("moves.rider", "Leap", leap)
	}
	return w.Say("moves.leaps", "Count", r.Range, "Leap", leap)
}

// A compass is a set of the eight lines from a square.
type compass uint8

const (
	ahead compass = 1 << iota
	back
	left
	right
	aheadLeft
	aheadRight
	backLeft
	backRight

	straight = ahead | back | left | right
)

// lines holds the compass point of a step, by the signs of its rows and its files.
var lines = [3][3]compass{{backLeft, back, backRight}, {left, 0, right}, {aheadLeft, ahead, aheadRight}}

// compassWords has the wider sets before their parts.
var compassWords = []struct {
	set   compass
	words *message.Message
}{
	{^compass(0), message.New("moves.any-direction")},
	{straight, message.New("moves.straight")},
	{^straight, message.New("moves.diagonal")},
	{ahead, message.New("moves.ahead")},
	{aheadLeft | aheadRight, message.New("moves.diagonal-ahead")},
	{aheadLeft, message.New("moves.ahead-left")},
	{aheadRight, message.New("moves.ahead-right")},
	{left | right, message.New("moves.sideways")},
	{left, message.New("moves.left")},
	{right, message.New("moves.right")},
	{back, message.New("moves.back")},
	{backLeft | backRight, message.New("moves.diagonal-back")},
	{backLeft, message.New("moves.back-left")},
	{backRight, message.New("moves.back-right")},
}

func (w writer) directions(group []betza.Ray) string {
	if !onLine(group[0]) {
		return w.crookedLeaps(group)
	}
	var set compass
	for _, r := range group {
		long, _ := shape(r)
		set |= lines[r.Rows/long+1][r.Files/long+1]
	}
	var parts []string
	for _, c := range compassWords {
		if set&c.set == c.set {
			parts, set = append(parts, c.words.In(w.Speaker...)), set&^c.set
		}
	}
	return message.Or(parts...).In(w.Speaker...)
}

// crookedLeaps words leaps like the knight's.
func (w writer) crookedLeaps(group []betza.Ray) string {
	if long, short := shape(group[0]); len(group) == 8 {
		return w.Say("moves.crooked", "Long", long, "Short", short)
	}
	var parts []string
	for _, r := range group {
		side := message.New("moves.right")
		mirrored := slices.ContainsFunc(group, func(other betza.Ray) bool { return other.Rows == r.Rows && other.Files == -r.Files })
		switch {
		case mirrored && r.Files > 0:
			continue
		case mirrored:
			side = message.New("moves.either-side")
		case r.Files < 0:
			side = message.New("moves.left")
		}
		leap := message.New("moves.crooked-ahead", "Rows", r.Rows, "Files", abs(r.Files), "Side", side)
		if r.Rows < 0 {
			leap = message.New("moves.crooked-back", "Rows", -r.Rows, "Files", abs(r.Files), "Side", side)
		}
		parts = append(parts, leap.In(w.Speaker...))
	}
	return message.Or(parts...).In(w.Speaker...)
}
