package engine

import (
	"math/bits"
	"sync/atomic"

	"github.com/houserook/houserook/internal/core/board"
)

// bound says how a stored score relates to the true one.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exactly = atLeast | atMost
)

// An entry is what the table knows of a position, packed in one word. From the
// lowest bit: score 16, evaluation 16, move 17, depth 7, bound 2, principal 1, age 5.
type entry uint64

const (
	ages      = 32
	moveShift = 32
	moveBits  = 1<<board.ShortMoveBits - 1
)

func newEntry(m board.Move, score, static Score, depth int, b bound, principal bool) entry {
	return entry(uint16(score)) | entry(uint16(static))<<16 | entry(m.Short())<<moveShift |
		entry(min(depth, 127))<<49 | entry(b)<<56 | entry(oneIf(principal))<<58
}

func (e entry) score(ply int) Score { return Score(int16(e)).earlier(-ply) }
func (e entry) static() Score       { return Score(int16(e >> 16)) }
func (e entry) move() board.Move    { return board.Move(e >> moveShift & moveBits).Long() }
func (e entry) depth() int          { return int(e >> 49 & 127) }
func (e entry) bound() bound        { return bound(e >> 56 & 3) }
func (e entry) principal() bool     { return e>>58&1 != 0 }
func (e entry) age() int            { return int(e >> 59) }

// settles reports whether the entry's score tells on which side of mark the true one lies.
func (e entry) settles(score, mark Score) bool {
	if score >= mark {
		return e.bound()&atLeast != 0
	}
	return e.bound()&atMost != 0
}

// A slot keeps the hash mixed with the entry. Threads share slots without a
// lock, and one that two of them wrote at once matches no position.
type slot struct{ check, entry atomic.Uint64 }

// A bucket fills one cache line.
type bucket [4]slot

const bucketBytes = 64

// table is the transposition table.
type table struct {
	buckets []bucket
	now     int
}

func newTable(bytes int) *table {
	buckets := make([]bucket, max(bytes/bucketBytes, 1))
	preferHugePages(buckets)
	return &table{buckets: buckets}
}

func (t *table) clear() {
	clear(t.buckets)
	t.now = 0
}

// age makes the entries so far the first to be replaced.
func (t *table) age() { t.now = (t.now + 1) % ages }

func (t *table) bucket(hash uint64) *bucket {
	i, _ := bits.Mul64(hash, uint64(len(t.buckets)))
	return &t.buckets[i]
}

// probe returns the position's entry, or 0.
func (t *table) probe(hash uint64) entry {
	b := t.bucket(hash)
	for i := range b {
		if e := b[i].entry.Load(); b[i].check.Load()^e == hash {
			return entry(e)
		}
	}
	return 0
}

// store overwrites the position's own entry unless that is much deeper, or else
// the shallowest and oldest of the bucket.
func (t *table) store(hash uint64, e entry) {
	b := t.bucket(hash)
	victim, least := &b[0], 1<<30
	for i := range b {
		old := entry(b[i].entry.Load())
		if b[i].check.Load()^uint64(old) == hash {
			if e.bound() != exactly && old.age() == t.now && old.depth() > e.depth()+3 {
				return
			}
			if e.move() == board.NoMove {
				e |= old & (moveBits << moveShift)
			}
			victim = &b[i]
			break
		}
		if worth := old.depth() - 4*((t.now-old.age())&(ages-1)); worth < least {
			victim, least = &b[i], worth
		}
	}
	e |= entry(t.now) << 59
	victim.entry.Store(uint64(e))
	victim.check.Store(hash ^ uint64(e))
}

// fullness estimates the thousandths of the table that this search has written.
func (t *table) fullness() int {
	sample, used := t.buckets[:min(len(t.buckets), 250)], 0
	for i := range sample {
		for j := range sample[i] {
			e := entry(sample[i][j].entry.Load())
			used += oneIf(e != 0 && e.age() == t.now)
		}
	}
	return used * 1000 / (len(sample) * len(bucket{}))
}
