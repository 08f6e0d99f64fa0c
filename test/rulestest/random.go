// Package rulestest makes random rule sets for property tests.
package rulestest

import (
	"math/rand/v2"
	"strings"

	"github.com/houserook/houserook/rules"
)

var randomStarts = []string{
	"standard", "standard", "chess960",
	"r3k2r/1p1q2p1/8/2P2P2/2p2p2/8/1P1Q2P1/R3K2R w KQkq - 0 1",
	"r3k3/1P4n1/8/8/8/8/1N4p1/4K2R b Kq - 3 60",
	"1r1k2r1/2pp4/8/8/8/8/2PP4/1R1K2R1 w GBgb - 0 1",
	"2t3e1/1d3vv1/3a4/2c1C3/3l1L2/4A3/1VV3D1/1E3T2 b - - 0 1 -",
	"rnbqk/ppppp/5/PPPPP/RNBQK w - - 0 1",
	"r3k2r/pp1n1ppp/8/8/PPPN2PP/R3K2R b KQkq - 0 1",
	"r1kn/p1pp/4/4/4/PP1P/NK1R w - - 0 1",
	"r3k1n1/pppppppp/8/8/8/PPPP4/PPPPPPPP/PP4PP w q - 0 1",
	"4k3/1(qp)2(np)3/8/8/8/8/2(PR)(BN)4/4K3 w - - 0 1",
}

func pick[T any](r *rand.Rand, from []T) T { return from[r.IntN(len(from))] }

// Random changes a base at random, by the keys' own declarations, so a new
// house rule is tried without a change here.
func Random(r *rand.Rand) rules.Set {
	set := rules.Default(pick(r, []rules.Base{rules.BaseChess, rules.BaseAdvanced, rules.BaseDeck, rules.BaseAdvancedDeck}))
	try := func(path string, value any) { set = tried(set, path, value) }
	try("deck.turn_limit", 30)
	cards := []string{"pawn", "knight", "bishop", "rook", "queen", "king", "remodel", "copper", "joker"}
	for _, key := range rules.Keys() {
		if table, _, _ := strings.Cut(key.Path, "."); key.Path != "base" && table != "pieces" && table != "ranks" && r.IntN(3) == 0 {
			try(strings.Replace(key.Path, "*", pick(r, cards), 1), randomValue(r, key, cards))
		}
	}
	try("deck.suits", r.IntN(2) == 0)
	try("deck.stacking", r.IntN(2) == 0)
	try("chess.start", pick(r, randomStarts))
	if r.IntN(3) == 0 {
		set = WithInventions(r, set)
	}
	if set.Base.HasDeck() && r.IntN(2) == 0 {
		set = WithEffects(r, set)
	}
	if set.Chess.Repetition == 0 && set.Chess.QuietLimit == 0 {
		try("chess.quiet_limit", 20) // with neither, nothing bounds a game
	}
	return set
}

// Game is a game.Game, whose own tests import this package.
type Game interface {
	Roll(*rand.Rand) string
	Legal() []string
}

// Action returns a random action for whoever is to act, chance too.
func Action(g Game, r *rand.Rand) string {
	if action := g.Roll(r); action != "" {
		return action
	}
	return pick(r, g.Legal())
}

func randomValue(r *rand.Rand, key rules.Key, cards []string) any {
	var some []string
	for _, choice := range key.Choices {
		if r.IntN(3) > 0 {
			some = append(some, choice.Value)
		}
	}
	switch key.Kind {
	case rules.KindSwitch:
		return r.IntN(2) == 0
	case rules.KindNumber:
		return key.Min + r.IntN(min(key.Max-key.Min, 8+key.Max/100)+1)
	case rules.KindChoice:
		return pick(r, key.Choices).Value
	case rules.KindLetters:
		return strings.Join(some, "")
	case rules.KindList:
		return some
	case rules.KindNumbers:
		return pick(r, [][]int{{1, 2}, {2}, {3, 1, 2}})
	case rules.KindSquares:
		return pick(r, [][]string{{"d4", "e5"}, {"c3"}, {"a4", "b4", "c4", "d3"}})
	case rules.KindEffects:
		return Effects(r, key.Path[strings.LastIndexByte(key.Path, '.')+1:], cards[:3])
	case rules.KindCounts:
		return map[string]int{"copper": 2, pick(r, cards): 2, pick(r, cards): 2, pick(r, cards): 1}
	default:
		return nil
	}
}
