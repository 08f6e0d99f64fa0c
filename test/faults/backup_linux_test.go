package faults

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/houserook/houserook/test/expect"
)

func TestABackupToAFullDiskSaysSoAndSparesTheLastOne(t *testing.T) {
	db, folder := filepath.Join(t.TempDir(), "games.db"), t.TempDir()
	serve(t, db)
	last := filepath.Join(folder, "last.db")
	expect.OK(t, os.WriteFile(last, []byte("the last backup"), 0o600))

	backup := houserook(t, nil, "backup", last, "--overwrite", "--db", db)
	backup.Path, backup.Args = "/bin/sh", append([]string{"sh", "-c", `ulimit -f 40 && exec "$@"`, "sh"}, backup.Args...)
	said, err := backup.CombinedOutput()
	if err == nil || !strings.Contains(string(said), "can't write a copy in "+folder+", whose disk may be full") {
		t.Errorf("it said %q, %v", said, err)
	}
	left, _ := os.ReadDir(folder)
	if content, _ := os.ReadFile(last); len(left) != 1 || string(content) != "the last backup" {
		t.Errorf("it left %v, with %.20q", left, content)
	}
}
