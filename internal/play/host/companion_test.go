package host

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/companion"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/rules"
)

// dealt seats two phones at a companion table, and deals. The seq is then 3.
func (v *venue) dealt(ruleFile string) (white, black Ticket) {
	set, err := rules.Parse([]byte(ruleFile))
	v.ok(err)
	white, err = v.CreateCompanion(v.t.Context(), set, game.White, "one phone")
	v.ok(err)
	black, err = v.Join(v.t.Context(), white.ID, white.Invite, "", "another phone")
	v.ok(err)
	_, err = v.ActAtCompanion(v.t.Context(), white.ID, white.Token, 2, "table deal")
	v.ok(err)
	return white, black
}

func TestACompanionsFlagCanBeClaimedAsItFalls(t *testing.T) {
	atVenue(t, nil, func(v *venue) {
		white, black := v.dealt("base = 'deck'\nclock = '1+0'")
		start, listener := time.Now(), v.follow(black)
		var view companion.View
		for !slices.Contains(view.Calls, "declare timeout") {
			<-listener.woken
			_, err := listener.NextCompanion(v.t.Context(), &view, false)
			v.ok(err)
		}
		v.equal(time.Since(start).Round(100*time.Millisecond), time.Minute)
		// A tap that was on its way still counts, and the game goes on until the claim.
		view, err := v.ActAtCompanion(v.t.Context(), white.ID, white.Token, 3, "pawn move")
		v.equal([]any{view.Status, len(view.Played), err}, []any{table.Playing, 1, nil})
		view, err = v.ActAtCompanion(v.t.Context(), black.ID, black.Token, view.Seq, "declare timeout")
		v.equal([]any{view.Result, err}, []any{"0-1", nil})
	})
}

func TestACompanionTableThatNoLongerReplaysCanStillBeRead(t *testing.T) {
	atVenue(t, nil, func(v *venue) {
		white, _ := v.dealt("deck-suits")
		stored, err := v.Store.Load(v.t.Context(), white.ID, 0)
		v.ok(err)
		illegal := []byte(`{"by":"host","action":"buy gold"}`)
		v.ok(v.Store.Save(v.t.Context(), storage.Change{ID: white.ID, From: 3, Events: [][]byte{illegal}, Summary: stored.Summary}))
		v.close()
		v.open()

		view, err := v.CompanionView(v.t.Context(), white.ID, white.Token)
		v.equal([]any{view.ReadOnly, view.Rules.Deck.Suits, view.Calls, err}, []any{true, true, []string{}, nil})
		_, err = v.ActAtCompanion(v.t.Context(), white.ID, white.Token, view.Seq, "end")
		v.equal(errors.Is(err, game.ErrOver), true)
	})
}
