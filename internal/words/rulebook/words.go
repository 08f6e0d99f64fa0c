package rulebook

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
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
