// Package referee reports a game's whole state. It sees hidden cards and through fog, so it is never a player's view.
package referee

import "github.com/houserook/houserook/game"

// Report is the reply of the command inspect.
type Report struct {
	ToAct  game.Seat   `json:"to_act"`
	Legal  []string    `json:"legal"`
	Result string      `json:"result"`
	Reason game.Reason `json:"reason"`
	Board  string      `json:"board"`
	FEN    string      `json:"fen,omitempty"`
	Claim  game.Reason `json:"claimable,omitempty"`
	Cards  *OpenCards  `json:"cards,omitempty"`
}

// OpenCards is every card in a game.
type OpenCards struct {
	White  game.Secrets   `json:"white"`
	Black  game.Secrets   `json:"black"`
	Supply map[string]int `json:"supply"`
}

// Inspect reports on a game.
func Inspect(g *game.Game) Report {
	view := g.WithoutFog().ViewFrom(game.Nobody, g.Len())
	reply := Report{
		ToAct: view.ToAct, Legal: g.Legal(), Result: view.Result, Reason: view.Reason,
		Board: view.Board, FEN: view.FEN, Claim: view.Claimable,
	}
	if view.Cards != nil && view.ToAct.IsPlayer() {
		reply.Cards = &OpenCards{g.Secrets(game.White), g.Secrets(game.Black), map[string]int{}}
		for _, pile := range view.Cards.Supply {
			reply.Cards.Supply[pile.Card] = pile.Count
		}
	}
	return reply
}
