package server

import (
	"net/http"
	"testing"

	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
)

func TestAGameSendsItsPiecesOnceToEachReader(t *testing.T) {
	white, _ := start(t).friends("amazon")
	set, _ := rules.Preset("amazon")
	want := rulebook.Pieces(set)

	var opened, polled, acted api.OpenedView
	white.get("").into(&opened)
	expect.Equal(t, opened.Pieces, want)
	white.get("?messages=0").into(&polled)
	expect.Equal(t, polled.Pieces, nil)

	socket := white.hello(nil)
	expect.Equal(t, socket.next().View.Pieces, want)
	white.act(opened.Seq, "d1c3").into(&acted)
	expect.Equal(t, acted.Pieces, nil)
	expect.Equal(t, socket.until(atSeq(acted.Seq)).Pieces, nil)
}

func TestAListedGameHasOnlyItsOwnPieces(t *testing.T) {
	player := start(t).visitor()
	player.create(object{"rules": "amazon"})
	player.create(object{"rules": "advanced"})
	var list api.GameList
	player.call(http.MethodGet, "/games", nil).into(&list)
	got := map[rules.Base][]rulebook.Look{}
	for _, game := range list.Games {
		got[game.Base] = game.Pieces
	}
	expect.Equal(t, got, map[rules.Base][]rulebook.Look{
		rules.BaseChess:    {{Name: "amazon", Title: "amazon", Letter: "Z", Picture: "amazon", Kind: "amazon", Family: "queen"}},
		rules.BaseAdvanced: nil,
	})
}

func TestAPositionHasPiecesOnlyIfAsked(t *testing.T) {
	player := start(t).visitor()
	for asked, want := range map[bool]int{true: 7, false: 0} {
		var position api.Position
		player.call(http.MethodPost, "/positions", object{"rules": "knightmate", "pieces": asked}).into(&position)
		expect.Equal(t, len(position.Pieces), want)
	}
}

func TestTheStandardPiecesAreNotSent(t *testing.T) {
	player := start(t).visitor()
	sent := func(given any) int {
		var opened api.OpenedView
		player.create(object{"rules": given}).get("").into(&opened)
		return len(opened.Pieces)
	}
	for _, base := range []string{"chess", "deck", "advanced", "advanced-deck"} {
		expect.Equal(t, sent(base), 0)
	}
	expect.Equal(t, sent(object{"base": "advanced", "advanced": object{"lancer_lines": "all"}}), 13)
}
