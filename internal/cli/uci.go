package cli

import (
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/houserook/houserook/internal/cli/uci"
)

func uciCommand() *cobra.Command {
	var ruleSet string
	cmd := &cobra.Command{
		Use:   "uci [COMMAND...]",
		Short: "Be a chess engine for another program",
		Long: `Uci speaks the Universal Chess Interface on standard input and output, for any
rules without cards or fog. Given a command as its arguments, it runs that alone.`,
		Example: "  houserook uci\n  houserook uci --rules atomic\n  houserook uci bench\n  houserook uci go movetime 1000",
		RunE: func(cmd *cobra.Command, args []string) error {
			var in io.Reader = strings.NewReader(strings.Join(args, " "))
			if len(args) == 0 {
				in = cmd.InOrStdin()
			}
			set, err := loadRules(ruleSet)
			if err != nil {
				return err
			}
			return uci.Serve(in, cmd.OutOrStdout(), set)
		},
	}
	cmd.Flags().StringVar(&ruleSet, "rules", "chess", "a preset's name, a rule file or a share link")
	return cmd
}
