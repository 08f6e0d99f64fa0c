package cli

import (
	"github.com/spf13/cobra"

	"github.com/houserook/houserook/internal/play/referee"
)

func inspectCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "inspect",
		Short: "Replay games from standard input, and report each one's state and legal actions",
		Long: `Inspect reads one JSON request a line and writes one reply a line. It sees
hidden cards and through fog: it is a referee's view, never a player's.`,
		Example: `  echo '{"rules": {"base": "chess"}, "actions": ["e2e4"]}' | houserook inspect`,
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return filter(cmd.InOrStdin(), cmd.OutOrStdout(), inspect)
		},
	}
}

func inspect(line []byte) (any, error) {
	var request gameRequest
	if err := decodeRequest(line, &request); err != nil {
		return nil, err
	}
	g, err := request.replay()
	if err != nil {
		return nil, err
	}
	return referee.Inspect(g), nil
}
