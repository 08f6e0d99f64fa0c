package cli

import (
	"errors"
	"fmt"
	"io"
	"net/http"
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
