package report

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/houserook/houserook/internal/lab/stats"
	"github.com/houserook/houserook/internal/text/prose"
)

// A Unit is how a figure is estimated and written.
type Unit int

// The units.
const (
	Share Unit = iota // from 0 to 1, written in percent
	Mean
	Whole // a count that has no parts, such as a cost
)

// digits writes a value with no sign of its unit, and as many decimals as its size deserves.
func (u Unit) digits(x float64) string {
	decimals := 0
	if u == Share {
		x *= 100
		// Only none is 0%, and only all is 100%.
		if size := math.Abs(x); size > 0 && size < 0.95 || size > 99.05 && size < 100 {
			x, decimals = math.Copysign(min(max(size, 0.1), 99.9), x), 1
		}
	} else if size := math.Abs(x); u == Mean && size >= 0.005 && size < 99.95 {
		decimals = 1 + stats.OneIf(size < 1.995)
	} else if size < 0.005 {
		x = 0
	}
	return strings.Replace(strconv.FormatFloat(x, 'f', decimals, 64), "-", "−", 1)
}

func (u Unit) text(x float64) string {
	if u == Share {
		return u.digits(x) + "%"
	}
	return u.digits(x)
}

// tickText writes a round number with no trailing zeros.
func (u Unit) tickText(x float64) string {
	if u == Share {
		return u.text(x)
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

// Cell puts an estimate into words.
func (u Unit) Cell(e stats.Estimate) Cell {
	switch {
	case e.Games == 0:
		return Cell{Estimate: e, Text: "–"}
	case e.Low == e.High: // one game, or no two that differ
		return Cell{Estimate: e, Text: u.text(e.Value)}
	}
	return Cell{e, u.text(e.Value), u.digits(e.Low) + " to " + u.digits(e.High)}
}

// GapCell writes a difference with its sign; that of two shares is in points.
func (u Unit) GapCell(e stats.Estimate) Cell {
	c := u.Cell(e)
	if e.Value > 0 {
		c.Text = "+" + c.Text
	}
	if digits, isShare := strings.CutSuffix(c.Text, "%"); isShare {
		c.Text = digits + " point" + strings.Repeat("s", stats.OneIf(strings.TrimLeft(digits, "+−") != "1"))
	}
	return c
}

// String gives the cell in full: "54% (50 to 58, 400 games)".
func (c Cell) String() string {
	switch {
	case c.Games == 0:
		return c.Text
	case c.Interval == "":
		return fmt.Sprintf("%s (%s)", c.Text, prose.Count(c.Games, "game"))
	}
	return fmt.Sprintf("%s (%s, %s)", c.Text, c.Interval, prose.Count(c.Games, "game"))
}
