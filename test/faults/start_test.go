//go:build unix

package faults

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/houserook/houserook/test/expect"
)

func TestTheBareCommandOpensTheBrowserEvenIfItIsRunningAlready(t *testing.T) {
	home := t.TempDir()
	browser, opened := filepath.Join(home, "browser"), filepath.Join(home, "opened")
	expect.OK(t, os.WriteFile(browser, []byte("#!/bin/sh\necho \"$1\" >> \"$HOME/opened\"\n"), 0o700))
	environment := []string{"HOME=" + home, "XDG_DATA_HOME=" + filepath.Join(home, "data"), "BROWSER=" + browser}

	p := launch(t, houserook(t, environment, "--listen", "127.0.0.1:0"))
	address := strings.TrimPrefix(p.url, "http://")
	second, err := houserook(t, environment, "--listen", address).Output()
	if err != nil || !strings.Contains(string(second), "already running at "+p.url) {
		t.Fatalf("a second start said %q, %v", second, err)
	}
	expect.Eventually(t, "the browser has opened the page twice", func() bool {
		urls, _ := os.ReadFile(opened)
		return string(urls) == strings.Repeat(p.url+"\n", 2)
	})
	if info, err := os.Stat(filepath.Join(home, "data", "houserook", "houserook.db")); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the database is %v, %v", info, err)
	}

	for words, args := range map[string][]string{
		"already in use: choose another": {"--listen", address},
		"not an address and a port":      {"--listen", "7878"},
		"--max-rate is 0":                {"--max-rate", "0"},
		"--trust-proxy":                  {"--trust-proxy", "proxy"},
		"with no path":                   {"--public-url", "chess.example.org", "--db", filepath.Join(home, "other.db")},
		"another Houserook is serving":   {},
		"is a folder":                    {"--db", home},
	} {
		said, err := houserook(t, environment, append([]string{"serve", "--listen", "127.0.0.1:0"}, args...)...).CombinedOutput()
		if err == nil || !strings.Contains(string(said), words) {
			t.Errorf("serve %v said %q, %v", args, said, err)
		}
	}
}
