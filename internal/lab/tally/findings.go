package tally

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/stats"
	"github.com/houserook/houserook/internal/text/prose"
	"github.com/houserook/houserook/rules"
)

// Where figures turn into words. A finding is made only when the whole of a
// figure's interval lies beyond its threshold.
const (
	FairMargin    = 0.05 // of White's score, either side of a half
	ClearEdge     = 0.55
	MostUndecided = 0.2
	MostDominance = 0.6 // the leading plan's score against its best rival

	manyDraws     = 0.35
	settledEarly  = 0.35
	manyComebacks = 0.2
	manyIdle      = 0.25
	manyEscapes   = 0.15
	rare          = 0.05 // of players for a card, and of games for a rank
	mostBuys      = 0.4  // one card's share of all buys
	mostOpeners   = 0.7  // the players who buy one card in their first turn
	strongLink    = 0.6  // the score of a rank's first owner
)

// FindInGames adds the findings on how games go: their pace, and what limits the figures.
func (t *Tally) FindInGames(r *report.Report) {
	FindCaveats(r, t)
	findPace(r, t)
}

// FindInCardsAndRanks adds the findings on which cards are bought, and which ranks earned.
func (t *Tally) FindInCardsAndRanks(r *report.Report) {
	findCards(r, t)
	findRanks(r, t)
}

// FindCaveats says what a reader must know to trust the rest.
func FindCaveats(r *report.Report, tallies ...*Tally) {
	var cut, repeated []string
	tone := report.Note
	for _, t := range tallies {
		name := ""
		if len(tallies) > 1 {
			name = t.Name + ": "
		}
		if e := t.Figure(cutOff); e.Games > 0 && e.Value > 0 {
			cut = append(cut, fmt.Sprintf("%s%v reached a limit on length.", name, t.Cell(cutOff)))
			if e.Value > rare {
				tone = report.Warning
			}
		}
		if t.distinct.Share() < 1-rare {
			repeated = append(repeated, fmt.Sprintf("%s%s came to only %s.", name, prose.Count(t.Games(), "game"), prose.Count(t.distinct.Count(), "different one")))
		}
	}
	if len(cut) > 0 {
		r.AddFinding("cut-off", tone, "Some games were cut off without a result.", "%s They count neither as draws nor in any score.", strings.Join(cut, " "))
	}
	if len(repeated) > 0 {
		r.AddFinding("duplicates", report.Warning, "The same games come up again and again.", "%s The intervals count those alone.", strings.Join(repeated, " "))
	}
}

func findPace(r *report.Report, t *Tally) {
	const evidence = "Draws: %v. Turns each: %v."
	lasting := fmt.Sprintf("last about %s each.", prose.Count(int(t.Figure(Length).Value+0.5), "turn"))
	switch {
	case t.Figure(Draws).Low > manyDraws:
		r.AddFinding("drawish", report.Warning, "Games are often drawn, and "+lasting, evidence, t.Cell(Draws), t.Cell(Length))
	case t.Figure(Undecided).High < MostUndecided:
		r.AddFinding("decisive", report.Good, "Games are decisive, and "+lasting, evidence, t.Cell(Draws), t.Cell(Length))
	default:
		r.AddFinding("length", report.Note, "Games "+lasting, evidence, t.Cell(Draws), t.Cell(Length))
	}
	switch {
	case t.Figure(settled).High < settledEarly:
		r.AddFinding("settled-early", report.Warning, "Games are settled early.", "The winner leads for good after %v of the game.", t.Cell(settled))
	case t.Figure(Comebacks).Low > manyComebacks:
		r.AddFinding("comebacks", report.Good, "Comebacks are common.", "In %v of wins, the winner had looked lost.", t.Cell(Comebacks))
	}
	if t.Figure(idle).Low > manyIdle {
		r.AddFinding("idle-turns", report.Warning, "Many turns move no piece.", "%v of turns leave the board as it was.", t.Cell(idle))
	}
	if t.Figure(escapes).Low > manyEscapes {
		r.AddFinding("escape-turns", report.Warning, "Many turns are lost to check.", "%v of turns are a bare escape.", t.Cell(escapes))
	}
}

