//go:build unix

package faults

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/service/api"
)

// pair is two friends who play one game after another, each at their own server while it is there.
type pair struct {
	servers *[2]atomic.Pointer[process]
	preset  string
	acked   atomic.Int64
	games   []*duel
}

// duel is what the servers have acknowledged of a game between friends.
type duel struct {
	seats [2]host.Ticket

	mu      sync.Mutex
	actions map[int]string // by seq
}

// errTold wraps what no fault excuses.
var errTold = errors.New("a player was told")

// persist tries a player's own server and then the other, as the page does behind a load
// balancer, until it has an answer. The only refusal that it bears is "unavailable".
func (p *pair) persist(ctx context.Context, seat int, try func(*process) error) error {
	for n := seat; ctx.Err() == nil; n++ {
		err := try(p.servers[n%2].Load())
		if problem, refused := errors.AsType[*api.Problem](err); refused && problem.Status != http.StatusServiceUnavailable {
			return fmt.Errorf("%w: %w", errTold, problem)
		} else if err == nil || errors.Is(err, errTold) {
			return err
		}
		time.Sleep(50 * time.Millisecond)
	}
	return nil
}

func (p *pair) play(ctx context.Context) error {
	for ctx.Err() == nil {
		d := &duel{actions: map[int]string{}}
		err := p.persist(ctx, 0, func(at *process) error {
			if err := at.call(http.MethodPost, "", "", map[string]string{"rules": p.preset, "clock": "60+10"}, &d.seats[0]); err != nil {
				return err
			}
			// An invitation works once, so a lost answer means another game.
			return at.call(http.MethodPost, "/"+d.seats[0].ID+"/join", "", map[string]string{"invite": d.seats[0].Invite}, &d.seats[1])
		})
		if err != nil || ctx.Err() != nil {
			return err
		}
		p.games = append(p.games, d)
		var errs [2]error
		var playing sync.WaitGroup
		game, giveUp := context.WithCancel(ctx)
		for seat := range errs {
			playing.Go(func() {
				var pending *api.ClientFrame
				errs[seat] = p.persist(game, seat, func(at *process) error { return p.sit(game, at, d, seat, &pending) })
				if errs[seat] != nil {
					giveUp()
				}
			})
		}
		playing.Wait()
		giveUp()
		if err := errors.Join(errs[:]...); err != nil {
			return err
		}
	}
	return nil
}

// sit plays one seat on one socket, until the game is over. It first sends again what got no answer.
func (p *pair) sit(ctx context.Context, at *process, d *duel, seat int, pending **api.ClientFrame) error {
	conn, _, err := websocket.Dial(ctx, at.url+"/api/v1/games/"+d.seats[0].ID+"/socket", nil) //nolint:bodyclose // the library has
	if err != nil {
		return err
	}
	defer conn.CloseNow() //nolint:errcheck // the server may be gone
	conn.SetReadLimit(-1)
	err = wsjson.Write(ctx, conn, api.ClientFrame{Type: "hello", Token: d.seats[seat].Token})
	if err == nil && *pending != nil {
		err = wsjson.Write(ctx, conn, *pending)
	}
	for frames := 0; err == nil; frames++ {
		if frames > 8 && *pending == nil && at != p.servers[seat].Load() {
			return errors.New("it is time to try the player's own server again")
		}
		var frame struct {
			Ack   int
			View  state
			Error *api.Problem
		}
		if err := wsjson.Read(ctx, conn, &frame); err != nil {
			return err
		} else if frame.Error != nil {
			return frame.Error
		}
		if frame.Ack > 0 {
			if err := d.record(*(*pending).Seq, (*pending).Action); err != nil {
				return err
			}
			p.acked.Add(1)
			*pending = nil
		}
		switch view := frame.View; {
		case *pending != nil:
		case view.Status == "over":
			return nil
		case len(view.Legal) > 0:
			*pending = &api.ClientFrame{Type: "action", ID: 1, Seq: &view.Seq, Action: view.Legal[rand.IntN(len(view.Legal))]}
			err = wsjson.Write(ctx, conn, *pending)
		}
	}
	return err
}

func (d *duel) record(seq int, action string) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if earlier, twice := d.actions[seq]; twice {
		return fmt.Errorf("%w: that both %s and %s were action %d", errTold, earlier, action, seq)
	}
	d.actions[seq] = action
	return nil
}

// kept checks that the game has each acknowledged action in its place, and
// besides those at most the last one of each player, whose answer was not awaited.
func (d *duel) kept(at *process) error {
	var now struct{ Log []game.Event }
	if err := at.call(http.MethodGet, "/"+d.seats[0].ID, "", nil, &now); err != nil {
		return err
	}
	saved, found := 0, 0
	for _, event := range now.Log {
		if event.By.IsPlayer() {
			if d.actions[saved] == event.Action {
				found++
			}
			saved++
		}
	}
	if found != len(d.actions) || saved > found+len(d.seats) {
		return fmt.Errorf("game %s has %d actions, with %d of the %d acknowledged", d.seats[0].ID, saved, found, len(d.actions))
	}
	return nil
}
