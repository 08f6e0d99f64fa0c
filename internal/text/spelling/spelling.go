// Package spelling finds the word that someone probably meant.
package spelling

import (
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/text/message"
)

// longest bounds the work done on a word that is nothing like any other.
const longest = 64

// Nearest returns the known word that is fewest edits from word, if any is near
// enough to be a slip of it, or is the same with a part left off.
func Nearest(word string, known []string) (string, bool) {
	if len(word) > longest {
		return "", false
	}
	word = strings.ToLower(word)
	best, fewest := "", longest
	for _, candidate := range known {
		n := edits(word, candidate)
		slip := n <= max(1, min(len(word), len(candidate))/3)
		if n < fewest && (slip || isPart(word, candidate) || isPart(candidate, word)) {
			best, fewest = candidate, n
		}
	}
	return best, best != ""
}

// isPart reports whether short opens long, or is one of its words.
func isPart(short, long string) bool {
	words := strings.FieldsFunc(long, func(r rune) bool { return r == '_' || r == '-' || r == ' ' })
	return len(short) >= 4 && (strings.HasPrefix(long, short) || slices.Contains(words, short))
}

// Hint says ` (did you mean "x"?)` for the nearest known word, or nothing.
func Hint(word string, known []string) message.Phrase {
	if near, ok := Nearest(word, known); ok {
		return message.New("values.hint", "Text", `"`+near+`"`)
	}
	return message.Nothing
}

// edits counts the insertions, deletions, changes and swaps of neighbours that turn a into b.
func edits(a, b string) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			if i == 0 || j == 0 {
				d[i][j] = i + j
				continue
			}
			change := 1
			if a[i-1] == b[j-1] {
				change = 0
			}
			d[i][j] = min(d[i-1][j]+1, d[i][j-1]+1, d[i-1][j-1]+change)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				d[i][j] = min(d[i][j], d[i-2][j-2]+1)
			}
		}
	}
	return d[len(a)][len(b)]
}
