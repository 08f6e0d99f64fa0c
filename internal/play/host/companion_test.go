package host

import (
	"slices"
	"testing"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/companion"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
)

// dealt seats two phones at a companion table, and deals. The seq is then 3.
func (v *testHost) dealt(ruleFile string) (white, black Ticket) {
	set, err := rules.Parse([]byte(ruleFile))
	expect.OK(v.t, err)
	white, err = v.CreateCompanion(v.t.Context(), set, game.White, visitor("one phone"))
	expect.OK(v.t, err)
	black, err = v.Join(v.t.Context(), white.ID, white.Invite, "", visitor("another phone"))
	expect.OK(v.t, err)
	_, err = v.ActAtCompanion(v.t.Context(), white.ID, white.Token, 2, "table deal")
	expect.OK(v.t, err)
	return white, black
}

func TestACompanionsFlagCanBeClaimedAsItFalls(t *testing.T) {
	withHost(t, nil, func(v *testHost) {
		white, black := v.dealt("base = 'deck'\nclock = '1+0'")
		start, listener := time.Now(), v.follow(black)
		var view companion.View
		for !slices.Contains(view.Calls, "declare timeout") {
			<-listener.woken
			_, err := listener.NextCompanion(v.t.Context(), &view, false)
			expect.OK(v.t, err)
		}
		expect.Equal(v.t, time.Since(start).Round(100*time.Millisecond), time.Minute)
		// A tap that was on its way still counts, and the game goes on until the claim.
		view, err := v.ActAtCompanion(v.t.Context(), white.ID, white.Token, 3, "pawn move")
		expect.Equal(v.t, []any{view.Status, len(view.Played), err}, []any{table.Playing, 1, nil})
		view, err = v.ActAtCompanion(v.t.Context(), black.ID, black.Token, view.Seq, "declare timeout")
		expect.Equal(v.t, []any{view.Result, err}, []any{"0-1", nil})
	})
}

func TestACompanionTableThatNoLongerReplaysCanStillBeRead(t *testing.T) {
	withHost(t, nil, func(v *testHost) {
		white, _ := v.dealt("deck-suits")
		stored, err := v.Store.Load(v.t.Context(), white.ID, 0)
		expect.OK(v.t, err)
		illegal := []byte(`{"by":"host","action":"buy gold"}`)
		expect.OK(v.t, v.Store.Save(v.t.Context(), storage.Change{ID: white.ID, From: 3, Events: [][]byte{illegal}, Summary: stored.Summary}))
		v.close()
		v.open()

		view, err := v.CompanionView(v.t.Context(), white.ID, white.Token)
		expect.Equal(v.t, []any{view.ReadOnly, view.Rules.Deck.Suits, view.Calls, err}, []any{true, true, []string{}, nil})
		_, err = v.ActAtCompanion(v.t.Context(), white.ID, white.Token, view.Seq, "end")
		expect.Is(v.t, err, game.ErrOver)
	})
}
