package jobs

import (
	"encoding/json"
	"errors"
	"runtime/debug"
	"testing"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/service/library"
	"github.com/houserook/houserook/internal/service/store"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
	"github.com/houserook/houserook/test/storetest"
)

func TestARunThatAnotherEditionBeganStartsAgain(t *testing.T) {
	storetest.Each(t, func(t *testing.T, name string) {
		const games = 48
		db, study := open(t, name), studyOf(t, games)
		spec, err := json.Marshal(study.Spec())
		expect.OK(t, err)
		state := library.LabState{Status: library.LabRunning, Played: 16}
		id, err := db.AddLabRun(t.Context(), device, spec, state)
		expect.OK(t, err)
		expect.OK(t, db.RestartLabRun(t.Context(), id, "old", state))
		unreadable := []library.LabBatch{{Number: 1, Trial: "self-play", Outcome: []byte("in the old way")}}
		expect.OK(t, db.SaveLabState(t.Context(), id, "old", state, unreadable))

		p := start(t, name, ofEdition("new"))
		p.await(t, id, func(run library.LabRun) bool { return run.Edition == "new" })
		if err := db.SaveLabState(t.Context(), id, "old", state, unreadable); !errors.Is(err, library.ErrLabRunLost) {
			t.Errorf("the old edition's late save gave %v", err)
		}
		wantUsualReport(t, p.await(t, id, hasEnded), games)
		if saved := p.savedGames(t, id); saved != games || !p.said("starts again") {
			t.Errorf("%d games are saved, and the log is %s", saved, &p.log)
		}
	})
}

func TestARunThatCannotBeReadFails(t *testing.T) {
	storetest.Each(t, func(t *testing.T, name string) {
		id, err := open(t, name).AddLabRun(t.Context(), device, []byte("{}"), library.LabState{Status: library.LabRunning})
		expect.OK(t, err)
		if run := start(t, name).await(t, id, hasEnded); run.Status != library.LabFailed {
			t.Errorf("it is %s", run.Status)
		}
	})
}

func TestAReviewIsJudged(t *testing.T) {
	g, err := game.Replay(rules.Default(rules.BaseChess), []string{"f2f3", "e7e5", "g2g4", "d8h4"})
	expect.OK(t, err)
	storetest.Each(t, func(t *testing.T, name string) {
		asker := start(t, name)
		if store.IsPostgres(name) {
			asker = start(t, name, askOnly)
		}
		judged, err := asker.Review(t.Context(), g, 3, 1)
		if err != nil || judged.Next != 4 || len(judged.Judgements) != 1 || judged.Judgements[0].Index != 3 || judged.Judgements[0].After.Mate != -1 {
			t.Errorf("got %+v, %v", judged, err)
		}
	})
}

func TestOnlyABuildOfAnUnchangedCommitIsKnownByItsVersion(t *testing.T) {
	source := func(version, processor, system string) string {
		source, _ := sourceOf(&debug.BuildInfo{
			Main:     debug.Module{Version: version},
			Settings: []debug.BuildSetting{{Key: "GOARCH", Value: processor}, {Key: "GOOS", Value: system}},
		}, true)
		return source
	}
	usual := source("v1.0.0", "amd64", "linux")
	if usual == "" || usual != source("v1.0.0", "amd64", "windows") || usual == source("v1.0.1", "amd64", "linux") || usual == source("v1.0.0", "arm64", "linux") {
		t.Errorf("a release is %q", usual)
	}
	if changed := source("v1.0.0+dirty", "amd64", "linux") + source("(devel)", "amd64", "linux"); changed != "" {
		t.Errorf("a changed tree is %q", changed)
	}
}

func TestARunThatKeepsKillingItsProcessFails(t *testing.T) {
	storetest.Each(t, func(t *testing.T, name string) {
		db := open(t, name)
		spec, err := json.Marshal(studyOf(t, 16).Spec())
		expect.OK(t, err)
		ids := map[library.LabStatus]string{}
		for want, crashes := range map[library.LabStatus]int{library.LabDone: mostCrashes - 1, library.LabFailed: mostCrashes} {
			ids[want], err = db.AddLabRun(t.Context(), device, spec, library.LabState{Status: library.LabRunning})
			expect.OK(t, err)
			_, err = db.AddLabCrashes(t.Context(), ids[want], crashes)
			expect.OK(t, err)
		}
		p := start(t, name)
		for want, id := range ids {
			if run := p.await(t, id, hasEnded); run.Status != want {
				t.Errorf("it is %s, want %s", run.Status, want)
			}
		}
		p.stop()
		if crashes, err := db.AddLabCrashes(t.Context(), ids[library.LabDone], 0); crashes != mostCrashes-1 {
			t.Errorf("a process that lived left %d crashes (%v)", crashes, err)
		}
	})
}
