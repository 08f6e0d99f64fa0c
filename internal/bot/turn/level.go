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

// share returns one of so many equal parts of the effort.
func (e Effort) share(parts int) Effort {
	part := func(n int) int { return (n + parts - 1) / parts }
	return Effort{e.Deals, part(e.Width), part(e.Hunt), [...]int{part(e.Tests[0]), part(e.Tests[1])}}
}

// Quick is the level for playing games by the thousand.
const Quick = 4

// Levels holds the levels by number, from 1. The first takes no thought for the
// reply, and the next two leave it to the judge.
var Levels = [...]Level{
	1: {Hands: 30, Blur: 1.2, Whim: 0.6, Turns: [maxTurns]Effort{{Deals: 4, Width: 1}}},
	2: {Hands: 60, Blur: 0.7, Whim: 0.3, Turns: [maxTurns]Effort{{Deals: 4, Width: 1}, {Deals: 8}}},
	3: {Hands: 120, Blur: 0.25, Whim: 0.1, Turns: [maxTurns]Effort{{Deals: 8, Width: 2, Hunt: 30}, {Deals: 16}}},
	4: {Hands: 180, Turns: [maxTurns]Effort{
		{Deals: 10, Width: 5, Hunt: 150, Tests: [...]int{2, 0}},
		{Deals: 20, Width: 2, Hunt: 30},
	}},
	5: {Hands: 720, Turns: [maxTurns]Effort{
		{Deals: 32, Width: 48, Hunt: 3000, Tests: [...]int{32, 0}},
		{Deals: 64, Width: 4, Hunt: 150},
	}},
	6: {Hands: 1440, Turns: [maxTurns]Effort{
		{Deals: 64, Width: 240, Hunt: 20_000, Tests: [...]int{72, 12}},
		{Deals: 64, Width: 14, Hunt: 800, Tests: [...]int{10, 0}},
		{Deals: 48, Width: 4, Hunt: 100},
	}},
	7: {Hands: 1920, Turns: [maxTurns]Effort{
		{Deals: 64, Width: 500, Hunt: 50_000, Tests: [...]int{130, 30}},
		{Deals: 64, Width: 22, Hunt: 1500, Tests: [...]int{18, 0}},
		{Deals: 64, Width: 6, Hunt: 200},
	}},
	8: {Hands: 1920, Turns: [maxTurns]Effort{
		{Deals: 64, Width: 1000, Hunt: 100_000, Tests: [...]int{240, 64}},
		{Deals: 64, Width: 36, Hunt: 3000, Tests: [...]int{32, 0}},
		{Deals: 64, Width: 10, Hunt: 400},
	}},
}
