// Package match plays two engines against each other: ours at any level, or any
// program that speaks UCI.
package match

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/lab/elo"
)

// A Match is a series of pairs of games. The two games of a pair share an
// opening, and each entrant has White in one.
type Match struct {
	Entrants [2]Entrant
	Variant  board.Variant
	Endings  board.Endings
	Opening  func(pair int) board.Position
	Pairs    int
	Pace     Pace
	Referee  Referee
	Test     *elo.Test // ends the match early, if not nil
	Seed     uint64
	AtOnce   int // how many games are played at the same time
	// OnPair is told of each finished pair, with the standing after it. An error ends the match.
	OnPair func(games [2]Game, standing *Standing) error
}

// A Pace limits each move. A zero field sets no limit.
type Pace struct {
	Time, Increment time.Duration
	MoveTime        time.Duration
	Nodes           int64
	Depth           int
}

var errDecided = errors.New("the test has its verdict")

// Play returns the standing of the pairs that were finished, even with an error
// or when ctx ends.
func (m *Match) Play(ctx context.Context) (*Standing, error) {
	standing := &Standing{Names: [2]string{m.Entrants[0].Name, m.Entrants[1].Name}, Test: m.Test}
	var mu sync.Mutex
	record := func(games [2]Game) error {
		mu.Lock()
		defer mu.Unlock()
		if standing.verdict() != elo.Undecided {
			return errDecided
		}
		standing.add(games)
		if m.OnPair != nil {
			if err := m.OnPair(games, standing); err != nil {
				return err
			}
		}
		if standing.verdict() != elo.Undecided {
			return errDecided
		}
		return nil
	}

	var taken atomic.Int64
	tables, ctx := errgroup.WithContext(ctx)
	for range min(max(m.AtOnce, 1), m.Pairs) {
		tables.Go(func() error { return m.runTable(ctx, &taken, record) })
	}
	if err := tables.Wait(); !errors.Is(err, errDecided) && !errors.Is(err, context.Canceled) {
		return standing, err
	}
	return standing, nil
}

// runTable seats both entrants, and plays pairs until none is left to take.
func (m *Match) runTable(ctx context.Context, taken *atomic.Int64, record func([2]Game) error) error {
	players := [2]player{m.Entrants[0].seat(m), m.Entrants[1].seat(m)}
	defer players[0].leave()
	defer players[1].leave()
	for {
		pair := int(taken.Add(1)) - 1
		if pair >= m.Pairs {
			return nil
		}
		var games [2]Game
		start := m.Opening(pair)
		for white := range games {
			games[white] = Game{Number: 2*pair + white + 1, White: white, Start: start}
			if err := m.playGame(ctx, &games[white], players); err != nil {
				return err
			}
		}
		if err := record(games); err != nil {
			return err
		}
	}
}
