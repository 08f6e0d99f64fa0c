// Package cli is the houserook command line, one file a command. Results go to
// standard output, messages to standard error, and a failure exits non-zero.
package cli

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"
)

// Main runs the command named by the process's arguments and returns its exit code.
func Main() int {
	if err := rootCommand().Execute(); err != nil {
		fmt.Fprintln(os.Stderr, "houserook:", err)
		return 1
	}
	return 0
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "houserook",
		Short:         "Chess, Advanced Chess and Deck Chess, under any house rules",
		Args:          onlyCommands,
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	addPlay(root)
	root.AddCommand(serveCommand())
	root.AddCommand(inspectCommand())
	root.AddCommand(suggestCommand())
	root.AddCommand(labCommand())
	root.AddCommand(matchCommand())
	root.AddCommand(perftCommand())
	root.AddCommand(pgnCommand())
	root.AddCommand(playCommand())
	root.AddCommand(rulesCommand())
	root.AddCommand(uciCommand())
	return root
}
