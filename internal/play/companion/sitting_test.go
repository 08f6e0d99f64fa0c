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
)

// The host has White in a sitting's first game.
const white, black, onlooker = Host, Guest, Player("")

// sitting is a table under test, with its time and its chance.
type sitting struct {
	*Table
	t    testing.TB
	at   table.Millis
	rand *rand.Rand
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// deckRules reads Deck Chess with these changes, written as TOML.
func deckRules(t testing.TB, changes string) rules.Set {
	t.Helper()
	set, err := rules.Parse([]byte("base = 'deck'\n" + changes))
	must(t, err)
	return set
}

func seated(t testing.TB, set rules.Set) *sitting {
	t.Helper()
	s := &sitting{t: t, rand: rand.New(rand.NewPCG(1, 2))}
	var err error
	s.Table, err = New("id", set, game.White, 0, s.rand)
	must(t, err)
	must(t, s.Join(0, ""))
	return s
}

func dealt(t testing.TB, changes string) *sitting {
	t.Helper()
	return seated(t, deckRules(t, changes)).do(white, "table deal")
}

func (s *sitting) seat(p Player) game.Seat {
	if p == onlooker {
		return game.Nobody
	}
	return seats[s.colour(p)]
}

func (s *sitting) look(p Player) View { return s.View(s.at, s.seat(p)) }

func (s *sitting) try(p Player, action string) error {
	return s.Act(s.at, s.seat(p), s.Seq(), action, s.rand)
}

func (s *sitting) do(p Player, actions ...string) *sitting {
	s.t.Helper()
	for _, action := range actions {
		if err := s.try(p, action); err != nil {
			s.t.Fatalf("%s, %q: %v", p, action, err)
		}
	}
	return s
}

// refuses also checks that nothing has changed.
func (s *sitting) refuses(p Player, action string, want error) {
	s.t.Helper()
	before := asJSON(s.t, s.look(p))
	if err := s.try(p, action); !errors.Is(err, want) {
		s.t.Errorf("%s, %q: got %v, want %v", p, action, err, want)
	}
	same(s.t, asJSON(s.t, s.look(p)), before)
}

// choicesOf lists a player's choices, but for buys.
func (s *sitting) choicesOf(p Player) string {
	var actions []string
	for _, c := range s.look(p).Choices {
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
	must(t, err)
	return string(text)
}

func same[T comparable](t testing.TB, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
