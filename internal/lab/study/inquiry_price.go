package study

import (
	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/stats"
)

// pricePairs is the size of a match at another cost.
const pricePairs = 30

// price searches for a card's cost by halving. For one that is too strong, that is the least at which it no longer is;
// for one that is too weak, the most at which it is worth buying. It returns the cost, if there is one, or the match that it waits for.
func (c *cardInquiry) price() (cost *stats.Estimate, next *trial) {
	const furthest = 7
	own, copies := c.best()
	// The card is a bargain at cheap, and not at dear. An end that lies outside the costs to try is taken on trust.
	cheap, dear, figure, line := -1, c.cost, (*trial).used, someBuyers
	verdict := c.verdict(asItIs)
	switch {
	case !c.onSale || verdict == report.Unknown:
		return nil, nil
	case verdict == report.Fair:
		return &stats.Estimate{Value: float64(c.cost), Low: float64(c.cost), High: float64(c.cost), Games: own.score().Games}, nil
	case verdict == report.TooStrong:
		cheap, dear, figure, line = c.cost, c.cost+furthest+1, (*trial).score, strongCard
	case verdict == report.Weaker:
		figure, line = (*trial).score, weakerCard
	case copies > 0:
		figure, line = (*trial).score, 0.5
	}
	first, last := cheap, dear
	sureCheap, sureDear, games := cheap, dear, 0
	for dear-cheap > 1 {
		middle := (cheap + dear) / 2
		if verdict != report.TooStrong && cheap < 0 {
			middle = 0 // a card that is no good even for nothing needs no more games
		}
		t := c.at(middle, copies)
		if t == nil {
			return nil, nil
		}
		e := figure(t)
		if plain := e.Sure().Low > line || e.Sure().High < line; t.wanted < pricePairs && !plain {
			return nil, t
		}
		if games += e.Games; e.Value > line && (verdict == report.TooStrong || c.Changed || t.score().High > 0.5) {
			cheap = middle
		} else {
			dear = middle
		}
		if e.Low > line && cheap == middle {
			sureCheap = middle
		} else if e.High < line {
			sureDear = middle
		}
	}
	switch {
	case verdict == report.TooStrong && dear < last:
		return &stats.Estimate{Value: float64(dear), Low: float64(sureCheap + 1), High: float64(sureDear), Games: games}, nil
	case verdict != report.TooStrong && cheap > first:
		return &stats.Estimate{Value: float64(cheap), Low: float64(max(sureCheap, 0)), High: float64(sureDear - 1), Games: games}, nil
	default:
		return nil, nil
	}
}
