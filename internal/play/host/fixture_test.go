package host

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/test/expect"
)

// The fixture has every kind of event, under the first schema. It is never made again.
func TestADatabaseFromTheFirstReleaseStillOpens(t *testing.T) {
	type pinned struct {
		ID, Token     string
		Seq, Version  int
		Status        table.Status
		Board, Result string
		Reason        game.Reason
		Legal, Chat   int
	}
	v := &testHost{t: t, path: filepath.Join(t.TempDir(), "games.db")}
	database, err := os.ReadFile("testdata/schema1.db")
	expect.OK(v.t, err)
	expect.OK(v.t, os.WriteFile(v.path, database, 0o600))
	expected, err := os.ReadFile("testdata/schema1.json")
	expect.OK(v.t, err)
	var games []pinned
	expect.OK(v.t, json.Unmarshal(expected, &games))

	v.open()
	defer v.close()
	expect.Equal(v.t, len(games), 3)
	for _, want := range games {
		ticket := Ticket{ID: want.ID, Token: want.Token}
		got := v.viewOf(ticket)
		expect.Equal(v.t, pinned{got.ID, want.Token, got.Seq, got.Version, got.Status, got.Board, got.Result, got.Reason, len(got.Legal), len(got.Chat)}, want)
		if len(got.Legal) > 0 {
			v.play(ticket, got.Legal[0])
		}
	}
}
