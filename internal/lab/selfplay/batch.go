package selfplay

import (
	"context"
	"iter"
	"math/rand/v2"
	"time"
)

// MainTrial names the trial that a study's headline figures come from.
const MainTrial = "self-play"

// storiesKept is how many of its first games an arm keeps whole, to choose samples from.
const storiesKept = 64

// An Arm is one of the setups that a trial plays on each of its seeds.
type Arm struct {
	Name  string `json:"name"`
	Setup Setup  `json:"setup"`
	// Stream gives the arm's seeds. Arms with one stream are paired.
	Stream uint64 `json:"stream"`
}

// A Batch is about a second's worth of games. It holds all that is needed to
// play them, anywhere, and they come out the same however often it is played.
type Batch struct {
	Number int    `json:"number"`
	Trial  string `json:"trial"`
	Arms   []Arm  `json:"arms"`
	First  int    `json:"first"` // the place of its first seed among the trial's
	Seeds  int    `json:"seeds"`
}

// An Outcome is what came of a batch.
type Outcome struct {
	Number int      `json:"number"`
	Trial  string   `json:"trial"`
	Arms   []string `json:"arms"`
	First  int      `json:"first"`
	// Games has a row for each seed, with a game for each arm.
	Games [][]Game `json:"games"`
	// Took is how long the study waited for it. The [Runner] sets it.
	Took time.Duration `json:"took"`
}

// Answers reports whether o is the outcome of b, and not of another version's batch of that number.
func (o *Outcome) Answers(b *Batch) bool {
	return o.Number == b.Number && o.Trial == b.Trial && o.First == b.First && len(o.Games) == b.Seeds && len(o.Arms) == len(b.Arms)
}

// Work returns that of all its games.
func (o *Outcome) Work() (work time.Duration) {
	for _, games := range o.Games {
		for i := range games {
			work += max(games[i].Work, time.Millisecond)
		}
	}
	return work
}

// Play plays the batch.
func (b Batch) Play(ctx context.Context) (Outcome, error) {
	o := Outcome{Number: b.Number, Trial: b.Trial, First: b.First, Games: make([][]Game, b.Seeds)}
	for _, arm := range b.Arms {
		o.Arms = append(o.Arms, arm.Name)
		for i := range o.Games {
			g, err := arm.Setup.Play(ctx, SeedAt(arm.Stream, b.First+i))
			if err != nil {
				return Outcome{}, err
			}
			o.Games[i] = append(o.Games[i], g)
		}
	}
	o.dropStories()
	return o, nil
}

// SeedAt returns the seed at a place in a stream.
func SeedAt(stream uint64, place int) uint64 {
	source := rand.NewPCG(stream, uint64(place))
	source.Uint64() // so that neighbouring places have nothing in common
	return source.Uint64()
}

// dropStories leaves those that could become samples: the first games, and the quickest win.
func (o *Outcome) dropStories() {
	for arm := range o.Arms {
		var quickest *Game
		for i := range o.Games {
			if g := &o.Games[i][arm]; g.Winner != "" && (quickest == nil || g.Turns < quickest.Turns) {
				quickest = g
			}
		}
		for i := range o.Games {
			if g := &o.Games[i][arm]; o.Trial != MainTrial || o.First+i >= storiesKept && g != quickest {
				g.Story = nil
			}
		}
	}
}

// A Runner plays batches, and hands keep the outcome of each, once, in any
// order. It must not draw on batches and call keep at the same time.
type Runner func(ctx context.Context, batches iter.Seq[Batch], keep func(Outcome) error) error
