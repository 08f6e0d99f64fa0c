package turn

// Level is how hard a [Player] thinks about each action. It counts work, never
// time, so it plays alike on every machine.
type Level struct {
	// Turns holds the effort for the player's own turn, the reply, and the turn after.
	Turns [maxTurns]Effort
	// Hands is how many hands are dealt to learn what a deck does.
	Hands int
	// Blur is the most by which it misjudges a board, and Whim a card.
	Blur, Whim float64
}

// maxTurns is how many turns a search can look at.
const maxTurns = 3

// Effort is the work that goes into the graph of one turn.
type Effort struct {
	Deals int // imagined deals of the cards
	Width int // nodes opened for each move of the chain
	Hunt  int // boards that the mate solver may visit
	// Tests is how many of its boards are tested by a search of the next turn, and
	// then how many of those by a search of the next two.
	Tests [maxTurns - 1]int
}

// Quick is the level for playing games by the thousand.
const Quick = 4

// Levels holds the levels by number, from 1.
var Levels = [...]Level{
	1: {Hands: 30, Blur: 1.5, Whim: 0.8, Turns: [maxTurns]Effort{{Deals: 4, Width: 1}, {Deals: 4}}},
	2: {Hands: 60, Blur: 0.7, Whim: 0.3, Turns: [maxTurns]Effort{{Deals: 4, Width: 1}, {Deals: 8}}},
	3: {Hands: 120, Blur: 0.25, Whim: 0.1, Turns: [maxTurns]Effort{{Deals: 8, Width: 2, Hunt: 30}, {Deals: 16}}},
	4: {Hands: 240, Turns: [maxTurns]Effort{
		{Deals: 12, Width: 6, Hunt: 300, Tests: [...]int{3, 0}},
		{Deals: 24, Width: 2, Hunt: 100},
	}},
	5: {Hands: 960, Turns: [maxTurns]Effort{
		{Deals: 32, Width: 48, Hunt: 5000, Tests: [...]int{40, 0}},
		{Deals: 64, Width: 4, Hunt: 400},
	}},
	6: {Hands: 960, Turns: [maxTurns]Effort{
		{Deals: 64, Width: 120, Hunt: 20000, Tests: [...]int{80, 12}},
		{Deals: 64, Width: 8, Hunt: 1000, Tests: [...]int{6, 0}},
		{Deals: 32, Width: 3, Hunt: 300},
	}},
	7: {Hands: 1920, Turns: [maxTurns]Effort{
		{Deals: 64, Width: 240, Hunt: 40000, Tests: [...]int{140, 24}},
		{Deals: 64, Width: 12, Hunt: 1500, Tests: [...]int{10, 0}},
		{Deals: 48, Width: 4, Hunt: 400},
	}},
	8: {Hands: 1920, Turns: [maxTurns]Effort{
		{Deals: 64, Width: 500, Hunt: 100000, Tests: [...]int{300, 48}},
		{Deals: 64, Width: 16, Hunt: 2500, Tests: [...]int{16, 0}},
		{Deals: 64, Width: 5, Hunt: 600},
	}},
}
