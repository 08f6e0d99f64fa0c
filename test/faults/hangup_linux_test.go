package faults

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/houserook/houserook/internal/service/store"
	"github.com/houserook/houserook/test/expect"
)

func TestClosingTheTerminalLeavesOneWholeFileAndTheBrowserOpen(t *testing.T) {
	home := t.TempDir()
	db, said := filepath.Join(home, "games.db"), filepath.Join(home, "session")
	browser := `BROWSER=absent:/bin/sh -c 'read a b c d e session rest < /proc/self/stat; echo $session > ` + said + `' %s`
	p := launch(t, houserook(t, []string{browser}, "--listen", "127.0.0.1:0", "--db", db))
	reply, err := http.Post(p.url+"/api/v1/games", "application/json", strings.NewReader("{}"))
	expect.OK(t, err)
	reply.Body.Close()

	var session int
	expect.Within(t, labPatience, "the browser starts", func() bool {
		text, _ := os.ReadFile(said)
		session, _ = strconv.Atoi(strings.TrimSpace(string(text)))
		return session > 0
	})
	if ours, _ := unix.Getsid(p.Process.Pid); session == ours {
		t.Error("the browser would get the terminal's signals")
	}

	expect.OK(t, p.Process.Signal(unix.SIGHUP))
	expect.OK(t, p.Wait())
	contents, err := store.Export(t.Context(), db, io.Discard)
	if _, missing := os.Stat(db + "-wal"); missing == nil || err != nil || contents["games"] != 1 {
		t.Errorf("the file has %v (%v), and its log: %v", contents, err, missing)
	}
}
