package cardengine

import (
	"github.com/houserook/houserook/internal/computer/cardengine/judge"
	"github.com/houserook/houserook/internal/computer/cardengine/network"
)

// Level is how hard an [Engine] thinks about each action. It counts work, never
// time, so it plays alike on every machine.
type Level struct {
	// Turns holds the effort for the player's own turn, and for the reply.
	Turns [maxTurns]Effort
	// Hands is how many hands are dealt to learn what a deck does.
	Hands int
	// RookTable is whether its judge has the table of king and rook against king.
	RookTable bool
	// Oversample, if above 1, is from how many imagined deals each of those searched is picked.
	Oversample int
	// NetworkPrices is whether the trained network has a say in what its cards are worth.
	NetworkPrices bool
	// BoardNoise is the most by which it misjudges a board, and CardNoise a card.
	BoardNoise, CardNoise float64
	// Exact is whether it plays its best opening every time, and does not vary it.
	Exact bool
	// Network, if not nil, returns the network that corrects its judge and steers its beam.
	Network func() *network.Network
}

// maxTurns is how many turns a search looks at. A third was found to add nothing that a wider reply does not add for less.
const maxTurns = 2

// Effort is the work that goes into the graph of one turn.
type Effort struct {
	Deals     int // imagined deals of the cards
	Width     int // nodes opened for each move of the chain
	MateNodes int // boards that the mate solver may visit
	// Tests is how many of its boards are tested by a search of the reply, and then how
	// many of those by one that is Closer times as wide.
	Tests  [closerLook]int
	Closer int
	// Doubt widens the margin within which a board is tested.
	Doubt float64
	// Boards, if not 0, ends each round of tests early, once it has met so many boards.
	Boards int
}

// Quick is the level for playing games by the thousand.
const Quick = 4

// Levels holds the levels by number, from 1. The first takes no thought for the
// reply, and the next two leave it to the judge. From level 4 the network helps to buy,
// from 5 it makes a narrow search go far, and level 8 takes a closer look at its best boards.
var Levels = [...]Level{
	1: {Hands: 30, BoardNoise: 1.2, CardNoise: 0.6, Turns: [maxTurns]Effort{{Deals: 4, Width: 1}}},
	2: {Hands: 60, BoardNoise: 0.7, CardNoise: 0.3, Turns: [maxTurns]Effort{{Deals: 4, Width: 1}, {Deals: 8}}},
	3: {Hands: 120, BoardNoise: 0.25, CardNoise: 0.1, Turns: [maxTurns]Effort{{Deals: 8, Width: 2, MateNodes: 30}, {Deals: 16}}},
	4: {Hands: 120, NetworkPrices: true, RookTable: true, Turns: [maxTurns]Effort{
		{Deals: 10, Width: 5, MateNodes: 150, Tests: [...]int{2, 0}},
		{Deals: 20, Width: 2, MateNodes: 30},
	}},
	5: {Hands: 160, Network: judge.Trained, NetworkPrices: true, RookTable: true, Turns: [maxTurns]Effort{
		{Deals: 10, Width: 3, MateNodes: 200, Tests: [...]int{2, 0}},
		{Deals: 20, Width: 1, MateNodes: 20},
	}},
	6: {Hands: 160, Network: judge.Trained, NetworkPrices: true, RookTable: true, Turns: [maxTurns]Effort{
		{Deals: 12, Width: 4, MateNodes: 400, Tests: [...]int{2, 0}},
		{Deals: 24, Width: 2, MateNodes: 60},
	}},
	7: {Hands: 240, Network: judge.Trained, NetworkPrices: true, RookTable: true, Turns: [maxTurns]Effort{
		{Deals: 16, Width: 6, MateNodes: 1000, Tests: [...]int{3, 0}},
		{Deals: 32, Width: 2, MateNodes: 60},
	}},
	8: {Hands: 1440, Exact: true, Network: judge.Trained, NetworkPrices: true, RookTable: true, Oversample: 4, Turns: [maxTurns]Effort{
		{Deals: 64, Width: 96, MateNodes: 30_000, Tests: [...]int{60, 12}, Closer: 10, Doubt: 0.2, Boards: 400_000},
		{Deals: 64, Width: 8, MateNodes: 500},
	}},
}

func (l *Level) network() *network.Network {
	if l.Network == nil {
		return nil
	}
	return l.Network()
}

// Glance and Study are the efforts of an analysis, which must also get the size of a lead right.
var (
	Glance = Level{Hands: 240, Network: judge.Trained, NetworkPrices: true, RookTable: true, Oversample: 2, Turns: [maxTurns]Effort{
		{Deals: 32, Width: 12, MateNodes: 2000, Tests: [...]int{10, 3}, Closer: 4, Boards: 60_000},
		{Deals: 64, Width: 3, MateNodes: 150},
	}}
	Study = Level{Hands: 720, Network: judge.Trained, NetworkPrices: true, RookTable: true, Oversample: 4, Turns: [maxTurns]Effort{
		{Deals: 64, Width: 32, MateNodes: 10_000, Tests: [...]int{24, 5}, Closer: 5, Boards: 200_000},
		{Deals: 64, Width: 5, MateNodes: 300},
	}}
)
