package lab

import (
	"fmt"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/text/prose"
	"github.com/houserook/houserook/rules"
)

// Where figures turn into words. A finding is made only when the whole of a
// figure's interval lies beyond its threshold.
const (
	fairMargin    = 0.05 // of White's score, either side of a half
	clearEdge     = 0.55
	mostUndecided = 0.2
	mostDominance = 0.6 // the leading plan's score against its best rival

	manyDraws     = 0.35
	settledEarly  = 0.35
	manyComebacks = 0.2
	manyIdle      = 0.25
	manyEscapes   = 0.15
	rare          = 0.05 // of players for a card, and of games for a rank
	mostBuys      = 0.4  // one card's share of all buys
	strongLink    = 0.6  // the score of a rank's first owner
)

func findFairness(r *Report, t *tally) {
	score := t.figure(whiteScore)
	code, tone, text := "no-edge-shown", Note, "Neither side is shown to have an edge."
	switch {
	case score.Games == 0:
		return
	case score.Low > clearEdge:
		code, tone, text = "white-ahead", Warning, "White wins clearly more often."
	case score.High < 1-clearEdge:
		code, tone, text = "black-ahead", Warning, "Black wins clearly more often."
	case score.Low >= 0.5-fairMargin && score.High <= 0.5+fairMargin:
		code, tone, text = "fair", Good, "The game is fair to both sides."
	case score.Low > 0.5:
		code, text = "white-edge", "White has an edge."
	case score.High < 0.5:
		code, text = "black-edge", "Black has an edge."
	}
	r.find(code, tone, text, "White scores %v.", t.cell(whiteScore))
}

// findCaveats says what a reader must know to trust the rest.
func findCaveats(r *Report, tallies ...*tally) {
	var cut, repeated []string
	tone := Note
	for _, t := range tallies {
		name := ""
		if len(tallies) > 1 {
			name = t.name + ": "
		}
		if e := t.figure(cutOff); e.Games > 0 && e.Value > 0 {
			cut = append(cut, fmt.Sprintf("%s%v reached a limit on length.", name, t.cell(cutOff)))
			if e.Value > rare {
				tone = Warning
			}
		}
		if t.distinct.Share() < 1-rare {
			repeated = append(repeated, fmt.Sprintf("%s%s came to only %s.", name, prose.Count(t.games(), "game"), prose.Count(t.distinct.Count(), "different one")))
		}
	}
	if len(cut) > 0 {
		r.find("cut-off", tone, "Some games were cut off without a result.", "%s They count neither as draws nor in any score.", strings.Join(cut, " "))
	}
	if len(repeated) > 0 {
		r.find("duplicates", Warning, "The same games come up again and again.", "%s The intervals count those alone.", strings.Join(repeated, " "))
	}
}

func findPace(r *Report, t *tally) {
	const evidence = "Draws: %v. Turns each: %v."
	lasting := fmt.Sprintf("last about %s each.", prose.Count(int(t.figure(length).Value+0.5), "turn"))
	switch {
	case t.figure(draws).Low > manyDraws:
		r.find("drawish", Warning, "Games are often drawn, and "+lasting, evidence, t.cell(draws), t.cell(length))
	case t.figure(undecided).High < mostUndecided:
		r.find("decisive", Good, "Games are decisive, and "+lasting, evidence, t.cell(draws), t.cell(length))
	default:
		r.find("length", Note, "Games "+lasting, evidence, t.cell(draws), t.cell(length))
	}
	switch {
	case t.figure(settled).High < settledEarly:
		r.find("settled-early", Warning, "Games are settled early.", "The winner leads for good after %v of the game.", t.cell(settled))
	case t.figure(comebacks).Low > manyComebacks:
		r.find("comebacks", Good, "Comebacks are common.", "In %v of wins, the winner had looked lost.", t.cell(comebacks))
	}
	if t.figure(idle).Low > manyIdle {
		r.find("idle-turns", Warning, "Many turns move no piece.", "%v of turns leave the board as it was.", t.cell(idle))
	}
	if t.figure(escapes).Low > manyEscapes {
		r.find("escape-turns", Warning, "Many turns are lost to check.", "%v of turns are a bare escape.", t.cell(escapes))
	}
}

