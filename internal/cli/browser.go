package cli

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/google/shlex"
)

// openBrowser starts the first browser that works of those in $BROWSER, or else the system's, and does not wait for it.
func openBrowser(url string) (err error) {
	system := map[string]string{"windows": "rundll32 url.dll,FileProtocolHandler", "darwin": "open"}[runtime.GOOS]
	for _, line := range filepath.SplitList(cmp.Or(os.Getenv("BROWSER"), system, "xdg-open")) {
		words := browserCommand(line, url)
		cmd := exec.Command(words[0], words[1:]...)
		cmd.SysProcAttr = ownProcessGroup // or Ctrl+C would close it along with the server
		if err = cmd.Start(); err == nil {
			go cmd.Wait() //nolint:errcheck // only so that it leaves no zombie
			return nil
		}
	}
	return err
}

// browserCommand reads one entry of $BROWSER: a program, or a command line in which %s stands for the address.
func browserCommand(line, url string) []string {
	words, err := shlex.Split(line)
	if _, missing := exec.LookPath(line); missing == nil || err != nil || len(words) == 0 {
		return []string{line, url}
	}
	if !strings.Contains(line, "%s") {
		return append(words, url)
	}
	for i := range words {
		words[i] = strings.ReplaceAll(words[i], "%s", url)
	}
	return words
}
