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
	Entrants     [2]Entrant
	Variant      board.Variant
	Start        board.Position // the rules' own
	Endings      board.Endings
	UCIVariant   string // the name by which programs know the rules, if they are a preset
	Opening      func(pair int) board.Position
	Pairs        int
	Limits       Limits
	Adjudication Adjudication
	Test         *elo.Test // ends the match early, if not nil
	Seed         uint64
	AtOnce       int // how many games are played at the same time
	// OnPair is told of each finished pair, with the standing after it. An error ends the match.
	OnPair func(games [2]Game, standing *Standing) error
}

// Limits bound each move. A zero field sets no limit.
type Limits struct {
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
	workers, ctx := errgroup.WithContext(ctx)
	for range min(max(m.AtOnce, 1), m.Pairs) {
		workers.Go(func() error { return m.playPairs(ctx, &taken, record) })
	}
	if err := workers.Wait(); !errors.Is(err, errDecided) && !errors.Is(err, context.Canceled) {
		return standing, err
	}
	return standing, nil
}

// playPairs starts both entrants, and plays pairs until none is left to take.
func (m *Match) playPairs(ctx context.Context, taken *atomic.Int64, record func([2]Game) error) error {
	players := [2]competitor{m.Entrants[0].start(m), m.Entrants[1].start(m)}
	defer players[0].close()
	defer players[1].close()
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
