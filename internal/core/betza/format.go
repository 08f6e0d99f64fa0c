package betza

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/houserook/houserook/internal/text/message"
)

// Format writes rays in the notation, briefly, so that [Parse] gives the same moves.
func Format(rays []Ray) (string, error) {
	// A group is the rays of one atom that differ only in direction.
	type group struct {
		atom  int
		reach int
		mode  Mode
		way   Way
	}
	steps := map[group][]step{}
	for _, r := range Tidy(rays) {
		s := step{r.Files, r.Rows}
		i := slices.IndexFunc(atoms, func(a atom) bool { return slices.Contains(a.steps(), s) })
		if i < 0 || r.Range < 1 || r.Range > Unlimited || !atoms[i].allows(r.Way, r.Range) {
			return "", message.New("betza.no-such-ray", "Files", r.Files, "Rows", r.Rows)
		}
		g := group{i, r.Range, r.Mode, r.Way}
		steps[g] = append(steps[g], s)
	}
	groups := slices.SortedFunc(maps.Keys(steps), func(a, b group) int {
		return cmp.Or(cmp.Compare(a.way, b.way), b.reach-a.reach, a.atom-b.atom, cmp.Compare(b.mode, a.mode))
	})

	var parts []string
	for _, g := range groups {
		prefix := map[Mode]string{MoveOnly: "m", CaptureOnly: "c"}[g.mode] + wayLetters[g.way]
		letter := string(atoms[g.atom].letter)
		if diagonal := (group{1, g.reach, g.mode, g.way}); g.atom == 0 && len(steps[g]) == 4 && len(steps[diagonal]) == 4 {
			letter, steps[diagonal] = "K", nil
		}
		for _, direction := range atoms[g.atom].describe(steps[g]) {
			parts = append(parts, direction+prefix+withRange(letter, g.reach))
		}
	}
	return join(parts), nil
}

func withRange(letter string, reach int) string {
	slider := map[string]string{"W": "R", "F": "B", "K": "Q"}[letter]
	switch reach {
	case 1:
		return letter
	case Unlimited:
		return cmp.Or(slider, letter+letter)
	default:
		return cmp.Or(slider, letter) + strconv.Itoa(reach)
	}
}

// describe returns directions that together give just those steps: one for each part to write.
func (a atom) describe(steps []step) (directions []string) {
	if len(steps) == len(a.steps()) {
		return []string{""}
	}
	widestFirst := a.directions()
	slices.SortStableFunc(widestFirst, func(x, y string) int { return len(a.stepsTowards(y)) - len(a.stepsTowards(x)) })
	left := slices.Clone(steps)
	for _, direction := range widestFirst {
		named := a.stepsTowards(direction)
		if !slices.ContainsFunc(named, func(s step) bool { return !slices.Contains(left, s) }) {
			directions = append(directions, direction)
			left = slices.DeleteFunc(left, func(s step) bool { return slices.Contains(named, s) })
		}
	}
	if a.short == 0 && len(directions) > 1 { // a straight leap's add up in one part
		return []string{strings.Join(directions, "")}
	}
	return directions
}

// join puts a space where two parts would read as one doubled letter.
func join(parts []string) (text string) {
	for _, part := range parts {
		if text != "" && text[len(text)-1] == part[0] {
			text += " "
		}
		text += part
	}
	return text
}
