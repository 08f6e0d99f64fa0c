package main

import (
	"fmt"
	"go/format"
	"regexp"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/computer/cardengine/judge"
)

var tableRow = regexp.MustCompile(`\{[-0-9., ]+\}`)

// rewrite puts new numbers in the source of the two tables, whose rows are in the order of the terms.
func rewrite(source []byte, play, plan *judge.Weights) ([]byte, error) {
	rows := slices.Concat(play[:], plan[:judge.MaterialTerms])
	return format.Source(tableRow.ReplaceAllFunc(source, func(old []byte) []byte {
		numbers := strings.Split(string(old), ",")
		for i := range numbers {
			numbers[i] = fmt.Sprintf("%.3f", rows[0][i])
		}
		rows = rows[1:]
		return []byte("{" + strings.Join(numbers, ", ") + "}")
	}))
}
