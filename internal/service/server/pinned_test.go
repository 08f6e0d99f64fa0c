package server

import (
	"bytes"
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/internal/service/store"
	"github.com/houserook/houserook/pgn"
	"github.com/houserook/houserook/test/expect"
	"github.com/houserook/houserook/test/storetest"
)

// firstRelease has what that release saved, exported and linked to. Every later one must
// open it all. A release with a new format adds a folder; this one is never made again.
const firstRelease = "testdata/first-release/"

// pinned is what that release's server answered about its data.
type pinned struct {
	ShortLink string `json:"short_link"`
	FullLink  string `json:"full_link"`
	LabGames  string `json:"lab_games"`
	Replies   []struct {
		About, Path, Token, Device string
		Holds                      object
	}
}

func pinnedFile(t *testing.T, name string) []byte {
	t.Helper()
	content, err := os.ReadFile(firstRelease + name)
	expect.OK(t, err)
	return content
}

func readPinned(t *testing.T) (p pinned) {
	t.Helper()
	expect.OK(t, json.Unmarshal(pinnedFile(t, "pinned.json"), &p))
	expect.Equal(t, len(p.Replies), 13)
	return p
}

// cutTo drops the fields of a reply that were not pinned, since a later version may add some.
func cutTo(reply, pinned any) any {
	switch got := reply.(type) {
	case object:
		want, _ := pinned.(object)
		cut := object{}
		for key := range want {
			cut[key] = cutTo(got[key], want[key])
		}
		return cut
	case []any:
		want, _ := pinned.([]any)
		for i := range min(len(got), len(want)) {
			got[i] = cutTo(got[i], want[i])
		}
	}
	return reply
}

// servesPinned checks every reply, and plays on in every game.
func servesPinned(t *testing.T, db string) {
	s, p := &site{t: t, db: db}, readPinned(t)
	s.boot()
	defer s.stop()
	var moves []func()
	for _, want := range p.Replies {
		b := s.visitor()
		b.Token = want.Token
		b.header.Set("Cookie", api.DeviceCookie+"="+want.Device)
		var got object
		b.call(http.MethodGet, want.Path, nil).into(&got)
		expect.Equal(t, []any{want.About, cutTo(got, want.Holds)}, []any{want.About, want.Holds})
		var action any
		if legal, ok := want.Holds["legal"].([]any); ok {
			action = legal[0]
		} else if choices, ok := want.Holds["choices"].([]any); ok {
			action = choices[0].(object)["action"]
		} else {
			continue
		}
		moves = append(moves, func() {
			b.call(http.MethodPost, want.Path+"/actions", object{"seq": got["seq"], "action": action}).into(&got)
		})
	}
	expect.Equal(t, len(moves), 6)
	for _, move := range moves {
		move()
	}

	b := s.visitor()
	expect.Equal(t, bytes.Count(b.call(http.MethodGet, p.LabGames, nil).body, []byte("\n")), 21)
	b.client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	expect.Equal(t, b.fetch(http.MethodGet, p.ShortLink, nil).header.Get("Location"), p.FullLink)
}

func TestTheFirstReleasesDatabaseStillServes(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.db")
	expect.OK(t, os.WriteFile(path, pinnedFile(t, "houserook.db"), 0o600))
	t.Run("restored", func(t *testing.T) {
		storetest.Each(t, func(t *testing.T, db string) {
			_, err := store.Restore(t.Context(), db, path, false)
			expect.OK(t, err)
			servesPinned(t, db)
		})
	})
	servesPinned(t, path)
}

func TestTheFirstReleasesExportStillImports(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db string) {
		_, err := store.Import(t.Context(), db, "export", bytes.NewReader(pinnedFile(t, "export.jsonl.gz")), false)
		expect.OK(t, err)
		servesPinned(t, db)
	})
}

func TestTheFirstReleasesExportedGamesStillRead(t *testing.T) {
	read := 0
	for _, want := range readPinned(t).Replies {
		if base, finished := strings.CutPrefix(want.About, "finished "); finished {
			g, err := pgn.NewReader(bytes.NewReader(pinnedFile(t, base+".pgn"))).Read()
			expect.OK(t, err)
			got := object{"result": g.Result, "record": []any{}}
			for _, action := range g.Record() {
				got["record"] = append(got["record"].([]any), action)
			}
			expect.Equal(t, cutTo(want.Holds, got), any(got))
			read++
		}
	}
	expect.Equal(t, read, 3)
}
