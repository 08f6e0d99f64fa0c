package host

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"time"
)

const (
	rosterTopic = "presence"
	// A server tells of changes this often, and says that it is alive every aliveEvery.
	tellEvery  = 100 * time.Millisecond
	aliveEvery = time.Second
	// goneAfter is the silence after which a server's listeners count as gone with it.
	goneAfter = 5 * time.Second
)

// A message is the server's name, and then one of these, or else a game's id and its presence.
const (
	sayAlive = "alive"
	sayHello = "hello" // it asks every server to tell all that it has
	sayBye   = "bye"
)

// roster knows who is listening on the other servers. That is not worth saving, so
// the servers tell each other, and each keeps what it has heard.
type roster struct {
	servers Peers
	name    string
	changed func(game string)

	mu     sync.Mutex
	own    map[string]presence
	untold map[string]bool
	asking bool
	peers  map[string]*peer
}

// peer is another server.
type peer struct {
	heard time.Time
	games map[string]presence
}

func newRoster(servers Peers, changed func(game string)) *roster {
	return &roster{
		servers: servers, name: newID(), changed: changed, asking: true,
		own: map[string]presence{}, untold: map[string]bool{}, peers: map[string]*peer{},
	}
}

// set records who is listening to a game on this server.
func (r *roster) set(game string, p presence) {
	r.mu.Lock()
	defer r.mu.Unlock()
	put(r.own, game, p)
	r.untold[game] = true
}

func put(games map[string]presence, game string, p presence) {
	if games[game] = p; p == (presence{}) {
		delete(games, game)
	}
}

func (r *roster) elsewhere(game string) (all presence) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, p := range r.peers {
		all = all.with(p.games[game])
	}
	return all
}

func (r *roster) run(life context.Context) {
	defer r.servers.Follow(rosterTopic, r.hear, r.startAfresh)()
	ticker := time.NewTicker(tellEvery)
	defer ticker.Stop()
	var told time.Time
	for {
		select {
		case <-ticker.C:
		case <-life.Done():
			_ = r.servers.Announce(context.WithoutCancel(life), rosterTopic, r.name+" "+sayBye) // or else they find out by the silence
			return
		}
		r.forget(func(p *peer) bool { return time.Since(p.heard) > goneAfter })
		if time.Since(told) >= aliveEvery || r.hasNews() {
			r.tell(life)
			told = time.Now()
		}
	}
}

func (r *roster) hasNews() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.asking || len(r.untold) > 0
}

// tell announces the news, or keeps it for the next try.
func (r *roster) tell(ctx context.Context) {
	r.mu.Lock()
	untold, asking := r.untold, r.asking
	r.untold, r.asking = map[string]bool{}, false
	messages := []string{r.name + " " + sayAlive}
	if asking {
		messages[0] = r.name + " " + sayHello
	}
	for game := range untold {
		p := r.own[game]
		messages = append(messages, fmt.Sprint(r.name+" "+game+" ", p.white, p.black, p.spectators))
	}
	r.mu.Unlock()

	if r.servers.Announce(ctx, rosterTopic, messages...) != nil {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.asking = r.asking || asking
		for game := range untold {
			r.untold[game] = true
		}
	}
}

func (r *roster) hear(message string) {
	name, said, _ := strings.Cut(message, " ")
	if name == r.name {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	from := r.peers[name]
	if from == nil {
		from = &peer{games: map[string]presence{}}
		r.peers[name] = from
		r.asking = r.asking || said == sayAlive // what it told before is not known here
	}
	from.heard = time.Now()
	switch said {
	case sayAlive:
	case sayBye:
		from.heard = time.Time{}
	case sayHello:
		for game := range r.own {
			r.untold[game] = true
		}
	default:
		var game string
		var p presence
		if _, err := fmt.Sscan(said, &game, &p.white, &p.black, &p.spectators); err == nil && p != from.games[game] {
			put(from.games, game, p)
			r.changed(game)
		}
	}
}

// startAfresh follows a time in which messages may have been missed.
func (r *roster) startAfresh() {
	r.forget(func(*peer) bool { return true })
	r.mu.Lock()
	defer r.mu.Unlock()
	r.asking = true
}

func (r *roster) forget(gone func(*peer) bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for name, p := range r.peers {
		if gone(p) {
			delete(r.peers, name)
			for game := range p.games {
				r.changed(game)
			}
		}
	}
}