func findCards(r *report.Report, t *Tally) {
	cards := t.rules.Deck.Cards
	onSale := slices.DeleteFunc(CardsOf(t.rules), func(name string) bool { return cards[name].Pile == 0 })
	var unwanted, shares []string
	text := "Nobody buys "
	for _, name := range onSale {
		if key := CardKey(name, "share_of_buys"); t.Figure(key).Low > mostBuys && len(onSale) > 3 && !cleared(r, name) {
			r.AddFinding("favourite-card", report.Warning, fmt.Sprintf("Players buy %s above all: it may be too cheap.", name), "It is %v of all cards bought.", t.Cell(key))
		}
		if key := CardKey(name, "openers"); t.Figure(key).Low > mostOpeners && len(onSale) > 3 {
			r.AddFinding("opening-card", report.Note, fmt.Sprintf("Nearly every player buys %s in their first turn, so the game opens with no real choice.", name),
				"Players who do: %v.", t.Cell(key))
		}
		outclassed := slices.DeleteFunc(slices.Clone(onSale), func(other string) bool {
			return !Outclasses(cards[name], cards[other]) || cleared(r, other) && !isMeasured(r, name)
		})
		if len(outclassed) > 0 {
			r.AddFinding("outclassing-card", report.Warning, fmt.Sprintf("The %s card is too cheap beside %s.", name, prose.Series(outclassed, "and")),
				"It costs no more, and does all that %s and more. That follows from the cards, and needs no games.",
				[...]string{"one does", "they do"}[stats.OneIf(len(outclassed) > 1)])
		}
		if key := CardKey(name, "buyers"); t.Figure(key).High < rare {
			unwanted = append(unwanted, name)
			shares = append(shares, fmt.Sprintf("%s %s (%s)", name, t.Cell(key).Text, t.Cell(key).Interval))
			if t.Figure(key).Value > 0 {
				text = "Hardly anybody buys "
			}
		}
	}
	if len(unwanted) > 0 {
		r.AddFinding("unbought-cards", report.Note, text+prose.Series(unwanted, "or")+".", "Players who took one, in %s: %s.", prose.Count(t.Games(), "game"), prose.Series(shares, "and"))
	}
}

// cleared reports whether games with and without a card have shown that it is not too strong. Those outweigh how popular it is.
func cleared(r *report.Report, card string) bool {
	return slices.ContainsFunc(r.Worths, func(w report.Worth) bool {
		return w.Kind == "card" && w.Name == card && w.Verdict != report.TooStrong && w.Verdict != report.Unknown
	})
}

// isMeasured reports whether a card is new or changed. If an old one outclasses such a card, the fault is not the old one's.
func isMeasured(r *report.Report, card string) bool {
	return slices.ContainsFunc(r.Worths, func(w report.Worth) bool { return w.Kind == "card" && w.Name == card })
}

// Outclasses reports whether a does all that b does and more, for no more coins.
func Outclasses(a, b rules.Card) bool {
	movesAll := !strings.ContainsFunc(b.Moves, func(kind rune) bool { return !strings.ContainsRune(a.Moves, kind) })
	alike := b
	alike.Pile, alike.Cost, alike.Title, alike.Flavour, alike.Picture = a.Pile, a.Cost, a.Title, a.Flavour, a.Picture
	blank := b.Coins == 0 && !b.IsAction() // it is there to be given away
	return !a.HasEffects() && !b.HasEffects() && !blank && !reflect.DeepEqual(a, alike) && a.Cost <= b.Cost && movesAll && a.Coins >= b.Coins && a.Draw >= b.Draw && a.Actions >= b.Actions &&
		a.Buys >= b.Buys && a.Gain >= b.Gain && stats.OneIf(a.Promote) >= stats.OneIf(b.Promote) && (b.Upgrade == 0 || a.Upgrade == b.Upgrade)
}

func findRanks(r *report.Report, t *Tally) {
	var seldom, shares, winning, scores []string
	for _, rank := range RanksOf(t.rules) {
		if key := rankKey(rank, "earned"); t.Figure(key).High < rare {
			seldom, shares = append(seldom, prose.Capital(rank)), append(shares, fmt.Sprintf("%s %v", prose.Capital(rank), t.Cell(key)))
		}
		if key := rankKey(rank, "score"); t.Figure(key).Low > strongLink {
			winning, scores = append(winning, prose.Capital(rank)), append(scores, fmt.Sprintf("%s %v", prose.Capital(rank), t.Cell(key)))
		}
	}
	if len(seldom) > 0 {
		r.AddFinding("rare-ranks", report.Note, "Hardly anybody earns the rank of "+prose.Series(seldom, "or")+".", "Games in which it is earned: %s.", prose.Series(shares, "and"))
	}
	if len(winning) > 0 {
		r.AddFinding("winning-ranks", report.Note, "The first "+prose.Series(winning, "or")+" tends to go to the winner.",
			"Its owner scores: %s. This is correlation: whoever is ahead also earns ranks more easily.", prose.Series(scores, "and"))
	}
}
