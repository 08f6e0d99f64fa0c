package cli

import (
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/houserook/houserook/internal/cli/uci"
)

func uciCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "uci [COMMAND...]",
		Short: "Be a chess engine for another program",
		Long: `Uci speaks the Universal Chess Interface on standard input and output, for chess,
Chess960 and Advanced Chess. Given a command as its arguments, it runs that alone.`,
		Example: "  houserook uci\n  houserook uci bench\n  houserook uci go movetime 1000",
		RunE: func(cmd *cobra.Command, args []string) error {
			var in io.Reader = strings.NewReader(strings.Join(args, " "))
			if len(args) == 0 {
				in = cmd.InOrStdin()
			}
			return uci.Serve(in, cmd.OutOrStdout())
		},
	}
}
