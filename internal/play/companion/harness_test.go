package companion

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
)

// The host has White in a table's first game.
const white, black, onlooker = Host, Guest, Person("")

// testTable is a table under test, with its time and its chance.
type testTable struct {
	*Table
	t    testing.TB
	at   table.Millis
	rand *rand.Rand
}

// deckRules reads Deck Chess with these changes, written as TOML.
func deckRules(t testing.TB, changes string) rules.Set {
	t.Helper()
	set, err := rules.Parse([]byte("base = 'deck'\n" + changes))
	expect.OK(t, err)
	return set
}

func seated(t testing.TB, set rules.Set) *testTable {
	t.Helper()
	s := &testTable{t: t, rand: rand.New(rand.NewPCG(1, 2))}
	var err error
	s.Table, err = New("id", set, game.White, 0, s.rand)
	expect.OK(t, err)
	expect.OK(t, s.Join(0, ""))
	return s
}

func dealt(t testing.TB, changes string) *testTable {
	t.Helper()
	return seated(t, deckRules(t, changes)).do(white, "table deal")
}

func (s *testTable) seat(p Person) game.Seat {
	if p == onlooker {
		return game.Nobody
	}
	return seats[s.colour(p)]
}

func (s *testTable) viewOf(p Person) View { return s.View(s.at, s.seat(p)) }

func (s *testTable) try(p Person, action string) error {
	return s.Act(s.at, s.seat(p), s.Seq(), action, s.rand)
}

func (s *testTable) do(p Person, actions ...string) *testTable {
	s.t.Helper()
	for _, action := range actions {
		if err := s.try(p, action); err != nil {
			s.t.Fatalf("%s, %q: %v", p, action, err)
		}
	}
	return s
}

// refuses also checks that nothing has changed.
func (s *testTable) refuses(p Person, action string, want error) {
	s.t.Helper()
	before := asJSON(s.t, s.viewOf(p))
	if err := s.try(p, action); !errors.Is(err, want) {
		s.t.Errorf("%s, %q: got %v, want %v", p, action, err, want)
	}
	expect.Equal(s.t, asJSON(s.t, s.viewOf(p)), before)
}

// choicesOf lists a player's choices, but for buys.
func (s *testTable) choicesOf(p Person) string {
	var actions []string
	for _, c := range s.viewOf(p).Choices {
		if c.Kind != game.KindBuy {
			actions = append(actions, c.Action)
		}
	}
	slices.Sort(actions)
	return strings.Join(actions, ", ")
}

func asJSON(t testing.TB, value any) string {
	t.Helper()
	text, err := json.Marshal(value)
	expect.OK(t, err)
	return string(text)
}
