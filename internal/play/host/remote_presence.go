package host

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"time"
)

const (
	presenceTopic = "presence"
	// A server tells of changes this often, and says that it is alive every aliveEvery.
	announceEvery = 100 * time.Millisecond
	aliveEvery    = time.Second
	// goneAfter is the silence after which a server's listeners count as gone with it.
	goneAfter = 5 * time.Second
)

// A message is the server's name, and then one of these, or else a game's id and its presence.
const (
	sayAlive = "alive"
	sayHello = "hello" // it asks every server to tell all that it has
	sayBye   = "bye"
)

// remotePresence knows who is listening on the other servers. That is not worth saving, so
// the servers tell each other, and each keeps what it has heard.
type remotePresence struct {
	servers Peers
	name    string
	changed func(game string)

	mu          sync.Mutex
	own         map[string]presence
	unannounced map[string]bool
	asking      bool
	peers       map[string]*peer
}

// peer is another server.
type peer struct {
	heard time.Time
	games map[string]presence
}

func newRemotePresence(servers Peers, changed func(game string)) *remotePresence {
	return &remotePresence{
		servers: servers, name: NewID(), changed: changed, asking: true,
		own: map[string]presence{}, unannounced: map[string]bool{}, peers: map[string]*peer{},
	}
}

// set records who is listening to a game on this server.
func (rp *remotePresence) set(game string, p presence) {
	rp.mu.Lock()
	defer rp.mu.Unlock()
	put(rp.own, game, p)
	rp.unannounced[game] = true
}

func put(games map[string]presence, game string, p presence) {
	if games[game] = p; p == (presence{}) {
		delete(games, game)
	}
}

func (rp *remotePresence) elsewhere(game string) (all presence) {
	rp.mu.Lock()
	defer rp.mu.Unlock()
	for _, p := range rp.peers {
		all = all.with(p.games[game])
	}
	return all
}

func (rp *remotePresence) run(life context.Context) {
	defer rp.servers.Follow(presenceTopic, rp.hear, rp.startAfresh)()
	ticker := time.NewTicker(announceEvery)
	defer ticker.Stop()
	var told time.Time
	for {
		select {
		case <-ticker.C:
		case <-life.Done():
			_ = rp.servers.Announce(context.WithoutCancel(life), presenceTopic, rp.name+" "+sayBye) // or else they find out by the silence
			return
		}
		rp.forget(func(p *peer) bool { return time.Since(p.heard) > goneAfter })
		if time.Since(told) >= aliveEvery || rp.hasNews() {
			rp.announce(life)
			told = time.Now()
		}
	}
}

func (rp *remotePresence) hasNews() bool {
	rp.mu.Lock()
	defer rp.mu.Unlock()
	return rp.asking || len(rp.unannounced) > 0
}

// announce sends the changes to the other servers, or keeps them for the next try.
func (rp *remotePresence) announce(ctx context.Context) {
	rp.mu.Lock()
	unannounced, asking := rp.unannounced, rp.asking
	rp.unannounced, rp.asking = map[string]bool{}, false
	messages := []string{rp.name + " " + sayAlive}
	if asking {
		messages[0] = rp.name + " " + sayHello
	}
	for game := range unannounced {
		p := rp.own[game]
		messages = append(messages, fmt.Sprint(rp.name+" "+game+" ", p.white, p.black, p.spectators))
	}
	rp.mu.Unlock()

	if rp.servers.Announce(ctx, presenceTopic, messages...) != nil {
		rp.mu.Lock()
		defer rp.mu.Unlock()
		rp.asking = rp.asking || asking
		for game := range unannounced {
			rp.unannounced[game] = true
		}
	}
}

func (rp *remotePresence) hear(message string) {
	name, said, _ := strings.Cut(message, " ")
	if name == rp.name {
		return
	}
	rp.mu.Lock()
	defer rp.mu.Unlock()
	from := rp.peers[name]
	if from == nil {
		from = &peer{games: map[string]presence{}}
		rp.peers[name] = from
		rp.asking = rp.asking || said == sayAlive // what it told before is not known here
	}
	from.heard = time.Now()
	switch said {
	case sayAlive:
	case sayBye:
		from.heard = time.Time{}
	case sayHello:
		for game := range rp.own {
			rp.unannounced[game] = true
		}
	default:
		var game string
		var p presence
		if _, err := fmt.Sscan(said, &game, &p.white, &p.black, &p.spectators); err == nil && p != from.games[game] {
			put(from.games, game, p)
			rp.changed(game)
		}
	}
}

// startAfresh follows a time in which messages may have been missed.
func (rp *remotePresence) startAfresh() {
	rp.forget(func(*peer) bool { return true })
	rp.mu.Lock()
	defer rp.mu.Unlock()
	rp.asking = true
}

func (rp *remotePresence) forget(gone func(*peer) bool) {
	rp.mu.Lock()
	defer rp.mu.Unlock()
	for name, p := range rp.peers {
		if gone(p) {
			delete(rp.peers, name)
			for game := range p.games {
				rp.changed(game)
			}
		}
	}
}
