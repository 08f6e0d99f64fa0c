package rulebook

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/houserook/houserook/internal/board"
)

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

func when(condition bool, text string) string { return either(condition, text, "") }

// sentences joins the parts that aren't empty.
func sentences(parts ...string) string { return strings.Join(present(parts...), " ") }

func present(parts ...string) []string {
	return slices.DeleteFunc(parts, func(part string) bool { return part == "" })
}

// series joins words as a sentence does: "a, b or c".
func series(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " " + conjunction + " " + words[len(words)-1]
}

// count returns "1 card" or "2 cards".
func count(n int, noun string) string { return fmt.Sprintf("%d %s%s", n, noun, when(n != 1, "s")) }

// capital is for this package's own words, which start with an ASCII letter.
func capital(text string) string {
	if text == "" {
		return ""
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

func withArticle(noun string) string {
	return either(strings.ContainsAny(noun[:1], "aeiouAEIOU"), "an ", "a ") + noun
}

// ordinal is for the numbers that a rule may have, which stop short of 100.
func ordinal(n int) string {
	if words := []string{"first", "second", "third", "fourth", "fifth", "sixth", "seventh"}; n <= len(words) {
		return words[n-1]
	}
	if last := n % 10; n > 20 && last >= 1 && last <= 3 {
		return fmt.Sprint(n, []string{"st", "nd", "rd"}[last-1])
	}
	return fmt.Sprint(n, "th")
}

// anyOf names one of the kinds with those letters: "a rook or knight".
func anyOf(letters string) string {
	if len(letters) == len("PNBRQK") {
		return "any piece"
	}
	var names []string
	for i := range len(letters) {
		names = append(names, board.RoleOfLetter(letters[i]).String())
	}
	return either(letters == "K", "the ", "a ") + series(names, "or")
}

// wrap breaks a paragraph into lines for a terminal, hanging them under the bullet.
func wrap(text, bullet string) string {
	const width = 79
	var out strings.Builder
	line := bullet
	for i, word := range strings.Fields(text) {
		if i > 0 && utf8.RuneCountInString(line+word) > width {
			out.WriteString(strings.TrimRight(line, " ") + "\n")
			line = strings.Repeat(" ", len(bullet))
		}
		line += word + " "
	}
	return out.String() + strings.TrimRight(line, " ") + "\n"
}
