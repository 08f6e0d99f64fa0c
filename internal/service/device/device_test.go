package device_test

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/internal/service/device"
	"github.com/houserook/houserook/internal/service/library"
	"github.com/houserook/houserook/test/expect"
	"github.com/houserook/houserook/test/memdisk"
)

type object = map[string]any

func firstLegal(_ context.Context, view game.View, _ int, _ uint64) (string, error) {
	return view.Legal[0], nil
}

// tab is one page's worker, and the seat that the page holds.
type tab struct {
	*device.Device
	t *testing.T
	host.Ticket
}

func open(t *testing.T, disk *memdisk.Disk) *tab { return &tab{Device: disk.Open(t, firstLegal), t: t} }

// call returns the status, and decodes a success into a value.
func (b *tab) call(method, path string, body, into any) int {
	text, _ := json.Marshal(body)
	r, w := httptest.NewRequest(method, api.Root+path, bytes.NewReader(text)), httptest.NewRecorder()
	r.Header.Set("Authorization", "Bearer "+b.Token)
	if b.ServeHTTP(w, r); w.Code == http.StatusOK && into != nil {
		expect.OK(b.t, json.Unmarshal(w.Body.Bytes(), into))
	}
	return w.Code
}

func (b *tab) must(method, path string, body, into any) {
	b.t.Helper()
	if status := b.call(method, path, body, into); status >= http.StatusMultipleChoices {
		b.t.Fatalf("%s %s gave %d", method, path, status)
	}
}

func (b *tab) create(order object) *tab {
	b.must(http.MethodPost, "/games", order, &b.Ticket)
	return b
}

func (b *tab) sit(id string) *tab {
	b.Token = ""
	b.must(http.MethodPost, "/games/"+id+"/seat", nil, &b.Ticket)
	return b
}

func (b *tab) look() (v table.View) {
	b.t.Helper()
	b.must(http.MethodGet, "/games/"+b.ID, nil, &v)
	return v
}

func (b *tab) act(seq int, action string) int {
	return b.call(http.MethodPost, "/games/"+b.ID+"/actions", api.Action{Seq: seq, Action: action}, nil)
}

func TestOfTwoTabsThatMoveAtOnceOnlyOneDoes(t *testing.T) {
	disk := &memdisk.Disk{}
	one := open(t, disk).create(object{"opponent": "here"})
	two := open(t, disk).sit(one.ID)
	for seq := range 16 {
		// One tab pushes the next pawn a square, and the other two.
		pushes := [2][2]string{{"x2x3", "x2x4"}, {"x7x6", "x7x5"}}[seq%2]
		file := string(rune('a' + seq/2))
		var statuses [2]int
		var both sync.WaitGroup
		for i, b := range []*tab{one, two} {
			both.Go(func() { statuses[i] = b.act(seq, strings.ReplaceAll(pushes[i], "x", file)) })
		}
		both.Wait()
		expect.Equal(t, statuses[0]+statuses[1], http.StatusOK+http.StatusConflict)
	}
	expect.Equal(t, len(one.look().Log), 16)
	expect.Equal(t, two.look().Log, one.look().Log)
}

func TestAMoveThatCannotBeSavedIsRefusedAndLeavesNoTrace(t *testing.T) {
	disk := &memdisk.Disk{}
	b := open(t, disk).create(object{"opponent": "here"})
	disk.SetFull(true)
	expect.Equal(t, b.act(0, "e2e4"), http.StatusServiceUnavailable)
	disk.SetFull(false)
	expect.Equal(t, b.look().Seq, 0)
	expect.Equal(t, b.act(0, "d2d4"), http.StatusOK)
}

func TestAClockRunsWhileSomeTabIsOpenAndStandsWhileNoneIs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		disk := &memdisk.Disk{}
		b := open(t, disk).create(object{"opponent": "here", "clock": "1+0"})
		time.Sleep(time.Minute)
		b.act(0, "e2e4")
		time.Sleep(10 * time.Second)
		other := open(t, disk).sit(b.ID)
		expect.OK(t, b.Close())
		time.Sleep(10 * time.Second)
		expect.Equal(t, other.look().Clocks.Black, 40_000)

		expect.OK(t, other.Close())
		time.Sleep(24 * time.Hour)
		b = open(t, disk).sit(b.ID)
		if left := b.look().Clocks.Black; left < 37_000 || left > 40_000 {
			t.Errorf("a day later Black has %d ms", left)
		}
		time.Sleep(41 * time.Second)
		expect.Equal(t, b.look().Status, table.Over)
	})
}

