package game_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/rules"
)

// play replays actions, divided by commas, under a rule set in JSON.
func play(t *testing.T, set, actions string) *game.Game {
	t.Helper()
	var s rules.Set
	if err := json.Unmarshal([]byte(set), &s); err != nil {
		t.Fatal(err)
	}
	var record []string
	if actions != "" {
		record = strings.Split(actions, ", ")
	}
	g, err := game.Replay(s, record)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

const (
	firstHands = "shuffle copper copper copper pawn pawn, shuffle copper copper copper pawn pawn"
	// Each player holds two cards that move anything, and may play both.
	jokers = `"starting_deck": {"joker": 2}, "cards": {"joker": {"moves": "PNBRQK", "actions": 1}}`
	deal   = "shuffle joker joker, shuffle joker joker"
	redeal = "end, shuffle joker joker"
	dance  = "g1f3, g8f6, f3g1, f6g8"
)

func TestEndings(t *testing.T) {
	for _, c := range []struct {
		name, set, actions string
		want               game.Outcome
	}{
		{"the third check wins", `{"chess": {"checks_to_win": 3, "start": "4k3/8/8/8/8/8/8/R3K3 w - - 0 1 +2+0"}}`, "a1a8", game.Outcome{Reason: game.Checks, Winner: game.White}},
		{"the second does not", `{"chess": {"checks_to_win": 3, "start": "4k3/8/8/8/8/8/8/R3K3 w - - 0 1 +1+2"}}`, "a1a8", game.Outcome{}},
		{"mate outranks the last check", `{"chess": {"checks_to_win": 1}}`, "f2f3, e7e5, g2g4, d8h4", game.Outcome{Reason: game.Checkmate, Winner: game.Black}},
		{"a lone knight can give checks", `{"chess": {"checks_to_win": 3, "start": "4k3/8/8/8/8/8/8/N3K3 w"}}`, "", game.Outcome{}},
		{"a bare king climbs the hill", `{"chess": {"hill": true, "start": "8/8/4k3/8/8/8/8/4K3 b"}}`, "e6d5", game.Outcome{Reason: game.Hill, Winner: game.Black}},
		{"a king that starts on the hill has won", `{"chess": {"hill": true, "start": "4k3/8/8/8/4K3/8/8/8 w"}}`, "", game.Outcome{Reason: game.Hill, Winner: game.White}},
		{"a start that is mate is over", `{"chess": {"start": "R5k1/5ppp/8/8/8/8/8/4K3 b"}}`, "", game.Outcome{Reason: game.Checkmate, Winner: game.White}},
		{"so it is with cards, once dealt", `{"base": "deck", "chess": {"start": "R5k1/5ppp/8/8/8/8/8/4K3 b"}}`, firstHands, game.Outcome{Reason: game.Checkmate, Winner: game.White}},
		{"stalemate can lose", `{"chess": {"stalemate": "loss", "start": "k7/8/8/1Q6/8/8/8/4K3 w"}}`, "b5b6", game.Outcome{Reason: game.Stalemate, Winner: game.Black}},
		{"an unclaimed repetition goes on", `{"chess": {"claim_draws": true}}`, dance + ", " + dance + ", " + dance, game.Outcome{}},
		{"until the fifth time", `{"chess": {"claim_draws": true}}`, strings.Repeat(dance+", ", 3) + dance, game.Outcome{Reason: game.Repetition, Winner: game.Nobody}},
		{"an unclaimed quiet limit ends at 75", `{"chess": {"claim_draws": true, "start": "4k3/8/8/8/8/8/8/R3K3 w - - 148 90"}}`, "a1a2, e8e7", game.Outcome{Reason: game.QuietLimit, Winner: game.Nobody}},
		{"the hill wins within a turn", `{"base": "deck", "chess": {"hill": true, "start": "4k3/8/8/8/8/8/4K3/8 w"}, "deck": {` + jokers + `}}`, deal + ", joker e2e3, joker e3e4", game.Outcome{Reason: game.Hill, Winner: game.White}},
		{"two checks in a turn count once", `{"base": "deck", "chess": {"checks_to_win": 2, "start": "4k3/8/8/8/8/8/8/R3K3 w"}, "deck": {"check_ends_moves": false, ` + jokers + `}}`, deal + ", joker a1a8, joker a8b8", game.Outcome{}},
		{"checks in two turns count twice", `{"base": "deck", "chess": {"checks_to_win": 2, "start": "4k3/8/8/8/8/8/8/R3K3 w"}, "deck": {` + jokers + `}}`, deal + ", joker a1a8, " + redeal + ", joker e8e7, " + redeal + ", joker a8a7", game.Outcome{Reason: game.Checks, Winner: game.White}},
	} {
		if got := play(t, c.set, c.actions).Outcome(); got != c.want {
			t.Errorf("%s: got %+v, want %+v", c.name, got, c.want)
		}
	}
}

func TestDrawsCanBeClaimedOnlyUnderTheirRule(t *testing.T) {
	const nearlyQuiet = `"claim_draws": true, "start": "4k3/8/8/8/8/8/P7/R3K3 w - - 99 90"`
	for _, c := range []struct {
		set, actions string
		want         game.Reason
	}{
		{`{"chess": {"claim_draws": true}}`, dance, ""},
		{`{"chess": {"claim_draws": true}}`, dance + ", " + dance, game.Repetition},
		{`{"chess": {"repetition": 4}}`, dance + ", " + dance, ""},
		{`{"chess": {` + nearlyQuiet + `}}`, "a1b1", game.QuietLimit},
		{`{"chess": {` + nearlyQuiet + `}}`, "a2a3", ""},
		{`{"base": "deck", "chess": {` + nearlyQuiet + `}, "deck": {` + jokers + `}}`, deal + ", " + redeal, game.QuietLimit},
	} {
		if got := play(t, c.set, c.actions).Claimable(); got != c.want {
			t.Errorf("%s after %s: got %q, want %q", c.set, c.actions, got, c.want)
		}
	}
}

func TestChess960DrawsItsStartBeforeVeteransAndCastlesOntoTheRook(t *testing.T) {
	g := play(t, `{"base": "advanced", "chess": {"start": "chess960"}}`, "")
	if g.ToAct() != game.Chance {
		t.Fatalf("%s is to act", g.ToAct())
	}
	g = play(t, `{"base": "advanced", "chess": {"start": "chess960"}}`, "start 3, veterans a, veterans -, f1g1")
	if want := "bqnnrkrb/pppppppp/8/8/8/8/VPPPPPPP/BQNNRREB b kq - 1 1 Dd"; g.FEN() != want {
		t.Errorf("got %s, want %s", g.FEN(), want)
	}
	want := game.Option{
		Action: "f1g1", Kind: game.KindMove, From: "f1", To: "g1", SAN: "O-O",
		Castle: &game.Castle{KingTo: "g1", RookFrom: "g1", RookTo: "f1"},
		Earned: []game.Earned{{Seat: game.White, Square: "g1", Rank: "emperor"}},
	}
	if diff := cmp.Diff(want, g.Event(3).Option); diff != "" {
		t.Error(diff)
	}
}

func TestTheLogTellsWhatWasSeenAndNoMore(t *testing.T) {
	g := play(t, `{"base": "deck"}`, firstHands+", pawn e2e4, buy queen, shuffle queen pawn copper copper copper pawn")
	want := []game.Event{
		{
			Option: game.Option{Action: "pawn e2e4", Kind: game.KindMove, Card: "pawn", From: "e2", To: "e4", SAN: "e4"},
			By:     game.White, Turn: 1, Board: "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR",
		},
		{
			Option: game.Option{Action: "buy queen", Kind: game.KindBuy, Gained: "queen"},
			By:     game.White, Turn: 1, Laid: []string{"copper", "copper", "copper", "pawn"}, EndsTurn: true,
		},
		{Option: game.Option{Action: "shuffle", Kind: game.KindShuffle}, By: game.Chance, Owner: game.White, Turn: 1, Drew: 5},
	}
	if diff := cmp.Diff(want, g.ViewFrom(game.Black, 2).Log); diff != "" {
		t.Error(diff)
	}
	if v := g.View(game.White); len(v.Legal)+len(v.Options) > 0 || v.Cards.Black.Private != nil || !slices.Contains(v.Cards.White.Private.Hand, "queen") {
		t.Errorf("White, who waits, sees %+v", v)
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	const inCheck = `{"base": "deck", "chess": {"start": "4k3/8/8/8/8/8/P7/r3K3 w"}}`
	for _, c := range []struct{ set, actions, action, cause string }{
		{`{}`, "", "e4", "coordinates"},
		{`{}`, "", "e7e5", "White is to move, and has no piece on e7"},
		{`{}`, "", "e2e5", "the pawn on e2 has no such move"},
		{`{"chess": {"start": "4k3/P7/8/8/8/8/8/4K3 w"}}`, "", "a7a8", "a promotion names its piece"},
		{`{"base": "advanced"}`, "", "e2e4", "White first chooses up to 4 Veterans"},
		{`{"chess": {"start": "chess960"}}`, "", "start 960", `"start 959"`},
		{`{"base": "deck"}`, "", "end", "a shuffle is due"},
		{`{"base": "deck"}`, firstHands, "knight g1f3", "you hold no knight card"},
		{`{"base": "deck"}`, firstHands, "pawn g1f3", "the pawn card can't do that"},
		{`{"base": "deck"}`, firstHands, "buy gold", "gold costs 6, and you have 5"},
		{`{"base": "deck"}`, firstHands, "escape e2e4", "you are not in check"},
		{inCheck, firstHands, "buy silver", "answer the check first"},
	} {
		if err := play(t, c.set, c.actions).Apply(c.action); !errors.Is(err, game.ErrIllegal) || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s: got %v, want %q", c.action, err, c.cause)
		}
	}
}

func TestTypedMovesResolveToActions(t *testing.T) {
	g := play(t, `{"base": "deck", "deck": {"starting_deck": {"joker": 1, "pawn": 1, "king": 1}, "king_card": "any", "cards": {"joker": {"moves": "PN"}}}}`,
		"shuffle joker pawn king, shuffle joker pawn king")
	for text, want := range map[string]string{
		"Nf3": "joker g1f3", "g1f3": "joker g1f3", "pawn e4": "pawn e2e4", " Buy  Copper ": "buy copper", "e2=N": "king promote e2n",
	} {
		if got, err := g.Resolve(text); got != want {
			t.Errorf("%q: got %q (%v), want %q", text, got, err, want)
		}
	}
	for text, want := range map[string]error{"e4": game.ErrAmbiguous, "pawn Nf3": game.ErrIllegal, "": game.ErrIllegal} {
		if _, err := g.Resolve(text); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", text, err, want)
		}
	}
}

func TestAMoveWithASpaceInItResolves(t *testing.T) {
	g := play(t, `{"base": "chess"}`, "e2e4, a7a6, e4e5, d7d5")
	for _, text := range []string{"exd6 e.p.", "exd6 ep", "exd6 !"} {
		if got, err := g.Resolve(text); got != "e5d6" {
			t.Errorf("%q: got %q (%v), want e5d6", text, got, err)
		}
	}
}
