package cardengine

import (
	"github.com/houserook/houserook/internal/computer/cardengine/judge"
	"github.com/houserook/houserook/internal/computer/cardengine/network"
)

// Level is how hard an [Engine] thinks about each action. It counts work, never
// time, so it plays alike on every machine.
type Level struct {
	// Turns holds the effort for the player's own turn, the reply, and the turn after.
	Turns [maxTurns]Effort
	// Hands is how many hands are dealt to learn what a deck does.
	Hands int
	// RookTable is whether its judge has the table of king and rook against king.
	RookTable bool
	// Oversample, if above 1, is from how many imagined deals each of those searched is picked.
	Oversample int
	// NetworkPrices is whether the network prices its cards.
	NetworkPrices bool
	// BoardNoise is the most by which it misjudges a board, and CardNoise a card.
	BoardNoise, CardNoise float64
	// Network, if not nil, returns the network that corrects its judge and steers its beam.
	Network func() *network.Network
}

// maxTurns is how many turns a search can look at.
const maxTurns = 3

// Effort is the work that goes into the graph of one turn.
type Effort struct {
	Deals     int // imagined deals of the cards
	Width     int // nodes opened for each move of the chain
	MateNodes int // boards that the mate solver may visit
	// Tests is how many of its boards are tested by a search of the next turn, and
	// then how many of those by a search of the next two.
	Tests [maxTurns - 1]int
	// Boards, if not 0, ends the tests of two turns early, once they have met so many boards.
	Boards int
}

// share returns one of so many equal parts of the effort.
func (e Effort) share(parts int) Effort {
	part := func(n int) int { return (n + parts - 1) / parts }
	return Effort{e.Deals, part(e.Width), part(e.MateNodes), [...]int{part(e.Tests[0]), part(e.Tests[1])}, part(e.Boards)}
}

// Quick is the level for playing games by the thousand.
const Quick = 4

// Levels holds the levels by number, from 1. The first takes no thought for the
// reply, and the next two leave it to the judge. From level 6 the network makes a
// narrow search go far, from 7 it also buys, and level 8 looks at its own next turn.
var Levels = [...]Level{
	1: {Hands: 30, BoardNoise: 1.2, CardNoise: 0.6, Turns: [maxTurns]Effort{{Deals: 4, Width: 1}}},
	2: {Hands: 60, BoardNoise: 0.7, CardNoise: 0.3, Turns: [maxTurns]Effort{{Deals: 4, Width: 1}, {Deals: 8}}},
	3: {Hands: 120, BoardNoise: 0.25, CardNoise: 0.1, Turns: [maxTurns]Effort{{Deals: 8, Width: 2, MateNodes: 30}, {Deals: 16}}},
	4: {Hands: 180, Turns: [maxTurns]Effort{
		{Deals: 10, Width: 5, MateNodes: 150, Tests: [...]int{2, 0}},
		{Deals: 20, Width: 2, MateNodes: 30},
	}},
	5: {Hands: 720, RookTable: true, Turns: [maxTurns]Effort{
		{Deals: 32, Width: 48, MateNodes: 3000, Tests: [...]int{32, 0}},
		{Deals: 64, Width: 4, MateNodes: 150},
	}},
	6: {Hands: 720, Network: judge.Trained, RookTable: true, Turns: [maxTurns]Effort{
		{Deals: 32, Width: 20, MateNodes: 3000, Tests: [...]int{12, 0}},
		{Deals: 64, Width: 3, MateNodes: 150},
	}},
	7: {Hands: 1440, Network: judge.Trained, NetworkPrices: true, RookTable: true, Oversample: 4, Turns: [maxTurns]Effort{
		{Deals: 64, Width: 64, MateNodes: 10_000, Tests: [...]int{32, 0}},
		{Deals: 64, Width: 7, MateNodes: 400},
	}},
	8: {Hands: 1440, Network: judge.Trained, NetworkPrices: true, RookTable: true, Oversample: 6, Turns: [maxTurns]Effort{
		{Deals: 64, Width: 700, MateNodes: 30_000, Tests: [...]int{80, 48}, Boards: 700_000},
		{Deals: 64, Width: 32, MateNodes: 1500, Tests: [...]int{32, 0}},
		{Deals: 64, Width: 16, MateNodes: 400},
	}},
}

func (l *Level) network() *network.Network {
	if l.Network == nil {
		return nil
	}
	return l.Network()
}
