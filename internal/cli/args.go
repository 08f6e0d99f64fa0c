package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
)

// wantArgs wants from least to most arguments, and otherwise says what they
// are; with most at 0, it takes any number more.
func wantArgs(least, most int, what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) >= least && (most == 0 || len(args) <= most) {
			return nil
		}
		name := strings.TrimPrefix(cmd.CommandPath(), cmd.Root().Name()+" ")
		return fmt.Errorf("%s takes %s, and got %d: see %s --help", name, what, len(args), cmd.CommandPath())
	}
}

// onlyCommands is for a command that has others under it, and no arguments of its own.
func onlyCommands(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	cmd.SuggestionsMinimumDistance = 2
	guess := ""
	if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
		guess = fmt.Sprintf(" (did you mean %s?)", strings.Join(near, " or "))
	}
	return fmt.Errorf("unknown command %q%s: see %s --help", args[0], guess, cmd.CommandPath())
}
