package review

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/computer/scheduler"
	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/rulestest"
)

func replay(t *testing.T, set rules.Set, actions ...string) *game.Game {
	t.Helper()
	g, err := game.Replay(set, actions)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func judgeAll(t *testing.T, g *game.Game) (all []Judgement) {
	t.Helper()
	for from := 0; from < g.Len(); {
		some, next, err := Judge(t.Context(), g, from, 3)
		if err != nil {
			t.Fatal(err)
		}
		all, from = append(all, some...), next
	}
	return all
}

func TestAllowingMateIsABlunderWithABetterMove(t *testing.T) {
	judged := judgeAll(t, replay(t, rules.Default(rules.BaseChess), strings.Fields("e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7")...))
	if len(judged) != 7 {
		t.Fatalf("%d judgements of 7 moves", len(judged))
	}
	blunder := judged[5]
	if blunder.Fault != "blunder" || blunder.After.Mate != 1 || blunder.After.Expect != 1 {
		t.Fatalf("Nf6 is judged %+v", blunder)
	}
	if better := blunder.Better.Events[0].SAN; !slices.Contains(strings.Fields("g6 Qe7 Qf6 Nh6"), better) {
		t.Errorf("%s does not stop the mate", better)
	}
	for _, i := range []int{0, 1, 6} {
		if judged[i].Fault != "" {
			t.Errorf("move %d is judged %+v", i, judged[i])
		}
	}
}

// backRank gives White a mate with the rook card, and both players a deck of ten.
func backRank() rules.Set {
	set := rules.Default(rules.BaseDeck)
	set.Chess.Start = "6k1/5ppp/7r/8/8/8/5PPP/R5K1 w - - 0 1"
	set.Deck.StartingDeck = map[string]int{"rook": 2, "copper": 8}
	return set
}

const (
	rooksFirst = "shuffle rook rook copper copper copper copper copper copper copper copper"
	rooksLast  = "shuffle copper copper copper copper copper copper copper copper rook rook"
	rooksNext  = "shuffle copper copper copper copper copper rook rook copper copper copper"
)

func TestAMissedMateIsABlunderOnlyWithTheCardInHand(t *testing.T) {
	held := judgeAll(t, replay(t, backRank(), rooksFirst, rooksLast, "buy silver"))[0]
	if held.Fault != "blunder" || held.Better.Events[0].Action != "rook a1a8" {
		t.Errorf("with the rook card, buying is judged %+v", held)
	}
	if without := judgeAll(t, replay(t, backRank(), rooksLast, rooksLast, "buy silver"))[0]; without.Fault == "blunder" {
		t.Errorf("without it, buying is judged %+v", without)
	}
}

func TestHiddenCardsChangeNoJudgement(t *testing.T) {
	one := judgeAll(t, replay(t, backRank(), rooksLast, rooksFirst, "buy silver"))
	other := judgeAll(t, replay(t, backRank(), rooksNext, rooksLast, "buy silver"))
	if len(one) != 1 || !reflect.DeepEqual(one, other) {
		t.Errorf("the order of a pile, or the other hand, turned %+v into %+v", one, other)
	}
}

func TestLinesAreFromWhitesSideAndTheBestComesFirst(t *testing.T) {
	g := replay(t, rules.Default(rules.BaseChess), "f2f3", "e7e5", "g2g4")
	lines, err := Lines(t.Context(), g, 3, false)
	if err != nil || len(lines) != 3 || lines[0].Events[0].SAN != "Qh4#" || lines[0].Mate != -1 || lines[1].Centipawns == nil {
		t.Errorf("got %+v, %v", lines, err)
	}
}

func TestASearchGivesWayAndCanBeCalledOffThere(t *testing.T) {
	for _, base := range []rules.Base{rules.BaseChess, rules.BaseDeck} {
		g, dice := replay(t, rules.Default(base)), rand.New(rand.NewPCG(1, 1))
		for g.ToAct() == game.Chance {
			g = replay(t, g.Rules(), append(g.Record(), g.Roll(dice))...)
		}
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		oneProcessor := scheduler.New(scheduler.Limits{})
		_, _ = oneProcessor.Run(ctx, scheduler.Analysis, 0, func(ctx context.Context) {
			go oneProcessor.Run(ctx, scheduler.Game, 0, func(context.Context) { cancel() }) //nolint:errcheck // the search shows if it ran
			if _, err := Lines(ctx, g, 3, true); !errors.Is(err, context.Canceled) {
				t.Errorf("%s: got %v", base, err)
			}
		})
	}
}

func TestAnyDecisionUnderAnyRulesCanBeJudged(t *testing.T) {
	r := rand.New(rand.NewPCG(8, 8))
	for range 6 {
		g := replay(t, rulestest.Random(r))
		for g.Len() < 40 && g.ToAct() != game.Nobody {
			action := g.Roll(r)
			if legal := g.Legal(); len(legal) > 0 {
				action = legal[r.IntN(len(legal))]
			}
			if err := g.Apply(action); err != nil {
				t.Fatal(err)
			}
		}
		judged, _, err := Judge(t.Context(), g, g.Len()-2, 2)
		if err != nil {
			t.Fatal(err)
		}
		for _, j := range judged {
			inRange := j.After.Expect >= 0 && j.After.Expect <= 1 && j.Loss >= 0 && j.Loss <= 1
			if !inRange || j.Better != nil && j.Better.Events[0].Action == g.Record()[j.Index] {
				t.Errorf("%q is judged %+v", g.Record()[j.Index], j)
			}
		}
	}
}

func TestTheChancesLeanToNeitherSideAtAChangeOfTurnAndHoldWithinOne(t *testing.T) {
	set, player := rules.Default(rules.BaseDeck), selfplay.Entrant{Level: 4}
	set.Deck.TurnLimit = 6
	var between, within, turns, steps float64
	for seed := range uint64(3) {
		played, err := selfplay.Setup{Rules: set, White: player, Black: player}.Play(t.Context(), seed)
		if err != nil {
			t.Fatal(err)
		}
		g := replay(t, rules.Default(rules.BaseDeck), played.Story.Actions...)
		judged := judgeAll(t, g)
		for i, j := range judged[1:] {
			change, by := j.After.Expect-judged[i].After.Expect, g.Event(j.Index).By
			if by == game.Black {
				change = -change
			}
			if by == g.Event(judged[i].Index).By {
				within, steps = within+math.Abs(change+j.Loss), steps+1
			} else {
				between, turns = between+change, turns+1
			}
		}
	}
	if math.Abs(between/turns) > 0.04 || within/steps > 0.03 {
		t.Errorf("they move %.3f towards the next player, and %.3f either way within a turn", between/turns, within/steps)
	}
}
