package game

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/test/rulestest"
)

var randomGames = flag.Int("games", 120, "how many random games the property suite plays")

// longestGame is more actions than any of the random rule sets can last.
const longestGame = 8_000

// TestRandomGames plays random games under random house rules. Game n always
// has seed n: run one with -run TestRandomGames/n$.
func TestRandomGames(t *testing.T) {
	for seed := range *randomGames {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			r := rand.New(rand.NewPCG(uint64(seed), 0))
			g, err := New(rulestest.Random(r))
			if err != nil {
				t.Fatal(err)
			}
			defer func() {
				if t.Failed() {
					t.Logf("after %q under\n%s", g.record, g.rules.Set.TOML())
				}
			}()
			playAtRandom(t, g, r)
			recordReplays(t, g)
			if err := g.Apply("end"); !errors.Is(err, ErrOver) || len(g.Legal()) > 0 {
				t.Fatalf("a finished game goes on: %v", err)
			}
		})
	}
}

func playAtRandom(t *testing.T, g *Game, r *rand.Rand) {
	var earlier []string // actions that were legal before: the likeliest to be let through
	for !g.Outcome().Over() {
		if g.Len() > longestGame {
			t.Fatal("the game does not end")
		}
		action, legal := g.Roll(r), g.Legal()
		if g.ToAct() != Chance {
			if len(legal) == 0 {
				t.Fatal("the game is stuck")
			}
			some := purposeful(g, legal)
			action = some[r.IntN(len(some))]
		}
		if g.Len() < 2 || r.IntN(12) == 0 {
			listedActionsApply(t, g)
			noOtherActionApplies(t, g, append(nearMisses(r, action), earlier...))
			movesRoundTrip(t, g.stage.position())
			hiddenCardsStayHidden(t, g, r)
			earlier = legal
		}
		if err := g.Apply(action); err != nil {
			t.Fatal(err)
		}
		positionRoundTrips(t, g)
		cardsAreConserved(t, g)
	}
}

// purposeful narrows the choice in a long game with drops, where a captured piece comes
// back and aimless play need never end: White then captures when it can, and Black never does.
func purposeful(g *Game, legal []string) []string {
	if !g.rules.Set.Chess.Drops || g.Len() < 200 {
		return legal
	}
	var some []string
	for _, o := range g.options() {
		if (o.Captured != "") == (g.ToAct() == White) {
			some = append(some, o.Action)
		}
	}
	if some == nil {
		return legal
	}
	return some
}

func listedActionsApply(t *testing.T, g *Game) {
	legal := g.Legal()
	if view := g.View(g.ToAct()); !slices.Equal(view.Legal, legal) || len(slices.Compact(view.Legal)) != len(legal) {
		t.Fatalf("the view lists %q, and the game %q", view.Legal, legal)
	}
	for _, action := range legal {
		next := g.Clone()
		if err := next.Apply(action); err != nil {
			t.Fatal(err)
		}
		if written := next.log[g.Len()].Action; written != action {
			t.Fatalf("%q is written back as %q", action, written)
		}
	}
}

// nearMisses returns other spellings of an action, and moves from its squares to every other.
func nearMisses(r *rand.Rand, action string) []string {
	misses := []string{"", "end", "buy gold", "veterans dc", "start 960", "shuffle", " " + action, strings.ToUpper(action)}
	for _, suffix := range []string{" ", "q", "k", " copper", " gain gold", ":carry", ":decline", ":decline:carry"} {
		misses = append(misses, action+suffix)
	}
	for i := range len(action) {
		misses = append(misses, action[:i])
	}
	card := action[:strings.LastIndexByte(action, ' ')+1]
	from := board.Square(r.IntN(64)).String()
	for s := range board.NoSquare {
		misses = append(misses, card+from+s.String(), card+s.String(), (action + "  ")[:len(card)+2]+s.String())
	}
	return misses
}

func noOtherActionApplies(t *testing.T, g *Game, candidates []string) {
	before, legal := g.Clone(), g.Legal()
	for _, action := range candidates {
		if slices.Contains(legal, action) || g.Len() == 0 && isStart(action) {
			continue
		}
		if err := g.Apply(action); !errors.Is(err, ErrIllegal) {
			t.Fatalf("%q is not listed, but gives %v", action, err)
		}
	}
	sameState(t, g, before)
}

func isStart(action string) bool {
	var number int
	_, err := fmt.Sscanf(action, "start %d", &number)
	return err == nil && number < board.Starts && action == startAction(number)
}

