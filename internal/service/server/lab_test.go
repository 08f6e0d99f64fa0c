package server

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/houserook/houserook/internal/computer/scheduler"
	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/internal/lab/study"
	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/internal/service/jobs"
	"github.com/houserook/houserook/internal/service/library"
	"github.com/houserook/houserook/test/expect"
)

// oneCheck makes for games of a few moves.
var oneCheck = object{"base": "chess", "chess": object{"checks_to_win": 1}}

func (b *browser) startLab(order object) (run api.LabRun) {
	b.t.Helper()
	b.call(http.MethodPost, "/lab/runs", order).into(&run)
	return run
}

// awaitLab waits for as long as the run gets further, however slowly.
func (b *browser) awaitLab(id string, ready func(*api.LabRun) bool) api.LabRun {
	b.t.Helper()
	for played, moved := 0, time.Now(); time.Since(moved) < 5*time.Minute; time.Sleep(50 * time.Millisecond) {
		var run api.LabRun
		if b.call(http.MethodGet, "/lab/runs/"+id, nil).into(&run); ready(&run) {
			return run
		}
		if run.Played != played {
			played, moved = run.Played, time.Now()
		}
	}
	b.t.Fatal("the run is stuck")
	return api.LabRun{}
}

func hasGames(run *api.LabRun) bool { return run.Played > 0 }
func hasEnded(run *api.LabRun) bool { return run.Status != library.LabRunning }

func TestALabRunSurvivesARestartAndGivesTheReportOfAnUnbrokenOne(t *testing.T) {
	slow(t)
	s := start(t, func(c *Config) { c.Limits.Workers = 1 })
	id := s.visitor().startLab(object{"rules": oneCheck, "games": 300, "level": 1, "seed": 7}).ID
	s.visitor().awaitLab(id, hasGames)
	s.stop()
	s.boot()
	run := s.visitor().awaitLab(id, hasEnded)

	study, err := study.New(run.Spec)
	expect.OK(t, err)
	expect.OK(t, study.Run(t.Context(), jobs.Runner(scheduler.New(scheduler.Limits{Workers: 3}))))
	if diff := cmp.Diff(study.Report(), &run.Report); diff != "" || run.Status != library.LabDone || run.Report.Games != 300 {
		t.Errorf("it is %s, with %d games:\n%s", run.Status, run.Report.Games, diff)
	}
	if rows := strings.Count(string(s.visitor().call(http.MethodGet, "/lab/runs/"+id+"/games.csv", nil).body), "\n"); rows != 301 {
		t.Errorf("the CSV has %d lines", rows)
	}
	if page := s.visitor().call(http.MethodGet, "/lab/runs/"+id+"/report.html", nil); !strings.Contains(string(page.body), "300 games at level 1") {
		t.Errorf("the page is %d %.200s", page.status, page.body)
	}
}

func TestOnlyItsOwnerListsStopsAndDeletesALabRun(t *testing.T) {
	s := start(t)
	owner, other := s.visitor(), s.visitor()
	id := owner.startLab(object{"rules": oneCheck, "games": 20_000, "level": 2}).ID
	path := "/lab/runs/" + id
	if other.awaitLab(id, hasGames).Mine || strings.Contains(string(other.call(http.MethodGet, "/lab/runs", nil).body), id) {
		t.Error("another device has the run as its own")
	}
	other.call(http.MethodPost, path+"/cancel", nil).refused(http.StatusForbidden, "forbidden", "only the profile")
	other.call(http.MethodDelete, path, nil).refused(http.StatusForbidden, "forbidden", "only the profile")

	var stopped api.LabRun
	owner.call(http.MethodPost, path+"/cancel", nil).into(&stopped)
	rows := strings.Count(string(other.call(http.MethodGet, path+"/games.csv", nil).body), "\n") - 1
	if stopped.Status != library.LabCancelled || stopped.Report.Complete || stopped.Report.Games == 0 || rows != stopped.Report.Games {
		t.Errorf("it is %s, with %d games and %d rows", stopped.Status, stopped.Report.Games, rows)
	}
	var list api.LabRuns
	if owner.call(http.MethodGet, "/lab/runs", nil).into(&list); len(list.Runs) != 1 || list.Runs[0] != stopped.LabListing {
		t.Errorf("the list is %+v", list)
	}

	owner.call(http.MethodDelete, path, nil)
	other.call(http.MethodGet, path, nil).refused(http.StatusNotFound, "not-found", "deleted")
	if left, err := s.server.store.LabBatches(t.Context(), id, selfplay.MainTrial); len(left) > 0 || err != nil {
		t.Errorf("%d batches are left: %v", len(left), err)
	}
}

func TestTheLabRefusesMoreThanASharedMachineCanGive(t *testing.T) {
	b := start(t, func(c *Config) { c.Limits.Workers = 1 }).visitor()
	for want, order := range map[string]object{
		"the number of games is 0": {"rules": "deck", "games": 0},
		"up to 20,000 games":       {"rules": "deck", "kind": "compare", "other": "chess", "games": 10_001},
		"at level 8":               {"rules": "deck", "level": 8, "games": 400},
		"up to 1,800 seconds":      {"rules": "deck", "kind": "balance", "keys": []string{"hand_size"}, "seconds": 3600},
		"no key":                   {"rules": "chess", "kind": "sweep", "keys": []string{"hand_size"}},
	} {
		b.call(http.MethodPost, "/lab/runs", order).refused(http.StatusUnprocessableEntity, "invalid", want)
	}
	long := object{"rules": "chess", "games": 20_000}
	for range library.MaxLabRunsAtOnce {
		b.startLab(long)
	}
	b.call(http.MethodPost, "/lab/runs", long).refused(http.StatusConflict, "refused", "wait for one or stop it")
}

func TestPlayTakesAProcessorFromTheLab(t *testing.T) {
	s := start(t)
	before := s.server.scheduler.PeoplePlay()
	white, _ := s.friends("chess")
	white.play("e2e4")
	if after := s.server.scheduler.PeoplePlay(); before || !after {
		t.Errorf("people were taken to play: %t before a move, and %t after", before, after)
	}
}
