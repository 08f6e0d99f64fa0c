package board

import (
	"fmt"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/text/message"
)

// afterEnPassant is the place of the field that follows the en passant square.
const afterEnPassant = 4

// takeChecks reads the counts of checks from a FEN's fields, and returns the
// other fields. They come last as the checks given, "+1+0", or, as other
// programs write them, after the en passant square as those still to give, "2+3".
func (p *Position) takeChecks(fields []string) ([]string, error) {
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

// EngineFEN is [Position.FEN] with the checks as other programs count them.
func (p *Position) EngineFEN() string {
	if !p.variant.CountChecks {
		return p.FEN()
	}
	fields := slices.DeleteFunc(strings.Fields(p.FEN()), func(field string) bool { return field[0] == '+' })
	left := fmt.Sprintf("%d+%d", p.variant.ChecksToWin-p.checks[White], p.variant.ChecksToWin-p.checks[Black])
	return strings.Join(slices.Insert(fields, afterEnPassant, left), " ")
}

func readChecks(pair string, most uint8) (checks [2]uint8, err error) {
	counts := strings.Split(pair, "+")
	if len(counts) != 2 {
		return checks, message.New("fen.checks", "Field", fmt.Sprintf("%q", pair))
	}
	for c, count := range counts {
		n, err := readCount(message.New("fen.check-count"), count, int(most))
		if err != nil {
			return checks, err
		}
		checks[c] = uint8(n)
	}
	return checks, nil
}
