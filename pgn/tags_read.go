package pgn

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/rules"
)

// The tags that carry a rule set.
const (
	variantTag     = "Variant"
	houseRulesTag  = "HouseRules"
	setUpTag       = "SetUp"
	fenTag         = "FEN"
	timeControlTag = "TimeControl"
)

// variants gives the preset for the Variant tag's other spellings, in small letters and digits alone.
var variants = map[string]string{
	"": "chess", "standard": "chess", "chess": "chess", "normal": "chess", "classical": "chess",
	"orthodox": "chess", "fromposition": "chess", "odds": "chess", "oddschess": "chess",
	"regular": "chess", "regularchess": "chess", "standardchess": "chess", "normalchess": "chess", "none": "chess",
	"chess960": "chess960", "960": "chess960", "frc": "chess960", "fischerandom": "chess960",
	"fischerrandom": "chess960", "fischerrandomchess": "chess960", "wildfr": "chess960", "freestyle": "chess960",
	"3check": "three-check", "koth": "king-of-the-hill", "zh": "crazyhouse", "atomicchess": "atomic", "hordechess": "horde",
}

var standard = sync.OnceValue(func() rules.Set { return rules.Default(rules.BaseChess) })

// A gameSetup is what a game's tags say of how it is played.
type gameSetup struct {
	set   rules.Set
	start string // the first action of a Chess960 game, if the FEN tag gives it
}

// tagError is a fault in the tag of that name.
type tagError struct {
	name string
	err  error
}

func (e *tagError) Error() string { return e.In() }

func (e *tagError) In(languages ...string) string {
	return message.New("pgn.in-tag", "Name", e.name, "Cause", e.err).In(languages...)
}
func (e *tagError) Unwrap() error { return e.err }

// ruleTags are the values of the tags that say how a game is played.
type ruleTags struct{ houseRules, variant, timeControl, fen string }

func ruleTagsOf(tags []Tag) ruleTags {
	return ruleTags{tagValue(tags, houseRulesTag), tagValue(tags, variantTag), tagValue(tags, timeControlTag), tagValue(tags, fenTag)}
}

func (t ruleTags) read() (gameSetup, *tagError) {
	var h gameSetup
	var err error
	if t.houseRules != "" {
		if h.set, err = rules.ParseLink(t.houseRules); err != nil {
			return h, &tagError{houseRulesTag, err}
		}
	} else {
		if h.set, err = readVariant(t.variant); err != nil {
			return h, &tagError{variantTag, err}
		}
		h.set.Clock = readTimeControl(t.timeControl)
	}
	if fen := strings.Join(strings.Fields(t.fen), " "); fen != "" && fen != "?" {
		if err := h.startFrom(fen, t.variant == "" && t.houseRules == ""); err != nil {
			return h, &tagError{fenTag, err}
		}
	}
	return h, nil
}

func readVariant(name string) (rules.Set, error) {
	preset := variants[strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)]
	if preset == "chess" {
		return standard(), nil
	}
	set, ok := rules.Preset(cmp.Or(preset, name))
	if !ok {
		return set, message.New("pgn.variant", "Name", fmt.Sprintf("%.60q", name))
	}
	return set, nil
}

const secondsADay = 24 * 60 * 60

// readTimeControl returns the clock of a rule set for "300+3", "300" or
// "1/259200", or "" where a rule set has no such clock.
func readTimeControl(text string) string {
	if perMove, ok := strings.CutPrefix(text, "1/"); ok {
		if seconds, _ := strconv.Atoi(perMove); seconds%secondsADay == 0 {
			return validClock(strconv.Itoa(seconds/secondsADay) + "d")
		}
		return ""
	}
	initial, increment, found := strings.Cut(text, "+")
	if !found {
		increment = "0"
	}
	if text == "" || text[0] < '0' || text[0] > '9' {
		return ""
	}
	seconds, err := strconv.Atoi(initial)
	extra, extraErr := strconv.Atoi(increment)
	if err != nil || extraErr != nil {
		return ""
	}
	return validClock(strconv.FormatFloat(float64(seconds)/60, 'g', -1, 64) + "+" + strconv.Itoa(extra))
}

func validClock(clock string) string {
	if _, err := rules.ParseClock(clock); err != nil {
		return ""
	}
	return clock
}

// startFrom makes fen the start position, in the rules or as the Chess960 draw.
// Where no tag names the rules, castling rights that only Chess960 could have make it Chess960.
func (h *gameSetup) startFrom(fen string, unnamed bool) error {
	usual := compile.Valid(h.set)
	variant := usual.Variant
	variant.Chess960 = variant.Chess960 || unnamed && board.LooksLikeChess960(fen, variant)
	p, err := board.ParseFEN(fen, variant)
	if err != nil {
		return err
	}
	if usual.DrawsStart {
		if number, ok := startNumbers()[firstRow(&p)]; ok && samePosition(board.Start(number, variant), p) {
			h.start = startWord + strconv.Itoa(number)
		} else {
			h.set.Chess.Start = p.StartFEN()
		}
		return nil
	}
	// In Advanced Chess even the usual position, given as a FEN, means that no ranks are chosen.
	if !samePosition(usual.Start, p) || usual.SetupRanks > 0 {
		h.set.Chess.Start = fen
		if variant.Chess960 {
			h.set.Chess.Start = p.StartFEN()
		}
	}
	return nil
}

func samePosition(a, b board.Position) bool { return a.FEN() == b.FEN() }

// startNumbers finds a Chess960 start by its first row.
var startNumbers = sync.OnceValue(func() map[[8]board.Role]int {
	numbers := make(map[[8]board.Role]int, board.Starts)
	for number := range board.Starts {
		p := board.Start(number, board.Variant{Chess960: true})
		numbers[firstRow(&p)] = number
	}
	return numbers
})

func firstRow(p *board.Position) (roles [8]board.Role) {
	for file := range roles {
		roles[file] = p.Role(board.At(file, 0))
	}
	return roles
}