func sameState(t *testing.T, got, want *Game) {
	t.Helper()
	for _, seat := range []Seat{White, Black, Nobody} {
		if !reflect.DeepEqual(got.View(seat), want.View(seat)) || !reflect.DeepEqual(got.Secrets(seat), want.Secrets(seat)) {
			t.Fatalf("%s sees\n%+v, not\n%+v", seat, got.View(seat), want.View(seat))
		}
	}
}

func recordReplays(t *testing.T, g *Game) {
	replayed, err := Replay(g.Rules(), g.Record())
	if err != nil {
		t.Fatal(err)
	}
	sameState(t, replayed, g)
	half, err := Replay(g.Rules(), g.Record()[:g.Len()/2])
	if err != nil {
		t.Fatal(err)
	}
	sameState(t, g.Rewind(g.Len()/2), half)
}

func movesRoundTrip(t *testing.T, p *board.Position) {
	for _, m := range p.Moves(nil) {
		for _, text := range []string{p.SAN(m), p.Coordinates(m)} {
			if got, err := p.ParseSAN(text); got != m {
				t.Fatalf("in %s, %s is read as %s (%v)", p.FEN(), text, p.Coordinates(got), err)
			}
		}
	}
}

func positionRoundTrips(t *testing.T, g *Game) {
	p := g.stage.position()
	if p.Hash() != p.FreshHash() {
		t.Fatalf("the hash of %s has drifted", p.FEN())
	}
	if g.FEN() == "" {
		return
	}
	read, err := board.ParseFEN(g.FEN(), *p.Variant())
	if err != nil {
		t.Fatalf("%s: %v", g.FEN(), err)
	}
	unmarked := g.Outcome().Reason == Promoted && read.FEN() == g.FEN() // a FEN marks promoted pieces only under drops
	if read != *p && !unmarked {
		t.Fatalf("%s reads back as %s", g.FEN(), read.FEN())
	}
}

func cardsAreConserved(t *testing.T, g *Game) {
	cards := g.ViewFrom(Nobody, g.Len()).Cards
	if cards == nil {
		return
	}
	counts, suits := map[string]int{}, len(cards.SuitsUsed)+cards.SuitDrawSize
	for seat, holding := range map[Seat]Holding{White: cards.White, Black: cards.Black} {
		s, owned := g.Secrets(seat), map[string]int{}
		for _, card := range slices.Concat(s.Hand, s.Draw, s.Discard, s.Played) {
			counts[card]++
			owned[card]++
		}
		if !reflect.DeepEqual(owned, holding.Owned) {
			t.Fatalf("%s has %v, but is said to own %v", seat, owned, holding.Owned)
		}
		suits += len(s.Suits)
	}
	for _, card := range cards.Trash {
		counts[card]++
	}
	for _, pile := range cards.Supply {
		if want := g.rules.Set.Deck.Cards[pile.Card].Pile + 2*g.rules.Set.Deck.StartingDeck[pile.Card]; counts[pile.Card]+pile.Count != want {
			t.Fatalf("there are %d %s cards, not %d", counts[pile.Card]+pile.Count, pile.Card, want)
		}
	}
	if g.rules.Set.Deck.Suits && suits != 52 {
		t.Fatalf("there are %d suit cards", suits)
	}
}

// hiddenCardsStayHidden deals again all that a seat can't see, and expects the same view.
func hiddenCardsStayHidden(t *testing.T, g *Game, r *rand.Rand) {
	for _, seat := range []Seat{White, Black, Nobody} {
		other := g.Clone()
		c, ok := other.stage.(*cardPlay)
		if !ok {
			return
		}
		c.state.SuitDraw = mixed(r, c.state.SuitDraw)
		for side := range c.state.Players {
			p := &c.state.Players[side]
			p.Draw = mixed(r, p.Draw)
			if seatOf(board.Colour(side)) == seat {
				continue
			}
			all := mixed(r, slices.Concat(p.Draw, p.Hand.Cards(), p.Discard.Cards()))
			draw, hand := len(p.Draw), len(p.Draw)+p.Hand.Size()
			p.Draw, p.Hand, p.Discard = all[:draw], deck.PileOf(all[draw:hand]), deck.PileOf(all[hand:])
			for i := range min(len(p.Suits.Cards()), len(c.state.SuitDraw)) {
				p.Suits[i], c.state.SuitDraw[i] = c.state.SuitDraw[i], p.Suits[i]
			}
		}
		if got, want := other.View(seat), g.View(seat); !reflect.DeepEqual(got, want) {
			t.Fatalf("%s can tell hidden cards apart:\n%+v\n%+v", seat, got.Cards, want.Cards)
		}
	}
}

func mixed[T any](r *rand.Rand, cards []T) []T {
	cards = slices.Clone(cards)
	r.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	return cards
}
