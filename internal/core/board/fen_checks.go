package board

import (
	"fmt"
	"slices"
	"strings"
)

// takeChecks reads the counts of checks from a FEN's fields, and returns the
// other fields. They come last as the checks given, "+1+0", or, as other
// programs write them, after the en passant square as those still to give, "2+3".
func (p *Position) takeChecks(fields []string) ([]string, error) {
	const afterEnPassant = 4
	switch last := len(fields) - 1; {
	case last > 0 && fields[last][0] == '+':
		given, err := readChecks(fields[last][1:], 255)
		if p.variant.CountChecks {
			p.checks = given
		}
		return fields[:last], err
	case last >= afterEnPassant && strings.Index(fields[afterEnPassant], "+") > 0:
		most := uint8(255)
		if p.variant.CountChecks {
			most = p.variant.ChecksToWin
		}
		left, err := readChecks(fields[afterEnPassant], most)
		if p.variant.CountChecks {
			p.checks = [2]uint8{most - left[White], most - left[Black]}
		}
		return slices.Delete(fields, afterEnPassant, afterEnPassant+1), err
	default:
		return fields, nil
	}
}

func readChecks(pair string, most uint8) (checks [2]uint8, err error) {
	counts := strings.Split(pair, "+")
	if len(counts) != 2 {
		return checks, fmt.Errorf("the checks are %q, not two counts such as +1+0", pair)
	}
	for c, count := range counts {
		n, err := readCount("a count of checks", count, int(most))
		if err != nil {
			return checks, err
		}
		checks[c] = uint8(n)
	}
	return checks, nil
}
