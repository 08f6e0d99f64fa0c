package server

import (
	"net/http"
	"slices"
	"testing"

	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/test/expect"
)

func TestACardIsTakenFromTheGalleryAndTried(t *testing.T) {
	player := start(t).visitor()
	var gallery api.Gallery
	player.call(http.MethodGet, "/rules/cards", nil).into(&gallery)
	expect.Equal(t, []int{len(gallery.Cards), len(gallery.Faces)}, []int{19, 19})

	var first, second api.Verdict
	player.call(http.MethodPost, "/rules/cards/add", object{"rules": "deck", "cards": []string{"saboteur"}}).into(&first)
	player.call(http.MethodPost, "/rules/cards/add", object{"rules": "advanced-deck", "from": "http://example.org/r/" + first.Sheet.Code}).into(&second)
	expect.Equal(t, second.Sheet.Rules.Deck.AddedCards(), []string{"rubble", "saboteur"})

	for seed := range 8 {
		var trial api.Trial
		var position api.Position
		player.call(http.MethodPost, "/rules/cards/try", object{"rules": second.Sheet.Rules, "card": "saboteur", "seed": seed}).into(&trial)
		player.call(http.MethodPost, "/positions", object{"rules": trial.Rules, "actions": trial.Actions, "pieces": true}).into(&position)
		expect.Equal(t, []any{position.View.ToAct, slices.Contains(position.View.Legal, "saboteur")}, []any{trial.Seat, true})
		expect.Equal(t, position.Faces, rulebook.Cards(trial.Rules))
	}
}
