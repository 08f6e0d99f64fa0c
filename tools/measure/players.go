//go:build unix

package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"
	"syscall"
	"time"

	"github.com/houserook/houserook/internal/computer/cardengine"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/tools/arena"
	"github.com/houserook/houserook/tools/sparring"
)

// playerNamed returns nil for a name that it doesn't know.
func playerNamed(name string) *timed {
	switch level, _ := strconv.Atoi(name); {
	case level >= 1 && level < len(cardengine.Levels):
		return &timed{Player: &cardengine.Engine{Level: cardengine.Levels[level]}}
	case name == "random":
		return &timed{Player: sparring.Random{}}
	case name == "greedy":
		return &timed{Player: sparring.Greedy{}}
	case name == "beam":
		return &timed{Player: &sparring.Beam{}}
	case name == "own-turn":
		return &timed{Player: ownTurn(false)}
	case name == "own-turn-wary":
		return &timed{Player: ownTurn(true)}
	default:
		return nil
	}
}

// ownTurn is level 5 cut down to its own turn, and buying knights first. If it
// is wary, it still imagines the opponent's hands, for the judge's guess at the reply.
func ownTurn(wary bool) *cardengine.Engine {
	p := &cardengine.Engine{Level: cardengine.Levels[5], Plan: []cardengine.Want{
		{Card: "knight", Most: 10}, {Card: "queen", Most: 1}, {Card: "king", Most: 1},
		{Card: "queen", Most: 2}, {Card: "rook", Most: 1}, {Card: "bishop", Most: 1},
	}}
	clear(p.Turns[0].Tests[:])
	if !wary {
		p.Turns[1].Deals = 0
	}
	return p
}

// timed adds up the processor time of a player's turns.
type timed struct {
	arena.Player
	total time.Duration
	turns int
	// The times of the turn in progress, and of the longest.
	current, longest time.Duration
}

func (t *timed) Choose(ctx context.Context, sight *deck.Sight, r *rand.Rand) deck.Action {
	if sight.Turn.Played == (deck.Pile{}) && !sight.Turn.SuitPlayed && !sight.Turn.Buying {
		t.turns, t.current = t.turns+1, 0
	}
	start := processorTime()
	a := t.Player.Choose(ctx, sight, r)
	took := processorTime() - start
	t.total, t.current = t.total+took, t.current+took
	t.longest = max(t.longest, t.current)
	return a
}

func (t *timed) String() string {
	return fmt.Sprintf("%.1f ms a turn, at most %d", 1000*t.total.Seconds()/float64(max(1, t.turns)), t.longest.Milliseconds())
}

func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
