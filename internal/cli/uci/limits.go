package uci

import (
	"errors"
	"math"
	"strconv"
	"time"

	"github.com/houserook/houserook/internal/computer/engine"
	"github.com/houserook/houserook/internal/core/board"
)

// A goCommand is the words after go, understood.
type goCommand struct {
	numbers          map[string]int64
	moves            []string
	restricted       bool // to moves
	infinite, ponder bool
}

// parseGo reads what it knows and notes the rest.
func (s *session) parseGo(args []string) goCommand {
	c := goCommand{numbers: map[string]int64{}}
	for i := 0; i < len(args); i++ {
		switch word := args[i]; word {
		case "infinite":
			c.infinite = true
		case "ponder":
			c.ponder = true
		case "searchmoves":
			c.restricted = true
		case "wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime", "perft":
			if n, ok := number(args[i+1:]); ok {
				c.numbers[word] = n
				i++
			} else {
				s.out.note("%s needs a number", word)
			}
		default:
			if c.restricted {
				c.moves = append(c.moves, word)
			} else {
				s.out.note("ignoring %.40q", word)
			}
		}
	}
	return c
}

func (c *goCommand) newTask() *task {
	t := &task{endless: c.infinite}
	if c.ponder {
		t.ponderHit = make(chan struct{})
	}
	return t
}

// number reads the first word. Some programs send a fraction or a huge number for a time.
func number(words []string) (int64, bool) {
	const most = 1 << 40 // as milliseconds, 35 years
	if len(words) == 0 {
		return 0, false
	}
	n, err := strconv.ParseFloat(words[0], 64)
	if err != nil && !errors.Is(err, strconv.ErrRange) || math.IsNaN(n) {
		return 0, false
	}
	return int64(min(max(n, -most), most)), true
}

// limit returns a limit that was given as at least 1, since 0 would mean none.
func (c *goCommand) limit(name string) int64 {
	if n, given := c.numbers[name]; given {
		return max(n, 1)
	}
	return 0
}

func (c *goCommand) count(name string) int { return int(min(c.limit(name), math.MaxInt32)) }

func milliseconds(n int64) time.Duration { return time.Duration(n) * time.Millisecond }

func (c *goCommand) limits(turn board.Colour, overhead time.Duration) engine.Limits {
	l := engine.Limits{Depth: c.count("depth"), Nodes: c.limit("nodes"), Mate: c.count("mate")}
	if c.infinite {
		return l
	}
	l.MoveTime = milliseconds(c.limit("movetime"))
	own, other := "w", "b"
	if turn == board.Black {
		own, other = other, own
	}
	left, timed := c.numbers[own+"time"]
	if !timed { // the other side's clock is a better guide than none
		left, timed = c.numbers[other+"time"]
	}
	if increment, given := c.numbers[own+"inc"]; timed || given {
		l.Clock = &engine.Clock{
			Left: milliseconds(left), Increment: milliseconds(increment),
			MovesToGo: int(min(c.numbers["movestogo"], math.MaxInt32)), Overhead: overhead,
		}
	}
	return l
}
