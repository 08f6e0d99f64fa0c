package server

import (
	"net/http"
	"slices"
	"testing"

	"github.com/houserook/houserook/test/expect"
)

func TestTwoPlayersOfOneGameAreAnsweredEachInTheirLanguage(t *testing.T) {
	white, black := start(t).friends("chess")
	white.header.Set("Accept-Language", "fr, es-MX;q=0.9, en;q=0.5")
	black.header.Set("Accept-Language", "de-AT")
	black.act(0, "e7e5").refused(http.StatusForbidden, "not-your-turn", "nicht an der Reihe")
	expect.Equal(t, black.connect().act(1, 0, "e7e5").Error.Detail, "du bist nicht an der Reihe")
	white.play("e2e4")
	white.act(1, "d2d4").refused(http.StatusForbidden, "not-your-turn", "no es tu turno")
}

func TestTheAddressChoosesALanguageBeforeTheHeaderAndEnglishIsLeft(t *testing.T) {
	b := start(t).visitor()
	for _, c := range []struct{ header, query, want string }{
		{"de", "", "Schach"}, {"de", "?lang=es", "Ajedrez"}, {"de", "?lang=fr", "Schach"}, {"fr", "", "Chess"}, {";;q=", "?lang=%00", "Chess"},
	} {
		b.header.Set("Accept-Language", c.header)
		var sheet struct{ Title string }
		reply := b.call(http.MethodGet, "/rules/books/chess"+c.query, nil)
		reply.into(&sheet)
		expect.Equal(t, sheet.Title, c.want)
		expect.Equal(t, slices.Contains(reply.header.Values("Vary"), "Accept-Language"), true)
	}
}
