package novelty

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
	"github.com/houserook/houserook/test/rulestest"
)

var ruleSets = flag.Int("rule-sets", 16, "how many random rule sets to try")

func parse(t *testing.T, text string) rules.Set {
	t.Helper()
	set, err := rules.Parse([]byte(text))
	expect.OK(t, err)
	return set
}

func only(t *testing.T, text string) *Thing {
	t.Helper()
	things := Find(parse(t, text))
	if len(things) != 1 {
		t.Fatalf("%s has %d new things", text, len(things))
	}
	return &things[0]
}

func starts(c Contest) (boards [2]string) {
	for i, setup := range c.Setups {
		boards[i] = strings.Join(strings.Fields(setup.Rules.Chess.Start)[:3], " ")
	}
	return boards
}

const camels = "chess.start = 'rcbqkbcr/pppppppp/8/8/8/8/PPPPPPPP/RCBQKBCR w KQkq - 0 1'\npieces.camel = {letter = 'C', moves = 'C'}"

func TestOnlyWhatPlaysOtherwiseIsNew(t *testing.T) {
	if things := Find(parse(t, "base = 'advanced-deck'\ndeck.cards.rook = {title = 'Tower', pile = 3}\nranks.lancer.title = 'Rider'")); len(things) > 0 {
		t.Errorf("it found %s", things[0].Key())
	}
	set, _ := rules.Preset("deck-intrigue")
	if keys := keysOf(Find(set)); len(keys) != 11 || slices.Contains(keys, "cards.rubble") || !slices.Contains(keys, "cards.knight") {
		t.Errorf("the preset has %v", keys)
	}
	set.Deck.Cards["mine"] = rules.Card{Cost: 3, Pile: 10, Draw: 3}
	if keys := keysOf(Find(set)); !slices.Equal(keys, []string{"cards.mine"}) {
		t.Errorf("the preset with one more card has %v", keys)
	}
}

func keysOf(things []Thing) (keys []string) {
	for _, thing := range things {
		keys = append(keys, thing.Key())
	}
	return keys
}

func TestANewPieceMeetsTheOneThatItReplacedAndThenOdds(t *testing.T) {
	camel := only(t, camels)
	contest, _ := camel.Contest()
	want := [2]string{"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RCBQKBCR w KQkq", "rcbqkbcr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq"}
	if s := camel.Scale(); starts(contest) != want || s.Copies != 2 || s.Usual != 3 || s.Replaces != "knight" {
		t.Errorf("got %q, and %+v", starts(contest), s)
	}
	for odds, want := range map[int]string{
		0:  "r1bqkb1r/pppppppp/8/8/8/8/PPPPPPPP/RCBQKBCR w KQkq",
		4:  "rbbqkbbr/p1pppp1p/8/8/8/8/PPPPPPPP/RCBQKBCR w KQkq",
		23: "rqbqkbqr/pppppppp/8/8/8/8/PPPPPPPP/1CBQKBCR w KQkq",
	} {
		if contest, given, ok := camel.AtOdds(odds); !ok || given != odds || starts(contest)[0] != want {
			t.Errorf("at odds of %d: %q, which gives %d", odds, starts(contest)[0], given)
		}
	}
}

func TestOnlyOneSideHasAChangedPieceOrCanEarnANewRank(t *testing.T) {
	moves := func(set rules.Set) int { return len(compile.Valid(set).Start.Moves(nil)) }
	for text, want := range map[string][2]int{
		"pieces.knight.moves = 'NH'": {22, 20},
		"pieces.knight.moves = 'fN'\npieces.spare = {letter = 'A', moves = 'W'}": {20, 20},
		"pieces.pawn.moves = 'fmWfF'":                                            {34, 20},
	} {
		contest, ok := Find(parse(t, text))[0].Contest()
		if !ok {
			t.Fatalf("%s has no contest", text)
		}
		if got := [2]int{moves(contest.Setups[0].Rules), moves(contest.Setups[1].Rules)}; got != want {
			t.Errorf("%s: White has %v moves with it and without", text, got)
		}
	}

	contest, _ := only(t, "base = 'advanced'\nranks.scout = {letter = 'S', from = 'knight', adds = 'W', row = 3}").Contest()
	for side, want := range []bool{true, false} {
		p := compile.Valid(contest.Setups[side].Rules).Start
		m, _ := p.FindMove("g1f3")
		if p.Play(m); (p.TypeAt(m.To()).Name == contest.Used) != want {
			t.Errorf("in game %d the knight becomes a %s", side, p.TypeAt(m.To()).Name)
		}
	}
}

