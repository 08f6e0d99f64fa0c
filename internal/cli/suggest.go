package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"

	"github.com/spf13/cobra"

	"github.com/houserook/houserook/game"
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
			var s suggester
			return filter(cmd.InOrStdin(), cmd.OutOrStdout(), func(line []byte) (any, error) {
				return s.suggest(cmd.Context(), line)
			})
		},
	}
}

// A suggester remembers the game of the last request, so that one which only adds actions is not replayed. That changes no answer.
type suggester struct {
	last    gameRequest
	game    *game.Game
	players map[game.Seat]*bot.Player
}

// follow returns the game of a request.
func (s *suggester) follow(r gameRequest) (g *game.Game, err error) {
	g, done := s.game, len(s.last.Actions)
	// Rules that are given by name may be a file, which can change.
	goesOn := g != nil && r.slip() == nil && !bytes.HasPrefix(r.Rules, []byte(`"`)) && bytes.Equal(r.Rules, s.last.Rules) &&
		len(r.Actions) >= done && slices.Equal(r.Actions[:done], s.last.Actions)
	if !goesOn || slices.ContainsFunc(r.Actions[done:], func(action string) bool { return g.Apply(action) != nil }) {
		g, err = r.replay()
		s.players = map[game.Seat]*bot.Player{}
	}
	if s.last, s.game = r, g; err != nil {
		s.game = nil
	}
	return g, err
}

func (s *suggester) suggest(ctx context.Context, line []byte) (any, error) {
	request := struct {
		gameRequest
		Level int  `json:"level"`
		Seed  seed `json:"seed"`
	}{Level: usualSuggestLevel}
	if err := decodeRequest(line, &request); err != nil {
		return nil, err
	}
	g, err := s.follow(request.gameRequest)
	if err != nil {
		return nil, err
	}
	player := s.players[g.ToAct()]
	if player == nil {
		player = new(bot.Player)
		s.players[g.ToAct()] = player
	}
	player.Level, player.Seed = request.Level, uint64(request.Seed)
	action, err := player.Choose(ctx, g.ViewFrom(g.ToAct(), player.Seen()))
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
