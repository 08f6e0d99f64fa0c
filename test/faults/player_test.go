//go:build unix

package faults

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"reflect"
	"slices"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/service/api"
)

// player plays both seats of one game after another, and remembers what it was promised.
type player struct {
	preset   string
	bySocket bool
	random   *rand.Rand
	games    []*promise
}

// promise is what the server has acknowledged of a game.
type promise struct {
	host.Ticket
	actions []string
	last    state
	// pending was sent, and not acknowledged: it may have been saved, or not.
	pending string
}

// state is the part of a view that must survive.
type state struct {
	Seq    int
	Status string
	Board  string
	Legal  []string
	Cards  *game.Cards
}

func newPlayers(n int) []*player {
	presets := []string{"chess960", "advanced", "deck", "deck-suits", "advanced-deck"}
	players := make([]*player, n)
	for i := range players {
		players[i] = &player{preset: presets[i%len(presets)], bySocket: i%2 == 0, random: rand.New(rand.NewPCG(uint64(i), 0))}
	}
	return players
}

// play goes on until something fails, calling acked for each acknowledged action.
func (pl *player) play(ctx context.Context, p *process, acked func()) error {
	for {
		g, err := pl.current(p)
		if err != nil {
			return err
		}
		act := func(action string) (s state, err error) {
			err = p.call(http.MethodPost, "/"+g.ID+"/actions", g.Token, api.Action{Seq: g.last.Seq, Action: action}, &s)
			return s, err
		}
		if pl.bySocket {
			conn, _, err := websocket.Dial(ctx, p.url+"/api/v1/games/"+g.ID+"/socket", nil) //nolint:bodyclose // the library has
			if err != nil {
				return err
			}
			defer conn.CloseNow() //nolint:errcheck // the server is usually gone
			conn.SetReadLimit(-1)
			if err := wsjson.Write(ctx, conn, api.ClientFrame{Type: "hello", Token: g.Token, Since: &g.last.Seq}); err != nil {
				return err
			}
			act = func(action string) (state, error) { return actBySocket(ctx, conn, g.last.Seq, action) }
		}
		for g.last.Status != "over" {
			// As a real client does, it first sends again what got no answer.
			if g.pending == "" {
				g.pending = g.last.Legal[pl.random.IntN(len(g.last.Legal))]
			}
			next, err := act(g.pending)
			if err != nil {
				return err
			}
			g.actions, g.last, g.pending = append(g.actions, g.pending), next, ""
			acked()
		}
	}
}

// current returns the game in play, making one if there is none.
func (pl *player) current(p *process) (*promise, error) {
	if n := len(pl.games); n == 0 || pl.games[n-1].last.Status == "over" {
		g := &promise{}
		order := map[string]string{"rules": pl.preset, "opponent": "here", "clock": "60+10"}
		if err := p.call(http.MethodPost, "", "", order, &g.Ticket); err != nil {
			return nil, err
		}
		pl.games = append(pl.games, g)
	}
	g := pl.games[len(pl.games)-1]
	if g.last.Status == "" {
		return g, p.call(http.MethodGet, "/"+g.ID, g.Token, nil, &g.last)
	}
	return g, nil
}

func actBySocket(ctx context.Context, conn *websocket.Conn, seq int, action string) (state, error) {
	if err := wsjson.Write(ctx, conn, api.ClientFrame{Type: "action", ID: 1, Seq: &seq, Action: action}); err != nil {
		return state{}, err
	}
	for {
		var frame struct {
			Ack   int
			View  state
			Error *api.Problem
		}
		switch err := wsjson.Read(ctx, conn, &frame); {
		case err != nil:
			return state{}, err
		case frame.Error != nil:
			return state{}, frame.Error
		case frame.Ack == 1:
			return frame.View, nil
		}
	}
}

// kept checks that a game has every acknowledged action, once, and nothing else
// but the pending one. It reports whether that one was saved.
func (g *promise) kept(p *process) (savedPending bool, err error) {
	var now struct {
		state
		Log []game.Event
	}
	if err := p.call(http.MethodGet, "/"+g.ID, g.Token, nil, &now); err != nil {
		return false, err
	}
	var actions []string
	for _, event := range now.Log {
		if event.By.IsPlayer() {
			actions = append(actions, event.Action)
		}
	}
	switch {
	case now.Status != "over" && len(now.Legal) == 0:
		return false, errors.New("it cannot be played on")
	case g.pending != "" && slices.Equal(actions, append(slices.Clip(g.actions), g.pending)):
		return true, nil
	case !slices.Equal(actions, g.actions):
		return false, fmt.Errorf("it has %q, and %q were acknowledged", actions, g.actions)
	case g.last.Status != "" && !reflect.DeepEqual(now.state, g.last):
		return false, fmt.Errorf("it was %+v, and is now %+v", g.last, now.state)
	}
	return false, nil
}
