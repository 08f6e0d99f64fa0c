//go:build unix

package faults

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/http/cookiejar"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/internal/service/library"
	"github.com/houserook/houserook/test/expect"
	"github.com/houserook/houserook/test/storetest"
)

// worker is a running houserook worker.
type worker struct {
	*exec.Cmd
	log string // a file
}

func startWorker(t *testing.T, db string) *worker {
	t.Helper()
	w := &worker{houserook(t, nil, "worker", "--db", db, "--workers", "1", "--log-level", "debug"), filepath.Join(t.TempDir(), "log")}
	log, err := os.Create(w.log)
	expect.OK(t, err)
	defer log.Close()
	w.Stderr = log
	expect.OK(t, w.Start())
	t.Cleanup(w.kill)
	return w
}

func (w *worker) kill() { _, _ = w.Process.Kill(), w.Wait() } // it may have ended already

func (w *worker) timesSaid(words string) int {
	log, _ := os.ReadFile(w.log)
	return bytes.Count(log, []byte(words))
}

func (w *worker) said(words string) bool { return w.timesSaid(words) > 0 }

// labPatience is how long a run may take on a busy machine, under the race detector.
const labPatience = 8 * time.Minute

func labRunOf(t *testing.T, reply *http.Response, err error) (run api.LabRun) {
	t.Helper()
	expect.OK(t, err)
	defer reply.Body.Close()
	if err := json.NewDecoder(reply.Body).Decode(&run); err != nil || reply.StatusCode != http.StatusOK {
		t.Fatal(reply.Status, err)
	}
	return run
}

func TestALabRunOverTwoWorkersOneKilledMidwayGivesTheReportOfOneMachine(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays 400 games")
	}
	db := storetest.Postgres(t)
	serveOnly := func() *process {
		return launch(t, houserook(t, nil, "serve", "--listen", "127.0.0.1:0", "--db", db, "--no-jobs"))
	}
	doomed, survivor := startWorker(t, db), startWorker(t, db)
	first, second := serveOnly(), serveOnly()
	expect.Within(t, labPatience, "the workers are up", func() bool { return doomed.said("working") && survivor.said("working") })

	jar, err := cookiejar.New(nil)
	expect.OK(t, err)
	browser := http.Client{Jar: jar}
	reply, err := browser.Post(first.url+"/api/v1/lab/runs", "application/json", //nolint:bodyclose // labRunOf does
		strings.NewReader(`{"rules": "deck", "games": 60, "level": 2, "seed": 9}`))
	run := labRunOf(t, reply, err)
	first.kill()
	look := func() *api.LabRun {
		reply, err := browser.Get(second.url + "/api/v1/lab/runs/" + run.ID) //nolint:bodyclose // labRunOf does
		run = labRunOf(t, reply, err)
		return &run
	}

	expect.Within(t, labPatience, "both are well into it", func() bool {
		one, other := doomed.timesSaid("playing a batch"), survivor.timesSaid("playing a batch")
		return min(one, other) > 0 && one+other >= 8 && look().Played > 0
	})
	if survivor.said("conducting") { // the conductor is the greater loss
		doomed, survivor = survivor, doomed
	}
	doomed.kill()
	killed, playedThen := time.Now(), look().Played
	if run.Status != library.LabRunning {
		t.Fatalf("the run was %s before the kill", run.Status)
	}
	expect.Within(t, labPatience, "it goes on", func() bool { return survivor.said("conducting") })
	takeover := time.Since(killed)
	expect.Within(t, labPatience, "it ends", func() bool { return look().Status != library.LabRunning })
	t.Logf("killed at %d of %d games, and taken over in %v", playedThen, run.Played, takeover.Round(100*time.Millisecond))

	printed, err := houserook(t, nil, "lab", "deck", "--games", "60", "--level", "2", "--seed", "9", "--json").Output()
	expect.OK(t, err)
	var want report.Report
	expect.OK(t, json.Unmarshal(printed, &want))
	if diff := cmp.Diff(want, run.Report); diff != "" || run.Status != library.LabDone || want.Games != 60 {
		t.Errorf("it is %s (-one machine +two workers):\n%s", run.Status, diff)
	}
}