func TestEachSideHasItsOwnVersionOfAChangedCard(t *testing.T) {
	contest, _ := only(t, "base = 'deck'\ndeck.cards.pawn.draw = 1").Contest()
	s := contest.Setups[0]
	if s.White.Deck["pawn"] != 2 || s.Black.Deck["pawn"] != 0 || s.Black.Deck[twinName] != 2 || s.Rules.Deck.Cards[twinName].Draw != 0 ||
		!slices.Contains(s.Black.Barred, "pawn") || !slices.Contains(s.White.Barred, twinName) {
		t.Errorf("got %+v against %+v", s.White, s.Black)
	}
}

func TestAnEffectIsLeftOutTogetherWithThoseThatDependOnIt(t *testing.T) {
	parts := only(t, "base = 'deck'\ndeck.cards.x.effects = [{actions = 1}, {discard = 2}, {draw = 1, per = 'previous'}]").Parts()
	if len(parts) != 2 || len(parts[1].Setups[0].Rules.Deck.Cards[twinName].Effects) != 1 || !strings.Contains(parts[1].Words, "iscard") {
		t.Errorf("got %+v", parts)
	}
}

func TestNoStandardCardIsPoorOnPaper(t *testing.T) {
	set := rules.Default(rules.BaseDeck)
	for name, card := range set.Deck.Cards {
		copied := set.Clone()
		copied.Deck.Cards["copy"] = card
		if paper := Find(copied)[0].OnPaper(); paper.Poor || paper.Twin != name {
			t.Errorf("a copy of %s is %+v", name, paper)
		}
	}
	for _, keys := range []string{"cost = 5, coins = 1", "cost = 4, buys = 2", "cost = 6, draw = 1, actions = 1", "cost = 2, effects = [{draw = 2, who = 'opponent'}]"} {
		if !only(t, "base = 'deck'\ndeck.cards.x = {"+keys+"}").OnPaper().Poor {
			t.Errorf("%s is not poor", keys)
		}
	}
}

func TestAllThatThePresetsAddCanBeGivenToOneSide(t *testing.T) {
	for _, name := range rules.Presets() {
		set, _ := rules.Preset(name)
		for _, thing := range Find(set) {
			_, ok := thing.Contest()
			if thing.Kind != Card && ok {
				_, _, ok = thing.AtOdds(thing.Scale().Guess + 2)
			}
			if !ok {
				t.Errorf("%s: %s can't", name, thing.Key())
			}
		}
	}
}

func TestTheContestsOfAnyRulesCanBePlayed(t *testing.T) {
	played, refused := 0, 0
	for seed := range uint64(*ruleSets) {
		set := rulestest.Random(rand.New(rand.NewPCG(seed, 20)))
		set.Deck.TurnLimit, set.Chess.QuietLimit = 2, 2
		if set.Validate() != nil {
			continue
		}
		things := Find(set)
		for _, thing := range things[max(0, len(things)-2):] {
			contests := make([]Contest, 2)
			var with, other bool
			if contests[0], with = thing.Contest(); thing.Kind == Card {
				contests[1], other = thing.AsGift()
				thing.OnPaper()
				for _, part := range thing.Parts() {
					contests = append(contests, part.Contest)
				}
			} else {
				contests[1], _, other = thing.AtOdds(thing.Scale().Guess + 2)
			}
			if played++; !with || !other {
				refused++
				t.Logf("seed %d: %s is refused", seed, thing.Key())
				continue
			}
			for i, c := range contests {
				setup := c.Setups[i%2]
				setup.White.Level, setup.Black.Level = 1, 1
				if _, err := setup.Play(t.Context(), seed); err != nil {
					t.Errorf("seed %d, %s: %v", seed, thing.Key(), err)
				}
			}
		}
	}
	if played == 0 || refused > played/5 {
		t.Errorf("%d of %d things can't be given to one side", refused, played)
	}
}
