package selfplay

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/rules"
)

func watch(t *testing.T, text string, actions ...string) Game {
	t.Helper()
	set, err := rules.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	g, _ := game.New(set)
	w := newRecorder(g)
	for _, action := range actions {
		if err := g.Apply(action); err != nil {
			t.Fatal(err)
		}
		w.see(g.Event(g.Len()-1), decision{choices: 10, expect: 0.5})
	}
	return w.finish(g, game.Outcome{Reason: LabLimit})
}

var notesAlone = cmp.Options{cmpopts.IgnoreFields(Game{}, "Fingerprint", "Story", "Ending"), cmpopts.EquateEmpty()}

func TestTheNotesOnAGameWithCards(t *testing.T) {
	const hand = "shuffle copper copper copper pawn pawn"
	got := watch(t, "base = 'deck'\nchess.start = '7k/8/5P2/6P1/8/8/8/K7 w - - 0 1'", hand, hand,
		"end", hand,
		"buy silver", "shuffle copper copper copper pawn pawn silver",
		"pawn g5g6", "pawn g6g7", "buy knight", "shuffle copper copper copper pawn pawn knight",
		"escape h8h7")
	want := Game{
		Turns: 4, Choices: 40, Moves: 3, Idle: 2, Escapes: 1,
		Bought: map[string]Use{"silver": {Black: 1, First: 1, By: game.Black, Early: 1}, "knight": {White: 1, First: 2, By: game.White}},
		Played: map[string]Use{"copper": {White: 3, Black: 3, First: 1, By: game.Black, Early: 1}, "pawn": {White: 2, First: 2, By: game.White}},
	}
	if diff := cmp.Diff(want, got, notesAlone); diff != "" {
		t.Error(diff)
	}
}

func TestARankGoesToItsOwnerAndOpeningVeteransAreNotEarned(t *testing.T) {
	got := watch(t, "advanced", "veterans a", "veterans h", "e2e4", "f7f6", "d1h5", "g7g6", "e4e5")
	want := Game{Turns: 5, Choices: 50, Moves: 5, Earned: map[string]Use{
		"paladin": {Black: 1, First: 2, By: game.Black}, "veteran": {White: 1, First: 3, By: game.White},
	}}
	if diff := cmp.Diff(want, got, notesAlone); diff != "" {
		t.Error(diff)
	}
}

func TestFollowingTheLead(t *testing.T) {
	for name, c := range map[string]struct {
		outlook []int
		want    Game
	}{
		"a lead that is never lost":  {[]int{50, 70, 90, 100}, Game{Winner: game.White, Settled: 2}},
		"a wobble is no change":      {[]int{70, 40, 60, 45, 70, 100}, Game{Winner: game.White, Settled: 5}},
		"a comeback":                 {[]int{50, 80, 50, 30, 0}, Game{Winner: game.Black, LeadChanges: 1, Comeback: true, Settled: 4}},
		"a draw is settled for none": {[]int{70, 30, 70, 50}, Game{LeadChanges: 2}},
	} {
		got := Game{Winner: c.want.Winner}
		if got.followLead(c.outlook); !cmp.Equal(got, c.want) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestOpeningsVaryAtAStrongLevelAndDrawsAreClaimed(t *testing.T) {
	set, _ := rules.Parse([]byte("chess = {quiet_limit = 1, claim_draws = true}"))
	seen, claims := map[uint64]bool{}, 0
	for seed := range uint64(8) {
		g, err := Setup{set, Entrant{Level: 5}, Entrant{Level: 5}}.Play(t.Context(), seed)
		if err != nil {
			t.Fatal(err)
		}
		seen[g.Fingerprint] = true
		if replayed, _ := game.Replay(set, g.Story.Actions); g.Ending == game.QuietLimit && replayed.Claimable() == game.QuietLimit {
			claims++
		}
	}
	if len(seen) < 6 || claims < 6 {
		t.Errorf("of 8 games, %d differed and %d ended in a claim", len(seen), claims)
	}
}
