package host

import "github.com/houserook/houserook/game"

// presence is who is listening to a game.
type presence struct {
	white, black bool
	spectators   int
}

func (r *room) presentHere() (p presence) {
	for _, l := range r.listeners {
		switch l.holder {
		case game.White:
			p.white = true
		case game.Black:
			p.black = true
		default:
			p.spectators++
		}
	}
	return p
}

// presence counts those on other servers too.
func (r *room) presence() presence {
	if r.host.Peers == nil {
		return r.presentHere()
	}
	return r.presentHere().with(r.host.roster.elsewhere(r.id))
}

// presenceChanged tells this server's listeners and the other servers.
func (r *room) presenceChanged() {
	r.wakeAll()
	if r.host.Peers != nil {
		r.host.roster.set(r.id, r.presentHere())
	}
}

func (p presence) with(q presence) presence {
	return presence{p.white || q.white, p.black || q.black, p.spectators + q.spectators}
}
