package main

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync"
	"time"

	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/service/background"
	"github.com/houserook/houserook/internal/service/director"
)

// longestArenaGame is short, in actions, so that games end and are paired all through a run.
const longestArenaGame = 120

// arena is two players for each game, who ask for their next one every second as the page does, and a projector.
type arena struct {
	*clients
	path string
	// arrived has the first player of each game, until the second comes.
	arrived sync.Map
}

type arrival struct {
	ticket host.Ticket
	over   chan struct{}
}

func (c *clients) openArena() error {
	var organiser director.TournamentTicket
	if err := c.call(http.MethodPost, "/tournaments", "", fmt.Sprintf(`{"format":"arena","rules":%q,"clock":"60+10"}`, c.rules[0]), &organiser); err != nil {
		return err
	}
	a := &arena{clients: c, path: "/tournaments/" + organiser.ID}
	for n := range 2 * c.games {
		var player director.TournamentTicket
		if err := c.call(http.MethodPost, a.path+"/join", "", fmt.Sprintf(`{"name":"Player %d"}`, n), &player); err != nil {
			return err
		}
		go a.every(time.Second, func() error { return a.playNext(player.Token) })
	}
	for _, view := range []string{"", "/games"} {
		go a.every(2*time.Second, func() error { return c.call(http.MethodGet, a.path+view, "", "", &struct{}{}) })
	}
	return c.call(http.MethodPost, a.path+"/rounds", organiser.Token, "{}", &struct{}{})
}

func (a *arena) every(gap time.Duration, work func() error) {
	for wait := rand.N(gap); background.Sleep(a.life, wait) == nil; wait = gap {
		a.report(work())
	}
}

// playNext returns when the player's game is over, or at once if they have none.
func (a *arena) playNext(token string) error {
	var view struct{ Game *host.Ticket }
	if err := a.call(http.MethodGet, a.path+"?top=0", token, "", &view); err != nil || view.Game == nil {
		return err
	}
	found, second := a.arrived.LoadOrStore(view.Game.ID, arrival{*view.Game, make(chan struct{})})
	first := found.(arrival)
	if second {
		a.mu.Lock()
		a.paired++
		a.mu.Unlock()
		m := &match{over: func() { close(first.over) }, length: 1 + rand.IntN(longestArenaGame), resign: func() {
			a.report(a.call(http.MethodPost, "/games/"+view.Game.ID+"/resign", view.Game.Token, "{}", &struct{}{}))
		}}
		if err := a.connect(m, [2]host.Ticket{first.ticket, *view.Game}); err != nil {
			return err
		}
	}
	select {
	case <-first.over:
	case <-a.life.Done():
	}
	return nil
}