func TestTheComputerTakesUpATurnThatAClosedTabLeft(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		disk := &memdisk.Disk{}
		endless := func(ctx context.Context, _ game.View, _ int, _ uint64) (string, error) {
			<-ctx.Done()
			return "", ctx.Err()
		}
		closed := (&tab{Device: disk.Open(t, endless), t: t}).create(object{"opponent": "computer", "colour": "black"})
		expect.OK(t, closed.Close())
		one, two := open(t, disk).sit(closed.ID), open(t, disk).sit(closed.ID)
		time.Sleep(5 * time.Second)
		expect.Equal(t, [2]int{one.look().Seq, two.look().Seq}, [2]int{1, 1})
	})
}

func TestARuleSetIsSavedOnceAndNeverOverANewerVersion(t *testing.T) {
	disk := &memdisk.Disk{}
	one, two := open(t, disk), open(t, disk)
	var first, again api.SavedRuleSet
	one.must(http.MethodPost, "/rules/saved", object{"rules": "deck"}, &first)
	two.must(http.MethodPost, "/rules/saved", object{"rules": "deck"}, &again)
	expect.Equal(t, again.ID, first.ID)

	path, version := "/rules/saved/"+first.ID, "?updated="+first.Updated.Format(time.RFC3339Nano)
	two.must(http.MethodPut, path+"/name", object{"name": "Ours"}, nil)
	expect.Equal(t, one.call(http.MethodPut, path, object{"rules": "chess", "updated": first.Updated}, nil), http.StatusConflict)
	expect.Equal(t, one.call(http.MethodDelete, "/device/rules/"+first.ID+version, nil, nil), http.StatusConflict)
	one.must(http.MethodGet, path, nil, &again)
	expect.Equal(t, again.Title, "Ours")
	one.must(http.MethodDelete, path, nil, nil)
	expect.Equal(t, two.call(http.MethodGet, path, nil, nil), http.StatusNotFound)
}

func TestALabRunGoesOnInTheNextTabAndALargeOneIsRefused(t *testing.T) {
	disk := &memdisk.Disk{}
	first := open(t, disk)
	var run api.LabRun
	expect.Equal(t, first.call(http.MethodPost, "/lab/runs", object{"rules": "chess", "games": 5000}, nil), http.StatusUnprocessableEntity)
	first.must(http.MethodPost, "/lab/runs", object{"rules": "gardner", "games": 20, "level": 1, "brief": true}, &run)
	expect.OK(t, first.Close())
	next, _ := open(t, disk), open(t, disk)
	expect.Eventually(t, "the run ends", func() bool {
		next.must(http.MethodGet, "/lab/runs/"+run.ID, nil, &run)
		return run.Status != library.LabRunning
	})
	expect.Equal(t, [2]any{run.Status, run.Played}, [2]any{library.LabDone, 20})
	next.must(http.MethodDelete, "/lab/runs/"+run.ID, nil, nil)
	left, _ := disk.Read(t.Context(), "batch/", "batch/~")
	expect.Equal(t, len(left), 0)
}

func TestAGameIsDroppedOnlyIfItHasNotGoneOn(t *testing.T) {
	b := open(t, &memdisk.Disk{}).create(object{"opponent": "here"})
	b.act(0, "e2e4")
	expect.Equal(t, b.call(http.MethodDelete, "/device/games/"+b.ID+"?events=1", nil, nil), http.StatusConflict)
	b.must(http.MethodDelete, "/device/games/"+b.ID+"?events=2", nil, nil)
	expect.Equal(t, b.act(1, "e7e5"), http.StatusNotFound)
}

// The file pins the stored format, and must never change.
func TestWhatTheFirstVersionStoredStillOpens(t *testing.T) {
	disk := &memdisk.Disk{}
	text, err := os.ReadFile("testdata/first.json")
	expect.OK(t, err)
	var stored device.Write
	expect.OK(t, json.Unmarshal(text, &stored.Put))
	expect.OK(t, disk.Write(t.Context(), stored))

	b := open(t, disk)
	var games api.GameList
	var sets api.SavedRuleSets
	var runs api.LabRuns
	b.must(http.MethodGet, "/games", nil, &games)
	b.must(http.MethodGet, "/rules/saved", nil, &sets)
	b.must(http.MethodGet, "/lab/runs", nil, &runs)
	expect.Equal(t, len(games.Games), 2)
	expect.Equal(t, b.sit(games.Games[0].ID).act(1, "e7e5"), http.StatusOK)
	expect.Equal(t, sets.RuleSets[0].Title, "Ours")
	expect.Equal(t, runs.Runs[0].Played, 2)
	b.must(http.MethodGet, "/lab/runs/"+runs.Runs[0].ID+"/games.csv", nil, nil)
}
