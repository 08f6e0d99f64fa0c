package cli

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// addPlay makes the bare command start the server and open the browser.
func addPlay(root *cobra.Command) {
	root.Long = root.Short + ".\n\nWith no command, it starts the server and opens your browser. It takes all the flags of serve.\n" +
		"Every flag of every command is also an environment setting: --max-body is HOUSEROOK_MAX_BODY."
	options := addServeFlags(root.Flags())
	root.Flags().VisitAll(func(f *pflag.Flag) { f.Hidden = f.Name != "listen" && f.Name != "lan" && f.Name != "db" })
	root.RunE = func(cmd *cobra.Command, _ []string) error {
		open := func(url string) {
			if err := openBrowser(url); err != nil {
				fmt.Fprintf(cmd.ErrOrStderr(), "No browser could be started, so open %s yourself.\n", url)
			}
		}
		err := serve(cmd, options, open)
		// A second plain start only means "show me the page".
		if taken, ok := errors.AsType[*listenError](err); ok && !options.lan && !wasTyped(cmd.Flags(), "db") {
			if url := "http://" + taken.address; isHouserook(url) {
				fmt.Fprintln(cmd.OutOrStdout(), "Houserook is already running at", url)
				open(url)
				return nil
			}
		}
		return err
	}
}

func isHouserook(url string) bool {
	client := http.Client{Timeout: 2 * time.Second, Transport: &http.Transport{DisableKeepAlives: true}}
	reply, err := client.Get(url + "/api/v1/server")
	if err != nil {
		return false
	}
	defer reply.Body.Close()
	body, _ := io.ReadAll(io.LimitReader(reply.Body, 1024))
	return strings.Contains(string(body), `"shareable"`)
}

// openBrowser starts the browser that $BROWSER names, or else the system's, and does not wait for it.
func openBrowser(url string) error {
	var cmd *exec.Cmd
	switch browser := os.Getenv("BROWSER"); {
	case browser != "":
		cmd = exec.Command(browser, url)
	case runtime.GOOS == "windows":
		cmd = exec.Command("rundll32", "url.dll,FileProtocolHandler", url)
	case runtime.GOOS == "darwin":
		cmd = exec.Command("open", url)
	default:
		cmd = exec.Command("xdg-open", url)
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	go cmd.Wait() //nolint:errcheck // only so that it leaves no zombie
	return nil
}
