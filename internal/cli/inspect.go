package cli

import (
	"github.com/spf13/cobra"

	"github.com/houserook/houserook/game"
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

type inspection struct {
	ToAct  game.Seat       `json:"to_act"`
	Legal  []string        `json:"legal"`
	Result string          `json:"result"`
	Reason game.Reason     `json:"reason"`
	Board  string          `json:"board"`
	FEN    string          `json:"fen,omitempty"`
	Claim  game.Reason     `json:"claimable,omitempty"`
	Cards  *inspectedCards `json:"cards,omitempty"`
}

type inspectedCards struct {
	White  game.Secrets   `json:"white"`
	Black  game.Secrets   `json:"black"`
	Supply map[string]int `json:"supply"`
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
	view := g.WithoutFog().ViewFrom(game.Nobody, g.Len())
	reply := inspection{
		ToAct: view.ToAct, Legal: g.Legal(), Result: view.Result, Reason: view.Reason,
		Board: view.Board, FEN: view.FEN, Claim: view.Claimable,
	}
	if view.Cards != nil && view.ToAct.IsPlayer() {
		reply.Cards = &inspectedCards{g.Secrets(game.White), g.Secrets(game.Black), map[string]int{}}
		for _, pile := range view.Cards.Supply {
			reply.Cards.Supply[pile.Card] = pile.Count
		}
	}
	return reply, nil
}
