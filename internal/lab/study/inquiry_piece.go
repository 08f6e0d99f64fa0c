package study

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/houserook/houserook/internal/lab/novelty"
	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/stats"
)

// Where the figures of a piece or a rank turn into a verdict. Values are in pawns.
const (
	strongRank    = 2.0  // and the margin of a king, or of a change to a rank
	strongOutcast = 11.0 // for a piece that takes the place of none
	uselessPiece  = 1.5
	seldomEarned  = 0.1
	lopsided      = 0.75 // the score that tells, where no value can be found
)

// A pieceInquiry gives a piece or a rank to one side, and odds to the other, until the games are even.
type pieceInquiry struct {
	matches
	scale novelty.Scale
	rungs []rung // by their odds
	asked map[int]bool
}

// A rung is a match at odds of so many pawns.
type rung struct {
	odds int
	*trial
}

func newPieceInquiry(m matches) *pieceInquiry {
	p := &pieceInquiry{matches: m, scale: m.Scale(), asked: map[int]bool{}}
	if m.Rules.Chess.Goal != "lose-all" { // there, a piece less is no handicap
		p.addRung(p.scale.Guess - p.step())
		p.addRung(p.scale.Guess + p.step())
	}
	return p
}

// step is how far from even odds a match still tells much.
func (p *pieceInquiry) step() int { return 2 + p.scale.Guess/10 }

func (p *pieceInquiry) addRung(odds int) {
	const mostRungs = 8
	if odds = max(odds, p.scale.Least); p.asked[odds] || len(p.rungs) == mostRungs {
		return
	}
	p.asked[odds] = true
	contest, given, ok := p.AtOdds(odds)
	if i, known := slices.BinarySearchFunc(p.rungs, given, func(r rung, odds int) int { return cmp.Compare(r.odds, odds) }); ok && !known {
		t := p.match(fmt.Sprint("odds ", given), func() (novelty.Contest, bool) { return contest, true })
		p.rungs = slices.Insert(p.rungs, i, rung{given, t})
	}
}

func (p *pieceInquiry) main() *trial { return p.match("with and without", p.Contest) }

// around returns the rungs on either side of even odds, or the two nearest. If those are not near enough, it adds another.
func (p *pieceInquiry) around() []rung {
	if len(p.rungs) < 2 || slices.ContainsFunc(p.rungs, func(r rung) bool { return r.wanted < glancePairs }) {
		return nil
	}
	first, last := p.rungs[0], p.rungs[len(p.rungs)-1]
	i := slices.IndexFunc(p.rungs, func(r rung) bool { return r.score().Value < 0.5 })
	switch {
	case i < 0:
		p.addRung(last.odds + max(p.step(), (last.odds-first.odds)/2+1))
		i = len(p.rungs) - 1
	case i == 0:
		p.addRung(first.odds - max(p.step(), (last.odds-first.odds)/2+1))
		i = 1
	case p.rungs[i].odds-p.rungs[i-1].odds > 3*p.step():
		p.addRung((p.rungs[i].odds + p.rungs[i-1].odds) / 2)
	}
	return p.rungs[i-1 : i+1]
}

// value returns that of one copy, in pawns, or nil.
func (p *pieceInquiry) value() *stats.Estimate {
	var points []stats.Point
	for _, r := range p.rungs {
		points = append(points, stats.Point{Handicap: float64(r.odds), Score: r.score()})
	}
	e, ok := stats.Crossing(points, float64(2*p.step()))
	if !ok {
		return nil
	}
	for _, odds := range [...]*float64{&e.Value, &e.Low, &e.High} {
		*odds = p.scale.Base + max(*odds, float64(p.scale.Least))/float64(p.scale.Copies)
	}
	return &e
}

// bounds returns the values below and above which the thing is out of scale.
func (p *pieceInquiry) bounds() (weak, strong float64) {
	const ofUsual, leastMargin, mostMargin, downwards = 0.5, 0.5, 2.25, 0.7
	switch usual := p.scale.Usual; {
	case p.Kind == novelty.Rank, p.Changed && usual == 0:
		return -strongRank, strongRank
	case p.scale.Replaces == "":
		return uselessPiece, strongOutcast
	default:
		margin := min(max(ofUsual*usual, leastMargin), mostMargin)
		return usual - downwards*margin, usual + margin
	}
}

func (p *pieceInquiry) verdict(read func(stats.Estimate) stats.Estimate) report.Verdict {
	// A value this near to a bound may be called fair, or else one that lies on it would never be settled.
	const leeway = 0.5
	score, value := read(p.main().score()), p.value()
	weak, strong := p.bounds()
	switch {
	case p.scale.Idle != "", p.Kind == novelty.Rank && !p.Changed && read(p.main().used()).High < seldomEarned:
		return report.Useless
	case value != nil:
	case score.Low > lopsided:
		return report.TooStrong
	case score.High < 1-lopsided:
		return report.Weaker
	case score.High < lopsided && score.Low > 1-lopsided:
		return report.Fair
	default:
		return report.Unknown
	}
	switch e := read(*value); {
	case e.Low > strong:
		return report.TooStrong
	case e.High < min(weak, uselessPiece) && p.Kind == novelty.Piece && weak > 0:
		return report.Useless
	case e.High < weak:
		return report.Weaker
	case e.Low > weak-leeway && e.High < strong+leeway:
		return report.Fair
	default:
		return report.Unknown
	}
}

func (p *pieceInquiry) settled() bool {
	sure := p.verdict(stats.Estimate.Sure)
	return sure != report.Unknown && sure == p.verdict(asItIs)
}

func (p *pieceInquiry) wants() []want {
	const closeEnough = 0.4 // pawns either way
	wants := []want{{p.main(), glancePairs, firstLook}, {p.main(), 2 * usefulPairs, detail}}
	if p.Kind == novelty.Rank && p.main().used().Value < seldomEarned {
		wants = append(wants, want{p.main(), usefulPairs, secondLook})
	}
	near, value := p.around(), p.value()
	for _, r := range near {
		if !p.settled() {
			wants = append(wants, want{r.trial, usefulPairs, secondLook}, want{r.trial, mostPairs, settling})
		} else if value == nil || value.High-value.Low > 2*closeEnough {
			wants = append(wants, want{r.trial, 4 * usefulPairs, refining})
		}
	}
	for _, r := range p.rungs {
		wants = append(wants, want{r.trial, glancePairs, firstLook})
	}
	if len(p.rungs) < 2 && !p.settled() {
		wants = append(wants, want{p.main(), mostPairs, settling})
	}
	return wants
}

func (p *pieceInquiry) worth() report.Worth {
	w := report.Worth{Verdict: p.verdict(asItIs), Settled: p.settled(), Score: p.main().score(), Pawns: p.value()}
	if p.Kind == novelty.Rank {
		w.Used = some(p.main().used())
	}
	return w
}
