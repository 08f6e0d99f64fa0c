// Package cli is the houserook command line, one file a command. Results go to
// standard output, messages to standard error, and a failure exits non-zero.
package cli

import (
	"fmt"

	"github.com/spf13/cobra"
)

// Main runs the command named by the process's arguments and returns its exit code.
func Main() int {
	cobra.MousetrapHelpText = "" // on Windows, a double click starts the game
	return run(rootCommand())
}

func run(root *cobra.Command) int {
	cmd, err := root.ExecuteC()
	if err == nil {
		return 0
	}
	err = blameSettings(cmd.Flags(), err)
	if format := cmd.Flags().Lookup("log-format"); format != nil && format.Value.String() == "json" {
		jsonLogger(root.ErrOrStderr(), nil).Error("failed", "cause", err)
	} else {
		fmt.Fprintln(root.ErrOrStderr(), "houserook:", hidePasswords(err.Error()))
	}
	return 1
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "houserook",
		Short:         "Chess, Advanced Chess and Deck Chess, under any house rules",
		Args:          onlyCommands,
		SilenceUsage:  true,
		SilenceErrors: true,
		Version:       version(),

		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error { return fillFromEnvironment(cmd.Flags()) },
	}
	root.SetVersionTemplate(versionLine())
	root.SetFlagErrorFunc(flagError)
	addPlay(root)
	root.AddCommand(serveCommand())
	root.AddCommand(workerCommand())
	root.AddCommand(inspectCommand())
	root.AddCommand(suggestCommand())
	root.AddCommand(labCommand())
	root.AddCommand(matchCommand())
	root.AddCommand(perftCommand())
	root.AddCommand(pgnCommand())
	root.AddCommand(playCommand())
	root.AddCommand(rulesCommand())
	root.AddCommand(siteCommand())
	root.AddCommand(uciCommand())
	root.AddCommand(backupCommand(), restoreCommand(), exportCommand(), importCommand())
	addCompletions(root)
	return root
}
