package cli

import (
	"context"
	"encoding/json"

	"github.com/spf13/cobra"

	"github.com/houserook/houserook/internal/computer/bot"
)

const usualSuggestLevel = 5

func suggestCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "suggest",
		Short: "Replay games from standard input, and give the computer's action in each",
		Long: `Suggest reads the requests of inspect, one a line, with a level from 1 to 8
(5 if left out) and a seed (0). It replies with an action for the player to act,
which depends only on what that player may know, the level and the seed.`,
		Example: `  echo '{"rules": {"base": "chess"}, "actions": ["e2e4"], "level": 3, "seed": 1}' | houserook suggest`,
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return filter(cmd.InOrStdin(), cmd.OutOrStdout(), func(line []byte) (any, error) {
				return suggest(cmd.Context(), line)
			})
		},
	}
}

func suggest(ctx context.Context, line []byte) (any, error) {
	request := struct {
		gameRequest
		Level int  `json:"level"`
		Seed  seed `json:"seed"`
	}{Level: usualSuggestLevel}
	if err := decodeRequest(line, &request); err != nil {
		return nil, err
	}
	g, err := request.replay()
	if err != nil {
		return nil, err
	}
	action, err := bot.Choose(ctx, g.View(g.ToAct()), request.Level, uint64(request.Seed))
	return map[string]string{"action": action}, err
}

// seed takes any whole number of 64 bits, signed or not, since languages differ.
type seed uint64

func (s *seed) UnmarshalJSON(text []byte) error {
	var signed int64
	if json.Unmarshal(text, &signed) == nil {
		*s = seed(signed)
		return nil
	}
	return json.Unmarshal(text, (*uint64)(s))
}
