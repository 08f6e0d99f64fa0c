package stats

import (
	"math"
	"slices"
)

// remembered is how many fingerprints a Distinct keeps.
const remembered = 4096

// Distinct counts the different games among those added, in fixed memory. It
// keeps the smallest fingerprints: the count is exact while they all fit, and
// after that it follows from how densely they lie.
type Distinct struct {
	added    int
	smallest []uint64
}

// Add counts a game. Its fingerprint must be spread evenly over all 64 bits.
func (d *Distinct) Add(fingerprint uint64) {
	d.added++
	if i, seen := slices.BinarySearch(d.smallest, fingerprint); !seen && i < remembered {
		d.smallest = slices.Insert(d.smallest[:min(len(d.smallest), remembered-1)], i, fingerprint)
	}
}

// Added returns how many games were added.
func (d *Distinct) Added() int { return d.added }

// Count returns how many of them differ. An estimate that is within its own
// error of all of them is all of them.
func (d *Distinct) Count() int {
	if len(d.smallest) < remembered {
		return len(d.smallest)
	}
	estimate := (remembered - 1) / (float64(d.smallest[remembered-1]) / math.MaxUint64)
	if estimate*(1+3.5/math.Sqrt(remembered)) >= float64(d.added) {
		return d.added
	}
	return int(estimate)
}

// Share returns the count as a share of the games added, or 1 if there are none.
func (d *Distinct) Share() float64 {
	if d.added == 0 {
		return 1
	}
	return float64(d.Count()) / float64(d.added)
}
