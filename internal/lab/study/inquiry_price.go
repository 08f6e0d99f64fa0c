package study

import (
	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/stats"
)

// pricePairs is the size of a match at another cost, and furthest how many coins dearer a card is tried.
const pricePairs, furthest = 30, 7

// A priceSearch looks for the cost at which a card stops being a bargain: where a figure falls to a line.
type priceSearch struct {
	at     func(cost int) *trial
	figure func(*trial) stats.Estimate
	line   float64

	// The card is a bargain at cheap, and not at dear. An end that lies outside the costs to try is taken on trust.
	// The sure ones are those that the intervals bear out.
	cheap, dear, sureCheap, sureDear int
	games                            int
	waiting                          *trial
}

// price returns a card's suggested cost, if it has one yet, and any match that the search waits for. For a card that is
// too strong, that is the least cost at which it no longer is; for a weak one, the most at which it is worth buying.
func (c *cardInquiry) price() (cost *stats.Estimate, next *trial) {
	own, copies := c.best()
	verdict := c.verdict(asItIs)
	s := priceSearch{at: func(cost int) *trial { return c.at(cost, copies) }, figure: (*trial).used, line: someBuyers, cheap: -1, dear: c.cost}
	switch {
	case !c.onSale || verdict == report.Unknown:
		return nil, nil
	case verdict == report.Fair:
		return costEstimate(c.cost, c.cost, c.cost, own.score().Games), nil
	case verdict == report.TooStrong:
		s.cheap, s.dear, s.figure, s.line = c.cost, c.cost+furthest+1, (*trial).score, strongCard
	case verdict == report.Weaker:
		s.figure, s.line = (*trial).score, weakerCard
	case copies > 0:
		s.figure, s.line = (*trial).score, 0.5
	}
	switch found := s.run(); {
	case found && verdict == report.TooStrong && s.dear <= c.cost+furthest:
		cost = costEstimate(s.dear, s.sureCheap+1, s.sureDear, s.games)
	case found && verdict != report.TooStrong && s.cheap >= 0:
		cost = costEstimate(s.cheap, max(s.sureCheap, 0), s.sureDear-1, s.games)
	}
	return cost, s.waiting
}

func costEstimate(cost, least, most, games int) *stats.Estimate {
	return &stats.Estimate{Value: float64(cost), Low: float64(least), High: float64(most), Games: games}
}

// run halves the range until its ends meet, and reports whether they have. It then tries the costs on either side, to narrow the interval.
func (s *priceSearch) run() bool {
	for s.sureCheap, s.sureDear = s.cheap, s.dear; s.dear-s.cheap > 1; {
		middle := (s.cheap + s.dear) / 2
		if s.cheap < 0 {
			middle = 0 // a card that is no good even for nothing needs no more games
		}
		switch bargain, known := s.try(middle); {
		case !known:
			return false
		case bargain:
			s.cheap = middle
		default:
			s.dear = middle
		}
	}
	for cost := s.cheap - 1; cost > s.sureCheap && s.waiting == nil; cost-- {
		s.try(cost)
	}
	for cost := s.dear + 1; cost < s.sureDear && s.waiting == nil; cost++ {
		s.try(cost)
	}
	return true
}

// try reads the match at one cost, unless that needs more games or can't be played.
func (s *priceSearch) try(cost int) (bargain, known bool) {
	t := s.at(cost)
	if t == nil {
		return false, false
	}
	e := s.figure(t)
	if plain := e.Sure().Low > s.line || e.Sure().High < s.line; t.wanted < pricePairs && !plain {
		s.waiting = t
		return false, false
	}
	// A card that is bought and does harm is no bargain.
	bargain, s.games = e.Value > s.line && t.score().High > weakerCard, s.games+e.Games
	if bargain && e.Low > s.line && cost < s.dear {
		s.sureCheap = max(s.sureCheap, cost)
	} else if e.High < s.line && cost > s.cheap {
		s.sureDear = min(s.sureDear, cost)
	}
	return bargain, true
}
