// Package spelling finds the word that someone probably meant.
package spelling

import "strings"

// longest bounds the work done on a word that is nothing like any other.
const longest = 64

// Nearest returns the known word that is fewest edits from word, if any is near
// enough to be a slip of it, or holds it as a part.
func Nearest(word string, known []string) (string, bool) {
	if len(word) > longest {
		return "", false
	}
	word = strings.ToLower(word)
	best, fewest := "", longest
	for _, candidate := range known {
		n := edits(word, candidate)
		part := min(len(word), len(candidate)) >= 4 && (strings.Contains(candidate, word) || strings.Contains(word, candidate))
		if n < fewest && (part || n <= max(1, 2*len(candidate)/5)) {
			best, fewest = candidate, n
		}
	}
	return best, best != ""
}

// Hint returns ` (did you mean "x"?)` for the nearest known word, or nothing.
func Hint(word string, known []string) string {
	if near, ok := Nearest(word, known); ok {
		return ` (did you mean "` + near + `"?)`
	}
	return ""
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
