package host

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/computer/scheduler"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/text/message"
)

const (
	// The longest search for one action, and its share of the time left on a clock.
	longestThought = 10 * time.Second
	clockShare     = 40
	// shortestThought is too short for a clock to count, and long enough to begin.
	shortestThought = time.Millisecond - 1
	// hurriedLevel takes over from a search that ran out of time with nothing to show.
	hurriedLevel = 3

	hintLevel = 6
	// longestHint is how long a hint may take, with its wait for a processor.
	longestHint = 10 * time.Second
)

// computerToAct returns the computer's level if it is to act at a table, or else 0.
func computerToAct(t Table) int {
	if t, ok := t.(*table.Table); ok {
		return t.ComputerToAct()
	}
	return 0
}

// startComputer sets the computer to work if it is to act, and calls it off if it no longer is.
func (lt *liveTable) startComputer() {
	switch toAct := computerToAct(lt.table) > 0; {
	case toAct && lt.thinking == nil && lt.inCharge:
		ctx, cancel := context.WithCancel(lt.host.life)
		lt.thinking = cancel
		lt.host.spawn(func() { lt.playComputer(ctx) })
		if version := lt.table.Version(); lt.host.Peers != nil {
			lt.host.spawn(func() { lt.host.keepLease(ctx, lt.id, version) })
		}
	case !toAct && lt.thinking != nil:
		lt.thinking()
	}
}

// keepLease keeps other servers off a turn for as long as this one has it in hand.
// Should they take it even so, the log's key lets only one action through.
func (h *Host) keepLease(ctx context.Context, id string, version int) {
	for {
		select {
		case <-time.After(storage.Lease * time.Millisecond / 3):
			_ = h.Store.SetDue(ctx, id, version, h.computerDue())
		case <-ctx.Done():
			return
		}
	}
}

// playComputer makes one action.
func (lt *liveTable) playComputer(ctx context.Context) {
	h := lt.host
	var view table.View
	var action string
	var thought time.Duration
	if level := lt.computersView(ctx, &view); level > 0 {
		action, thought = h.think(ctx, &view, level)
	}

	lt.mu.Lock()
	defer lt.unlock()
	calledOff := ctx.Err() != nil
	lt.thinking()
	lt.thinking = nil
	// After a failed save or read, [Host.runTimers] finds the game still due.
	if lt.table == nil || (!calledOff && lt.load(h.life) != nil) {
		return
	}
	if action != "" && !calledOff {
		err := lt.withRetries(h.life, func(lt *liveTable) error { return lt.actAsComputer(h.life, view.Seat, view.Seq, action, thought) })
		if err != nil && !errors.Is(err, table.ErrStale) && !errors.Is(err, game.ErrOver) {
			return
		}
	}
	lt.startComputer()
}

// computersView returns the computer's level, with its view, if it is still to act.
func (lt *liveTable) computersView(ctx context.Context, view *table.View) int {
	lt.mu.Lock()
	defer lt.unlock()
	if lt.load(ctx) != nil {
		return 0
	}
	*view = lt.view(lt.table.ToAct(), table.Nothing)
	return computerToAct(lt.table)
}

// think returns a legal action unless the context ends, even if the player fails: a game
// must not hang on it. It also returns the time to charge for it, which leaves out any wait
// for a processor, and any overrun of its share, as when the machine stalls.
func (h *Host) think(ctx context.Context, view *table.View, level int) (action string, thought time.Duration) {
	share := timeToThink(view)
	for _, level := range []int{level, min(level, hurriedLevel)} {
		held, _ := h.Scheduler.Run(ctx, scheduler.Game, share, func(ctx context.Context) { action = h.search(ctx, view, level) })
		thought = min(thought+held, share)
		if slices.Contains(view.Legal, action) {
			return action, thought
		} else if ctx.Err() != nil {
			return "", thought
		}
	}
	h.Log.Error("the computer found no action, and plays at random", "game", view.ID, "seq", view.Seq)
	return view.Legal[rand.IntN(len(view.Legal))], thought
}

// search keeps the player's errors out of the log, since they could name the cards in hand.
func (h *Host) search(ctx context.Context, view *table.View, level int) string {
	defer func() {
		if recover() != nil {
			h.Log.Error("the computer crashed", "game", view.ID, "seq", view.Seq, "stack", string(debug.Stack()))
		}
	}()
	action, _ := h.Player(ctx, view.View, level, rand.Uint64())
	return action
}

func timeToThink(view *table.View) time.Duration {
	if view.Clocks == nil {
		return longestThought
	}
	left, increment := view.Clocks.White, view.Clocks.Increment
	if view.Seat == game.Black {
		if left = view.Clocks.Black; view.Clocks.Odds != nil {
			increment = view.Clocks.Odds.Increment
		}
	}
	share := (left/clockShare + min(increment, left)/4) / int64(max(view.Moves, 1))
	return min(max(time.Duration(share)*time.Millisecond, shortestThought), longestThought)
}

// Hint is the computer's suggestion in position Seq.
type Hint struct {
	Seq    int    `json:"seq"`
	Action string `json:"action"`
}

// Hint suggests an action to someone who is playing the computer, from their own view.
func (h *Host) Hint(ctx context.Context, id, token string) (Hint, error) {
	view, err := h.viewForHelp(ctx, id, token)
	if err != nil {
		return Hint{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, longestHint)
	defer cancel()
	action, _ := h.think(ctx, &view, hintLevel)
	if action == "" {
		return Hint{}, message.Wrap(ErrBusy, "work.busy")
	}
	return Hint{view.Seq, action}, nil
}
