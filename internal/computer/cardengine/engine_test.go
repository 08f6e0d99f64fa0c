package cardengine_test

import (
	"context"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/houserook/houserook/internal/computer/cardengine"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/internal/lab/arena"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
	"github.com/houserook/houserook/tools/sparring"
)

type cards = map[string]int

func level(n int) *cardengine.Engine { return &cardengine.Engine{Level: cardengine.Levels[n]} }

// study is Deck Chess from a position, for so many turns each.
func study(fen string, startingDeck cards, turns int) rules.Set {
	set := rules.Default(rules.BaseDeck)
	set.Chess.Start, set.Deck.StartingDeck, set.Deck.TurnLimit = fen, startingDeck, turns
	return set
}

func arenaFor(t *testing.T, set rules.Set) *arena.Arena {
	t.Helper()
	expect.OK(t, set.Validate())
	return arena.New(set)
}

// play returns how a game ended, and White's actions.
func play(t *testing.T, set rules.Set, white, black arena.Player, seed uint64) (end deck.State, actions []string) {
	t.Helper()
	end = arenaFor(t, set).Play([2]arena.Player{white, black}, seed, func(s *deck.State, a deck.Action) {
		if s.Board.Turn() == board.White {
			actions = append(actions, s.Write(a))
		}
	})
	return end, actions
}

func whiteWon(end *deck.State) bool { return end.Ending.Decisive && end.Ending.Winner == board.White }

func TestItWinsWithinTheTurn(t *testing.T) {
	hill := study("4k3/8/8/8/8/8/P7/4K3 w - - 0 1", cards{"king": 3}, 1)
	hill.Chess.Hill, hill.Deck.Actions = true, 3
	for name, set := range map[string]rules.Set{
		"by four knight moves":          study("6rk/6pp/8/8/8/8/8/1N2K3 w - - 0 1", cards{"knight": 4, "copper": 1}, 1),
		"by cards that it has to draw":  study("6rk/6pp/8/8/8/8/8/N3K3 w - - 0 1", cards{"knight": 9}, 1),
		"by a queen behind a knight":    study("rnbqkbnr/pppppppp/8/7Q/8/4P3/PPPP1PPP/RNB1KBNR w KQkq - 0 1", cards{"knight": 2, "queen": 1}, 1),
		"by a pawn that clears a line":  study("6k1/5ppp/8/1p6/P7/8/8/R3K3 w - - 0 1", cards{"pawn": 1, "rook": 1}, 1),
		"by the king card's promotion":  study("6rk/5Ppp/8/8/8/8/8/4K3 w - - 0 1", cards{"king": 1}, 1),
		"by walking its king up a hill": hill,
	} {
		if end, actions := play(t, set, level(cardengine.Quick), sparring.Random{}, 1); !whiteWon(&end) {
			t.Errorf("%s: it played %q", name, actions)
		}
	}
}

func TestItStopsAMateOfFourMoves(t *testing.T) {
	set := study("1n2k3/8/8/8/8/p7/1P4PP/6RK w - - 0 1", cards{"knight": 4, "pawn": 1}, 1)
	if end, actions := play(t, set, level(5), level(5), 1); end.Ending.Decisive {
		t.Errorf("it played %q, and was mated", actions)
	}
}

func TestAPieceHangsOnlyIfTheOpponentCanHoldTheCard(t *testing.T) {
	const guardedByARook = "1k2r3/ppp5/8/4b3/8/8/PPP1Q3/1K6 w - - 0 1"
	for want, startingDeck := range map[bool]cards{true: {"queen": 1}, false: {"queen": 1, "rook": 1}} {
		_, actions := play(t, study(guardedByARook, startingDeck, 2), level(cardengine.Quick), sparring.Random{}, 1)
		if took := actions[0] == "queen e2e5"; took != want {
			t.Errorf("with the decks %v it played %q", startingDeck, actions)
		}
	}
}

func TestItBuysTheCardsThatItNeedsToMateAndAvoidsStalemate(t *testing.T) {
	for _, fen := range []string{
		"8/8/8/4k3/8/8/8/1Q1K4 w - - 0 1",
		"8/8/8/4k3/8/8/8/R3K3 w - - 0 1",
		"7k/8/8/8/8/8/PP6/4K3 w - - 0 1",
	} {
		for seed := range uint64(3) {
			if end, actions := play(t, study(fen, cards{"copper": 3, "pawn": 2}, 200), level(cardengine.Quick), sparring.Random{}, seed); !whiteWon(&end) {
				t.Errorf("from %s it reached %s, with the ending %v, by %q", fen, end.Board.Board(), end.Ending.Reason, actions)
			}
		}
	}
}

// purchases counts the cards that White takes in the first turns of some games.
func purchases(t *testing.T, set rules.Set, player *cardengine.Engine) cards {
	set.Deck.TurnLimit = 4
	taken := cards{}
	for seed := range uint64(10) {
		_, actions := play(t, set, player, sparring.Random{}, seed)
		for _, action := range actions {
			if words := strings.Fields(action); words[0] == "buy" || slices.Contains(words, "gain") {
				taken[words[len(words)-1]]++
			}
		}
	}
	return taken
}

