package pgn

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/houserook/houserook/rules"
)

// sevenTags is the seven tags that open every exported game, with the values for "unknown".
var sevenTags = [...]Tag{
	{"Event", "?"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "?"}, {"White", "?"}, {"Black", "?"}, {resultTag, "*"},
}

const resultTag = "Result"

// exportTags returns the seven usual tags, then the other tags in ASCII order, with what
// it takes to bring back the rules and the start.
func exportTags(given []Tag, result string, h gameSetup) ([]Tag, error) {
	g := Game{Tags: make([]Tag, 0, len(sevenTags)+len(given))}
	rest := slices.Clone(given)
	for _, tag := range sevenTags {
		if i := tagIndex(rest, tag.Name); i >= 0 {
			tag.Value = cmp.Or(rest[i].Value, tag.Value)
		}
		g.Tags = append(g.Tags, tag)
		rest = slices.DeleteFunc(rest, func(t Tag) bool { return sameName(t.Name, tag.Name) })
	}
	if winner, forfeit := forfeits[withHyphens(g.Tag(resultTag))]; !forfeit || result != "*" && result != winner {
		g.SetTag(resultTag, result)
	}
	g.Tags = append(g.Tags, rest...)

	if !h.isSaidBy(g.Tags) {
		if err := h.say(&g); err != nil {
			return nil, err
		}
	}
	if g.Tag(fenTag) != "" {
		g.SetTag(setUpTag, "1")
	}
	for i, tag := range g.Tags {
		for _, name := range [...]string{variantTag, houseRulesTag, setUpTag, fenTag, timeControlTag} {
			if sameName(tag.Name, name) {
				g.Tags[i].Name = name
			}
		}
	}
	slices.SortStableFunc(g.Tags[len(sevenTags):], func(a, b Tag) int { return cmp.Compare(a.Name, b.Name) })
	return g.Tags, nil
}

func (h *gameSetup) isSaidBy(tags []Tag) bool {
	said, err := ruleTagsOf(tags).read()
	return err == nil && said.start == h.start && reflect.DeepEqual(said.set, h.set)
}

// say replaces a game's tags for the rules: by those that other programs know,
// and by HouseRules too where they fall short.
func (h *gameSetup) say(g *Game) error {
	g.Tags = slices.DeleteFunc(g.Tags, func(t Tag) bool {
		return sameName(t.Name, variantTag) || sameName(t.Name, houseRulesTag) || sameName(t.Name, setUpTag) || sameName(t.Name, fenTag)
	})
	at, err := startCursor(h.set)
	if err == nil && h.start != "" {
		_, err = at.play(h.start)
	}
	if err != nil {
		return err
	}

	if clock, _ := rules.ParseClock(h.set.Clock); clock != (rules.Clock{}) {
		g.SetTag(timeControlTag, timeControl(h.set.Clock, clock))
	} else if readTimeControl(g.Tag(timeControlTag)) != "" {
		g.SetTag(timeControlTag, "-")
	}
	if name := variantName(h.set, at.board.Variant().Chess960); name != "" {
		g.SetTag(variantTag, name)
	}
	if h.start != "" || at.rules.StartsFromFEN {
		g.SetTag(fenTag, at.board.FEN())
	}
	if !h.isSaidBy(g.Tags) {
		g.SetTag(houseRulesTag, h.set.Code())
	}
	return nil
}

func timeControl(text string, clock rules.Clock) string {
	if clock.PerMove > 0 {
		return "1/" + strconv.Itoa(int(clock.PerMove.Seconds()))
	}
	if strings.HasPrefix(text, "0+") { // which starts with one increment
		clock.Initial = 0
	}
	return fmt.Sprintf("%.0f+%.0f", clock.Initial.Seconds(), clock.Increment.Seconds())
}

// variantName returns the nearest variant that has a name, or "" for standard chess.
func variantName(set rules.Set, chess960 bool) string {
	if set.Base != rules.BaseChess {
		return set.Base.Title()
	}
	name, most := "", 0
	if chess960 {
		name, most = "Chess960", 1
	}
	for _, preset := range boardPresets() {
		changes := preset.Changes()
		differs := func(path string) bool {
			ours, _ := set.Get(path)
			theirs, _ := preset.Get(path)
			return path != "name" && !reflect.DeepEqual(ours, theirs)
		}
		if len(changes)-1 > most && !slices.ContainsFunc(changes, differs) {
			name, most = preset.Name, len(changes)-1
		}
	}
	return name
}

// boardPresets are those that change nothing but the rules of the board.
var boardPresets = sync.OnceValue(func() (sets []rules.Set) {
	for _, name := range rules.Presets() {
		if set, _ := rules.Preset(name); set.Base == rules.BaseChess && set.Pieces == nil {
			sets = append(sets, set)
		}
	}
	return sets
})
