package study

import (
	"fmt"

	"github.com/houserook/houserook/internal/lab/novelty"
	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/stats"
	"github.com/houserook/houserook/internal/lab/tally"
)

// Where a card's figures turn into a verdict. Having a good card to oneself is an edge, so a fair one may score over a half.
const (
	strongCard  = tally.MostDominance
	surelyFair  = 0.67
	noGain      = 0.57
	weakerCard  = 0.4
	helpfulGift = 0.52
	harmfulGift = 0.33
	fewBuyers   = 0.1
	someBuyers  = 0.25
)

// A cardInquiry lets one side alone buy a card. If that shows it to be too cheap or too dear, it tries other costs.
type cardInquiry struct {
	matches
	cost   int
	onSale bool
	paper  novelty.Paper
	parts  []novelty.Part
}

func newCardInquiry(m matches) *cardInquiry {
	card := m.Rules.Deck.Cards[m.Name]
	return &cardInquiry{m, card.Cost, card.Pile > 0, m.OnPaper(), m.Parts()}
}

func (c *cardInquiry) at(cost, copies int) *trial {
	return c.match(fmt.Sprintf("cost %d, copies %d", cost, copies), func() (novelty.Contest, bool) { return c.AtCost(cost, copies) })
}

func (c *cardInquiry) gift() *trial { return c.match("gift", c.AsGift) }

func (c *cardInquiry) part(i int) *trial {
	return c.match(fmt.Sprint("effect ", i+1), func() (novelty.Contest, bool) { return c.parts[i].Contest, true })
}

// fixedCopies are the plans that are tried beside the computer's own buying.
var fixedCopies = [...]int{1, 3}

// misjudged reports whether the computer may be wrong about a card: a free copy helps, and yet being able to buy it is not shown to help much.
func (c *cardInquiry) misjudged() bool {
	return c.onSale && !c.Changed && c.gift().score().Low > helpfulGift && c.at(c.cost, 0).score().Low <= strongCard
}

// best returns the match at the card's own cost in which it did best, and the copies that its buyer was told to take.
func (c *cardInquiry) best() (t *trial, copies int) {
	t = c.at(c.cost, 0)
	for _, n := range fixedCopies {
		// Being told to buy a card can do harm, which is no news unless the computer did itself more.
		if other := c.at(c.cost, n); other.score().Low > t.score().Low && (other.score().Low > 0.5 || t.score().High < 0.5) {
			t, copies = other, n
		}
	}
	return t, copies
}

// verdict judges by the intervals as they are, or as read makes them.
func (c *cardInquiry) verdict(read func(stats.Estimate) stats.Estimate) report.Verdict {
	t, _ := c.best()
	score, gift, unbought := read(t.score()), read(c.gift().score()), c.onSale && t.used().Games > 0 && t.used().Value < fewBuyers
	suspect := c.onSale && !c.Changed && (c.paper.Poor || unbought && (c.paper.Dearest || gift.High < harmfulGift))
	switch {
	case score.Games == 0:
		return report.Unknown
	case c.paper.Twin != "" && !c.Changed:
		return report.Fair
	case score.Low > strongCard && c.paper.Better == "":
		return report.TooStrong
	case suspect && gift.Games == 0 && c.gift() != nil:
		return report.Unknown
	case suspect && score.High < noGain && gift.Low > helpfulGift:
		return report.TooDear
	case suspect && score.High < noGain, c.Changed && unbought && c.paper.Poor, !c.Changed && max(score.High, gift.High-0.1) < weakerCard:
		return report.Useless
	case c.Changed && score.High < weakerCard:
		return report.Weaker
	case suspect && score.Low <= 0.5, score.High >= surelyFair && c.paper.Better == "", c.Changed && score.Low <= 1-surelyFair:
		return report.Unknown
	case unbought, !c.Changed && score.High < 0.5:
		return report.Unbought
	default:
		return report.Fair
	}
}

func asItIs(e stats.Estimate) stats.Estimate { return e }

func (c *cardInquiry) settled() bool {
	sure := c.verdict(stats.Estimate.Sure)
	return sure != report.Unknown && sure == c.verdict(asItIs) && c.at(c.cost, 0).wanted >= glancePairs
}

func (c *cardInquiry) wants() []want {
	main, _ := c.best()
	wants := []want{{c.at(c.cost, 0), glancePairs, firstLook}, {c.gift(), glancePairs, secondLook}}
	for _, copies := range fixedCopies {
		if c.misjudged() {
			wants = append(wants, want{c.at(c.cost, copies), pricePairs, secondLook})
		}
	}
	if !c.settled() {
		wants = append(wants, want{main, usefulPairs, secondLook}, want{main, mostPairs, settling})
	}
	if _, next := c.price(); next != nil {
		wants = append(wants, want{next, pricePairs, pricing})
	}
	for i := range c.parts {
		wants = append(wants, want{c.part(i), usefulPairs, detail})
	}
	return append(wants, want{c.gift(), usefulPairs, detail}, want{main, usefulPairs, refining})
}

func (c *cardInquiry) worth() report.Worth {
	t, _ := c.best()
	w := report.Worth{Verdict: c.verdict(asItIs), Settled: c.settled(), Score: t.score(), Gift: some(c.gift().score())}
	if c.onSale {
		w.Used = some(t.used())
		w.Cost, _ = c.price()
	}
	for i, part := range c.parts {
		if score := c.part(i).score(); score.Games > 0 {
			w.Effects = append(w.Effects, report.EffectWorth{Words: part.Words, Score: score})
		}
	}
	return w
}