func TestItFindsTheGoodCardInASetThatItHasNeverSeen(t *testing.T) {
	for name, card := range map[string]rules.Card{
		"dragon":  {Cost: 3, Pile: 10, Moves: "PNBRQK", Draw: 2, Actions: 2},
		"empress": {Cost: 2, Pile: 10, Moves: "Q", Coins: 2, Draw: 2, Actions: 2},
		"cavalry": {Cost: 3, Pile: 10, Moves: "N", Coins: 2, Draw: 2, Actions: 2},
		"zealot":  {Cost: 4, Pile: 10, Moves: "BRQ", Draw: 1, Actions: 1},
	} {
		set := rules.Default(rules.BaseDeck)
		set.Deck.Cards[name] = card
		for _, player := range []*cardengine.Engine{level(cardengine.Quick), hastyTop()} {
			taken := purchases(t, set, player)
			t.Log(taken)
			if taken[name] < slices.Max(slices.Collect(maps.Values(taken))) {
				t.Errorf("with the %s on sale it took %v", name, taken)
			}
		}
	}
}

func TestItStopsBuyingKnightsWhenTheyAreUseless(t *testing.T) {
	set := rules.Default(rules.BaseDeck)
	usual := purchases(t, set, level(cardengine.Quick))
	set.Deck.Cards["knight"] = rules.Card{Cost: 3, Pile: 10}
	useless := purchases(t, set, level(cardengine.Quick))
	t.Log(usual, useless)
	if usual["knight"] < 20 || useless["knight"] > 0 {
		t.Errorf("it took %v with the usual knight card, and %v with a blank one", usual, useless)
	}
}

func TestItKeepsToAPlan(t *testing.T) {
	player := level(cardengine.Quick)
	player.Plan = []cardengine.Want{{Card: "silver", Most: 1}, {Card: "unicorn", Most: 1}, {Card: "pawn", Most: 3}}
	if got, want := purchases(t, rules.Default(rules.BaseDeck), player), (cards{"silver": 10, "pawn": 10}); !maps.Equal(got, want) {
		t.Errorf("it took %v, want %v", got, want)
	}
}

func TestItTrashesACardForABetterOne(t *testing.T) {
	set := study(rules.StartStandard, cards{"remodel": 1, "copper": 1, "gold": 3}, 1)
	set.Deck.Cards["remodel"] = rules.Card{Cost: 4, Pile: 10, Upgrade: 3}
	if _, actions := play(t, set, level(cardengine.Quick), sparring.Random{}, 1); !strings.HasPrefix(actions[0], "remodel trash copper gain ") {
		t.Errorf("it played %q", actions)
	}
}

func TestTheQuickLevelBeatsTheRusherWhichBeatsLevelTwo(t *testing.T) {
	a := arenaFor(t, rules.Default(rules.BaseDeck))
	if quick, weak := a.Match(level(cardengine.Quick), &sparring.Rusher{}, 20, 1, nil), a.Match(level(2), &sparring.Rusher{}, 8, 1, nil); quick.Score() < 0.55 || weak.Score() > 0.3 {
		t.Error(quick, weak)
	}
}

// Five coins buy a queen card, which is better today. But the knight cards run out, and a queen card would keep them from being drawn.
func TestItRacesForThePileThatRunsOut(t *testing.T) {
	set := study(rules.StartStandard, cards{"copper": 3, "pawn": 2}, 3)
	player := level(cardengine.Quick)
	player.NetworkPrices = false
	if _, actions := play(t, set, player, sparring.Random{}, 1); strings.Count(strings.Join(actions, ","), "buy knight") != 3 {
		t.Errorf("it played %q", actions)
	}
}

func TestItBringsBackTheKnightThatItsCardsCanMove(t *testing.T) {
	set := study("r1b1kb1r/pppppppp/8/8/8/8/PPPPPPPP/2B1KB2 w - - 0 1", cards{"king": 1, "knight": 4}, 2)
	if _, actions := play(t, set, level(cardengine.Quick), sparring.Random{}, 1); !slices.ContainsFunc(actions, func(a string) bool { return strings.HasPrefix(a, "king promote") && strings.HasSuffix(a, "n") }) {
		t.Errorf("it played %q", actions)
	}
}

// Work is counted, so this holds on any machine.
func TestALongTurnTakesOnlyAFewTimesTheWorkOfAShortOne(t *testing.T) {
	work := func(pawnCards int) time.Duration {
		set := study(rules.StartStandard, cards{"pawn": pawnCards, "knight": 1}, 1)
		set.Deck.HandSize = pawnCards + 1
		player := level(len(cardengine.Levels) - 1)
		player.Hands, player.Turns[0].Width, player.Turns[0].Boards, player.Turns[1].Width = 60, 12, 20_000, 2
		play(t, set, player, sparring.Random{}, 1)
		return player.Work
	}
	if short, long := work(4), work(16); long > 4*short {
		t.Errorf("five cards took %v, and seventeen %v", short, long)
	}
}

// A used player has full caches and big buffers, and must choose as a new one does.
func TestMemoryChangesNoChoice(t *testing.T) {
	set, _ := rules.Preset("deck-suits")
	set.Deck.TurnLimit = 8
	for _, fresh := range []forgetful{func() *cardengine.Engine { return level(cardengine.Quick) }, hastyTop} {
		used := fresh()
		play(t, set, used, used, 1)
		_, got := play(t, set, used, sparring.Greedy{}, 2)
		if _, want := play(t, set, fresh, sparring.Greedy{}, 2); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

type forgetful func() *cardengine.Engine

func (fresh forgetful) Choose(ctx context.Context, sight *deck.Sight, r *rand.Rand) deck.Action {
	return fresh().Choose(ctx, sight, r)
}
