package faults

import (
	"errors"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/test/expect"
)

func TestAFailingDiskGivesAClearErrorAndNoFalseAcknowledgement(t *testing.T) {
	db, players := filepath.Join(t.TempDir(), "games.db"), newPlayers(10)
	p := serve(t, db)
	var usual unix.Rlimit
	expect.OK(t, unix.Prlimit(p.Process.Pid, unix.RLIMIT_FSIZE, nil, &usual))
	limitFiles := func(bytes uint64) {
		expect.OK(t, unix.Prlimit(p.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: usual.Max}, nil))
	}

	for _, err := range underLoad(t, p, players, 100, func() { limitFiles(0) }) {
		problem, _ := errors.AsType[*api.Problem](err)
		if problem == nil || problem.Status != http.StatusServiceUnavailable || !strings.Contains(problem.Detail, "disk") {
			t.Fatal("a player was told:", err)
		}
	}
	if n := audit(t, p, players, allGames); n > 0 {
		t.Errorf("%d refused actions can be seen", n)
	}

	ready := func() bool {
		reply, err := http.Get(p.url + "/readyz")
		expect.OK(t, err)
		defer reply.Body.Close()
		return reply.StatusCode == http.StatusOK
	}
	if ready() {
		t.Error("it says that it is ready")
	}

	limitFiles(usual.Cur)
	expect.Within(t, labPatience, "it is ready again", ready)
	underLoad(t, p, players, 100, p.kill)
	audit(t, serve(t, db), players, allGames)
}
