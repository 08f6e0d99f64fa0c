package pgn

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/houserook/houserook/internal/core/board"
)

// readResult returns a result in its usual spelling, or "" if word is none.
func readResult(word string) string {
	switch withHyphens(strings.TrimSuffix(word, ".")) {
	case "1-0", "1:0", "1-O":
		return "1-0"
	case "0-1", "0:1", "O-1":
		return "0-1"
	case "1/2-1/2", "1/2:1/2", "1/2", "½-½", "½:½", "½", "0.5-0.5", "=-=":
		return "1/2-1/2"
	case "*":
		return "*"
	default:
		return ""
	}
}

// forfeits are what tournament programs put in the Result tag of a game that was
// not decided by play, each with the nearest result that the standard has.
var forfeits = map[string]string{
	"0-0": "*", "0:0": "*", "-/-": "*", "-:-": "*",
	"+/-": "1-0", "+:-": "1-0", "+-": "1-0", "-/+": "0-1", "-:+": "0-1", "-+": "0-1",
}

var dashes = strings.NewReplacer("–", "-", "—", "-", "−", "-", "‑", "-")

func withHyphens(word string) string {
	if strings.IndexByte(word, "–"[0]) < 0 { // the byte that every dash starts with
		return word
	}
	return dashes.Replace(word)
}

// cutNumber takes a move number and its dots, or dots alone, off the front of a word.
func cutNumber(word string) (number, rest string) {
	i := 0
	for i < len(word) && word[i] >= '0' && word[i] <= '9' {
		i++
	}
	zero := i > 0 && word[0] == '0' && (!opensWithDots(word[i:]) || strings.HasPrefix(word, "0.5-"))
	if zero || i > 0 && i < len(word) && (word[i] == '-' || word[i] == '/' || word[i] == ':') {
		return "", word // castling, a null move or a result
	}
	for i < len(word) && word[i] == '.' {
		i++
	}
	if strings.HasPrefix(word[i:], "…") {
		i += len("…")
	}
	return word[:i], word[i:]
}

func opensWithDots(text string) bool {
	return strings.HasPrefix(text, ".") || strings.HasPrefix(text, "…")
}

// maxGlyph leaves room above the standard's 255, which some programs go past.
const maxGlyph = 9999

// symbols are the glyphs that books print, by their numbers.
var symbols = map[string]int{
	"!": 1, "?": 2, "!!": 3, "‼": 3, "??": 4, "⁇": 4, "!?": 5, "⁉": 5, "?!": 6, "⁈": 6, "□": 7,
	"=": 10, "∞": 13, "~": 13, "+=": 14, "+/=": 14, "⩲": 14, "=+": 15, "=/+": 15, "⩱": 15,
	"+/-": 16, "±": 16, "-/+": 17, "∓": 17, "+-": 18, "-+": 19, "⨀": 22, "⟳": 32, "↑": 36, "→": 40,
	"=/∞": 44, "⇆": 132, "∆": 140, "⌓": 142, "N": 146, "TN": 146,
}

// readGlyph reads "$14" or a symbol such as "+=".
func readGlyph(word string) (int, bool) {
	if digits, ok := strings.CutPrefix(word, "$"); ok {
		n, err := strconv.Atoi(digits)
		return n, err == nil && n >= 0 && n <= maxGlyph
	}
	n, ok := symbols[withHyphens(word)]
	return n, ok
}

// cutGlyphs takes the symbols off the end of a move, as in "Nf3+!?" and "e5!±".
func cutGlyphs(word string) (move string, glyphs []int) {
	if isNullMove(word) {
		return word, nil
	}
	for i := 2; i < len(word); i++ {
		if letter := word[i] | 0x20; letter >= 'a' && letter <= 'z' || letter >= '0' && letter <= '9' {
			continue
		}
		if glyphs = splitGlyphs(word[i:]); glyphs != nil {
			return word[:i], glyphs
		}
	}
	return word, nil
}

// splitGlyphs reads one symbol, or a judgement of the move and then one of the position.
func splitGlyphs(text string) []int {
	if len(text) > 12 {
		return nil
	}
	if n, ok := readGlyph(text); ok {
		return []int{n}
	}
	verdict := strings.TrimLeft(text, "!?")
	first, ok := readGlyph(text[:len(text)-len(verdict)])
	if second, both := readGlyph(verdict); ok && both {
		return []int{first, second}
	}
	if ok && (verdict == "+" || verdict == "#") {
		return []int{first}
	}
	return nil
}

// isAside reports whether a word only repeats something about the move before it.
func isAside(word string) bool {
	switch strings.TrimRight(word, "+#!?") {
	case "e.p.", "e.p", "ep", "":
		return true
	}
	return false
}

// opensMoves reports whether a line outside any game is movetext, and not prose.
func opensMoves(line string) bool {
	words := strings.FieldsFunc(line[:min(len(line), 80)], func(r rune) bool { return r == ',' || isWideSpace(r) })
	numbered, moves := false, 0
	for _, word := range words {
		number, rest := cutNumber(strings.TrimSuffix(word, "*"))
		numbered = numbered || strings.HasSuffix(number, ".") || strings.HasSuffix(number, "…")
		if i := strings.IndexAny(rest, "{(;$<"); i >= 0 {
			return numbered && i == 0 || moves > 0 || namesSquare(rest[:i])
		}
		if rest == "" {
			continue
		}
		// After a number, a move in a foreign notation still counts, so that it gets its error.
		if move := namesSquare(rest) && (numbered || board.AdvancedChess().Pieces.ReadsAsMove(rest)); !move {
			return moves > 0 && (readResult(word) != "" || rest == NullMove || splitGlyphs(rest) != nil)
		}
		if moves++; numbered || moves == 2 {
			return true
		}
	}
	return moves > 0 || numbered && len(words) == 1 && words[0] == "1."
}

var firstNumber = regexp.MustCompile(`(?:^|[^\w.])(1(?:\.|…))`)

// movesInProse looks for a game in a line of prose, as in "Game 2: 1. d4 d5 0-1".
// It returns where the moves start if they plainly are a game, or else -1 and
// whether they might be.
func movesInProse(line string) (start int, doubtful bool) {
	words := strings.Fields(line)
	last := words[len(words)-1]
	for _, match := range firstNumber.FindAllStringSubmatchIndex(line, 8) {
		if start = match[2]; opensMoves(line[start:]) && len(line) > match[3] {
			_, move := cutNumber(last)
			labelled := strings.HasSuffix(strings.TrimSpace(line[:start]), ":") && (move == "" || board.AdvancedChess().Pieces.ReadsAsMove(move))
			if labelled || readResult(last) != "" {
				return start, false
			}
			return -1, true
		}
	}
	return -1, readResult(last) != "" && slices.ContainsFunc(words, namesSquare)
}

// namesSquare reports whether a word is short and names a square, or castles or passes.
func namesSquare(word string) bool {
	for i := 2; i <= len(word) && len(word) <= 16; i++ {
		if _, ok := board.ParseSquare(word[i-2 : i]); ok {
			return true
		}
	}
	return word == NullMove || strings.HasPrefix(word, "O-O") || strings.HasPrefix(word, "0-0")
}