func findCards(r *Report, t *tally) {
	cards := t.rules.Deck.Cards
	onSale := slices.DeleteFunc(cardsOf(t.rules), func(name string) bool { return cards[name].Pile == 0 })
	var unwanted, shares []string
	text := "Nobody buys "
	for _, name := range onSale {
		if key := cardKey(name, "share_of_buys"); t.figure(key).Low > mostBuys && len(onSale) > 3 {
			r.find("favourite-card", Warning, fmt.Sprintf("Players buy %s above all: it may be too cheap.", name), "It is %v of all cards bought.", t.cell(key))
		}
		outclassed := slices.DeleteFunc(slices.Clone(onSale), func(other string) bool { return !outclasses(cards[name], cards[other]) })
		if len(outclassed) > 0 {
			r.find("outclassing-card", Warning, fmt.Sprintf("The %s card is too cheap beside %s.", name, prose.Series(outclassed, "and")),
				"It costs no more, and does all that %s and more. That follows from the cards, and needs no games.",
				[...]string{"one does", "they do"}[one(len(outclassed) > 1)])
		}
		if key := cardKey(name, "buyers"); t.figure(key).High < rare {
			unwanted = append(unwanted, name)
			shares = append(shares, fmt.Sprintf("%s %s (%s)", name, t.cell(key).Text, t.cell(key).Interval))
			if t.figure(key).Value > 0 {
				text = "Hardly anybody buys "
			}
		}
	}
	if len(unwanted) > 0 {
		r.find("unbought-cards", Note, text+prose.Series(unwanted, "or")+".", "Players who took one, in %s: %s.", prose.Count(t.games(), "game"), prose.Series(shares, "and"))
	}
}

// outclasses reports whether a does all that b does and more, for no more coins.
func outclasses(a, b rules.Card) bool {
	movesAll := !strings.ContainsFunc(b.Moves, func(kind rune) bool { return !strings.ContainsRune(a.Moves, kind) })
	alike := b
	alike.Pile, alike.Cost = a.Pile, a.Cost
	return a != alike && a.Cost <= b.Cost && movesAll && a.Coins >= b.Coins && a.Draw >= b.Draw && a.Actions >= b.Actions &&
		a.Buys >= b.Buys && a.Gain >= b.Gain && one(a.Promote) >= one(b.Promote) && (b.Upgrade == 0 || a.Upgrade == b.Upgrade)
}

func findRanks(r *Report, t *tally) {
	var seldom, shares, winning, scores []string
	for _, rank := range ranksOf(t.rules) {
		if key := rankKey(rank, "earned"); t.figure(key).High < rare {
			seldom, shares = append(seldom, prose.Capital(rank)), append(shares, fmt.Sprintf("%s %v", prose.Capital(rank), t.cell(key)))
		}
		if key := rankKey(rank, "score"); t.figure(key).Low > strongLink {
			winning, scores = append(winning, prose.Capital(rank)), append(scores, fmt.Sprintf("%s %v", prose.Capital(rank), t.cell(key)))
		}
	}
	if len(seldom) > 0 {
		r.find("rare-ranks", Note, "Hardly anybody earns the rank of "+prose.Series(seldom, "or")+".", "Games in which it is earned: %s.", prose.Series(shares, "and"))
	}
	if len(winning) > 0 {
		r.find("winning-ranks", Note, "The first "+prose.Series(winning, "or")+" tends to go to the winner.",
			"Its owner scores: %s. This is correlation: whoever is ahead also earns ranks more easily.", prose.Series(scores, "and"))
	}
}
