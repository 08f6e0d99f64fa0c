package companion

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/test/expect"
)

var varied = []string{
	"",
	"deck.suits = true\nclock = '1+1'",
	"deck.suits = true\ndeck.moves_per_turn = 2\ndeck.must_move = true\ndeck.redraw_after_escape = false\n" +
		"deck.starting_deck = { queen = 1, knight = 2, king = 1, remodel = 1, bishop = 1, pawn = 2 }",
	"deck.check_ends_moves = false\ndeck.played_cards_pay = false\ndeck.actions = 3\ndeck.buys = 2\ndeck.remodel = 'up-to'\n" +
		"deck.starting_deck = { herald = 2, gold = 1 }\ndeck.cards.herald = { cost = 4, moves = 'NQP', draw = 1, coins = 1, upgrade = 2 }",
}

func (s *testTable) toAct() Person {
	if s.viewOf(Host).ToAct == s.seat(Host) {
		return Host
	}
	return Guest
}

// Two players copy a game online onto a real board, and say "check" when they should.
func TestTheCardsFollowAGameOnline(t *testing.T) {
	seen := map[game.Kind]bool{}
	for seed := range 12 {
		set := deckRules(t, varied[seed%len(varied)])
		r := rand.New(rand.NewPCG(uint64(seed), 0))
		g, err := game.New(set)
		expect.OK(t, err)
		s := seated(t, set)
		follow := func(by Person, action string) {
			e := Event{By: by, Action: action}
			for g.ToAct() == game.Chance {
				e.Chance = append(e.Chance, g.Roll(r))
				expect.OK(t, g.Apply(e.Chance[len(e.Chance)-1]))
			}
			expect.OK(t, s.apply(&e, nil))
		}
		follow(white, "table deal")

		for g.Len() < 300 {
			by, online := s.toAct(), g.ViewFrom(g.ToAct(), g.Len())
			s.sayCheck(by, &online)
			s.agrees(by, &online)
			option := online.Options[r.IntN(len(online.Options))]
			if expect.OK(t, g.Apply(option.Action)); g.Outcome().Over() || t.Failed() {
				break
			}
			follow(by, withoutSquares(option))
			seen[option.Kind] = true
		}
	}
	expect.Equal(t, len(seen), 10) // every kind of choice
}

func withoutSquares(o game.Option) string {
	if o.To == "" {
		return o.Action
	}
	return strings.TrimSpace(o.Card + " " + string(o.Kind))
}

func (s *testTable) sayCheck(by Person, online *game.View) {
	switch v := s.viewOf(by); {
	case online.Check != "" && v.Check == game.Nobody:
		s.do(by, "declare check")
	case online.Check == "" && v.Check == v.Seat:
		s.do(by, "declare no-check")
	}
}

// agrees wants every action online among the choices, and no other but those that the board decides.
func (s *testTable) agrees(by Person, online *game.View) {
	s.t.Helper()
	v, cards := s.viewOf(by), online.Cards
	mine := cards.White.Private
	if v.Seat == game.Black {
		mine = cards.Black.Private
	}
	expect.Equal(s.t,
		asJSON(s.t, []any{v.Seat, v.Turn, v.Mine, v.Supply, v.Actions, v.Buys, v.Coins, v.Frozen}),
		asJSON(s.t, []any{online.Seat, online.Turn, mine, cards.Supply, cards.Actions, cards.Buys, cards.Coins, cards.Frozen}))

	legal := map[string]bool{}
	for _, o := range online.Options {
		legal[withoutSquares(o)] = true
	}
	for _, c := range v.Choices {
		onBoard := strings.HasSuffix(c.Action, string(c.Kind)) && c.Kind != game.KindEnd
		if !legal[c.Action] && !onBoard && (c.Kind != game.KindPlay || !v.Rules.Deck.MustMove) {
			s.t.Errorf("%q is a choice, but not legal online", c.Action)
		}
		delete(legal, c.Action)
	}
	if len(legal) > 0 {
		s.t.Errorf("legal online, but no choice: %v", legal)
	}
}

// tap makes a random choice, or now and then a random call.
func (s *testTable) tap() {
	s.at += 700
	by := s.toAct()
	if choices := s.viewOf(by).Choices; len(choices) > 0 && s.rand.IntN(8) > 0 {
		s.do(by, choices[s.rand.IntN(len(choices))].Action)
		return
	}
	by = []Person{Host, Guest}[s.rand.IntN(2)]
	calls := s.viewOf(by).Calls
	s.do(by, calls[s.rand.IntN(1+s.rand.IntN(len(calls)))])
}

func TestRandomTapsReplayAndShowNoHiddenCard(t *testing.T) {
	for _, changes := range varied {
		s := seated(t, deckRules(t, changes+"\nchess.start = 'chess960'"))
		for range 300 {
			s.tap()
			for _, viewer := range []Person{Host, Guest, onlooker} {
				if got, want := s.disguised(viewer).View(s.at, s.seat(viewer)), s.viewOf(viewer); !reflect.DeepEqual(got, want) {
					t.Fatalf("a view depends on hidden cards:\n%s\n%s", asJSON(t, got), asJSON(t, want))
				}
			}
		}
		events, err := s.Unsaved()
		expect.OK(t, err)
		restored, err := Restore("id", events)
		expect.OK(t, err)
		for _, p := range []Person{Host, Guest} {
			expect.Equal(t, asJSON(t, restored.View(s.at, s.seat(p))), asJSON(t, s.viewOf(p)))
		}
	}
}

// disguised returns the table with all that a viewer may not know dealt differently.
func (s *testTable) disguised(viewer Person) *Table {
	other := *s.Table
	p := &other.now
	p.SuitDraw = slices.Clone(p.SuitDraw)
	slices.Reverse(p.SuitDraw)
	for _, owner := range []Person{Host, Guest} {
		cards := &p.Players[s.colour(owner)]
		cards.Draw = slices.Clone(cards.Draw)
		slices.Reverse(cards.Draw)
		if owner == viewer {
			continue
		}
		hand, discard := cards.Hand.Size(), cards.Discard.Size()
		all := slices.Concat(cards.Hand.Cards(), cards.Discard.Cards(), cards.Draw)
		slices.Reverse(all)
		cards.Hand, cards.Discard, cards.Draw = deck.PileOf(all[:hand]), deck.PileOf(all[hand:hand+discard]), all[hand+discard:]
		for i, card := range cards.Suits.Cards() {
			cards.Suits[i] = card%52 + 1
		}
	}
	return &other
}
