package bot

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/computer/cardengine"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/rulestest"
)

func newGame(t testing.TB, set rules.Set) *game.Game {
	t.Helper()
	g, err := game.New(set)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func choose(t testing.TB, g *game.Game, level int) string {
	t.Helper()
	action, err := Choose(t.Context(), g.View(g.ToAct()), level, 1)
	if err != nil {
		t.Fatal(err)
	}
	return action
}

// playOn plays until a player is to act after at least so many actions, or the game ends.
func playOn(t testing.TB, g *game.Game, r *rand.Rand, length int, player func() string) {
	t.Helper()
	for g.ToAct() == game.Chance || g.ToAct().IsPlayer() && g.Len() < length {
		action := g.Roll(r)
		if action == "" {
			action = player()
		}
		if err := g.Apply(action); err != nil {
			t.Fatalf("%v\nunder %+v\nafter %q", err, g.Rules(), g.Record())
		}
	}
}

func TestItPlaysLegallyUnderAnyHouseRules(t *testing.T) {
	for seed := range uint64(40) {
		r := rand.New(rand.NewPCG(seed, 0))
		g := newGame(t, rulestest.Random(r))
		playOn(t, g, r, 60, func() string { return choose(t, g, MinLevel+r.IntN(cardengine.Quick)) })
	}
}

func TestEveryLevelPlaysEveryBase(t *testing.T) {
	for _, base := range []rules.Base{rules.BaseChess, rules.BaseAdvanced, rules.BaseDeck, rules.BaseAdvancedDeck} {
		for level := MinLevel; level <= MaxLevel; level++ {
			if g := newGame(t, rules.Default(base)); level < MaxLevel || base == rules.BaseDeck {
				playOn(t, g, rand.New(rand.NewPCG(1, 0)), 3, func() string { return choose(t, g, level) })
			}
		}
	}
}

// extravagant has the most cards, the biggest hands and the longest turns that the rules allow.
func extravagant() rules.Set {
	set := rules.Default(rules.BaseAdvancedDeck)
	set.Advanced.Declare, set.Advanced.OpeningVeterans = true, 0
	d := &set.Deck
	d.HandSize, d.Actions, d.Buys, d.Suits, d.Stacking, d.KingCard = 20, 20, 20, true, true, "any"
	for i := len(d.Cards); i < rules.MaxCards; i++ {
		d.Cards["card"+string(rune('a'+i-10))] = rules.Card{
			Cost: 3 * i, Pile: 200, Coins: i % 20, Moves: "PNBRQK"[i%6:][:1+i%2*(5-i%6)], Draw: i % 11, Actions: i % 4, Buys: i % 3, Promote: i%5 == 0,
		}
	}
	for name := range d.Cards {
		d.StartingDeck[name] = 3
	}
	return set
}

func TestItPlaysLegallyUnderTheMostExtravagantRules(t *testing.T) {
	set := extravagant()
	set.Chess.Start = "4k3/pppppppp/pppppppp/8/8/PPPPPPPP/PPPPPPPP/4K3 w - - 0 1"
	g := newGame(t, set)
	playOn(t, g, rand.New(rand.NewPCG(1, 0)), 25, func() string { return choose(t, g, cardengine.Quick) })
}

func TestChangingOnlyHiddenCardsNeverChangesItsAction(t *testing.T) {
	compared := 0
	for seed := uint64(0); compared < 150; seed++ {
		r := rand.New(rand.NewPCG(seed, 0))
		set := rulestest.Random(r)
		if !set.Base.HasDeck() {
			continue
		}
		g := newGame(t, set)
		for length := 10; length < 70; length += 10 {
			playOn(t, g, r, length, func() string { return g.Legal()[r.IntN(len(g.Legal()))] })
			if twin := twinOf(g, r); twin != nil {
				level := MinLevel + r.IntN(cardengine.Quick)
				if compared%30 == 0 {
					level = MaxLevel - 1
				}
				if one, other := choose(t, g, level), choose(t, twin, level); one != other {
					t.Fatalf("it plays %q after\n%q\nbut %q after\n%q", one, g.Record(), other, twin.Record())
				}
				compared++
			}
		}
	}
}

// twinOf shuffles the cards again, until it has a game that differs only in what
// the player to act can't know. It may give up, and return nil.
func twinOf(g *game.Game, r *rand.Rand) *game.Game {
	us := g.ToAct()
	for try := 0; try < 20 && us.IsPlayer(); try++ {
		record := g.Record()
		for i, action := range record {
			if words := strings.Fields(action); words[0] == "shuffle" && r.IntN(3) == 0 {
				cards := words[1+r.IntN(len(words)-1):]
				r.Shuffle(len(cards), func(a, b int) { cards[a], cards[b] = cards[b], cards[a] })
				record[i] = strings.Join(words, " ")
			}
		}
		twin, err := game.Replay(g.Rules(), record)
		if err == nil && reflect.DeepEqual(known(twin, us), known(g, us)) &&
			!reflect.DeepEqual(twin.Secrets(us.Opponent()), g.Secrets(us.Opponent())) {
			return twin
		}
	}
	return nil
}

// known returns what the rules let a player know, without asking for their view.
func known(g *game.Game, seat game.Seat) []any {
	own := g.Secrets(seat)
	slices.Sort(own.Draw)
	cards := g.View(seat).Cards
	looked := map[game.Seat]game.Holding{game.White: cards.White, game.Black: cards.Black}[seat].Private.Seen
	return []any{own, looked, g.View(game.Nobody)}
}

func TestAPlayerThatRemembersAnswersLikeOneThatDoesNot(t *testing.T) {
	for _, name := range []string{"deck-suits", "advanced-deck", "chess960"} {
		set, _ := rules.Preset(name)
		g := newGame(t, set)
		players := map[game.Seat]*Player{game.White: {Level: cardengine.Quick, Seed: 1}, game.Black: {Level: cardengine.Quick, Seed: 1}}
		playOn(t, g, rand.New(rand.NewPCG(1, 0)), 60, func() string {
			p := players[g.ToAct()]
			got, err := p.Choose(t.Context(), g.ViewFrom(g.ToAct(), p.Seen()))
			if want := choose(t, g, cardengine.Quick); err != nil || got != want {
				t.Fatalf("%s: got %q and %v, want %q", name, got, err, want)
			}
			return got
		})
	}
}

func TestItSaysWhyItCannotChoose(t *testing.T) {
	chess, undealt := newGame(t, rules.Default(rules.BaseChess)), newGame(t, rules.Default(rules.BaseDeck))
	mated, _ := game.Replay(chess.Rules(), []string{"f2f3", "e7e5", "g2g4", "d8h4"})
	for want, c := range map[string]struct {
		view  game.View
		level int
	}{
		"from 1 to 8":        {chess.View(game.White), 9},
		"not their view":     {chess.View(game.Black), 1},
		"a shuffle":          {undealt.View(game.White), 1},
		"the game is over":   {mated.View(game.White), 1},
		"go on from event 0": {mated.Rewind(2).ViewFrom(game.White, 1), 1},
	} {
		if _, err := Choose(t.Context(), c.view, c.level, 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Choose(ctx, chess.View(game.White), MaxLevel, 0); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v after cancelling", err)
	}
}

// BenchmarkTurn times whole turns of self-play through [Choose], views and all.
func BenchmarkTurn(b *testing.B) {
	for name, set := range map[string]rules.Set{"deck": rules.Default(rules.BaseDeck), "extravagant": extravagant()} {
		for _, level := range []int{cardengine.Quick, 5, MaxLevel} {
			b.Run(name+"/level"+string(rune('0'+level)), func(b *testing.B) {
				g, r := newGame(b, set), rand.New(rand.NewPCG(1, 0))
				for b.Loop() {
					if playOn(b, g, r, 0, nil); g.Outcome().Over() {
						g = newGame(b, set)
						playOn(b, g, r, 0, nil)
					}
					for seat := g.ToAct(); g.ToAct() == seat; {
						playOn(b, g, r, g.Len()+1, func() string { return choose(b, g, level) })
					}
				}
			})
		}
	}
}
